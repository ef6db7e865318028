//! The strip above or below the board that belongs to one side: what it says, and how it is drawn.

use super::canvas::Canvas;
use super::figure::Figure;
use super::layout::Layout;
use super::lettering::text_width;
use super::theme::FRAME;
use super::tile::Tile;
use crate::language::{Locale, Text, text};
use crate::rules::{Color, Game, Piece};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Banner {
    /// In place of the side's colour.
    pub label: Option<Text>,
    pub pawn: Option<Figure>,
    /// Whether that side starts on the lower-numbered half of the board.
    pub starts_low: bool,
    /// The pieces that it has taken or that it holds, each with its number.
    pub pieces: Vec<(Figure, usize)>,
    /// Whether those are its hand.
    pub is_hand: bool,
    /// The checks that it has given, and those that win.
    pub checks: Option<(u8, u8)>,
}

impl Banner {
    /// `removed` has every piece that has left the board.
    pub fn new(game: &Game, removed: &[Piece], color: Color) -> Banner {
        let position = game.position();
        let variant = position.variant();
        let is_hand = variant.laws().has_hands();
        let count = |piece: Piece| {
            if is_hand {
                position.in_hand(piece).into()
            } else {
                removed.iter().filter(|&&other| other == piece).count()
            }
        };
        let pieces = variant.roles().map(|role| Piece {
            color: if is_hand { color } else { !color },
            role,
        });
        let counted = pieces.map(|piece| (Figure::of(variant, piece), count(piece)));
        let checks = variant
            .laws()
            .checks_to_win
            .zip(position.checks_left(color));
        Banner {
            label: None,
            pawn: variant
                .pawn()
                .map(|role| Figure::of(variant, Piece { color, role })),
            starts_low: variant.starts_low(color),
            pieces: counted.filter(|&(_, count)| count > 0).collect(),
            is_hand,
            checks: checks.map(|(to_win, left)| (to_win - left, to_win)),
        }
    }

    /// The side's pawn with the way it goes, its `label`, and at the right its checks and pieces. A hand and the checks
    /// are part of the position, so the label gives way to them; captured pieces give way to the label.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        color: Color,
        label: &Text,
        locale: Locale,
    ) {
        let top = layout.banner_top(self.starts_low);
        let text = layout.text;
        let line = top + layout.banner / 2;
        let mut x = layout.left;
        if let Some(pawn) = self.pawn {
            icon(canvas, (x, top), layout.banner, pawn);
            x = canvas.write(
                (x + layout.banner, line),
                if layout.goes_up(color) {
                    "▲ "
                } else {
                    "▼ "
                },
                text,
            );
        }
        let mut right = layout.width() - text / 4;
        if let Some((given, checks)) = self.checks {
            let count = text!("banner-checks", given, checks).words(locale);
            right = right.saturating_sub(text_width(&count, text));
            canvas.write((right, line), &count, text);
            right = right.saturating_sub(text / 2);
        }
        if self.is_hand {
            let room = right.saturating_sub(x);
            let fits = |&size: &u32| {
                self.pieces
                    .iter()
                    .map(|held| width(size, held.1))
                    .sum::<u32>()
                    <= room
            };
            let size = (layout.banner / 3..=layout.banner)
                .rfind(fits)
                .unwrap_or(layout.banner / 3);
            right = self.draw_pieces(canvas, (x, right), line, size);
        }
        let room = right.saturating_sub(x + text / 4);
        let label_end = canvas.write_within((x + text / 4, line), &label.words(locale), text, room);
        if !self.is_hand {
            self.draw_pieces(canvas, (label_end + 1, right), line, layout.banner);
        }
    }

    /// Draws from the right as many as fit between two edges, and gives the `x` at which they begin.
    fn draw_pieces(
        &self,
        canvas: &mut Canvas,
        (least, mut right): (u32, u32),
        line: u32,
        size: u32,
    ) -> u32 {
        for &(figure, count) in self.pieces.iter().rev() {
            let Some(left) = right
                .checked_sub(width(size, count))
                .filter(|&left| left >= least)
            else {
                break;
            };
            icon(canvas, (left, line - size / 2), size, figure);
            canvas.write((left + size, line), &number(count), text_size(size));
            right = left;
        }
        right
    }
}

fn number(count: usize) -> String {
    if count > 1 {
        count.to_string()
    } else {
        String::new()
    }
}

fn text_size(icon: u32) -> u32 {
    (icon * 2).div_ceil(3)
}

/// Of an icon with its number.
fn width(size: u32, count: usize) -> u32 {
    size + text_width(&number(count), text_size(size))
}

fn icon(canvas: &mut Canvas, corner: (u32, u32), size: u32, figure: Figure) {
    let tile = Tile {
        theme: canvas.theme,
        size,
        ground: FRAME,
        figure,
        lettered: false,
    };
    canvas.paste(corner, &tile.pixels());
}
