//! The first field of a FEN: the ranks, with `~` after a promoted piece and then the hands, as in `[QNp]`.

use crate::language::{Text, text};
use crate::rules::{Board, Color, Piece, Position, Role, Setup, Square};

pub(super) fn parse_piece(
    symbol: char,
    role: impl Fn(char) -> Option<Role>,
) -> Result<Piece, Text> {
    let role = role(symbol.to_ascii_uppercase())
        .ok_or_else(|| text!("fen-letter", letter = format!("{symbol:?}")))?;
    let color = if symbol.is_ascii_uppercase() {
        Color::White
    } else {
        Color::Black
    };
    Ok(Piece { color, role })
}

/// Reads the field, in which the hands may also be written as one more rank. `role` is asked about capital letters.
pub(in crate::notation) fn parse_placement(
    board: Board,
    has_hands: bool,
    text: &str,
    role: impl Fn(char) -> Option<Role>,
) -> Result<Setup, Text> {
    let (ranks, mut hands) = text.split_once('[').unwrap_or((text, ""));
    let mut rows: Vec<&str> = ranks.split('/').collect();
    if has_hands && hands.is_empty() && rows.len() == usize::from(board.ranks()) + 1 {
        hands = rows.pop().unwrap_or_default();
    }
    if rows.len() != usize::from(board.ranks()) {
        return Err(text!(
            "fen-ranks",
            expected = board.ranks(),
            found = rows.len()
        ));
    } else if !has_hands && text.contains(['[', '~']) {
        return Err(text!("fen-no-hands"));
    }
    let mut setup = Setup::new(Vec::new());
    for (rank, row) in (0..board.ranks()).rev().zip(rows) {
        parse_row(board, rank, row, &role, &mut setup)?;
    }
    for symbol in hands
        .trim_end_matches(']')
        .chars()
        .filter(|&symbol| symbol != '-')
    {
        setup.held.push(parse_piece(symbol, &role)?);
    }
    if setup.held.len() >= Board::MAX_SQUARES {
        return Err(text!("fen-hands", limit = Board::MAX_SQUARES - 1));
    }
    Ok(setup)
}

fn parse_row(
    board: Board,
    rank: u8,
    row: &str,
    role: impl Fn(char) -> Option<Role>,
    setup: &mut Setup,
) -> Result<(), Text> {
    let wrong_width = || text!("fen-files", rank = rank + 1, expected = board.files());
    let mut file = 0_u8;
    let mut run = 0_u8;
    let mut symbols = row.chars().peekable();
    while let Some(symbol) = symbols.next() {
        if let Some(digit) = symbol.to_digit(10) {
            run = run.saturating_mul(10).saturating_add(digit as u8);
            continue;
        }
        let piece = parse_piece(symbol, &role)?;
        file = file.saturating_add(std::mem::take(&mut run));
        let square = board.square(file, rank).ok_or_else(wrong_width)?;
        setup.pieces.push((square, piece));
        if symbols.next_if_eq(&'~').is_some() {
            setup.promoted.push(square);
        }
        file += 1;
    }
    if file.saturating_add(run) == board.files() {
        Ok(())
    } else {
        Err(wrong_width())
    }
}

pub(super) fn write(position: &Position, setup: &Setup) -> String {
    let variant = position.variant();
    let board = position.board();
    let write_run = |run: &[Square]| match position.piece_at(run[0]) {
        Some(piece) if setup.promoted.contains(&run[0]) => format!("{}~", variant.letter(piece)),
        Some(piece) => variant.letter(piece).to_string(),
        None => run.len().to_string(),
    };
    let occupied = position.occupied();
    let write_row = |row: &[Square]| {
        row.chunk_by(|&a, &b| !occupied.has(a) && !occupied.has(b))
            .map(write_run)
            .collect()
    };
    let squares: Vec<Square> = board.squares().collect();
    let rows: Vec<String> = squares
        .rchunks(board.files().into())
        .map(write_row)
        .collect();
    let mut text = rows.join("/");
    if variant.laws().has_hands() {
        let hands: String = setup
            .held
            .iter()
            .map(|&piece| variant.letter(piece))
            .collect();
        text = format!("{text}[{hands}]");
    }
    text
}
