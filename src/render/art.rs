//! The piece drawings and the font.
//!
//! Each SVG shows the white piece in the four colours of [`WHITE`]; Black's is the same with [`BLACK`]'s.

use std::sync::LazyLock;

use ab_glyph::FontRef;
use image::{Rgb, Rgba, RgbaImage};
use resvg::{tiny_skia, usvg};

use super::theme::color_code;
use super::theme::rgb;
use crate::rules::Color;

pub(super) static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::bold()).expect("the embedded font is valid")
});

pub(super) struct Livery {
    pub body: Rgb<u8>,
    pub shade: Rgb<u8>,
    pub outline: Rgb<u8>,
    pub detail: Rgb<u8>,
}

pub(super) const WHITE: Livery = Livery {
    body: rgb(0xfffdf7),
    shade: rgb(0xddd6c6),
    outline: rgb(0x17130f),
    detail: rgb(0x18140f),
};
pub(super) const BLACK: Livery = Livery {
    body: rgb(0x2b2927),
    shade: rgb(0x4a4642),
    outline: rgb(0x0c0b0a),
    detail: rgb(0xf1ece2),
};

macro_rules! drawings {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/pieces/", $name, ".svg")))),*]
    };
}

const DRAWINGS: &[(&str, &str)] = drawings![
    "king",
    "queen",
    "rook",
    "bishop",
    "knight",
    "pawn",
    "falcon",
    "scorpion",
    "duke-dragon",
    "amazon-dragon",
    "ryu",
    "dragon-king",
    "dragon-horse",
    "flying-dragon",
    "drake",
    "archbishop",
    "chancellor",
    "amazon",
    "camel",
    "elephant",
    "cannon",
    "man",
    "nightrider",
];

/// A blank disc, which carries the letter of a piece that has no drawing.
const TOKEN: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<circle cx="50" cy="50" r="38" fill="#fffdf7" stroke="#17130f" stroke-width="4"/>
<circle cx="50" cy="50" r="31" fill="none" stroke="#ddd6c6" stroke-width="3"/></svg>"##;

/// One of the drawings, or the blank token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Art(Option<usize>);

/// The names that have a drawing.
pub(crate) fn drawing_names() -> impl Iterator<Item = &'static str> {
    DRAWINGS.iter().map(|drawing| drawing.0)
}

/// The drawing with that name, or else the blank token.
pub(crate) fn piece_svg(name: &str, color: Color) -> String {
    Art::named(name).svg(color)
}

impl Art {
    pub const TOKEN: Art = Art(None);

    pub fn named(name: &str) -> Art {
        Art(DRAWINGS.iter().position(|drawing| drawing.0 == name))
    }

    fn svg(self, color: Color) -> String {
        let codes = |livery: &Livery| {
            [livery.body, livery.shade, livery.outline, livery.detail].map(color_code)
        };
        let white = self.0.map_or(TOKEN, |index| DRAWINGS[index].1).to_owned();
        codes(&WHITE)
            .iter()
            .zip(codes(color.pick(&WHITE, &BLACK)))
            .fold(white, |svg, (from, to)| svg.replace(from, &to))
    }

    pub fn rasterise(self, color: Color, size: u32) -> RgbaImage {
        let svg = self.svg(color);
        let tree =
            usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())
                .expect("tests draw every piece");
        let mut pixmap = tiny_skia::Pixmap::new(size, size).expect("a tile is not empty");
        let scale = size as f32 / tree.size().width();
        resvg::render(
            &tree,
            tiny_skia::Transform::from_scale(scale, scale),
            &mut pixmap.as_mut(),
        );
        RgbaImage::from_fn(size, size, |x, y| {
            let pixel = pixmap.pixels()[(y * size + x) as usize].demultiply();
            Rgba([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::all_variants;

    #[test]
    fn every_built_in_piece_has_a_drawing_of_its_own() {
        for variant in all_variants() {
            let mut drawn = Vec::new();
            for role in variant.roles() {
                let art = Art::named(&variant.piece_type(role).art);
                assert!(
                    art != Art::TOKEN && !drawn.contains(&art),
                    "{}",
                    variant.piece_type(role).name
                );
                assert_ne!(
                    art.rasterise(Color::White, 30),
                    art.rasterise(Color::Black, 30)
                );
                drawn.push(art);
            }
        }
    }
}
