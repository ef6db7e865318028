//! Checking one piece of a file.

use super::file::{Duty, Piece};
use super::markup::{name_fault, sentence_fault};
use super::{known_pieces, prose};
use crate::language::{Text, text};
use crate::notation::betza::{Betza, extend_unique, parse_betza};
use crate::rules::{Board, Movement, PieceClass, PieceType, Role, Terms};

/// The most directions and leaps of one piece.
const MAX_MOVEMENTS: usize = 64;

/// A piece, as far as it could be understood.
pub(super) struct Compiled {
    pub kind: PieceType,
    /// The distances of its castlings.
    pub castlings: Vec<i8>,
    /// Each key that is at fault, and why.
    pub faults: Vec<(&'static str, Text)>,
}

pub(super) fn role(pieces: &[PieceType], letter: char) -> Result<Role, Text> {
    let index = pieces.iter().position(|piece| piece.letter == letter);
    index
        .map(Role::at)
        .ok_or_else(|| text!("definition-no-such-letter", letter = format!("{letter:?}")))
}

pub(super) fn compile(piece: &Piece) -> Compiled {
    let mut faults = Vec::new();
    let name_fault = name_fault(text!("subject-piece-name"), &piece.name);
    // A faulty name is not repeated in the causes that follow.
    let name = &if name_fault.is_some() {
        text!("any-piece").to_string()
    } else {
        piece.name.clone()
    };
    faults.extend(name_fault.map(|cause| ("name", cause)));
    faults.extend(
        sentence_fault(text!("subject-help", name), &piece.help).map(|cause| ("help", cause)),
    );
    let Betza {
        movements,
        castlings,
    } = moves(piece, name).unwrap_or_else(|fault| {
        faults.push(fault);
        Betza::default()
    });
    let class = match piece.role {
        Some(Duty::King) => PieceClass::King,
        Some(Duty::Pawn) => PieceClass::Pawn,
        None => PieceClass::Officer,
    };
    let promotes = piece.promotes.unwrap_or(class == PieceClass::Pawn);
    let is_exposed = movements.iter().any(|movement| movement.terms.exposed);
    let is_king = class == PieceClass::King;
    let has_art =
        piece.art.is_empty() || piece.art == "token" || known_pieces::is_drawing(&piece.art);
    let tests = [
        (
            !piece.letter.is_ascii_uppercase(),
            "letter",
            text!("piece-letter", name),
        ),
        (
            !is_king && !castlings.is_empty(),
            "moves",
            text!("piece-castles", name),
        ),
        (
            is_king && is_exposed,
            "moves",
            text!("piece-king-exposed", name),
        ),
        (
            is_king && promotes,
            "promotes",
            text!("piece-king-promotes", name),
        ),
        (!has_art, "art", text!("piece-art", name)),
    ];
    faults.extend(
        tests
            .into_iter()
            .filter(|test| test.0)
            .map(|(_, key, cause)| (key, cause)),
    );
    let kind = PieceType {
        name: name.clone(),
        letter: piece.letter,
        art: piece.art.clone(),
        help: if piece.help.is_empty() {
            prose::describe(&movements).to_string()
        } else {
            piece.help.clone()
        },
        has_own_help: !piece.help.is_empty(),
        figurine: piece.figurine,
        class,
        promotes,
        movements,
    };
    Compiled {
        kind,
        castlings: if is_king { castlings } else { Vec::new() },
        faults,
    }
}

fn moves(piece: &Piece, name: &str) -> Result<Betza, (&'static str, Text)> {
    let mut betza =
        parse_betza(&piece.moves).map_err(|cause| ("moves", text!("piece-moves", name, cause)))?;
    if let Some(steps) = piece.walks {
        if !Movement::WALKS.contains(&steps) {
            let (least, most) = Movement::WALKS.into_inner();
            return Err(("walks", text!("piece-walks", name, least, most)));
        }
        extend_unique(&mut betza.movements, Movement::multi_path(steps));
    }
    if !piece.first_move_ranks.is_empty() {
        betza.movements = tie_to_ranks(piece, &betza.movements).ok_or_else(|| {
            (
                "first_move_ranks",
                text!("piece-first-move-ranks", name, most = Board::MAX_SIDE),
            )
        })?;
    }
    match betza.movements.len() {
        0 => Err(("moves", text!("piece-no-moves", name))),
        1..=MAX_MOVEMENTS => Ok(betza),
        _ => Err((
            "moves",
            text!("piece-too-many-moves", name, limit = MAX_MOVEMENTS),
        )),
    }
}

/// Gives the piece its first moves on its `first_move_ranks`, whether or not it has moved. As in Horde, one from the
/// first rank cannot be taken en passant.
fn tie_to_ranks(piece: &Piece, movements: &[Movement]) -> Option<Vec<Movement>> {
    let mut ranks = 0;
    for rank in &piece.first_move_ranks {
        ranks |= 1_u16.checked_shl(u32::from(rank.get()) - 1)?;
    }
    let (first, mut tied): (Vec<Movement>, Vec<Movement>) = movements
        .iter()
        .partition(|movement| movement.terms.first_only);
    first.first()?;
    for Movement { stride, terms } in first {
        let exposed_ranks = if terms.exposed { ranks & !1 } else { 0 };
        for (ranks, exposed) in [(exposed_ranks, true), (ranks & !exposed_ranks, false)] {
            if ranks != 0 {
                tied.push(Movement {
                    stride,
                    terms: Terms {
                        first_only: false,
                        exposed,
                        ranks,
                        ..terms
                    },
                });
            }
        }
    }
    Some(tied)
}
