//! Pieces and moves, in words.

use crate::language::{Text, ToText, text};
use crate::rules::{Board, Conclusion, Move, MoveKind, Position, Square, Stalemate, Status};

/// The plural of a piece's name.
pub(crate) fn plural(name: impl ToText) -> Text {
    let name = name.to_text();
    let ending = name
        .clone()
        .edited(|name| name.chars().next_back().into_iter().collect());
    text!("piece-plural", name, ending)
}

/// `d4, e4, d5 and e5`, or `rank 8` if they are all of one rank.
pub(crate) fn describe_squares(board: Board, squares: &[Square]) -> Text {
    let rank = squares.first().map_or(0, |&square| board.rank_of(square));
    if squares.len() == usize::from(board.files())
        && squares.iter().all(|&square| board.rank_of(square) == rank)
    {
        return text!("whole-rank", rank = rank + 1);
    }
    Text::all(squares.iter().map(|&square| board.name(square)))
}

/// How a position with no legal move has ended, in a sentence.
pub(crate) fn describe_conclusion(
    position: &Position,
    Conclusion { status, outcome }: Conclusion,
) -> Text {
    let Some(winner) = outcome.winner() else {
        return match status {
            Status::Stalemate => text!("end-stalemate"),
            Status::Goal => text!("end-goal-drawn"),
            _ => text!("end-drawn"),
        };
    };
    let loser = !winner;
    match status {
        Status::Stalemate => text!("end-no-move", color = position.turn(), winner),
        Status::Goal => text!("end-goal", winner),
        Status::Checks => text!("end-checks", winner),
        Status::Blast => text!("end-blast", loser, winner),
        Status::Eliminated if position.variant().laws().stalemate == Stalemate::Win => {
            text!("end-no-pieces", color = winner, winner)
        }
        Status::Eliminated => text!("end-no-pieces", color = loser, winner),
        Status::Bared => text!("end-bared", loser, winner),
        _ => text!("scene-checkmated", color = loser),
    }
}

/// A legal move in words: `Falcon d1 to e4`, `Pawn e9 takes Rook on d10, promoting to Falcon`.
pub(crate) fn describe_move(position: &Position, mv: Move) -> Text {
    let variant = position.variant();
    let board = position.board();
    let name = |square: Square| {
        position
            .piece_at(square)
            .map_or_else(Text::default, |piece| {
                variant.piece_type(piece.role).to_text()
            })
    };
    let mover = variant.piece_type(position.mover(mv));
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
        None if mv.dropped().is_some() => text!("move-drops", mover, to),
        Some(_) if mv.kind == MoveKind::EnPassant => {
            text!("move-takes-en-passant", mover, from, to)
        }
        Some(_) => text!("move-takes", mover, from, to, victim = name(mv.to)),
        None => text!("move-goes", mover, from, to),
    };
    match mv.promotion {
        Some(role) => text!("move-promotes", played, piece = variant.piece_type(role)),
        None => played,
    }
}
