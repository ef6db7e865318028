//! Line graphs: of a game's evaluation, and of a rating.

use crate::language::{Locale, Text};
use image::{GrayImage, Luma, imageops};
use imageproc::drawing::draw_filled_circle_mut;

use super::art::{BLACK, WHITE};
use super::canvas::Canvas;
use super::theme::{Ink, Theme};
use super::tile::ring_mask;

const TEXT: u32 = 28;
/// The plot's corner and size.
const CORNER: (u32, u32) = (104, 64);
const SIZE: (u32, u32) = (660, 300);
/// The line is drawn this many times too large and shrunk, which smooths it.
const SCALE: u32 = 2;

/// A graph, with all its heights from 0 at the bottom to 1 at the top.
#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub title: Text,
    /// At least two, evenly spaced.
    pub points: Vec<f32>,
    /// Labelled horizontal lines.
    pub levels: Vec<(f32, String)>,
    /// Labels along the bottom, by point.
    pub ticks: Vec<(usize, String)>,
    /// The points to number, from 1.
    pub flags: Vec<usize>,
    /// Whether it is White's share against Black's, and so filled with their colours.
    pub is_contest: bool,
    pub theme: Theme,
}

impl Chart {
    fn x(&self, point: usize) -> u32 {
        (point * (SIZE.0 as usize - 1) / (self.points.len().max(2) - 1)) as u32
    }

    fn y(height: f32) -> u32 {
        ((1.0 - height.clamp(0.0, 1.0)) * (SIZE.1 - 1) as f32) as u32
    }

    /// The height of the line at a fraction of the way across.
    fn height(&self, across: f32) -> f32 {
        let at = across * self.points.len().saturating_sub(1) as f32;
        let point = |index: f32| self.points.get(index as usize).copied().unwrap_or_default();
        point(at.floor()) + (point(at.ceil()) - point(at.floor())) * at.fract()
    }

    pub fn png(&self, locale: Locale) -> Vec<u8> {
        let (left, top) = CORNER;
        let (width, height) = SIZE;
        let mut canvas = Canvas::new(self.theme, left + width + 36, top + height + 2 * TEXT);
        canvas.write_within(
            (TEXT / 2, top / 2 - 4),
            &self.title.words(locale),
            TEXT + 4,
            left + width,
        );
        canvas.fill(CORNER, SIZE, WHITE.body);
        if self.is_contest {
            for x in 0..width {
                let depth = Chart::y(self.height(x as f32 / (width - 1) as f32));
                canvas.fill((left + x, top), (1, depth), BLACK.shade);
            }
        }
        for (level, label) in &self.levels {
            canvas.fill(
                (left - 6, top + Chart::y(*level)),
                (width + 6, 2),
                self.theme.colors().ground(None, true),
            );
            canvas.write_centered((left / 2 - 2, top + Chart::y(*level)), label, TEXT);
        }
        for (point, label) in &self.ticks {
            canvas.fill(
                (left + self.x(*point) - 1, top + height),
                (2, 8),
                BLACK.outline,
            );
            canvas.write_centered((left + self.x(*point), top + height + TEXT), label, TEXT);
        }
        canvas.stamp(CORNER, &self.line(), Ink::Path);
        for (number, &point) in (1..).zip(&self.flags) {
            let x = left + self.x(point);
            let y = top + Chart::y(self.points[point]).clamp(TEXT * 3 / 4, height - TEXT * 3 / 4);
            let corner = (x - TEXT * 3 / 4, y - TEXT * 3 / 4);
            canvas.disc(corner, &ring_mask(TEXT * 3 / 2, 0, 46), WHITE.body);
            canvas.stamp(corner, &ring_mask(TEXT * 3 / 2, 39, 49), Ink::Threat);
            canvas.write_centered((x + 1, y), &format!("{number}"), TEXT);
        }
        canvas.png()
    }

    fn line(&self) -> GrayImage {
        let mut mask = GrayImage::new(SIZE.0 * SCALE, SIZE.1 * SCALE);
        let place = |x: u32| {
            (
                x as i32,
                (Chart::y(self.height(x as f32 / (SIZE.0 * SCALE - 1) as f32)) * SCALE) as i32,
            )
        };
        for ((x, from), (_, to)) in (1..SIZE.0 * SCALE).map(|x| (place(x - 1), place(x))) {
            for y in from.min(to)..=from.max(to) {
                draw_filled_circle_mut(&mut mask, (x, y), 2 * SCALE as i32, Luma([u8::MAX]));
            }
        }
        imageops::thumbnail(&mask, SIZE.0, SIZE.1)
    }
}
