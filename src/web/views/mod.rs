//! What the pages' scripts are sent. `assets/web/scripts/types.d.ts` declares the same values.

pub mod analysis;
pub mod board;
pub mod game;
pub mod member;
pub mod overview;
pub mod position;
pub mod puzzle;
pub mod sides;
