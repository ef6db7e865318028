//! The TOML file, as it is written.

use serde::{Deserialize, Serialize};
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::{Place, Problem, VariantError};
use crate::language::{Text, text};

pub(super) const FORMAT: u32 = 1;
pub(super) const MAX_NAME_CHARS: usize = 32;

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub format: u32,
    pub id: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub credit: String,
    pub files: u8,
    pub ranks: u8,
    pub array: String,
    #[serde(default)]
    pub promotions: Vec<char>,
    pub promotion_ranks: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub must_promote: Compulsion,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mirror_castling: bool,
    pub castling: Option<Castling>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Compulsion {
    #[default]
    Always,
    LastRank,
    Never,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Castling {
    pub style: Style,
    pub partner: char,
    pub files: std::num::NonZeroU8,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Style {
    Fixed,
    Free,
    Advanced,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Piece {
    pub name: String,
    pub letter: char,
    pub role: Option<Duty>,
    pub promotes: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: String,
    pub walks: Option<i8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub art: String,
    pub figurine: Option<char>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub help: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Duty {
    King,
    Pawn,
}

/// The one key that every format has.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
        + 1
}

/// The line on which a key is set, or else that of the table that should have it.
pub(super) fn line_of(text: &str, place: Place) -> Option<usize> {
    let root = DeTable::parse(text).ok()?.into_inner();
    let span = match place {
        Place::Key(key) => root.get(key)?.span(),
        Place::Piece(index, key) => {
            let piece = root.get("pieces")?.get_ref().get(index)?;
            piece.get_ref().get(key).unwrap_or(piece).span()
        }
    };
    Some(line_at(text, span.start))
}

impl File {
    pub fn parse(text: &str) -> Result<File, VariantError> {
        let problem = |line, cause| VariantError::new(vec![Problem { line, cause }]);
        let misread = |error: toml::de::Error| {
            let line = error
                .span()
                .filter(|span| span.end > 0)
                .map(|span| line_at(text, span.start));
            let cause = error.message().trim().replace('\n', "; ");
            if text.trim().contains('\n') {
                problem(line, Text::Verbatim(cause))
            } else {
                problem(line, text!("definition-one-line", cause))
            }
        };
        match toml::from_str::<Version>(text).map_err(misread)?.format {
            FORMAT => toml::from_str(text).map_err(misread),
            other => Err(problem(
                line_of(text, Place::Key("format")),
                text!("definition-format", known = FORMAT, found = other),
            )),
        }
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("the file has only strings, numbers and tables of them")
    }

    /// Sets the name, and an id made of its words.
    pub fn rename(&mut self, name: &str) {
        let words = name.split(|symbol: char| symbol.is_whitespace() || symbol == '-');
        let plain = |word: &str| {
            word.nfkc()
                .filter(|symbol| symbol.is_alphanumeric())
                .collect::<String>()
                .to_lowercase()
        };
        self.id = words
            .map(plain)
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-");
        self.name = name.trim().to_owned();
    }
}
