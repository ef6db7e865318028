//! A game: a start, its moves, and how it stands.

use super::position::with_state;
use std::fmt;

use super::color::Color;
use super::{IllegalMove, Move, Position, material};

const CLAIM_REPETITIONS: usize = 3;
const FORCED_REPETITIONS: usize = 5;
const CLAIM_QUIET_PLIES: u32 = 100;
const FORCED_QUIET_PLIES: u32 = 150;

/// How a game stands. It displays as one lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Play goes on.
    Play,
    /// Play goes on, and the side on move is in check.
    Check,
    /// Play goes on, but a draw may be claimed, by repetition or after fifty moves.
    Claimable,
    /// The side on move has lost.
    Checkmate,
    /// Drawn: the side on move has no legal move.
    Stalemate,
    /// Drawn: the remaining pieces cannot mate.
    Dead,
    /// Drawn: the position stands for the fifth time.
    Fivefold,
    /// Drawn: seventy-five moves each without a capture or a pawn move.
    SeventyFive,
}

impl Status {
    /// Whether the rules have ended the game.
    pub fn is_over(self) -> bool {
        !matches!(self, Status::Play | Status::Check | Status::Claimable)
    }
}

/// The result of a game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win(Color),
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Win(color) => Some(color),
            Outcome::Draw => None,
        }
    }

    /// As PGN and XBoard write it.
    pub fn score(self) -> &'static str {
        match self {
            Outcome::Win(Color::White) => "1-0",
            Outcome::Win(Color::Black) => "0-1",
            Outcome::Draw => "1/2-1/2",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Status::Play => "play",
            Status::Check => "check",
            Status::Claimable => "claimable",
            Status::Checkmate => "checkmate",
            Status::Stalemate => "stalemate",
            Status::Dead => "dead",
            Status::Fivefold => "fivefold",
            Status::SeventyFive => "seventy-five",
        })
    }
}

/// A start position and the legal moves played from it.
#[derive(Clone, Debug)]
pub struct Game {
    /// The start, then the position after each move. Drakes can leap back, so repetition needs all of them.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        Game {
            positions: vec![start],
            moves: Vec::new(),
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move with the position in which it was played.
    pub fn history(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move is not legal, or the game is over.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.status().is_over() {
            return Err(IllegalMove);
        }
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Plays a move that is known to be legal, without asking whether the game has ended.
    pub(crate) fn push(&mut self, mv: Move) {
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
    }

    /// Makes room for that many more moves.
    pub(crate) fn reserve(&mut self, plies: usize) {
        self.positions.reserve_exact(plies);
        self.moves.reserve_exact(plies);
    }

    /// Takes back all but the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.positions.truncate(self.moves.len() + 1);
    }

    /// Who has won on the board, once the game is over.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::Play | Status::Check | Status::Claimable => None,
            Status::Checkmate => Some(Outcome::Win(!self.position().turn())),
            Status::Stalemate | Status::Dead | Status::Fivefold | Status::SeventyFive => {
                Some(Outcome::Draw)
            }
        }
    }

    /// How the game stands. Checkmate outranks every draw.
    pub fn status(&self) -> Status {
        let position = self.position();
        let repetitions = self.repetitions();
        let quiet_plies = position.quiet_plies();
        if position.legal_moves().is_empty() {
            if position.is_check() {
                Status::Checkmate
            } else {
                Status::Stalemate
            }
        } else if with_state!(position, |rules, state| material::is_dead(rules, state)) {
            Status::Dead
        } else if repetitions >= FORCED_REPETITIONS {
            Status::Fivefold
        } else if quiet_plies >= FORCED_QUIET_PLIES {
            Status::SeventyFive
        } else if repetitions >= CLAIM_REPETITIONS || quiet_plies >= CLAIM_QUIET_PLIES {
            Status::Claimable
        } else if position.is_check() {
            Status::Check
        } else {
            Status::Play
        }
    }

    /// Whether the position stands for at least the third time.
    pub(crate) fn is_threefold(&self) -> bool {
        self.repetitions() >= CLAIM_REPETITIONS
    }

    fn repetitions(&self) -> usize {
        self.position().count_among(&self.positions)
    }
}
