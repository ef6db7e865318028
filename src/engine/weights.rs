//! The tables of the evaluation, derived from a variant.

use super::Score;
use super::kinds::{Kind, rank_row};
use super::terms::{COUNT, Class, Style};
use super::values::{Appraiser, Tapered};
use crate::rules::{Bitboard, ByColor, Color, Role, Rules, Square, State, Variant};

/// What a free road is worth in the endgame, by the steps that remain, to a pawn that becomes a Queen.
const RUNNING: [Score; 8] = [0, 150, 92, 52, 28, 16, 10, 6];

/// The squares around one square, as one side sees them.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook<const W: usize> {
    pub file: u8,
    pub rank: u8,
    /// Its row in the terms that go by rank.
    pub row: usize,
    /// The steps from here to the promotion zone.
    pub to_go: u8,
    /// The next square of its file, if there is one.
    pub stop: Bitboard<W>,
    /// The rest of its file.
    pub road: Bitboard<W>,
    /// The rest of its file and of the two beside it.
    pub front: Bitboard<W>,
    /// All of the two files beside it.
    pub flanks: Bitboard<W>,
    /// The squares to its left and right.
    pub sides: Bitboard<W>,
    /// What a passed pawn here is worth in the endgame.
    pub running: Score,
}

pub(super) struct Weights<const W: usize> {
    pub terms: &'static [Tapered; COUNT],
    pub kinds: Vec<Kind>,
    pub outlooks: ByColor<Vec<Outlook<W>>>,
    pawn_roles: Vec<Role>,
    /// The difference that a step forward makes to the number of a square.
    pub stride: ByColor<i8>,
    /// What the best promotion gains over a pawn.
    pub prize: Score,
    /// The phase of the array.
    pub full_phase: Score,
    pub dark: Bitboard<W>,
    pub is_giveaway: bool,
    /// Whether a position can come again after a pawn's move or a capture: by a Drake's leap back, or by a drop.
    pub is_reversible: bool,
}

impl<const W: usize> Weights<W> {
    pub fn new(variant: &Variant) -> Weights<W> {
        let board = variant.board();
        let style = Style::of(variant);
        let is_giveaway = style == Style::Giveaway;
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
        let running = |color: Color, square: Square| outlooks[color][square.index()].running;
        let kinds: Vec<Kind> = variant
            .roles()
            .map(|role| Kind::new(variant, &appraiser, role, running))
            .collect();
        let full_phase: Score = variant
            .definition
            .array
            .iter()
            .map(|(_, piece)| kinds[piece.role.index()].phase)
            .sum();
        let files = board.files().cast_signed();
        Weights {
            terms: style.weights(),
            pawn_roles: variant
                .roles()
                .filter(|role| kinds[role.index()].class == Class::Pawn)
                .collect(),
            stride: ByColor([files, -files]),
            is_reversible: variant.laws().has_hands()
                || kinds.iter().any(|kind| kind.class == Class::Climber),
            kinds,
            outlooks,
            prize,
            full_phase: full_phase.max(1),
            is_giveaway,
            dark: board.select(|square| board.is_dark(square)),
        }
    }

    /// One figure for a piece's worth, for weighing exchanges.
    pub fn worth(&self, role: Role) -> Score {
        self.kinds[role.index()].worth
    }

    /// Those of both sides.
    pub fn pawns(&self, state: &State<W>) -> Bitboard<W> {
        self.pawn_roles
            .iter()
            .map(|&role| state.roles[role])
            .collect()
    }

    /// A side's pieces other than pawns and its King.
    pub fn officers(&self, rules: &Rules<W>, state: &State<W>, color: Color) -> Bitboard<W> {
        state.colors[color] - self.pawns(state) - state.kings(rules, color)
    }
}

impl<const W: usize> Outlook<W> {
    fn new(variant: &Variant, color: Color, square: Square, prize: Score) -> Outlook<W> {
        let board = variant.board();
        let file = board.file_of(square);
        let rank = board.relative_rank(square, color);
        let aside = |other: Square| board.file_of(other).abs_diff(file);
        let ahead = board.select(|other| board.relative_rank(other, color) > rank);
        let ring: Bitboard<W> = variant.rules::<W>().rings[square];
        let road = ahead & board.select(|other| aside(other) == 0);
        let flanks = board.select(|other| aside(other) == 1);
        let to_go = (board.ranks() - variant.definition.promotion.ranks)
            .saturating_sub(rank)
            .max(1);
        let running = RUNNING.get(usize::from(to_go)).unwrap_or(&0) * (prize + 600) / 1500;
        Outlook {
            file,
            rank: board.rank_of(square),
            row: rank_row(board, square, color),
            to_go,
            stop: road & ring,
            road,
            front: road | (ahead & flanks),
            flanks,
            sides: ring
                .filter(|&other| board.rank_of(other) == board.rank_of(square))
                .collect(),
            running: if Style::of(variant) == Style::Giveaway {
                0
            } else {
                running
            },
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
