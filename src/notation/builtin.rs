//! The variants that are compiled into the program, on which a file may be based.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::variant::{VariantError, read_toml};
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
    "chess960",
    "crazyhouse",
    "three-check",
    "king-of-the-hill",
    "racing-kings",
    "antichess",
    "atomic",
    "horde",
    "shatranj",
    "grand",
    "shuffled-dragon-wars",
    "falcon-crazyhouse",
];

/// The variants that lichess and other sites know, each with its `Variant` tag there, and whether they assume its start.
const PGN_NAMES: [(&str, &str, bool); 11] = [
    (ORTHODOX, ORTHODOX, true),
    ("chess960", "Chess960", false),
    ("crazyhouse", "Crazyhouse", true),
    ("three-check", "Three-check", true),
    ("king-of-the-hill", "King of the Hill", true),
    ("racing-kings", "Racing Kings", false),
    ("antichess", "Antichess", false),
    ("atomic", "Atomic", true),
    ("horde", "Horde", false),
    ("shatranj", "Shatranj", false),
    ("grand", "Grand", false),
];

/// The variants of lichess other than chess.
const ONLINE: [&str; 8] = [
    "chess960",
    "crazyhouse",
    "three-check",
    "king-of-the-hill",
    "racing-kings",
    "antichess",
    "atomic",
    "horde",
];

/// A shelf of the gallery. Its names are in posted buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Family {
    DragonWars,
    PassedPawns,
    Falcon,
    Chess,
    /// Chess with another goal or twist, as it is played online.
    Online,
    /// A server's own variants.
    Own,
}

impl Family {
    pub const ALL: [Family; 6] = [
        Family::DragonWars,
        Family::PassedPawns,
        Family::Falcon,
        Family::Chess,
        Family::Online,
        Family::Own,
    ];

    /// The family of the variant with that id.
    pub fn of(id: &str) -> Family {
        let starts = |prefix: &str| id.starts_with(prefix);
        if !builtin_ids().any(|known| known == id) {
            Family::Own
        } else if ONLINE.contains(&id) {
            Family::Online
        } else if id.contains("dragon-wars") {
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
    (
        "chess960",
        &[
            "fischerandom",
            "fischer random",
            "fischer random chess",
            "960",
            "freestyle",
        ],
    ),
    ("three-check", &["3check"]),
    ("king-of-the-hill", &["koth"]),
    ("crazyhouse", &["zh"]),
    ("falcon-crazyhouse", &["duke-falcon-crazyhouse"]),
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

/// Reads a variant file in TOML. It may be based on any of [`all_variants`].
///
/// # Errors
/// If the text is over 32 KiB, is not that format, has an unknown key, or does not describe a playable game.
pub fn parse_variant(text: &str) -> Result<Arc<Variant>, VariantError> {
    read_toml(text, &find_variant)
}

/// Reads a definition in either format, and leaves out its warnings.
#[cfg(test)]
pub(crate) fn read_definition(text: &str, name: &str) -> Result<Arc<Variant>, VariantError> {
    Ok(super::examine_definition(text, name, &find_variant)?.variant)
}

/// The one of [`builtin_variants`] with that id, such as `dragon-wars`.
pub fn builtin_variant(id: &str) -> Option<Arc<Variant>> {
    variant_by_id(id).filter(|variant| variant.keeps_kings_and_origins())
}

/// The one of [`all_variants`] with that id, such as `crazyhouse`.
pub fn variant_by_id(id: &str) -> Option<Arc<Variant>> {
    builtin_ids().position(|known| known == id).map(compiled)
}

fn pgn_entry(variant: &Variant) -> Option<(&'static str, bool)> {
    let &(_, name, is_assumed) = PGN_NAMES.iter().find(|entry| entry.0 == variant.id())?;
    // A server's own variant may have the id of a later built-in one.
    let is_ours = variant.id() == ORTHODOX || builtin_source(&variant.definition.source).is_some();
    is_ours.then_some((name, is_assumed))
}

/// What a PGN's `Variant` tag calls it.
pub(super) fn pgn_name(variant: &Variant) -> &str {
    pgn_entry(variant).map_or(variant.id(), |entry| entry.0)
}

/// Whether other programs need a FEN to know its starting position.
pub(super) fn needs_fen(variant: &Variant) -> bool {
    !pgn_entry(variant).is_some_and(|entry| entry.1)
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

/// The built-in variant that a game would store as exactly that text.
pub(crate) fn builtin_source(source: &str) -> Option<Arc<Variant>> {
    let id = source.lines().find_map(|line| line.strip_prefix("id = "))?;
    variant_by_id(id.trim_matches('"')).filter(|variant| variant.definition.source == source)
}

/// The built-in variants in which every position has both Kings and every move an origin, so that
/// [`crate::rules::Position::king`] and [`crate::rules::Move::from`] always hold.
pub fn builtin_variants() -> impl Iterator<Item = Arc<Variant>> {
    all_variants().filter(|variant| variant.keeps_kings_and_origins())
}

/// Every built-in variant, with those that have drops, or can lack a King.
pub fn all_variants() -> impl Iterator<Item = Arc<Variant>> {
    (0..FILES.len()).map(compiled)
}

pub(crate) fn builtin_ids() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|file| file.0)
}
