//! A single move.

use super::castling::Castling;
use super::{Role, Square};

/// What a move does besides taking a piece from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveKind {
    Plain,
    /// A first move, of any length, that may be taken en passant.
    DoubleStep,
    EnPassant,
    /// With the partner on that square.
    Castling(Square),
    /// From the hand. The move's origin is then its destination.
    Drop(Role),
}

/// A move, as produced by [`super::Position::legal_moves`] or read by [`crate::notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))] // So that it is copied as one word.
pub struct Move {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
    pub(crate) kind: MoveKind,
    pub(super) as_pawn: bool,
}

impl Move {
    pub(super) fn castling(castling: &Castling) -> Move {
        Move {
            from: castling.king_from,
            to: castling.king_to,
            promotion: None,
            kind: MoveKind::Castling(castling.partner_from),
            as_pawn: false,
        }
    }

    pub(super) fn drop(role: Role, to: Square) -> Move {
        Move {
            from: to,
            to,
            promotion: None,
            kind: MoveKind::Drop(role),
            as_pawn: false,
        }
    }

    /// The square that the piece leaves, unless it is dropped; in castling, the King's.
    pub fn origin(self) -> Option<Square> {
        self.dropped().is_none().then_some(self.from)
    }

    /// The type of the piece that is dropped from the hand.
    pub fn dropped(self) -> Option<Role> {
        match self.kind {
            MoveKind::Drop(role) => Some(role),
            _ => None,
        }
    }

    /// [`Move::origin`], for variants without drops. Of a drop it gives the destination.
    pub fn from(self) -> Square {
        self.from
    }

    /// The square that the piece lands on; in castling, the King's.
    pub fn to(self) -> Square {
        self.to
    }

    /// What the piece becomes.
    pub fn promotion(self) -> Option<Role> {
        self.promotion
    }

    /// Whether this is a castling.
    pub fn is_castling(self) -> bool {
        matches!(self.kind, MoveKind::Castling(_))
    }

    /// Whether a pawn moves as a pawn. A Drake's leap is no such move, nor is a drop.
    pub(crate) fn is_pawn_move(self) -> bool {
        self.as_pawn
    }
}

/// The move is not legal in that position, or the game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that move is not legal here")]
#[non_exhaustive]
pub struct IllegalMove;
