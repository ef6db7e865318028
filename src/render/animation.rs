//! A whole game as an animated GIF, in which each frame holds only what changed.

use std::borrow::Cow;

use super::canvas::Canvas;
use super::lzw::Lzw;
use super::painter::paint;
use super::{Scene, Style};
use crate::language::Locale;
use crate::rules::{Color, Game};

/// A longer game is shown from this many plies before its end, which keeps the file well under Discord's 10 MiB.
pub(crate) const MAX_GIF_PLIES: usize = 600;
const MOVE_CENTISECONDS: u16 = 100;
const END_CENTISECONDS: u16 = 400;

/// The game as a looping GIF, a second a move, turned to `viewer`. Of a longer game it shows the last 600 plies.
pub fn gif(game: &Game, viewer: Color) -> Vec<u8> {
    styled_gif(game, viewer, Style::default(), Locale::ENGLISH)
}

pub(crate) fn styled_gif(game: &Game, viewer: Color, style: Style, locale: Locale) -> Vec<u8> {
    encode(game, viewer, style, locale)
        .expect("a canvas fits a GIF, and writing to memory cannot fail")
}

fn encode(
    game: &Game,
    viewer: Color,
    style: Style,
    locale: Locale,
) -> Result<Vec<u8>, gif::EncodingError> {
    let first = game.moves().len().saturating_sub(MAX_GIF_PLIES);
    let mut replay = game.clone();
    replay.truncate(first);
    // Naming the side on move would change both banners, and so the whole height, in every frame.
    let draw = |game: &Game| {
        paint(
            &Scene::new(game)
                .finished()
                .seen_by(viewer)
                .styled(style)
                .worded(locale),
        )
    };
    let delay = |replay: &Game| {
        if replay.moves().len() == game.moves().len() {
            END_CENTISECONDS
        } else {
            MOVE_CENTISECONDS
        }
    };

    let mut shown = draw(&replay);
    let width = shown.width as u16;
    let height = shown.height as u16;
    let mut colors = shown.palette.bytes();
    colors.extend([0; 3]);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colors)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut lzw = Lzw::new(shown.palette.spare());
    let mut write = |frame: gif::Frame<'_>, delay: u16| {
        encoder.write_lzw_pre_encoded_frame(&gif::Frame {
            delay,
            buffer: lzw.encode(&frame.buffer).into(),
            ..frame
        })
    };
    write(
        gif::Frame {
            width,
            height,
            buffer: Cow::Borrowed(&shown.pixels),
            ..gif::Frame::default()
        },
        delay(&replay),
    )?;
    for &mv in &game.moves()[first..] {
        replay.push(mv);
        let next = draw(&replay);
        write(difference(&shown, &next), delay(&replay))?;
        shown = next;
    }
    encoder.into_inner()
}

/// The smallest frame that turns `before` into `after`, transparent where they agree.
fn difference(before: &Canvas, after: &Canvas) -> gif::Frame<'static> {
    const BLOCK: usize = 16;
    let width = after.width as usize;
    let clear = after.palette.spare();
    let rows = || {
        before
            .pixels
            .chunks_exact(width)
            .zip(after.pixels.chunks_exact(width))
    };
    let mut top = usize::MAX;
    let mut bottom = 1;
    let mut left = usize::MAX;
    let mut right = 1;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        let mut blocks = old
            .chunks(BLOCK)
            .zip(new.chunks(BLOCK))
            .enumerate()
            .filter(|(_, (old, new))| old != new)
            .map(|block| block.0 * BLOCK);
        let start = blocks.next().unwrap_or(0);
        let end = (blocks.next_back().unwrap_or(start) + BLOCK).min(width);
        top = top.min(y);
        bottom = y + 1;
        left = left.min(start);
        right = right.max(end);
    }
    let top = top.min(bottom - 1);
    let left = left.min(right - 1);
    let mut buffer = Vec::with_capacity((bottom - top) * (right - left));
    for (old, new) in rows().take(bottom).skip(top) {
        buffer.extend(
            old[left..right]
                .iter()
                .zip(&new[left..right])
                .map(|(&old, &new)| if old == new { clear } else { new }),
        );
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: (bottom - top) as u16,
        transparent: Some(clear),
        buffer: Cow::Owned(buffer),
        ..gif::Frame::default()
    }
}
