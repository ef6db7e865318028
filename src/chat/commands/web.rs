//! `/web`: a private link to the web board, and signing out of it.

use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::read_game;
use crate::chat::options::AnyGame;
use crate::chat::protocol::message::{Button, Message};
use crate::chat::spec::{Handler, command};
use crate::host::limits;
use crate::language::text;
use crate::model::{GameId, Span};

command! {
    pub struct Web = "web", Anyone {
        game: Option<AnyGame>,
        signs_out as "sign-out": Option<bool>,
    }
}

impl Handler for Web {
    async fn run(self, chat: &Chat<'_>) -> Result {
        if self.signs_out == Some(true) {
            chat.host.sign_out_everywhere(&chat.actor).await?;
            return Ok(chat.privately(Message::new(text!("web-signed-out"))));
        }
        let game = match self.game.as_deref() {
            Some(text) => Some(read_game(text)?),
            None => chat
                .host
                .game_in_thread(chat.actor.channel)
                .await?
                .map(|game| game.id),
        };
        open(chat, game).await
    }
}

/// A link that signs the actor in, and opens a game or else their list of games.
pub async fn open(chat: &Chat<'_>, game: Option<GameId>) -> Result {
    open_page(chat, game, "").await
}

/// The same, with more after the page's address.
pub async fn open_page(chat: &Chat<'_>, game: Option<GameId>, ending: &str) -> Result {
    let url = chat.host.sign_in_link(&chat.actor, game).await? + ending;
    let minutes = limits::LINK_LIFE.0 / Span::MINUTE.0;
    let message = Message::new(text!("web-link", minutes))
        .footnote(text!("web-link-sign-out"))
        .buttons([Button::link(text!("button-open-board"), url)]);
    Ok(chat.aside(message))
}
