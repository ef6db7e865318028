//! Finding puzzles in games: where one side has erred, and the other has just one way to profit.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Puzzle, proof, themes};
use crate::engine::{Budget, Engine, Handicap, Score, Verdict, expectation, mate_in};
use crate::rules::{Game, Move, Position, Status, Variant};

/// The nodes for each position of a game, for a first look at a candidate, and for confirming each of its steps.
const SCAN_NODES: u64 = 1000;
const PROBE_NODES: u64 = 6000;
const CONFIRM_NODES: u64 = 120_000;
/// The longest that any one search may take, however slow a variant's nodes are.
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// How far the engine misjudges in the games that are mined, so that they have errors in them.
const BLUR: Score = 70;
const MAX_PLIES: usize = 240;
/// No puzzle comes from the first few moves.
const FIRST_PLY: usize = 8;
/// The most errors of one game that are looked at, and the most moves that are tried in place of those played.
const ERRORS: usize = 12;
const SLIPS: usize = 300;
/// The longest of this many likely puzzles is the first to be confirmed.
const DRAFTS: usize = 2;
/// Moves are tried in positions where their player's score is in this range, so that a slip is what loses.
const OPEN: Range<Score> = -120..500;
/// The least by which a search must find more than a glance does.
const HIDDEN: Score = 180;
const MAX_MOVES: usize = 4;
/// A longer mate cannot be proved in time.
pub(super) const MAX_MATE: usize = 3;
const LEAST_CHOICES: usize = 3;

/// The best move must score at least the first, and unless it mates, the next best at most the second.
const WINNING: Score = 220;
const UNCLEAR: Score = 180;
/// The least by which the best move must raise the expected result.
const GAP: f32 = 0.22;

pub struct Miner {
    variant: Arc<Variant>,
    engine: Engine,
    stop: Arc<AtomicBool>,
}

/// Whether the first of the two best moves is clearly the best.
fn is_clear(best: &Verdict, second: Option<&Verdict>) -> bool {
    let Some(second) = second else {
        return true;
    };
    if mate_in(best.score).is_some() {
        return best.score > 0 && mate_in(second.score).is_none_or(|moves| moves < 0);
    }
    best.score >= WINNING
        && second.score <= UNCLEAR
        && expectation(best.score) - expectation(second.score) >= GAP
}

/// The plies after which the other side has a win that it did not have. `scores` are for the side on move.
fn errors(scores: &[Score]) -> impl Iterator<Item = usize> {
    let is_error = |&ply: &usize| {
        let (before, now) = (-scores[ply], scores[ply + 1]);
        now >= WINNING && before <= UNCLEAR && now - before >= HIDDEN
    };
    (FIRST_PLY - 1..scores.len().saturating_sub(1))
        .filter(is_error)
        .take(ERRORS)
}

impl Miner {
    /// Once `stop` is set it finds nothing more.
    pub fn new(variant: &Arc<Variant>, stop: Arc<AtomicBool>) -> Miner {
        Miner {
            variant: Arc::clone(variant),
            engine: Engine::new(variant, CONFIRM_NODES),
            stop,
        }
    }

    fn budget(&self, nodes: u64) -> Budget {
        Budget {
            limit: SEARCH_TIME,
            stop: Arc::clone(&self.stop),
            ..Budget::nodes(nodes)
        }
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn score(&mut self, position: &Position, budget: &Budget) -> Option<Score> {
        let verdict = self.engine.search(
            &Game::new(position.clone()),
            budget,
            Handicap::default(),
            |_| (),
        )?;
        Some(verdict.score)
    }

    /// The best puzzle of a game that the engine plays against itself, or of the moves that it might have played.
    pub fn mine_self_play(&mut self, seed: u64) -> Option<Puzzle> {
        let mut game = Game::new(Position::shuffled_start(&self.variant, seed));
        let mut player = Engine::new(&self.variant, 16 * SCAN_NODES);
        let handicap = Handicap {
            blur: BLUR,
            oversight: 0,
            seed,
        };
        let mut scores = Vec::new();
        while matches!(game.status(), Status::Play | Status::Check)
            && scores.len() < MAX_PLIES
            && !self.is_stopped()
        {
            let verdict = player.search(&game, &self.budget(SCAN_NODES / 2), handicap, |_| ())?;
            scores.push(verdict.score);
            game.push(verdict.best);
        }
        let mut drafts = self.draft_errors(&game, &scores);
        let open: Vec<&Position> = game
            .history()
            .zip(&scores)
            .skip(FIRST_PLY)
            .filter(|(_, score)| OPEN.contains(score))
            .map(|((position, _), _)| position)
            .collect();
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..SLIPS.min(8 * open.len()) {
            if drafts.len() >= DRAFTS || self.is_stopped() {
                break;
            }
            let before = *random.choice(&open)?;
            let slip = random.choice(before.legal_moves())?;
            if self.is_trap(&before.after(slip)) {
                drafts.extend(self.draft(before, slip));
            }
        }
        self.confirm(drafts).or_else(|| self.finish(&game, &scores))
    }

    /// The best puzzle of a game that has been played, if it has any.
    pub fn mine_game(&mut self, game: &Game) -> Option<Puzzle> {
        let budget = self.budget(2 * SCAN_NODES);
        let scores: Vec<Score> = game
            .history()
            .take(MAX_PLIES)
            .map(|(position, _)| self.score(position, &budget))
            .collect::<Option<_>>()?;
        let drafts = self.draft_errors(game, &scores);
        self.confirm(drafts).or_else(|| self.finish(game, &scores))
    }

    /// The earliest short mate that makes a puzzle, whether or not the game was won already.
    fn finish(&mut self, game: &Game, scores: &[Score]) -> Option<Puzzle> {
        let history: Vec<(&Position, Move)> = game.history().collect();
        let is_mating = |&ply: &usize| {
            mate_in(scores[ply]).is_some_and(|moves| (2..=MAX_MATE as i32).contains(&moves))
        };
        (FIRST_PLY..scores.len())
            .filter(is_mating)
            .take(ERRORS)
            .find_map(|ply| {
                let draft = self.draft(history[ply - 1].0, history[ply - 1].1)?;
                self.confirm(vec![draft])
            })
    }

    /// Whether the side on move has a win that a glance does not show.
    fn is_trap(&mut self, position: &Position) -> bool {
        let scan = self.budget(SCAN_NODES / 2);
        let glance = Budget {
            depth: 1,
            ..scan.clone()
        };
        self.score(position, &glance).is_some_and(|seen| {
            seen < UNCLEAR
                && self
                    .score(position, &scan)
                    .is_some_and(|score| score >= WINNING.max(seen + HIDDEN))
        })
    }

    fn draft_errors(&mut self, game: &Game, scores: &[Score]) -> Vec<Game> {
        let history: Vec<(&Position, Move)> = game.history().collect();
        errors(scores)
            .filter_map(|ply| self.draft(history[ply].0, history[ply].1))
            .collect()
    }

    /// The likely solution after an error, unless it begins with a recapture.
    fn draft(&mut self, before: &Position, error: Move) -> Option<Game> {
        let line = self.solve(&before.after(error), PROBE_NODES, MAX_MOVES)?;
        let is_recapture = before.captured_by(error).is_some() && line.moves()[0].to == error.to;
        (!is_recapture).then_some(line)
    }

    fn confirm(&mut self, mut drafts: Vec<Game>) -> Option<Puzzle> {
        drafts.sort_by_key(|line| std::cmp::Reverse(line.moves().len()));
        let solution = drafts.iter().find_map(|draft| {
            self.solve(
                draft.start(),
                CONFIRM_NODES,
                draft.moves().len().div_ceil(2),
            )
            .filter(|line| line.moves()[0] == draft.moves()[0] && is_proved(line, &self.stop))
        })?;
        (!self.is_stopped()).then(|| Puzzle {
            themes: themes::of(&solution),
            solution,
        })
    }

    /// The line from a position for as long as each step is clear, if that makes a puzzle.
    fn solve(&mut self, start: &Position, nodes: u64, steps: usize) -> Option<Game> {
        if start.legal_moves().len() < LEAST_CHOICES {
            return None;
        }
        let mut line = Game::new(start.clone());
        let mut kept = 0;
        for step in 0..steps {
            let verdicts = self
                .engine
                .best_lines(&line, &self.budget(nodes), 2, |_| ());
            let best = verdicts.first()?;
            let mate = mate_in(best.score)
                .filter(|&moves| moves > 0)
                .map(|moves| moves as usize);
            let is_last = step > 0 && mate == Some(1);
            if mate.is_some_and(|moves| step + moves > MAX_MATE.min(steps)) || best.depth < 3 {
                return None;
            } else if !is_last && !is_clear(best, verdicts.get(1)) {
                // A mate is a puzzle only if it can be followed to the end.
                if mate.is_some() {
                    return None;
                }
                break;
            }
            line.push(best.best);
            if verdicts.len() > 1 || mate.is_some() {
                kept = line.moves().len();
            }
            match best.line.get(1) {
                Some(&reply) if !line.status().is_over() => line.push(reply),
                _ => break,
            }
            if line.status().is_over() {
                break;
            }
        }
        let is_won = line.winner() == Some(start.turn());
        if !is_won {
            line.truncate(kept);
        }
        // One move that only wins material is no more than taking what hangs.
        (kept >= 3 || (kept == 1 && is_won)).then_some(line)
    }
}

/// Whether, in a line that ends with a mate, each of the solver's moves but the last is the only one that is as quick.
pub(super) fn is_proved(line: &Game, stop: &AtomicBool) -> bool {
    if !line.status().is_over() {
        return true;
    }
    let moves = line.moves().len().div_ceil(2);
    let mut steps = line.history().step_by(2).zip((1..=moves).rev());
    moves <= MAX_MATE
        && steps.all(|((position, mv), left)| {
            let keys = proof::keys(position, left, stop);
            keys == [mv] || (left == 1 && moves > 1 && keys.contains(&mv))
        })
}
