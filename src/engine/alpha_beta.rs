//! The principal-variation search.

use arrayvec::ArrayVec;

use super::ordering::{Promise, is_quiet};
use super::pruning::Prospect;
use super::search::{DRAW, Node, Search, Stopped, Task, final_score};
use super::transposition::{Bound, Finding, Hint};
use super::{MATE, MAX_PLY, Score, mate_in};
use crate::rules::Move;

/// The least depth at which the table's move is tested for being the only good one.
const SINGULAR_DEPTH: i32 = 6;

/// How a node's moves are to be tried.
#[derive(Clone, Copy, Default)]
struct Agenda<'m> {
    first: Option<Move>,
    /// The plies by which the first move is searched deeper.
    extension: i32,
    left_out: &'m [Move],
}

impl<const W: usize> Search<'_, W> {
    pub(super) fn search_root(
        &mut self,
        root: &Node<'_, W>,
        alpha: Score,
        beta: Score,
        first: Option<Move>,
        left_out: &[Move],
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        self.frames[0].evaluation =
            (!root.in_check).then(|| self.adjusted(root, self.evaluate(root)));
        let remembered = self
            .table
            .get(root.key, 0)
            .and_then(|finding| self.hinted(root, finding));
        let agenda = Agenda {
            first: first.or(remembered),
            extension: 0,
            left_out,
        };
        let task = Task {
            depth: self.horizon as i32,
            alpha,
            beta,
            is_cut: false,
        };
        Ok(self
            .on_trail(root, |search| search.try_moves(root, task, agenda))?
            .0)
    }

    fn on_trail<T>(&mut self, node: &Node<'_, W>, work: impl FnOnce(&mut Self) -> T) -> T {
        self.trail.push(node.key);
        let outcome = work(self);
        self.trail.pop();
        outcome
    }

    fn hinted(&mut self, node: &Node<'_, W>, finding: Finding) -> Option<Move> {
        self.frames[node.ply]
            .picker
            .resolve(self.rules, node.state, finding.best?)
    }

    pub(super) fn search(&mut self, node: &Node<'_, W>, task: Task) -> Result<Score, Stopped> {
        let Task {
            depth, alpha, beta, ..
        } = task;
        let ply = node.ply;
        self.frames[ply].line.clear();
        if let Some(score) = node.decided {
            return Ok(score);
        } else if self.is_drawn(node) {
            return Ok(DRAW);
        } else if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(node, 0, alpha, beta);
        } else if MATE - (ply as Score) <= alpha {
            return Ok(alpha);
        }
        self.count_node()?;
        let known = self.table.get(node.key, ply);
        if let Some(known) = known
            && !task.is_principal()
            && !self.is_thorough(node)
            && depth <= known.depth
            && known.settles(alpha, beta)
        {
            return Ok(known.score);
        }
        let evaluation = match known {
            _ if node.in_check => DRAW,
            Some(known) => known.evaluation,
            None => self.evaluate(node),
        };
        let adjusted = (!node.in_check).then(|| self.adjusted(node, evaluation));
        self.frames[ply].evaluation = adjusted;
        self.frames[ply + 1].killers = [None; 2];
        self.on_trail(node, |search| {
            if let Some(adjusted) = adjusted
                && let Some(score) = search.forgo_moves(
                    node,
                    task,
                    known.map_or(adjusted, |known| known.refine(adjusted)),
                )?
            {
                return Ok(score);
            }
            search.expand(node, task, known, evaluation)
        })
    }

    /// Searches a node's moves, and remembers the outcome.
    fn expand(
        &mut self,
        node: &Node<'_, W>,
        mut task: Task,
        known: Option<Finding>,
        evaluation: Score,
    ) -> Result<Score, Stopped> {
        let first = known.and_then(|known| self.hinted(node, known));
        let mut agenda = Agenda {
            first,
            ..Agenda::default()
        };
        // A node that the table has no move for is seldom important.
        if first.is_none() && task.depth >= 4 {
            task.depth -= 1;
        }
        if let Some((known, mv)) = known.zip(first)
            && self.may_be_singular(node, task, known)
        {
            let bar = known.score - 2 * task.depth;
            let rivals = Agenda {
                left_out: &[mv],
                ..Agenda::default()
            };
            let (score, _) = self.try_moves(
                node,
                Task::probe((task.depth - 1) / 2, bar, task.is_cut),
                rivals,
            )?;
            if score < bar {
                agenda.extension = 1 + i32::from(!task.is_principal() && score < bar - 25);
            } else if bar >= task.beta {
                // Two moves would each be enough.
                return Ok(bar);
            } else if known.score >= task.beta || task.is_cut {
                agenda.extension = -1;
            }
        }
        let (score, best) = self.try_moves(node, task, agenda)?;
        let bound = if score >= task.beta {
            Bound::AtLeast
        } else if score > task.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        let finding = Finding {
            best: best.map(Hint::of),
            score,
            evaluation,
            depth: task.depth,
            bound,
        };
        self.table.put(node.key, node.ply, finding);
        if let Some(adjusted) = self.frames[node.ply].evaluation
            && best.is_none_or(|mv| is_quiet(node.state, mv))
            && finding.refine(adjusted) != adjusted
        {
            self.history
                .note_error(self.weights, node.state, task.depth, score - adjusted);
        }
        Ok(score)
    }

    fn may_be_singular(&self, node: &Node<'_, W>, task: Task, known: Finding) -> bool {
        task.depth >= SINGULAR_DEPTH
            && node.ply < 2 * self.horizon
            && known.depth + 3 >= task.depth
            && known.bound != Bound::AtMost
            && mate_in(known.score).is_none()
    }

    /// The best score among a node's moves, and the move that has it if that is above alpha.
    fn try_moves(
        &mut self,
        node: &Node<'_, W>,
        task: Task,
        agenda: Agenda<'_>,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let ply = node.ply;
        self.frames[ply].picker.begin(agenda.first, true);
        let mut best = -MATE;
        let mut best_move = None;
        let mut tried = 0;
        let mut failures: ArrayVec<Move, 32> = ArrayVec::new();
        let mut overlooked = false;
        while let Some((mv, promise)) = self.next_move(node) {
            if agenda.left_out.contains(&mv) {
                continue;
            } else if self.overlooks(node, mv) {
                overlooked = true;
                continue;
            }
            let task = Task {
                alpha: task.alpha.max(best),
                ..task
            };
            let prospect = Prospect {
                mv,
                promise,
                tried,
                record: self.record(node, mv, promise),
            };
            let has_escape = tried > 0 && mate_in(best).is_none_or(|moves| moves > 0);
            if ply > 0 && has_escape && self.is_futile(node, task, prospect) {
                continue;
            }
            let extension = if promise == Promise::Hinted {
                agenda.extension
            } else {
                0
            };
            let score = self.try_move(node, task, prospect, extension)?;
            tried += 1;
            best = best.max(score);
            if score > task.alpha {
                best_move = Some(mv);
                self.extend_line(ply, mv, score);
            }
            if score >= task.beta {
                self.learn(node, task.depth, mv, &failures);
                break;
            }
            _ = failures.try_push(mv);
        }
        if overlooked && mate_in(best).is_some_and(|moves| moves <= 0) {
            // A capture that it fails to see must not pass for having no move.
            best = self.frames[ply].evaluation.unwrap_or(DRAW);
        } else if tried == 0 && agenda.left_out.is_empty() {
            best = final_score(
                node.state.conclusion_without_moves(self.rules),
                node.state,
                ply,
            );
        } else if tried == 0 {
            best = task.alpha;
        }
        Ok((best, best_move))
    }

    /// A move's score. After the first, each is searched in full only if a lesser search finds it better than alpha.
    fn try_move(
        &mut self,
        node: &Node<'_, W>,
        task: Task,
        prospect: Prospect,
        extension: i32,
    ) -> Result<Score, Stopped> {
        let Task { alpha, beta, .. } = task;
        let state = node.state.after(self.rules, prospect.mv);
        let child = self.child(node, &state, Some(prospect.mv));
        let is_forcing = child.in_check
            && node.ply < 2 * self.horizon
            && self.exchange_yields(node, prospect.mv, -50);
        let depth = task.depth - 1
            + if extension == 0 {
                i32::from(is_forcing)
            } else {
                extension
            };
        let mut score = alpha + 1;
        if prospect.tried > 0 || !task.is_principal() {
            let reduction = self
                .reduction(node, &child, task, prospect)
                .min(depth - 1)
                .max(0);
            score = -self.search(
                &child,
                Task::probe(depth - reduction, -alpha, reduction > 0 || !task.is_cut),
            )?;
            if score > alpha && reduction > 0 {
                score = -self.search(&child, Task::probe(depth, -alpha, !task.is_cut))?;
            }
        }
        if task.is_principal() && score > alpha {
            score = -self.search(
                &child,
                Task {
                    depth,
                    alpha: -beta,
                    beta: -alpha,
                    is_cut: false,
                },
            )?;
        }
        Ok(score)
    }

    fn record(&self, node: &Node<'_, W>, mv: Move, promise: Promise) -> i32 {
        match promise {
            Promise::Hinted => 0,
            Promise::Killer | Promise::Quiet => {
                self.history.quiet_records(node.state, node.context)(mv)
            }
            Promise::Winning | Promise::Losing => self.history.capture_record(node.state, mv),
        }
    }

    fn extend_line(&mut self, ply: usize, mv: Move, score: Score) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.push(mv);
            frame.line.extend(&next.line);
        }
        if ply == 0 {
            self.root_score = Some(score);
        }
    }

    /// Notes that `best` caused a cutoff after the `failures` did not.
    fn learn(&mut self, node: &Node<'_, W>, depth: i32, best: Move, failures: &[Move]) {
        let bonus = (200 * depth - 100).min(1800);
        let is_best_quiet = is_quiet(node.state, best);
        for (mv, change) in failures
            .iter()
            .map(|&mv| (mv, -bonus))
            .chain([(best, bonus)])
        {
            if !is_quiet(node.state, mv) {
                self.history.note_capture(node.state, mv, change);
            } else if is_best_quiet {
                self.history
                    .note_quiet(node.state, node.context, mv, change);
            }
        }
        let killers = &mut self.frames[node.ply].killers;
        if is_best_quiet && killers[0] != Some(best) {
            *killers = [Some(best), killers[0]];
        }
    }
}
