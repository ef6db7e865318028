//! Whether a side can still win by any legal play, under any laws. In doubt, it can.
//!
//! A game in which neither can is dead, and a side that cannot gets only a draw when its opponent's time runs out.

use super::helpmates::could_mate;
use super::laws::{BareKing, Royalty, Stalemate};
use super::material::{attacks_neighbours, has_ordinary_king, neither_can_mate};
use super::{Bitboard, Color, Piece, PieceType, Role, Rules, Square, State, Stride};

pub(crate) fn is_dead<const W: usize>(rules: &Rules<W>, state: &State<W>) -> bool {
    if rules.laws.has_own_endings() || rules.laws.has_hands() {
        Color::ALL
            .iter()
            .all(|&color| !could_win(rules, state, color))
    } else {
        neither_can_mate(rules, state)
    }
}

pub(super) fn could_win<const W: usize>(rules: &Rules<W>, state: &State<W>, color: Color) -> bool {
    let laws = &rules.laws;
    let is_bare = |side: Color| state.officers(rules, side).is_empty() && state.in_hand(side) == 0;
    let wins_by_any_piece = laws.checks_to_win.is_some() || laws.bare_king == BareKing::Loses;
    if laws.royal == Royalty::Neither
        && laws.stalemate == Stalemate::Win
        && !laws.has_hands()
        && !laws.has_blasts()
    {
        could_be_taken(rules, state, color)
    } else if laws.goal.is_some() || !laws.royal.has(!color) {
        true
    } else if Color::ALL.into_iter().all(is_bare) {
        false
    } else if laws.stalemate != Stalemate::Draw {
        true
    } else if laws.has_hands() {
        wins_by_any_piece || could_mate_by_drops(rules, state)
    } else if is_bare(color) {
        // It can still take the opponent's last piece, but that wins nothing.
        false
    } else if wins_by_any_piece || (laws.has_blasts() && laws.royal != Royalty::Both) {
        true
    } else if laws.has_blasts() {
        could_blow_up(rules, state, color)
    } else {
        could_mate(rules, state, color)
    }
}

/// Any piece can change sides, so only one piece that could not mate alone is too little.
fn could_mate_by_drops<const W: usize>(rules: &Rules<W>, state: &State<W>) -> bool {
    let mut roles: Vec<Role> = Vec::new();
    for color in Color::ALL {
        roles.extend(
            state
                .officers(rules, color)
                .map(|square| state.role_on(square)),
        );
        for role in rules.roles() {
            roles.extend(std::iter::repeat_n(role, state.hands[color][role].into()));
        }
    }
    match roles[..] {
        [role] if state.promoted.is_empty() && has_ordinary_king(rules) => {
            rules.piece_type(role).promotes || attacks_neighbours(rules, role)
        }
        _ => true,
    }
}

/// The squares of `pieces` by colour, dark and then light, if none of them can ever change its colour.
fn by_shade<const W: usize>(
    rules: &Rules<W>,
    state: &State<W>,
    pieces: Bitboard<W>,
) -> Option<[bool; 2]> {
    let mut shades = [false; 2];
    for square in pieces {
        let kind = rules.piece_type(state.role_on(square));
        if kind.promotes || !kind.is_color_bound() {
            return None;
        }
        shades[usize::from(!rules.board.is_dark(square))] = true;
    }
    Some(shades)
}

/// For a side that wins by losing everything: not if one of its pieces can never be attacked.
fn could_be_taken<const W: usize>(rules: &Rules<W>, state: &State<W>, color: Color) -> bool {
    let [own, enemy] = [color, !color].map(|side| state.colors[side]);
    if let (Some(own), Some(enemy)) = (by_shade(rules, state, own), by_shade(rules, state, enemy)) {
        return (0..2).all(|shade| !own[shade] || enemy[shade]);
    }
    let alternates = |square: Square| changes_shade(rules.piece_type(state.role_on(square)));
    match (own.single(), enemy.single()) {
        (Some(own), Some(enemy)) if alternates(own) && alternates(enemy) => {
            let are_apart = rules.board.is_dark(own) != rules.board.is_dark(enemy);
            are_apart == (state.turn != color)
        }
        _ => true,
    }
}

/// Whether each of its moves is to a square of the other colour, as a Knight's is.
fn changes_shade(kind: &PieceType) -> bool {
    let changes = |stride| matches!(stride, Stride::Leap(offset) if !offset.keeps_square_color());
    !kind.promotes
        && kind
            .movements
            .iter()
            .all(|movement| changes(movement.stride))
}

/// For a side with more than its King, where captures explode.
fn could_blow_up<const W: usize>(rules: &Rules<W>, state: &State<W>, color: Color) -> bool {
    let [own, enemy] = [color, !color].map(|side| state.officers(rules, side));
    if !enemy.is_empty() {
        // An enemy piece can be taken beside its King, unless the two armies can never meet.
        return match (by_shade(rules, state, own), by_shade(rules, state, enemy)) {
            (Some(own), Some(enemy)) => (0..2).any(|shade| own[shade] && enemy[shade]),
            _ => true,
        };
    }
    let roles: Vec<Role> = own.map(|square| state.role_on(square)).collect();
    let is_plain =
        |&role: &Role| !rules.piece_type(role).promotes && !rules.piece_type(role).has_first_move();
    if roles.len() > 2 || !roles.iter().all(is_plain) || !has_ordinary_king(rules) {
        return true;
    }
    rules
        .board
        .squares()
        .any(|king| could_trap(rules, color, &roles, king))
}

/// Whether pieces of those types could check a bare King on that square and leave it no flight. A King cannot capture,
/// so a piece also denies the square that it stands on; and the other King is no help, as it would end the check.
fn could_trap<const W: usize>(
    rules: &Rules<W>,
    color: Color,
    roles: &[Role],
    king: Square,
) -> bool {
    let mut uncovered = vec![rules.rings[king] | Bitboard::of(king)];
    for &role in roles {
        let mut remainders = Vec::new();
        for post in rules.board.squares().filter(|&post| post != king) {
            let covered = rules.attack_mask(Piece { color, role }, post) | Bitboard::of(post);
            for &zone in &uncovered {
                if !remainders.contains(&(zone - covered)) {
                    remainders.push(zone - covered);
                }
            }
        }
        uncovered = remainders;
    }
    uncovered.contains(&Bitboard::EMPTY)
}
