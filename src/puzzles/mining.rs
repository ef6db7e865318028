//! Finding puzzles in games: where one side has erred, and the other has just one way to profit.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Puzzle, proof, themes};
use crate::engine::{Budget, Engine, Handicap, Score, Verdict, expectation, mate_in};
use crate::rules::{Game, Move, Position, Status, Variant};

/// The nodes for each position of a game, for a first look at a candidate, and for confirming each of its steps.
const SCAN_NODES: u64 = 1200;
const PROBE_NODES: u64 = 12_000;
const CONFIRM_NODES: u64 = 250_000;
/// The longest that any one search may take, however slow a variant's nodes are.
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// How far the engine misjudges in the games that are mined, so that they have errors in them.
const BLUR: Score = 70;
const MAX_PLIES: usize = 240;
/// No puzzle comes from the first few moves.
const FIRST_PLY: usize = 8;
/// The most candidates of one game that are looked at.
const CANDIDATES: usize = 12;
const MAX_MOVES: usize = 4;
/// A longer mate cannot be proved in time.
pub(super) const MAX_MATE: usize = 3;
const LEAST_CHOICES: usize = 3;

/// The best move must score at least the first, and the next best at most the second, or the third beside a mate.
const WINNING: Score = 220;
const UNCLEAR: Score = 120;
const FAR_FROM_MATE: Score = 450;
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
    let ceiling = if mate_in(best.score).is_some() {
        FAR_FROM_MATE
    } else {
        UNCLEAR
    };
    best.score >= WINNING
        && second.score <= ceiling
        && (ceiling == FAR_FROM_MATE || expectation(best.score) - expectation(second.score) >= GAP)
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

    /// The best puzzle of a game that the engine plays against itself, if it has any.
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
            let verdict = player.search(&game, &self.budget(SCAN_NODES), handicap, |_| ())?;
            scores.push(verdict.score);
            game.push(verdict.best);
        }
        self.best_of(&game, &scores)
    }

    /// The best puzzle of a game that has been played, if it has any.
    pub fn mine_game(&mut self, game: &Game) -> Option<Puzzle> {
        let mut scores = Vec::new();
        for (position, _) in game.history().take(MAX_PLIES) {
            let budget = self.budget(2 * SCAN_NODES);
            scores.push(
                self.engine
                    .search(
                        &Game::new(position.clone()),
                        &budget,
                        Handicap::default(),
                        |_| (),
                    )?
                    .score,
            );
        }
        self.best_of(game, &scores)
    }

    /// `scores` are for the side on move, before each of the game's first moves.
    fn best_of(&mut self, game: &Game, scores: &[Score]) -> Option<Puzzle> {
        let is_turn = |&ply: &usize| {
            let (before, now) = (-scores[ply - 1], scores[ply]);
            let has_swung = now >= WINNING - BLUR && before <= WINNING && now - before >= 120;
            has_swung || (now > 0 && mate_in(now).is_some() && mate_in(before).is_none())
        };
        let history: Vec<(&Position, Move)> = game.history().collect();
        let mut drafts: Vec<Game> = Vec::new();
        for ply in (FIRST_PLY..scores.len()).filter(is_turn).take(CANDIDATES) {
            let (before, last) = history[ply - 1];
            let draft = self.solve(history[ply].0, PROBE_NODES);
            let is_recapture =
                |line: &Game| before.captured_by(last).is_some() && line.moves()[0].to == last.to;
            drafts.extend(draft.filter(|line| !is_recapture(line)));
        }
        drafts.sort_by_key(|line| std::cmp::Reverse(line.moves().len()));
        let solution = drafts.iter().find_map(|draft| {
            self.solve(draft.start(), CONFIRM_NODES)
                .filter(|line| line.moves()[0] == draft.moves()[0] && is_proved(line))
        })?;
        (!self.is_stopped()).then(|| Puzzle {
            themes: themes::of(&solution),
            solution,
        })
    }

    /// The line from a position for as long as each step is clear, if that makes a puzzle.
    fn solve(&mut self, start: &Position, nodes: u64) -> Option<Game> {
        if start.legal_moves().len() < LEAST_CHOICES {
            return None;
        }
        let mut line = Game::new(start.clone());
        let mut kept = 0;
        for step in 0..MAX_MOVES {
            let verdicts = self
                .engine
                .best_lines(&line, &self.budget(nodes), 2, |_| ());
            let best = verdicts.first()?;
            let mate = mate_in(best.score)
                .filter(|&moves| moves > 0)
                .map(|moves| moves as usize);
            let is_last = step > 0 && mate == Some(1);
            if mate.is_some_and(|moves| step + moves > MAX_MATE) || best.depth < 3 {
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
        line.truncate(kept);
        // One move that only wins material is no more than taking what hangs.
        (kept >= 3 || (kept == 1 && is_won)).then_some(line)
    }
}

/// Whether, in a line that ends with a mate, each of the solver's moves but the last is the only one that is as quick.
pub(super) fn is_proved(line: &Game) -> bool {
    if !line.status().is_over() {
        return true;
    }
    let moves = line.moves().len().div_ceil(2);
    let mut steps = line.history().step_by(2).zip((1..=moves).rev());
    moves <= MAX_MATE
        && steps.all(|((position, mv), left)| {
            let keys = proof::keys(position, left);
            keys == [mv] || (left == 1 && moves > 1 && keys.contains(&mv))
        })
}
