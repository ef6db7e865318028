//! Several moves, typed one after another.

use std::collections::VecDeque;

use super::typed::{ReadError, ReadErrorKind, read_chat_move, split_moves};
use crate::language::{Locale, Vocabulary};
use crate::rules::{Game, Move, Position, Variant};

/// The words that may stand between the moves of a line.
const FILLERS: [&str; 10] = [
    "if", "then", "and", "next", "after", "your", "move", "->", "→", "e.p.",
];

/// The text of each move of a line, without move numbers and the words in between.
pub(crate) struct MoveTexts {
    texts: VecDeque<String>,
    locale: Locale,
}

impl MoveTexts {
    /// The `words` have been through [`Vocabulary::of_lines`].
    pub fn new(variant: &Variant, words: &[&str], locale: Locale) -> MoveTexts {
        let words: Vec<&str> = words.iter().map(|word| word.trim_matches(',')).collect();
        MoveTexts {
            texts: split_moves(variant, &words).into(),
            locale,
        }
    }

    /// The text of the move that is to be made in `position`.
    pub fn next_in(&mut self, position: &Position) -> Option<String> {
        loop {
            let mut text = self.texts.pop_front()?;
            // A comma joins the halves of a castling, and otherwise separates moves.
            if let Some((first, rest)) = text.split_once(',')
                && !read_chat_move(position, &text, self.locale).is_ok_and(Move::is_castling)
            {
                self.texts.push_front(rest.to_owned());
                text = first.to_owned();
            }
            let is_filler = FILLERS.contains(&text.to_lowercase().as_str());
            if !text.is_empty() && !is_filler && !is_move_number(&text) {
                return Some(text);
            }
        }
    }
}

fn is_move_number(word: &str) -> bool {
    word.ends_with(['.', '…'])
        && word
            .chars()
            .all(|symbol| symbol.is_ascii_digit() || ".…".contains(symbol))
}

/// The place where a line stops making sense.
pub(crate) struct Misread {
    /// The moves that could be read.
    pub line: Game,
    pub typed: String,
    pub error: ReadError,
}

/// One move, or several that follow one another.
pub(crate) fn read_line(
    position: &Position,
    text: &str,
    locale: Locale,
) -> Result<Vec<Move>, Box<Misread>> {
    let as_one = match read_chat_move(position, text, locale) {
        Ok(mv) => return Ok(vec![mv]),
        Err(error) => error,
    };
    let english = Vocabulary::of_lines(locale.language, position.variant()).in_english(text);
    let words: Vec<&str> = english.split_whitespace().collect();
    let mut texts = MoveTexts::new(position.variant(), &words, locale);
    let mut line = Game::new(position.clone());
    while let Some(typed) = texts.next_in(line.position()) {
        match read_chat_move(line.position(), &typed, locale) {
            Ok(mv) => line.push(mv),
            // As one move it had a meaning, such as `e2 e5`, and that explains it better.
            Err(_) if line.moves().is_empty() && as_one.kind() != ReadErrorKind::Malformed => break,
            Err(error) => return Err(Box::new(Misread { line, typed, error })),
        }
    }
    if line.moves().is_empty() {
        return Err(Box::new(Misread {
            line,
            typed: text.to_owned(),
            error: as_one,
        }));
    }
    Ok(line.moves().to_vec())
}
