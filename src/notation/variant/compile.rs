//! Checking a file as a whole, and making it a variant.

use std::sync::Arc;

use super::file::{Compulsion, File, MAX_NAME_CHARS, Style};
use super::markup::{name_fault, sentence_fault};
use super::piece::role;
use super::{Fault, Place, known_pieces, laws, piece};
use crate::language::{Text, text};
use crate::notation::fen::{parse_placement, setup_fault};
use crate::rules::{
    Board, CastlingRule, Deferral, Definition, DefinitionError, PieceClass, PieceType, Position,
    PromotionRule, Role, Royalty, Variant,
};

/// The most leaps, directions and paths of all pieces together. It bounds the time and memory that tables take.
const MAX_PATHS: usize = 1024;

pub(super) fn board(files: u8, ranks: u8) -> Result<Board, Text> {
    Board::new(files, ranks).ok_or_else(|| {
        text!(
            "board-sides",
            files,
            ranks,
            least = Board::MIN_SIDE,
            most = Board::MAX_SIDE
        )
    })
}

/// The variant, or every fault that can be found without guessing past another.
pub(super) fn compile(file: &File, source: &str) -> Result<Arc<Variant>, Vec<Fault>> {
    let mut faults = text_faults(file);
    let board = keep(&mut faults, "files", board(file.files, file.ranks));
    let Some((mut pieces, distances)) = pieces(file, board, &mut faults) else {
        return Err(faults);
    };
    known_pieces::assign_art(&mut pieces);
    keep(&mut faults, "pieces", crown(file.royal, &mut pieces));

    let laws = laws::laws(file, board, &mut faults);
    let array = board.and_then(|board| {
        let array = parse_placement(board, laws.has_hands(), &file.array, |letter| {
            role(&pieces, letter).ok()
        });
        keep(
            &mut faults,
            "array",
            array.map_err(|cause| text!("definition-array", cause)),
        )
    });
    let promotion = promotion(file, &pieces, &mut faults);
    let castles = file.castling.is_some() || !distances.is_empty();
    // The starting position is checked without whichever of these is at fault.
    let castling = keep(&mut faults, "castling", castling(file, &pieces, distances)).flatten();
    let castling = if file.royal == Royalty::Neither {
        None
    } else {
        castling
    };
    let shuffle = laws::shuffle(file, &pieces, &mut faults);
    faults.extend(laws::conflicts(file, &laws, &pieces, castles));
    let is_sound = faults.iter().all(|fault| !hides_others(fault.0));
    let (true, Some(board), Some(array)) = (is_sound, board, array) else {
        return Err(faults);
    };
    let [id, name, summary, credit] =
        [&file.id, &file.name, &file.summary, &file.credit].map(String::clone);
    let definition = Definition {
        id,
        name,
        summary,
        credit,
        source: source.to_owned(),
        board,
        pieces,
        array: array.pieces,
        held: array.held,
        shuffle,
        laws,
        promotion,
        castling,
    };
    match Variant::new(definition).map(Arc::new) {
        Ok(variant) if faults.is_empty() && Position::start(&variant).is_decided() => {
            faults.push((Place::Key("array"), text!("definition-decided")));
        }
        Ok(variant) if faults.is_empty() => return Ok(variant),
        Ok(_) => {}
        Err(error) => faults.push(word(error)),
    }
    Err(faults)
}

/// Whether a fault there leaves it unclear what the starting position is, or too costly to find out.
fn hides_others(place: Place<'_>) -> bool {
    matches!(
        place,
        Place::Key("pieces") | Place::Piece(_, "letter" | "promotes")
    )
}

fn word(error: DefinitionError) -> Fault {
    let (key, cause) = match error {
        DefinitionError::Castling => ("castling", text!("definition-castling")),
        DefinitionError::CastlingDistance(files) => {
            ("castling", text!("definition-castling-distance", files))
        }
        DefinitionError::Array(error) => (
            "array",
            text!("definition-illegal-array", cause = setup_fault(&error)),
        ),
        DefinitionError::ShuffleSymmetry => ("shuffle", text!("definition-shuffle-symmetry")),
        DefinitionError::ShuffleColors => ("opposite_colors", text!("definition-shuffle-colors")),
    };
    (Place::Key(key), cause)
}

/// Checks that there is one type of King. Where neither side's is royal, it becomes an ordinary piece.
fn crown(royal: Royalty, pieces: &mut [PieceType]) -> Result<(), Text> {
    let kings = pieces
        .iter_mut()
        .filter(|kind| kind.class == PieceClass::King);
    if royal == Royalty::Neither {
        kings.for_each(|kind| kind.class = PieceClass::Officer);
    } else if kings.count() != 1 {
        return Err(text!("definition-king"));
    }
    Ok(())
}

fn keep<T>(faults: &mut Vec<Fault>, key: &'static str, outcome: Result<T, Text>) -> Option<T> {
    outcome
        .map_err(|cause| faults.push((Place::Key(key), cause)))
        .ok()
}

fn text_faults(file: &File) -> Vec<Fault> {
    let fits = |symbol: char| symbol == '-' || (symbol.is_alphanumeric() && !symbol.is_uppercase());
    let is_id = file.id.starts_with(char::is_alphanumeric) && file.id.chars().all(fits);
    let id_fault = (!is_id || file.id.chars().nth(MAX_NAME_CHARS).is_some())
        .then(|| text!("definition-id", limit = MAX_NAME_CHARS));
    let faults = [
        ("id", id_fault),
        ("name", name_fault(text!("subject-name"), &file.name)),
        (
            "summary",
            sentence_fault(text!("subject-summary"), &file.summary),
        ),
        (
            "credit",
            sentence_fault(text!("subject-credit"), &file.credit),
        ),
    ];
    faults
        .into_iter()
        .filter_map(|(key, fault)| Some((Place::Key(key), fault?)))
        .collect()
}

/// The piece types, and the distances of the castlings in the King's moves.
fn pieces(
    file: &File,
    board: Option<Board>,
    faults: &mut Vec<Fault>,
) -> Option<(Vec<PieceType>, Vec<i8>)> {
    if file.pieces.len() > Role::MAX {
        let cause = text!(
            "definition-too-many-pieces",
            limit = Role::MAX,
            found = file.pieces.len()
        );
        faults.push((Place::Piece(Role::MAX, "name"), cause));
        return None;
    }
    let mut kinds = Vec::<PieceType>::new();
    let mut distances = Vec::new();
    for (index, stated) in file.pieces.iter().enumerate() {
        let compiled = piece::compile(stated);
        let letter = stated.letter;
        faults.extend(
            compiled
                .faults
                .into_iter()
                .map(|(key, cause)| (Place::Piece(index, key), cause)),
        );
        if letter.is_ascii_uppercase() && kinds.iter().any(|other| other.letter == letter) {
            faults.push((
                Place::Piece(index, "letter"),
                text!("definition-letter-twice", letter),
            ));
        }
        if stated.spares > 0 && !file.promote_if_lost.contains(&letter) {
            faults.push((
                Place::Piece(index, "spares"),
                text!("piece-spares", name = compiled.kind),
            ));
        }
        kinds.push(compiled.kind);
        distances.extend(compiled.castlings);
    }
    let strides = kinds
        .iter()
        .flat_map(|kind| &kind.movements)
        .map(|movement| movement.stride);
    let paths: usize = board.map_or(0, |board| strides.map(|stride| stride.paths(board)).sum());
    if paths > MAX_PATHS {
        let cause = text!("definition-too-many-paths", paths, limit = MAX_PATHS);
        faults.push((Place::Key("pieces"), cause));
    }
    Some((kinds, distances))
}

/// It has whatever of the file's is sound.
fn promotion(file: &File, pieces: &[PieceType], faults: &mut Vec<Fault>) -> PromotionRule {
    let mut refuse = |cause: Text| faults.push((Place::Key("promotions"), cause));
    if let Some(piece) = pieces
        .iter()
        .find(|piece| piece.promotes && file.promotions.is_empty())
    {
        refuse(text!("definition-no-promotions", name = piece));
    }
    let mut ranks = file.promotion_ranks.unwrap_or(1);
    if !(1..file.ranks.max(2)).contains(&ranks) {
        refuse(text!("definition-promotion-zone", ranks));
        ranks = 1;
    }
    let mut choices: Vec<Role> = Vec::new();
    for &letter in &file.promotions {
        match role(pieces, letter).map(|role| (role, &pieces[role.index()])) {
            Err(_) => refuse(text!(
                "definition-no-such-promotion",
                letter = format!("{letter:?}")
            )),
            Ok((role, kind))
                if kind.class == PieceClass::King || kind.promotes || choices.contains(&role) =>
            {
                refuse(text!("definition-promotion"));
            }
            Ok((role, _)) => choices.push(role),
        }
    }
    let mut rationed = Vec::new();
    for &letter in &file.promote_if_lost {
        match role(pieces, letter) {
            Err(cause) => refuse(cause),
            Ok(role) if choices.contains(&role) => {
                rationed.push((role, file.pieces[role.index()].spares))
            }
            Ok(_) => refuse(text!("definition-promote-if-lost", letter)),
        }
    }
    let deferral = match file.must_promote {
        Compulsion::Always => Deferral::Never,
        Compulsion::LastRank => Deferral::BeforeLastRank,
        Compulsion::Never => Deferral::Anywhere,
    };
    PromotionRule {
        choices,
        ranks,
        deferral,
        rationed,
    }
}

fn castling(
    file: &File,
    pieces: &[PieceType],
    distances: Vec<i8>,
) -> Result<Option<CastlingRule>, Text> {
    let rule = CastlingRule {
        partner: None,
        distances,
        advances: false,
        mirrored: file.mirror_castling,
    };
    let Some(stated) = &file.castling else {
        return Ok(Some(rule).filter(|rule| !rule.distances.is_empty()));
    };
    if !rule.distances.is_empty() {
        return Err(text!("definition-castling-twice"));
    }
    let least = stated.files.get().min(Board::MAX_SIDE);
    let most = if stated.style == Style::Fixed {
        least
    } else {
        Board::MAX_SIDE
    };
    Ok(Some(CastlingRule {
        partner: Some(role(pieces, stated.partner)?),
        distances: (least as i8..=most as i8)
            .flat_map(|files| [files, -files])
            .collect(),
        advances: stated.style == Style::Advanced,
        ..rule
    }))
}
