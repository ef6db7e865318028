//! Moves in words, such as `knight f3` or `Pawn e9 takes Rook on d10, promoting to Falcon`.

use super::pattern::Spelling;
use crate::rules::{Role, Variant};

const GOING: [&str; 5] = ["to", "goes", "moves", "promoting", "promotes"];
const TAKING: [&str; 3] = ["takes", "captures", "x"];
const DROPPING: [&str; 3] = ["drop", "drops", "dropped"];
const PLACING: [&str; 2] = ["on", "at"];
const ARTICLE: &str = "the";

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

fn is_verb(word: &str) -> bool {
    is_among(&GOING, word) || is_among(&TAKING, word)
}

/// Splits several moves at their spaces, but keeps the words of one move together.
pub(crate) fn split_moves(variant: &Variant, words: &[&str]) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    let mut wants_more = false;
    let words: Vec<&str> = words
        .iter()
        .copied()
        .filter(|word| !word.eq_ignore_ascii_case(ARTICLE))
        .collect();
    let mut rest = &words[..];
    while let Some(&word) = rest.first() {
        let name = leading_piece(variant, rest).map(|(_, length)| length);
        let is_drop = is_among(&DROPPING, word);
        let is_link =
            is_verb(word) || is_among(&PLACING, word) || word.eq_ignore_ascii_case("from");
        let (phrase, after) = rest.split_at(name.unwrap_or(1));
        match moves.last_mut() {
            Some(last) if wants_more || is_link => {
                // A name that follows `to` is a promotion, and ends its move.
                wants_more = is_link || is_drop || (name.is_some() && !last.ends_with(" to"));
                *last = format!("{last} {}", phrase.join(" "));
            }
            _ => {
                wants_more = name.is_some() || is_drop;
                moves.push(phrase.join(" "));
            }
        }
        rest = after;
    }
    moves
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

/// `drop knight on f3`, `Knight dropped on f3` or `knight @ f3`.
fn respell_drop(spelling: Spelling<'_>, words: &[&str]) -> Option<Respelt> {
    let is_filler = |word: &&str| {
        is_among(&DROPPING, word) || is_among(&PLACING, word) || is_among(&["to", ARTICLE], word)
    };
    let words: Vec<&str> = words
        .iter()
        .copied()
        .filter(|word| !is_filler(word))
        .collect();
    let (square, name) = words.split_last()?;
    let letter = match leading_piece(spelling.variant, name) {
        Some((role, length)) if length == name.len() => spelling.letter(role)?.to_string(),
        _ => name.concat(),
    };
    Some(Respelt {
        text: format!("{letter}@{square}"),
        mover: None,
        victim: None,
    })
}

/// The text in notation, if it has any words.
pub(super) fn respell(spelling: Spelling<'_>, text: &str) -> Option<Respelt> {
    let variant = spelling.variant;
    let words = split(text);
    if words
        .iter()
        .any(|word| is_among(&DROPPING, word) || word.contains('@'))
    {
        return respell_drop(spelling, &split(&text.replace('@', " ")));
    }
    // Without a verb, `Queen on h5` says where a piece is.
    let has_verb = words.iter().any(|word| is_verb(word));
    let marks_promotion = text.contains(['=', '(']);
    let mut has_seen_verb = false;
    // Whether the latest verb is one of taking, so that a piece's name is its victim's.
    let mut is_taking = false;
    let mut origin = None;
    let mut parts: Vec<String> = Vec::new();
    let mut mover = None;
    let mut victim = None;
    let mut rest = &words[..];
    while let Some(&word) = rest.first() {
        if let Some((role, length)) = leading_piece(variant, rest) {
            let follows_verb = parts.last().is_some_and(|part| part == "x");
            if follows_verb || (is_taking && victim.is_none() && !marks_promotion) {
                victim = Some(role);
            } else {
                mover = if parts.is_empty() { Some(role) } else { mover };
                parts.push(spelling.letter(role)?.to_string());
            }
            rest = &rest[length..];
            continue;
        }
        rest = &rest[1..];
        if is_verb(word) {
            has_seen_verb = true;
            is_taking = is_among(&TAKING, word);
        }
        let is_placing = has_verb && is_among(&PLACING, word);
        if origin.is_none() && (word.eq_ignore_ascii_case("from") || (is_placing && !has_seen_verb))
        {
            let (&square, after) = rest.split_first()?;
            origin = Some(square);
            rest = after;
        } else if is_among(&TAKING, word) {
            parts.push("x".to_owned());
        } else if word.eq_ignore_ascii_case("castles") && mover.is_some() && mover == variant.king {
            // Where the partner's move follows, the two halves say that it is a castling.
            if rest.len() <= 2 {
                parts = vec![word.to_owned()];
            }
        } else if !(is_among(&GOING, word) || is_placing || word.eq_ignore_ascii_case(ARTICLE)) {
            parts.push(word.to_owned());
        }
    }
    if let Some(origin) = origin {
        // With no square to go to, the origin would be taken for one.
        if !parts
            .concat()
            .contains(|symbol: char| symbol.is_ascii_digit())
        {
            return None;
        }
        parts.insert(usize::from(mover.is_some()), origin.to_owned());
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
