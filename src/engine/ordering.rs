//! Trying the likeliest moves first.

use super::exchange::gain;
use super::weights::Weights;
use super::{MAX_PLY, Score};
use crate::rules::{Board, Move, Role, State};

/// The most that a quiet move's record can be, either way.
const MAX_RECORD: i32 = 16_384;
const HINT: i32 = i32::MAX;
/// Captures and promotions rank above this, until one is found to lose material.
pub(super) const FORCING: i32 = 1 << 20;
/// Killers and counter-moves rank from here.
pub(super) const PROVEN: i32 = 1 << 16;

/// Which quiet moves have refuted others.
pub(super) struct History {
    /// By side, role and destination.
    records: Vec<i32>,
    /// The answer that last refuted a move, by its origin and destination.
    counters: Vec<Option<Move>>,
    killers: [[Option<Move>; 2]; MAX_PLY + 1],
}

impl Default for History {
    fn default() -> History {
        History {
            records: vec![0; 2 * Role::MAX * Board::MAX_SQUARES],
            counters: vec![None; Board::MAX_SQUARES * Board::MAX_SQUARES],
            killers: [[None; 2]; MAX_PLY + 1],
        }
    }
}

fn record_index(state: &State, mv: Move) -> usize {
    (state.turn as usize * Role::MAX + state.role_on(mv.from).index()) * Board::MAX_SQUARES
        + mv.to.index()
}

fn counter_index(mv: Move) -> usize {
    mv.from.index() * Board::MAX_SQUARES + mv.to.index()
}

pub(super) fn is_quiet(state: &State, mv: Move) -> bool {
    mv.promotion.is_none() && state.victim(mv).is_none()
}

impl History {
    /// How often a quiet move has been good, from about -16,000 to 16,000.
    pub fn record(&self, state: &State, mv: Move) -> i32 {
        self.records[record_index(state, mv)]
    }

    /// Notes that the quiet move `best` refuted `previous`, after the quiet moves `tried` did not.
    pub fn reward(
        &mut self,
        state: &State,
        ply: usize,
        depth: i32,
        previous: Option<Move>,
        best: Move,
        tried: &[Move],
    ) {
        let bonus = (24 * depth * depth).min(1600);
        for (mv, change) in tried.iter().map(|&mv| (mv, -bonus)).chain([(best, bonus)]) {
            let record = &mut self.records[record_index(state, mv)];
            *record += change - *record * bonus / MAX_RECORD;
        }
        if self.killers[ply][0] != Some(best) {
            self.killers[ply] = [Some(best), self.killers[ply][0]];
        }
        if let Some(previous) = previous {
            self.counters[counter_index(previous)] = Some(best);
        }
    }

    /// Gives each move a rank: the table's hint, then the dearest victims, then what has worked before.
    pub fn ranker(
        &self,
        weights: &Weights,
        state: &State,
        ply: usize,
        previous: Option<Move>,
        hint: Option<Move>,
    ) -> impl Fn(Move) -> Score {
        let proven = [
            previous.and_then(|mv| self.counters[counter_index(mv)]),
            self.killers[ply][1],
            self.killers[ply][0],
        ];
        move |mv| {
            if Some(mv) == hint {
                HINT
            } else if !is_quiet(state, mv) {
                2 * FORCING + 16 * gain(weights, state, mv) - weights.worth(state.role_on(mv.from))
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
