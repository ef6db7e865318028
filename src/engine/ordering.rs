//! Trying the likeliest moves first, and listing no others until they are needed.

use super::exchange::{gain, yields};
use super::history::{Context, History};
use super::transposition::Hint;
use super::weights::Weights;
use crate::rules::{Bitboard, Move, Rules, State};

/// Above any quiet move's record.
const KILLER: i32 = 1 << 20;
/// Below it, so that captures that lose material come last.
const LOSING: i32 = -(1 << 20);

pub(super) fn is_quiet<const W: usize>(state: &State<W>, mv: Move) -> bool {
    mv.promotion.is_none() && state.victim(mv).is_none()
}

/// Why a move comes when it does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Promise {
    Hinted,
    /// A capture or promotion that loses no material.
    Winning,
    /// A quiet move that refuted another position at the same ply.
    Killer,
    Quiet,
    Losing,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Hint,
    ListCaptures,
    Captures,
    ListQuiets,
    Rest,
}

/// What a [`Picker`] goes by.
pub(super) struct Guide<'a, const W: usize> {
    pub rules: &'a Rules<W>,
    pub weights: &'a Weights<W>,
    pub history: &'a History,
    pub state: &'a State<W>,
    pub context: Context,
    pub killers: [Option<Move>; 2],
}

/// The moves of one node. Each ply keeps its own, so that nothing is allocated during a search.
#[derive(Default)]
pub(super) struct Picker {
    stage: Stage,
    hint: Option<Move>,
    wants_quiets: bool,
    listed: Vec<Move>,
    ranked: Vec<(i32, Move)>,
    losing: Vec<(i32, Move)>,
    /// For the root, where it varies the choice among moves that are as good as each other.
    pub shuffle: Option<u64>,
}

impl Picker {
    /// The legal move that a hint stands for.
    pub fn resolve<const W: usize>(
        &mut self,
        rules: &Rules<W>,
        state: &State<W>,
        hint: Hint,
    ) -> Option<Move> {
        state.legal_moves_to(rules, Bitboard::of(hint.from), hint.to, &mut self.listed);
        self.listed.iter().copied().find(|&mv| Hint::of(mv) == hint)
    }

    /// Without `wants_quiets` it gives only captures and promotions. The `hint` must be legal.
    pub fn begin(&mut self, hint: Option<Move>, wants_quiets: bool) {
        self.stage = Stage::Hint;
        self.hint = hint;
        self.wants_quiets = wants_quiets;
        self.ranked.clear();
        self.losing.clear();
    }

    /// Forgets the quiet moves that are left, but for those that are `wanted`.
    pub fn thin_quiets(&mut self, wanted: impl Fn(Move) -> bool) {
        self.ranked
            .retain(|&(rank, mv)| rank <= LOSING / 2 || wanted(mv));
    }

    pub fn pick<const W: usize>(&mut self, guide: &Guide<'_, W>) -> Option<(Move, Promise)> {
        loop {
            match self.stage {
                Stage::Hint => {
                    self.stage = Stage::ListCaptures;
                    if let Some(mv) = self.hint {
                        return Some((mv, Promise::Hinted));
                    }
                }
                Stage::ListCaptures => self.list_captures(guide),
                Stage::Captures => match self.take_best() {
                    Some((_, mv)) if yields(guide.rules, guide.weights, guide.state, mv, -50) => {
                        return Some((mv, Promise::Winning));
                    }
                    Some((rank, mv)) => self.losing.push((LOSING + rank, mv)),
                    None => self.stage = Stage::ListQuiets,
                },
                Stage::ListQuiets => self.list_quiets(guide),
                Stage::Rest => {
                    let (rank, mv) = self.take_best()?;
                    let promise = if rank >= KILLER {
                        Promise::Killer
                    } else if rank > LOSING / 2 {
                        Promise::Quiet
                    } else {
                        Promise::Losing
                    };
                    return Some((mv, promise));
                }
            }
        }
    }

    fn take_best(&mut self) -> Option<(i32, Move)> {
        let (index, _) = self
            .ranked
            .iter()
            .enumerate()
            .max_by_key(|(_, ranked)| ranked.0)?;
        Some(self.ranked.swap_remove(index))
    }

    fn list_captures<const W: usize>(&mut self, guide: &Guide<'_, W>) {
        let Guide {
            rules,
            weights,
            history,
            state,
            ..
        } = *guide;
        self.listed.clear();
        state.forcing_moves(rules, &mut self.listed);
        let rank = |mv: Move| {
            16 * gain(rules, weights, state, mv) - weights.worth(state.role_on(mv.from))
                + history.capture_record(state, mv) / 8
        };
        let moves = self
            .listed
            .iter()
            .filter(|&&mv| !is_quiet(state, mv) && Some(mv) != self.hint);
        self.ranked.extend(moves.map(|&mv| (rank(mv), mv)));
        self.stage = Stage::Captures;
    }

    fn list_quiets<const W: usize>(&mut self, guide: &Guide<'_, W>) {
        let Guide {
            rules,
            history,
            state,
            context,
            killers,
            ..
        } = *guide;
        self.stage = Stage::Rest;
        self.ranked.append(&mut self.losing);
        if !self.wants_quiets {
            return;
        }
        self.listed.clear();
        state.legal_moves(rules, &mut self.listed);
        if let Some(seed) = self.shuffle {
            fastrand::Rng::with_seed(seed).shuffle(&mut self.listed);
        }
        let record = history.quiet_records(state, context);
        let rank = |mv: Move| match killers.iter().rev().position(|&killer| killer == Some(mv)) {
            Some(place) => KILLER + place as i32,
            None => record(mv),
        };
        let moves = self
            .listed
            .iter()
            .filter(|&&mv| is_quiet(state, mv) && Some(mv) != self.hint);
        self.ranked.extend(moves.map(|&mv| (rank(mv), mv)));
    }
}
