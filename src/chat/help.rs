//! `/help`.

use super::protocol::action::Action;
use super::{Button, COMMANDS, Command, Message, Picture};
use crate::notation::{DEFAULT_VARIANT, builtin_variant, parse_coordinates};
use crate::render::Scene;
use crate::rules::{Color, Game, Position};

/// A game against the computer is offered only `in_server`, where games are played.
pub fn help(in_server: bool) -> Message {
    let opening = Message::new(
        "**Dragonpost** hosts slow games of Dragon Wars, Falcon Chess, Passed Pawns, chess and your own variants.\n\
         To try one now, play me: `/challenge opponent:@Dragonpost level:1`. With `/challenge` alone you invite anyone.\n\
         Each game gets a thread, where you tap Move under the board, use `/move e4`, or mention me: `@Dragonpost e4`. \
         I ping you when it is your turn, and remind you before time runs out.\n",
    );
    let group = |command: &Command| command.name.split(' ').next();
    let line = |commands: &[Command]| match commands {
        [command] => format!("`/{}` {}", command.name, command.about),
        _ => commands.iter().map(|command| format!("`/{}`", command.name)).collect::<Vec<_>>().join(" "),
    };
    let message = COMMANDS.chunk_by(|a, b| group(a) == group(b)).map(line).fold(opening, Message::line);
    message.buttons(in_server.then(play_button))
}

/// Two boards for `dragonpost doctor` to post, one in place of the other. Their buttons need no game.
pub fn trial_boards() -> Option<[Message; 2]> {
    let variant = builtin_variant(DEFAULT_VARIANT)?;
    let board = |game: &Game, text: &str| {
        let rules = Button::new("Rules", &Action::Rules(variant.id().to_owned(), None));
        let scene = Scene::new(game).seen_by(Color::White);
        Message::new(text).picture(Picture::Board(Box::new(scene))).buttons([play_button(), rules]).silent()
    };
    let mut game = Game::new(Position::start(&variant));
    let first = board(&game, "This is a test by whoever runs Dragonpost.");
    game.push(parse_coordinates(game.position(), "e2e4")?);
    Some([first, board(&game, "This is a test by whoever runs Dragonpost. Posting and editing both work.")])
}

fn play_button() -> Button {
    Button::new("Play the computer", &Action::Computer(1)).primary()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_fits_the_message() {
        let text = help(true).text;
        assert!(COMMANDS.iter().all(|command| text.contains(&format!("`/{}`", command.name))), "{text}");
    }
}
