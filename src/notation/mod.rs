//! Reading and writing: variant files, FEN, SAN, coordinates, PGN and moves as people type them.
//!
//! Functions that take a position and a move expect the move to be legal there.

mod betza;
mod builtin;
mod coordinates;
mod encoding;
mod fen;
mod line;

mod pgn;
mod san;
mod shown;
mod tree;
mod typed;
mod variant;

pub use builtin::{all_variants, builtin_variant, builtin_variants, parse_variant, variant_by_id};
pub use coordinates::{coordinates, parse_coordinates};
pub use fen::{FenError, fen, parse_fen};
pub use san::san;
pub use typed::{ReadError, ReadErrorKind, read_move};
pub use variant::VariantError;

#[cfg(test)]
pub(crate) use builtin::read_definition;
pub(crate) use builtin::{
    DEFAULT_VARIANT, Family, ORTHODOX, builtin_ids, builtin_source, find_variant, is_same_name,
};
pub(crate) use coordinates::coordinate_line;
pub(crate) use encoding::decode_text;
pub(crate) use fen::{is_start, place_pieces};
pub(crate) use line::{Misread, MoveTexts, read_line};
pub(crate) use pgn::{MAX_PLIES, Pgn, PgnError, PgnProblem, read_pgn};
pub(crate) use san::unmarked_moves;
pub(crate) use shown::{help_of, letter_of, shown_label, shown_move, shown_moves};
pub(crate) use tree::{Arrow, Tree};
pub(crate) use typed::{Cause, Doubt, MAX_MOVE_CHARS, Refusal, read_chat_move};
pub(crate) use variant::{
    MAX_VARIANT_BYTES, Problem, Reading, base_name, examine_definition, is_toml, renamed,
};
