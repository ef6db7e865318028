//! The TOML file, as it is written.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::rules::{BareKing, Blast, Captures, Checks, Hands, Race, Royalty, Stalemate};

pub(super) const FORMAT: u32 = 1;
pub(super) const MAX_NAME_CHARS: usize = 32;

/// Every key has a default, so that each can be checked alone. [`super::reading`] asks for those that are required.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct File {
    pub format: u32,
    pub id: String,
    pub name: String,
    #[serde(skip_serializing)]
    pub based_on: String,
    #[serde(skip_serializing)]
    pub without: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub summary: String,
    #[serde(skip_serializing_if = "is_default")]
    pub credit: String,
    pub files: u8,
    pub ranks: u8,
    pub array: String,
    #[serde(skip_serializing_if = "is_default")]
    pub shuffle: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub opposite_colors: Vec<char>,
    pub promotions: Vec<char>,
    #[serde(skip_serializing_if = "is_default")]
    pub promote_if_lost: Vec<char>,
    pub promotion_ranks: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub must_promote: Compulsion,
    #[serde(skip_serializing_if = "is_default")]
    pub mirror_castling: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub royal: Royalty,
    pub first_move_in_check: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub hands: Hands,
    #[serde(skip_serializing_if = "is_default")]
    pub blast: Blast,
    #[serde(skip_serializing_if = "is_default")]
    pub captures: Captures,
    #[serde(skip_serializing_if = "is_default")]
    pub checks: Checks,
    pub checks_to_win: Option<NonZeroU8>,
    pub goal: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub race: Race,
    #[serde(skip_serializing_if = "is_default")]
    pub stalemate: Stalemate,
    #[serde(skip_serializing_if = "is_default")]
    pub bare_king: BareKing,
    pub quiet_moves: Option<NonZeroU8>,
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
    pub files: NonZeroU8,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Style {
    Fixed,
    Free,
    Advanced,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Piece {
    pub name: String,
    pub letter: char,
    pub role: Option<Duty>,
    pub promotes: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub moves: String,
    pub walks: Option<i8>,
    #[serde(skip_serializing_if = "is_default")]
    pub first_move_ranks: Vec<NonZeroU8>,
    #[serde(skip_serializing_if = "is_default")]
    pub spares: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub art: String,
    pub figurine: Option<char>,
    #[serde(skip_serializing_if = "is_default")]
    pub help: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Duty {
    King,
    Pawn,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl File {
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
