//! Facts as messages. Nothing here asks the host anything.

pub mod analysis_boards;
pub mod boards;
pub mod bulletins;
pub mod challenges;
pub mod crosstables;
pub mod drafts;
pub mod gallery;
pub mod game_setup;
pub mod lessons;
pub mod move_picker;
pub mod notices;
pub mod phrases;
pub mod playtests;
pub mod puzzles;
pub mod questions;
pub mod refusals;
pub mod reminders;
pub mod reviews;
pub mod rules_pages;
pub mod settings;
pub mod trial_boards;
pub mod variant_buttons;
pub mod vote_games;
