//! The files that go with a message.

use std::sync::Arc;

use super::markdown::clip;
use crate::language::{Locale, Text, ToText, text};
use crate::notation::{help_of, letter_of};
use crate::render::{
    Bar, BarChart, Chart, Crosstable, CrosstableRow, Scene, Style, Theme, bar_sheet, diagram_sheet,
    gallery_sheet, legend, styled_gif,
};
use crate::rules::{Color, Game, Variant};

const MAX_ALT_TEXT: usize = 1024;

/// A file that has yet to be drawn.
#[derive(Clone, Debug)]
pub enum Picture {
    Board(Box<Scene>),
    Legend(Arc<Variant>, Theme),
    /// Every piece's move diagram.
    Diagrams(Arc<Variant>, Style),
    /// The starting positions of several variants.
    Gallery(Vec<Arc<Variant>>, Style),
    /// An animated game, turned to one side.
    Replay(Box<Game>, Color, Style),
    /// A graph, with what it shows in words.
    Chart(Chart, Text),
    Bars(Vec<BarChart>, Theme),
    Crosstable(Crosstable),
    Document {
        name: String,
        about: Text,
        contents: String,
    },
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub bytes: Vec<u8>,
}

impl Picture {
    pub fn text_file(name: String, about: impl ToText, text: String) -> Picture {
        Picture::Document {
            name,
            about: about.to_text(),
            contents: text,
        }
    }

    /// Draws a message's pictures, each under a name of its own. It takes milliseconds, so it belongs off the async threads.
    pub fn draw_all(pictures: &[Picture], locale: Locale) -> Vec<File> {
        let mut files: Vec<File> = Vec::new();
        for mut file in pictures.iter().map(|picture| picture.draw(locale)) {
            if files.iter().any(|earlier| earlier.name == file.name) {
                file.name = format!("{}-{}", files.len() + 1, file.name);
            }
            files.push(file);
        }
        files
    }

    fn draw(&self, locale: Locale) -> File {
        let (name, alt_text, bytes) = match self {
            Picture::Board(scene) => (
                "board.png",
                scene.description(),
                scene.clone().worded(locale).png(),
            ),
            Picture::Legend(variant, theme) => {
                let entries = variant
                    .definition
                    .pieces
                    .iter()
                    .map(|kind| Text::sentences([letter_of(variant, kind), kind.to_text()]));
                (
                    "legend.png",
                    text!("alt-legend", pieces = Text::join(entries, " · ")),
                    legend(variant, *theme, locale),
                )
            }
            Picture::Diagrams(variant, style) => {
                let moves = variant
                    .definition
                    .pieces
                    .iter()
                    .map(|kind| text!("alt-piece", name = kind, help = help_of(kind)));
                (
                    "moves.png",
                    text!("alt-diagrams", moves = Text::sentences(moves)),
                    diagram_sheet(variant, *style, locale),
                )
            }
            Picture::Gallery(variants, style) => {
                let names = Text::all(variants);
                (
                    "gallery.png",
                    text!("alt-gallery", names),
                    gallery_sheet(variants, *style, locale),
                )
            }
            Picture::Replay(game, viewer, style) => {
                let words = text!("alt-replay", position = Scene::new(game).description());
                ("game.gif", words, styled_gif(game, *viewer, *style, locale))
            }
            Picture::Chart(chart, words) => ("graph.png", words.clone(), chart.png(locale)),
            Picture::Bars(charts, theme) => {
                let bar = |bar: &Bar| Text::sentences([bar.label.clone(), bar.figure.clone()]);
                let words = |chart: &BarChart| {
                    text!(
                        "alt-bar-chart",
                        title = chart.title,
                        bars = Text::join(chart.bars.iter().map(bar), ", ")
                    )
                };
                (
                    "chart.png",
                    Text::sentences(charts.iter().map(words)),
                    bar_sheet(charts, *theme, locale),
                )
            }
            Picture::Crosstable(table) => {
                let row = |row: &CrosstableRow| {
                    text!(
                        "alt-crosstable-row",
                        name = row.name,
                        points = row.points,
                        results = row.results.join(", ")
                    )
                };
                let rows = Text::sentences(table.rows.iter().map(row));
                (
                    "crosstable.png",
                    text!("alt-crosstable", rows),
                    table.png(locale),
                )
            }
            Picture::Document {
                name,
                about,
                contents,
            } => (name.as_str(), about.clone(), contents.clone().into_bytes()),
        };
        File {
            name: name.to_owned(),
            alt_text: clip(&alt_text.words(locale), MAX_ALT_TEXT),
            bytes,
        }
    }

    /// The picture in letters, if it is of a board.
    pub fn grid(&self) -> Option<Text> {
        if let Picture::Board(scene) = self {
            Some(scene.grid())
        } else {
            None
        }
    }
}
