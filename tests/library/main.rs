//! Tests of the public library: rules, notation and pictures.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod duke;
mod fairies;
mod fen;
mod laws;
mod mixes;
mod properties;
mod released;
mod vectors;

use dragonpost::notation::{parse_fen, read_move, san, variant_by_id};
use dragonpost::rules::Position;

fn position(variant: &str, fen: &str) -> Position {
    parse_fen(&variant_by_id(variant).unwrap(), fen)
        .unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn start(variant: &str) -> Position {
    Position::start(&variant_by_id(variant).unwrap())
}

/// The moves in SAN that start so, sorted.
fn moves(position: &Position, start: &str) -> String {
    let mut all: Vec<String> = position
        .legal_moves()
        .into_iter()
        .map(|mv| san(position, mv))
        .collect();
    all.retain(|text| text.starts_with(start));
    all.sort();
    all.join(" ")
}

fn after(position: &Position, line: &str) -> Position {
    line.split(' ').fold(position.clone(), |position, text| {
        position.play(read_move(&position, text).unwrap()).unwrap()
    })
}
