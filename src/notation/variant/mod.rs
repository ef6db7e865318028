//! Variant definitions, in our TOML or as an Interactive Diagram. `docs/variant-files.md` is their manual.
//!
//! Both become a [`File`], which is compiled. A diagram is written out as TOML on the way, and that is what a game
//! stores, so no stored game depends on how diagrams are read.

mod base;
mod compile;
mod diagram;
mod file;
mod known_pieces;
mod laws;
mod markup;
mod piece;
mod prose;
mod reading;
mod warnings;

use std::fmt;
use std::sync::Arc;

use crate::language::{Text, ToText, text};
use crate::rules::Variant;
use file::File;
pub(super) use prose::describe as describe_movements;

/// The longest definition, in bytes of UTF-8.
pub(crate) const MAX_VARIANT_BYTES: usize = 32 * 1024;
const MAX_PROBLEMS: usize = 20;

/// Why a text does not define a variant. It displays each cause on a line of its own.
#[derive(Clone, Debug, thiserror::Error)]
pub struct VariantError(Vec<Problem>);

/// One fault, and its line in the text if it has one.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub line: Option<usize>,
    pub cause: Text,
}

/// The part of a [`File`] that has a fault. Each format finds its line.
#[derive(Clone, Copy, Debug)]
enum Place<'k> {
    Key(&'k str),
    /// The piece at that index, and its key.
    Piece(usize, &'k str),
}

type Fault = (Place<'static>, Text);

/// Finds, by its id or name, a variant that a file may be based on.
pub(crate) type Bases<'a> = &'a dyn Fn(&str) -> Option<Arc<Variant>>;

/// A definition that has been understood.
pub(crate) struct Reading {
    pub variant: Arc<Variant>,
    /// What has been passed over, and was perhaps meant to count.
    pub warnings: Vec<Problem>,
}

impl VariantError {
    fn new(mut problems: Vec<Problem>) -> VariantError {
        problems.sort_by_key(|problem| problem.line.unwrap_or(usize::MAX));
        problems.dedup_by(|a, b| (a.line, &a.cause) == (b.line, &b.cause));
        problems.truncate(MAX_PROBLEMS);
        VariantError(problems)
    }

    fn whole(cause: Text) -> VariantError {
        VariantError(vec![Problem { line: None, cause }])
    }

    pub(crate) fn too_long() -> VariantError {
        VariantError::whole(text!(
            "definition-too-long",
            limit = MAX_VARIANT_BYTES / 1024
        ))
    }

    pub(crate) fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl ToText for Problem {
    fn to_text(&self) -> Text {
        match self.line {
            Some(line) => text!("definition-line", line, cause = self.cause),
            None => self.cause.clone(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_text().fmt(f)
    }
}

impl fmt::Display for VariantError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(Problem::to_string)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}

pub(super) fn read_toml(text: &str, bases: Bases<'_>) -> Result<Arc<Variant>, VariantError> {
    if text.len() > MAX_VARIANT_BYTES {
        return Err(VariantError::too_long());
    }
    let variant = reading::read(text, bases)?;
    // With its base's keys, it must still be read back.
    if variant.definition.source.len() > MAX_VARIANT_BYTES {
        return Err(VariantError::too_long());
    }
    Ok(variant)
}

/// Whether the text is meant as our TOML, which a diagram's keys and pieces never resemble.
pub(crate) fn is_toml(text: &str) -> bool {
    let sets = |line: &str, key| {
        line.trim_start()
            .strip_prefix(key)
            .is_some_and(|rest| rest.trim_start().starts_with('='))
    };
    text.contains("[[pieces]]")
        || text.lines().any(|line| {
            ["format", "array", "based_on"]
                .into_iter()
                .any(|key| sets(line, key))
        })
}

/// Text that has been copied from a page often has no-break spaces.
fn plain_toml(text: &str) -> String {
    markup::unfenced(text).replace('\u{a0}', " ")
}

/// The name of the variant that a definition is based on.
pub(crate) fn base_name(text: &str) -> Option<String> {
    reading::base_name(&plain_toml(text))
}

/// Reads a definition in either format. A diagram has no name of its own, so it gets `name`.
pub(crate) fn examine_definition(
    text: &str,
    name: &str,
    bases: Bases<'_>,
) -> Result<Reading, VariantError> {
    let mut reading = if markup::unfenced(text).len() > MAX_VARIANT_BYTES {
        return Err(VariantError::too_long());
    } else if is_toml(markup::unfenced(text)) {
        Reading {
            variant: read_toml(&plain_toml(text), bases)?,
            warnings: Vec::new(),
        }
    } else {
        diagram::read(markup::unfenced(text), name)?
    };
    reading.warnings.extend(warnings::of(&reading.variant));
    Ok(reading)
}

/// A TOML definition under another name, and with the id that follows from it. All else is as it was written.
pub(crate) fn renamed(text: &str, name: &str) -> String {
    let mut text = plain_toml(text);
    let mut file = File::default();
    file.rename(name);
    for (key, value) in [("name", file.name), ("id", file.id)] {
        let value = toml::Value::String(value).to_string();
        let span = toml::de::DeTable::parse(&text)
            .map(|table| table.get_ref().get(key).map(|old| old.span()));
        match span.ok() {
            Some(Some(span)) => text.replace_range(span, &value),
            Some(None) if key == "name" => text.insert_str(0, &format!("{key} = {value}\n")),
            _ => {}
        }
    }
    text
}
