//! A tournament's crosstable.

use ab_glyph::Font;

use super::Tint;
use super::art::FONT;
use super::canvas::Canvas;
use super::theme::Theme;
use crate::language::{Locale, Text, text};

const TEXT: u32 = 28;
const ROW: u32 = 44;
const PLACE: u32 = 56;
const NAME: u32 = 250;
const TOTAL: u32 = 96;
const MARGIN: u32 = 12;

#[derive(Clone, Debug)]
pub(crate) struct CrosstableRow {
    pub name: Text,
    /// Against each row in turn, a symbol for each game, with a space between them.
    pub results: Vec<String>,
    pub points: String,
    pub tie_break: String,
    pub is_winner: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Crosstable {
    pub title: Text,
    pub rows: Vec<CrosstableRow>,
}

/// Whether a picture can show the text: the font has each character, and none needs joining or reordering.
pub(crate) fn can_write(text: &str) -> bool {
    let needs_shaping = |symbol: char| matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{e00}'..='\u{eff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{feff}');
    !text.trim().is_empty()
        && text
            .chars()
            .all(|symbol| FONT.glyph_id(symbol).0 != 0 && !needs_shaping(symbol))
}

impl Crosstable {
    pub fn png(&self, locale: Locale) -> Vec<u8> {
        let count = self.rows.len() as u32;
        let theme = Theme::default();
        let games = self
            .rows
            .iter()
            .flat_map(|row| &row.results)
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0);
        let cell = if games > 1 { ROW * 7 / 4 } else { ROW };
        let grid = MARGIN + PLACE + NAME + 2 * TOTAL;
        let top = MARGIN + 2 * ROW;
        let mut canvas = Canvas::new(
            theme,
            grid + count * cell + MARGIN,
            top + count * ROW + MARGIN,
        );
        let room = canvas.width - 2 * MARGIN;
        canvas.write_within(
            (MARGIN, MARGIN + ROW / 2),
            &self.title.words(locale),
            TEXT + 6,
            room,
        );
        let totals = [grid - TOTAL * 3 / 2, grid - TOTAL / 2];
        canvas.write_centered(
            (totals[0], top - ROW / 2),
            &text!("crosstable-points").words(locale),
            TEXT,
        );
        canvas.write_centered(
            (totals[1], top - ROW / 2),
            &text!("crosstable-tie-break").words(locale),
            TEXT,
        );
        for (index, row) in (0..).zip(&self.rows) {
            let y = top + index * ROW;
            let number = (index + 1).to_string();
            let line = y + ROW / 2;
            let ground = theme
                .colors()
                .ground(row.is_winner.then_some(Tint::LastMove), false);
            canvas.write_centered(
                (grid + index * cell + cell / 2, top - ROW / 2),
                &number,
                TEXT - 4,
            );
            canvas.fill((MARGIN, y + 1), (grid - MARGIN - 2, ROW - 2), ground);
            canvas.write_centered((MARGIN + PLACE / 2, line), &number, TEXT);
            canvas.write_within((MARGIN + PLACE, line), &row.name.words(locale), TEXT, NAME);
            canvas.write_centered((totals[0], line), &row.points, TEXT);
            canvas.write_centered((totals[1], line), &row.tie_break, TEXT - 4);
            for (column, result) in (0..).zip(&row.results) {
                let x = grid + column * cell;
                canvas.fill(
                    (x, y + 1),
                    (cell - 2, ROW - 2),
                    if column == index {
                        theme.colors().ground(None, true)
                    } else {
                        ground
                    },
                );
                canvas.write_centered((x + cell / 2, line), result, TEXT);
            }
        }
        canvas.png()
    }
}
