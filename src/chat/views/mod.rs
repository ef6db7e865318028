//! Facts as messages. Nothing here asks the host anything.

pub mod boards;
pub mod crosstables;
pub mod illegal_moves;
pub mod notices;
pub mod phrases;
pub mod questions;
pub mod refusals;
pub mod reminders;
pub mod rulebook;
