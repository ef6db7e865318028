//! Trying the likeliest moves first.

use super::exchange::gain;
use super::weights::Weights;
use super::{MAX_PLY, Score};
use crate::rules::{Move, Rules, State, Variant};

/// The most that a quiet move's record can be, either way.
const MAX_RECORD: i32 = 16_384;
const HINT: i32 = i32::MAX;
/// Captures and promotions rank above this, until one is found to lose material.
pub(super) const FORCING: i32 = 1 << 20;
/// Killers and counter-moves rank from here.
pub(super) const PROVEN: i32 = 1 << 16;

/// Which quiet moves have refuted others.
pub(super) struct History {
    squares: usize,
    /// By role, side and destination.
    records: Vec<i32>,
    /// The answer that last refuted a move, by its origin and destination.
    counters: Vec<Option<Move>>,
    killers: [[Option<Move>; 2]; MAX_PLY + 1],
}

pub(super) fn is_quiet<const W: usize>(state: &State<W>, mv: Move) -> bool {
    mv.promotion.is_none() && state.victim(mv).is_none()
}

impl History {
    pub fn new(variant: &Variant) -> History {
        let squares = variant.board().area();
        History {
            squares,
            records: vec![0; 2 * variant.roles().count() * squares],
            counters: vec![None; squares * squares],
            killers: [[None; 2]; MAX_PLY + 1],
        }
    }

    fn record_index<const W: usize>(&self, state: &State<W>, mv: Move) -> usize {
        (2 * state.mover(mv).index() + state.turn as usize) * self.squares + mv.to.index()
    }

    fn counter_index(&self, mv: Move) -> usize {
        mv.from.index() * self.squares + mv.to.index()
    }

    /// How often a quiet move has been good, from about -16,000 to 16,000.
    pub fn record<const W: usize>(&self, state: &State<W>, mv: Move) -> i32 {
        self.records[self.record_index(state, mv)]
    }

    /// Notes that the quiet move `best` refuted `previous`, after the quiet moves `tried` did not.
    pub fn reward<const W: usize>(
        &mut self,
        state: &State<W>,
        ply: usize,
        depth: i32,
        previous: Option<Move>,
        best: Move,
        tried: &[Move],
    ) {
        let bonus = (24 * depth * depth).min(1600);
        for (mv, change) in tried.iter().map(|&mv| (mv, -bonus)).chain([(best, bonus)]) {
            let index = self.record_index(state, mv);
            let record = &mut self.records[index];
            *record += change - *record * bonus / MAX_RECORD;
        }
        if self.killers[ply][0] != Some(best) {
            self.killers[ply] = [Some(best), self.killers[ply][0]];
        }
        if let Some(previous) = previous {
            let index = self.counter_index(previous);
            self.counters[index] = Some(best);
        }
    }

    /// Gives each move a rank: the table's hint, then the dearest victims, then what has worked before.
    pub fn ranker<const W: usize>(
        &self,
        rules: &Rules<W>,
        weights: &Weights<W>,
        state: &State<W>,
        ply: usize,
        previous: Option<Move>,
        hint: Option<Move>,
    ) -> impl Fn(Move) -> Score {
        let proven = [
            previous.and_then(|mv| self.counters[self.counter_index(mv)]),
            self.killers[ply][1],
            self.killers[ply][0],
        ];
        move |mv| {
            if Some(mv) == hint {
                HINT
            } else if !is_quiet(state, mv) {
                2 * FORCING + 16 * gain(rules, weights, state, mv)
                    - weights.worth(state.role_on(mv.from))
            } else if let Some(at) = proven.iter().rposition(|&other| other == Some(mv)) {
                PROVEN + at as i32
            } else {
                self.record(state, mv)
            }
        }
    }
}

/// The moves of one node with their ranks. Each ply keeps its own, so that nothing is allocated during a search.
#[derive(Default)]
pub(super) struct Picker {
    pub moves: Vec<Move>,
    ranks: Vec<i32>,
}

impl Picker {
    pub fn rank(&mut self, rank: impl Fn(Move) -> i32) {
        self.ranks.clear();
        self.ranks.extend(self.moves.iter().copied().map(rank));
    }

    /// Takes out the best move. A forcing move that `loses` is first put back behind the proven ones.
    pub fn pick(&mut self, loses: impl Fn(Move) -> bool) -> Option<(Move, i32)> {
        loop {
            let (index, &rank) = self
                .ranks
                .iter()
                .enumerate()
                .max_by_key(|&(_, &rank)| rank)?;
            if (FORCING..HINT).contains(&rank) && loses(self.moves[index]) {
                self.ranks[index] = (rank - 2 * FORCING) / 16;
            } else {
                self.ranks.swap_remove(index);
                return Some((self.moves.swap_remove(index), rank));
            }
        }
    }
}
