//! The pages of `/rules`. Every word and picture here is generated from the variant's data.

use std::sync::Arc;

use super::boards::dress;
use super::lessons::lesson_button;
use super::variant_buttons::{learn_button, play_button};
use crate::chat::protocol::action::{Action, Verb};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::message::{Button, Message};
use crate::language::{Text, text};
use crate::lessons::Topic;
use crate::model::{ChallengeId, GameId, Player};
use crate::notation::{help_of, letter_of};
use crate::render::Scene;
use crate::rules::{Color, Game, PieceType, Position, Role, Variant};
use crate::wording::rulebook::{plain_rules, rules_lines};

/// Whose rules a page shows. Those of a game or a challenge keep to the rules as they stood.
#[derive(Clone, Copy)]
pub enum Subject {
    Variant,
    Game(GameId),
    Challenge(ChallengeId),
}

/// Adds the starting position and the rules to a message. What it cannot hold goes in a file.
pub fn with_rules(mut message: Message, variant: &Arc<Variant>, reader: &Player) -> Message {
    let start = dress(
        Scene::new(&Game::new(Position::start(variant))),
        &reader.settings,
        Color::White,
    );
    let overflow = text!("rules-overflow");
    let ending = Message::new(&overflow)
        .board(start.clone(), reader)
        .worded(reader.locale());
    let reserved = ending.text().encode_utf16().count() + 1;
    for line in rules_lines(variant) {
        if !message.has_room(&line, reserved, reader.locale()) {
            let file = Picture::text_file(
                "rules.txt".to_owned(),
                text!("alt-rules"),
                plain_rules(variant, reader.locale()),
            );
            return message.line(overflow).board(start, reader).picture(file);
        }
        message = message.line(line);
    }
    message.board(start, reader)
}

pub fn variant_page(variant: &Arc<Variant>, subject: Subject, reader: &Player) -> Message {
    let mut message = with_rules(Message::default(), variant, reader);
    if reader.settings.has_pictures() {
        message = message.picture(Picture::Legend(
            Arc::clone(variant),
            reader.settings.style.theme,
        ));
    }
    with_piece_menu(message, variant, subject).buttons([
        play_button(text!("button-play"), variant),
        learn_button(variant),
    ])
}

pub fn piece_page(
    variant: &Arc<Variant>,
    subject: Subject,
    role: Role,
    reader: &Player,
) -> Message {
    let kind = variant.piece_type(role);
    let key = if variant.may_capture(role)
        && kind
            .movements
            .iter()
            .all(|movement| movement.terms.quiet && movement.terms.captures)
    {
        text!("diagram-key")
    } else if reader.settings.text_only {
        text!("diagram-key-letters")
    } else {
        text!("diagram-key-rings")
    };
    let heading = text!(
        "piece-heading",
        name = kind,
        letter = letter_of(variant, kind),
        variant
    );
    // A diagram in words has the piece's help, and no marks to explain.
    let message = if reader.settings.prose_only {
        Message::new(heading)
    } else {
        Message::new(Text::sentences([heading, help_of(kind)])).footnote(key)
    };
    let message = message.board(
        Scene::diagram(variant, role).styled(reader.settings.style),
        reader,
    );
    let lesson = lesson_button(
        text!("button-try-piece"),
        variant,
        Topic::Piece(kind.letter()),
    );
    let back = Button::new(text!("button-all-rules"), &turn(variant, subject, None));
    with_piece_menu(message, variant, subject).buttons([
        play_button(text!("button-play"), variant),
        lesson,
        back,
    ])
}

fn with_piece_menu(message: Message, variant: &Variant, subject: Subject) -> Message {
    let entry = |kind: &PieceType| Button::new(kind, &turn(variant, subject, Some(kind.letter())));
    let entries: Vec<Button> = variant.definition.pieces.iter().map(entry).collect();
    message.menus(text!("menu-piece-rules"), &entries)
}

fn turn(variant: &Variant, subject: Subject, letter: Option<char>) -> Action {
    match subject {
        Subject::Variant => Action::Rules(variant.id().to_owned(), letter),
        Subject::Game(game) => Action::Game(game, None, Verb::Rules(letter)),
        Subject::Challenge(id) => Action::ChallengeRules(id, letter),
    }
}
