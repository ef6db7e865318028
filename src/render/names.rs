//! Pieces and moves, in words.

use crate::rules::{Move, MoveKind, Position, Square};

/// The plural of a piece's name.
pub(crate) fn plural(name: &str) -> String {
    if name.ends_with(['s', 'x']) { format!("{name}es") } else { format!("{name}s") }
}

/// A legal move in words: `Falcon d1 to e4`, `Pawn e9 takes Rook on d10, promoting to Falcon`.
pub(crate) fn describe_move(position: &Position, mv: Move) -> String {
    let (variant, board) = (position.variant(), position.board());
    let name = |square: Square| position.piece_at(square).map_or("", |piece| variant.piece_type(piece.role).name());
    let (mover, from, to) = (name(mv.from), board.name(mv.from), board.name(mv.to));
    if let Some(castling) = variant.castling(position.turn(), mv) {
        return format!(
            "{mover} castles to {to}, {} to {}",
            name(castling.partner_from),
            board.name(castling.partner_to)
        );
    }
    let action = match position.captured_by(mv) {
        Some(_) if mv.kind == MoveKind::EnPassant => "takes en passant on".to_owned(),
        Some(_) => format!("takes {} on", name(mv.to)),
        None => "to".to_owned(),
    };
    let promotion = mv.promotion.map(|role| format!(", promoting to {}", variant.piece_type(role).name()));
    format!("{mover} {from} {action} {to}{}", promotion.unwrap_or_default())
}
