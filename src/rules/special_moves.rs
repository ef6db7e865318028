//! Move generation for variants whose [`super::Laws`] are not those of chess.

use super::laws::{Captures, Checks};
use super::threats::Restraints;
use super::{Bitboard, Move, Piece, Rules, State};

/// Which of the legal moves are asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    All,
    /// Captures, and moves that may promote.
    Forcing,
}

impl<const W: usize> State<W> {
    #[inline(never)]
    pub(super) fn lawful_moves(&self, rules: &Rules<W>, listing: Listing, moves: &mut Vec<Move>) {
        if self.decision(rules).is_some() {
            return;
        }
        let state = self.restricted(rules);
        let base = moves.len();
        if rules.laws.captures == Captures::Compulsory {
            state.permitted_moves(rules, Listing::Forcing, moves);
            moves
                .extract_if(base.., |&mut mv| self.victim(mv).is_none())
                .for_each(drop);
            if moves.len() > base {
                return;
            }
        }
        state.permitted_moves(rules, listing, moves);
    }

    /// Without the King's first moves, if it is in check and the variant then forbids them.
    pub(super) fn restricted(&self, rules: &Rules<W>) -> State<W> {
        let mut state = *self;
        if !rules.laws.first_move_in_check && !self.checkers(rules, self.turn).is_empty() {
            state.unmoved -= self.kings(rules, self.turn);
        }
        state
    }

    /// The moves that would be legal if no capture were compulsory.
    fn permitted_moves(&self, rules: &Rules<W>, listing: Listing, moves: &mut Vec<Move>) {
        let base = moves.len();
        if listing == Listing::All {
            self.generate(rules, Bitboard::FULL, moves);
            self.castling_moves(rules, moves);
            self.drops(rules, Bitboard::FULL, moves);
        } else {
            self.generate(rules, self.colors[!self.turn], moves);
        }
        if rules.laws.checks == Checks::Forbidden {
            moves
                .extract_if(base.., |&mut mv| self.gives_check(rules, mv))
                .for_each(drop);
        }
    }

    /// Takes out the checks that are forbidden, and the quiet moves if a capture is compulsory.
    pub(super) fn keep_lawful(&self, rules: &Rules<W>, moves: &mut Vec<Move>) {
        moves.retain(|&mv| !self.is_forbidden_check(rules, mv));
        let is_quiet = |mv: Move| self.victim(mv).is_none();
        if rules.laws.captures == Captures::Compulsory
            && moves.iter().any(|&mv| is_quiet(mv))
            && self.can_capture(rules)
        {
            moves.retain(|&mv| !is_quiet(mv));
        }
    }

    pub fn can_capture(&self, rules: &Rules<W>) -> bool {
        self.can_reach(rules, self.colors[!self.turn]) || !self.legal_en_passant(rules).is_empty()
    }

    /// Whether some piece has a safe and permitted move into `zone`, other than by castling or en passant.
    pub(super) fn can_reach(&self, rules: &Rules<W>, zone: Bitboard<W>) -> bool {
        let king = self.kings(rules, self.turn);
        let mut moves = Vec::new();
        // In check, the King is the likeliest to have one.
        king.chain(self.colors[self.turn] - king).any(|from| {
            self.safe_moves(rules, from, zone, Bitboard::FULL, &mut moves);
            moves
                .drain(..)
                .any(|mv| !self.is_forbidden_check(rules, mv))
        })
    }

    fn is_forbidden_check(&self, rules: &Rules<W>, mv: Move) -> bool {
        rules.laws.checks == Checks::Forbidden && self.gives_check(rules, mv)
    }

    pub(super) fn gives_check(&self, rules: &Rules<W>, mv: Move) -> bool {
        !self.after(rules, mv).checkers(rules, !self.turn).is_empty()
    }

    pub(super) fn drops(&self, rules: &Rules<W>, zone: Bitboard<W>, moves: &mut Vec<Move>) {
        if self.in_hand(self.turn) == 0 {
            return;
        }
        let mut open = (Restraints::survey(rules, self).evasions & zone) - self.occupied();
        for role in rules
            .roles()
            .filter(|&role| self.hands[self.turn][role] > 0)
        {
            let targets = open
                & rules.drop_zone(Piece {
                    color: self.turn,
                    role,
                });
            for to in targets {
                let mv = Move::drop(role, to);
                // Whatever is dropped on a square shields the King alike.
                if !rules.tests_every_move || self.is_safe(rules, mv) {
                    moves.push(mv);
                } else {
                    open -= Bitboard::of(to);
                }
            }
        }
    }
}
