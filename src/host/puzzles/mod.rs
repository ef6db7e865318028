//! Puzzles: setting them, judging members' moves, the daily one, and mining more.

mod attempts;
mod daily;
mod mining;
mod stock;

pub use attempts::{Answered, PuzzleAction, Solving};
pub use daily::DailyPost;
