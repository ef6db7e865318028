//! `/help`.

use super::COMMANDS;
use crate::chat::context::{Chat, Result};
use crate::chat::protocol::message::Message;
use crate::chat::spec::{Command, Handler, command};
use crate::chat::views::boards::computer_button;
use crate::language::{Text, text};

command! {
    pub struct Help = "help", Anyone {}
}

impl Handler for Help {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let mut message = overview();
        // Games are played only in servers.
        if chat.actor.server.is_some() {
            message = message.buttons([computer_button()]);
        }
        Ok(chat.privately(message))
    }
}

fn overview() -> Message {
    let opening = text!("help");
    let usage = |command: &Command| Text::Verbatim(format!("`/{}`", command.name));
    let line = |group: &[Command]| match group {
        [command] => Text::join([usage(command), command.about()], " "),
        subcommands => Text::join(subcommands.iter().map(usage), " "),
    };
    Message::new(opening)
        .line("")
        .lines(COMMANDS.chunk_by(|a, b| a.group() == b.group()).map(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_fits_the_message() {
        let text = overview().text;
        assert!(
            COMMANDS
                .iter()
                .all(|command| text.contains(&format!("`/{}`", command.name))),
            "{text}"
        );
    }
}
