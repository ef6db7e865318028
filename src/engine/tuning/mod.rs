//! Tuning the evaluation's weights from the engine's games against itself.
//!
//! The games give quiet positions, each with its search's score and its game's result. The weights are then moved to
//! predict a blend of the two, while being held near the present ones wherever the games say little.

mod fitting;
mod games;

pub use super::terms::Style;
pub use fitting::fit;
pub use games::{Sample, play};
