//! What a sound definition says that comes to nothing in play.

use std::sync::Arc;

use super::Problem;
use crate::language::text;
use crate::notation::fen;
use crate::rules::{Game, Position, Variant};

/// If this many draws all give the file's own position, the shuffle is taken to have no other.
const DRAWS: u64 = 8;

pub(super) fn of(variant: &Arc<Variant>) -> Vec<Problem> {
    let definition = &variant.definition;
    let start = Position::start(variant);
    let mut causes = Vec::new();
    for &(role, spares) in &definition.promotion.rationed {
        if spares == 0 && start.pieces().all(|(_, piece)| piece.role != role) {
            causes.push(text!(
                "warning-never-lost",
                name = variant.piece_type(role).name()
            ));
        }
    }
    let is_usual = |seed| fen(&Position::shuffled_start(variant, seed)) == fen(&start);
    if definition.shuffle.is_some() && (0..DRAWS).all(is_usual) {
        causes.push(text!("warning-idle-shuffle"));
    }
    if Game::new(start).status().is_over() {
        causes.push(text!("warning-over-at-once"));
    }
    causes
        .into_iter()
        .map(|cause| Problem { line: None, cause })
        .collect()
}
