//! FEN, with pieces in hand, counts of checks, and a seventh field for pieces that have lost their first move.

mod pasted;
mod placement;
mod rights;

use std::sync::Arc;

use crate::language::{Text, text};
use crate::rules::{
    Board, ByColor, Color, EnPassant, Partner, Position, Setup, SetupError, Variant,
};

pub(super) use placement::parse_placement;

/// Enough for the largest board, with every piece promoted and listed as moved.
const MAX_CHARS: usize = 2000;
const DEFAULTS: [&str; 7] = ["", "w", "-", "-", "0", "1", "-"];

/// Why a text is not a position of the variant. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FenError(pub(crate) Text);

pub(super) fn setup_fault(error: &SetupError) -> Text {
    match error {
        SetupError::Kings(color, kings) => text!("setup-kings", color, kings),
        SetupError::Kingless(color) => text!("setup-kingless", color),
        SetupError::KingInHand => text!("setup-king-in-hand"),
        SetupError::NotPromoted(square) => text!("setup-not-promoted", square),
        SetupError::Checks(checks) => text!("setup-checks", checks),
        SetupError::ForbiddenCheck(color) => text!("setup-forbidden-check", color),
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
    let mut setup = Setup {
        turn,
        ..Setup::new(Vec::new())
    };
    for (name, letter) in placed {
        let square = variant
            .board()
            .parse_square(name)
            .ok_or_else(|| FenError(text!("setup-off-board")))?;
        let piece =
            placement::parse_piece(letter, |letter| variant.role(letter)).map_err(FenError)?;
        setup.pieces.push((square, piece));
    }
    if may_castle {
        setup.castling = Partner::ALL.to_vec();
    }
    Position::from_setup(variant, &setup).map_err(|error| FenError(setup_fault(&error)))
}

fn parse_setup(variant: &Variant, text: &str) -> Result<Setup, Text> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(text!("fen-too-long", limit = MAX_CHARS));
    }
    let board = variant.board();
    let laws = variant.laws();
    let (given, checks) = pasted::fields(text, board.ranks(), laws.checks_to_win.is_some());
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
    let placed = parse_placement(board, laws.has_hands(), placement, |letter| {
        variant.role(letter)
    })?;
    Ok(Setup {
        turn: match turn {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            _ => return Err(text!("fen-turn")),
        },
        castling: rights::parse(board, castling)?,
        en_passant: match en_passant {
            "-" => None,
            _ => Some(parse_en_passant(board, en_passant).ok_or_else(|| text!("fen-en-passant"))?),
        },
        checks_left: match checks.zip(laws.checks_to_win) {
            Some((field, checks)) => {
                Some(parse_checks(&field, checks).ok_or_else(|| text!("setup-checks", checks))?)
            }
            None => None,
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
        ..placed
    })
}

/// Reads the checks that each side still needs, as `3+3`, or those that it has given, as `+0+0`.
fn parse_checks(field: &str, to_win: u8) -> Option<ByColor<u8>> {
    let (white, black) = field.trim_start_matches('+').split_once('+')?;
    let left = |count: &str| {
        let count = count.parse().ok()?;
        if field.starts_with('+') {
            to_win.checked_sub(count)
        } else {
            Some(count)
        }
    };
    Some(ByColor([left(white)?, left(black)?]))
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

/// Writes a FEN. The en passant square appears only if the capture is legal, and the seventh field only if needed.
pub fn fen(position: &Position) -> String {
    let board = position.board();
    let mut setup = position.setup();
    let skipped = |right: EnPassant| {
        [right.square]
            .iter()
            .chain(&right.passer)
            .map(|&square| board.name(square))
            .collect()
    };
    let mut fields = vec![
        placement::write(position, &setup),
        setup.turn.pick("w", "b").to_owned(),
        rights::write(&setup.castling),
        setup.en_passant.map_or_else(|| "-".to_owned(), skipped),
    ];
    fields.extend(
        setup
            .checks_left
            .map(|ByColor([white, black])| format!("{white}+{black}")),
    );
    fields.extend([setup.quiet_plies, setup.move_number].map(|count| count.to_string()));
    if !setup.moved.is_empty() {
        setup
            .moved
            .sort_by_key(|&square| (board.file_of(square), board.rank_of(square)));
        let names: Vec<String> = setup
            .moved
            .iter()
            .map(|&square| board.name(square))
            .collect();
        fields.push(names.join(","));
    }
    fields.join(" ")
}

/// Whether the position is one in which its variant starts, counters included.
pub(crate) fn is_start(position: &Position) -> bool {
    fen(position) == fen(&position.nearest_start())
}
