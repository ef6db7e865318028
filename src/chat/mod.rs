//! The commands, and the words, pictures and buttons of every reply, as plain data.
//!
//! Text is Discord's Markdown, with its forms for mentions and times. The console translates those.

mod autocomplete;
mod buttons;
mod coaching;
mod commands;
mod context;
mod game_actions;
mod options;
mod positions;
pub mod protocol;
mod routing;
mod spec;
mod study;
mod typed_moves;
mod views;
mod workshop;

pub use commands::COMMANDS;
pub use options::Kind;
pub use protocol::attachment::{File, Picture};
pub use protocol::markdown::clip;
pub use protocol::message::{
    Answer, Button, ButtonStyle, Form, Job, MAX_TEXT, Message, Reply, Row, Stage,
};
pub use protocol::request::{Args, Input, Person, Request, Source, Upload, Value, looks_like_move};
pub use routing::respond;
pub use spec::{Audience, Command, Parameter};
pub use views::bulletins::{word_results, word_week};
pub use views::challenges::word_challenge;
pub use views::crosstables::{word_ending, word_sign_up, word_standings};
pub use views::notices::{
    forum_opening, greeting, thread_name, thread_name_start, word_damaged, word_departure,
    word_notice, word_return,
};
pub use views::puzzles::word_daily_puzzle;
pub use views::refusals::{Overload, apology, fault, turn_away};
pub use views::reminders::word_reminders;
pub use views::trial_boards::trial_boards;
pub use views::vote_games::{word_closed_ballot, word_vote_game};
