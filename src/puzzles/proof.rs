//! Forced wins, by trying every move and every reply.

use crate::rules::{Move, Outcome, Position, Rules, State, for_width};

/// The moves that win by force within that many, themselves included.
pub(super) fn keys(position: &Position, moves: usize) -> Vec<Move> {
    let mut legal = position.legal_moves();
    for_width!(position.variant().width, W => {
        let rules = position.variant().rules::<W>();
        legal.retain(|&mv| wins(rules, position.state(), mv, moves));
    });
    legal
}

fn legal_moves<const W: usize>(rules: &Rules<W>, state: &State<W>) -> Vec<Move> {
    let mut moves = Vec::with_capacity(64);
    state.legal_moves(rules, &mut moves);
    moves
}

fn wins<const W: usize>(rules: &Rules<W>, state: &State<W>, mv: Move, moves: usize) -> bool {
    let is_won =
        |end: &State<W>| end.conclusion_without_moves(rules).outcome == Outcome::Win(state.turn);
    let next = state.after(rules, mv);
    if moves == 1 {
        let may_end = rules.laws.has_own_endings() || !next.checkers(rules, next.turn).is_empty();
        return may_end && !next.can_move(rules) && is_won(&next);
    }
    let replies = legal_moves(rules, &next);
    if replies.is_empty() {
        return is_won(&next);
    }
    replies.into_iter().all(|reply| {
        let then = next.after(rules, reply);
        let choices = legal_moves(rules, &then);
        // Where the aim is to lose pieces, it is the reply that ends the game.
        if choices.is_empty() {
            is_won(&then)
        } else {
            choices
                .into_iter()
                .any(|mv| wins(rules, &then, mv, moves - 1))
        }
    })
}
