//! Going over a finished game.

use super::{Budget, Engine, Handicap, MATE, Score};
use crate::rules::{Game, Move, Outcome};

/// How many turning points a review gives.
const TURNING_POINTS: usize = 3;
/// The least fall in a player's expected result that is worth showing.
const LEAST_LOSS: f32 = 0.02;
const MAX_NODES_A_PLY: u64 = 100_000;

/// The result that a side with that score can expect, from 0 for a loss to 1 for a win.
pub fn expectation(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / 270.0).exp())
}

/// A move that changed the course of a game.
#[derive(Clone, Copy, Debug)]
pub struct TurningPoint {
    /// The number of moves before it.
    pub ply: usize,
    pub better: Move,
}

#[derive(Clone, Debug)]
pub struct Review {
    /// White's score at the start, and after each move.
    pub scores: Vec<Score>,
    /// The worst moves, in the order they were played.
    pub turning_points: Vec<TurningPoint>,
}

impl Review {
    /// Shares the budget's nodes and time among the game's positions.
    pub fn of(game: &Game, budget: &Budget) -> Review {
        let positions = game.moves().len() + 1;
        let nodes = (budget.nodes / positions as u64).min(MAX_NODES_A_PLY);
        let each = Budget {
            nodes,
            limit: budget.limit / positions as u32,
            ..budget.clone()
        };
        let mut engine = Engine::new(game.start().variant(), budget.nodes);
        let (mut scores, mut mistakes) = (vec![0; positions], Vec::new());
        // Going backwards, the table already knows how each move turned out.
        let mut earlier = game.clone();
        for ply in (0..positions).rev() {
            earlier.truncate(ply);
            let status = earlier.status();
            let sign = earlier.position().turn().pick(1, -1);
            let verdict = if status.is_over() {
                None
            } else {
                engine.search(&earlier, &each, Handicap::default(), |_| ())
            };
            let ended = match earlier.outcome().and_then(Outcome::winner) {
                Some(winner) => sign * winner.pick(MATE, -MATE),
                None => 0,
            };
            scores[ply] = sign * verdict.as_ref().map_or(ended, |verdict| verdict.score);
            if let Some((verdict, &played)) = verdict.zip(game.moves().get(ply)) {
                let loss = expectation(verdict.score) - expectation(sign * scores[ply + 1]);
                if verdict.best != played && loss >= LEAST_LOSS {
                    mistakes.push((
                        loss,
                        TurningPoint {
                            ply,
                            better: verdict.best,
                        },
                    ));
                }
            }
        }
        mistakes.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut turning_points: Vec<TurningPoint> = mistakes
            .iter()
            .take(TURNING_POINTS)
            .map(|mistake| mistake.1)
            .collect();
        turning_points.sort_by_key(|point| point.ply);
        Review {
            scores,
            turning_points,
        }
    }
}
