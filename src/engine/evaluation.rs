//! Judging a position without searching it: a sum of [terms](super::terms), blended by the material that is left.

use super::terms::{ATTACKERS, Class, HAND_MENACE, IN_HAND, TEMPO, WEAK_SQUARE};
use super::values::Tapered;
use super::weights::{Outlook, Weights};
use super::{Score, aims};
use crate::rules::{Bitboard, ByColor, Color, Piece, Rules, Square, State};

/// Keeps every judgement apart from the scores of mates.
const CEILING: Score = 20_000;
/// The phase of a position with all its pieces.
pub(super) const FULL_PHASE: Score = 256;

/// Hears which terms apply. Only tuning listens.
pub(super) trait Tally {
    /// A term applies `count` more times to White than to Black.
    fn note(&mut self, term: usize, count: Score);
}

impl Tally for () {
    fn note(&mut self, _: usize, _: Score) {}
}

/// What one side has and attacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Army<const W: usize> {
    pub king: Option<Square>,
    /// The King's square and those next to it.
    pub ring: Bitboard<W>,
    pub pawns: Bitboard<W>,
    pub officers: Bitboard<W>,
    pub pawn_attacks: Bitboard<W>,
    /// What any of its pieces but the King attacks.
    pub attacks: Bitboard<W>,
    /// What two or more attack, of which one may be the King.
    pub doubled_attacks: Bitboard<W>,
    /// How many of its officers attack the other King's ring.
    pub attackers: usize,
    pub has_heavy: bool,
    pub material: Score,
    pub phase: Score,
    pub can_promote: bool,
}

impl<const W: usize> Army<W> {
    pub fn add_attacks(&mut self, attacks: Bitboard<W>) {
        self.doubled_attacks |= attacks & (self.attacks | self.ring);
        self.attacks |= attacks;
    }

    /// What it attacks, with its King too.
    pub fn reach(&self) -> Bitboard<W> {
        self.attacks | self.ring
    }
}

pub(super) struct Judge<'a, const W: usize, T> {
    pub rules: &'a Rules<W>,
    pub weights: &'a Weights<W>,
    pub state: &'a State<W>,
    pub armies: ByColor<Army<W>>,
    /// White's.
    total: Tapered,
    tally: &'a mut T,
}

pub(super) struct Judgement {
    /// For the side on move, as the terms have it.
    pub sum: Score,
    /// The same, with what is known of endings.
    pub score: Score,
    pub phase: Score,
}

pub(super) fn evaluate<const W: usize>(
    rules: &Rules<W>,
    weights: &Weights<W>,
    state: &State<W>,
) -> Score {
    judge(rules, weights, state, &mut ()).score
}

pub(super) fn judge<const W: usize>(
    rules: &Rules<W>,
    weights: &Weights<W>,
    state: &State<W>,
    tally: &mut impl Tally,
) -> Judgement {
    let mut judge = Judge {
        rules,
        weights,
        state,
        armies: ByColor::default(),
        total: Tapered::default(),
        tally,
    };
    let us = state.turn;
    judge.add(us, TEMPO.of(0), 1);
    for color in Color::ALL {
        judge.muster(color);
    }
    let surveys = Color::ALL.map(|color| judge.survey_officers(color));
    for (color, survey) in Color::ALL.into_iter().zip(&surveys) {
        judge.weigh_attacks(color, survey);
        judge.weigh_pawns(color);
        judge.weigh_shelter(color);
        judge.weigh_assault(color);
    }
    let on_board = judge.armies[us].phase + judge.armies[!us].phase;
    // With hands, no piece ever leaves the game.
    let material = if rules.laws.has_hands() {
        weights.full_phase
    } else {
        on_board.min(weights.full_phase)
    };
    let phase = material * FULL_PHASE / weights.full_phase;
    let Tapered { middle, end } = judge.total * us.pick(1, -1);
    let mut sum = (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
    if !rules.is_orthodox && !weights.is_giveaway {
        sum += aims::progress(rules, state, us) - aims::progress(rules, state, !us);
    }
    let leader = if sum > 0 { us } else { !us };
    let score = (sum.signum() * judge.winning_chances(leader, sum.abs())).clamp(-CEILING, CEILING);
    Judgement { sum, score, phase }
}

impl<'a, const W: usize, T: Tally> Judge<'a, W, T> {
    /// Counts a term that many times for one side.
    #[inline(always)]
    pub fn add(&mut self, color: Color, term: usize, count: Score) {
        let count = count * color.pick(1, -1);
        self.total += self.weights.terms[term] * count;
        self.tally.note(term, count);
    }

    /// Counts a term for each of those squares.
    #[inline(always)]
    pub fn add_each(&mut self, color: Color, term: usize, squares: Bitboard<W>) {
        if !squares.is_empty() {
            self.add(color, term, squares.len() as Score);
        }
    }

    /// Adds something that is not tuned.
    #[inline(always)]
    pub fn add_fixed(&mut self, color: Color, worth: Tapered) {
        self.total += worth * color.pick(1, -1);
    }

    pub fn outlook(&self, color: Color, square: Square) -> &'a Outlook<W> {
        &self.weights.outlooks[color][square.index()]
    }

    /// Counts a side's pieces and their places, and finds what its pawns attack.
    fn muster(&mut self, color: Color) {
        let Judge {
            rules,
            weights,
            state,
            ..
        } = *self;
        let mut army = Army {
            king: state.king(rules, color),
            ..Army::default()
        };
        army.ring = army.king.map_or(Bitboard::EMPTY, |king| {
            rules.rings[king] | Bitboard::of(king)
        });
        for (role, kind) in rules.roles().zip(&weights.kinds) {
            let piece = Piece { color, role };
            let pieces = state.pieces(piece);
            if pieces.is_empty() {
                continue;
            }
            let mut placed = Tapered::default();
            pieces.for_each(|square| {
                placed += kind.placement[color][square.index()];
                army.material += kind.value.end;
                army.phase += kind.phase;
                if kind.class == Class::Pawn {
                    army.add_attacks(rules.attack_mask(piece, square));
                }
            });
            self.add_fixed(color, placed);
            army.can_promote |= kind.promotes;
            army.has_heavy |= kind.class == Class::Heavy;
            match kind.class {
                Class::Pawn => army.pawns |= pieces,
                Class::King => {}
                _ => army.officers |= pieces,
            }
        }
        army.pawn_attacks = army.attacks;
        self.armies[color] = army;
    }

    /// What a side's attack on the other King comes to as a whole, with the pieces that it holds.
    fn weigh_assault(&mut self, color: Color) {
        let Judge {
            rules,
            weights,
            state,
            ..
        } = *self;
        let (own, enemy) = (self.armies[color], self.armies[!color]);
        let weak = (enemy.ring & own.attacks) - enemy.attacks;
        let (row, column) = (own.attackers.min(4), usize::from(own.has_heavy));
        self.add(color, ATTACKERS.at(row, column), 1);
        self.add_each(color, WEAK_SQUARE.at(row, column), weak);
        if !rules.laws.has_hands() {
            return;
        }
        let free = enemy.ring - state.occupied();
        for (role, kind) in rules.roles().zip(&weights.kinds) {
            let held = Score::from(state.hands[color][role]);
            if held > 0 {
                let class = kind.class as usize;
                self.add_fixed(color, kind.in_hand * held);
                self.tally.note(IN_HAND.of(class), held * color.pick(1, -1));
                self.add_each(color, HAND_MENACE.at(class, 0), free);
                self.add_each(color, HAND_MENACE.at(class, 1), weak);
            }
        }
    }
}
