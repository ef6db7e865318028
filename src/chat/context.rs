//! One request being answered.

use crate::chat::protocol::message::Answer;
use crate::chat::protocol::message::Message;
use crate::chat::protocol::message::Reply;
use crate::chat::protocol::request::Request;
use crate::chat::protocol::request::Source;
use crate::chat::views::refusals::Refusal;
use crate::host::Actor;
use crate::host::Host;
use crate::host::LoadedGame;
use crate::language::{Locale, Vocabulary};
use crate::model::GameId;
use crate::model::Now;
use crate::model::Permission;
use crate::model::Player;

pub type Result<T = Reply> = std::result::Result<T, Refusal>;

pub struct Chat<'a> {
    pub host: &'a Host,
    pub actor: Actor,
    pub source: Source,
    /// The permissions that the bot needs and lacks in this channel, if the platform says.
    pub missing_permissions: Option<&'a [Permission]>,
}

impl<'a> Chat<'a> {
    pub async fn open(host: &'a Host, request: &'a Request, now: Now) -> Result<Chat<'a>> {
        let source = request.source();
        let mut player = host.player(request.from.user, &request.from.name).await?;
        if let Some(language) = request.language {
            host.note_language(&mut player, language).await?;
        }
        let actor = Actor {
            event: request.event,
            player,
            server: request.server,
            channel: request.channel,
            now,
            answers_publicly: source == Source::Command,
            pressed: match source {
                Source::Button {
                    message,
                    private: false,
                } => Some(message),
                _ => None,
            },
            rights: request.rights.clone(),
        };
        Ok(Chat {
            host,
            actor,
            source,
            missing_permissions: request.missing_permissions.as_deref(),
        })
    }

    /// The player who asked, and who reads the answer.
    pub fn reader(&self) -> &Player {
        &self.actor.player
    }

    pub fn locale(&self) -> Locale {
        self.reader().locale()
    }

    /// A clock or a time that the reader has typed, with the words of their language put into English.
    pub fn time_in_english(&self, typed: &str) -> String {
        Vocabulary::of_times(self.locale().language).in_english(typed)
    }

    pub async fn view(&self, game: GameId) -> Result<LoadedGame> {
        Ok(self.host.view(&self.actor, game).await?)
    }

    /// Answers the actor alone, in place of the private message whose button they pressed.
    pub fn privately(&self, message: Message) -> Reply {
        match self.source {
            Source::Button { private: true, .. } => Answer::Replace(message).into(),
            _ => self.aside(message),
        }
    }

    /// Answers the actor alone, in a new message.
    pub fn aside(&self, message: Message) -> Reply {
        self.source.aside(message).into()
    }
}
