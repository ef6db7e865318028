//! The puzzles that come with the program: for each built-in variant, the output of `dragonpost puzzles`.

use std::sync::Arc;

use rust_embed::Embed;

use super::Puzzle;
use crate::notation::builtin_source;
use crate::rules::Variant;

#[derive(Embed)]
#[folder = "assets/puzzles"]
struct Files;

/// A variant that only shares a built-in one's id has none.
pub fn shipped(variant: &Arc<Variant>) -> Vec<Puzzle> {
    let file = builtin_source(&variant.definition.source)
        .and_then(|_| Files::get(&format!("{}.tsv", variant.id())));
    let Some(file) = file else {
        return Vec::new();
    };
    let text = String::from_utf8_lossy(&file.data);
    text.lines()
        .filter_map(|line| Puzzle::parse(variant, line))
        .collect()
}
