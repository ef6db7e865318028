//! What a player is asked when their game or their move is unclear, or the move needs confirming.

use super::boards::{button, button_now, move_button, scene_after};
use crate::chat::protocol::action::{MAX_ID_CHARS, Tap, Verb};
use crate::chat::protocol::markdown::{mention, quote};
use crate::chat::protocol::message::{Button, MAX_CHOICES, Message};
use crate::chat::protocol::request::Source;
use crate::host::{Hesitation, LoadedGame};
use crate::language::{Locale, Text, text};
use crate::model::Player;
use crate::notation::{Cause, Doubt, ReadError, ReadErrorKind, coordinates};
use crate::render::{Scene, describe_move};
use crate::rules::{Move, Position};
use crate::wording::illegal_moves::{explain, illustrate};
use crate::wording::offered_moves::CheckMarks;
use crate::wording::phrases::game_label;

/// Offers the same verb in each game.
pub fn which_game(games: &[LoadedGame], verb: &Verb, reader: &Player) -> Message {
    let is_tied_to_position = matches!(verb, Verb::Type(_) | Verb::Plan(_));
    let make = if is_tied_to_position {
        button_now
    } else {
        button
    };
    let entries: Vec<Button> = games
        .iter()
        .map(|loaded| make(loaded, game_label(loaded, reader), verb.clone()))
        .collect();
    if entries
        .iter()
        .any(|entry| entry.id.encode_utf16().count() > MAX_ID_CHARS)
    {
        return Message::new(text!("which-game-again"));
    }
    let question = match verb {
        Verb::Type(text) => text!("which-game-to-play", typed = quote(text)),
        _ => text!("which-game"),
    };
    Message::new(question).choices(text!("menu-game"), entries)
}

/// Why text was not played on some board, with a button for each move that it may have meant.
pub fn misread(
    position: &Position,
    marks: CheckMarks,
    mut scene: Scene,
    error: &ReadError,
    reader: &Player,
    source: Source,
    choice: impl Fn(Text, Move) -> Button,
) -> Message {
    let is_private = source != Source::Message;
    let mut message = Message::new(explain(position, error, is_private));
    if error.kind() == ReadErrorKind::Illegal && !error.choices.is_empty() {
        message = message.line(text!("did-you-mean", count = error.choices.len()));
    }
    if is_private && illustrate(&mut scene, position, error) {
        message = message.board(scene, reader);
    }
    let sound = |mv: Move| {
        let label = CheckMarks::Hidden.san(position, mv);
        // An answer that everyone sees has the variant's letters.
        let locale = if is_private {
            reader.locale()
        } else {
            Locale::default()
        };
        label.words(locale).to_lowercase()
    };
    let sounds: Vec<(Move, String)> = error
        .choices
        .iter()
        .take(MAX_CHOICES)
        .map(|&mv| (mv, sound(mv)))
        .collect();
    let mut buttons = Vec::new();
    for &(mv, ref sound) in &sounds {
        // `dxe5` and `Dxe5` are hard to tell apart, and impossible by ear, so their pieces are named too. So are they where
        // it is the letters that are in doubt.
        let is_confusable = error.cause == Cause::Unsure(Doubt::Language)
            || sounds
                .iter()
                .any(|other| other.0 != mv && other.1.starts_with(sound));
        let label = marks.san(position, mv);
        let label = if is_confusable {
            text!(
                "move-spelled-out",
                label,
                words = describe_move(position, mv)
            )
        } else {
            label
        };
        buttons.push(choice(label, mv));
    }
    message.choices(text!("menu-move"), buttons)
}

/// Shows the position after a move, with a button that plays it.
pub fn confirmation(
    loaded: &LoadedGame,
    mv: Move,
    reason: Hesitation,
    reader: &Player,
    source: Source,
) -> Message {
    let position = loaded.position();
    let label = CheckMarks::of(loaded).numbered(position, mv);
    let words = describe_move(position, mv);
    let question = match reason {
        Hesitation::Preview => text!("confirm-move", label, words),
        Hesitation::Echo => text!(
            "confirm-echo",
            label,
            words,
            opponent = mention(&loaded.players[!loaded.turn()])
        ),
        Hesitation::Vacation => text!("confirm-on-vacation", label, words),
    };
    let confirm = match reason {
        Hesitation::Preview | Hesitation::Echo => move_button(loaded, text!("button-confirm"), mv),
        Hesitation::Vacation => button_now(
            loaded,
            text!("button-end-vacation"),
            Verb::EndVacationAndPlay(coordinates(position, mv)),
        ),
    };
    let mut message = Message::new(question);
    let mut buttons = vec![confirm.primary()];
    if source != Source::Message {
        let mut after = loaded.game.clone();
        after.push(mv);
        message = message.board(scene_after(loaded, &after, reader), reader);
        buttons.push(button_now(
            loaded,
            text!("button-another-move"),
            Verb::Tap(Tap::Pieces(0)),
        ));
    }
    buttons.push(button(loaded, text!("button-cancel"), Verb::Cancel));
    message.buttons(buttons)
}
