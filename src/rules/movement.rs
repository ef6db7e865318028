//! How a piece moves, before any board is known.

use super::{Board, Color, Course};

/// A displacement as White sees it: positive ranks are forward, positive files to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Offset {
    pub files: i8,
    pub ranks: i8,
}

impl std::ops::Add for Offset {
    type Output = Offset;

    fn add(self, other: Offset) -> Offset {
        Offset::new(self.files + other.files, self.ranks + other.ranks)
    }
}

impl Offset {
    pub const ZERO: Offset = Offset::new(0, 0);
    pub const fn new(files: i8, ranks: i8) -> Offset {
        Offset { files, ranks }
    }

    /// The four or eight images of this offset under the board's symmetries.
    pub fn images(self) -> Vec<Offset> {
        let a = self.files;
        let b = self.ranks;
        let all = [
            (a, b),
            (a, -b),
            (-a, b),
            (-a, -b),
            (b, a),
            (b, -a),
            (-b, a),
            (-b, -a),
        ];
        let mut images = all.map(|(files, ranks)| Offset::new(files, ranks)).to_vec();
        images.sort();
        images.dedup();
        images
    }

    /// The same displacement as that side makes it.
    pub fn made_by(self, color: Color) -> Offset {
        Offset::new(self.files * color.forward(), self.ranks * color.forward())
    }

    /// Whether it runs along neither a file, a rank nor a diagonal, as a Knight's leap does not.
    pub fn is_oblique(self) -> bool {
        self.files != 0 && self.ranks != 0 && self.files.abs() != self.ranks.abs()
    }

    /// In King's steps.
    pub fn length(self) -> u8 {
        self.files.unsigned_abs().max(self.ranks.unsigned_abs())
    }

    pub fn keeps_square_color(self) -> bool {
        (self.files + self.ranks) % 2 == 0
    }

    /// Every shortest sequence of King's steps that adds up to this offset.
    pub fn walks(self) -> Vec<Vec<Offset>> {
        let wide = self.files.abs();
        let tall = self.ranks.abs();
        let diagonal = Offset::new(self.files.signum(), self.ranks.signum());
        let straight = if wide > tall {
            Offset::new(diagonal.files, 0)
        } else {
            Offset::new(0, diagonal.ranks)
        };
        let length = wide.max(tall);
        (0_u32..1 << length)
            .filter(|choice| choice.count_ones() == u32::from(wide.min(tall).unsigned_abs()))
            .map(|choice| {
                (0..length)
                    .map(|i| {
                        if choice >> i & 1 == 1 {
                            diagonal
                        } else {
                            straight
                        }
                    })
                    .collect()
            })
            .collect()
    }
}

/// The geometry of one move in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    /// A jump over anything.
    Leap(Offset),
    /// A leap repeated up to `range` times over empty landing squares.
    Ride { step: Offset, range: u8 },
    /// King's steps by any of [`Offset::walks`] whose squares are empty.
    Walk(Offset),
    /// A ride that passes over exactly one piece, as the Cannon's capture does.
    Hop(Offset),
    /// A hop that ends right behind that piece, as the Grasshopper's does.
    Grasshop(Offset),
    /// Several legs, with a turn between them.
    Bent(Course),
}

impl Stride {
    /// The move, or its first step if that is repeated. Of a bent move, the shortest.
    pub fn offset(self) -> Offset {
        match self {
            Stride::Leap(offset)
            | Stride::Walk(offset)
            | Stride::Hop(offset)
            | Stride::Grasshop(offset) => offset,
            Stride::Ride { step, .. } => step,
            Stride::Bent(course) => course.shortest(),
        }
    }

    /// Offsets of which each of its moves is a multiple.
    pub fn units(self) -> Vec<Offset> {
        match self {
            Stride::Bent(course) => course.trails().iter().map(|trail| trail.end).collect(),
            _ => vec![self.offset()],
        }
    }

    /// The leaps, directions and paths that it puts in a board's tables, for an average square.
    pub fn paths(self, board: Board) -> usize {
        match self {
            Stride::Walk(offset) => offset.walks().len(),
            Stride::Bent(course) => {
                let fits: usize = course
                    .trails()
                    .iter()
                    .map(|trail| trail.origins(board))
                    .sum();
                fits.div_ceil(board.area())
            }
            _ => 1,
        }
    }

    /// How often the offset may be repeated.
    pub fn range(self) -> u8 {
        match self {
            Stride::Leap(_) | Stride::Walk(_) | Stride::Bent(_) => 1,
            Stride::Ride { range, .. } => range,
            Stride::Hop(_) | Stride::Grasshop(_) => Board::MAX_SIDE,
        }
    }

    pub fn hops(self) -> bool {
        matches!(self, Stride::Hop(_) | Stride::Grasshop(_))
    }
}

/// When a move may be made, and what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// It may end on an empty square.
    pub quiet: bool,
    pub captures: bool,
    pub en_passant: bool,
    /// Only a piece that has not moved has it.
    pub first_only: bool,
    /// It never promotes, and a pawn that makes it is not moving as a pawn, as in the Drake's leap.
    pub never_promotes: bool,
    /// The piece that makes it may be taken en passant on the squares that it passes.
    pub exposed: bool,
    /// The ranks from which it may be made, a bit each, counted from the mover's edge.
    pub ranks: u16,
}

impl Terms {
    pub const ANY: Terms = Terms {
        quiet: true,
        captures: true,
        en_passant: false,
        first_only: false,
        never_promotes: false,
        exposed: false,
        ranks: u16::MAX,
    };
}

/// One of a piece's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Movement {
    pub stride: Stride,
    pub terms: Terms,
}

impl Movement {
    /// How many steps a multi-path piece may walk.
    pub const WALKS: std::ops::RangeInclusive<i8> = 2..=5;

    /// The moves of a piece that walks exactly `steps` steps, some straight and some diagonal:
    /// 3 for Duke's Falcon, 4 for his Scorpion and 5 for his Dragon.
    pub fn multi_path(steps: i8) -> impl Iterator<Item = Movement> {
        (1..steps)
            .flat_map(move |diagonals| Offset::new(steps, diagonals).images())
            .map(|offset| Movement {
                stride: Stride::Walk(offset),
                terms: Terms::ANY,
            })
    }
}
