//! `/privacy`.

use super::export::games_file;
use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::options::choices;
use crate::chat::protocol::action::Action;
use crate::chat::protocol::action::Privacy;
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::message::Button;
use crate::chat::protocol::message::Message;
use crate::chat::spec::Handler;
use crate::chat::spec::command;
use crate::language::Text;
use crate::language::text;

choices!(
    enum PrivacyAction {
        Export = "export",
        Erase = "erase",
    }
);

command! {
    pub struct ManagePrivacy = "privacy", Anyone {
        action: Option<PrivacyAction>,
    }
}

impl Handler for ManagePrivacy {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let first = match self.action {
            Some(PrivacyAction::Export) => Privacy::Export,
            Some(PrivacyAction::Erase) => Privacy::AskErase,
            None => Privacy::Explain,
        };
        step(chat, first).await
    }
}

pub async fn step(chat: &Chat<'_>, step: Privacy) -> Result {
    let to = |label: Text, step: Privacy| Button::new(label, &Action::Privacy(step));
    let message = match step {
        Privacy::Explain => Message::new(text!("privacy-kept")).buttons([
            to(text!("button-export-data"), Privacy::Export),
            to(text!("button-erase-data"), Privacy::AskErase).danger(),
        ]),
        Privacy::Export => export(chat).await?,
        Privacy::AskErase => Message::new(text!("confirm-erase")).buttons([
            to(text!("button-erase-for-good"), Privacy::Erase).danger(),
            to(text!("button-keep-data"), Privacy::Explain),
        ]),
        Privacy::Erase => {
            chat.host.erase(&chat.actor).await?;
            // Their language is gone by the time that the answer is worded.
            Message::new(text!("privacy-erased").words(chat.locale()))
        }
    };
    Ok(chat.privately(message))
}

async fn export(chat: &Chat<'_>) -> Result<Message> {
    let data = chat.host.personal_data(&chat.actor).await?;
    let export = chat.host.export_games(&chat.actor, None).await?;
    let mut sentences = vec![text!("privacy-export")];
    if !export.is_whole {
        sentences.push(text!("privacy-export-cut"));
    }
    let file = Picture::text_file("my-data.json".to_owned(), text!("alt-own-data"), data);
    let mut message = Message::new(Text::sentences(sentences)).picture(file);
    if export.games > 0 {
        message = message.picture(games_file(export.pgn));
    }
    Ok(message)
}
