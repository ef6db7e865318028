//! The definition of one of H. G. Muller's Interactive Diagrams, as published on The Chess Variant Pages.
//!
//! Whatever affects play is either carried into the [`File`] or refused by name.

mod array;
mod choices;
mod items;
mod settings;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::file::{Duty, FORMAT, File, Piece};
use super::markup::as_name;
use super::{Place, Problem, Reading, VariantError, compile, known_pieces};
use crate::language::{Text, text};
use crate::notation::betza::{disputed_directions, parse_betza};
use crate::rules::{Color, Movement, Variant};
use array::Array;
use choices::Choices;
use items::{Entry, Items};
use settings::{Setting, Settings};

/// The most pieces that a text may list, counting those that are never used.
const MAX_ENTRIES: usize = 200;
const LARGEST_CHECKED: u8 = 26;
/// Functions by which a page changes the rules of its diagram.
const SCRIPTS: [&str; 3] = ["BadZone", "WeirdPromotion", "Tinker"];

struct Reader {
    stated: Vec<Setting>,
    settings: Settings,
    entries: Vec<Entry>,
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
}

pub(super) fn read(text: &str, name: &str) -> Result<Reading, VariantError> {
    let Items {
        settings: stated,
        entries,
        mut problems,
    } = Items::read(text);
    if entries.is_empty() {
        return Err(VariantError::whole(text!("diagram-none")));
    } else if entries.len() > MAX_ENTRIES {
        return Err(VariantError::whole(text!(
            "diagram-too-many-pieces",
            limit = MAX_ENTRIES
        )));
    } else if text.matches("idiagram").count() > 1
        || stated
            .iter()
            .filter(|setting| setting.key == "files")
            .count()
            > 1
    {
        return Err(VariantError::whole(text!("diagram-several")));
    }
    for (line, text) in (1..).zip(text.lines()) {
        let script = SCRIPTS.iter().find(|script| text.contains(*script));
        let cause = |script: &str| text!("diagram-script", script);
        problems.extend(script.map(|script| Problem {
            line: Some(line),
            cause: cause(script),
        }));
    }
    let settings = Settings::read(&stated, &mut problems);
    let mut reader = Reader {
        stated,
        settings,
        entries,
        problems,
        warnings: Vec::new(),
    };
    let variant = reader.variant(name);
    match variant {
        Some(variant) if reader.problems.is_empty() => Ok(Reading {
            variant,
            warnings: reader.warnings,
        }),
        _ => Err(VariantError::new(
            [reader.problems, reader.warnings].concat(),
        )),
    }
}

impl Reader {
    fn report(&mut self, line: Option<usize>, cause: Text) {
        self.problems.push(Problem { line, cause });
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        self.stated
            .iter()
            .rfind(|setting| setting.key == key)
            .map(|setting| setting.line)
    }

    fn variant(&mut self, name: &str) -> Option<Arc<Variant>> {
        let Settings { files, ranks, .. } = self.settings;
        if let Err(cause) = compile::board(files, ranks) {
            self.report(self.line_of("files"), cause);
            // Its pieces are still checked, unless placing them would itself be slow.
            (files.max(ranks) <= LARGEST_CHECKED).then_some(())?;
        }
        let holes: Vec<Entry> = self
            .entries
            .extract_if(.., |entry| entry.name == "hole")
            .collect();
        holes
            .iter()
            .for_each(|hole| self.report(Some(hole.line), text!("diagram-holes")));
        let array = self.array();
        let ids: Vec<String> = self.entries.iter().map(id).collect();
        let royal = self.royal(&ids, &array)?;
        let choices = self.choices(&ids, royal);
        let (groups, spread) = choices::shuffle(&self.settings.shuffle, &ids)
            .map_err(|cause| self.report(self.line_of("shuffle"), cause))
            .unwrap_or_default();

        let is_placed = |index: usize| {
            Color::ALL
                .iter()
                .any(|&color| array.count(index, color) > 0)
        };
        let is_faulty = |entry: &Entry| {
            self.problems
                .iter()
                .any(|problem| problem.line == Some(entry.line))
        };
        let mut used = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let is_meant = !entry.squares.trim().is_empty();
            if is_placed(index) || choices.chosen.contains(&index) || (is_meant && is_faulty(entry))
            {
                used.push(index);
            }
            if is_meant && !is_placed(index) && !is_faulty(entry) {
                let cause = text!("diagram-displaced", name = as_name(&entry.name));
                self.warnings.push(Problem {
                    line: Some(entry.line),
                    cause,
                });
            }
        }
        let letters = letters(&self.entries, &ids, &used, royal);
        let pieces: Vec<Piece> = used
            .iter()
            .map(|&index| self.piece(index, letters[index], royal, &choices))
            .collect();

        let kings = pieces.iter().filter(|piece| piece.role == Some(Duty::King));
        let king_leaps = kings
            .flat_map(|king| parse_betza(&king.moves).unwrap_or_default().movements)
            .any(|movement| movement.terms.first_only);
        let lettered = |indexes: &[usize]| -> Vec<char> {
            indexes
                .iter()
                .filter(|index| used.contains(index))
                .map(|&index| letters[index])
                .collect()
        };
        let mut file = File {
            format: FORMAT,
            files,
            ranks,
            array: array.placement(&self.settings, |index| letters[index]),
            shuffle: groups
                .iter()
                .map(|group| String::from_iter(lettered(group)))
                .collect(),
            opposite_colors: lettered(&spread),
            promotions: lettered(&choices.chosen),
            promote_if_lost: lettered(&choices.if_lost),
            stalemate: self.settings.stalemate,
            first_move_in_check: king_leaps.then_some(false),
            promotion_ranks: Some(self.settings.promotion_ranks).filter(|&ranks| ranks > 1),
            must_promote: choices.compulsion,
            mirror_castling: self.settings.mirror_castling,
            pieces,
            ..File::default()
        };
        file.rename(&as_name(name));

        // A fault of the whole may only follow from one that has been reported, unless that was of a setting alone.
        let is_of_setting = |line: usize| self.entries.iter().all(|entry| entry.line != line);
        let follows_earlier = !choices.faults.is_empty()
            || compile::board(files, ranks).is_err()
            || !self
                .problems
                .iter()
                .all(|problem| problem.line.is_some_and(is_of_setting));
        let faults = match compile::compile(&file, &file.to_toml()) {
            Ok(variant) => return Some(variant),
            Err(faults) => faults,
        };
        for (place, cause) in faults {
            let line = match place {
                Place::Piece(at, _) => Some(self.entries[used[at]].line),
                Place::Key(_) if follows_earlier => continue,
                Place::Key("castling") => Some(self.entries[royal].line),
                Place::Key("promotions") => self.line_of("promoChoice"),
                Place::Key("shuffle" | "opposite_colors") => self.line_of("shuffle"),
                Place::Key(_) => None,
            };
            self.report(line, cause);
        }
        None
    }

    fn array(&mut self) -> Array {
        let mut array = Array::default();
        for (index, entry) in self.entries.iter().enumerate() {
            if let Err(cause) = array.place(&self.settings, index, &entry.squares) {
                self.problems.push(Problem {
                    line: Some(entry.line),
                    cause,
                });
            }
        }
        array
    }

    fn choices(&mut self, ids: &[String], royal: usize) -> Choices {
        let choices = choices::read(&self.settings, ids, royal);
        let line = self.line_of("promoChoice");
        for cause in &choices.faults {
            self.report(line, cause.clone());
        }
        if line.is_some() && !choices.unknown.is_empty() {
            let cause = text!(
                "diagram-unknown-choice",
                ids = format!("{:.26}", choices.unknown)
            );
            self.warnings.push(Problem { line, cause });
        }
        // Without `holdingsType`, a piece beside the board cannot be dropped, and is there only to be promoted to.
        for (index, entry) in self.entries.iter().enumerate() {
            let name = as_name(&entry.name);
            let line = Some(entry.line);
            match spares(entry) {
                None => self.problems.push(Problem {
                    line,
                    cause: text!("diagram-hand", name),
                }),
                Some(1..) if !choices.chosen.contains(&index) => {
                    self.warnings.push(Problem {
                        line,
                        cause: text!("diagram-idle-spare", name),
                    });
                }
                Some(_) => {}
            }
        }
        choices
    }

    /// The index of the King's type.
    fn royal(&mut self, ids: &[String], array: &Array) -> Option<usize> {
        let found = match &self.settings.royals[..] {
            [] => ids.len().checked_sub(1),
            [_, _, ..] => {
                self.report(self.line_of("royal"), text!("diagram-royal-types"));
                return None;
            }
            [royal] => match royal.parse::<usize>() {
                Ok(number) => number.checked_sub(1).filter(|&index| index < ids.len()),
                Err(_) => ids.iter().rposition(|id| id == royal),
            },
        };
        let Some(index) = found else {
            self.report(self.line_of("royal"), text!("diagram-no-royal"));
            return None;
        };
        let line = self.entries[index].line;
        let name = as_name(&self.entries[index].name);
        if let Some(color) = Color::ALL
            .into_iter()
            .find(|&color| array.count(index, color) != 1)
        {
            let count = array.count(index, color);
            let cause = if self.settings.royals.is_empty() {
                text!("diagram-kings-listed-last", name, color, count)
            } else {
                text!("diagram-kings-named", name, color, count)
            };
            self.report(Some(line), cause);
        }
        Some(index)
    }

    fn piece(&mut self, index: usize, letter: char, royal: usize, choices: &Choices) -> Piece {
        let entry = &self.entries[index];
        let name = as_name(&entry.name);
        let by_name = known_pieces::diagram_moves(&entry.name, self.settings.files);
        let moves = if entry.moves.is_empty() {
            by_name.unwrap_or_default()
        } else {
            &entry.moves
        };
        // The diagram knows Duke's Falcon by name, and we add his Scorpion.
        let walks = (moves.is_empty() && name == "Scorpion").then_some(4);
        let moves = if moves == "-" { "" } else { moves }.to_owned();
        if let Some(cause) = disputed_directions(&moves) {
            self.problems.push(Problem {
                line: Some(entry.line),
                cause: text!("piece-moves", name, cause),
            });
        }
        let movements = parse_betza(&moves).unwrap_or_default().movements;
        let promotes = index < self.settings.promoting.into() && self.settings.promotion_ranks > 0;
        let is_pawn = (promotes || name.contains("Pawn")) && moves_like_a_pawn(&movements);
        Piece {
            name,
            letter,
            role: if index == royal {
                Some(Duty::King)
            } else {
                is_pawn.then_some(Duty::Pawn)
            },
            promotes: (promotes != is_pawn).then_some(promotes),
            moves,
            walks,
            spares: if choices.if_lost.contains(&index) {
                spares(entry).unwrap_or(0)
            } else {
                0
            },
            ..Piece::default()
        }
    }
}

/// How many of a type each side has beside the board. `None` unless that is one number for both.
fn spares(entry: &Entry) -> Option<u8> {
    let count = |text: &str| {
        if text.trim().is_empty() {
            Some(0)
        } else {
            text.trim().parse().ok()
        }
    };
    let mut counts = entry.hand.split(',').map(count);
    let first = counts.next()??;
    counts.all(|other| other == Some(first)).then_some(first)
}

fn id(entry: &Entry) -> String {
    if entry.id.is_empty() {
        entry
            .name
            .chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .collect()
    } else {
        entry.id.clone()
    }
}

/// Whether the moves that may promote never go back, and are short unless they are first moves.
fn moves_like_a_pawn(movements: &[Movement]) -> bool {
    let fits = |Movement { stride, terms }: &Movement| {
        let is_short = stride.range() <= 2 && stride.units().len() == 1;
        stride.offset().ranks >= 0 && (terms.first_only || is_short)
    };
    movements
        .iter()
        .filter(|movement| !movement.terms.never_promotes)
        .all(fits)
}

/// A letter for each used type. An id that is no single letter, or is taken, gives way to a free letter of the name.
fn letters(entries: &[Entry], ids: &[String], used: &[usize], royal: usize) -> Vec<char> {
    let mut letters = vec!['?'; ids.len()];
    let order = || std::iter::once(royal).chain(used.iter().copied());
    for index in order() {
        if let [letter @ b'A'..=b'Z'] = *ids[index].as_bytes()
            && !letters.contains(&letter.into())
        {
            letters[index] = letter.into();
        }
    }
    for index in order() {
        let wishes = format!("{}{}", ids[index], entries[index].name).to_ascii_uppercase();
        let free = wishes
            .chars()
            .chain('A'..='Z')
            .find(|letter| letter.is_ascii_uppercase() && !letters.contains(letter));
        if let ('?', Some(letter)) = (letters[index], free) {
            letters[index] = letter;
        }
    }
    letters
}
