//! The transposition table: what was found in positions that have been searched.

use super::hash::Key;
use super::{Score, mate_in};
use crate::rules::Move;

/// 8 MiB.
const MAX_ENTRIES: u64 = 1 << 19;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub best: Option<Move>,
    check: u32,
    /// A mate is counted from this position, not from the root.
    score: i16,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    pub fn score(&self, ply: usize) -> Score {
        shift_mate(self.score.into(), -(ply as Score))
    }

    /// Whether the score settles a search with that window.
    pub fn settles(&self, ply: usize, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtMost => self.score(ply) <= alpha,
            Bound::Exact => true,
            Bound::AtLeast => self.score(ply) >= beta,
        }
    }
}

fn shift_mate(score: Score, plies: Score) -> Score {
    if mate_in(score).is_some() {
        score + score.signum() * plies
    } else {
        score
    }
}

pub(super) struct TranspositionTable(Vec<Option<Entry>>);

impl TranspositionTable {
    pub fn new(nodes: u64) -> TranspositionTable {
        TranspositionTable(vec![
            None;
            nodes.clamp(1 << 10, MAX_ENTRIES).next_power_of_two()
                as usize
        ])
    }

    fn locate(&self, key: Key) -> (usize, u32) {
        (key.0 as usize & (self.0.len() - 1), (key.0 >> 32) as u32)
    }

    pub fn get(&self, key: Key) -> Option<Entry> {
        let (index, check) = self.locate(key);
        self.0[index].filter(|entry| entry.check == check)
    }

    pub fn put(
        &mut self,
        key: Key,
        ply: usize,
        depth: i32,
        score: Score,
        bound: Bound,
        best: Option<Move>,
    ) {
        let (index, check) = self.locate(key);
        let old = self.get(key);
        if old.is_none_or(|old| bound == Bound::Exact || depth + 3 > old.depth.into()) {
            let best = best.or(old.and_then(|old| old.best));
            let score = shift_mate(score, ply as Score) as i16;
            self.0[index] = Some(Entry {
                best,
                check,
                score,
                depth: depth as i8,
                bound,
            });
        }
    }
}
