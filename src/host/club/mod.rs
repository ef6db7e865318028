//! A server's life: its moderators, its members' records and its tournaments.

pub(super) mod moderation;
pub(super) mod presence;
pub(super) mod profiles;
pub(super) mod tournaments;
