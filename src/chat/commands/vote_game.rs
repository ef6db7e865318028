//! `/vote-game`.

use super::challenge::read_control;
use crate::chat::context::{Chat, Result};
use crate::chat::options::{Fen, Number, VariantName, Words};
use crate::chat::positions::read_start;
use crate::chat::protocol::action::Side;
use crate::chat::protocol::message::Message;
use crate::chat::spec::{Handler, command};
use crate::engine::Level;
use crate::host::VotePlan;
use crate::language::text;
use crate::model::{Control, RoleId, ServerId, Span, Team};
use crate::rules::ByColor;

command! {
    pub struct StartVoteGame = "vote-game", Members {
        variant: Option<VariantName>,
        team: Option<RoleId>,
        against: Option<RoleId>,
        level: Option<Number<1, 5>>,
        color: Option<Side>,
        clock: Option<Words<40>>,
        quorum: Option<Number<1, 1000>>,
        fen: Option<Fen>,
    }
}

impl Handler for StartVoteGame {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let variant = chat
            .host
            .variant_or_default(&chat.actor, self.variant.as_deref())
            .await?;
        let turn_time = match self
            .clock
            .as_deref()
            .map(|text| read_control(chat, text))
            .transpose()?
        {
            None => Span::DAY,
            Some(Control::PerMove(time)) => time,
            Some(_) => return Err(text!("vote-game-bad-clock").into()),
        };
        let plan = VotePlan {
            start: read_start(chat, &variant, self.fen.as_deref()).await?,
            teams: self.teams(chat)?,
            turn_time,
            quorum: self.quorum.map(|quorum| quorum.0.into()),
        };
        let game = chat.host.start_vote_game(&chat.actor, plan).await?;
        Ok(chat.privately(Message::new(text!(
            "vote-game-begun",
            number = game.record.id
        ))))
    }
}

impl StartVoteGame {
    fn teams(&self, chat: &Chat<'_>) -> Result<ByColor<Team>> {
        // Discord gives @everyone its server's id.
        let team_of = |role: RoleId| {
            if chat.actor.server == Some(ServerId(role.0)) {
                Team::Everyone
            } else {
                Team::Role(role)
            }
        };
        let first = self.team.map_or(Team::Everyone, team_of);
        let second = match (self.against, self.level) {
            (Some(_), Some(_)) => return Err(text!("vote-game-level-unused").into()),
            (Some(role), None) => team_of(role),
            (None, level) => {
                Team::Computer(level.map_or(Level::SPARRING.number(), |level| level.0 as u8))
            }
        };
        if first == second {
            return Err(text!("vote-game-same-teams").into());
        }
        let is_first_white = match self.color {
            Some(Side::White) | None => true,
            Some(Side::Black) => false,
            Some(Side::Random) => fastrand::bool(),
        };
        Ok(ByColor(if is_first_white {
            [first, second]
        } else {
            [second, first]
        }))
    }
}
