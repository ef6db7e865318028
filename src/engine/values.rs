//! What a piece is worth, from how many squares it reaches on boards filled at random.

use std::ops::{Add, AddAssign, Mul, Sub};

use super::Score;
use crate::rules::{Bitboard, Board, Color, Piece, PieceClass, Role, Rules, Square};

/// What the hope of promoting adds to a piece, wherever it stands.
const PROMISE: Tapered = Tapered::new(20, 42);
const SAMPLES: usize = 48;
/// The share of squares that are occupied, in the middlegame and in the endgame.
const CROWDING: [f32; 2] = [0.34, 0.26];

/// A score for the middlegame and one for the endgame, which are blended by the material that is left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tapered {
    pub middle: Score,
    pub end: Score,
}

impl Tapered {
    pub const fn new(middle: Score, end: Score) -> Tapered {
        Tapered { middle, end }
    }

    pub fn mean(self) -> Score {
        self.middle.midpoint(self.end)
    }
}

impl Add for Tapered {
    type Output = Tapered;

    fn add(self, other: Tapered) -> Tapered {
        Tapered::new(self.middle + other.middle, self.end + other.end)
    }
}

impl Sub for Tapered {
    type Output = Tapered;

    fn sub(self, other: Tapered) -> Tapered {
        self + other * -1
    }
}

impl Mul<Score> for Tapered {
    type Output = Tapered;

    fn mul(self, factor: Score) -> Tapered {
        Tapered::new(self.middle * factor, self.end * factor)
    }
}

impl AddAssign for Tapered {
    fn add_assign(&mut self, other: Tapered) {
        *self = *self + other;
    }
}

/// How near the centre a square is: 0 in a corner, and almost 1 in the middle.
pub(super) fn centrality(board: Board, square: Square) -> f32 {
    let along =
        |at: u8, length: u8| 1.0 - (2.0 * f32::from(at) / f32::from(length - 1) - 1.0).powi(2);
    (along(board.file_of(square), board.files()) + along(board.rank_of(square), board.ranks()))
        / 2.0
}

/// Measures the reach of a variant's pieces.
pub(super) struct Appraiser<'v, const W: usize> {
    rules: &'v Rules<W>,
    boards: [Vec<Bitboard<W>>; 2],
}

impl<'v, const W: usize> Appraiser<'v, W> {
    pub fn new(rules: &'v Rules<W>) -> Appraiser<'v, W> {
        let mut random = fastrand::Rng::with_seed(0);
        let mut sample = |crowding: f32| {
            rules
                .board
                .squares()
                .filter(|_| random.f32() < crowding)
                .collect()
        };
        Appraiser {
            rules,
            boards: CROWDING.map(|crowding| (0..SAMPLES).map(|_| sample(crowding)).collect()),
        }
    }

    /// The squares that a piece reaches on average, in each phase. A capture counts twice as much as a quiet move,
    /// and the central squares, on which pieces mostly stand, count more than the edge.
    pub fn reach(&self, role: Role) -> [f32; 2] {
        let piece = Piece {
            color: Color::White,
            role,
        };
        let weight = |square: Square| 0.1 + centrality(self.rules.board, square).powi(2);
        let squares = || self.rules.board.squares();
        self.boards.each_ref().map(|boards| {
            let reach = |square: Square| {
                let reached = boards
                    .iter()
                    .map(|&occupied| self.rules.reach(piece, square, occupied));
                reached
                    .map(|(quiet, attacked)| quiet.len() + 2 * attacked.len())
                    .sum::<u32>() as f32
                    / (3 * SAMPLES) as f32
            };
            squares()
                .map(|square| weight(square) * reach(square))
                .sum::<f32>()
                / squares().map(weight).sum::<f32>()
        })
    }

    /// Worth grows a little faster than reach, since one piece can bring all its moves to bear at once.
    pub fn value(&self, role: Role) -> Tapered {
        self.value_at(role, self.reach(role))
    }

    pub fn value_at(&self, role: Role, reach: [f32; 2]) -> Tapered {
        let kind = self.rules.piece_type(role);
        let [middle, end] =
            reach.map(|reach| (41.0 * reach + 1.45 * reach * reach).min(2500.0) as Score);
        match kind.class {
            PieceClass::King => Tapered::default(),
            _ if kind.promotes => Tapered::new(middle, end) + PROMISE,
            _ => Tapered::new(middle, end),
        }
    }
}
