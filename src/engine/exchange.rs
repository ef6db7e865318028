//! Static exchange evaluation: what a series of captures on one square comes to.

use super::Score;
use super::weights::Weights;
use crate::rules::{Bitboard, Move, Rules, State};

/// What a move takes, and what its promotion adds.
pub(super) fn gain<const W: usize>(weights: &Weights<W>, state: &State<W>, mv: Move) -> Score {
    let taken = state
        .victim(mv)
        .map_or(0, |square| weights.worth(state.role_on(square)));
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
    let worth = |square| {
        if state.role_on(square) == rules.king {
            Score::from(i16::MAX)
        } else {
            weights.worth(state.role_on(square))
        }
    };
    let mut at_stake = mv.promotion.map_or_else(
        || weights.worth(state.role_on(mv.from)),
        |role| weights.worth(role),
    );
    // What the side that took last is ahead of its aim. The other side's aim is to make it fall short.
    let mut surplus = gain(weights, state, mv) - least;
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
