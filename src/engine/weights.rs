//! The tables of the evaluation, derived from a variant.

use super::Score;
use super::values::{Appraiser, Tapered, centrality};
use crate::rules::{
    Bitboard, Board, ByColor, Captures, Checks, Color, Piece, PieceClass, Role, Square, Stalemate,
    Variant,
};

/// What the hope of promoting adds to a piece, wherever it stands.
const PROMISE: Tapered = Tapered::new(20, 42);
/// What a free road is worth in the endgame, by the steps that remain, to a pawn that becomes a Queen.
const RUNNING: [Score; 8] = [0, 150, 92, 52, 28, 16, 10, 6];

/// What the evaluation knows of one type of piece.
pub(super) struct Kind {
    pub value: Tapered,
    /// Whether it only walks up the board, so that pawn structure applies to it.
    pub is_foot: bool,
    pub promotes: bool,
    pub is_color_bound: bool,
    /// Its share in deciding that it is still the middlegame.
    pub phase: Score,
    /// By side and square, its value and what its place adds.
    pub placement: ByColor<Vec<Tapered>>,
}

/// The squares around one square, as one side sees them.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook<const W: usize> {
    pub file: u8,
    pub rank: u8,
    /// The steps from here to the promotion zone.
    pub to_go: u8,
    /// The rest of its file.
    pub road: Bitboard<W>,
    /// The rest of its file and of the two beside it.
    pub front: Bitboard<W>,
    /// All of the two files beside it.
    pub flanks: Bitboard<W>,
    /// The squares next to it.
    pub ring: Bitboard<W>,
    /// The two ranks of `front` that are nearest.
    pub shelter: Bitboard<W>,
    /// What a passed pawn here is worth in the endgame.
    pub running: Score,
}

pub(super) struct Weights<const W: usize> {
    pub kinds: Vec<Kind>,
    pub outlooks: ByColor<Vec<Outlook<W>>>,
    /// What the best promotion gains over a pawn.
    pub prize: Score,
    /// The phase of the array.
    pub full_phase: Score,
    pub dark: Bitboard<W>,
    /// Whether the aim is to lose pieces, so that nothing that holds for material in chess does.
    pub is_giveaway: bool,
}

impl<const W: usize> Weights<W> {
    pub fn new(variant: &Variant) -> Weights<W> {
        let board = variant.board();
        let appraiser = Appraiser::<W>::new(variant.rules());
        let promotions = variant
            .definition
            .promotion
            .choices
            .iter()
            .map(|&role| appraiser.value(role).end - 100);
        let prize = promotions.max().unwrap_or(0).max(0);
        let outlooks: ByColor<Vec<Outlook<W>>> = ByColor::new(|color| {
            board
                .squares()
                .map(|square| Outlook::new(variant, color, square, prize))
                .collect()
        });
        let kinds: Vec<Kind> = variant
            .roles()
            .map(|role| Kind::new(variant, &appraiser, &outlooks, role))
            .collect();
        let full_phase: Score = variant
            .definition
            .array
            .iter()
            .map(|(_, piece)| kinds[piece.role.index()].phase)
            .sum();
        Weights {
            kinds,
            outlooks,
            prize,
            full_phase: full_phase.max(1),
            is_giveaway: variant.laws().stalemate == Stalemate::Win
                && variant.laws().captures == Captures::Compulsory,
            dark: board.select(|square| board.is_dark(square)),
        }
    }

    /// One figure for a piece's worth, for weighing exchanges.
    pub fn worth(&self, role: Role) -> Score {
        let value = self.kinds[role.index()].value;
        (value.middle + value.end) / 2
    }
}

impl<const W: usize> Outlook<W> {
    fn new(variant: &Variant, color: Color, square: Square, prize: Score) -> Outlook<W> {
        let board = variant.board();
        let file = board.file_of(square);
        let rank = board.relative_rank(square, color);
        let aside = |other: Square| board.file_of(other).abs_diff(file);
        let ahead = board.select(|other| board.relative_rank(other, color) > rank);
        let front = ahead & board.select(|other| aside(other) <= 1);
        let to_go = (board.ranks() - variant.definition.promotion.ranks)
            .saturating_sub(rank)
            .max(1);
        Outlook {
            file,
            rank: board.rank_of(square),
            to_go,
            road: ahead & board.select(|other| aside(other) == 0),
            front,
            flanks: board.select(|other| aside(other) == 1),
            ring: board.select(|other| board.distance(square, other) == 1),
            shelter: front & board.select(|other| board.distance(square, other) <= 2),
            running: RUNNING.get(usize::from(to_go)).unwrap_or(&0) * (prize + 600) / 1500,
        }
    }

    /// The number of King's steps to another square.
    pub fn distance(&self, other: &Outlook<W>) -> Score {
        self.file
            .abs_diff(other.file)
            .max(self.rank.abs_diff(other.rank))
            .into()
    }
}

impl Kind {
    fn new<const W: usize>(
        variant: &Variant,
        appraiser: &Appraiser<'_, W>,
        outlooks: &ByColor<Vec<Outlook<W>>>,
        role: Role,
    ) -> Kind {
        let board = variant.board();
        let stated = variant.piece_type(role);
        let is_foot = stated.class == PieceClass::Pawn && stated.only_advances();
        let value = match stated.class {
            PieceClass::King => Tapered::default(),
            _ => {
                appraiser.value(role)
                    + if stated.promotes {
                        PROMISE
                    } else {
                        Tapered::default()
                    }
            }
        };
        let reach = |square: Square| {
            variant
                .attack_mask(
                    Piece {
                        color: Color::White,
                        role,
                    },
                    square,
                )
                .len() as f32
        };
        let most = board.squares().map(reach).fold(1.0, f32::max);
        let least = board.squares().map(reach).fold(most, f32::min);
        let place = |color: Color, square: Square| {
            let running = if stated.promotes {
                outlooks[color][square.index()].running
            } else {
                0
            };
            value
                + match stated.class {
                    PieceClass::King if variant.laws().checks == Checks::Forbidden => {
                        Tapered::default()
                    }
                    PieceClass::King => king_place(variant, Piece { color, role }, square),
                    _ if is_foot => foot_place(variant, Piece { color, role }, square),
                    _ => {
                        officer_place(variant, Piece { color, role }, square, least / most)
                            + Tapered::new(running / 8, running / 4)
                    }
                }
        };
        Kind {
            value,
            is_foot,
            promotes: stated.promotes,
            is_color_bound: stated.is_color_bound(),
            phase: if is_foot { 0 } else { value.middle },
            placement: ByColor::new(|color| {
                board.squares().map(|square| place(color, square)).collect()
            }),
        }
    }
}

/// How near the middle files a square is: 0 at the edge, and almost 1 in the middle.
fn middling(board: Board, square: Square) -> f32 {
    1.0 - (2.0 * f32::from(board.file_of(square)) / f32::from(board.files() - 1) - 1.0).abs()
}

/// The King hides on a wing of its own rank, and comes to the centre in the endgame.
fn king_place(variant: &Variant, king: Piece, square: Square) -> Tapered {
    let board = variant.board();
    let home = variant.home(king).first().unwrap_or(square);
    let strayed = board.rank_of(square).abs_diff(board.rank_of(home)).min(4);
    let exposure = 22.0 * f32::from(strayed) + 60.0 * (middling(board, square) - 0.3).abs();
    Tapered::new(
        -exposure as Score,
        (75.0 * centrality(board, square)) as Score - 45,
    )
}

/// Pawns on the middle files gain by their first steps.
fn foot_place(variant: &Variant, piece: Piece, square: Square) -> Tapered {
    let board = variant.board();
    let rank = |square: Square| board.relative_rank(square, piece.color);
    let advance =
        f32::from(rank(square).saturating_sub(variant.home(piece).map(rank).min().unwrap_or(0)));
    let middle = middling(board, square);
    Tapered::new(
        (10.0 * middle - 6.0 + advance.min(2.5) * (16.0 * middle * middle - 1.0)) as Score,
        (3.0 * advance) as Score,
    )
}

/// A piece belongs in the centre, the more so the less it is worth and the more of its reach the edge takes.
/// `at_worst` is the share of its greatest reach that it has on its worst square.
fn officer_place(variant: &Variant, piece: Piece, square: Square, at_worst: f32) -> Tapered {
    let board = variant.board();
    let gain = (1.0 - at_worst) * (centrality(board, square) - 0.55);
    let is_undeveloped = variant.home(piece).has(square) && at_worst < 0.6;
    Tapered::new(
        (55.0 * gain) as Score - if is_undeveloped { 10 } else { 0 },
        (45.0 * gain) as Score,
    )
}
