//! Checking one piece of a file.

use super::file::{Duty, Piece};
use super::markup::{name_fault, sentence_fault};
use super::{known_pieces, prose};
use crate::notation::betza::{Betza, extend_unique, parse_betza};
use crate::rules::{Movement, PieceClass, PieceType};

/// The most directions and leaps of one piece.
const MAX_MOVEMENTS: usize = 64;

/// The piece's type and the distances of its castlings, or the key that is at fault and why.
pub(super) fn compile(piece: &Piece) -> Result<(PieceType, Vec<i8>), (&'static str, String)> {
    if let Some(fault) = name_fault(&piece.name) {
        return Err(("name", format!("a piece's name {fault}")));
    }
    let name = &piece.name;
    let Betza { mut movements, castlings } =
        parse_betza(&piece.moves).map_err(|error| ("moves", format!("in the {name}'s moves, {error}")))?;
    if let Some(steps) = piece.walks {
        if !Movement::WALKS.contains(&steps) {
            let (least, most) = Movement::WALKS.into_inner();
            return Err(("walks", format!("the {name} may walk {least} to {most} steps")));
        }
        extend_unique(&mut movements, Movement::multi_path(steps));
    }
    if let Some(fault) = sentence_fault(&piece.help) {
        return Err(("help", format!("the {name}'s help {fault}")));
    }
    let class = match piece.role {
        Some(Duty::King) => PieceClass::King,
        Some(Duty::Pawn) => PieceClass::Pawn,
        None => PieceClass::Officer,
    };
    let promotes = piece.promotes.unwrap_or(class == PieceClass::Pawn);
    let is_exposed = movements.iter().any(|movement| movement.terms.exposed);
    let too_many = format!("has more than the {MAX_MOVEMENTS} leaps and directions that a piece may have");
    let faults = [
        (!piece.letter.is_ascii_uppercase(), "letter", "needs a capital from A to Z as its letter"),
        (movements.is_empty(), "moves", "has no moves"),
        (movements.len() > MAX_MOVEMENTS, "moves", too_many.as_str()),
        (class != PieceClass::King && !castlings.is_empty(), "moves", "cannot castle, since it is not the royal piece"),
        (class == PieceClass::King && is_exposed, "moves", "is the King, and so cannot be taken en passant"),
        (class == PieceClass::King && promotes, "promotes", "is the King, and so cannot promote"),
        (
            !(piece.art.is_empty() || piece.art == "token" || known_pieces::is_drawing(&piece.art)),
            "art",
            "names a drawing that we do not have",
        ),
    ];
    if let Some((_, key, fault)) = faults.into_iter().find(|fault| fault.0) {
        return Err((key, format!("the {name} {fault}")));
    }
    let kind = PieceType {
        name: name.clone(),
        letter: piece.letter,
        art: piece.art.clone(),
        help: if piece.help.is_empty() { prose::describe(&movements) } else { piece.help.clone() },
        figurine: piece.figurine,
        class,
        promotes,
        movements,
    };
    Ok((kind, castlings))
}
