//! Checking a file as a whole, and making it a variant.

use std::sync::Arc;

use super::file::{Compulsion, File, MAX_NAME_CHARS, Style};
use super::markup::{name_fault, sentence_fault};
use super::{Fault, Place, known_pieces, piece};
use crate::language::{Text, text};
use crate::notation::fen::{parse_placement, setup_fault};
use crate::rules::{
    Board, CastlingRule, Deferral, Definition, DefinitionError, PieceType, PromotionRule, Role,
    Variant,
};

/// The most leaps, directions and paths of all pieces together. It bounds the time and memory that tables take.
const MAX_PATHS: usize = 640;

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
    let array = board.and_then(|board| {
        let array = parse_placement(board, &file.array, |letter| role(&pieces, letter).ok())
            .map_err(|cause| text!("definition-array", cause));
        keep(&mut faults, "array", array)
    });
    let promotion = keep(&mut faults, "promotions", promotion(file, &pieces));
    let castling = keep(&mut faults, "castling", castling(file, &pieces, distances));
    let (Some(board), Some(array), Some(promotion), Some(castling), []) =
        (board, array, promotion, castling, &faults[..])
    else {
        return Err(faults);
    };
    known_pieces::assign_art(&mut pieces);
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
        array,
        promotion,
        castling,
    };
    Variant::new(definition).map(Arc::new).map_err(|error| {
        let (key, cause) = match error {
            DefinitionError::King => ("pieces", text!("definition-king")),
            DefinitionError::Promotion => ("promotions", text!("definition-promotion")),
            DefinitionError::Castling => ("castling", text!("definition-castling")),
            DefinitionError::CastlingDistance(files) => {
                ("castling", text!("definition-castling-distance", files))
            }
            DefinitionError::Array(error) => (
                "array",
                text!("definition-illegal-array", cause = setup_fault(&error)),
            ),
        };
        vec![(Place::Key(key), cause)]
    })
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
        match piece::compile(stated) {
            Err((key, cause)) => faults.push((Place::Piece(index, key), cause)),
            Ok((kind, _)) if kinds.iter().any(|other| other.letter == kind.letter) => {
                faults.push((
                    Place::Piece(index, "letter"),
                    text!("definition-letter-twice", letter = kind.letter),
                ));
            }
            Ok((kind, castlings)) => {
                kinds.push(kind);
                distances.extend(castlings);
            }
        }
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
    (kinds.len() == file.pieces.len()).then_some((kinds, distances))
}

fn role(pieces: &[PieceType], letter: char) -> Result<Role, Text> {
    let index = pieces.iter().position(|piece| piece.letter == letter);
    index
        .map(Role::at)
        .ok_or_else(|| text!("definition-no-such-letter", letter = format!("{letter:?}")))
}

fn promotion(file: &File, pieces: &[PieceType]) -> Result<PromotionRule, Text> {
    let ranks = file.promotion_ranks.unwrap_or(1);
    if let Some(piece) = pieces
        .iter()
        .find(|piece| piece.promotes && file.promotions.is_empty())
    {
        return Err(text!("definition-no-promotions", name = piece.name));
    } else if !(1..file.ranks).contains(&ranks) {
        return Err(text!("definition-promotion-zone", ranks));
    }
    let choices = file
        .promotions
        .iter()
        .map(|&letter| role(pieces, letter))
        .collect::<Result<_, _>>()?;
    let deferral = match file.must_promote {
        Compulsion::Always => Deferral::Never,
        Compulsion::LastRank => Deferral::BeforeLastRank,
        Compulsion::Never => Deferral::Anywhere,
    };
    Ok(PromotionRule {
        choices,
        ranks,
        deferral,
    })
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
