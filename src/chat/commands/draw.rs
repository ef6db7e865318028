//! `/draw`.

use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::game_actions::act_in_game;
use crate::chat::options::RunningGame;
use crate::chat::options::choices;
use crate::chat::protocol::action::Verb;
use crate::chat::spec::Handler;
use crate::chat::spec::command;
use crate::host::GameAction;
use crate::host::Wanted;

choices!(
    enum DrawAction {
        Offer = "offer",
        Accept = "accept",
        Decline = "decline",
        Claim = "claim",
    }
);

command! {
    pub struct Draw = "draw", Anyone {
        action: Option<DrawAction>,
        game: Option<RunningGame>,
    }
}

impl Handler for Draw {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let (verb, action) = match self.action.unwrap_or(DrawAction::Offer) {
            DrawAction::Offer => (Verb::OfferDraw, GameAction::OfferDraw),
            DrawAction::Accept => (
                Verb::Accept(None),
                GameAction::Answer {
                    offer: None,
                    accept: true,
                },
            ),
            DrawAction::Decline => (
                Verb::Decline(None),
                GameAction::Answer {
                    offer: None,
                    accept: false,
                },
            ),
            DrawAction::Claim => (Verb::ClaimDraw, GameAction::ClaimDraw),
        };
        act_in_game(chat, self.game.as_deref(), Wanted::Running, verb, action).await
    }
}
