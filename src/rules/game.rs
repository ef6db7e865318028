//! A game: a start, its moves, and how it stands.

use super::position::with_state;
use super::{Color, Conclusion, IllegalMove, Move, Outcome, Position, Status, is_dead};

const CLAIM_REPETITIONS: usize = 3;
const FORCED_REPETITIONS: usize = 5;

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

    /// The result on the board, once the game is over.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        Some(self.conclusion(self.repetitions())?.outcome)
    }

    /// The side that has won on the board. There is none while the game goes on, or if it is drawn.
    pub fn winner(&self) -> Option<Color> {
        self.outcome()?.winner()
    }

    fn conclusion(&self, repetitions: usize) -> Option<Conclusion> {
        let position = self.position();

        if let Some(conclusion) = position.conclusion() {
            Some(conclusion)
        } else if with_state!(position, |rules, state| is_dead(rules, state)) {
            Some(Conclusion::draw(Status::Dead))
        } else if repetitions >= FORCED_REPETITIONS {
            Some(Conclusion::draw(Status::Fivefold))
        } else if position.is_quiet_for(position.variant().laws().forced_plies()) {
            Some(Conclusion::draw(Status::SeventyFive))
        } else {
            None
        }
    }

    /// How the game stands. A win outranks every draw.
    pub fn status(&self) -> Status {
        let position = self.position();
        let repetitions = self.repetitions();
        if let Some(conclusion) = self.conclusion(repetitions) {
            conclusion.status
        } else if repetitions >= CLAIM_REPETITIONS
            || position.is_quiet_for(position.variant().laws().claim_plies())
        {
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
