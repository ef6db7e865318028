//! The starting positions of several variants, side by side.

use std::sync::Arc;

use super::Scene;
use super::canvas::Canvas;
use super::layout::Layout;
use super::painter::paint_in;
use super::scene::Style;
use crate::language::{Locale, ToText};
use crate::rules::{Game, Position, Variant};

const COLUMNS: u32 = 2;
/// The room for one board.
const BOARD: u32 = 480;
const TEXT: u32 = 34;
const GAP: u32 = 20;

/// Each starting position under its variant's name, as one PNG.
pub(crate) fn gallery_sheet(variants: &[Arc<Variant>], style: Style, locale: Locale) -> Vec<u8> {
    let draw = |variant: &Arc<Variant>| {
        let mut scene = Scene::new(&Game::new(Position::start(variant)))
            .styled(style)
            .worded(locale);
        scene.banners = None;
        paint_in(&scene, Layout::within(&scene, BOARD))
    };
    let boards: Vec<Canvas> = variants.iter().map(draw).collect();
    let count = boards.len() as u32;
    let width = BOARD + GAP;
    let height = boards.iter().map(|board| board.height).max().unwrap_or(0) + 2 * TEXT;
    let mut canvas = Canvas::new(
        style.theme,
        count.clamp(1, COLUMNS) * width + GAP,
        count.div_ceil(COLUMNS) * height + GAP,
    );
    for (place, (variant, board)) in (0..).zip(variants.iter().zip(&boards)) {
        let x = place % COLUMNS * width + GAP;
        let y = place / COLUMNS * height + GAP;
        canvas.write_within(
            (x, y + TEXT * 3 / 4),
            &variant.to_text().words(locale),
            TEXT,
            BOARD,
        );
        canvas.inset((x, y + TEXT * 3 / 2), board);
    }
    canvas.png()
}
