//! Standard algebraic notation.

use super::coordinates::coordinates;
use crate::rules::{Board, Color, Game, Move, Outcome, Position, Wing};

/// Writes a move in SAN, with `+` or `#`: `Nf3`, `exd10=F+`, `Pde4`, `O-O-f9`, `N@f3`.
/// `#` marks any move that ends the game with a win, as on lichess.
pub fn san(position: &Position, mv: Move) -> String {
    let legal = position.legal_moves_to(mv.to);
    let mut text = unmarked(position, &legal, mv);
    if legal.contains(&mv) {
        let next = position.after(mv);
        let may_end = next.is_check() || position.variant().laws().has_own_endings();
        if may_end
            && next
                .conclusion()
                .is_some_and(|end| end.outcome != Outcome::Draw)
        {
            text.push('#');
        } else if next.is_check() {
            text.push('+');
        }
    }
    text
}

/// Every legal move with its SAN, without check marks.
pub(crate) fn unmarked_moves(position: &Position) -> Vec<(Move, String)> {
    let mut legal = position.legal_moves();
    legal.sort_by_key(|mv| mv.to);
    let arrivals = legal.chunk_by(|a, b| a.to == b.to);
    arrivals
        .flat_map(|rivals| {
            rivals
                .iter()
                .map(move |&mv| (mv, unmarked(position, rivals, mv)))
        })
        .collect()
}

/// SAN without a check mark, given the legal moves to the same square.
pub(super) fn unmarked(position: &Position, legal: &[Move], mv: Move) -> String {
    let variant = position.variant();
    let board = position.board();
    if let Some(castling) = variant.castling(position.turn(), mv) {
        return match castling.wing {
            _ if variant.castles_freely() => format!("O-O-{}", board.name(mv.to)),
            Wing::Higher => "O-O".to_owned(),
            Wing::Lower => "O-O-O".to_owned(),
        };
    }
    if mv.dropped().is_some() {
        return coordinates(position, mv);
    }
    let mut text = String::new();
    if !mv.is_pawn_move()
        && let Some(piece) = position.piece_at(mv.from)
    {
        text.push(variant.piece_type(piece.role).letter);
    }
    let captures = position.captured_by(mv).is_some();
    text += &origin(position, legal, mv, captures);
    if captures {
        text.push('x');
    }
    text += &board.name(mv.to);
    if let Some(role) = mv.promotion {
        text.extend(['=', variant.piece_type(role).letter]);
    }
    text
}

/// As much of the origin square as sets the move apart.
fn origin(position: &Position, legal: &[Move], mv: Move, captures: bool) -> String {
    let board = position.board();
    let file = board.file_of(mv.from);
    let rank = board.rank_of(mv.from);
    let is_rival = |other: &&Move| {
        let alike = if mv.is_pawn_move() {
            other.is_pawn_move()
        } else {
            position.piece_at(other.from) == position.piece_at(mv.from)
        };
        other.to == mv.to && other.from != mv.from && alike && other.dropped().is_none()
    };
    let rivals = || legal.iter().filter(is_rival).map(|other| other.from);
    let shares_file = rivals().any(|square| board.file_of(square) == file);
    let needs_file = if mv.is_pawn_move() {
        captures || file != board.file_of(mv.to)
    } else {
        rivals().next().is_some()
    };
    if !shares_file {
        needs_file
            .then(|| Board::file_letter(file))
            .into_iter()
            .collect()
    } else if mv.is_pawn_move() || rivals().any(|square| board.rank_of(square) == rank) {
        board.name(mv.from)
    } else {
        (rank + 1).to_string()
    }
}

/// A move with its number: `12. Nf3` or `12... Nf6`.
pub(crate) fn move_label(position: &Position, mv: Move) -> String {
    format!(
        "{}{} {}",
        position.move_number(),
        position.turn().pick(".", "..."),
        san(position, mv)
    )
}

/// The moves from ply `first` on as a score sheet has them: each of White's with its number.
pub(crate) fn numbered_moves(game: &Game, first: usize) -> Vec<String> {
    let write = |(i, (position, mv)): (usize, (&Position, Move))| {
        if i == 0 || position.turn() == Color::White {
            move_label(position, mv)
        } else {
            san(position, mv)
        }
    };
    game.history().skip(first).enumerate().map(write).collect()
}
