//! Sets of squares.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Square;

/// A set of squares, one bit each. It iterates from the lowest square up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(u128);

/// Looking a bit up is faster than shifting 128 of them.
static SINGLES: [Bitboard; 128] = {
    let (mut singles, mut index) = ([Bitboard::EMPTY; 128], 0);
    while index < singles.len() {
        singles[index] = Bitboard(1 << index);
        index += 1;
    }
    singles
};

impl Bitboard {
    pub const EMPTY: Bitboard = Bitboard(0);
    pub const FULL: Bitboard = Bitboard(u128::MAX);

    pub fn of(square: Square) -> Bitboard {
        SINGLES[square.index()]
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, square: Square) -> bool {
        self.meets(Bitboard::of(square))
    }

    pub fn meets(self, other: Bitboard) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn first(self) -> Option<Square> {
        (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))
    }

    /// Every square moved up by that many numbers, round the end of the 128.
    pub fn rotated(self, distance: i8) -> Bitboard {
        Bitboard(self.0.rotate_left(u32::from(distance.cast_unsigned())))
    }

    /// The two machine words, for hashing.
    pub fn words(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    /// The only square, if there is exactly one.
    pub fn single(self) -> Option<Square> {
        let has_several = self.0 & self.0.wrapping_sub(1) != 0;
        if has_several { None } else { self.first() }
    }

    /// Every square up to and including the lowest of this set; all of them if it is empty.
    pub fn up_to_lowest(self) -> Bitboard {
        Bitboard(self.0 ^ self.0.wrapping_sub(1))
    }

    /// Every square down to and including the highest of this set; all of them if it is empty.
    pub fn down_to_highest(self) -> Bitboard {
        Bitboard(SINGLES[(self.0 | 1).ilog2() as usize].0.wrapping_neg())
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for Bitboard {
            type Output = Bitboard;

            fn $method(self, other: Bitboard) -> Bitboard {
                let $a = self.0;
                let $b = other.0;
                Bitboard($bits)
            }
        }

        impl $assign for Bitboard {
            fn $assign_method(&mut self, other: Bitboard) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl Iterator for Bitboard {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.first()?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    /// Takes one machine word at a time, which makes `for_each` about twice as fast as a `for` loop.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Square) -> T>(self, mut total: T, mut add: F) -> T {
        for (mut word, base) in [(self.0 as u64, 0), ((self.0 >> 64) as u64, 64)] {
            while word != 0 {
                total = add(total, Square(base + word.trailing_zeros() as u8));
                word &= word - 1;
            }
        }
        total
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        squares.into_iter().map(Bitboard::of).collect()
    }
}

impl FromIterator<Bitboard> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Bitboard>>(sets: I) -> Bitboard {
        sets.into_iter().fold(Bitboard::EMPTY, BitOr::bitor)
    }
}
