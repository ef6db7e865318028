//! Draws a scene on a canvas.

use super::canvas::Canvas;
use super::figure::Figure;
use super::layout::Layout;
use super::theme::Ink;
use super::tile::{Tile, ring_mask};
use super::{Mark, Scene, Tint};
use crate::language::{ToText, text};
use crate::rules::{Board, Color, Square};

impl Scene {
    /// The picture, as a palette PNG with squares of up to 90 pixels, at most 1,100 pixels wide.
    pub fn png(&self) -> Vec<u8> {
        paint(self).png()
    }
}

pub(super) fn paint(scene: &Scene) -> Canvas {
    paint_in(scene, Layout::of(scene))
}

pub(super) fn paint_in(scene: &Scene, layout: Layout) -> Canvas {
    let canvas = Canvas::new(scene.style.theme, layout.width(), layout.height());
    let mut painter = Painter {
        scene,
        layout,
        canvas,
    };
    scene
        .board
        .squares()
        .for_each(|square| painter.square(square));
    scene
        .goals
        .0
        .iter()
        .flatten()
        .for_each(|&square| painter.goal(square));
    scene
        .craters
        .iter()
        .for_each(|&square| painter.crater(square));
    scene
        .promoted
        .iter()
        .for_each(|&square| painter.promoted(square));
    scene
        .marks
        .iter()
        .for_each(|&(square, mark)| painter.mark(square, mark));
    scene
        .paths
        .iter()
        .for_each(|(path, ink)| painter.path(path, *ink));
    if let Some(banners) = &scene.banners {
        painter.coordinates();
        for color in Color::ALL {
            let label = match &banners[color].label {
                Some(label) => label.clone(),
                None if scene.turn == Some(color) => text!("banner-turn", color),
                None => color.to_text(),
            };
            banners[color].draw(
                &mut painter.canvas,
                &painter.layout,
                color,
                &label,
                scene.locale,
            );
        }
    }
    painter.canvas
}

struct Painter<'a> {
    scene: &'a Scene,
    layout: Layout,
    canvas: Canvas,
}

impl Painter<'_> {
    fn square(&mut self, square: Square) {
        let style = self.scene.style;
        let alphabet = self.scene.roster.shown(self.scene.locale);
        let size = self.layout.square;
        let corner = self.layout.corner(square);
        let tint = self
            .scene
            .tints
            .iter()
            .rfind(|tinted| tinted.0 == square)
            .map(|tinted| tinted.1);
        let ground = style
            .theme
            .colors()
            .ground(tint, self.scene.board.is_dark(square));
        match self.scene.figure_at(square) {
            Some(figure) => self.canvas.paste(
                corner,
                &Tile {
                    theme: style.theme,
                    size,
                    ground,
                    figure: Figure {
                        letter: alphabet.write(figure.letter),
                        ..figure
                    },
                    lettered: style.letters,
                }
                .pixels(),
            ),
            None => self.canvas.fill(corner, (size, size), ground),
        }
        if tint == Some(Tint::Danger) {
            // A border, so that danger is not told by hue alone.
            let edge = size / 18;
            let color = style.theme.colors().ink(Ink::Threat);
            let (x, y) = corner;
            for far in [0, size - edge] {
                self.canvas.fill((x, y + far), (size, edge), color);
                self.canvas.fill((x + far, y), (edge, size), color);
            }
        }
    }

    /// A bracket in each corner, which leaves room for a piece and for any tint.
    fn goal(&mut self, square: Square) {
        let size = self.layout.square;
        let (x, y) = self.layout.corner(square);
        let color = self.scene.style.theme.colors().ink(Ink::Path);
        let inset = size / 30;
        for (width, height) in [(size / 4, size / 16), (size / 16, size / 4)] {
            for left in [inset, size - inset - width] {
                for top in [inset, size - inset - height] {
                    self.canvas
                        .fill((x + left, y + top), (width, height), color);
                }
            }
        }
    }

    /// A starburst.
    fn crater(&mut self, square: Square) {
        const POINTS: u8 = 16;
        let (x, y) = self.layout.center(square);
        let corner = |index: u8| {
            let radius =
                self.layout.square as f32 * if index.is_multiple_of(2) { 0.34 } else { 0.15 };
            let (sine, cosine) =
                (std::f32::consts::TAU * f32::from(index) / f32::from(POINTS)).sin_cos();
            (x as f32 + radius * sine, y as f32 + radius * cosine)
        };
        let corners: Vec<(f32, f32)> = (0..POINTS).map(corner).collect();
        self.canvas.polygon(&corners, Ink::Threat);
    }

    /// A dot at the top right.
    fn promoted(&mut self, square: Square) {
        let size = self.layout.square;
        let (x, y) = self.layout.corner(square);
        self.canvas.stamp(
            (x + size * 3 / 4, y),
            &ring_mask(size / 4, 0, 36),
            Ink::Path,
        );
    }

    fn mark(&mut self, square: Square, mark: Mark) {
        let (inner, outer) = match mark {
            Mark::Move => (0, 17),
            Mark::QuietOnly => (10, 17),
            Mark::Capture => (41, 49),
        };
        self.canvas.stamp(
            self.layout.corner(square),
            &ring_mask(self.layout.square, inner, outer),
            Ink::Mark,
        );
    }

    /// An arrow through the centres of `path`, which stops short of the pieces at its ends. One square gets a ring.
    fn path(&mut self, path: &[Square], ink: Ink) {
        if let [square] = *path {
            self.canvas.stamp(
                self.layout.corner(square),
                &ring_mask(self.layout.square, 38, 48),
                ink,
            );
        }
        let size = self.layout.square as f32;
        for (index, pair) in path.windows(2).enumerate() {
            let [(x, y), (end_x, end_y)] = [pair[0], pair[1]]
                .map(|square| self.layout.center(square))
                .map(|(x, y)| (x as f32, y as f32));
            let length = (end_x - x).hypot(end_y - y);
            let dx = (end_x - x) / length;
            let dy = (end_y - y) / length;
            let at = |along: f32, aside: f32| {
                (
                    x + dx * along - dy * aside * size,
                    y + dy * along + dx * aside * size,
                )
            };
            let start = if index == 0 && self.scene.figure_at(pair[0]).is_some() {
                0.35 * size
            } else {
                0.0
            };
            let mut end = length;
            if index + 2 == path.len() {
                let tip = length - 0.3 * size;
                end = tip - 0.28 * size;
                self.canvas.polygon(
                    &[at(tip, 0.0), at(end - 1.0, 0.17), at(end - 1.0, -0.17)],
                    ink,
                );
            } else {
                self.canvas.stamp(
                    self.layout.corner(pair[1]),
                    &ring_mask(self.layout.square, 0, 10),
                    ink,
                );
            }
            self.canvas.polygon(
                &[
                    at(start, 0.05),
                    at(end, 0.05),
                    at(end, -0.05),
                    at(start, -0.05),
                ],
                ink,
            );
        }
    }

    fn coordinates(&mut self) {
        let board = self.scene.board;
        let layout = &self.layout;
        for square in board.squares() {
            let (column, row) = layout.cell(square);
            let (x, y) = layout.center(square);
            if column == 0 {
                self.canvas.write_centered(
                    (layout.left / 2, y),
                    &(board.rank_of(square) + 1).to_string(),
                    layout.text,
                );
            }
            if row == 0 {
                let letter = Board::file_letter(board.file_of(square)).to_string();
                self.canvas.write_centered(
                    (x, layout.board_bottom() + layout.text / 2 + 1),
                    &letter,
                    layout.text,
                );
            }
        }
    }
}
