//! Lines of text, put together from glyphs that are drawn once. Members' names are too many to keep whole.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, GlyphId, ScaleFont, point};
use image::{GrayImage, Luma};
use quick_cache::sync::Cache;

use super::art::FONT;

/// The most glyphs that are kept: about a megabyte.
const MAX_CACHED: usize = 2500;

/// A glyph is placed to this fraction of a pixel.
const PHASES: u32 = 4;

/// A glyph's coverage, and its corner's place relative to the top of the line at the pen.
#[derive(Default)]
struct Sprite {
    left: i32,
    top: i32,
    mask: GrayImage,
}

impl Sprite {
    fn draw(glyph: GlyphId, height: u32, phase: u32) -> Sprite {
        let scale = height as f32;
        let pen = point(phase as f32 / PHASES as f32, FONT.as_scaled(scale).ascent());
        let Some(outline) = FONT.outline_glyph(glyph.with_scale_and_position(scale, pen)) else {
            return Sprite::default();
        };
        let bounds = outline.px_bounds();
        let mut mask = GrayImage::new(bounds.width() as u32, bounds.height() as u32);
        outline.draw(|x, y, coverage| mask.put_pixel(x, y, Luma([(coverage * 255.0) as u8])));
        Sprite {
            left: bounds.min.x as i32,
            top: bounds.min.y as i32,
            mask,
        }
    }

    fn of(glyph: GlyphId, height: u32, phase: u32) -> Arc<Sprite> {
        static SPRITES: LazyLock<Cache<(GlyphId, u32, u32), Arc<Sprite>>> =
            LazyLock::new(|| Cache::new(MAX_CACHED));
        let draw =
            || Ok::<_, std::convert::Infallible>(Arc::new(Sprite::draw(glyph, height, phase)));
        let Ok(sprite) = SPRITES.get_or_insert_with(&(glyph, height, phase), draw);
        sprite
    }

    /// Adds it to a line with the pen at `pen`, cut off at the line's edges.
    fn add_to(&self, line: &mut GrayImage, pen: u32) {
        for (x, y, coverage) in self.mask.enumerate_pixels() {
            if let Some(x) = (pen + x).checked_add_signed(self.left)
                && let Some(y) = y.checked_add_signed(self.top)
                && let Some(pixel) = line.get_pixel_mut_checked(x, y)
            {
                pixel[0] = pixel[0].saturating_add(coverage[0]);
            }
        }
    }
}

/// Each glyph with its advance.
fn glyphs(text: &str, height: u32) -> impl Iterator<Item = (GlyphId, f32)> {
    let font = FONT.as_scaled(height as f32);
    text.chars().map(move |letter| {
        let glyph = font.glyph_id(letter);
        (glyph, font.h_advance(glyph))
    })
}

pub(super) fn text_width(text: &str, height: u32) -> u32 {
    let advance: f32 = glyphs(text, height).map(|(_, advance)| advance).sum();
    // A glyph may overhang its advance.
    advance.ceil() as u32 + 3
}

/// How much of each pixel a line of text covers, on a line `height` pixels high.
pub(super) fn text_mask(text: &str, height: u32) -> GrayImage {
    let mut line = GrayImage::new(text_width(text, height), height);
    let mut pen = 0.0;
    for (glyph, advance) in glyphs(text, height) {
        let phases = (pen * PHASES as f32) as u32;
        Sprite::of(glyph, height, phases % PHASES).add_to(&mut line, phases / PHASES);
        pen += advance;
    }
    line
}
