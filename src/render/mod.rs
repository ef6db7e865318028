//! Boards as PNG, GIF and text.
//!
//! A [`Scene`] is plain data about what to show. Drawing it is mostly copying: each square is a cached
//! tile, already reduced to its theme's palette.

mod animation;
mod art;
mod banner;
mod bars;
mod canvas;
mod chart;
mod crosstable;
mod diagram;
mod figure;
mod gallery;
mod layout;
mod legend;
mod lettering;
mod lzw;
mod names;
mod painter;
mod palette;
mod scene;
mod theme;
mod tile;
mod words;

pub use animation::gif;
pub(crate) use art::{drawing_names, piece_svg};
pub use scene::Scene;

pub(crate) use animation::{MAX_GIF_PLIES, styled_gif};
pub(crate) use bars::{Bar, BarChart, bar_sheet};
pub(crate) use chart::Chart;

pub(crate) use crosstable::{Crosstable, CrosstableRow, can_write};
pub(crate) use gallery::gallery_sheet;
pub(crate) use legend::{diagram_sheet, legend};
pub(crate) use names::{describe_conclusion, describe_move, describe_squares, plural};
pub(crate) use scene::{Mark, Style, Tint};
pub(crate) use theme::Theme;
