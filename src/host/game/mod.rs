//! One game: how it begins, changes and ends.

pub(super) mod actions;
pub(super) mod alarms;
pub(super) mod analyses;
mod branches;
pub(super) mod challenges;
pub(super) mod clock;
pub(super) mod computer;
pub(super) mod conditional;
pub(super) mod endings;
mod export;
pub(super) mod fair_play;
pub(super) mod loaded;
pub(super) mod lookup;
pub(super) mod moves;
pub(super) mod new_lines;
pub(super) mod offers;
pub(super) mod start;
pub(super) mod transaction;
pub(super) mod tree_edits;
