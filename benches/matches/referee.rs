//! Playing a match between two engines, and scoring it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use dragonpost::notation::{coordinates, fen, parse_coordinates};
use dragonpost::rules::{Color, Game, Move, Position, Status, Variant};

use crate::player::{Entrant, Player};
use crate::score::{Sprt, Tally};

const OPENING_PLIES: usize = 4;
const DRAW_PLIES: usize = 300;
/// A game is called once both engines' scores have been past the first for six plies, or late on within the second for twenty.
const WON: i32 = 900;
const LEVEL: i32 = 10;
const EARLIEST_CALLED_DRAW: usize = 80;

pub struct Match {
    pub variant: Arc<Variant>,
    pub entrants: [Entrant; 2],
    /// Each side's time and increment. Without one, the engines keep to their nodes.
    pub clock: Option<(Duration, Duration)>,
    pub games: u64,
    /// It ends the match as soon as it is decided.
    pub test: Option<Sprt>,
    /// Whether a game ends once both engines agree on its result.
    pub adjudicates: bool,
}

/// The games so far.
#[derive(Default)]
struct Totals {
    tally: Tally,
    used: [Duration; 2],
    oversteps: [u32; 2],
}

/// One game, with the first entrant's figures first.
struct Record {
    /// Its place among wins, draws and losses.
    result: usize,
    used: [Duration; 2],
    /// Whether each overstepped its time. The game goes on, so that no result rests on a flag.
    overstepped: [bool; 2],
}

enum Call {
    Won(Color),
    Drawn,
}

/// The result on which the engines agree, given White's score after each ply.
fn called(scores: &[i32]) -> Option<Call> {
    let has_stayed = |plies: usize, is_such: fn(i32) -> bool| {
        scores.len() >= plies && scores.iter().rev().take(plies).all(|&score| is_such(score))
    };
    if has_stayed(6, |score| score >= WON) {
        Some(Call::Won(Color::White))
    } else if has_stayed(6, |score| score <= -WON) {
        Some(Call::Won(Color::Black))
    } else if scores.len() >= EARLIEST_CALLED_DRAW && has_stayed(20, |score| score.abs() <= LEVEL) {
        Some(Call::Drawn)
    } else {
        None
    }
}

impl Match {
    /// Random moves that capture nothing, unless they must, and leave no check. The same seed gives the same moves.
    fn opening(&self, seed: u64) -> Result<Game> {
        let (mut random, mut game) = (
            fastrand::Rng::with_seed(seed),
            Game::new(Position::start(&self.variant)),
        );
        while game.moves().len() < OPENING_PLIES {
            let position = game.position();
            let mut moves = position.legal_moves();
            let is_quiet = |mv: Move| {
                position.piece_at(mv.to()).is_none()
                    && position.play(mv).is_ok_and(|next| !next.is_check())
            };
            if moves.iter().any(|&mv| is_quiet(mv)) {
                moves.retain(|&mv| is_quiet(mv));
            }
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
                result: 1,
                used: [Duration::ZERO; 2],
                overstepped: [false; 2],
            },
        );
        let mut scores = Vec::new();
        while matches!(game.status(), Status::Play | Status::Check)
            && moves.len() < DRAW_PLIES
            && called(&scores).is_none()
        {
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
            if self.adjudicates {
                let score = players[side]
                    .score
                    .with_context(|| format!("{}: no score", context()))?;
                scores.push(if game.position().turn() == Color::White {
                    score
                } else {
                    -score
                });
            }
            record.used[side] += spent;
            record.overstepped[side] |= spent > left[side];
            left[side] = left[side].saturating_sub(spent) + increment;
            game.play(
                parse_coordinates(game.position(), &text)
                    .with_context(|| format!("{}: {text} is not legal", context()))?,
            )?;
            moves.push(text);
        }
        if let Some(Call::Won(winner)) = game.winner().map(Call::Won).or(called(&scores)) {
            record.result = 2 * seat(winner);
        }
        Ok(record)
    }

    /// Plays the games, `jobs` at a time, and gives the result in one line.
    pub fn run(&self, jobs: usize) -> Result<String> {
        let (next, started) = (AtomicU64::new(0), Instant::now());
        let shared = Mutex::new(Totals::default());
        let totals = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || -> Result<()> {
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= self.games
                    || self
                        .test
                        .is_some_and(|test| test.is_decided(totals().tally))
                {
                    return Ok(());
                }
                let record = self.play(number)?;
                let mut totals = totals();
                totals.tally.0[record.result] += 1;
                for side in 0..2 {
                    totals.used[side] += record.used[side];
                    totals.oversteps[side] += u32::from(record.overstepped[side]);
                }
            }
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().ok().context("a game panicked")?)
        })?;
        let Totals {
            tally,
            used,
            oversteps,
        } = *totals();
        let [first, second] = self.entrants.each_ref().map(|entrant| &entrant.name);
        let mut parts = vec![format!(
            "{}: {first} v {second}: {tally}",
            self.variant.id()
        )];
        parts.extend(self.test.map(|test| test.verdict(tally)));
        for (side, name) in [first, second].into_iter().enumerate() {
            let mean = used[side] / tally.games().max(1);
            parts.push(format!(
                "{name} used {mean:.2?} a game, over time in {}",
                oversteps[side]
            ));
        }
        Ok(format!(
            "{}; took {:.0?}",
            parts.join("; "),
            started.elapsed()
        ))
    }
}
