//! Each language's letters for the pieces of chess. Any other piece keeps its variant's letter.

use arrayvec::ArrayVec;

use super::locale::{Language, Locale};

use crate::rules::Variant;

/// In the order of a catalogue's `piece-letters`.
const ORTHODOX: [&str; 6] = ["King", "Queen", "Rook", "Bishop", "Knight", "Pawn"];

/// The letters that a variant gives its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Roster {
    /// Those of the pieces that have the names of chess.
    orthodox: [Option<char>; 6],
    /// All of them, as a bit for each from A to Z.
    taken: u32,
}

/// Letters that stand in for some of a variant's, each after the one that it replaces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Alphabet(ArrayVec<(char, char), 6>);

fn bit(letter: char) -> u32 {
    if letter.is_ascii_uppercase() {
        1 << (letter as u8 - b'A')
    } else {
        0
    }
}

impl Roster {
    pub fn of(variant: &Variant) -> Roster {
        let pieces = &variant.definition.pieces;
        // An O that was replaced would spoil every castling.
        let letter = |name: &str| {
            pieces
                .iter()
                .find(|kind| kind.name == name && kind.letter != 'O')
                .map(|kind| kind.letter)
        };
        Roster {
            orthodox: ORTHODOX.map(letter),
            taken: pieces
                .iter()
                .fold(0, |taken, kind| taken | bit(kind.letter)),
        }
    }

    /// The letters that a reader is shown. A piece keeps the variant's letter where two would otherwise share one.
    pub fn shown(self, locale: Locale) -> Alphabet {
        if !locale.has_own_letters {
            return Alphabet::default();
        }
        let Alphabet(mut pairs) = self.native(locale.language);
        loop {
            let kept = pairs
                .iter()
                .fold(self.taken, |kept, &(own, _)| kept & !bit(own));
            match pairs
                .iter()
                .position(|&(_, native)| kept & bit(native) != 0)
            {
                Some(clash) => pairs.remove(clash),
                None => return Alphabet(pairs),
            };
        }
    }

    /// Every alphabet that the reader may be typing in, with the one that they are shown first.
    pub fn typed(self, locale: Locale) -> Vec<Alphabet> {
        let mut alphabets = vec![self.shown(locale)];
        if locale.has_own_letters {
            alphabets.extend([self.native(locale.language), Alphabet::default()]);
        }
        alphabets.dedup();
        alphabets
    }

    fn native(self, language: Language) -> Alphabet {
        let letters = language.plain("piece-letters");
        let pairs = self
            .orthodox
            .into_iter()
            .zip(letters.chars().filter(char::is_ascii_uppercase));
        Alphabet(
            pairs
                .filter_map(|(own, native)| Some((own?, native)))
                .filter(|(own, native)| own != native)
                .collect(),
        )
    }
}

impl Alphabet {
    /// What is written for one of the variant's capitals.
    pub fn write(&self, letter: char) -> char {
        self.0
            .iter()
            .find(|pair| pair.0 == letter)
            .map_or(letter, |pair| pair.1)
    }

    pub fn write_all(&self, text: &str) -> String {
        text.chars().map(|letter| self.write(letter)).collect()
    }

    /// The variant's capital for a letter of either case.
    pub fn read(&self, letter: char) -> char {
        let capital = letter.to_ascii_uppercase();
        self.0
            .iter()
            .find(|pair| pair.1 == capital)
            .map_or(capital, |pair| pair.0)
    }
}
