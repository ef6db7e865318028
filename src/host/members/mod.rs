//! Who a member is, what they may see and do, and their say over their data.

pub(super) mod players;
pub(super) mod privacy;
pub(super) mod rights;
pub(super) mod sessions;
pub(super) mod visibility;
