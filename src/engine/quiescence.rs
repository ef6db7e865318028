//! The search at the leaves, of captures and promotions alone.

use super::exchange::gain;
use super::ordering::FORCING;
use super::search::{Node, Search, Stopped};
use super::{MATE, MAX_PLY, Score, mate_in};
use crate::rules::Captures;

/// After its first ply, quiescence tries this many captures besides recaptures. Crowded boards would drown it otherwise.
const WIDTH: u32 = 2;
/// From this many plies into quiescence, only the best recapture is tried.
const RECAPTURES_ONLY: i32 = -4;

impl<const W: usize> Search<'_, W> {
    fn must_capture(&mut self, node: &Node<'_, W>) -> bool {
        self.rules.laws.captures == Captures::Compulsory
            && self.list_moves(node, false, None)
            && node.state.victim(self.pickers[node.ply].moves[0]).is_some()
    }

    /// Searches captures and promotions until the position is quiet. `depth` counts down from 0.
    pub(super) fn quiesce(
        &mut self,
        node: &Node<'_, W>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        let ply = node.ply;
        if let Some(score) = node.decided {
            return Ok(score);
        } else if ply >= MAX_PLY {
            return Ok(self.evaluate(node));
        }
        if let Some(entry) = self
            .table
            .get(node.key)
            .filter(|entry| entry.settles(ply, alpha, beta))
        {
            return Ok(entry.score(ply));
        }
        let must_move = node.in_check || self.must_capture(node);
        let static_eval = if must_move {
            ply as Score - MATE
        } else {
            self.evaluate(node)
        };
        if static_eval >= beta {
            return Ok(static_eval);
        }
        let mut best = static_eval;
        let mut tried = 0;
        self.list_moves(node, node.in_check, None);
        while let Some((mv, rank)) = self.next_move(node) {
            // If it cannot stand pat, it must first find some way out.
            if (rank < FORCING || (must_move && depth <= RECAPTURES_ONLY))
                && mate_in(best).is_none()
            {
                break;
            }
            let is_recapture = node.previous.is_none_or(|previous| previous.to == mv.to);
            let is_idle = static_eval + gain(self.rules, self.weights, node.state, mv) + 180
                <= alpha
                || (!is_recapture && (depth <= RECAPTURES_ONLY || (depth < 0 && tried >= WIDTH)))
                || (depth <= RECAPTURES_ONLY && tried > 0);
            if !must_move && (is_idle || self.overlooks(node, mv)) {
                continue;
            }
            tried += 1;
            let state = node.state.after(self.rules, mv);
            best = best.max(-self.quiesce(
                &self.child(node, &state, Some(mv)),
                depth - 1,
                -beta,
                -alpha.max(best),
            )?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
