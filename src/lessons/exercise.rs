//! One position of a lesson, and what solves it.

use crate::rules::{Move, Outcome, Position, Square, Status};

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
    DropWithCheck,
    /// Win by one of the variant's own rules, at once or whatever the reply.
    Win,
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
    /// The square of the piece that is to move, if the task names one.
    pub from: Option<Square>,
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
            Goal::DropWithCheck => mv.dropped().is_some() && gives_check(),
            Goal::Win => wins(&self.position, mv).is_some(),
            Goal::Promote => mv.promotion.is_some(),
            Goal::PromoteWithCheck => mv.promotion.is_some() && gives_check(),
            Goal::Castle => mv.is_castling(),
            Goal::CastleWithCheck => mv.is_castling() && gives_check(),
            Goal::CastleForward => {
                mv.is_castling() && board.rank_of(mv.to) != board.rank_of(mv.from)
            }
        };
        self.from.is_none_or(|from| mv.origin() == Some(from)) && does_it
    }

    /// The offered moves that are legal.
    pub fn legal_offers(&self) -> Vec<Move> {
        match &self.offers {
            Offers::Moves(moves) => moves.clone(),
            Offers::Squares(squares) => {
                let mut moves = self.position.legal_moves();
                moves.retain(|mv| mv.origin() == self.from && squares.contains(&mv.to));
                moves
            }
        }
    }
}

/// How a move wins, if it does so at once or whatever the reply.
pub(super) fn wins(position: &Position, mv: Move) -> Option<Status> {
    let victory = |later: &Position| {
        let end = later.conclusion()?;
        (end.outcome == Outcome::Win(position.turn())).then_some(end.status)
    };
    let next = position.after(mv);
    let mut endings = next
        .legal_moves()
        .into_iter()
        .map(|reply| victory(&next.after(reply)));
    match endings.next() {
        None => victory(&next),
        Some(first) => endings.try_fold(first?, |first, other| other.and(Some(first))),
    }
}
