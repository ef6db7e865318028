//! The engine plays a variant against itself, to tell its inventor how it goes.
//!
//! The work comes in small steps, so that whoever runs it can show progress and let other work through.

mod report;
mod self_play;
mod statistics;
#[cfg(test)]
mod tests;
mod values;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{Budget, Engine, best_move, mate_in};
use crate::notation::{coordinate_line, fen};
use crate::rules::{Game, Position, Variant};
use self_play::{Record, SelfPlay};

pub use report::{LEAST_GAMES, Opening, PieceFindings, Report, Summary};
pub use self_play::MAX_PLIES;
pub use statistics::Estimate;

/// How many times the nodes of a move are spent on the search for a forced win.
const OPENING_EFFORT: u64 = 150;

/// It ends when the games have been played or the time has been worked, whichever is first.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub games: u32,
    pub time: Duration,
    /// For each move.
    pub nodes: u64,
    /// The longest that any one search may take.
    pub search_time: Duration,
    pub seed: u64,
}

impl Plan {
    pub const GAMES: u32 = 200;
    pub const NODES: u64 = 2000;

    fn budget(&self, effort: u64) -> Budget {
        Budget {
            limit: self.search_time,
            ..Budget::nodes(self.nodes * effort)
        }
    }
}

pub struct Playtest {
    variant: Arc<Variant>,
    plan: Plan,
    /// The game under way, with an engine that has seen no other.
    current: Option<(SelfPlay, Engine)>,
    played: u32,
    worked: Duration,
    /// A game that repeats another is no new evidence, and is left out.
    seen: HashSet<String>,
    records: Vec<Record>,
}

impl Playtest {
    pub fn new(variant: &Arc<Variant>, plan: Plan) -> Playtest {
        Playtest {
            variant: Arc::clone(variant),
            plan,
            current: None,
            played: 0,
            worked: Duration::ZERO,
            seen: HashSet::new(),
            records: Vec::new(),
        }
    }

    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// How much of the plan is done, from 0 to 100.
    pub fn percent(&self) -> u8 {
        let games = f64::from(self.played) / f64::from(self.plan.games);
        (100.0
            * games
                .max(self.worked.div_duration_f64(self.plan.time))
                .min(1.0)) as u8
    }

    pub fn is_done(&self) -> bool {
        self.played >= self.plan.games || self.worked >= self.plan.time
    }

    /// Plays on for about that long.
    pub fn advance(&mut self, slice: Duration) {
        let until = self.worked + slice;
        while !self.is_done() && self.worked < until {
            let began = Instant::now();
            self.step();
            self.worked += began.elapsed();
        }
    }

    fn step(&mut self) {
        let (self_play, engine) = self.current.get_or_insert_with(|| {
            let seed =
                fastrand::Rng::with_seed(self.plan.seed << 32 | u64::from(self.played)).u64(..);
            (
                SelfPlay::new(&self.variant, seed),
                Engine::new(&self.variant, self.plan.nodes),
            )
        });
        let Some(record) = self_play.step(engine, &self.plan.budget(1)) else {
            return;
        };
        let game = &self_play.game;
        if self
            .seen
            .insert(format!("{} {}", fen(game.start()), coordinate_line(game)))
        {
            self.records.push(record);
        }
        self.current = None;
        self.played += 1;
    }

    /// Sums up the games so far, and searches the starting position.
    pub fn report(&self) -> Report {
        let start = Position::start(&self.variant);
        Report {
            variant: Arc::clone(&self.variant),
            games: self.records.len(),
            is_cut_short: self.played < self.plan.games,
            nodes: self.plan.nodes,
            summary: Summary::of(&self.variant, &self.records),
            undefended_pawns: report::undefended_pawns(&start),
            opening: search_opening(Game::new(start), &self.plan.budget(OPENING_EFFORT)),
        }
    }
}

fn search_opening(game: Game, budget: &Budget) -> Opening {
    if let Some(winner) = game.winner() {
        return Opening::ForcedWin { winner, moves: 0 };
    }
    let Some(verdict) = best_move(&game, budget) else {
        return Opening::Undecided { depth: 0 };
    };
    let mover = game.position().turn();
    match mate_in(verdict.score) {
        Some(moves) => Opening::ForcedWin {
            winner: if verdict.score > 0 { mover } else { !mover },
            moves: moves.unsigned_abs(),
        },
        None => Opening::Undecided {
            depth: verdict.depth,
        },
    }
}
