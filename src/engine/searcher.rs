//! What an engine keeps from one search to the next, for a variant of one width.

use super::history::History;
use super::search::{Memory, Search};
use super::transposition::TranspositionTable;
use super::weights::Weights;
use super::{Budget, Handicap, Verdict};
use crate::rules::{Game, Variant};

pub(super) struct Searcher<const W: usize> {
    weights: Weights<W>,
    memory: Memory,
}

/// A [`Searcher`] of any width.
pub(super) trait Searches: Send + Sync {
    fn search(
        &mut self,
        game: &Game,
        budget: &Budget,
        handicap: Handicap,
        count: usize,
        report: &mut dyn FnMut(&Verdict),
    ) -> Vec<Verdict>;
}

impl<const W: usize> Searcher<W> {
    pub fn new(variant: &Variant, nodes: u64) -> Searcher<W> {
        Searcher {
            weights: Weights::new(variant),
            memory: Memory {
                table: TranspositionTable::new(nodes),
                history: History::new(variant),
            },
        }
    }
}

impl<const W: usize> Searches for Searcher<W> {
    fn search(
        &mut self,
        game: &Game,
        budget: &Budget,
        handicap: Handicap,
        count: usize,
        report: &mut dyn FnMut(&Verdict),
    ) -> Vec<Verdict> {
        Search::new(&self.weights, &mut self.memory, game, budget, handicap).deepen(
            game.position().state(),
            count,
            report,
        )
    }
}
