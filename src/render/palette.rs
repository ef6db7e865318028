//! Each theme's fixed palette, in which every picture is drawn.

use std::sync::OnceLock;

use image::Rgb;
use imageproc::pixelops::interpolate;

use super::art::{BLACK, WHITE};
use super::theme::{FRAME, Ink, TEXT, Theme};
use crate::rules::Color;

/// Edges are smoothed in this many steps. More would look no better and compress worse.
const STEPS: usize = 2;

pub(super) struct Palette {
    colors: Vec<Rgb<u8>>,
    /// By ink, then coverage, then the colour beneath: the colour that results.
    blends: Vec<[Vec<u8>; STEPS + 1]>,
}

fn mix(beneath: Rgb<u8>, above: Rgb<u8>, step: usize) -> Rgb<u8> {
    interpolate(above, beneath, step as f32 / STEPS as f32)
}

fn ramp(from: Rgb<u8>, to: Rgb<u8>) -> impl Iterator<Item = Rgb<u8>> {
    (0..=STEPS).map(move |step| mix(from, to, step))
}

/// The only colours of a piece on a ground. The nearest of the whole palette would fringe it with other hues.
pub(super) fn tile_colors(ground: Rgb<u8>, color: Color) -> Vec<Rgb<u8>> {
    let livery = color.pick(&WHITE, &BLACK);
    ramp(ground, TEXT)
        .chain(ramp(livery.body, color.pick(TEXT, livery.detail)))
        .chain([livery.shade])
        .collect()
}

pub(super) fn distance(a: Rgb<u8>, b: Rgb<u8>) -> u32 {
    a.0.iter()
        .zip(b.0)
        .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
        .sum()
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Palette {
        static ALL: [OnceLock<Palette>; Theme::ALL.len()] =
            [const { OnceLock::new() }; Theme::ALL.len()];
        ALL[theme as usize].get_or_init(|| Palette::new(theme))
    }

    fn new(theme: Theme) -> Palette {
        let theme = theme.colors();
        let edges: Vec<(Rgb<u8>, Rgb<u8>)> = theme
            .grounds()
            .flat_map(|ground| Ink::ALL.map(|ink| (ground, theme.ink(ink))))
            .collect();

        let mut palette = Palette {
            colors: Vec::new(),
            blends: Vec::new(),
        };
        let liveries = Color::ALL
            .into_iter()
            .flat_map(|color| tile_colors(FRAME, color));
        for color in edges
            .into_iter()
            .flat_map(|(a, b)| ramp(a, b))
            .chain(liveries)
        {
            if !palette.colors.contains(&color) {
                palette.colors.push(color);
            }
        }
        let blend = |ink: Ink, step: usize| {
            palette
                .colors
                .iter()
                .map(|&beneath| palette.nearest(mix(beneath, theme.ink(ink), step)))
                .collect()
        };
        palette.blends = Ink::ALL
            .map(|ink| std::array::from_fn(|step| blend(ink, step)))
            .into();
        palette
    }

    pub fn nearest(&self, color: Rgb<u8>) -> u8 {
        (0..=u8::MAX)
            .zip(&self.colors)
            .min_by_key(|&(_, &other)| distance(color, other))
            .map_or(0, |(index, _)| index)
    }

    /// The colour that results where `ink` covers `coverage` 255ths of a pixel.
    pub fn blend(&self, ink: Ink, coverage: u8, beneath: u8) -> u8 {
        self.blends[ink as usize][(usize::from(coverage) * STEPS + 127) / 255][usize::from(beneath)]
    }

    /// An index that no colour has.
    pub fn spare(&self) -> u8 {
        self.colors.len() as u8
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.0).collect()
    }
}
