//! Dragonpost hosts correspondence games of chess variants on Discord. This library holds the bot,
//! and offers its rules, notation and pictures to other programs.
//!
//! ```
//! use dragonpost::notation::{builtin_variant, read_move, san};
//! use dragonpost::rules::{Game, Position, Status};
//!
//! let falcon = builtin_variant("falcon").ok_or("no such game")?;
//! let mut game = Game::new(Position::start(&falcon));
//! for typed in ["Nh3", "a6", "ni5", "a6-a5"] {
//!     game.play(read_move(game.position(), typed)?)?;
//! }
//! let mate = read_move(game.position(), "Nh7")?;
//! assert_eq!(san(game.position(), mate), "Nxh7#");
//! game.play(mate)?;
//! assert_eq!(game.status(), Status::Checkmate);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(clippy::print_stdout)]

mod chat;
mod checkup;
mod cli;
mod console;
mod discord;
mod engine;
mod files;
mod host;
mod language;
#[cfg(test)]
mod layout;
mod lessons;
mod model;
mod output;
mod playtest;
mod puzzles;
#[cfg(test)]
mod scenarios;
mod service;
mod store;
mod web;
mod wording;

pub mod notation;
pub mod render;
pub mod rules;

pub use cli::run;
