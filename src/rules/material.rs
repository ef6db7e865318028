//! Material that can never mate, derived from how the pieces move.

use super::{Color, Offset, Piece, PieceClass, Role, Rules, State, Stride, Terms};

/// Whether no series of moves can end in checkmate, judging by the pieces alone. In doubt, false.
///
/// Both arguments below rest on one fact. Even in a corner, a King has two neighbours of the other
/// square colour, and an ordinary King cannot cover both.
pub(super) fn neither_can_mate<const W: usize>(rules: &Rules<W>, state: &State<W>) -> bool {
    let officers = state.officers(rules, Color::White) | state.officers(rules, Color::Black);
    let kind = |square| rules.piece_type(state.role_on(square));
    if officers.is_empty() {
        return true;
    }
    if officers
        .clone()
        .any(|square| kind(square).class == PieceClass::Pawn || kind(square).promotes)
        || !has_ordinary_king(rules)
    {
        return false;
    }
    if let Some(square) = officers.single() {
        return !attacks_neighbours(rules, state.role_on(square));
    }
    let dark = officers
        .filter(|&square| rules.board().is_dark(square))
        .count() as u32;
    (dark == 0 || dark == officers.len())
        && officers.clone().all(|square| kind(square).is_color_bound())
}

pub(super) fn has_ordinary_king<const W: usize>(rules: &Rules<W>) -> bool {
    let Some(king) = rules.king else { return false };
    let movements = &rules.piece_type(king).movements;
    let steps = [Offset::new(1, 0).images(), Offset::new(1, 1).images()].concat();
    movements.len() == steps.len()
        && steps.iter().all(|&step| {
            movements
                .iter()
                .any(|m| m.stride == Stride::Leap(step) && m.terms == Terms::ANY)
        })
}

/// Whether the piece can attack two squares that share an edge, as a lone mating piece must.
pub(super) fn attacks_neighbours<const W: usize>(rules: &Rules<W>, role: Role) -> bool {
    let board = rules.board();
    board.squares().any(|from| {
        let attacked = rules.attack_mask(
            Piece {
                color: Color::White,
                role,
            },
            from,
        );
        let beside = |square| {
            [Offset::new(1, 0), Offset::new(0, 1)]
                .into_iter()
                .filter_map(move |step| board.shift(square, step))
        };
        attacked.flat_map(beside).any(|square| attacked.has(square))
    })
}
