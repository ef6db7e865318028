//! Pieces and moves, in words.

use crate::language::{Text, text};
use crate::rules::{Move, MoveKind, Position, Square};

/// The plural of a piece's name.
pub(crate) fn plural(name: &str) -> Text {
    text!(
        "piece-plural",
        name,
        ending = name.chars().next_back().unwrap_or(' ')
    )
}

/// A legal move in words: `Falcon d1 to e4`, `Pawn e9 takes Rook on d10, promoting to Falcon`.
pub(crate) fn describe_move(position: &Position, mv: Move) -> Text {
    let variant = position.variant();
    let board = position.board();
    let name = |square: Square| {
        position
            .piece_at(square)
            .map_or("", |piece| variant.piece_type(piece.role).name())
    };
    let mover = name(mv.from);
    let from = board.name(mv.from);
    let to = board.name(mv.to);
    if let Some(castling) = variant.castling(position.turn(), mv) {
        return text!(
            "move-castles",
            mover,
            to,
            partner = name(castling.partner_from),
            partner_to = board.name(castling.partner_to)
        );
    }
    let played = match position.captured_by(mv) {
        Some(_) if mv.kind == MoveKind::EnPassant => {
            text!("move-takes-en-passant", mover, from, to)
        }
        Some(_) => text!("move-takes", mover, from, to, victim = name(mv.to)),
        None => text!("move-goes", mover, from, to),
    };
    match mv.promotion {
        Some(role) => text!(
            "move-promotes",
            played,
            piece = variant.piece_type(role).name()
        ),
        None => played,
    }
}
