//! Facts as sentences, for every front end. Nothing here writes a mention, a link or a button.

pub mod conditional;
pub mod denials;
pub mod illegal_moves;
mod laws;
pub mod offered_moves;
pub mod phrases;
pub mod playtests;
pub mod puzzles;
pub mod reviews;
pub mod rulebook;
pub mod states;
