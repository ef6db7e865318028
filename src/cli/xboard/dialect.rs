//! How XBoard spells games, positions and moves.

use crate::notation::{self, ORTHODOX, builtin_source, coordinates, fen};
use crate::rules::{Board, Laws, Move, PieceClass, Position, Variant};

/// XBoard's piece images in the order of its table, by our drawing for each. The King follows them.
const IMAGES: [&str; 21] = [
    "pawn",
    "knight",
    "bishop",
    "rook",
    "queen",
    "flying-dragon",
    "elephant",
    "archbishop",
    "chancellor",
    "man",
    "",
    "cannon",
    "nightrider",
    "dragon-horse",
    "dragon-king",
    "",
    "",
    "",
    "falcon",
    "",
    "",
];
/// The games whose names XBoard knows, with our rules.
const KNOWN: [&str; 3] = ["normal", "capablanca", "gothic"];

/// XBoard takes any name that starts with one of these for its own game of that name.
const RESERVED: [&str; 24] = [
    "asean",
    "berolina",
    "capablanca",
    "caparandom",
    "chu",
    "courier",
    "cylinder",
    "fairy",
    "falcon",
    "gothic",
    "grand",
    "great",
    "janus",
    "knightmate",
    "lion",
    "makruk",
    "normal",
    "seirawan",
    "shatranj",
    "shogi",
    "spartan",
    "super",
    "unknown",
    "xiangqi",
];

/// Whether XBoard can follow a game of it, knowing only its board and pieces.
pub(super) fn can_follow(variant: &Variant) -> bool {
    let definition = &variant.definition;
    definition.laws == Laws::ORTHODOX
        && definition.shuffle.is_none()
        && definition.promotion.rationed.is_empty()
}

pub(super) fn name(variant: &Variant) -> String {
    let is_builtin = builtin_source(&variant.definition.source).is_some();
    match variant.id() {
        ORTHODOX if is_builtin => "normal".to_owned(),
        id if is_builtin && KNOWN.contains(&id) => id.to_owned(),
        id if !RESERVED.iter().any(|reserved| id.starts_with(reserved)) => id.to_owned(),
        id if is_builtin => format!("duke-{id}"),
        id => format!("own-{id}"),
    }
}

/// The line that tells XBoard the board and pieces of a game that it does not know. It must not test legality.
pub(super) fn setup(variant: &std::sync::Arc<Variant>) -> String {
    if KNOWN.contains(&name(variant).as_str()) {
        return String::new();
    }
    let mut table = ['.'; IMAGES.len()];
    let image = |class: PieceClass, art: &str| {
        if class == PieceClass::Pawn {
            Some(0)
        } else {
            IMAGES.iter().position(|&image| image == art)
        }
    };
    let mut pieces: Vec<_> = variant
        .definition
        .pieces
        .iter()
        .filter(|kind| kind.class != PieceClass::King)
        .collect();
    pieces.sort_by_key(|kind| image(kind.class, &kind.art).is_none());
    for kind in pieces {
        let is_free = |&index: &usize| table[index] == '.';
        if let Some(index) = image(kind.class, &kind.art)
            .filter(is_free)
            .or_else(|| (1..IMAGES.len()).rfind(is_free))
        {
            table[index] = kind.letter();
        }
    }
    let white: String = table
        .into_iter()
        .chain([variant
            .king
            .map_or('.', |king| variant.piece_type(king).letter())])
        .collect();
    let board = variant.board();
    let start = fen(&Position::start(variant));
    format!(
        "setup ({white}{}) {}x{}+0_fairy {start}\n",
        white.to_lowercase(),
        board.files(),
        board.ranks()
    )
}

/// XBoard counts the ranks of a board that has exactly ten from 0. This moves each rank in the text by `step`.
fn renumber(board: Board, text: &str, step: i32) -> String {
    let symbols: Vec<char> = text.chars().collect();
    let shift = |run: &[char]| {
        let run: String = run.iter().collect();
        match run.parse::<u8>() {
            Ok(rank) if board.ranks() == 10 => (i32::from(rank) + step).to_string(),
            _ => run,
        }
    };
    symbols
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(shift)
        .collect()
}

/// A FEN of XBoard's as we write it.
pub(super) fn read_fen(board: Board, text: &str) -> String {
    let field = |(index, field): (usize, &str)| {
        if index == 3 {
            renumber(board, field, 1)
        } else {
            field.to_owned()
        }
    };
    text.split_whitespace()
        .enumerate()
        .map(field)
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn read_move(position: &Position, text: &str) -> Option<Move> {
    let is_castling = text.starts_with(['O', 'o', '0']) && text.contains('-');
    notation::read_move(
        position,
        &if is_castling {
            text.to_owned()
        } else {
            renumber(position.board(), text, 1)
        },
    )
    .ok()
}

pub(super) fn write_move(position: &Position, mv: Move) -> String {
    renumber(position.board(), &coordinates(position, mv), -1)
}

/// The engine's move. Each leg of a free castling has a line of its own, and all but the last end in a comma.
pub(super) fn move_lines(position: &Position, mv: Move) -> String {
    write_move(position, mv)
        .split_inclusive(',')
        .map(|leg| format!("move {leg}\n"))
        .collect()
}
