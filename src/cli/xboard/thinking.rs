//! What the engine prints while it thinks.

use super::dialect;
use crate::engine::{Verdict, mate_in};
use crate::rules::Position;

/// Depth, score, centiseconds, nodes and line. The protocol counts a mate from 100,000.
pub(super) fn thinking(position: &Position, verdict: &Verdict) -> String {
    let Verdict {
        line,
        score,
        depth,
        nodes,
        elapsed,
        ..
    } = verdict;
    let score = mate_in(*score).map_or(*score, |moves| moves.signum() * 100_000 + moves);
    let mut text = format!("{depth} {score} {} {nodes}", elapsed.as_millis() / 10);
    let mut position = position.clone();
    for &mv in line {
        text = format!("{text} {}", dialect::write_move(&position, mv));
        position = position.after(mv);
    }
    text
}
