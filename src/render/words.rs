//! A scene without pixels: a board in letters, and the position in words.

use super::layout::Layout;
use super::names::plural;
use super::scene::{Banner, Figure};
use super::{Mark, Scene};
use crate::rules::{Board, Color, Square};

impl Scene {
    /// The board in letters, for a fixed-width font: capitals for White, and `.` for an empty square.
    pub fn text(&self) -> String {
        let rows = Layout::of(self).rows();
        let cell =
            |&square: &Square| match (self.figure_at(square), self.marks.iter().find(|marked| marked.0 == square)) {
                (Some(figure), _) => figure.color.pick(figure.letter, figure.letter.to_ascii_lowercase()),
                (None, Some((_, Mark::Move))) => '*',
                (None, Some((_, Mark::Capture))) => 'x',
                (None, Some((_, Mark::QuietOnly))) => 'o',
                (None, None) => '.',
            };
        let line = |label: String, cells: Vec<char>| {
            cells.iter().fold(format!("{label:>2}"), |line, cell| format!("{line} {cell}"))
        };
        let framed = self.banners.is_some();
        let rank = |row: &[Square]| if framed { (self.board.rank_of(row[0]) + 1).to_string() } else { String::new() };
        let mut lines: Vec<String> = rows.iter().map(|row| line(rank(row), row.iter().map(cell).collect())).collect();
        if framed {
            lines.push(line(
                String::new(),
                rows[0].iter().map(|&square| Board::file_letter(self.board.file_of(square))).collect(),
            ));
        }
        lines.join("\n")
    }

    /// The last move and the whole position in words, for a reader who cannot see the picture.
    pub fn alt_text(&self) -> String {
        let mut sentences = vec![format!("{}.", self.title)];
        sentences.extend(self.remarks.iter().cloned());
        if let Some(banners) = &self.banners {
            sentences.extend(self.turn.map(|turn| format!("{turn} to move.")));
            sentences.extend(Color::ALL.map(|color| self.army(color)));
            sentences.extend(Color::ALL.into_iter().filter_map(|color| self.captures(color, &banners[color])));
        }
        sentences.join(" ")
    }

    fn captures(&self, color: Color, banner: &Banner) -> Option<String> {
        let name = |&(figure, count): &(Figure, usize)| {
            let (_, name) = self.names.iter().find(|named| named.0 == figure.letter)?;
            Some(format!("{count} {}", if count > 1 { plural(name) } else { name.clone() }))
        };
        let taken: Vec<String> = banner.captures.iter().filter_map(name).collect();
        (!taken.is_empty()).then(|| format!("{color} has captured {}.", taken.join(", ")))
    }

    fn army(&self, color: Color) -> String {
        let group = |(letter, name): &(char, String)| {
            let placed = self.figures.iter().filter(|(_, figure)| figure.color == color && figure.letter == *letter);
            let mut squares: Vec<Square> = placed.map(|placed| placed.0).collect();
            squares.sort_by_key(|&square| self.board.file_of(square));
            let names: Vec<String> = squares.iter().map(|&square| self.board.name(square)).collect();
            (!names.is_empty())
                .then(|| format!("{} {}", if names.len() > 1 { plural(name) } else { name.clone() }, names.join(", ")))
        };
        format!("{color}: {}.", self.names.iter().filter_map(group).collect::<Vec<_>>().join("; "))
    }
}
