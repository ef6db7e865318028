//! What the evaluation knows of each type of piece.

use super::Score;
use super::terms::{
    Class, FILE, FILES, IN_HAND, KING_PLACE, KNOWN_PIECES, KNOWN_WORTH, PAWN_PLACE, RANK, RANKS,
    Style, WORTH,
};
use super::values::{Appraiser, Tapered, centrality};
use crate::notation::variant_by_id;
use crate::rules::{
    Board, ByColor, Checks, Color, Piece, PieceClass, PieceType, Role, Square, Stride, Variant,
};

/// The worth from which a piece is heavy.
const HEAVY: Score = 700;
/// The least that any piece but a King counts for in an exchange.
const LEAST_WORTH: Score = 40;

pub(super) struct Kind {
    pub class: Class,
    pub value: Tapered,
    /// One figure for that, for weighing exchanges.
    pub worth: Score,
    pub promotes: bool,
    pub is_color_bound: bool,
    /// Its share in deciding that it is still the middlegame.
    pub phase: Score,
    /// What its number of safe squares is multiplied by, in 256ths, to give its column of mobility.
    pub mobility_scale: u32,
    /// By side and square, its value and what its place adds.
    pub placement: ByColor<Vec<Tapered>>,
    pub in_hand: Tapered,
    /// Its place among the pieces whose worth is tuned.
    known: Option<usize>,
}

fn class_of(kind: &PieceType, worth: Score) -> Class {
    let has = |is_such: fn(Stride) -> bool| {
        kind.movements
            .iter()
            .any(|movement| is_such(movement.stride))
    };
    match kind.class {
        PieceClass::King => Class::King,
        PieceClass::Pawn if kind.only_advances() => Class::Pawn,
        _ if kind.promotes => Class::Climber,
        _ if has(|stride| matches!(stride, Stride::Walk(_) | Stride::Bent(_))) => Class::Walker,
        _ if worth >= HEAVY => Class::Heavy,
        _ if !has(|stride| stride.range() > 2) => Class::Leaper,
        _ if kind.is_color_bound() => Class::Bishop,
        _ => Class::Rook,
    }
}

fn known_piece(kind: &PieceType) -> Option<usize> {
    let mut known = KNOWN_PIECES
        .iter()
        .flat_map(|&(id, letters)| letters.chars().map(move |letter| (id, letter)));
    known.position(|(id, letter)| {
        variant_by_id(id).is_some_and(|variant| {
            let other = variant.role(letter).map(|role| variant.piece_type(role));
            other.is_some_and(|other| other.class == kind.class && other.moves_as(&kind.movements))
        })
    })
}

/// A rank as one of eight: the four nearest its side, the three farthest, and one for any between.
pub(super) fn rank_row(board: Board, square: Square, color: Color) -> usize {
    let rank = usize::from(board.relative_rank(square, color));
    let ranks = usize::from(board.ranks());
    if rank < 4.min(ranks / 2) {
        rank
    } else {
        (rank + RANKS).saturating_sub(ranks).max(4)
    }
}

impl Kind {
    /// `running` is what the nearness of promotion is worth to a passed pawn of that side on a square.
    pub fn new<const W: usize>(
        variant: &Variant,
        appraiser: &Appraiser<'_, W>,
        role: Role,
        running: impl Fn(Color, Square) -> Score,
    ) -> Kind {
        let style = Style::of(variant);
        let weights = style.weights();
        let stated = variant.piece_type(role);
        let reach = appraiser.reach(role);
        let appraisal = appraiser.value_at(role, reach);
        let class = class_of(stated, appraisal.mean());
        let mut kind = Kind {
            class,
            value: appraisal,
            worth: appraisal.mean(),
            promotes: stated.promotes,
            is_color_bound: stated.is_color_bound(),
            phase: if class == Class::Pawn {
                0
            } else {
                appraisal.middle
            },
            mobility_scale: (256.0 * 4.0 / (0.8 * reach[0]).max(1.0)) as u32,
            placement: ByColor::default(),
            in_hand: Tapered::default(),
            known: known_piece(stated),
        };
        let total = |terms: &mut dyn Iterator<Item = usize>| {
            terms.fold(Tapered::default(), |total, term| total + weights[term])
        };
        let tuned = total(&mut kind.worth_terms());
        let is_giveaway = style == Style::Giveaway;
        if !is_giveaway && class != Class::King {
            kind.value += tuned;
            kind.worth = kind.value.mean().max(LEAST_WORTH);
        }
        let value = if is_giveaway {
            tuned
        } else {
            appraisal + tuned
        };
        kind.in_hand = value + weights[IN_HAND.of(class as usize)];
        let at_worst = reach_at_worst(variant, role);
        let place = |color: Color, square: Square| {
            let piece = Piece { color, role };
            let running = if stated.promotes {
                running(color, square)
            } else {
                0
            };
            let expected = match class {
                _ if is_giveaway => Tapered::default(),
                Class::King if variant.laws().checks == Checks::Forbidden => Tapered::default(),
                Class::King => king_place(variant, piece, square),
                Class::Pawn => foot_place(variant, piece, square),
                _ => {
                    officer_place(variant, piece, square, at_worst)
                        + Tapered::new(running / 8, running / 4)
                }
            };
            value + expected + total(&mut kind.place_terms(variant, color, square))
        };
        kind.placement = ByColor::new(|color| {
            variant
                .board()
                .squares()
                .map(|square| place(color, square))
                .collect()
        });
        kind
    }

    /// The terms that count wherever it is.
    pub fn worth_terms(&self) -> impl Iterator<Item = usize> + use<> {
        let known = self.known.map(|index| KNOWN_WORTH.of(index));
        known.into_iter().chain([WORTH.of(self.class as usize)])
    }

    /// The terms that count for it on a square.
    pub fn place_terms(
        &self,
        variant: &Variant,
        color: Color,
        square: Square,
    ) -> impl Iterator<Item = usize> + use<> {
        let board = variant.board();
        let file = board.file_of(square);
        let column = usize::from(file.min(board.files() - 1 - file)).min(FILES - 1);
        // Where the armies start past each other, what matters is how far a piece has strayed from its King's rank.
        let home = variant
            .king
            .and_then(|role| variant.home(Piece { color, role }).first());
        let row = match home.map(|home| usize::from(board.relative_rank(home, color))) {
            Some(home) if self.class != Class::Pawn && 2 * home >= board.ranks().into() => {
                (usize::from(board.relative_rank(square, color)) + 4)
                    .saturating_sub(home)
                    .min(RANKS - 1)
            }
            _ => rank_row(board, square, color),
        };
        let both = match self.class {
            Class::King => Some(KING_PLACE.at(row, column)),
            Class::Pawn => Some(PAWN_PLACE.at(row, column)),
            _ => None,
        };
        let class = self.class as usize;
        [RANK.at(class, row), FILE.at(class, column)]
            .into_iter()
            .chain(both)
    }
}

/// The share of its greatest reach that a piece has on its worst square.
fn reach_at_worst(variant: &Variant, role: Role) -> f32 {
    let piece = Piece {
        color: Color::White,
        role,
    };
    let reaches = || {
        variant
            .board()
            .squares()
            .map(|square| variant.attack_mask(piece, square).len() as f32)
    };
    let most = reaches().fold(1.0, f32::max);
    reaches().fold(most, f32::min) / most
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
