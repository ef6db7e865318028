//! `/resign`.

use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::game_actions::in_game;
use crate::chat::options::RunningGame;
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::Message;
use crate::chat::spec::Handler;
use crate::chat::spec::command;
use crate::chat::views::boards::{button, button_now};
use crate::host::Wanted;
use crate::language::text;
use crate::model::GameId;
use crate::wording::phrases::title;

command! {
    pub struct Resign = "resign", Anyone {
        game: Option<RunningGame>,
    }
}

impl Handler for Resign {
    async fn run(self, chat: &Chat<'_>) -> Result {
        in_game(
            chat,
            self.game.as_deref(),
            Wanted::Running,
            Verb::AskResign,
            |game| ask(chat, game),
        )
        .await
    }
}

pub async fn ask(chat: &Chat<'_>, game: GameId) -> Result {
    let loaded = chat.view(game).await?;
    let color = loaded.check_seat(&chat.actor, None)?;
    let question = text!(
        "confirm-resign",
        title = title(&loaded),
        opponent = mention(&loaded.players[!color])
    );
    let buttons = [
        button_now(&loaded, text!("button-resign"), Verb::Resign).danger(),
        button(&loaded, text!("button-keep-playing"), Verb::Cancel),
    ];
    Ok(chat.privately(Message::new(question).buttons(buttons)))
}
