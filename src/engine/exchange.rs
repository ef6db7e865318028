//! Static exchange evaluation: what a series of captures on one square comes to.

use super::Score;
use super::weights::Weights;
use crate::rules::{Bitboard, Move, Rules, State};

/// More than any exchange, and little enough to be ranked with the other captures.
const KING_IN_BLAST: Score = 5000;

/// What a move takes, what it blows up on either side, and what its promotion adds.
pub(super) fn gain<const W: usize>(
    rules: &Rules<W>,
    weights: &Weights<W>,
    state: &State<W>,
    mv: Move,
) -> Score {
    let worth = |square| weights.worth(state.role_on(square));
    let taken = state.victim(mv).map_or(0, worth);
    if rules.laws.has_blasts() && state.victim(mv).is_some() {
        let blast = state.blast(rules, mv);
        let lost = |color| (blast & state.colors[color]).map(worth).sum::<Score>();
        let king = if blast.meets(state.kings(rules, !state.turn)) {
            KING_IN_BLAST
        } else {
            0
        };
        return (king + taken + lost(!state.turn) - lost(state.turn) - worth(mv.from))
            .clamp(-KING_IN_BLAST, 2 * KING_IN_BLAST);
    }
    taken
        + mv.promotion.map_or(0, |role| {
            weights.worth(role) - weights.worth(state.role_on(mv.from))
        })
}

/// Whether the mover ends with at least `least`, if each side takes with its cheapest piece for as long as that pays.
pub(super) fn yields<const W: usize>(
    rules: &Rules<W>,
    weights: &Weights<W>,
    state: &State<W>,
    mv: Move,
    least: Score,
) -> bool {
    if weights.is_giveaway {
        return true;
    } else if rules.laws.has_blasts() {
        // Nothing is left to take back.
        return gain(rules, weights, state, mv) >= least;
    }
    let worth = |square| {
        if Some(state.role_on(square)) == rules.king {
            Score::from(i16::MAX)
        } else {
            weights.worth(state.role_on(square))
        }
    };
    let mut at_stake = weights.worth(mv.promotion.unwrap_or(state.mover(mv)));
    // What the side that took last is ahead of its aim. The other side's aim is to make it fall short.
    let mut surplus = gain(rules, weights, state, mv) - least;
    let mut last = state.turn;
    let mut occupied = state.occupied() - Bitboard::of(mv.from);
    while (0..at_stake).contains(&surplus) {
        let Some(from) = state
            .attackers(rules, !last, mv.to, occupied - Bitboard::of(mv.to))
            .min_by_key(|&square| worth(square))
        else {
            break;
        };
        surplus = at_stake - surplus - 1;
        at_stake = worth(from);
        last = !last;
        occupied -= Bitboard::of(from);
    }
    (surplus >= 0) == (last == state.turn)
}
