//! The computer opponent. It knows no game: all that it needs, it derives from a [`Variant`].

mod aims;
mod alpha_beta;
mod endings;
mod evaluation;
mod exchange;
mod hash;
mod history;
mod kinds;
mod level;
mod officers;
mod ordering;
mod pawns;
mod pruning;
mod quiescence;
mod review;
mod search;
mod searcher;
mod terms;
#[cfg(test)]
mod tests;
mod transposition;
pub mod tuning;
mod values;
mod weights;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::rules::{Game, Move, Variant, for_width};
use searcher::{Searcher, Searches};
use values::Appraiser;

pub use level::{Level, accepts_draw};
pub use review::{Fault, Review, Severity, expectation};

/// How good a position is for the side on move, in hundredths of a chess pawn.
pub type Score = i32;

/// The score of giving mate now. Each ply before a mate takes one off.
const MATE: Score = 30_000;
const MAX_PLY: usize = 96;

/// In how many moves the side on move mates, or is mated if negative.
pub fn mate_in(score: Score) -> Option<i32> {
    let plies = MATE - score.abs();
    (plies <= 2 * MAX_PLY as Score).then_some(score.signum() * (plies + 1) / 2)
}

/// When a search stops. It has a move to give however soon that is.
#[derive(Clone, Debug)]
pub struct Budget {
    pub nodes: u64,
    pub depth: u8,
    /// After this long it starts no deeper search.
    pub target: Duration,
    /// After this long it stops at once.
    pub limit: Duration,
    /// Set to stop it from another thread.
    pub stop: Arc<AtomicBool>,
}

impl Budget {
    pub fn nodes(nodes: u64) -> Budget {
        Budget {
            nodes,
            depth: MAX_PLY as u8 / 2,
            target: Duration::MAX,
            limit: Duration::MAX,
            stop: Arc::default(),
        }
    }

    /// For a member who has asked for the best move, and is waiting.
    pub fn hint(stop: Arc<AtomicBool>) -> Budget {
        Budget {
            limit: Duration::from_secs(3),
            stop,
            ..Budget::nodes(600_000)
        }
    }

    /// For all the positions of a game.
    pub fn review(stop: Arc<AtomicBool>) -> Budget {
        Budget {
            limit: Duration::from_secs(15),
            stop,
            ..Budget::nodes(2_500_000)
        }
    }

    pub fn time(limit: Duration) -> Budget {
        Budget {
            limit,
            ..Budget::nodes(u64::MAX)
        }
    }

    /// A fair share of a clock that has `left` on it for `moves` moves, and gains `increment` with each.
    pub fn share(left: Duration, increment: Duration, moves: u32) -> Budget {
        let share = left / moves.max(1) + increment;
        Budget {
            target: share.min(left / 2) * 3 / 5,
            ..Budget::time((share * 3).min(left / 2))
        }
    }
}

/// The ways in which a search is made fallible. They are the same for one seed, so that it errs consistently.
#[derive(Clone, Copy, Debug, Default)]
pub struct Handicap {
    /// The most by which it misjudges a position.
    pub blur: Score,
    /// The percentage of its opponent's captures that it overlooks.
    pub oversight: u64,
    pub seed: u64,
}

/// What a search found.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub best: Move,
    /// The play that it expects, from that move on.
    pub line: Vec<Move>,
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
    pub elapsed: Duration,
}

/// A searcher for one variant, which remembers what it can from one search to the next.
pub struct Engine {
    variant: Arc<Variant>,
    searcher: Box<dyn Searches>,
}

impl Engine {
    /// `nodes` is about the most that it will search at a time, which sizes its memory.
    pub fn new(variant: &Arc<Variant>, nodes: u64) -> Engine {
        Engine {
            variant: Arc::clone(variant),
            searcher: for_width!(variant.width, W => Box::new(Searcher::<W>::new(variant, nodes))),
        }
    }

    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// The best move in a game of this engine's variant, or `None` if there is no legal one.
    /// `report` hears of each depth that is finished.
    pub fn search(
        &mut self,
        game: &Game,
        budget: &Budget,
        handicap: Handicap,
        mut report: impl FnMut(&Verdict),
    ) -> Option<Verdict> {
        self.searcher
            .search(game, budget, handicap, 1, &mut report)
            .pop()
    }

    /// The same for up to `count` of the best moves, the best first, at full strength.
    pub fn best_lines(
        &mut self,
        game: &Game,
        budget: &Budget,
        count: usize,
        mut report: impl FnMut(&Verdict),
    ) -> Vec<Verdict> {
        self.searcher
            .search(game, budget, Handicap::default(), count, &mut report)
    }
}

/// What each type of piece is worth by its reach alone, in chess pawns.
pub fn piece_worths(variant: &Variant) -> Vec<f64> {
    for_width!(variant.width, W => {
        let appraiser = Appraiser::<W>::new(variant.rules());
        variant.roles().map(|role| f64::from(appraiser.value(role).mean()) / 100.0).collect()
    })
}

/// One search at full strength, by a new engine.
pub fn best_move(game: &Game, budget: &Budget) -> Option<Verdict> {
    Engine::new(game.start().variant(), budget.nodes).search(
        game,
        budget,
        Handicap::default(),
        |_| (),
    )
}
