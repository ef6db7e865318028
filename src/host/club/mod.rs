//! A server's life: its moderators, its members' records and its events.

pub(super) mod bulletins;
pub(super) mod ladders;
pub(super) mod moderation;
pub(super) mod presence;
pub(super) mod profiles;
pub(super) mod tournaments;
pub(super) mod votes;
