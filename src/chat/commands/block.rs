//! `/block` and `/unblock`.

use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::Message;
use crate::chat::protocol::request::Person;
use crate::chat::spec::Handler;
use crate::chat::spec::command;
use crate::language::Text;
use crate::language::text;
use crate::model::Setting;

/// The most blocked members named in one message.
const NAMED: usize = 50;

command! {
    pub struct Block = "block", Anyone {
        member: Option<Person>,
        everyone: Option<bool>,
    }
}

impl Handler for Block {
    async fn run(self, chat: &Chat<'_>) -> Result {
        set_block(chat, self.member, self.everyone, true).await
    }
}

command! {
    pub struct Unblock = "unblock", Anyone {
        member: Option<Person>,
        everyone: Option<bool>,
    }
}

impl Handler for Unblock {
    async fn run(self, chat: &Chat<'_>) -> Result {
        set_block(chat, self.member, self.everyone, false).await
    }
}

async fn set_block(
    chat: &Chat<'_>,
    member: Option<Person>,
    everyone: Option<bool>,
    blocked: bool,
) -> Result {
    let mut refuses_all = chat.reader().settings.no_challenges;
    match (member, everyone) {
        (Some(_), Some(_)) => return Err(text!("block-one-target").into()),
        (Some(person), None) if Some(person.user) == chat.reader().user => {
            return Err(text!("block-self").into());
        }
        (Some(person), None) => {
            chat.host
                .block(&chat.actor, person.user, &person.name, blocked)
                .await?
        }
        (None, Some(true)) => {
            chat.host
                .configure(&chat.actor, vec![Setting::NoChallenges(blocked)])
                .await?;
            refuses_all = blocked;
        }
        (None, Some(false) | None) => {}
    }
    let members = chat.host.blocked(&chat.actor).await?;
    let mut message = Message::new(match members.len() {
        0 => text!("block-none"),
        count => text!(
            "block-list",
            count,
            members = Text::all(members.iter().take(NAMED).map(mention))
        ),
    });
    if refuses_all {
        message = message.line(text!("block-everyone"));
    }
    Ok(chat.privately(message))
}
