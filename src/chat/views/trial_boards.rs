//! What `dragonpost doctor` posts.

use super::boards::computer_button;
use crate::chat::protocol::action::Action;
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::message::{Button, Message};
use crate::language::{Text, text};
use crate::notation::{DEFAULT_VARIANT, builtin_variant, parse_coordinates};
use crate::render::Scene;
use crate::rules::{Color, Game, Position};

/// Two boards, one in place of the other. Their buttons need no game.
pub fn trial_boards() -> Option<[Message; 2]> {
    let variant = builtin_variant(DEFAULT_VARIANT)?;
    let board = |game: &Game, heading: Text| {
        let rules = Button::new(
            text!("button-rules"),
            &Action::Rules(variant.id().to_owned(), None),
        );
        let scene = Scene::new(game).seen_by(Color::White);
        Message::new(heading)
            .picture(Picture::Board(Box::new(scene)))
            .buttons([computer_button(), rules])
            .silent()
    };
    let mut game = Game::new(Position::start(&variant));
    let first = board(&game, text!("trial-posted"));
    game.push(parse_coordinates(game.position(), "e2e4")?);
    Some([first, board(&game, text!("trial-edited"))])
}
