//! Checking one piece of a file.

use super::file::{Duty, Piece};
use super::markup::{name_fault, sentence_fault};
use super::{known_pieces, prose};
use crate::language::{Text, text};
use crate::notation::betza::{Betza, extend_unique, parse_betza};
use crate::rules::{Movement, PieceClass, PieceType};

/// The most directions and leaps of one piece.
const MAX_MOVEMENTS: usize = 64;

/// The piece's type and the distances of its castlings, or the key that is at fault and why.
pub(super) fn compile(piece: &Piece) -> Result<(PieceType, Vec<i8>), (&'static str, Text)> {
    if let Some(fault) = name_fault(text!("subject-piece-name"), &piece.name) {
        return Err(("name", fault));
    }
    let name = &piece.name;
    let Betza {
        mut movements,
        castlings,
    } = parse_betza(&piece.moves).map_err(|cause| ("moves", text!("piece-moves", name, cause)))?;
    if let Some(steps) = piece.walks {
        if !Movement::WALKS.contains(&steps) {
            let (least, most) = Movement::WALKS.into_inner();
            return Err(("walks", text!("piece-walks", name, least, most)));
        }
        extend_unique(&mut movements, Movement::multi_path(steps));
    }
    if let Some(fault) = sentence_fault(text!("subject-help", name), &piece.help) {
        return Err(("help", fault));
    }
    let class = match piece.role {
        Some(Duty::King) => PieceClass::King,
        Some(Duty::Pawn) => PieceClass::Pawn,
        None => PieceClass::Officer,
    };
    let promotes = piece.promotes.unwrap_or(class == PieceClass::Pawn);
    let is_exposed = movements.iter().any(|movement| movement.terms.exposed);
    let is_king = class == PieceClass::King;
    if !piece.letter.is_ascii_uppercase() {
        return Err(("letter", text!("piece-letter", name)));
    } else if movements.is_empty() {
        return Err(("moves", text!("piece-no-moves", name)));
    } else if movements.len() > MAX_MOVEMENTS {
        return Err((
            "moves",
            text!("piece-too-many-moves", name, limit = MAX_MOVEMENTS),
        ));
    } else if !is_king && !castlings.is_empty() {
        return Err(("moves", text!("piece-castles", name)));
    } else if is_king && is_exposed {
        return Err(("moves", text!("piece-king-exposed", name)));
    } else if is_king && promotes {
        return Err(("promotes", text!("piece-king-promotes", name)));
    } else if !(piece.art.is_empty()
        || piece.art == "token"
        || known_pieces::is_drawing(&piece.art))
    {
        return Err(("art", text!("piece-art", name)));
    }
    let kind = PieceType {
        name: name.clone(),
        letter: piece.letter,
        art: piece.art.clone(),
        help: if piece.help.is_empty() {
            prose::describe(&movements).to_string()
        } else {
            piece.help.clone()
        },
        figurine: piece.figurine,
        class,
        promotes,
        movements,
    };
    Ok((kind, castlings))
}
