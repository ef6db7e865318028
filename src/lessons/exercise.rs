//! One position of a lesson, and what solves it.

use crate::rules::{Move, Position, Square};

/// What the piece of an exercise is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Go to the one offered square that its moves lead to.
    Reach,
    /// Take the one offered piece that it attacks.
    Capture,
    /// Go to the one offered square whose way is not blocked.
    OpenPath,
    Check,
    Promote,
    PromoteWithCheck,
    Castle,
    CastleWithCheck,
    CastleForward,
}

/// The answers to choose from, some of which are wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offers {
    /// Squares for the piece to try, which it may not be able to reach.
    Squares(Vec<Square>),
    /// Legal moves of the piece.
    Moves(Vec<Move>),
}

/// A position with White to move.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub position: Position,
    /// The square of the piece that is to move.
    pub from: Square,
    pub goal: Goal,
    pub offers: Offers,
}

impl Exercise {
    /// Whether a legal move does what is asked.
    pub fn is_solved_by(&self, mv: Move) -> bool {
        let board = self.position.board();
        let gives_check = || self.position.after(mv).is_check();
        let does_it = match self.goal {
            Goal::Reach | Goal::Capture | Goal::OpenPath => {
                matches!(&self.offers, Offers::Squares(squares) if squares.contains(&mv.to))
            }
            Goal::Check => gives_check(),
            Goal::Promote => mv.promotion.is_some(),
            Goal::PromoteWithCheck => mv.promotion.is_some() && gives_check(),
            Goal::Castle => mv.is_castling(),
            Goal::CastleWithCheck => mv.is_castling() && gives_check(),
            Goal::CastleForward => {
                mv.is_castling() && board.rank_of(mv.to) != board.rank_of(mv.from)
            }
        };
        mv.from == self.from && does_it
    }

    /// The offered moves that are legal.
    pub fn legal_offers(&self) -> Vec<Move> {
        match &self.offers {
            Offers::Moves(moves) => moves.clone(),
            Offers::Squares(squares) => {
                let mut moves = self.position.moves_of(self.from);
                moves.retain(|mv| squares.contains(&mv.to));
                moves
            }
        }
    }
}
