//! Puzzles: positions in which each step has one clearly best move. This finds them, tags them and judges answers.

mod mining;
mod proof;
mod shipped;
#[cfg(test)]
mod tests;
mod themes;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::notation::{coordinate_line, fen, parse_coordinates, parse_fen};
use crate::rules::{Game, Move, Position, Variant};

pub use mining::Miner;
pub use shipped::shipped;
pub use themes::Theme;

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// From the puzzle's position: the solver's moves, with the best replies between them, and after them if that ends the game.
    pub solution: Game,
    pub themes: Vec<Theme>,
}

impl Puzzle {
    /// A line as [`Puzzle`] displays it, unless it is not one or its moves are not legal.
    pub fn parse(variant: &Arc<Variant>, line: &str) -> Option<Puzzle> {
        let [start, moves, themes] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut solution = Game::new(parse_fen(variant, start).ok()?);
        for text in moves.split(' ') {
            solution.push(parse_coordinates(solution.position(), text)?);
        }
        let themes = themes.split(' ').map(Theme::named).collect::<Option<_>>()?;
        Some(Puzzle { solution, themes })
    }

    pub fn start(&self) -> &Position {
        self.solution.start()
    }

    pub fn plies(&self) -> usize {
        self.solution.moves().len()
    }

    /// The solution as far as that.
    pub fn after(&self, plies: usize) -> Game {
        let mut line = self.solution.clone();
        line.truncate(plies);
        line
    }

    /// Whether a legal move is right after that many plies. Any move that wins at once is.
    pub fn accepts(&self, ply: usize, mv: Move) -> bool {
        self.solution.moves().get(ply) == Some(&mv)
            || proof::keys(self.after(ply).position(), 1, &AtomicBool::default()).contains(&mv)
    }

    /// A guess at the rating of a solver who would get it half the time, from its length and its themes.
    pub fn rating(&self) -> u32 {
        let choices = self.start().legal_moves().len().min(60) as u32;
        let themes: u32 = self.themes.iter().map(|theme| theme.difficulty()).sum();
        800 + 280 * ((self.plies() as u32 - 1) / 2) + 4 * choices + themes
    }
}

/// `FEN<TAB>solution in coordinates<TAB>themes`
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes: Vec<&str> = self.themes.iter().map(|theme| theme.name()).collect();
        write!(
            f,
            "{}\t{}\t{}",
            fen(self.start()),
            coordinate_line(&self.solution),
            themes.join(" ")
        )
    }
}
