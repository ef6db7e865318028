//! The part of the evaluation for what a variant adds to chess: goals, counted checks and other ways to win.

use super::Score;
use crate::rules::{BareKing, Checks, Color, Rules, Square, State};

/// What one side has achieved by the variant's own rules.
pub(super) fn progress<const W: usize>(rules: &Rules<W>, state: &State<W>, color: Color) -> Score {
    let laws = &rules.laws;
    let enemy_king = state.king(rules, !color);
    let openings = enemy_king.map_or(0, |king| {
        (rules.rings[king] - state.colors[!color]).len() as Score
    });
    let mut total = 0;
    if laws.checks_to_win.is_some() {
        let left = Score::from(state.checks_left[color]).max(1);
        total += 640 / (left * left) + 30 * openings / left;
    }
    if let Some(king) = enemy_king
        && laws.has_blasts()
    {
        // Each piece beside the King is one more way to blow it up.
        total += 20 * (rules.rings[king] & state.colors[!color]).len() as Score;
    }
    if laws.bare_king == BareKing::Loses || !laws.royal.has(!color) {
        total += 600 / (1 + state.colors[!color].len() as Score);
    }
    total
        + state
            .king(rules, color)
            .map_or(0, |king| nearness_to_goal(rules, king, color))
}

/// Where checks are forbidden nothing can drive a King back, so every step counts. Otherwise only the last few do.
fn nearness_to_goal<const W: usize>(rules: &Rules<W>, king: Square, color: Color) -> Score {
    let Some(steps) = rules.goal[color]
        .map(|square| rules.board.distance(king, square))
        .min()
    else {
        return 0;
    };
    let steps = Score::from(steps).max(1);
    if rules.laws.checks == Checks::Forbidden {
        700 / steps - 220 * steps
    } else {
        360 / (steps * steps)
    }
}
