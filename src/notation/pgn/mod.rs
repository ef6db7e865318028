//! PGN, written strictly and read as people really save it.

mod read;
mod scan;
mod variations;

use scan::Aside;
use std::fmt;

use super::builtin::{needs_fen, pgn_name};
use super::san::numbered_moves;
use super::{fen, is_start};
use crate::rules::Game;

pub(crate) use read::{PgnError, PgnProblem, read_pgn};

/// The most plies in a game, whether played here or read from a file.
pub(crate) const MAX_PLIES: usize = 2000;
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];
/// Tags that follow from the game itself.
const DERIVED: [&str; 4] = ["Result", "Variant", "SetUp", "FEN"];
const LINE_WIDTH: usize = 79;

/// One game with its tags. It displays as PGN.
pub(crate) struct Pgn {
    pub tags: Vec<(String, String)>,
    pub game: Game,
    /// The comments and variations that it was read with, each after that many plies. Its display leaves them out.
    pub asides: Vec<(usize, Aside)>,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: &'static str,
}

fn find_tag<'t>(tags: &'t [(String, String)], name: &str) -> Option<&'t str> {
    tags.iter()
        .find(|tag| tag.0.eq_ignore_ascii_case(name))
        .map(|tag| tag.1.as_str())
}

/// No quote, backslash or line break in a value can end its tag.
fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let one_line = value.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}'),
        " ",
    );
    writeln!(
        f,
        "[{name} \"{}\"]",
        one_line.replace('\\', "\\\\").replace('"', "\\\"")
    )
}

impl fmt::Display for Pgn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, &numbered_moves(&self.game, 0))
    }
}

impl Pgn {
    /// Writes the tags, and then the movetext. A line breaks only between two of its `words`.
    fn write(&self, f: &mut fmt::Formatter<'_>, words: &[String]) -> fmt::Result {
        for (name, unknown) in ROSTER {
            write_tag(f, name, find_tag(&self.tags, name).unwrap_or(unknown))?;
        }
        let variant = self.game.start().variant();
        let start = fen(self.game.start());
        write_tag(f, "Result", self.result)?;
        write_tag(f, "Variant", pgn_name(variant))?;
        if needs_fen(variant) || !is_start(self.game.start()) {
            write_tag(f, "SetUp", "1")?;
            write_tag(f, "FEN", &start)?;
        }
        let is_written = |name: &str| {
            ROSTER
                .iter()
                .map(|tag| tag.0)
                .chain(DERIVED)
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        self.tags
            .iter()
            .filter(|tag| !is_written(&tag.0))
            .try_for_each(|(name, value)| write_tag(f, name, value))?;
        writeln!(f)?;
        let mut column = 0;
        for word in words.iter().map(String::as_str).chain([self.result]) {
            if column > 0 {
                let fits = column + 1 + word.len() <= LINE_WIDTH;
                f.write_str(if fits { " " } else { "\n" })?;
                column = if fits { column + 1 } else { 0 };
            }
            f.write_str(word)?;
            column += word.len();
        }
        writeln!(f)
    }
}
