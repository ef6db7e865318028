//! Lessons: a few positions on one piece or rule, each solved by one move.
//!
//! They are made from a variant's data and a fixed seed, so they need no storage and are the same every time.

mod exercise;
mod laws;
mod pieces;
mod sampler;
mod special_moves;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use exercise::{Exercise, Goal, Offers};

use crate::notation::{ORTHODOX, builtin_variant};
use crate::rules::{Laws, PieceType, Variant};

/// What a lesson teaches. Its names are in posted buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// The piece with that letter.
    Piece(char),
    Promotion,
    Castling,
    /// The variant's own way to win.
    Winning,
    Drops,
}

/// Whether chess has a piece of that name, which moves the same way.
pub fn is_familiar(kind: &PieceType) -> bool {
    let is_same = |other: &PieceType| {
        other.name == kind.name && other.class == kind.class && other.moves_as(&kind.movements)
    };
    builtin_variant(ORTHODOX).is_some_and(|chess| chess.definition.pieces.iter().any(is_same))
}

/// What a chess player has yet to learn of a variant. If that is nothing, all that a beginner has.
pub fn topics(variant: &Arc<Variant>) -> Vec<Topic> {
    let definition = &variant.definition;
    let laws = &definition.laws;
    let is_like_chess = *laws == Laws::ORTHODOX
        && definition.shuffle.is_none()
        && definition.pieces.iter().all(is_familiar);
    let pieces = definition
        .pieces
        .iter()
        .filter(|kind| is_like_chess || !is_familiar(kind));
    let own_laws = [
        (Topic::Winning, laws.has_own_endings()),
        (Topic::Drops, laws.has_hands()),
    ];
    let special_moves = [
        (
            Topic::Promotion,
            definition.pieces.iter().any(|kind| kind.promotes),
        ),
        (Topic::Castling, definition.castling.is_some()),
    ];
    let taught = |(topic, applies): (Topic, bool)| {
        (applies && !exercises(variant, topic).is_empty()).then_some(topic)
    };
    own_laws
        .into_iter()
        .filter_map(taught)
        .chain(pieces.map(|kind| Topic::Piece(kind.letter)))
        .chain(special_moves.into_iter().filter_map(taught))
        .collect()
}

/// A lesson's positions, the easiest first. There are none if the variant has no such thing to show.
pub fn exercises(variant: &Arc<Variant>, topic: Topic) -> Vec<Exercise> {
    match topic {
        Topic::Piece(letter) => match variant.role(letter) {
            Some(role) => pieces::exercises(variant, role),
            None => Vec::new(),
        },
        Topic::Winning => laws::winning(variant),
        Topic::Drops => laws::drops(variant),
        Topic::Promotion => special_moves::promotion(variant),
        Topic::Castling => special_moves::castling(variant),
    }
}
