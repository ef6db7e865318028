//! Whether a side could mate by any legal play, however helpful. It decides a game that is lost on time.

use super::material::has_ordinary_king;
use crate::rules::{Bitboard, Color, Piece, Rules, Square, State};

/// Pieces within this distance of the mated King are placed one by one. Any farther square may hold anything.
const NEAR: u8 = 2;

/// False only if `winner` has a bare King, or one other piece for which no mating pattern exists. In doubt, true.
pub(super) fn could_mate<const W: usize>(
    rules: &Rules<W>,
    state: &State<W>,
    winner: Color,
) -> bool {
    let kings = state.kings(rules, winner) | state.kings(rules, !winner);
    let officers = state.colors[winner] - kings;
    let Some(officer) = officers.single() else {
        return !officers.is_empty();
    };
    let is_plain = |square: Square| {
        let kind = rules.piece_type(state.role_on(square));
        !kind.promotes && !kind.has_first_move()
    };
    if rules.tests_every_move
        || !has_ordinary_king(rules)
        || !(state.occupied() - kings).all(is_plain)
    {
        return true;
    }
    let mut defenders: Vec<Roamer<W>> = Vec::new();
    for square in state.colors[!winner] - kings {
        let roamer = Roamer::new(rules, state, square, !winner);
        if !defenders.contains(&roamer) {
            defenders.push(roamer);
        }
    }
    let attacker = Roamer::new(rules, state, officer, winner);
    let mut posts = attacker.range;
    posts.any(|from| {
        let mut victims = rules.attack_mask(attacker.piece, from);
        victims.any(|king| Check::new(rules, attacker.piece, from, king).may_be_mate(&defenders))
    })
}

/// A piece, with the squares that it could ever stand on.
#[derive(PartialEq)]
struct Roamer<const W: usize> {
    piece: Piece,
    range: Bitboard<W>,
}

impl<const W: usize> Roamer<W> {
    fn new(rules: &Rules<W>, state: &State<W>, at: Square, color: Color) -> Roamer<W> {
        let board = rules.board();
        let role = state.role_on(at);
        let is_bound = rules.piece_type(role).is_color_bound();
        Roamer {
            piece: Piece { color, role },
            range: board.select(|square| !is_bound || board.is_dark(square) == board.is_dark(at)),
        }
    }
}

/// A check by the winner's one piece.
struct Check<'a, const W: usize> {
    rules: &'a Rules<W>,
    checker: Square,
    king: Square,
    /// The squares that every path of the check passes, on which a piece would stop it.
    line: Bitboard<W>,
    /// The King's neighbours that the checker can never attack.
    flights: Bitboard<W>,
}

impl<const W: usize> Check<'_, W> {
    fn new(rules: &Rules<W>, piece: Piece, checker: Square, king: Square) -> Check<'_, W> {
        let mut line = Bitboard::FULL;
        for group in rules
            .groups(piece)
            .iter()
            .filter(|group| group.terms.captures)
        {
            group.from(checker).for_each_path(king, |path| line &= path);
        }
        let flights = rules.rings[king] - rules.attack_mask(piece, checker);
        Check {
            rules,
            checker,
            king,
            line,
            flights,
        }
    }

    fn may_be_mate(&self, defenders: &[Roamer<W>]) -> bool {
        let board = self.rules.board();
        let near = board.select(|square| board.distance(square, self.king) <= NEAR);
        let mut posts = near
            - self.rules.rings[self.king]
            - self.line
            - Bitboard::of(self.checker)
            - Bitboard::of(self.king);
        self.can_be_walled_in(None, near, defenders)
            || posts.any(|post| self.can_be_walled_in(Some(post), near, defenders))
    }

    /// Whether the King's own pieces can fill each flight that the other King, on `post` or far away, leaves open.
    fn can_be_walled_in(
        &self,
        post: Option<Square>,
        near: Bitboard<W>,
        defenders: &[Roamer<W>],
    ) -> bool {
        let walls = self.flights - post.map_or(Bitboard::EMPTY, |post| self.rules.rings[post]);
        if walls.has(self.checker) {
            return false;
        }
        let fixed: Bitboard<W> = [self.checker, self.king].into_iter().chain(post).collect();
        // A square stays in this set while some piece could stand there, shut in by the rest, without ending the check.
        let mut crowd = Bitboard::FULL - self.line;
        loop {
            let is_spoilt = |&square: &Square| {
                !defenders
                    .iter()
                    .any(|defender| self.is_helpless(defender, square, crowd))
            };
            if !(walls - crowd).is_empty() || walls.filter(is_spoilt).count() > 0 {
                return false;
            }
            let spoilt: Bitboard<W> = ((near & crowd) - fixed).filter(is_spoilt).collect();
            if spoilt.is_empty() {
                return true;
            }
            crowd -= spoilt;
        }
    }

    fn is_helpless(&self, defender: &Roamer<W>, at: Square, occupied: Bitboard<W>) -> bool {
        let (quiet, attacked) = self.rules.reach(defender.piece, at, occupied);
        defender.range.has(at) && !attacked.has(self.checker) && !quiet.meets(self.line)
    }
}
