//! The games that tuning learns from.

use std::sync::Arc;

use crate::engine::ordering::is_quiet;
use crate::engine::{Budget, Engine, Handicap, Score};
use crate::rules::{Color, Game, Position, Status, Variant, for_width};

const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 4..=9;
const MAX_PLIES: usize = 400;
/// A game is called once its score has been past the first for four plies, or late on within the second for twelve.
const WON: Score = 900;
const LEVEL: Score = 8;

/// A position, with what became of it. Both figures are White's.
pub struct Sample {
    pub position: Position,
    pub score: Score,
    /// From 0 for a loss to 1 for a win.
    pub result: f32,
}

/// The quiet positions of one game, which begins with a few random moves. One seed gives one game.
pub fn play(variant: &Arc<Variant>, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Position::shuffled_start(variant, random.u64(..)));
    for _ in 0..random.usize(RANDOM_PLIES) {
        if let Some(mv) = random.choice(game.position().legal_moves()) {
            game.push(mv);
        }
    }
    let mut engine = Engine::new(variant, 16 * nodes);
    let mut scores: Vec<Score> = Vec::new();
    let mut samples = Vec::new();
    let result = loop {
        if let Some(result) = called(&game, &scores) {
            break result;
        }
        let Some(verdict) =
            engine.search(&game, &Budget::nodes(nodes), Handicap::default(), |_| ())
        else {
            break 0.5;
        };
        let position = game.position();
        let score = verdict.score * position.turn().pick(1, -1);
        let is_quiet =
            for_width!(variant.width, W => is_quiet(position.state::<W>(), verdict.best));
        if is_quiet && !position.is_check() && score.abs() < WON {
            samples.push((position.clone(), score));
        }
        scores.push(score);
        game.push(verdict.best);
    };
    samples
        .into_iter()
        .map(|(position, score)| Sample {
            position,
            score,
            result,
        })
        .collect()
}

/// White's result, if the game is over or its end is plain from White's `scores`.
fn called(game: &Game, scores: &[Score]) -> Option<f32> {
    let has_stayed = |plies: usize, is_such: fn(Score) -> bool| {
        scores.len() >= plies && scores.iter().rev().take(plies).all(|&score| is_such(score))
    };
    if game.status() != Status::Play && game.status() != Status::Check {
        Some(
            game.winner()
                .map_or(0.5, |winner| f32::from(winner == Color::White)),
        )
    } else if has_stayed(4, |score| score >= WON) {
        Some(1.0)
    } else if has_stayed(4, |score| score <= -WON) {
        Some(0.0)
    } else if scores.len() >= MAX_PLIES
        || (scores.len() >= 70 && has_stayed(12, |score| score.abs() <= LEVEL))
    {
        Some(0.5)
    } else {
        None
    }
}
