//! Squares with their pieces, composed once in full colour and kept in palette form.

use std::hash::Hash;
use std::sync::{Arc, LazyLock};

use image::{GrayImage, Luma, Pixel, Rgb, RgbaImage, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_text_mut, text_size};

use super::art::{Art, BLACK, FONT, WHITE};
use super::figure::Figure;
use super::palette::{Palette, distance, tile_colors};
use super::theme::Theme;

/// The most pictures that a cache keeps: about 12 MB of tiles.
const MAX_CACHED: usize = 1500;

type Pictures<K> = LazyLock<quick_cache::sync::Cache<K, Arc<GrayImage>>>;

const fn pictures<K: Eq + Hash>() -> Pictures<K> {
    LazyLock::new(|| quick_cache::sync::Cache::new(MAX_CACHED))
}

fn cached<K: Eq + Hash + Clone>(
    cache: &Pictures<K>,
    key: K,
    draw: impl FnOnce() -> GrayImage,
) -> Arc<GrayImage> {
    let Ok(picture) =
        cache.get_or_insert_with(&key, || Ok::<_, std::convert::Infallible>(Arc::new(draw())));
    picture
}

/// A piece on a plain ground.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    pub theme: Theme,
    pub size: u32,
    pub ground: Rgb<u8>,
    pub figure: Figure,
    pub lettered: bool,
}

impl Tile {
    /// The tile's pixels, as indices into its theme's palette.
    pub fn pixels(self) -> Arc<GrayImage> {
        static TILES: Pictures<Tile> = pictures();
        cached(&TILES, self, || {
            let image = self.compose();
            let palette = Palette::of(self.theme);
            let colors: Vec<(Rgb<u8>, u8)> = tile_colors(self.ground, self.figure.color)
                .into_iter()
                .map(|color| (color, palette.nearest(color)))
                .collect();
            GrayImage::from_fn(self.size, self.size, |x, y| {
                let nearest = colors
                    .iter()
                    .min_by_key(|color| distance(color.0, image[(x, y)].to_rgb()));
                Luma([nearest.map_or(0, |color| color.1)])
            })
        })
    }

    fn compose(self) -> RgbaImage {
        let Figure { art, color, letter } = self.figure;
        let mut image = RgbaImage::from_pixel(self.size, self.size, self.ground.to_rgba());
        imageops::overlay(&mut image, &art.rasterise(color, self.size), 0, 0);
        let size = self.size as i32;
        let livery = color.pick(&WHITE, &BLACK);
        let (center, height) = match (art, self.lettered) {
            (Art::TOKEN, _) => (size / 2, size / 2),
            (_, true) => {
                let center = size * 80 / 100;
                let radius = size * 19 / 100;
                draw_filled_circle_mut(
                    &mut image,
                    (center, center),
                    radius,
                    livery.outline.to_rgba(),
                );
                draw_filled_circle_mut(
                    &mut image,
                    (center, center),
                    radius - 2,
                    livery.body.to_rgba(),
                );
                (center, size / 3)
            }
            (_, false) => return image,
        };
        let text = letter.to_string();
        let width = text_size(height as f32, &*FONT, &text).0 as i32;
        draw_text_mut(
            &mut image,
            livery.detail.to_rgba(),
            center - width / 2,
            center - height / 2,
            height as f32,
            &*FONT,
            &text,
        );
        image
    }
}

/// How much of each pixel of a square a centred ring covers. The radii are in hundredths of the side.
pub(super) fn ring_mask(size: u32, inner: u32, outer: u32) -> Arc<GrayImage> {
    static RINGS: Pictures<[u32; 3]> = pictures();
    cached(&RINGS, [size, inner, outer], || {
        const SCALE: u32 = 4;
        let mut mask = GrayImage::new(size * SCALE, size * SCALE);
        let center = (size * SCALE / 2) as i32;
        for (radius, coverage) in [(outer, u8::MAX), (inner, 0)]
            .into_iter()
            .filter(|ring| ring.0 > 0)
        {
            draw_filled_circle_mut(
                &mut mask,
                (center, center),
                (size * SCALE * radius / 100) as i32,
                Luma([coverage]),
            );
        }
        imageops::thumbnail(&mask, size, size)
    })
}
