//! Iterative deepening over a principal-variation search, with quiescence at its leaves.

use super::weights::Weights;
use std::sync::atomic::Ordering;
use std::time::Instant;

use arrayvec::ArrayVec;

use super::evaluation::evaluate;
use super::exchange::yields;
use super::hash::{Key, mix};
use super::ordering::{History, PROVEN, Picker, is_quiet};
use super::transposition::{Bound, TranspositionTable};
use super::{Budget, Handicap, MATE, MAX_PLY, Score, Verdict, mate_in};
use crate::rules::{Captures, Conclusion, Game, Move, Outcome, Piece, Rules, State};

const DRAW: Score = 0;

/// The nodes between looks at the clock.
const POLL: u64 = 256;
/// The least nodes of any search, so that the first depth is nearly always finished.
const FIRST_DEPTH_NODES: u64 = 20_000;

/// The budget ran out, and the search unwinds.
pub(super) struct Stopped;

/// A position in the tree.
pub(super) struct Node<'s, const W: usize> {
    pub state: &'s State<W>,
    pub key: Key,
    pub ply: usize,
    /// The move that led here. There is none at the root or after a null move.
    pub previous: Option<Move>,
    pub in_check: bool,
    /// Its score, if one of the variant's own rules has ended the game.
    pub decided: Option<Score>,
}

pub(super) struct Search<'a, const W: usize> {
    pub rules: &'a Rules<W>,
    pub weights: &'a Weights<W>,
    pub table: &'a mut TranspositionTable,
    history: &'a mut History,
    budget: &'a Budget,
    handicap: Handicap,
    started: Instant,
    nodes: u64,
    node_limit: u64,
    /// The keys of the game's earlier positions, then those on the way to the current node.
    trail: Vec<Key>,
    pub pickers: Vec<Picker>,
    /// The evaluation at each ply on the way to the current node.
    static_evals: [Score; MAX_PLY + 1],
    /// The best move at the root so far, with its score.
    best: Option<(Move, Score)>,
}

/// The score of a finished game for the side on move.
fn final_score<const W: usize>(end: Conclusion, state: &State<W>, ply: usize) -> Score {
    match end.outcome {
        Outcome::Draw => DRAW,
        Outcome::Win(winner) if winner == state.turn => MATE - ply as Score,
        Outcome::Win(_) => ply as Score - MATE,
    }
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(
        weights: &'a Weights<W>,
        table: &'a mut TranspositionTable,
        history: &'a mut History,
        game: &'a Game,
        budget: &'a Budget,
        handicap: Handicap,
    ) -> Search<'a, W> {
        Search {
            rules: game.position().variant().rules(),
            weights,
            table,
            history,
            budget,
            handicap,
            started: Instant::now(),
            nodes: 0,
            node_limit: budget.nodes.max(FIRST_DEPTH_NODES),
            trail: game
                .history()
                .map(|(position, _)| Key::of(position.state::<W>()))
                .collect(),
            pickers: (0..=MAX_PLY).map(|_| Picker::default()).collect(),
            static_evals: [0; MAX_PLY + 1],
            best: None,
        }
    }

    pub fn deepen(mut self, state: &State<W>, mut report: impl FnMut(&Verdict)) -> Option<Verdict> {
        let mut legal = Vec::new();
        state.legal_moves(self.rules, &mut legal);
        let root = self.node(state, Key::of(state), 0, None);
        let mut verdict = Verdict {
            best: *legal.first()?,
            score: DRAW,
            depth: 0,
            nodes: 0,
            elapsed: self.started.elapsed(),
        };
        for depth in 1..=self.budget.depth {
            let is_finished = self.aspire(&root, depth.into(), verdict.score).is_ok();
            (verdict.best, verdict.score) = self.best.unwrap_or((verdict.best, verdict.score));
            verdict.nodes = self.nodes;
            verdict.elapsed = self.started.elapsed();
            if !is_finished {
                break;
            }
            verdict.depth = depth;
            report(&verdict);
            self.node_limit = self.budget.nodes;
            let is_settled =
                mate_in(verdict.score).is_some_and(|moves| 2 * moves.abs() + 4 <= depth.into());
            if is_settled
                || (legal.len() == 1 && depth >= 4)
                || verdict.elapsed >= self.budget.target
            {
                break;
            }
        }
        Some(verdict)
    }

    /// Searches the root with a narrow window round the last score, widening it until the score falls inside.
    fn aspire(&mut self, root: &Node<'_, W>, depth: i32, guess: Score) -> Result<(), Stopped> {
        let mut margin = if depth < 5 { 2 * MATE } else { 25 };
        let mut alpha = (guess - margin).max(-MATE);
        let mut beta = (guess + margin).min(MATE);
        loop {
            let score = self.search(root, depth, alpha, beta)?;
            margin *= 3;
            if score <= alpha {
                alpha = (score - margin).max(-MATE);
            } else if score >= beta {
                beta = (score + margin).min(MATE);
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
    ) -> Node<'s, W> {
        Node {
            state,
            key,
            ply,
            previous,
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
        self.node(
            state,
            parent.key.updated(parent.state, state),
            parent.ply + 1,
            mv,
        )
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

    pub(super) fn evaluate(&self, node: &Node<'_, W>) -> Score {
        let Handicap { blur, seed, .. } = self.handicap;
        let error = if blur == 0 {
            0
        } else {
            (mix(node.key.0 ^ seed) % (2 * blur as u64 + 1)) as Score - blur
        };
        evaluate(self.rules, self.weights, node.state) + error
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

    /// Whether the position has stood before. Drakes can leap back, so it may have done so before a pawn move.
    fn repeats(&self, node: &Node<'_, W>) -> bool {
        self.trail
            .iter()
            .rev()
            .skip(1)
            .step_by(2)
            .any(|&key| key == node.key)
    }

    fn exchange_yields(&self, node: &Node<'_, W>, mv: Move, least: Score) -> bool {
        yields(self.rules, self.weights, node.state, mv, least)
    }

    /// Lists and ranks a node's moves: all of them, or only the forcing ones. Says whether there are any.
    pub(super) fn list_moves(&mut self, node: &Node<'_, W>, all: bool, hint: Option<Move>) -> bool {
        let Search { rules, weights, .. } = *self;
        let picker = &mut self.pickers[node.ply];
        picker.moves.clear();
        if all {
            node.state.legal_moves(rules, &mut picker.moves);
        } else {
            node.state.forcing_moves(rules, &mut picker.moves);
        }
        if node.ply == 0 {
            fastrand::Rng::with_seed(self.handicap.seed).shuffle(&mut picker.moves);
        }
        picker.rank(
            self.history
                .ranker(rules, weights, node.state, node.ply, node.previous, hint),
        );
        !picker.moves.is_empty()
    }

    pub(super) fn next_move(&mut self, node: &Node<'_, W>) -> Option<(Move, i32)> {
        let Search { rules, weights, .. } = *self;
        self.pickers[node.ply].pick(|mv| !yields(rules, weights, node.state, mv, -50))
    }

    fn search(
        &mut self,
        node: &Node<'_, W>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let ply = node.ply;
        let is_stale = self
            .rules
            .laws
            .claim_plies()
            .is_some_and(|plies| node.state.quiet_plies >= plies);
        if let Some(score) = node.decided {
            return Ok(score);
        } else if ply > 0 && (self.repeats(node) || (is_stale && !node.in_check)) {
            return Ok(DRAW);
        } else if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(node, 0, alpha, beta);
        } else if ply > 0 && MATE - (ply as Score) <= alpha {
            return Ok(alpha);
        }
        self.count_node()?;
        let is_principal = beta - alpha > 1;
        let entry = self.table.get(node.key);
        if let Some(entry) = entry.filter(|entry| {
            !is_principal && depth <= entry.depth.into() && entry.settles(ply, alpha, beta)
        }) {
            return Ok(entry.score(ply));
        }
        self.static_evals[ply] = if node.in_check {
            -MATE
        } else {
            self.evaluate(node)
        };
        self.trail.push(node.key);
        let hint = entry.and_then(|entry| entry.best);
        let cutoff = if is_principal || node.in_check || self.is_forcing_game() {
            Ok(None)
        } else {
            self.reverse_futility_or_null_move(node, depth, beta)
        };
        let outcome = match cutoff {
            // A node that the table has no move for is seldom important.
            Ok(None) => self.try_moves(
                node,
                depth - i32::from(depth > 3 && hint.is_none()),
                alpha,
                beta,
                hint,
            ),
            early => early.map(|score| score.unwrap_or(beta)),
        };
        self.trail.pop();
        outcome
    }

    /// A score of at least `beta`, if the position is so good that it needs no move: by a margin, or after a null move.
    fn reverse_futility_or_null_move(
        &mut self,
        node: &Node<'_, W>,
        depth: i32,
        beta: Score,
    ) -> Result<Option<Score>, Stopped> {
        let static_eval = self.static_evals[node.ply];
        // With only King and pawns, having to move is often the trouble.
        if static_eval < beta || mate_in(beta).is_some() || !self.has_officers(node.state) {
            return Ok(None);
        } else if depth <= 6 && static_eval - 85 * depth >= beta {
            return Ok(Some(static_eval));
        } else if depth < 3 || node.previous.is_none() {
            return Ok(None);
        }
        let passed = node.state.passed();
        let reduction = 3 + depth / 4 + ((static_eval - beta) / 200).min(2);
        let score = -self.search(
            &self.child(node, &passed, None),
            depth - 1 - reduction,
            -beta,
            1 - beta,
        )?;
        Ok((score >= beta).then(|| {
            if mate_in(score).is_some() {
                beta
            } else {
                score
            }
        }))
    }

    /// Whether a side can be made to do what it would rather not, so that the position as it stands says little.
    fn is_forcing_game(&self) -> bool {
        self.rules.laws.captures == Captures::Compulsory
    }

    fn has_officers(&self, state: &State<W>) -> bool {
        let Search { rules, weights, .. } = *self;
        let mut kinds = rules.roles().zip(&weights.kinds);
        kinds.any(|(role, kind)| {
            kind.phase > 0
                && !state
                    .pieces(Piece {
                        color: state.turn,
                        role,
                    })
                    .is_empty()
        })
    }

    fn try_moves(
        &mut self,
        node: &Node<'_, W>,
        depth: i32,
        alpha: Score,
        beta: Score,
        hint: Option<Move>,
    ) -> Result<Score, Stopped> {
        let ply = node.ply;
        if !self.list_moves(node, true, hint) {
            return Ok(final_score(
                node.state.conclusion_without_moves(self.rules),
                node.state,
                ply,
            ));
        }
        let is_forced = self.is_forcing_game() && self.pickers[ply].moves.len() == 1;
        let mut best = -MATE;
        let mut best_move = None;
        let mut tried = 0;
        let mut quiets: ArrayVec<Move, 32> = ArrayVec::new();
        while let Some((mv, rank)) = self.next_move(node) {
            let is_safe_from_mate = mate_in(best).is_none_or(|moves| moves > 0) && best > -MATE;
            if self.overlooks(node, mv)
                && (is_safe_from_mate || !self.pickers[ply].moves.is_empty())
            {
                continue;
            }
            let state = node.state.after(self.rules, mv);
            let child = self.child(node, &state, Some(mv));
            let floor = alpha.max(best);
            let is_late = rank < PROVEN;
            if ply > 0
                && is_late
                && is_safe_from_mate
                && !child.in_check
                && child.decided.is_none()
                && self.is_futile(node, mv, depth, tried, floor)
            {
                continue;
            }
            let extended = depth - 1
                + i32::from(is_forced || (child.in_check && self.exchange_yields(node, mv, -50)));
            let mut score = floor + 1;
            if tried > 0 {
                let reduction = if is_late {
                    self.reduction(node, &child, mv, depth, tried, beta - alpha > 1)
                } else {
                    0
                };
                score = -self.search(&child, extended - reduction, -floor - 1, -floor)?;
                if score > floor && reduction > 0 {
                    score = -self.search(&child, extended, -floor - 1, -floor)?;
                }
            }
            if tried == 0 || (floor < score && score < beta) {
                score = -self.search(&child, extended, -beta, -floor)?;
            }
            tried += 1;
            best = best.max(score);
            if score > floor {
                best_move = Some(mv);
                self.best = if ply == 0 {
                    Some((mv, score))
                } else {
                    self.best
                };
            }
            if score >= beta {
                if is_quiet(node.state, mv) {
                    self.history
                        .reward(node.state, ply, depth, node.previous, mv, &quiets);
                }
                break;
            } else if is_quiet(node.state, mv) && !quiets.is_full() {
                quiets.push(mv);
            }
        }
        let bound = if best >= beta {
            Bound::AtLeast
        } else if best > alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        self.table.put(node.key, ply, depth, best, bound, best_move);
        Ok(best)
    }

    fn is_improving(&self, ply: usize) -> bool {
        ply < 2 || self.static_evals[ply] > self.static_evals[ply - 2]
    }

    /// Whether a late move that gives no check is too unlikely to matter so near the leaves.
    fn is_futile(
        &self,
        node: &Node<'_, W>,
        mv: Move,
        depth: i32,
        tried: i32,
        alpha: Score,
    ) -> bool {
        if depth > 6 || node.in_check || self.is_forcing_game() || mate_in(alpha).is_some() {
            return false;
        } else if !is_quiet(node.state, mv) {
            return !self.exchange_yields(node, mv, -100 * depth);
        }
        let enough = (4 + depth * depth) * (1 + i32::from(self.is_improving(node.ply))) * 3 / 4;
        tried >= enough
            || self.static_evals[node.ply] + 70 + 90 * depth <= alpha
            || !self.exchange_yields(node, mv, -70 * depth)
    }

    /// The plies by which a late move's first search is cut short.
    fn reduction(
        &self,
        node: &Node<'_, W>,
        child: &Node<'_, W>,
        mv: Move,
        depth: i32,
        tried: i32,
        is_principal: bool,
    ) -> i32 {
        if depth < 3 || tried < 2 {
            return 0;
        }
        let base = (0.8 + (depth as f32).ln() * (tried as f32).ln() / 2.3) as i32;
        let relief = i32::from(is_principal)
            + i32::from(node.in_check || child.in_check)
            + i32::from(self.is_improving(node.ply));
        (base + 1 - relief - self.history.record(node.state, mv) / 6000).clamp(0, depth - 2)
    }
}
