//! Going over a finished game.

use super::{Budget, Engine, Handicap, MATE, Score};
use crate::rules::{Color, Game, Move, Outcome};

const MAX_NODES_A_PLY: u64 = 100_000;
/// The plies of a better line that are worth showing.
const LINE_PLIES: usize = 5;

/// The result that a side with that score can expect, from 0 for a loss to 1 for a win.
pub fn expectation(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / 270.0).exp())
}

/// How bad a move is, by the fall in its player's expected result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    /// `None` for a move that loses too little to remark on.
    pub fn of(loss: f32) -> Option<Severity> {
        match loss {
            0.15.. => Some(Severity::Blunder),
            0.1.. => Some(Severity::Mistake),
            0.04.. => Some(Severity::Inaccuracy),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    /// The number of moves before it.
    pub ply: usize,
    pub player: Color,
    pub severity: Severity,
    /// What should have been played, and what would have followed.
    pub better: Vec<Move>,
}

#[derive(Clone, Debug)]
pub struct Review {
    /// White's score at the start, and after each move.
    pub scores: Vec<Score>,
    /// For each move, its player and the fall in their expected result.
    losses: Vec<(Color, f32)>,
    /// In the order they were played.
    pub faults: Vec<Fault>,
}

impl Review {
    /// Shares the budget's nodes and time among the game's positions.
    pub fn of(game: &Game, budget: &Budget) -> Review {
        let positions = game.moves().len() + 1;
        let each = Budget {
            nodes: (budget.nodes / positions as u64).min(MAX_NODES_A_PLY),
            limit: budget.limit / positions as u32,
            ..budget.clone()
        };
        let mut engine = Engine::new(game.start().variant(), budget.nodes);
        let mut review = Review {
            scores: vec![0; positions],
            losses: Vec::new(),
            faults: Vec::new(),
        };
        // Going backwards, the table already knows how each move turned out.
        let mut earlier = game.clone();
        for ply in (0..positions).rev() {
            earlier.truncate(ply);
            let player = earlier.position().turn();
            let sign = player.pick(1, -1);
            let is_on = !earlier.status().is_over();
            let Some(mut verdict) = is_on
                .then(|| engine.search(&earlier, &each, Handicap::default(), |_| ()))
                .flatten()
            else {
                review.scores[ply] = earlier
                    .outcome()
                    .and_then(Outcome::winner)
                    .map_or(0, |winner| winner.pick(MATE, -MATE));
                continue;
            };
            review.scores[ply] = sign * verdict.score;
            let Some(&played) = game.moves().get(ply) else {
                continue;
            };
            let fall = expectation(verdict.score) - expectation(sign * review.scores[ply + 1]);
            let loss = if verdict.best == played {
                0.0
            } else {
                fall.max(0.0)
            };
            review.losses.push((player, loss));
            verdict.line.truncate(LINE_PLIES);
            review
                .faults
                .extend(Severity::of(loss).map(|severity| Fault {
                    ply,
                    player,
                    severity,
                    better: verdict.line,
                }));
        }
        review.losses.reverse();
        review.faults.reverse();
        review
    }

    /// From 0 to 100: the mean of a figure for each of a player's moves, which halves with each sixth of a point lost.
    pub fn accuracy(&self, player: Color) -> Option<u8> {
        let own = self.losses.iter().filter(|(mover, _)| *mover == player);
        let figures: Vec<f32> = own.map(|(_, loss)| 0.5_f32.powf(6.0 * loss)).collect();
        (!figures.is_empty())
            .then(|| (100.0 * figures.iter().sum::<f32>() / figures.len() as f32).round() as u8)
    }

    /// Up to `count` of a player's worst moves, in the order they were played.
    pub fn worst(&self, player: Color, count: usize) -> Vec<&Fault> {
        let mut faults: Vec<&Fault> = self
            .faults
            .iter()
            .filter(|fault| fault.player == player)
            .collect();
        faults.sort_by(|a, b| self.losses[b.ply].1.total_cmp(&self.losses[a.ply].1));
        faults.truncate(count);
        faults.sort_by_key(|fault| fault.ply);
        faults
    }
}
