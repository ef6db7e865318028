//! `based_on`: a file that states only how it differs from another variant.

use toml::{Table, Value};

use super::{Bases, Fault, Place};
use crate::language::text;

/// What is said of the base itself, and so is not handed down.
const OWN_KEYS: [&str; 5] = ["format", "id", "name", "summary", "credit"];
/// A piece that is given new moves keeps none of these.
const MOVE_KEYS: [&str; 4] = ["moves", "walks", "first_move_ranks", "help"];

pub(super) struct Merged {
    pub table: Table,
    /// For each of its pieces, which of the file's it is, if any.
    pub stated_pieces: Vec<Option<usize>>,
    pub faults: Vec<Fault>,
}

fn take_pieces(table: &mut Table) -> Vec<Table> {
    let pieces = table
        .remove("pieces")
        .and_then(|pieces| pieces.try_into().ok());
    pieces.unwrap_or_default()
}

fn letter(piece: &Table) -> Option<&str> {
    piece.get("letter")?.as_str()
}

/// The base's keys, less those in `without`, under the file's own. A piece is matched by its letter.
pub(super) fn merge(file: &Table, bases: Bases<'_>) -> Result<Merged, Fault> {
    let name = file
        .get("based_on")
        .and_then(Value::as_str)
        .unwrap_or_default();
    let unknown = || {
        (
            Place::Key("based_on"),
            text!("definition-unknown-base", name = format!("{name:.40}")),
        )
    };
    let mut table: Table = bases(name)
        .and_then(|base| base.definition.source.parse().ok())
        .ok_or_else(unknown)?;
    table.retain(|key, _| !OWN_KEYS.contains(&key));
    let mut pieces = take_pieces(&mut table);
    let mut faults = Vec::new();
    let without = file
        .get("without")
        .and_then(Value::as_array)
        .into_iter()
        .flatten();
    for item in without.filter_map(Value::as_str) {
        let removed = pieces
            .extract_if(.., |piece| letter(piece) == Some(item))
            .count();
        if removed == 0 && table.remove(item).is_none() {
            faults.push((
                Place::Key("without"),
                text!("definition-without", item = format!("{item:.40}")),
            ));
        }
    }
    let mut file = file.clone();
    let mut stated_pieces = vec![None; pieces.len()];
    for (index, stated) in take_pieces(&mut file).into_iter().enumerate() {
        let is_inherited =
            |at: &usize| stated_pieces[*at].is_none() && letter(&pieces[*at]) == letter(&stated);
        let Some(at) = (0..pieces.len()).find(is_inherited) else {
            pieces.push(stated);
            stated_pieces.push(Some(index));
            continue;
        };
        if stated.contains_key("moves") || stated.contains_key("walks") {
            pieces[at].retain(|key, _| !MOVE_KEYS.contains(&key));
        }
        pieces[at].extend(stated);
        stated_pieces[at] = Some(index);
    }
    table.extend(file);
    table.insert("pieces".to_owned(), pieces.into());
    Ok(Merged {
        table,
        stated_pieces,
        faults,
    })
}
