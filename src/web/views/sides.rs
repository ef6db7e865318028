//! Colours, as the scripts name them.

use serde::{Deserialize, Serialize};

use crate::rules::Color;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        color.pick(Side::White, Side::Black)
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        match side {
            Side::White => Color::White,
            Side::Black => Color::Black,
        }
    }
}

#[derive(Serialize)]
pub struct BySide<T> {
    white: T,
    black: T,
}

impl<T> BySide<T> {
    pub fn new(value: impl Fn(Color) -> T) -> BySide<T> {
        BySide {
            white: value(Color::White),
            black: value(Color::Black),
        }
    }
}
