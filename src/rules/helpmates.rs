//! Whether a side could mate by any legal play, however helpful. It decides a game that is lost on time.

use super::material::has_ordinary_king;
use crate::rules::{Bitboard, Color, Piece, Square, State, Variant};

/// Pieces within this distance of the mated King are placed one by one. Any farther square may hold anything.
const NEAR: u8 = 2;

/// False only if `winner` has a bare King, or one other piece for which no mating pattern exists. In doubt, true.
pub(crate) fn could_mate(variant: &Variant, state: &State, winner: Color) -> bool {
    let kings = state.roles[variant.king.index()];
    let officers = state.colors[winner] - kings;
    let Some(officer) = officers.single() else {
        return !officers.is_empty();
    };
    let is_plain = |square: Square| {
        let kind = variant.piece_type(state.role_on(square));
        !kind.promotes && !kind.has_first_move()
    };
    if variant.has_hoppers
        || !has_ordinary_king(variant)
        || !(state.occupied() - kings).all(is_plain)
    {
        return true;
    }
    let mut defenders: Vec<Roamer> = Vec::new();
    for square in state.colors[!winner] - kings {
        let roamer = Roamer::new(variant, state, square, !winner);
        if !defenders.contains(&roamer) {
            defenders.push(roamer);
        }
    }
    let attacker = Roamer::new(variant, state, officer, winner);
    let mut posts = attacker.range;
    posts.any(|from| {
        let mut victims = variant.attack_mask(attacker.piece, from);
        victims.any(|king| Check::new(variant, attacker.piece, from, king).may_be_mate(&defenders))
    })
}

/// A piece, with the squares that it could ever stand on.
#[derive(PartialEq)]
struct Roamer {
    piece: Piece,
    range: Bitboard,
}

impl Roamer {
    fn new(variant: &Variant, state: &State, at: Square, color: Color) -> Roamer {
        let board = variant.board();
        let role = state.role_on(at);
        let is_bound = variant.piece_type(role).is_color_bound();
        Roamer {
            piece: Piece { color, role },
            range: board.select(|square| !is_bound || board.is_dark(square) == board.is_dark(at)),
        }
    }
}

/// A check by the winner's one piece.
struct Check<'a> {
    variant: &'a Variant,
    checker: Square,
    king: Square,
    /// The squares that every path of the check passes, on which a piece would stop it.
    line: Bitboard,
    /// The King's neighbours that the checker can never attack.
    flights: Bitboard,
}

impl Check<'_> {
    fn new(variant: &Variant, piece: Piece, checker: Square, king: Square) -> Check<'_> {
        let mut line = Bitboard::FULL;
        for group in variant
            .groups(piece)
            .iter()
            .filter(|group| group.terms.captures)
        {
            group.from(checker).for_each_path(king, |path| line &= path);
        }
        let flights = neighbours(variant, king) - variant.attack_mask(piece, checker);
        Check {
            variant,
            checker,
            king,
            line,
            flights,
        }
    }

    fn may_be_mate(&self, defenders: &[Roamer]) -> bool {
        let board = self.variant.board();
        let near = board.select(|square| board.distance(square, self.king) <= NEAR);
        let mut posts = near
            - neighbours(self.variant, self.king)
            - self.line
            - Bitboard::of(self.checker)
            - Bitboard::of(self.king);
        self.can_be_walled_in(None, near, defenders)
            || posts.any(|post| self.can_be_walled_in(Some(post), near, defenders))
    }

    /// Whether the King's own pieces can fill each flight that the other King, on `post` or far away, leaves open.
    fn can_be_walled_in(&self, post: Option<Square>, near: Bitboard, defenders: &[Roamer]) -> bool {
        let walls =
            self.flights - post.map_or(Bitboard::EMPTY, |post| neighbours(self.variant, post));
        if walls.has(self.checker) {
            return false;
        }
        let fixed: Bitboard = [self.checker, self.king].into_iter().chain(post).collect();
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
            let spoilt: Bitboard = ((near & crowd) - fixed).filter(is_spoilt).collect();
            if spoilt.is_empty() {
                return true;
            }
            crowd -= spoilt;
        }
    }

    fn is_helpless(&self, defender: &Roamer, at: Square, occupied: Bitboard) -> bool {
        let (quiet, attacked) = self.variant.reach(defender.piece, at, occupied);
        defender.range.has(at) && !attacked.has(self.checker) && !quiet.meets(self.line)
    }
}

fn neighbours(variant: &Variant, square: Square) -> Bitboard {
    variant.attack_mask(
        Piece {
            color: Color::White,
            role: variant.king,
        },
        square,
    )
}
