//! The colours of a board.

use image::Rgb;
use serde::{Deserialize, Serialize};

use super::Tint;

pub(super) const fn rgb(hex: u32) -> Rgb<u8> {
    Rgb([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8])
}

/// `#f0dcb8`
pub(super) fn color_code(Rgb([red, green, blue]): Rgb<u8>) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) const FRAME: Rgb<u8> = rgb(0xe9e4d8);
pub(super) const TEXT: Rgb<u8> = rgb(0x17130f);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Wood,
    Green,
    Blue,
    /// Greys, with highlights that differ in lightness and lie on the blue-yellow axis.
    ColorBlind,
}

/// Pairs hold the colour on a light square, then on a dark one.
pub(super) struct Colors {
    plain: [u32; 2],
    last_move: [u32; 2],
    chosen: [u32; 2],
    danger: [u32; 2],
    mark: u32,
    path: u32,
    threat: u32,
}

impl Theme {
    pub const ALL: [Theme; 4] = [Theme::Wood, Theme::Green, Theme::Blue, Theme::ColorBlind];

    /// Its colours, as CSS custom properties.
    pub fn css_properties(self) -> String {
        let Colors {
            plain,
            last_move,
            chosen,
            danger,
            mark,
            path,
            threat,
        } = self.colors();
        let property = |name: &str, color: u32| format!("--{name}:{};", color_code(rgb(color)));
        let pairs = [
            ("", plain),
            ("last-", last_move),
            ("chosen-", chosen),
            ("danger-", danger),
        ];
        let grounds = pairs.map(|(prefix, [light, dark])| {
            property(&format!("{prefix}light"), light) + &property(&format!("{prefix}dark"), dark)
        });
        let inks = [
            property("mark", mark),
            property("path", path),
            property("threat", threat),
        ];
        grounds.concat() + &inks.concat()
    }

    pub(super) fn colors(self) -> Colors {
        let wood = Colors {
            plain: [0xf0dcb8, 0xbb9168],
            last_move: [0xe9e57d, 0xc4bb4f],
            chosen: [0x9ccf9a, 0x74ab72],
            danger: [0xf28b78, 0xe0705c],
            mark: 0x1c6b3c,
            path: 0x1f5fbf,
            threat: 0xb3140e,
        };
        match self {
            Theme::Wood => wood,
            Theme::Green => Colors {
                plain: [0xedefd6, 0x86a668],
                chosen: [0x9cc9ec, 0x72a6d1],
                mark: 0x173f7a,
                ..wood
            },
            Theme::Blue => Colors {
                plain: [0xdfe6ec, 0x8ba7be],
                ..wood
            },
            Theme::ColorBlind => Colors {
                plain: [0xeeeeee, 0xa0a0a0],
                last_move: [0xf7ec6e, 0xe0d040],
                chosen: [0x9fd4f5, 0x56b4e9],
                danger: [0xe07a28, 0xd55e00],
                mark: 0x003f7d,
                path: 0x0072b2,
                threat: 0x4a1500,
            },
        }
    }
}

impl Colors {
    pub fn ground(&self, tint: Option<Tint>, dark: bool) -> Rgb<u8> {
        let pair = match tint {
            None => self.plain,
            Some(Tint::LastMove) => self.last_move,
            Some(Tint::Chosen) => self.chosen,
            Some(Tint::Danger) => self.danger,
        };
        rgb(pair[usize::from(dark)])
    }

    /// Every colour that something is drawn on.
    pub fn grounds(&self) -> impl Iterator<Item = Rgb<u8>> {
        [self.plain, self.last_move, self.chosen, self.danger]
            .into_iter()
            .flatten()
            .map(rgb)
            .chain([FRAME])
    }

    pub fn ink(&self, ink: Ink) -> Rgb<u8> {
        match ink {
            Ink::Text => TEXT,
            Ink::Mark => rgb(self.mark),
            Ink::Path => rgb(self.path),
            Ink::Threat => rgb(self.threat),
        }
    }
}

/// A colour that lines, marks and text are drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Text,
    Mark,
    Path,
    Threat,
}

impl Ink {
    pub const ALL: [Ink; 4] = [Ink::Text, Ink::Mark, Ink::Path, Ink::Threat];
}
