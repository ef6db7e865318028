//! Coordinate notation, in which games are stored: `g1f3`, `e9d10f`, `e8f9,k8e9`, `N@f3`.

use crate::rules::{Game, Move, Position};

/// Writes a move as its two squares and any promotion. A free castling adds its partner's move after a comma,
/// and a castling from a shuffled start is the King's move onto its partner. A drop is a capital, `@` and a square.
pub fn coordinates(position: &Position, mv: Move) -> String {
    let variant = position.variant();
    let board = position.board();
    if let Some(role) = mv.dropped() {
        return format!("{}@{}", variant.piece_type(role).letter, board.name(mv.to));
    }
    let castling = variant.castling(position.turn(), mv);
    if let Some(castling) = castling
        && variant.shuffles_castling()
        && !variant.castles_freely()
    {
        return board.name(mv.from) + &board.name(castling.partner_from);
    }
    let mut text = board.name(mv.from) + &board.name(mv.to);
    if let Some(role) = mv.promotion {
        text.push(variant.piece_type(role).letter.to_ascii_lowercase());
    }
    if let Some(castling) = castling
        && (variant.castles_freely() || variant.king_steps_to(position.turn(), castling))
    {
        text = format!(
            "{text},{}{}",
            board.name(castling.partner_from),
            board.name(castling.partner_to)
        );
    }
    text
}

/// A game's moves in coordinates, with spaces between them.
pub(crate) fn coordinate_line(game: &Game) -> String {
    game.history()
        .map(|(before, mv)| coordinates(before, mv))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The legal move that [`coordinates`] writes as exactly this text.
pub fn parse_coordinates(position: &Position, text: &str) -> Option<Move> {
    let board = position.board();
    let is_written = |&mv: &Move| coordinates(position, mv) == text;
    if let Some((_, name)) = text.split_once('@') {
        let to = board.parse_square(name)?;
        return position
            .legal_moves_between(to, to)
            .into_iter()
            .find(is_written);
    }
    let square_end = |start: usize| {
        Some(
            start
                + 1
                + text
                    .get(start + 1..)?
                    .bytes()
                    .take_while(u8::is_ascii_digit)
                    .count(),
        )
    };
    let middle = square_end(0)?;
    let end = square_end(middle)?;
    let from = board.parse_square(&text[..middle])?;
    let to = board.parse_square(&text[middle..end])?;
    // Every stored game is read through here, so the usual move is found without listing or writing any other.
    if end == text.len()
        && let Some(mv) = position.plain_move(from, to)
    {
        return Some(mv);
    }
    // A shuffled castling is written with its partner's square.
    let castlings = position.castlings().into_iter();
    let landings = castlings
        .filter(|castling| castling.partner_from == to)
        .map(|castling| castling.king_to);
    std::iter::once(to)
        .chain(landings)
        .flat_map(|to| position.legal_moves_between(from, to))
        .find(is_written)
}
