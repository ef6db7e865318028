//! A scene without pixels: a board in letters, and the position in words.

use super::banner::Banner;
use super::figure::Figure;
use super::layout::Layout;
use super::names::{describe_squares, plural};
use super::{Mark, Scene};
use crate::language::{Text, ToText, text};
use crate::rules::{Board, ByColor, Color, Square};

impl Scene {
    /// The board in letters, for a fixed-width font: capitals for White, and `.` for an empty square.
    pub fn text(&self) -> String {
        self.grid().words(self.locale)
    }

    pub(crate) fn grid(&self) -> Text {
        let rows = Layout::of(self).rows();
        let cell = |&square: &Square| match (
            self.figure_at(square),
            self.marks.iter().find(|marked| marked.0 == square),
        ) {
            (Some(figure), _) if figure.color == Color::White => {
                self.roster.notation(figure.letter)
            }
            (Some(figure), _) => self
                .roster
                .notation(figure.letter)
                .edited(str::to_lowercase),
            (None, Some((_, Mark::Move))) => '*'.to_text(),
            (None, Some((_, Mark::Capture))) => 'x'.to_text(),
            (None, Some((_, Mark::QuietOnly))) => 'o'.to_text(),
            (None, None) => '.'.to_text(),
        };
        let line = |label: String, cells: Vec<Text>| {
            Text::sentences([format!("{label:>2}").to_text()].into_iter().chain(cells))
        };
        let framed = self.banners.is_some();
        let rank = |row: &[Square]| {
            if framed {
                (self.board.rank_of(row[0]) + 1).to_string()
            } else {
                String::new()
            }
        };
        let mut lines: Vec<Text> = rows
            .iter()
            .map(|row| line(rank(row), row.iter().map(cell).collect()))
            .collect();
        if framed {
            let file = |&square: &Square| Board::file_letter(self.board.file_of(square)).to_text();
            lines.push(line(String::new(), rows[0].iter().map(file).collect()));
        }
        lines.extend(self.counts());
        Text::join(lines, "\n")
    }

    /// What a position holds besides its squares: each side's checks and its hand.
    fn counts(&self) -> Vec<Text> {
        let mut sentences = Vec::new();
        for (color, banner) in self
            .banners
            .iter()
            .flat_map(|banners| Color::ALL.map(|color| (color, &banners[color])))
        {
            sentences.extend(
                banner
                    .checks
                    .map(|(given, checks)| text!("scene-checks", color, given, checks)),
            );
            if banner.is_hand {
                sentences.extend(
                    self.counted(banner)
                        .map(|pieces| text!("scene-hand", color, pieces)),
                );
            }
        }
        sentences
    }

    /// The last move and the whole position in words, for a reader who cannot see the picture.
    pub fn alt_text(&self) -> String {
        self.description().words(self.locale)
    }

    pub(crate) fn description(&self) -> Text {
        let mut sentences = vec![text!("scene-title", title = self.title)];
        sentences.extend(self.remarks.iter().cloned());
        if let Some(banners) = &self.banners {
            sentences.extend(self.turn.map(|color| text!("scene-turn", color)));
            // What a long position would push past the end of an alt text comes first.
            sentences.extend(self.counts());
            sentences.extend(self.goals());
            sentences.extend(Color::ALL.map(|color| self.army(color)));
            if !self.promoted.is_empty() {
                sentences.push(text!(
                    "scene-promoted",
                    squares = self.listed(&self.promoted)
                ));
            }
            for color in Color::ALL
                .into_iter()
                .filter(|&color| !banners[color].is_hand)
            {
                sentences.extend(
                    self.counted(&banners[color])
                        .map(|pieces| text!("scene-captures", color, pieces)),
                );
            }
        }
        Text::sentences(sentences)
    }

    fn listed(&self, squares: &[Square]) -> Text {
        describe_squares(self.board, squares)
    }

    fn goals(&self) -> Vec<Text> {
        let ByColor([white, black]) = &self.goals;
        if white != black {
            Color::ALL
                .map(|color| {
                    text!(
                        "scene-own-goal",
                        color,
                        squares = self.listed(&self.goals[color])
                    )
                })
                .into()
        } else if white.is_empty() {
            Vec::new()
        } else {
            vec![text!("scene-goal", squares = self.listed(white))]
        }
    }

    fn counted(&self, banner: &Banner) -> Option<Text> {
        let counted = |&(figure, count): &(Figure, usize)| {
            let (_, name) = self.names.iter().find(|named| named.0 == figure.letter)?;
            Some(text!(
                "scene-counted-pieces",
                count,
                name,
                names = plural(name)
            ))
        };
        let taken: Vec<Text> = banner.pieces.iter().filter_map(counted).collect();
        (!taken.is_empty()).then(|| Text::join(taken, ", "))
    }

    fn army(&self, color: Color) -> Text {
        let group = |(letter, name): &(char, Text)| {
            let placed = self
                .figures
                .iter()
                .filter(|(_, figure)| figure.color == color && figure.letter == *letter);
            let mut squares: Vec<Square> = placed.map(|placed| placed.0).collect();
            squares.sort_by_key(|&square| self.board.file_of(square));
            let names: Vec<String> = squares
                .iter()
                .map(|&square| self.board.name(square))
                .collect();
            let count = names.len();
            (count > 0).then(|| {
                text!(
                    "scene-placed-pieces",
                    count,
                    name,
                    names = plural(name),
                    squares = names.join(", ")
                )
            })
        };
        text!(
            "scene-army",
            color,
            pieces = Text::join(self.names.iter().filter_map(group), "; ")
        )
    }
}
