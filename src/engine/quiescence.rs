//! The search at the leaves, of captures and promotions alone.

use super::exchange::gain;
use super::ordering::Promise;
use super::search::{DRAW, Node, Search, Stopped};
use super::transposition::{Bound, Finding, Hint};
use super::{MATE, MAX_PLY, Score, mate_in};

/// After its first ply, quiescence tries this many captures besides recaptures. Crowded boards would drown it otherwise.
const WIDTH: u32 = 2;
/// From this many plies into quiescence, only the best recapture is tried.
const RECAPTURES_ONLY: i32 = -4;

impl<const W: usize> Search<'_, W> {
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
        let known = self.table.get(node.key, ply);
        if let Some(known) = known.filter(|known| known.settles(alpha, beta)) {
            return Ok(known.score);
        }
        let evaluation = match known {
            _ if node.in_check => DRAW,
            Some(known) => known.evaluation,
            None => self.evaluate(node),
        };
        let must_move =
            node.in_check || (self.is_forcing_game() && node.state.can_capture(self.rules));
        let standing = if must_move {
            ply as Score - MATE
        } else {
            let adjusted = self.adjusted(node, evaluation);
            known.map_or(adjusted, |known| known.refine(adjusted))
        };
        let mut best = standing;
        let mut best_move = None;
        let mut tried = 0;
        self.frames[ply].picker.begin(None, node.in_check);
        while best < beta
            && let Some((mv, promise)) = self.next_move(node)
        {
            // If it cannot stand pat, it must first find some way out.
            if (promise > Promise::Winning || (must_move && depth <= RECAPTURES_ONLY))
                && mate_in(best).is_none()
            {
                break;
            }
            let is_recapture = node.previous.is_none_or(|previous| previous.to == mv.to);
            // For a King with only pawns, a capture can be worth far more than its victim: it may leave no way to mate.
            let is_idle = (standing + gain(self.rules, self.weights, node.state, mv) + 180
                <= alpha
                && self.has_officers(node))
                || (!is_recapture && (depth <= RECAPTURES_ONLY || (depth < 0 && tried >= WIDTH)))
                || (depth <= RECAPTURES_ONLY && tried > 0);
            if !must_move && (is_idle || self.overlooks(node, mv)) {
                continue;
            }
            tried += 1;
            let state = node.state.after(self.rules, mv);
            let score = -self.quiesce(
                &self.child(node, &state, Some(mv)),
                depth - 1,
                -beta,
                -alpha.max(best),
            )?;
            if score > best {
                best = score;
                best_move = Some(Hint::of(mv));
            }
        }
        let bound = if best >= beta {
            Bound::AtLeast
        } else {
            Bound::AtMost
        };
        let best_move = if best >= beta { best_move } else { None };
        self.table.put(
            node.key,
            ply,
            Finding {
                best: best_move,
                score: best,
                evaluation,
                depth: 0,
                bound,
            },
        );
        Ok(best)
    }
}
