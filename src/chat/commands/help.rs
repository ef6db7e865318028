//! `/help`.

use super::COMMANDS;
use crate::chat::context::{Chat, Result};
use crate::chat::protocol::action::Action;
use crate::chat::protocol::message::{Button, Message, Reply};
use crate::chat::spec::{Command, Handler, command};
use crate::chat::views::variant_buttons::gallery_button;
use crate::language::{Text, text};

command! {
    pub struct Help = "help", Anyone {}
}

impl Handler for Help {
    async fn run(self, chat: &Chat<'_>) -> Result {
        Ok(front_door(chat))
    }
}

pub fn front_door(chat: &Chat<'_>) -> Reply {
    // Games are played only in servers.
    let play = chat
        .actor
        .server
        .map(|_| gallery_button(text!("button-play")).primary());
    let others = [
        Button::new(text!("button-learn"), &Action::Learn(None)),
        Button::new(text!("button-my-games"), &Action::Inbox(0)),
        Button::new(text!("button-commands"), &Action::Commands),
    ];
    chat.privately(Message::new(text!("help")).buttons(play.into_iter().chain(others)))
}

pub fn commands(chat: &Chat<'_>) -> Reply {
    chat.privately(overview().buttons([Button::new(text!("button-step-back"), &Action::Help)]))
}

fn overview() -> Message {
    let usage = |command: &Command| Text::Verbatim(format!("`/{}`", command.name));
    let line = |group: &[Command]| match group {
        [command] => Text::join([usage(command), command.about()], " "),
        subcommands => Text::join(subcommands.iter().map(usage), " "),
    };
    Message::default().lines(COMMANDS.chunk_by(|a, b| a.group() == b.group()).map(line))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn every_command_fits_the_message() {
        for language in Language::all() {
            let text = overview().worded(language.into()).text();
            assert!(
                COMMANDS
                    .iter()
                    .all(|command| text.contains(&format!("`/{}`", command.name))),
                "{text}"
            );
        }
    }
}
