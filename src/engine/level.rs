//! The computer's five strengths, and its manners.

use super::{Budget, Handicap, Score};
use crate::rules::Game;

/// For each level: its nodes a move, its blur and its oversight.
const LEVELS: [(u64, Score, u64); 5] = [
    (120, 175, 42),
    (400, 72, 9),
    (2_600, 25, 0),
    (30_000, 6, 0),
    (1_500_000, 0, 0),
];
/// Until this ply it plays a level game on.
const EARLIEST_AGREED_DRAW: usize = 60;

/// A strength, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const DEFAULT: Level = Level(2);
    /// The strongest that answers in a few milliseconds.
    pub const SPARRING: Level = Level(3);

    pub fn new(number: i64) -> Option<Level> {
        (1..=LEVELS.len() as i64)
            .contains(&number)
            .then_some(Level(number as u8))
    }

    pub fn above(self, steps: u8) -> Option<Level> {
        Level::new(i64::from(self.0) + i64::from(steps))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn budget(self) -> Budget {
        Budget::nodes(LEVELS[usize::from(self.0) - 1].0)
    }

    pub fn handicap(self, seed: u64) -> Handicap {
        let (_, blur, oversight) = LEVELS[usize::from(self.0) - 1];
        Handicap {
            blur,
            oversight,
            seed,
        }
    }
}

/// Whether the computer takes a draw, given its own score: when it is clearly worse, or no better late in the game.
pub fn accepts_draw(game: &Game, score: Score) -> bool {
    score < -150 || (score <= 25 && game.moves().len() >= EARLIEST_AGREED_DRAW)
}
