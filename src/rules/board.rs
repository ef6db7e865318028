//! The shape of a board, and its squares.

use super::{Bitboard, Color, Offset};

/// A square. It has a file, a rank and a name only together with its [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square's place in a table.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A rectangle of at most 16 files and 16 ranks. Files and ranks count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    files: u8,
    ranks: u8,
}

impl Board {
    pub(crate) const MIN_SIDE: u8 = 3;
    pub(crate) const MAX_SIDE: u8 = 16;
    pub(crate) const MAX_SQUARES: usize = 256;

    pub(crate) fn new(files: u8, ranks: u8) -> Option<Board> {
        let side = Board::MIN_SIDE..=Board::MAX_SIDE;
        (side.contains(&files) && side.contains(&ranks)).then_some(Board { files, ranks })
    }

    /// The number of squares.
    pub(crate) fn area(self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }

    /// The number of files.
    pub fn files(self) -> u8 {
        self.files
    }

    /// The number of ranks.
    pub fn ranks(self) -> u8 {
        self.ranks
    }

    /// The square on that file and rank, if the board has one.
    pub fn square(self, file: u8, rank: u8) -> Option<Square> {
        (file < self.files && rank < self.ranks).then(|| Square(rank * self.files + file))
    }

    /// Every square, along the first rank, then the second, and so on.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(|number| Square(number as u8))
    }

    /// The file of a square: 0 is `a`.
    pub fn file_of(self, square: Square) -> u8 {
        square.0 % self.files
    }

    /// The rank of a square: 0 is `1`.
    pub fn rank_of(self, square: Square) -> u8 {
        square.0 / self.files
    }

    /// The name of a square, such as `e4` or `a11`.
    pub fn name(self, square: Square) -> String {
        format!(
            "{}{}",
            Board::file_letter(self.file_of(square)),
            self.rank_of(square) + 1
        )
    }

    /// The square with exactly that name.
    pub fn parse_square(self, name: &str) -> Option<Square> {
        let (&letter, digits) = name.as_bytes().split_first()?;
        let rank = match *digits {
            [units @ b'1'..=b'9'] => units - b'0',
            [b'1', units @ b'0'..=b'9'] => 10 + units - b'0',
            _ => return None,
        };
        self.square(letter.checked_sub(b'a')?, rank - 1)
    }

    pub(crate) fn file_letter(file: u8) -> char {
        char::from(b'a' + file)
    }

    pub(crate) fn shift(self, square: Square, by: Offset) -> Option<Square> {
        let file = self.file_of(square).checked_add_signed(by.files)?;
        self.square(file, self.rank_of(square).checked_add_signed(by.ranks)?)
    }

    /// The rank counted from `color`'s own edge.
    pub(crate) fn relative_rank(self, square: Square, color: Color) -> u8 {
        color.pick(self.rank_of(square), self.ranks - 1 - self.rank_of(square))
    }

    /// The number of King's steps between two squares.
    pub(crate) fn distance(self, a: Square, b: Square) -> u8 {
        self.file_of(a)
            .abs_diff(self.file_of(b))
            .max(self.rank_of(a).abs_diff(self.rank_of(b)))
    }

    pub(crate) fn is_dark(self, square: Square) -> bool {
        (self.file_of(square) + self.rank_of(square)).is_multiple_of(2)
    }

    pub(crate) fn select<const W: usize>(self, wanted: impl Fn(Square) -> bool) -> Bitboard<W> {
        self.squares().filter(|&square| wanted(square)).collect()
    }
}
