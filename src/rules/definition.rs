//! A rule set as its file states it.

use super::{
    Bitboard, Board, CastlingRule, Laws, Piece, PieceType, PromotionRule, Role, SetupError,
    Shuffle, Square,
};

/// A rule set whose parts are each in order. [`super::Variant::new`] checks them against its starting position.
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
    /// The pieces that are in hand at the start.
    pub held: Vec<Piece>,
    pub shuffle: Option<Shuffle>,
    pub laws: Laws,
    pub promotion: PromotionRule,
    pub castling: Option<CastlingRule>,
}

impl Definition {
    pub fn roles(&self) -> impl Iterator<Item = Role> + Clone + use<> {
        (0..self.pieces.len()).map(Role::at)
    }

    /// The squares on which that piece starts, or may start after a shuffle.
    pub(super) fn starting_squares(&self, piece: Piece) -> Bitboard {
        let group = self
            .shuffle
            .as_ref()
            .and_then(|shuffle| shuffle.group_of(piece.role));
        let is_alike = |other: Piece| {
            other == piece
                || (other.color == piece.color
                    && group.is_some_and(|group| group.contains(&other.role)))
        };
        self.array
            .iter()
            .filter(|placed| is_alike(placed.1))
            .map(|placed| placed.0)
            .collect()
    }
}

/// Why a [`Definition`] is not a game.
#[derive(Debug)]
pub(crate) enum DefinitionError {
    /// The starting position has no square on which the King could castle as described.
    Castling,
    /// Castling that many files would take the King onto or past the outermost piece of its rank.
    CastlingDistance(u8),
    Array(SetupError),
    /// The shuffled pieces of the two sides do not face each other.
    ShuffleSymmetry,
    /// The file's own position does not spread its pieces over the colours as the shuffle must.
    ShuffleColors,
}

impl From<SetupError> for DefinitionError {
    fn from(error: SetupError) -> DefinitionError {
        DefinitionError::Array(error)
    }
}
