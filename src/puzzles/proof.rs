//! Forced wins, by trying every move and every reply.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::rules::{Move, Outcome, Position, Rules, State, for_width};

/// The moves that win by force within that many, themselves included. Once `stop` is set the answer means nothing.
pub(super) fn keys(position: &Position, moves: usize, stop: &AtomicBool) -> Vec<Move> {
    let mut legal = position.legal_moves();
    for_width!(position.variant().width, W => {
        let rules = position.variant().rules::<W>();
        legal.retain(|&mv| wins(rules, position.state(), mv, moves, stop));
    });
    legal
}

fn legal_moves<const W: usize>(rules: &Rules<W>, state: &State<W>) -> Vec<Move> {
    let mut moves = Vec::with_capacity(64);
    state.legal_moves(rules, &mut moves);
    moves
}

fn wins<const W: usize>(
    rules: &Rules<W>,
    state: &State<W>,
    mv: Move,
    moves: usize,
    stop: &AtomicBool,
) -> bool {
    let is_won =
        |end: &State<W>| end.conclusion_without_moves(rules).outcome == Outcome::Win(state.turn);
    let next = state.after(rules, mv);
    if moves == 1 && !rules.laws.has_own_endings() {
        return !next.checkers(rules, next.turn).is_empty()
            && !next.can_move(rules)
            && is_won(&next);
    } else if !next.can_move(rules) {
        return is_won(&next);
    }
    legal_moves(rules, &next).into_iter().all(|reply| {
        let then = next.after(rules, reply);
        // Where the aim is to lose pieces, it is the reply that ends the game.
        if !then.can_move(rules) {
            return is_won(&then);
        }
        moves > 1
            && !stop.load(Ordering::Relaxed)
            && legal_moves(rules, &then)
                .into_iter()
                .any(|mv| wins(rules, &then, mv, moves - 1, stop))
    })
}
