//! Challenges.

use serde::{Deserialize, Serialize};

use super::ids::{ChallengeId, ChannelId, GameId, MessageId, PlayerId, RulesetId, ServerId};
use super::time::{Control, Moment, Now};

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// Where it was posted. Those of release 0.1.0 do not say.
    pub origin: Option<ChannelId>,
    pub challenger: PlayerId,
    /// Absent if anyone may accept.
    pub opponent: Option<PlayerId>,
    pub ruleset: RulesetId,
    /// A FEN.
    pub start: String,
    pub plays_white: Option<bool>,
    pub control: Control,
    pub rated: bool,
    /// Whether the engine may help with the game.
    pub is_assisted: bool,
    pub rematch_of: Option<GameId>,
    pub expires: Moment,
    pub state: ChallengeState,
    /// Its public message, in `origin`, once the platform has said.
    pub message: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Withdrawn,
}

/// An answer to a challenge. Its names are in posted buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    Accept,
    Decline,
    Withdraw,
}

impl Challenge {
    pub fn has_expired(&self, now: Now) -> bool {
        self.state == ChallengeState::Open && self.expires <= now.service
    }
}
