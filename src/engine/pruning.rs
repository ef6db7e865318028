//! Spending less on the positions and moves that are unlikely to matter.

use std::sync::LazyLock;

use super::exchange::yields;
use super::ordering::Promise;
use super::search::{Node, Search, Stopped, Task};
use super::{Score, mate_in};
use crate::rules::{Move, Piece, Rules, State};

/// The iteration in which the first three plies are searched in full, so that no mate in two is missed. The low levels
/// seldom come so far.
const THOROUGH_DEPTH: usize = 7;

/// Natural logarithms, in 32nds.
static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| (32.0 * (n.max(1) as f32).ln()) as i32));

/// A move, with what is known of it before it is searched.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub mv: Move,
    pub promise: Promise,
    /// How many have been searched before it.
    pub tried: i32,
    /// Its record in the history.
    pub record: i32,
}

/// Whether a quiet move could check or end the game, as far as can be told without making it.
fn may_be_decisive<const W: usize>(rules: &Rules<W>, state: &State<W>, mv: Move) -> bool {
    let piece = Piece {
        color: state.turn,
        role: state.mover(mv),
    };
    let king = state.kings(rules, !state.turn);
    (rules.attack_mask(piece, mv.to).meets(king)
        && rules.attacks(piece, mv.to, state.occupied()).meets(king))
        || (rules.laws.goal.is_some() && Some(piece.role) == rules.king)
}

impl<const W: usize> Search<'_, W> {
    pub(super) fn exchange_yields(&self, node: &Node<'_, W>, mv: Move, least: Score) -> bool {
        yields(self.rules, self.weights, node.state, mv, least)
    }

    /// Whether the other side's King is one step from its goal, which no static score does justice to.
    fn is_goal_threatened(&self, node: &Node<'_, W>) -> bool {
        let enemy = !node.state.turn;
        self.rules.laws.goal.is_some()
            && node
                .state
                .king(self.rules, enemy)
                .is_some_and(|king| self.rules.rings[king].meets(self.rules.goal[enemy]))
    }

    pub(super) fn is_thorough(&self, node: &Node<'_, W>) -> bool {
        self.horizon == THOROUGH_DEPTH && node.ply <= 2
    }

    pub(super) fn has_officers(&self, node: &Node<'_, W>) -> bool {
        !self
            .weights
            .officers(self.rules, node.state, node.state.turn)
            .is_empty()
    }

    /// Whether the side on move stands better than it did at its last turn.
    fn is_improving(&self, ply: usize) -> bool {
        let earlier = ply
            .checked_sub(2)
            .and_then(|ply| self.frames[ply].evaluation);
        self.frames[ply]
            .evaluation
            .is_some_and(|now| earlier.is_none_or(|earlier| now > earlier))
    }

    /// A score outside the window, if the position is so good or so bad that its moves need not be searched.
    pub(super) fn forgo_moves(
        &mut self,
        node: &Node<'_, W>,
        task: Task,
        evaluation: Score,
    ) -> Result<Option<Score>, Stopped> {
        let Task {
            depth, alpha, beta, ..
        } = task;
        if task.is_principal()
            || self.is_forcing_game()
            || mate_in(beta).is_some()
            || self.is_goal_threatened(node)
            || self.is_thorough(node)
        {
            return Ok(None);
        } else if depth <= 3 && evaluation + 150 + 220 * depth <= alpha {
            let score = self.quiesce(node, 0, alpha, beta)?;
            return Ok((score <= alpha).then_some(score));
        }
        // With only King and pawns, having to move is often the trouble.
        if evaluation < beta || !self.has_officers(node) {
            return Ok(None);
        } else if depth <= 8
            && evaluation - 75 * (depth - i32::from(self.is_improving(node.ply))) - 10 >= beta
        {
            return Ok(Some(evaluation.midpoint(beta)));
        } else if depth < 3 || node.previous.is_none() {
            return Ok(None);
        }
        let passed = node.state.passed();
        let reduction = 4 + depth / 3 + ((evaluation - beta) / 200).min(3);
        let score = -self.search(
            &self.child(node, &passed, None),
            Task::probe(depth - reduction, -alpha, !task.is_cut),
        )?;
        let claimed = if mate_in(score).is_some() {
            beta
        } else {
            score
        };
        Ok((score >= beta).then_some(claimed))
    }

    /// Whether a late move is too unlikely to matter so near the leaves. If the quiet moves after it are too, they go.
    pub(super) fn is_futile(&mut self, node: &Node<'_, W>, task: Task, prospect: Prospect) -> bool {
        let Prospect {
            mv,
            promise,
            tried,
            record,
        } = prospect;
        let Task { depth, alpha, .. } = task;
        let Some(evaluation) = self.frames[node.ply].evaluation else {
            return false;
        };
        if depth > 8
            || promise < Promise::Quiet
            || self.is_forcing_game()
            || mate_in(alpha).is_some()
        {
            return false;
        }
        // A King and pawns have few moves, and often just one that holds.
        if !self.has_officers(node) || self.is_thorough(node) {
            return false;
        }
        let is_decisive = |mv| may_be_decisive(self.rules, node.state, mv);
        if is_decisive(mv) {
            return depth <= 2
                && !self.rules.laws.has_own_endings()
                && !self.exchange_yields(node, mv, -350 * depth);
        } else if promise == Promise::Losing {
            return !self.exchange_yields(node, mv, -90 * depth);
        }
        let left = (depth - base_reduction(depth, tried) / 1024).max(0);
        let enough = (3 + depth * depth) * (2 + i32::from(self.is_improving(node.ply))) / 3;
        if tried >= enough
            || evaluation + 90 + 90 * left <= alpha
            || (depth <= 4 && record < -4000 * depth)
        {
            let (rules, state) = (self.rules, node.state);
            self.frames[node.ply]
                .picker
                .thin_quiets(|mv| may_be_decisive(rules, state, mv));
            return true;
        }
        !self.exchange_yields(node, mv, -25 * left * left - 20)
    }

    /// The plies by which a late move's first search is cut short.
    pub(super) fn reduction(
        &self,
        node: &Node<'_, W>,
        child: &Node<'_, W>,
        task: Task,
        prospect: Prospect,
    ) -> i32 {
        let Prospect {
            promise,
            tried,
            record,
            ..
        } = prospect;
        if task.depth < 3
            || tried < 1 + i32::from(task.is_principal())
            || promise <= Promise::Winning
        {
            return 0;
        }
        let relief = [
            task.is_principal(),
            node.in_check || child.in_check,
            promise != Promise::Quiet,
        ];
        let burden = [task.is_cut, !node.in_check && !self.is_improving(node.ply)];
        let plies =
            |reasons: &[bool]| 1024 * reasons.iter().filter(|&&applies| applies).count() as i32;
        let reduction =
            (base_reduction(task.depth, tried) + plies(&burden) - plies(&relief) - record / 10)
                / 1024;
        // The third ply must be reached before the search of captures takes over.
        if self.is_thorough(node) {
            reduction.min(task.depth - 3)
        } else {
            reduction
        }
    }
}

/// In 1,024ths of a ply.
fn base_reduction(depth: i32, tried: i32) -> i32 {
    let logarithm = |number: i32| LOGARITHMS[number.clamp(0, 63) as usize];
    800 + logarithm(depth) * logarithm(tried + 1) * 10 / 25
}
