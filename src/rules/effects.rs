//! What a move does besides moving its piece: to hands, to its neighbours and to the count of checks.

use super::laws::Blast;
use super::{Bitboard, Color, Move, Piece, PieceClass, Role, Rules, Square, State};

impl<const W: usize> State<W> {
    /// Completes this state, which `mv` has made of `before` by the rules of chess.
    #[inline(never)]
    pub(super) fn follow_laws(&mut self, rules: &Rules<W>, before: &State<W>, mv: Move) {
        let color = before.turn;
        if rules.laws.has_hands() {
            self.update_hands(rules, before, mv);
        }
        if rules.laws.has_blasts() && before.victim(mv).is_some() {
            let destroyed = before.blast(rules, mv) | Bitboard::of(mv.to);
            for side in Color::ALL {
                for square in destroyed & self.colors[side] {
                    self.lift(square, side);
                }
            }
            self.skipped = Bitboard::EMPTY;
        }
        if rules.laws.checks_to_win.is_some() && !self.checkers(rules, !color).is_empty() {
            self.checks_left[color] = self.checks_left[color].saturating_sub(1);
        }
    }

    fn update_hands(&mut self, rules: &Rules<W>, before: &State<W>, mv: Move) {
        let color = before.turn;
        let hand = &mut self.hands[color];
        let to = Bitboard::of(mv.to);
        if let Some(role) = mv.dropped() {
            hand[role] -= 1;
            if rules.piece_type(role).has_first_move() {
                self.unmoved |= to & rules.home(Piece { color, role });
            }
            return;
        }
        if let Some(square) = before.victim(mv) {
            let role = before.taken_as(rules, square);
            hand[role] = hand[role].saturating_add(1);
            self.promoted -= Bitboard::of(square);
        }
        if mv.promotion.is_some() || before.promoted.has(mv.from) {
            self.promoted = (self.promoted - Bitboard::of(mv.from)) | to;
        }
    }

    /// The type as which the piece on a square would go to a hand.
    pub fn taken_as(&self, rules: &Rules<W>, square: Square) -> Role {
        let mut promoting = rules
            .roles()
            .filter(|&role| rules.piece_type(role).promotes);
        match promoting.next() {
            Some(role) if self.promoted.has(square) => role,
            _ => self.role_on(square),
        }
    }

    /// The squares of the pieces that `mv` blows up, besides its victim and the capturer.
    pub fn blast(&self, rules: &Rules<W>, mv: Move) -> Bitboard<W> {
        let victim = match self.victim(mv) {
            Some(victim) if rules.laws.has_blasts() => victim,
            _ => return Bitboard::EMPTY,
        };
        let near =
            (rules.rings[mv.to] & self.occupied()) - Bitboard::of(mv.from) - Bitboard::of(victim);
        let is_pawn = |square| rules.piece_type(self.role_on(square)).class == PieceClass::Pawn;
        near.filter(|&square| rules.laws.blast == Blast::All || !is_pawn(square))
            .collect()
    }
}
