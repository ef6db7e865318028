//! A picture in palette form, and its encoding as PNG.

use image::{GrayImage, Luma, Rgb};
use imageproc::drawing::draw_antialiased_polygon_mut;
use imageproc::pixelops::interpolate;
use imageproc::point::Point;

use super::lettering::{text_mask, text_width};
use super::palette::Palette;
use super::theme::{FRAME, Ink, Theme};

/// The fastest level that finds a board's repeated squares.
const DEFLATE_LEVEL: u8 = 2;

pub(super) struct Canvas {
    pub theme: Theme,
    pub palette: &'static Palette,
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(theme: Theme, width: u32, height: u32) -> Canvas {
        let palette = Palette::of(theme);
        Canvas {
            theme,
            palette,
            width,
            height,
            pixels: vec![palette.nearest(FRAME); (width * height) as usize],
        }
    }

    /// The rows of a rectangle, cut off at the picture's edges.
    fn rows(
        &mut self,
        (x, y): (u32, u32),
        (width, height): (u32, u32),
    ) -> impl Iterator<Item = &mut [u8]> {
        let columns = x.min(self.width) as usize..(x + width).min(self.width) as usize;
        let rows = self
            .pixels
            .chunks_exact_mut(self.width as usize)
            .skip(y as usize)
            .take(height as usize);
        rows.map(move |row| &mut row[columns.clone()])
    }

    pub fn fill(&mut self, corner: (u32, u32), size: (u32, u32), color: Rgb<u8>) {
        let index = self.palette.nearest(color);
        self.rows(corner, size).for_each(|row| row.fill(index));
    }

    pub fn paste(&mut self, corner: (u32, u32), tile: &GrayImage) {
        for (row, source) in self
            .rows(corner, tile.dimensions())
            .zip(tile.chunks_exact(tile.width() as usize))
        {
            row.copy_from_slice(&source[..row.len()]);
        }
    }

    /// Pastes another picture of the same theme.
    pub fn inset(&mut self, corner: (u32, u32), other: &Canvas) {
        for (row, source) in self
            .rows(corner, (other.width, other.height))
            .zip(other.pixels.chunks_exact(other.width as usize))
        {
            row.copy_from_slice(&source[..row.len()]);
        }
    }

    /// Paints a flat colour wherever `mask` covers more than half of a pixel.
    pub fn disc(&mut self, corner: (u32, u32), mask: &GrayImage, color: Rgb<u8>) {
        let index = self.palette.nearest(color);
        for (row, coverages) in self
            .rows(corner, mask.dimensions())
            .zip(mask.chunks_exact(mask.width() as usize))
        {
            row.iter_mut()
                .zip(coverages)
                .filter(|(_, coverage)| **coverage > 127)
                .for_each(|(pixel, _)| *pixel = index);
        }
    }

    /// Lays `ink` on the picture wherever `mask` covers it.
    pub fn stamp(&mut self, corner: (u32, u32), mask: &GrayImage, ink: Ink) {
        let palette = self.palette;
        for (row, coverages) in self
            .rows(corner, mask.dimensions())
            .zip(mask.chunks_exact(mask.width() as usize))
        {
            for (pixel, &coverage) in row
                .iter_mut()
                .zip(coverages)
                .filter(|(_, coverage)| **coverage > 0)
            {
                *pixel = palette.blend(ink, coverage, *pixel);
            }
        }
    }

    /// Writes text from `x`, centred on the line `y`, and gives the `x` at which it ends.
    pub fn write(&mut self, (x, y): (u32, u32), text: &str, height: u32) -> u32 {
        let mask = text_mask(text, height);
        self.stamp((x, y.saturating_sub(height / 2)), &mask, Ink::Text);
        x + mask.width()
    }

    /// Writes as [`Canvas::write`] does, cut short with an ellipsis if it would be wider than `room`.
    pub fn write_within(&mut self, at: (u32, u32), text: &str, height: u32, room: u32) -> u32 {
        let cuts = text
            .char_indices()
            .rev()
            .map(|(end, _)| format!("{}…", text[..end].trim_end()));
        let fitting = std::iter::once(text.to_owned())
            .chain(cuts)
            .find(|text| text_width(text, height) <= room);
        self.write(at, &fitting.unwrap_or_default(), height)
    }

    pub fn write_centered(&mut self, (x, y): (u32, u32), text: &str, height: u32) {
        self.write(
            (x.saturating_sub(text_width(text, height) / 2), y),
            text,
            height,
        );
    }

    /// Fills a polygon whose corners are all different and on the picture.
    pub fn polygon(&mut self, corners: &[(f32, f32)], ink: Ink) {
        let least =
            |pick: fn(&(f32, f32)) -> f32| corners.iter().map(pick).fold(f32::MAX, f32::min) as u32;
        let left = least(|corner| corner.0);
        let top = least(|corner| corner.1);
        let points: Vec<Point<i32>> = corners
            .iter()
            .map(|(x, y)| {
                Point::new(
                    x.round() as i32 - left as i32,
                    y.round() as i32 - top as i32,
                )
            })
            .collect();
        let most = |pick: fn(&Point<i32>) -> i32| {
            points.iter().map(pick).max().unwrap_or(0).unsigned_abs() + 2
        };
        let mut mask = GrayImage::new(most(|point| point.x), most(|point| point.y));
        draw_antialiased_polygon_mut(&mut mask, &points, Luma([u8::MAX]), interpolate);
        self.stamp((left, top), &mask, ink);
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(48 * 1024);
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        encoder.set_filter(png::Filter::Up);
        encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.pixels));
        written.expect("a canvas is a valid image, and writing to memory cannot fail");
        bytes
    }
}
