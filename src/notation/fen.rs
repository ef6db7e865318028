//! FEN, with a seventh field for pieces that have lost their first move.

use std::sync::Arc;

use crate::language::{Text, text};
use crate::rules::{
    Board, Color, EnPassant, Piece, Position, Role, Setup, SetupError, Square, Variant, Wing,
};

const MAX_CHARS: usize = 400;
const DEFAULTS: [&str; 7] = ["", "w", "-", "-", "0", "1", "-"];
const RIGHTS: [(char, (Color, Wing)); 4] = [
    ('K', (Color::White, Wing::Higher)),
    ('Q', (Color::White, Wing::Lower)),
    ('k', (Color::Black, Wing::Higher)),
    ('q', (Color::Black, Wing::Lower)),
];

/// Why a text is not a position of the variant. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FenError(pub(crate) Text);

pub(super) fn setup_fault(error: &SetupError) -> Text {
    match error {
        SetupError::Kings(color, kings) => text!("setup-kings", color, kings),
        SetupError::WaitingSideInCheck(color) => text!("setup-check", color),
        SetupError::PawnOnEdge(square) => text!("setup-pawn-on-edge", square),
        SetupError::CastlingRight(color) => text!("setup-castling", color),
        SetupError::EnPassant(square) => text!("setup-en-passant", square),
        SetupError::Moved(square) => text!("setup-moved", square),
    }
}

/// Reads a FEN, also from an editor's URL or a line of EPD. Missing fields default to White, no rights and move 1,
/// and a castling right that the placement rules out is dropped.
///
/// # Errors
/// If the text is malformed or the position breaks the variant's rules. Being unreachable is no error.
pub fn parse_fen(variant: &Arc<Variant>, text: &str) -> Result<Position, FenError> {
    let setup = parse_setup(variant, text).map_err(FenError)?;
    Position::from_setup(variant, &setup).map_err(|error| FenError(setup_fault(&error)))
}

/// The position with pieces that were put down by hand, as squares' names and FEN's letters. With `may_castle`, it has
/// every right that their placement allows.
pub(crate) fn place_pieces<'a>(
    variant: &Arc<Variant>,
    placed: impl Iterator<Item = (&'a str, char)>,
    turn: Color,
    may_castle: bool,
) -> Result<Position, FenError> {
    let mut pieces = Vec::new();
    for (name, letter) in placed {
        let square = variant
            .board()
            .parse_square(name)
            .ok_or_else(|| FenError(text!("setup-off-board")))?;
        pieces.push((
            square,
            parse_piece(letter, |letter| variant.role(letter)).map_err(FenError)?,
        ));
    }
    let setup = Setup {
        pieces,
        turn,
        castling: if may_castle {
            RIGHTS.iter().map(|right| right.1).collect()
        } else {
            Vec::new()
        },
        en_passant: None,
        quiet_plies: 0,
        move_number: 1,
        moved: Default::default(),
    };
    Position::from_setup(variant, &setup).map_err(|error| FenError(setup_fault(&error)))
}

fn parse_piece(symbol: char, role: impl Fn(char) -> Option<Role>) -> Result<Piece, Text> {
    let role = role(symbol.to_ascii_uppercase())
        .ok_or_else(|| text!("fen-letter", letter = format!("{symbol:?}")))?;
    let color = if symbol.is_ascii_uppercase() {
        Color::White
    } else {
        Color::Black
    };
    Ok(Piece { color, role })
}

fn parse_setup(variant: &Variant, text: &str) -> Result<Setup, Text> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(text!("fen-too-long", limit = MAX_CHARS));
    }
    let board = variant.board();
    let given = super::pasted_fen::fields(text, board.ranks());
    if !(1..=DEFAULTS.len()).contains(&given.len()) {
        return Err(text!("fen-fields", found = given.len()));
    }
    let field = |index: usize| given.get(index).map_or(DEFAULTS[index], String::as_str);
    let [
        placement,
        turn,
        castling,
        en_passant,
        quiet_plies,
        move_number,
        moved,
    ] = std::array::from_fn(field);
    let square = |name: &str| {
        board
            .parse_square(name)
            .ok_or_else(|| text!("fen-seventh-field"))
    };
    Ok(Setup {
        pieces: parse_placement(board, placement, |letter| variant.role(letter))?,
        turn: match turn {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            _ => return Err(text!("fen-turn")),
        },
        castling: parse_rights(variant, castling)?,
        en_passant: match en_passant {
            "-" => None,
            _ => Some(parse_en_passant(board, en_passant).ok_or_else(|| text!("fen-en-passant"))?),
        },
        quiet_plies: quiet_plies.parse().map_err(|_| text!("fen-quiet-plies"))?,
        move_number: move_number
            .parse::<u32>()
            .map_err(|_| text!("fen-move-number"))?
            .max(1),
        moved: match moved {
            "-" => Default::default(),
            _ => moved.split(',').map(square).collect::<Result<_, _>>()?,
        },
    })
}

/// Reads the skipped square, which the pawn's own may follow.
fn parse_en_passant(board: Board, field: &str) -> Option<EnPassant> {
    let (first, second) = field.split_at(field.rfind(char::is_alphabetic)?);
    let last = board.parse_square(second)?;
    Some(match first {
        "" => EnPassant {
            square: last,
            passer: None,
        },
        _ => EnPassant {
            square: board.parse_square(first)?,
            passer: Some(last),
        },
    })
}

/// Reads the first field of a FEN. `role` is asked about capital letters.
pub(super) fn parse_placement(
    board: Board,
    text: &str,
    role: impl Fn(char) -> Option<Role>,
) -> Result<Vec<(Square, Piece)>, Text> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != usize::from(board.ranks()) {
        return Err(text!(
            "fen-ranks",
            expected = board.ranks(),
            found = rows.len()
        ));
    }
    let mut pieces = Vec::new();
    for (rank, row) in (0..board.ranks()).rev().zip(rows) {
        let wrong_width = || text!("fen-files", rank = rank + 1, expected = board.files());
        let mut file = 0_u8;
        let mut run = 0_u8;
        for symbol in row.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                run = run.saturating_mul(10).saturating_add(digit as u8);
                continue;
            }
            let piece = parse_piece(symbol, &role)?;
            file = file.saturating_add(std::mem::take(&mut run));
            pieces.push((board.square(file, rank).ok_or_else(wrong_width)?, piece));
            file += 1;
        }
        if file.saturating_add(run) != board.files() {
            return Err(wrong_width());
        }
    }
    Ok(pieces)
}

/// Reads `KQkq`, or the partners' files as Shredder writes them.
fn parse_rights(variant: &Variant, field: &str) -> Result<Vec<(Color, Wing)>, Text> {
    let board = variant.board();
    let mut rights = Vec::new();
    for (at, letter) in field.char_indices().filter(|&(_, letter)| letter != '-') {
        let usual = RIGHTS.iter().find(|right| right.0 == letter);
        let file =
            (0..board.files()).find(|&file| Board::file_letter(file).eq_ignore_ascii_case(&letter));
        if field[..at].contains(letter) || (usual.is_none() && file.is_none()) {
            return Err(text!("fen-castling"));
        }
        let color = if letter.is_ascii_uppercase() {
            Color::White
        } else {
            Color::Black
        };
        let on_file = variant
            .castlings(color)
            .iter()
            .find(|castling| Some(board.file_of(castling.partner_from)) == file);
        rights.extend(
            usual
                .map(|right| right.1)
                .or(on_file.map(|castling| (color, castling.wing))),
        );
    }
    Ok(rights)
}

/// Writes a FEN. The en passant square appears only if the capture is legal, and the seventh field only if needed.
pub fn fen(position: &Position) -> String {
    let board = position.board();
    let mut setup = position.setup();
    let rows: Vec<String> = (0..board.ranks())
        .rev()
        .map(|rank| row(position, rank))
        .collect();
    let rights: String = RIGHTS
        .iter()
        .filter(|(_, right)| setup.castling.contains(right))
        .map(|right| right.0)
        .collect();
    let mut fields = vec![
        rows.join("/"),
        setup.turn.pick("w", "b").to_owned(),
        if rights.is_empty() {
            "-".to_owned()
        } else {
            rights
        },
        setup.en_passant.map_or_else(
            || "-".to_owned(),
            |right| {
                [right.square]
                    .iter()
                    .chain(&right.passer)
                    .map(|&square| board.name(square))
                    .collect()
            },
        ),
        setup.quiet_plies.to_string(),
        setup.move_number.to_string(),
    ];
    if !setup.moved.is_empty() {
        setup
            .moved
            .sort_by_key(|&square| (board.file_of(square), board.rank_of(square)));
        fields.push(
            setup
                .moved
                .iter()
                .map(|&square| board.name(square))
                .collect::<Vec<_>>()
                .join(","),
        );
    }
    fields.join(" ")
}

/// Whether the position is its variant's array, counters included.
pub(crate) fn is_array(position: &Position) -> bool {
    fen(position) == fen(&Position::start(position.variant()))
}

fn row(position: &Position, rank: u8) -> String {
    let board = position.board();
    let cells: Vec<Option<Piece>> = (0..board.files())
        .map(|file| position.piece_at(board.square(file, rank)?))
        .collect();
    let write = |run: &[Option<Piece>]| match run[0] {
        Some(piece) => position.variant().letter(piece).to_string(),
        None => run.len().to_string(),
    };
    cells
        .chunk_by(|a, b| a.is_none() && b.is_none())
        .map(write)
        .collect()
}
