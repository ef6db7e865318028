//! The files that go with a message.

use std::sync::Arc;

use super::markdown::clip;
use crate::chat::views::rulebook::legend_line;
use crate::render::{Chart, Crosstable, Scene, Style, Theme, diagram_sheet, legend, styled_gif};
use crate::rules::{Color, Game, Variant};

const MAX_ALT_TEXT: usize = 1024;

/// A file that has yet to be drawn.
#[derive(Clone, Debug)]
pub enum Picture {
    Board(Box<Scene>),
    Legend(Arc<Variant>, Theme),
    /// Every piece's move diagram.
    Diagrams(Arc<Variant>, Style),
    /// An animated game, turned to one side.
    Replay(Box<Game>, Color, Style),
    /// A graph, with what it shows in words.
    Chart(Chart, String),
    Crosstable(Crosstable),
    Ready(File),
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub bytes: Vec<u8>,
}

impl Picture {
    pub fn text_file(name: String, about: &str, text: String) -> Picture {
        Picture::Ready(File { name, alt_text: about.to_owned(), bytes: text.into_bytes() })
    }

    /// Draws a message's pictures, each under a name of its own. It takes milliseconds, so it belongs off the async threads.
    pub fn draw_all(pictures: &[Picture]) -> Vec<File> {
        let mut files: Vec<File> = Vec::new();
        for mut file in pictures.iter().map(Picture::draw) {
            if files.iter().any(|earlier| earlier.name == file.name) {
                file.name = format!("{}-{}", files.len() + 1, file.name);
            }
            files.push(file);
        }
        files
    }

    fn draw(&self) -> File {
        let (name, alt_text, bytes) = match self {
            Picture::Board(scene) => ("board.png", scene.alt_text(), scene.png()),
            Picture::Legend(variant, theme) => (
                "legend.png",
                format!("The pieces: {}", legend_line(variant).replace("**", "")),
                legend(variant, *theme),
            ),
            Picture::Diagrams(variant, style) => {
                let moves = variant.definition.pieces.iter().map(|kind| format!(" {}: {}", kind.name(), kind.help()));
                (
                    "moves.png",
                    format!("How each piece moves.{}", moves.collect::<String>()),
                    diagram_sheet(variant, *style),
                )
            }
            Picture::Replay(game, viewer, style) => (
                "game.gif",
                format!("The game, move by move. At its end: {}", Scene::new(game).alt_text()),
                styled_gif(game, *viewer, *style),
            ),
            Picture::Chart(chart, words) => ("graph.png", words.clone(), chart.png()),
            Picture::Crosstable(table) => {
                let rows = table
                    .rows
                    .iter()
                    .map(|row| format!(" {}, {} points: {}.", row.name, row.points, row.results.join(", ")));
                ("crosstable.png", format!("The crosstable.{}", rows.collect::<String>()), table.png())
            }
            Picture::Ready(file) => return file.clone(),
        };
        File { name: name.to_owned(), alt_text: clip(&alt_text, MAX_ALT_TEXT), bytes }
    }

    /// The picture in letters, if it is of a board.
    pub fn text(&self) -> Option<String> {
        if let Picture::Board(scene) = self { Some(scene.text()) } else { None }
    }
}
