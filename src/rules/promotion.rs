//! Where pieces promote, and to what.

use super::{Bitboard, Board, Color, Role};

/// Where in the zone a piece may decline to promote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Deferral {
    #[default]
    Never,
    BeforeLastRank,
    Anywhere,
}

/// A variant's promotion.
#[derive(Clone, Debug)]
pub(crate) struct PromotionRule {
    pub choices: Vec<Role>,
    /// The depth of the zone, counted from the last rank.
    pub ranks: u8,
    pub deferral: Deferral,
    /// The choices that a side has only while it has lost such a piece, each with the spares that it has besides.
    pub rationed: Vec<(Role, u8)>,
}

impl PromotionRule {
    /// The squares on which `color` may promote.
    pub fn zone<const W: usize>(&self, board: Board, color: Color) -> Bitboard<W> {
        board.select(|square| board.relative_rank(square, !color) < self.ranks)
    }

    /// The squares on which `color` must.
    pub(super) fn compulsory<const W: usize>(&self, board: Board, color: Color) -> Bitboard<W> {
        match self.deferral {
            Deferral::Never => self.zone(board, color),
            Deferral::BeforeLastRank => {
                board.select(|square| board.relative_rank(square, !color) == 0)
            }
            Deferral::Anywhere => Bitboard::EMPTY,
        }
    }
}
