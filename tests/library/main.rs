//! Tests of the public library: rules, notation and pictures.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod duke;
mod fairies;
mod fen;
mod properties;
mod released;
mod vectors;

use dragonpost::notation::{builtin_variant, parse_fen};
use dragonpost::rules::Position;

fn position(variant: &str, fen: &str) -> Position {
    parse_fen(&builtin_variant(variant).unwrap(), fen)
        .unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn start(variant: &str) -> Position {
    Position::start(&builtin_variant(variant).unwrap())
}
