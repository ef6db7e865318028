//! Placing a diagram's pieces.

use std::collections::BTreeMap;

use super::settings::{Settings, Symmetry};
use crate::language::{Text, text};
use crate::rules::Color;

/// By rank and file, the index of the type that stands there and its side.
#[derive(Default)]
pub(super) struct Array(BTreeMap<(u8, u8), (usize, Color)>);

fn square(settings: &Settings, name: &str) -> Option<(u8, u8)> {
    let file = name.bytes().next()?.checked_sub(b'a')?;
    let rank = name
        .get(1..)?
        .parse::<u8>()
        .ok()?
        .checked_sub(settings.first_rank)?;
    (file < settings.files && rank < settings.ranks).then_some((rank, file))
}

impl Array {
    /// Puts a type on its squares and ranges. An empty item turns the rest of the list over to Black.
    pub fn place(&mut self, settings: &Settings, index: usize, list: &str) -> Result<(), Text> {
        let mut color = Color::White;
        for item in list.split(',').map(str::trim) {
            if item.is_empty() {
                color = Color::Black;
                continue;
            }
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            let corners = square(settings, first).zip(square(settings, last));
            let (low, high) = corners
                .filter(|(low, high)| low.0 <= high.0 && low.1 <= high.1)
                .ok_or_else(|| text!("diagram-square", item = format!("{item:.40}")))?;
            for (rank, file) in
                (low.0..=high.0).flat_map(|rank| (low.1..=high.1).map(move |file| (rank, file)))
            {
                self.0.insert((rank, file), (index, color));
                let twin = match settings.symmetry {
                    Symmetry::Mirror => Some(file),
                    Symmetry::Rotate => Some(settings.files - 1 - file),
                    Symmetry::None => None,
                };
                if color == Color::White
                    && let Some(file) = twin
                {
                    self.0
                        .insert((settings.ranks - 1 - rank, file), (index, Color::Black));
                }
            }
        }
        Ok(())
    }

    /// How many pieces of that type a side has.
    pub fn count(&self, index: usize, color: Color) -> usize {
        self.0
            .values()
            .filter(|&&placed| placed == (index, color))
            .count()
    }

    /// The first field of a FEN, given each type's capital letter.
    pub fn placement(&self, settings: &Settings, letter: impl Fn(usize) -> char) -> String {
        let write = |run: &[Option<&(usize, Color)>]| match run[0] {
            Some(&(index, color)) => color
                .pick(letter(index), letter(index).to_ascii_lowercase())
                .to_string(),
            None => run.len().to_string(),
        };
        let row = |rank: u8| {
            let cells: Vec<_> = (0..settings.files)
                .map(|file| self.0.get(&(rank, file)))
                .collect();
            cells
                .chunk_by(|a, b| a.is_none() && b.is_none())
                .map(write)
                .collect::<String>()
        };
        (0..settings.ranks)
            .rev()
            .map(row)
            .collect::<Vec<_>>()
            .join("/")
    }
}
