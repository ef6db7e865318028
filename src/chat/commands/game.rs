//! `/game`: the rarer things that a player does in a game.

use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::game_actions::act_in_game;
use crate::chat::game_actions::in_game;
use crate::chat::options::RunningGame;
use crate::chat::options::Words;
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::markdown::quote;
use crate::chat::protocol::message::Message;
use crate::chat::spec::Handler;
use crate::chat::spec::command;
use crate::host::GameAction;
use crate::host::Wanted;
use crate::language::text;
use crate::model::GameId;
use crate::model::Revision;
use crate::model::Span;

command! {
    pub struct Takeback = "game takeback", Anyone {
        game: Option<RunningGame>,
    }
}

impl Handler for Takeback {
    async fn run(self, chat: &Chat<'_>) -> Result {
        act_in_game(
            chat,
            self.game.as_deref(),
            Wanted::Running,
            Verb::Takeback,
            GameAction::AskTakeback,
        )
        .await
    }
}

command! {
    pub struct Abort = "game abort", Anyone {
        game: Option<RunningGame>,
    }
}

impl Handler for Abort {
    async fn run(self, chat: &Chat<'_>) -> Result {
        act_in_game(
            chat,
            self.game.as_deref(),
            Wanted::Running,
            Verb::Abort,
            GameAction::Abort,
        )
        .await
    }
}

command! {
    pub struct GiveTime = "game give-time", Anyone {
        time: Option<Words<40>>,
        game: Option<RunningGame>,
    }
}

impl Handler for GiveTime {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let time = match &self.time {
            Some(text) => Span::parse(&chat.time_in_english(text))
                .ok_or_else(|| text!("bad-span", typed = quote(text)))?,
            None => Span::DAY,
        };
        act_in_game(
            chat,
            self.game.as_deref(),
            Wanted::Running,
            Verb::GiveTime(time),
            GameAction::GiveTime(time),
        )
        .await
    }
}

command! {
    pub struct Nudge = "game nudge", Anyone {
        game: Option<RunningGame>,
    }
}

impl Handler for Nudge {
    async fn run(self, chat: &Chat<'_>) -> Result {
        in_game(
            chat,
            self.game.as_deref(),
            Wanted::OnTheirMove,
            Verb::Nudge,
            |game| nudge(chat, game, None),
        )
        .await
    }
}

pub async fn nudge(chat: &Chat<'_>, game: GameId, revision: Option<Revision>) -> Result {
    let done = chat
        .host
        .act(&chat.actor, game, revision, GameAction::Nudge)
        .await?;
    Ok(chat.privately(Message::new(text!(
        "nudged",
        player = mention(done.loaded.on_move())
    ))))
}

command! {
    pub struct Claim = "game claim", Anyone {
        game: Option<RunningGame>,
    }
}

impl Handler for Claim {
    async fn run(self, chat: &Chat<'_>) -> Result {
        act_in_game(
            chat,
            self.game.as_deref(),
            Wanted::OnTheirMove,
            Verb::ClaimGame,
            GameAction::ClaimGame,
        )
        .await
    }
}
