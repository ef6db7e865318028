//! From TOML to a [`File`], key by key, so that one faulty key hides no other.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::de::DeTable;
use toml::{Table, Value};

use super::file::{FORMAT, File, Piece};
use super::{Bases, Fault, Place, Problem, VariantError, base, compile};
use crate::language::{Text, text};
use crate::rules::Variant;

const REQUIRED: [&str; 6] = ["format", "name", "files", "ranks", "array", "pieces"];
const REQUIRED_OF_PIECE: [&str; 2] = ["name", "letter"];

struct Reader<'t> {
    text: &'t str,
    /// The text with the place of each key.
    spans: DeTable<'t>,
    /// For each piece of the variant, which of the text's it is. It is none if it comes from the base unchanged.
    stated_pieces: Vec<Option<usize>>,
    problems: Vec<Problem>,
    /// Whether a key is missing on which others depend.
    has_gaps: bool,
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
        + 1
}

/// The text's tables, or the first fault of syntax on each line.
fn parse(text: &str) -> Result<(Table, DeTable<'_>), VariantError> {
    let problem = |error: &toml::de::Error| {
        let cause = error.message().trim().replace('\n', "; ");
        Problem {
            line: error
                .span()
                .filter(|span| span.end > 0)
                .map(|span| line_at(text, span.start)),
            cause: if text.trim().contains('\n') {
                Text::Verbatim(cause)
            } else {
                text!("definition-one-line", cause)
            },
        }
    };
    let (spans, errors) = DeTable::parse_recoverable(text);
    if !errors.is_empty() {
        let mut problems: Vec<Problem> = errors.iter().map(problem).collect();
        problems.sort_by_key(|problem| problem.line);
        problems.dedup_by_key(|problem| problem.line);
        return Err(VariantError::new(problems));
    }
    let table = text
        .parse()
        .map_err(|error| VariantError::new(vec![problem(&error)]))?;
    Ok((table, spans.into_inner()))
}

/// The name of the variant that a text is based on, if it is TOML and has one.
pub(super) fn base_name(text: &str) -> Option<String> {
    let table: Table = text.parse().ok()?;
    Some(table.get("based_on")?.as_str()?.to_owned())
}

/// Serde's message, which speaks of Rust's types and calls a choice a variant.
fn in_plain_words(message: &str) -> String {
    let words = [
        ("a nonzero u8", "a whole number from 1 to 255"),
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected i8", "expected a whole number"),
        ("expected u32", "expected a whole number"),
        ("a sequence", "a list in square brackets"),
        ("unknown variant", "unknown value"),
    ];
    let start = format!("{:.200}", message.trim());
    words.into_iter().fold(start, |message, (theirs, ours)| {
        message.replace(theirs, ours)
    })
}

/// Takes out each key that a `T` cannot have as it is, and gives them with the causes.
fn sift<T: DeserializeOwned>(table: &mut Table) -> Vec<(String, Text)> {
    let mut faults = Vec::new();
    table.retain(|key, value| {
        let Err(error) = Table::from_iter([(key.to_owned(), value.clone())]).try_into::<T>() else {
            return true;
        };
        let shown = format!("{key:.40}");
        let cause = if error
            .message()
            .starts_with(&format!("unknown field `{key}`"))
        {
            text!("definition-unknown-key", key = shown)
        } else {
            text!(
                "definition-value",
                key = shown,
                cause = in_plain_words(error.message())
            )
        };
        faults.push((key.to_owned(), cause));
        false
    });
    faults
}

fn piece_tables(table: &mut Table) -> impl Iterator<Item = &mut Table> {
    let pieces = table.get_mut("pieces").and_then(Value::as_array_mut);
    pieces.into_iter().flatten().filter_map(Value::as_table_mut)
}

pub(super) fn read(text: &str, bases: Bases<'_>) -> Result<Arc<Variant>, VariantError> {
    let (mut table, spans) = parse(text)?;
    let mut reader = Reader {
        text,
        spans,
        stated_pieces: (0..piece_tables(&mut table).count()).map(Some).collect(),
        problems: Vec::new(),
        has_gaps: false,
    };
    if let Some(found) = table
        .get("format")
        .and_then(Value::as_integer)
        .filter(|&found| found != i64::from(FORMAT))
    {
        reader.report((
            Place::Key("format"),
            text!("definition-format", known = FORMAT, found),
        ));
        return Err(VariantError::new(reader.problems));
    }
    reader.sift(&mut table);
    let is_based = table.contains_key("based_on");
    if is_based {
        match base::merge(&table, bases) {
            Ok(merged) => {
                table = merged.table;
                reader.stated_pieces = merged.stated_pieces;
                merged
                    .faults
                    .into_iter()
                    .for_each(|fault| reader.report(fault));
            }
            Err(fault) => {
                reader.report(fault);
                return Err(VariantError::new(reader.problems));
            }
        }
    } else if table.contains_key("without") {
        reader.report((Place::Key("without"), text!("definition-without-base")));
    }
    reader.require(&mut table);
    let has_id = table.contains_key("id");
    let mut file: File = table.try_into().unwrap_or_default();
    if !has_id {
        file.rename(&file.name.clone());
    }
    // A game keeps the whole of its rules, so that no change to their base can reach it.
    let source = if is_based {
        file.to_toml()
    } else {
        text.to_owned()
    };
    match compile::compile(&file, &source) {
        Ok(variant) if reader.problems.is_empty() => return Ok(variant),
        Ok(_) => {}
        Err(faults) => reader.report_further(faults),
    }
    Err(VariantError::new(reader.problems))
}

impl Reader<'_> {
    /// The line on which a key is set, or else that of the piece that should have it.
    fn line_of(&self, place: Place<'_>) -> Option<usize> {
        let span = match place {
            Place::Key(key) => self.spans.get(key)?.span(),
            Place::Piece(index, key) => {
                let piece = self
                    .spans
                    .get("pieces")?
                    .get_ref()
                    .get((*self.stated_pieces.get(index)?)?)?;
                piece.get_ref().get(key).unwrap_or(piece).span()
            }
        };
        Some(line_at(self.text, span.start))
    }

    fn report(&mut self, (place, cause): (Place<'_>, Text)) {
        self.problems.push(Problem {
            line: self.line_of(place),
            cause,
        });
    }

    /// Reports the faults that do not merely follow from a key's being unreadable or missing.
    fn report_further(&mut self, faults: Vec<Fault>) {
        let lines: Vec<Option<usize>> = self.problems.iter().map(|problem| problem.line).collect();
        for fault in faults {
            let is_general = matches!(fault.0, Place::Key(_));
            if !(lines.contains(&self.line_of(fault.0)) || (is_general && self.has_gaps)) {
                self.report(fault);
            }
        }
    }

    fn sift(&mut self, table: &mut Table) {
        for (index, piece) in piece_tables(table).enumerate() {
            for (key, cause) in sift::<Piece>(piece) {
                self.report((Place::Piece(index, &key), cause));
            }
        }
        for (key, cause) in sift::<File>(table) {
            self.report((Place::Key(&key), cause));
        }
    }

    fn require(&mut self, table: &mut Table) {
        for key in REQUIRED.into_iter().filter(|key| !table.contains_key(*key)) {
            self.has_gaps |= key != "format";
            if !self.spans.contains_key(key) {
                self.report((Place::Key(key), text!("definition-missing-key", key)));
            }
        }
        for (index, piece) in piece_tables(table).enumerate() {
            for key in REQUIRED_OF_PIECE
                .into_iter()
                .filter(|key| !piece.contains_key(*key))
            {
                self.has_gaps |= key == "letter";
                let line = self.line_of(Place::Piece(index, key));
                if line == self.line_of(Place::Piece(index, "")) {
                    self.report((
                        Place::Piece(index, key),
                        text!("definition-missing-piece-key", key),
                    ));
                }
            }
        }
    }
}
