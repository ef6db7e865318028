//! Moves in words, such as `knight f3` or `Pawn e9 takes Rook on d10, promoting to Falcon`.

use crate::rules::{Role, Variant};

const GOING: [&str; 6] = ["to", "from", "goes", "moves", "promoting", "promotes"];
const TAKING: [&str; 3] = ["takes", "captures", "x"];
const PLACING: [&str; 2] = ["on", "at"];

/// A move in words, put into notation.
pub(super) struct Respelt {
    pub text: String,
    /// The piece that is named as moving, whose letter is therefore no file.
    pub mover: Option<Role>,
    pub victim: Option<Role>,
}

fn split(text: &str) -> Vec<&str> {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",=()-".contains(symbol);
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}

fn is_among(list: &[&str], word: &str) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The piece with the longest name that the words begin with, and how many words that is.
fn leading_piece(variant: &Variant, words: &[&str]) -> Option<(Role, usize)> {
    let names = variant
        .roles()
        .map(|role| (role, variant.piece_type(role).name()));
    let any_pawn = variant.pawn().map(|role| (role, "pawn"));
    let begins = |(role, name): (Role, &str)| {
        let name = split(name);
        let given = words.get(..name.len())?;
        let is_letter = name.concat().len() < 2;
        (!is_letter && given.join(" ").to_lowercase() == name.join(" ").to_lowercase())
            .then_some((role, name.len()))
    };
    any_pawn
        .into_iter()
        .chain(names)
        .filter_map(begins)
        .max_by_key(|found| found.1)
}

/// The text in notation, if it has any words.
pub(super) fn respell(variant: &Variant, text: &str) -> Option<Respelt> {
    let words = split(text);
    // Without a verb, `Queen on h5` says where a piece is.
    let has_verb = words
        .iter()
        .any(|word| is_among(&GOING, word) || is_among(&TAKING, word));
    let mut parts: Vec<String> = Vec::new();
    let mut mover = None;
    let mut victim = None;
    let mut rest = &words[..];
    while let Some(&word) = rest.first() {
        if let Some((role, length)) = leading_piece(variant, rest) {
            if parts.last().is_some_and(|part| part == "x") {
                victim = Some(role);
            } else {
                mover = if parts.is_empty() { Some(role) } else { mover };
                parts.push(variant.piece_type(role).letter().to_string());
            }
            rest = &rest[length..];
            continue;
        }
        rest = &rest[1..];
        if is_among(&TAKING, word) {
            parts.push("x".to_owned());
        } else if word.eq_ignore_ascii_case("castles") && mover == Some(variant.king) {
            // Where the partner's move follows, the two halves say that it is a castling.
            if rest.len() <= 2 {
                parts = vec![word.to_owned()];
            }
        } else if !(is_among(&GOING, word) || (has_verb && is_among(&PLACING, word))) {
            parts.push(word.to_owned());
        }
    }
    let is_changed = parts
        .iter()
        .map(|part| part.to_lowercase())
        .ne(words.iter().map(|word| word.to_lowercase()));
    is_changed.then(|| Respelt {
        text: parts.join(" "),
        mover,
        victim,
    })
}
