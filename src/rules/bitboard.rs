//! Sets of squares.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Square, WIDEST};

/// A set of squares, one bit each, in `W` machine words. It iterates from the lowest square up.
///
/// Where two words do better as one number, they are made one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard<const W: usize = WIDEST>([u64; W]);

impl<const W: usize> Bitboard<W> {
    pub const EMPTY: Self = Bitboard([0; W]);
    pub const FULL: Self = Bitboard([u64::MAX; W]);

    /// Looking a bit up is faster than shifting several words.
    const SINGLES: [[Self; 64]; W] = {
        let mut singles = [[Self::EMPTY; 64]; W];
        let mut index = 0;
        while index < 64 * W {
            singles[index / 64][index % 64].0[index / 64] = 1 << (index % 64);
            index += 1;
        }
        singles
    };

    #[inline(always)]
    pub fn of(square: Square) -> Self {
        if W == 1 {
            Bitboard([1 << (square.index() % 64); W])
        } else {
            Self::SINGLES.as_flattened()[square.index() % (64 * W)]
        }
    }

    /// The same squares in another width, which must have room for them.
    #[inline(always)]
    pub fn resized<const V: usize>(self) -> Bitboard<V> {
        Bitboard(std::array::from_fn(|i| if i < W { self.0[i] } else { 0 }))
    }

    #[inline(always)]
    fn joined(self) -> u128 {
        let [low, high] = self.resized().0;
        u128::from(high) << 64 | u128::from(low)
    }

    #[inline(always)]
    fn split(bits: u128) -> Self {
        Bitboard([bits as u64, (bits >> 64) as u64]).resized()
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Bitboard(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }

    /// One set less another, as numbers.
    #[inline(always)]
    fn minus(mut self, other: Self) -> Self {
        if W == 2 {
            return Self::split(self.joined().wrapping_sub(other.joined()));
        }
        let mut borrow = false;
        for (word, &taken) in self.0.iter_mut().zip(&other.0) {
            (*word, borrow) = word.borrowing_sub(taken, borrow);
        }
        self
    }

    /// The set as a number, less one.
    #[inline(always)]
    fn decremented(self) -> Self {
        self.minus(Self::of(Square(0)))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn has(self, square: Square) -> bool {
        self.meets(Self::of(square))
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn first(self) -> Option<Square> {
        if W == 2 {
            return (!self.is_empty()).then(|| Square(self.joined().trailing_zeros() as u8));
        }
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(Square(
            64 * index as u8 + self.0[index].trailing_zeros() as u8,
        ))
    }

    /// Every square moved up by that many numbers, round the end of the words. The distance is under 64 either way.
    #[inline(always)]
    pub fn rotated(self, distance: i8) -> Self {
        let bits = u32::from(distance.cast_unsigned());
        match W {
            1 => Bitboard(self.0.map(|word| word.rotate_left(bits))),
            2 => Self::split(self.joined().rotate_left(bits)),
            _ => Bitboard(std::array::from_fn(|i| {
                let high = (i + usize::from(distance < 0)) % W;
                let pair = Bitboard([self.0[(high + W - 1) % W], self.0[high]]);
                (pair.joined() << (bits % 64) >> 64) as u64
            })),
        }
    }

    /// The machine words, for hashing.
    pub fn words(self) -> [u64; W] {
        self.0
    }

    /// The only square, if there is exactly one.
    #[inline(always)]
    pub fn single(self) -> Option<Square> {
        if self.meets(self.decremented()) {
            None
        } else {
            self.first()
        }
    }

    /// Every square up to and including the lowest of this set; all of them if it is empty.
    #[inline(always)]
    pub fn up_to_lowest(self) -> Self {
        self.zip(self.decremented(), |a, b| a ^ b)
    }

    /// Every square down to and including the highest of this set; all of them if it is empty.
    #[inline(always)]
    pub fn down_to_highest(self) -> Self {
        Self::FULL - self.highest().decremented()
    }

    /// Every square from the highest of `below` to the lowest of `above`. An empty set leaves that end open.
    #[inline(always)]
    pub fn span(below: Self, above: Self) -> Self {
        above.zip(above.minus(below.highest()), |a, b| a ^ b)
    }

    /// Its highest square alone, or the first square of all if it is empty.
    #[inline(always)]
    fn highest(self) -> Self {
        let highest = if W == 2 {
            (self.joined() | 1).ilog2()
        } else {
            let index = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
            64 * index as u32 + (self.0[index] | 1).ilog2()
        };
        Self::of(Square(highest as u8))
    }
}

impl<const W: usize> Default for Bitboard<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $combine:expr) => {
        impl<const W: usize> $op for Bitboard<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $combine)
            }
        }

        impl<const W: usize> $assign for Bitboard<W> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl<const W: usize> Iterator for Bitboard<W> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.first()?;
        *self &= self.decremented();
        Some(square)
    }

    /// Takes one machine word at a time, which makes `for_each` about twice as fast as a `for` loop.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Square) -> T>(self, mut total: T, mut add: F) -> T {
        for index in 0..W {
            let mut word = self.0[index];
            while word != 0 {
                total = add(
                    total,
                    Square(64 * index as u8 + word.trailing_zeros() as u8),
                );
                word &= word - 1;
            }
        }
        total
    }
}

impl<const W: usize> FromIterator<Square> for Bitboard<W> {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().map(Self::of).collect()
    }
}

impl<const W: usize> FromIterator<Bitboard<W>> for Bitboard<W> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agrees_with_a_list<const W: usize>() {
        let mut random = fastrand::Rng::with_seed(1);
        let size = 64 * W as i32;
        let set = |numbers: &mut dyn Iterator<Item = i32>| -> Bitboard<W> {
            numbers.map(|number| Square(number as u8)).collect()
        };
        for _ in 0..500 {
            let mut list = random.choose_multiple(0..size, 3);
            list.truncate(random.usize(1..=3));
            list.sort_unstable();
            let bits = set(&mut list.iter().copied());
            let distance = random.i8(-63..64);
            let moved = &mut list
                .iter()
                .map(|at| (at + i32::from(distance)).rem_euclid(size));
            assert_eq!(bits.rotated(distance), set(moved));
            assert_eq!(bits.up_to_lowest(), set(&mut (0..=list[0])));
            assert_eq!(
                bits.down_to_highest(),
                set(&mut (list[list.len() - 1]..size))
            );
            assert_eq!(bits.single().is_some(), list.len() == 1);
            let (below, above) = list.split_at(random.usize(..=list.len()));
            let ends = *below.last().unwrap_or(&0)..=*above.first().unwrap_or(&(size - 1));
            let [below, above] = [below, above].map(|part| set(&mut part.iter().copied()));
            if !above.has(Square(0)) {
                assert_eq!(Bitboard::span(below, above), set(&mut ends.into_iter()));
            }
            assert!(bits.map(|square| i32::from(square.0)).eq(list));
        }
        assert_eq!(Bitboard::<W>::EMPTY.up_to_lowest(), Bitboard::FULL);
        assert_eq!(Bitboard::<W>::EMPTY.down_to_highest(), Bitboard::FULL);
    }

    #[test]
    fn every_width_agrees_with_a_list_of_numbers() {
        agrees_with_a_list::<1>();
        agrees_with_a_list::<2>();
        agrees_with_a_list::<4>();
    }
}
