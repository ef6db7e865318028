//! Moving all the pawns of a side at once, by shifting their bitboard.

use super::{Bitboard, Board, Color, Square, Stride};

/// A leap, or a straight double step, as a constant distance between the numbers of two squares.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shift<const W: usize> {
    /// The squares from which it stays on the board.
    origins: Bitboard<W>,
    distance: i8,
    /// Whether the square halfway must be empty.
    is_lame: bool,
}

impl<const W: usize> Shift<W> {
    pub fn new(board: Board, color: Color, stride: Stride, zone: Bitboard<W>) -> Option<Shift<W>> {
        let offset = stride.offset().made_by(color);
        let is_lame = match stride {
            Stride::Leap(_) => false,
            Stride::Walk(_)
                if !offset.is_oblique() && offset.files.abs().max(offset.ranks.abs()) == 2 =>
            {
                true
            }
            _ => return None,
        };
        let origins = zone & board.select(|from| board.shift(from, offset).is_some());
        Some(Shift {
            origins,
            distance: offset.ranks * board.files() as i8 + offset.files,
            is_lame,
        })
    }

    /// Where it takes `movers`, when `occupied` stands in the way.
    #[inline(always)]
    pub fn targets(self, movers: Bitboard<W>, occupied: Bitboard<W>) -> Bitboard<W> {
        let targets = (movers & self.origins).rotated(self.distance);
        if self.is_lame {
            targets - occupied.rotated(self.distance / 2)
        } else {
            targets
        }
    }

    #[inline(always)]
    pub fn origin(self, target: Square) -> Square {
        Square(target.0.wrapping_sub_signed(self.distance))
    }
}
