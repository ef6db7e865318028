//! Puts the words that a member types into English, which is all that the readers of moves and times know.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;

use super::folding::folded;
use super::locale::{Language, Locale};
use super::text::{Text, ToText, text};
use crate::rules::Variant;

/// A language's phrases for one subject, each with its English, the longest first.
pub(crate) struct Vocabulary {
    phrases: Vec<(Vec<char>, String)>,
    subject: Subject,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Moves,
    Times,
}

fn move_words(variant: &Variant) -> Vec<Text> {
    let words = [
        text!("typed-to"),
        text!("typed-from"),
        text!("typed-takes"),
        text!("typed-the"),
        text!("typed-promoting"),
        text!("typed-drop"),
        text!("typed-en-passant"),
        text!("typed-castles"),
        text!("typed-castle-short"),
        text!("typed-castle-long"),
    ];
    let names = variant.definition.pieces.iter().map(ToText::to_text);
    names.chain([Text::term("Pawn")]).chain(words).collect()
}

impl Vocabulary {
    /// For one move.
    pub fn of_moves(language: Language, variant: &Variant) -> Vocabulary {
        Vocabulary::new(language, Subject::Moves, || move_words(variant))
    }

    /// For several moves, and the words between them.
    pub fn of_lines(language: Language, variant: &Variant) -> Vocabulary {
        let links = [
            text!("typed-if"),
            text!("typed-then"),
            text!("typed-and"),
            text!("typed-or"),
            text!("typed-any"),
            text!("typed-after"),
        ];
        Vocabulary::new(language, Subject::Moves, || {
            move_words(variant).into_iter().chain(links).collect()
        })
    }

    /// For clocks, lengths of time and times of day.
    pub fn of_times(language: Language) -> Vocabulary {
        Vocabulary::new(language, Subject::Times, || {
            vec![
                text!("typed-seconds"),
                text!("typed-minutes"),
                text!("typed-hours"),
                text!("typed-days"),
                text!("typed-weeks"),
                text!("typed-per-move"),
                text!("typed-plus"),
                text!("typed-none"),
                text!("typed-on"),
                text!("typed-until"),
                text!("typed-in"),
                text!("typed-at"),
                text!("typed-oclock"),
                text!("typed-am"),
                text!("typed-pm"),
                text!("typed-night"),
                text!("typed-noon"),
                text!("typed-midnight"),
                text!("typed-from"),
                text!("typed-and"),
            ]
        })
    }

    fn new(
        language: Language,
        subject: Subject,
        entries: impl FnOnce() -> Vec<Text>,
    ) -> Vocabulary {
        let entries = if language == Language::ENGLISH {
            Vec::new()
        } else {
            entries()
        };
        let mut phrases = Vec::new();
        for entry in entries {
            let english = entry.plain_words(Locale::ENGLISH);
            let listed = entry.plain_words(language.into());
            phrases.extend(
                listed
                    .split(',')
                    .map(|phrase| (folded(phrase), english.clone())),
            );
        }
        phrases.retain(|phrase| !phrase.0.is_empty());
        phrases.sort_by_key(|phrase| Reverse(phrase.0.len()));
        Vocabulary { phrases, subject }
    }

    /// The text with each phrase that it knows replaced. All else stays as it was typed.
    pub fn in_english(&self, text: &str) -> String {
        if self.phrases.is_empty() {
            return text.to_owned();
        }
        let typed: Vec<char> = text.trim().nfc().collect();
        let plain = folded(text);
        let mut english = String::new();
        let mut at = 0;
        while at < typed.len() {
            let stands_here = |phrase: &[char]| {
                plain[at..].starts_with(phrase) && self.stands_alone(&typed, at, phrase.len())
            };
            match self.phrases.iter().find(|phrase| stands_here(&phrase.0)) {
                Some((phrase, words)) => {
                    english.push_str(words);
                    at += phrase.len();
                }
                None => {
                    english.push(if self.is_decimal_comma(&typed, at) {
                        '.'
                    } else {
                        typed[at]
                    });
                    at += 1;
                }
            }
        }
        english
    }

    fn is_decimal_comma(&self, typed: &[char], at: usize) -> bool {
        let around = at
            .checked_sub(1)
            .and_then(|before| typed.get(before..=at + 1));
        self.subject == Subject::Times && matches!(around, Some(['0'..='9', ',', '0'..='9']))
    }

    /// Whether `length` symbols from `at` on are whole words.
    fn stands_alone(&self, typed: &[char], at: usize, length: usize) -> bool {
        let neighbours = [
            at.checked_sub(1).map(|before| typed[before]),
            typed.get(at + length).copied(),
        ];
        let touches = |test: fn(char) -> bool| neighbours.into_iter().flatten().any(test);
        match self.subject {
            // A unit may touch its number.
            Subject::Times => !touches(char::is_alphabetic),
            // Anywhere but between two words, the Spanish `a` is a file or a piece.
            Subject::Moves if length == 1 => {
                typed[at].is_lowercase() && neighbours == [Some(' '); 2]
            }
            Subject::Moves => !touches(char::is_alphanumeric),
        }
    }
}
