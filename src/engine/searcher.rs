//! What an engine keeps from one search to the next, for a variant of one width.

use super::ordering::History;
use super::search::Search;
use super::transposition::TranspositionTable;
use super::weights::Weights;
use super::{Budget, Handicap, Verdict};
use crate::rules::{Game, Variant};

pub(super) struct Searcher<const W: usize> {
    weights: Weights<W>,
    table: TranspositionTable,
    history: History,
}

/// A [`Searcher`] of any width.
pub(super) trait Searches: Send + Sync {
    fn search(
        &mut self,
        game: &Game,
        budget: &Budget,
        handicap: Handicap,
        report: &mut dyn FnMut(&Verdict),
    ) -> Option<Verdict>;
}

impl<const W: usize> Searcher<W> {
    pub fn new(variant: &Variant, nodes: u64) -> Searcher<W> {
        Searcher {
            weights: Weights::new(variant),
            table: TranspositionTable::new(nodes),
            history: History::new(variant),
        }
    }
}

impl<const W: usize> Searches for Searcher<W> {
    fn search(
        &mut self,
        game: &Game,
        budget: &Budget,
        handicap: Handicap,
        report: &mut dyn FnMut(&Verdict),
    ) -> Option<Verdict> {
        let Searcher {
            weights,
            table,
            history,
        } = self;
        Search::new(weights, table, history, game, budget, handicap)
            .deepen(game.position().state(), report)
    }
}
