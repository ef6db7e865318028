//! Playing a match between two engines, and scoring it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use dragonpost::notation::{coordinates, fen, parse_coordinates};
use dragonpost::rules::{Color, Game, Position, Status, Variant};

use crate::player::{Entrant, Player};

const OPENING_PLIES: usize = 4;
const DRAW_PLIES: usize = 300;

pub struct Match {
    pub variant: Arc<Variant>,
    pub entrants: [Entrant; 2],
    /// Each side's time and increment. Without one, the engines keep to their nodes.
    pub clock: Option<(Duration, Duration)>,
    pub games: u64,
}

/// One game, with the first entrant's figures first.
struct Record {
    score: f64,
    used: [Duration; 2],
    /// Whether each overstepped its time. The game goes on, so that no result rests on a flag.
    overstepped: [bool; 2],
}

impl Match {
    /// Random moves that capture nothing and leave no check. The same seed gives the same moves.
    fn opening(&self, seed: u64) -> Result<Game> {
        let (mut random, mut game) = (
            fastrand::Rng::with_seed(seed),
            Game::new(Position::start(&self.variant)),
        );
        while game.moves().len() < OPENING_PLIES {
            let position = game.position();
            let mut moves = position.legal_moves();
            moves.retain(|&mv| {
                position.piece_at(mv.to()).is_none()
                    && position.play(mv).is_ok_and(|next| !next.is_check())
            });
            moves.sort_by_key(|&mv| coordinates(position, mv));
            game.play(random.choice(moves).context("no quiet opening move")?)?;
        }
        Ok(game)
    }

    /// Each opening is played twice, with the colours changed.
    fn play(&self, number: u64) -> Result<Record> {
        let mut game = self.opening(number / 2)?;
        let mut moves: Vec<String> = game
            .history()
            .map(|(before, mv)| coordinates(before, mv))
            .collect();
        let mut players = [
            Player::start(&self.entrants[0])?,
            Player::start(&self.entrants[1])?,
        ];
        let seat = |color: Color| usize::from((color == Color::White) != number.is_multiple_of(2));
        let (base, increment) = self
            .clock
            .unwrap_or((Duration::from_secs(86_400), Duration::ZERO));
        let (mut left, mut record) = (
            [base; 2],
            Record {
                score: 0.5,
                used: [Duration::ZERO; 2],
                overstepped: [false; 2],
            },
        );
        while matches!(game.status(), Status::Play | Status::Check) && moves.len() < DRAW_PLIES {
            let (side, started) = (seat(game.position().turn()), Instant::now());
            let context = || {
                format!(
                    "game {number}, {} in {}",
                    self.entrants[side].name,
                    fen(game.position())
                )
            };
            let text = players[side]
                .think(&moves, left[side])
                .with_context(context)?;
            let spent = started.elapsed();
            record.used[side] += spent;
            record.overstepped[side] |= spent > left[side];
            left[side] = left[side].saturating_sub(spent) + increment;
            game.play(
                parse_coordinates(game.position(), &text)
                    .with_context(|| format!("{}: {text} is not legal", context()))?,
            )?;
            moves.push(text);
        }
        if game.status() == Status::Checkmate {
            record.score = seat(game.position().turn()) as f64;
        }
        Ok(record)
    }

    /// Plays every game, `jobs` at a time, and gives the result in one line.
    pub fn run(&self, jobs: usize) -> Result<String> {
        let (next, started) = (AtomicU64::new(0), Instant::now());
        let numbers = || {
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&number| number < self.games)
        };
        let mut records = Vec::new();
        std::thread::scope(|scope| -> Result<()> {
            let work = || {
                numbers()
                    .map(|number| self.play(number))
                    .collect::<Result<Vec<Record>>>()
            };
            for worker in (0..jobs).map(|_| scope.spawn(work)).collect::<Vec<_>>() {
                records.extend(worker.join().ok().context("a game panicked")??);
            }
            Ok(())
        })?;
        let count = |score: f64| {
            records
                .iter()
                .filter(|record| record.score == score)
                .count()
        };
        let (wins, draws, losses) = (count(1.0), count(0.5), count(0.0));
        let (score, (low, high)) = (
            records.iter().map(|record| record.score).sum::<f64>() / records.len() as f64,
            interval(&records),
        );
        let time = |side: usize| {
            let mean = records
                .iter()
                .map(|record| record.used[side])
                .sum::<Duration>()
                / records.len() as u32;
            format!(
                "{mean:.2?} a game, over time in {}",
                records
                    .iter()
                    .filter(|record| record.overstepped[side])
                    .count()
            )
        };
        let [first, second] = self.entrants.each_ref().map(|entrant| &entrant.name);
        Ok(format!(
            "{}: {first} v {second}: +{wins} ={draws} -{losses}, {:.1}% ({:.0} to {:.0}); {first} used {}; {second} used {}; took {:.0?}",
            self.variant.id(),
            100.0 * score,
            100.0 * low,
            100.0 * high,
            time(0),
            time(1),
            started.elapsed(),
        ))
    }
}

/// Wilson's 95% interval for the score. It takes a draw for half a win, which errs on the wide side.
fn interval(records: &[Record]) -> (f64, f64) {
    let (games, z) = (records.len() as f64, 1.96_f64);
    let score = records.iter().map(|record| record.score).sum::<f64>() / games;
    let (center, spread) = (
        score + z * z / (2.0 * games),
        z * (score * (1.0 - score) / games + z * z / (4.0 * games * games)).sqrt(),
    );
    (
        (center - spread) / (1.0 + z * z / games),
        (center + spread) / (1.0 + z * z / games),
    )
}
