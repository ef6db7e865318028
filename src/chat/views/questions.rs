//! What a player is asked when their move is unclear, illegal, or needs confirming.

use super::boards::{button, button_now, dress, move_button, scene};
use super::illegal_moves::{explain, illustrate};
use crate::chat::protocol::action::{Tap, Verb};
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::MAX_CHOICES;
use crate::chat::{Button, Chat, Message, Source};
use crate::host::{Hesitation, LoadedGame, Question};
use crate::notation::{ReadError, ReadErrorKind, coordinates, move_label, san};
use crate::render::{Scene, describe_move};
use crate::rules::{Move, Position};

impl Chat<'_> {
    pub(in crate::chat) fn ask(&self, loaded: &LoadedGame, question: Question) -> Message {
        match question {
            Question::Misread(error) => {
                let play = |label: &str, mv: Move| move_button(loaded, label, mv);
                self.misread(loaded.position(), scene(loaded, &self.actor.player), &error, play)
            }
            Question::Confirm(mv, reason) => self.confirmation(loaded, mv, reason),
        }
    }

    /// Why text was not played on some board, with a button for each move that it may have meant.
    pub(in crate::chat) fn misread(
        &self,
        position: &Position,
        mut scene: Scene,
        error: &ReadError,
        button: impl Fn(&str, Move) -> Button,
    ) -> Message {
        let mut message = Message::new(explain(position, error, self.source != Source::Message));
        let labels: Vec<(Move, String)> =
            error.choices.iter().take(MAX_CHOICES).map(|&mv| (mv, san(position, mv))).collect();
        let choice = |(mv, label): &(Move, String)| {
            let (mv, label) = (*mv, label.clone());
            // `dxe5` and `Dxe5` are hard to tell apart, and impossible by ear, so their pieces are named too.
            let sound = label.trim_end_matches(['+', '#']).to_lowercase();
            let is_confusable = labels.iter().any(|other| other.0 != mv && other.1.to_lowercase().starts_with(&sound));
            button(&if is_confusable { format!("{label} ({})", describe_move(position, mv)) } else { label }, mv)
        };
        if error.kind() == ReadErrorKind::Illegal && !error.choices.is_empty() {
            message = message.line(if error.choices.len() == 1 {
                "Did you mean this?"
            } else {
                "Did you mean one of these?"
            });
        }
        if self.source != Source::Message && illustrate(&mut scene, position, error) {
            message = message.board(scene, &self.actor.player);
        }
        message.choices("Choose a move", labels.iter().map(choice).collect())
    }

    /// Shows the position after a move, with a button that plays it.
    pub(in crate::chat) fn confirmation(&self, loaded: &LoadedGame, mv: Move, reason: Hesitation) -> Message {
        let (position, reader) = (loaded.position(), &self.actor.player);
        let (label, text) = (move_label(position, mv), coordinates(position, mv));
        let question = format!("**{label}**, {}?", describe_move(position, mv));
        let (message, confirm) = match reason {
            Hesitation::Preview => (format!("Play {question}"), button_now(loaded, "Confirm", Verb::Play(text))),
            Hesitation::Echo => (
                format!(
                    "{} has answered that with a conditional move. Play it again, as {question}",
                    mention(&loaded.players[!loaded.turn()])
                ),
                button_now(loaded, "Confirm", Verb::Play(text)),
            ),
            Hesitation::Holiday => (
                format!("You are on holiday. End it, restart your clocks, and play {question}"),
                button_now(loaded, "End holiday and play", Verb::EndHolidayAndPlay(text)),
            ),
        };
        let mut message = Message::new(message);
        if self.source != Source::Message {
            let mut after = loaded.game.clone();
            after.push(mv);
            message = message.board(dress(Scene::new(&after), &reader.settings, loaded.turn()), reader);
        }
        let back =
            (self.source != Source::Message).then(|| button_now(loaded, "Another move", Verb::Tap(Tap::Pieces(0))));
        message.buttons(
            [Some(confirm.primary()), back, Some(button(loaded, "Cancel", Verb::Cancel))].into_iter().flatten(),
        )
    }
}
