//! The transposition table: what was found in positions that have been searched.

use super::hash::Key;
use super::{Score, mate_in};
use crate::rules::{Move, Square};

/// 8 MiB.
const MAX_ENTRIES: u64 = 1 << 19;
/// As many as fill a cache line.
const BUCKET: usize = 4;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

/// Enough of a move to find it among the legal moves between its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hint {
    pub from: Square,
    pub to: Square,
    /// What is promoted to or dropped, or that it castles.
    detail: u8,
}

impl Hint {
    pub fn of(mv: Move) -> Hint {
        let role = mv.promotion.or(mv.dropped());
        let plain = if mv.is_castling() {
            u8::MAX
        } else {
            u8::MAX - 1
        };
        Hint {
            from: mv.from,
            to: mv.to,
            detail: role.map_or(plain, |role| role.index() as u8),
        }
    }
}

/// What a search found in one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub best: Option<Hint>,
    pub score: Score,
    /// What the position was judged to be without any search.
    pub evaluation: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Finding {
    /// Whether the score settles a search with that window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
        }
    }

    /// An evaluation, moved as far as the score shows that it must be.
    pub fn refine(&self, evaluation: Score) -> Score {
        if self.settles(evaluation, evaluation) && mate_in(self.score).is_none() {
            self.score
        } else {
            evaluation
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    check: u32,
    best: Option<Hint>,
    /// A mate is counted from this position, not from the root.
    score: i16,
    evaluation: i16,
    depth: i8,
    bound: Bound,
    /// Which search wrote it.
    age: u8,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([Option<Entry>; BUCKET]);

fn shift_mate(score: Score, plies: Score) -> Score {
    if mate_in(score).is_some() {
        score + score.signum() * plies
    } else {
        score
    }
}

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl TranspositionTable {
    pub fn new(nodes: u64) -> TranspositionTable {
        let entries = nodes.clamp(1 << 10, MAX_ENTRIES).next_power_of_two() as usize;
        TranspositionTable {
            buckets: vec![Bucket([None; BUCKET]); entries / BUCKET],
            age: 0,
        }
    }

    /// What earlier searches found stays, but is the first to make room.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn locate(&self, key: Key) -> (usize, u32) {
        (
            key.0 as usize & (self.buckets.len() - 1),
            (key.0 >> 32) as u32,
        )
    }

    pub fn get(&self, key: Key, ply: usize) -> Option<Finding> {
        let (index, check) = self.locate(key);
        let entry = self.buckets[index]
            .0
            .iter()
            .flatten()
            .find(|entry| entry.check == check)?;
        Some(Finding {
            best: entry.best,
            score: shift_mate(entry.score.into(), -(ply as Score)),
            evaluation: entry.evaluation.into(),
            depth: entry.depth.into(),
            bound: entry.bound,
        })
    }

    pub fn put(&mut self, key: Key, ply: usize, finding: Finding) {
        let (index, check) = self.locate(key);
        let age = self.age;
        let worth = |slot: &&mut Option<Entry>| match slot {
            Some(entry) if entry.check == check => i32::MIN,
            None => i32::MIN + 1,
            Some(entry) => i32::from(entry.depth) - 4 * i32::from(age.wrapping_sub(entry.age)),
        };
        let Some(slot) = self.buckets[index].0.iter_mut().min_by_key(worth) else {
            return;
        };
        let old = slot.filter(|entry| entry.check == check);
        let is_outdone = |old: Entry| {
            old.age != age || finding.bound == Bound::Exact || finding.depth + 4 > old.depth.into()
        };
        if old.is_none_or(is_outdone) {
            *slot = Some(Entry {
                check,
                best: finding.best.or(old.and_then(|old| old.best)),
                score: shift_mate(finding.score, ply as Score) as i16,
                evaluation: finding.evaluation as i16,
                depth: finding.depth as i8,
                bound: finding.bound,
                age,
            });
        }
    }
}
