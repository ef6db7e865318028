//! Pictures of all of a game's pieces: with their letters and names, and with their moves.

use super::Scene;
use super::canvas::Canvas;
use super::figure::Figure;
use super::layout::Layout;
use super::painter::paint_in;
use super::scene::Style;
use super::theme::{FRAME, Theme};
use super::tile::Tile;
use crate::language::{Locale, Text, ToText};
use crate::notation::letter_of;
use crate::rules::{Color, Piece, Variant};

const COLUMNS: u32 = 2;
const COLUMN_WIDTH: u32 = 380;
const ICON: u32 = 90;
const TEXT: u32 = 32;
const DIAGRAM_COLUMNS: u32 = 3;
const DIAGRAM: u32 = 336;

/// The legend as a PNG.
pub(crate) fn legend(variant: &Variant, theme: Theme, locale: Locale) -> Vec<u8> {
    let rows = (variant.roles().count() as u32).div_ceil(COLUMNS);
    let mut canvas = Canvas::new(
        theme,
        COLUMNS * COLUMN_WIDTH + TEXT / 2,
        rows * ICON + TEXT / 2,
    );
    for (place, role) in (0..).zip(variant.roles()) {
        let x = place % COLUMNS * COLUMN_WIDTH + TEXT / 4;
        let y = place / COLUMNS * ICON + TEXT / 4;
        let figure = Figure::of(
            variant,
            Piece {
                color: Color::White,
                role,
            },
        );
        canvas.paste(
            (x, y),
            &Tile {
                theme,
                size: ICON,
                ground: FRAME,
                figure,
                lettered: false,
            }
            .pixels(),
        );
        canvas.write_centered(
            (x + ICON + TEXT * 7 / 8, y + ICON / 2),
            &letter_of(variant, variant.piece_type(role)).words(locale),
            TEXT * 5 / 4,
        );
        let indent = ICON + TEXT * 7 / 4;
        canvas.write_within(
            (x + indent, y + ICON / 2),
            &variant.piece_type(role).to_text().words(locale),
            TEXT,
            COLUMN_WIDTH - indent,
        );
    }
    canvas.png()
}

/// Every piece's move diagram under its name, as one PNG.
pub(crate) fn diagram_sheet(variant: &Variant, style: Style, locale: Locale) -> Vec<u8> {
    let width = DIAGRAM + TEXT / 2;
    let height = DIAGRAM + 2 * TEXT;
    let rows = (variant.roles().count() as u32).div_ceil(DIAGRAM_COLUMNS);
    let mut canvas = Canvas::new(
        style.theme,
        DIAGRAM_COLUMNS * width + TEXT / 2,
        rows * height + TEXT / 2,
    );
    for (place, role) in (0..).zip(variant.roles()) {
        let x = place % DIAGRAM_COLUMNS * width + TEXT / 2;
        let y = place / DIAGRAM_COLUMNS * height + TEXT / 2;
        let kind = variant.piece_type(role);
        let scene = Scene::diagram(variant, role).styled(style).worded(locale);
        canvas.write_within(
            (x, y + TEXT * 3 / 4),
            &Text::sentences([letter_of(variant, kind), kind.to_text()]).words(locale),
            TEXT,
            DIAGRAM,
        );
        canvas.inset(
            (x, y + TEXT * 3 / 2),
            &paint_in(&scene, Layout::within(&scene, DIAGRAM)),
        );
    }
    canvas.png()
}
