//! A rule set as its file states it.

use super::{
    Bitboard, Board, CastlingRule, Piece, PieceType, PromotionRule, Role, SetupError, Square,
};

/// A rule set as its file states it, not yet checked.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    pub id: String,
    pub name: String,
    pub summary: String,
    pub credit: String,
    /// The text that this was read from, which a stored game keeps.
    pub source: String,
    pub board: Board,
    pub pieces: Vec<PieceType>,
    pub array: Vec<(Square, Piece)>,
    pub promotion: PromotionRule,
    pub castling: Option<CastlingRule>,
}

impl Definition {
    pub fn roles(&self) -> impl Iterator<Item = Role> + Clone + use<> {
        (0..self.pieces.len()).map(Role::at)
    }

    /// The squares on which the array has that piece.
    pub(super) fn starting_squares(&self, piece: Piece) -> Bitboard {
        self.array
            .iter()
            .filter(|placed| placed.1 == piece)
            .map(|placed| placed.0)
            .collect()
    }
}

/// Why a [`Definition`] is not a game.
#[derive(Debug)]
pub(crate) enum DefinitionError {
    /// There is not exactly one type of King.
    King,
    Promotion,
    /// The starting position has no square on which the King could castle as described.
    Castling,
    /// Castling that many files would take the King onto or past the outermost piece of its rank.
    CastlingDistance(u8),
    Array(SetupError),
}

impl From<SetupError> for DefinitionError {
    fn from(error: SetupError) -> DefinitionError {
        DefinitionError::Array(error)
    }
}
