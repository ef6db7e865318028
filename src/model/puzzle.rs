//! Members' attempts at puzzles, and a server's daily one.

use super::ids::{ChannelId, DailyId, MessageId, PlayerId, PuzzleId, ServerId};
use super::rating::Rating;

/// How a member first did with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleOutcome {
    Solved,
    /// They took a hint, so it is not rated.
    Helped,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleAttempt {
    pub player: PlayerId,
    pub puzzle: PuzzleId,
    /// How much of the solution has been played.
    pub ply: u16,
    pub outcome: Option<PuzzleOutcome>,
    /// The post that it was opened from.
    pub daily: Option<DailyId>,
}

/// A member's record at puzzles, in all variants and servers together.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub rating: Rating,
    pub solved: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct DailyPuzzle {
    pub id: DailyId,
    pub server: ServerId,
    pub puzzle: PuzzleId,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    pub solvers: u32,
}

/// A puzzle that could be set.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleChoice {
    pub id: PuzzleId,
    pub rating: u32,
    /// The channel of the game that it is from.
    pub parent: Option<ChannelId>,
    /// When it was last set to whoever it would be for, as a number that only grows. It is 0 if it never was.
    pub last_set: i64,
}
