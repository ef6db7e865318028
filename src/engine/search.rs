//! A search's state, and iterative deepening at its root.

use std::sync::atomic::Ordering;
use std::time::Instant;

use super::evaluation::evaluate;
use super::hash::{Key, mix};
use super::history::{Arrival, Context, History};
use super::ordering::{Guide, Picker, Promise, is_quiet};
use super::transposition::TranspositionTable;
use super::weights::Weights;
use super::{Budget, Handicap, MATE, MAX_PLY, Score, Verdict, mate_in};
use crate::rules::{Captures, Conclusion, Game, Move, Outcome, Rules, State};

pub(super) const DRAW: Score = 0;

/// The nodes between looks at the clock.
const POLL: u64 = 256;
/// The least nodes of any search, so that the first depth is nearly always finished.
const FIRST_DEPTH_NODES: u64 = 20_000;
/// How far back a repetition is looked for where a pawn's move or a capture can be undone.
const REVERSIBLE_PLIES: usize = 24;

/// The budget ran out, and the search unwinds.
pub(super) struct Stopped;

/// A position in the tree.
pub(super) struct Node<'s, const W: usize> {
    pub state: &'s State<W>,
    pub key: Key,
    pub ply: usize,
    /// The move that led here. There is none at the root or after a null move.
    pub previous: Option<Move>,
    pub context: Context,
    pub in_check: bool,
    /// Its score, if one of the variant's own rules has ended the game.
    pub decided: Option<Score>,
}

/// What is asked of the search of one node.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether a cutoff is expected.
    pub is_cut: bool,
}

impl Task {
    /// Asks only whether the score is at least `beta`.
    pub fn probe(depth: i32, beta: Score, is_cut: bool) -> Task {
        Task {
            depth,
            alpha: beta - 1,
            beta,
            is_cut,
        }
    }

    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What is kept for each ply on the way to the current node.
#[derive(Default)]
pub(super) struct Frame {
    pub picker: Picker,
    /// There is none in check.
    pub evaluation: Option<Score>,
    pub killers: [Option<Move>; 2],
    /// The best line found from here.
    pub line: Vec<Move>,
}

/// What outlasts a search, to be of use in the next.
pub(super) struct Memory {
    pub table: TranspositionTable,
    pub history: History,
}

pub(super) struct Search<'a, const W: usize> {
    pub rules: &'a Rules<W>,
    pub weights: &'a Weights<W>,
    pub table: &'a mut TranspositionTable,
    pub history: &'a mut History,
    budget: &'a Budget,
    pub handicap: Handicap,
    started: Instant,
    nodes: u64,
    node_limit: u64,
    /// The keys of the game's earlier positions, then those on the way to the current node.
    pub trail: Vec<Key>,
    pub frames: Vec<Frame>,
    /// The depth of the current iteration.
    pub horizon: usize,
    /// The score of the best line at the root so far.
    pub root_score: Option<Score>,
}

/// The score of a finished game for the side on move.
pub(super) fn final_score<const W: usize>(end: Conclusion, state: &State<W>, ply: usize) -> Score {
    match end.outcome {
        Outcome::Draw => DRAW,
        Outcome::Win(winner) if winner == state.turn => MATE - ply as Score,
        Outcome::Win(_) => ply as Score - MATE,
    }
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(
        weights: &'a Weights<W>,
        memory: &'a mut Memory,
        game: &'a Game,
        budget: &'a Budget,
        handicap: Handicap,
    ) -> Search<'a, W> {
        memory.table.begin_search();
        let mut frames: Vec<Frame> = (0..MAX_PLY + 2).map(|_| Frame::default()).collect();
        frames[0].picker.shuffle = Some(handicap.seed);
        Search {
            rules: game.position().variant().rules(),
            weights,
            table: &mut memory.table,
            history: &mut memory.history,
            budget,
            handicap,
            started: Instant::now(),
            nodes: 0,
            node_limit: budget.nodes.max(FIRST_DEPTH_NODES),
            trail: game
                .history()
                .map(|(position, _)| Key::of(position.state::<W>()))
                .collect(),
            frames,
            horizon: 0,
            root_score: None,
        }
    }

    /// The verdicts on up to `count` of the best moves, the best first. `report` hears of each at each depth.
    pub fn deepen(
        mut self,
        state: &State<W>,
        count: usize,
        mut report: impl FnMut(&Verdict),
    ) -> Vec<Verdict> {
        let mut legal = Vec::new();
        state.legal_moves(self.rules, &mut legal);
        let root = self.node(state, Key::of(state), 0, None, [None; 2]);
        let mut verdicts: Vec<Verdict> = Vec::new();
        for depth in 1..=self.budget.depth {
            self.horizon = depth.into();
            let mut deeper = Vec::new();
            let is_finished = self
                .find_lines(&root, count.min(legal.len()), &verdicts, &mut deeper)
                .is_ok();
            // Scores of different depths cannot be compared, so part of an iteration counts only for a single line.
            if is_finished || verdicts.is_empty() || (count == 1 && !deeper.is_empty()) {
                verdicts = deeper;
            }
            let Some(best) = verdicts.first().filter(|_| is_finished) else {
                break;
            };
            verdicts.iter().for_each(&mut report);
            self.node_limit = self.budget.nodes;
            let is_settled =
                mate_in(best.score).is_some_and(|moves| 2 * moves.abs() + 4 <= depth.into());
            if is_settled || (legal.len() == 1 && depth >= 4) || best.elapsed >= self.budget.target
            {
                break;
            }
        }
        if verdicts.is_empty() {
            verdicts.extend(legal.first().map(|&mv| self.verdict(vec![mv], DRAW, 0)));
        }
        verdicts
            .iter_mut()
            .for_each(|verdict| verdict.nodes = self.nodes);
        verdicts
    }

    fn verdict(&self, line: Vec<Move>, score: Score, depth: usize) -> Verdict {
        Verdict {
            best: line[0],
            line,
            score,
            depth: depth as u8,
            nodes: self.nodes,
            elapsed: self.started.elapsed(),
        }
    }

    /// One iteration. Each line is searched with the moves of the better ones left out.
    fn find_lines(
        &mut self,
        root: &Node<'_, W>,
        count: usize,
        earlier: &[Verdict],
        found: &mut Vec<Verdict>,
    ) -> Result<(), Stopped> {
        for index in 0..count {
            let taken: Vec<Move> = found.iter().map(|verdict| verdict.best).collect();
            let expected = earlier
                .iter()
                .find(|verdict| !taken.contains(&verdict.best))
                .or(earlier.get(index));
            self.root_score = None;
            let outcome = self.aspire(root, expected, &taken);
            if let Some(score) = self.root_score {
                let depth = self.horizon - usize::from(outcome.is_err());
                found.push(self.verdict(self.frames[0].line.clone(), score, depth));
            }
            outcome?;
        }
        found.sort_by_key(|verdict| -verdict.score);
        Ok(())
    }

    /// Searches the root with a narrow window round the last score, widening it until the score falls inside.
    fn aspire(
        &mut self,
        root: &Node<'_, W>,
        expected: Option<&Verdict>,
        taken: &[Move],
    ) -> Result<(), Stopped> {
        let guess = expected.map_or(DRAW, |verdict| verdict.score);
        let mut first = expected.map(|verdict| verdict.best);
        let mut margin = if self.horizon < 5 {
            2 * MATE
        } else {
            16 + guess.abs() / 16
        };
        let mut alpha = (guess - margin).max(-MATE);
        let mut beta = (guess + margin).min(MATE);
        loop {
            let score = self.search_root(root, alpha, beta, first, taken)?;
            margin *= 2;
            if score <= alpha && alpha > -MATE {
                alpha = (score - margin).max(-MATE);
            } else if score >= beta && beta < MATE {
                beta = (score + margin).min(MATE);
                first = self.frames[0].line.first().copied();
            } else {
                return Ok(());
            }
        }
    }

    fn node<'s>(
        &self,
        state: &'s State<W>,
        key: Key,
        ply: usize,
        previous: Option<Move>,
        context: Context,
    ) -> Node<'s, W> {
        Node {
            state,
            key,
            ply,
            previous,
            context,
            in_check: !state.checkers(self.rules, state.turn).is_empty(),
            decided: state
                .decision(self.rules)
                .map(|end| final_score(end, state, ply)),
        }
    }

    pub(super) fn child<'s>(
        &self,
        parent: &Node<'_, W>,
        state: &'s State<W>,
        mv: Option<Move>,
    ) -> Node<'s, W> {
        let arrival: Option<Arrival> = mv.map(|mv| self.history.arrival(parent.state, mv));
        let key = parent.key.updated(parent.state, state);
        self.node(state, key, parent.ply + 1, mv, [arrival, parent.context[0]])
    }

    pub(super) fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let is_late = || {
            self.budget.stop.load(Ordering::Relaxed) || self.started.elapsed() >= self.budget.limit
        };
        if self.nodes > self.node_limit || (self.nodes.is_multiple_of(POLL) && is_late()) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// The judgement of a position, as the table keeps it.
    pub(super) fn evaluate(&self, node: &Node<'_, W>) -> Score {
        let Handicap { blur, seed, .. } = self.handicap;
        let error = if blur == 0 {
            0
        } else {
            (mix(node.key.0 ^ seed) % (2 * blur as u64 + 1)) as Score - blur
        };
        evaluate(self.rules, self.weights, node.state) + error
    }

    /// The same with what the search has learnt, and with the nearness of a draw by quiet moves, which no key holds.
    pub(super) fn adjusted(&self, node: &Node<'_, W>, evaluation: Score) -> Score {
        let quiet = if self.rules.laws.has_hands() {
            0
        } else {
            node.state.quiet_plies.min(100) as Score
        };
        if evaluation == DRAW {
            return DRAW;
        }
        evaluation * (256 - quiet) / 256 + self.history.correction(self.weights, node.state)
    }

    pub(super) fn overlooks(&self, node: &Node<'_, W>, mv: Move) -> bool {
        let Handicap {
            oversight, seed, ..
        } = self.handicap;
        let luck = || mix(seed ^ (mv.from.index() << 8 | mv.to.index()) as u64) % 100;
        oversight > 0
            && node.ply % 2 == 1
            && !node.in_check
            && !is_quiet(node.state, mv)
            && luck() < oversight
    }

    /// Whether the position has stood before, or the quiet moves are enough for a draw.
    pub(super) fn is_drawn(&self, node: &Node<'_, W>) -> bool {
        let quiet = node.state.quiet_plies;
        let reach = if self.weights.is_reversible {
            REVERSIBLE_PLIES.max(quiet as usize)
        } else {
            quiet as usize
        };
        let mut earlier = self.trail.iter().rev().take(reach).skip(1).step_by(2);
        earlier.any(|&key| key == node.key)
            || (!node.in_check
                && self
                    .rules
                    .laws
                    .claim_plies()
                    .is_some_and(|plies| quiet >= plies))
    }

    /// Whether a side can be made to do what it would rather not, so that the position as it stands says little.
    pub(super) fn is_forcing_game(&self) -> bool {
        self.rules.laws.captures == Captures::Compulsory
    }

    pub(super) fn next_move(&mut self, node: &Node<'_, W>) -> Option<(Move, Promise)> {
        let Frame {
            picker, killers, ..
        } = &mut self.frames[node.ply];
        picker.pick(&Guide {
            rules: self.rules,
            weights: self.weights,
            history: self.history,
            state: node.state,
            context: node.context,
            killers: *killers,
        })
    }
}
