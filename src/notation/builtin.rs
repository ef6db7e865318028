//! The variants that are compiled into the program.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::parse_variant;
use crate::rules::Variant;

/// The game of a challenge that names none.
pub(crate) const DEFAULT_VARIANT: &str = "dragon-wars";

pub(crate) const ORTHODOX: &str = "chess";

macro_rules! files {
    ($($id:literal),* $(,)?) => {
        &[$(($id, include_str!(concat!("../../assets/variants/", $id, ".toml")))),*]
    };
}

/// Each id with its file, in the order that players see.
const FILES: &[(&str, &str)] = files![
    "dragon-wars",
    "dragon-wars-ryu",
    "passed-pawns-6",
    "passed-pawns-7",
    "passed-pawns-8",
    "passed-pawns-9",
    "passed-pawns-10",
    "passed-pawns-11",
    "falcon",
    "courier-falcon",
    "courier-scorpion",
    "courier-dragon",
    "chess",
    "capablanca",
    "gothic",
    "amazon",
];

/// A shelf of the gallery. Its names are in posted buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Family {
    DragonWars,
    PassedPawns,
    Falcon,
    Chess,
    /// A server's own variants.
    Own,
}

impl Family {
    pub const ALL: [Family; 5] = [
        Family::DragonWars,
        Family::PassedPawns,
        Family::Falcon,
        Family::Chess,
        Family::Own,
    ];

    /// The family of the variant with that id.
    pub fn of(id: &str) -> Family {
        let starts = |prefix: &str| id.starts_with(prefix);
        if !builtin_ids().any(|known| known == id) {
            Family::Own
        } else if starts("dragon-wars") {
            Family::DragonWars
        } else if starts("passed-pawns") {
            Family::PassedPawns
        } else if starts("falcon") || starts("courier") {
            Family::Falcon
        } else {
            Family::Chess
        }
    }
}

/// What other programs, and our own XBoard engine, call the variants.
const ALIASES: &[(&str, &[&str])] = &[
    (
        ORTHODOX,
        &[
            "standard",
            "standard chess",
            "normal",
            "orthodox",
            "classical",
            "from position",
        ],
    ),
    ("capablanca", &["capa", "capablanca's chess"]),
    ("falcon", &["duke-falcon"]),
    ("courier-falcon", &["duke-courier-falcon"]),
    ("courier-scorpion", &["duke-courier-scorpion"]),
    ("courier-dragon", &["duke-courier-dragon"]),
];

static COMPILED: [OnceLock<Arc<Variant>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn compiled(index: usize) -> Arc<Variant> {
    Arc::clone(
        COMPILED[index]
            .get_or_init(|| parse_variant(FILES[index].1).expect("tests read every built-in file")),
    )
}

/// The built-in variant with that id, such as `dragon-wars`.
pub fn builtin_variant(id: &str) -> Option<Arc<Variant>> {
    builtin_ids().position(|known| known == id).map(compiled)
}

/// Whether two names differ only in case, spaces and punctuation.
pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    let plain = |text: &str| {
        text.chars()
            .filter(|symbol| symbol.is_alphanumeric())
            .collect::<String>()
            .to_lowercase()
    };
    plain(a) == plain(b)
}

/// The built-in variant with that id or name, however it is capitalised or spaced.
pub(crate) fn find_variant(text: &str) -> Option<Arc<Variant>> {
    // Compiling every game only to learn its name would slow each command that names a file.
    let name = |source: &'static str| {
        source
            .lines()
            .find_map(|line| line.strip_prefix("name = "))
            .unwrap_or_default()
    };
    FILES
        .iter()
        .position(|&(id, source)| is_same_name(id, text) || is_same_name(name(source), text))
        .map(compiled)
        .or_else(|| find_alias(text))
}

/// The built-in variant that other programs call so.
fn find_alias(text: &str) -> Option<Arc<Variant>> {
    let (id, _) = ALIASES
        .iter()
        .find(|(_, names)| names.iter().any(|name| is_same_name(name, text)))?;
    builtin_variant(id)
}

/// The built-in variant whose file is exactly that text.
pub(crate) fn builtin_source(source: &str) -> Option<Arc<Variant>> {
    FILES.iter().position(|file| file.1 == source).map(compiled)
}

/// Every built-in variant.
pub fn builtin_variants() -> impl Iterator<Item = Arc<Variant>> {
    (0..FILES.len()).map(compiled)
}

pub(crate) fn builtin_ids() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|file| file.0)
}
