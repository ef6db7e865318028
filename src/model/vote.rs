//! Games that teams play by voting.

use serde::{Deserialize, Serialize};

use super::game::Ending;
use super::ids::{
    ChannelId, MessageId, PlayerId, Revision, RoleId, RulesetId, ServerId, VoteGameId,
};
use super::time::{Moment, Span};

/// Its names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Team {
    /// All members but those of the other team.
    Everyone,
    Role(RoleId),
    /// At that level.
    Computer(u8),
}

/// What a vote is for. Its names are stored, and are in posted buttons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// In coordinates.
    Move(String),
    /// To claim or accept one if that is possible, and otherwise to offer one.
    Draw,
    Resign,
}

/// A vote game's row. The migration explains the columns.
#[derive(Clone, Debug)]
pub struct VoteGameRecord {
    pub id: VoteGameId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub organiser: PlayerId,
    pub ruleset: RulesetId,
    pub start: String,
    pub white: Team,
    pub black: Team,
    pub turn_time: Span,
    pub quorum: Option<u32>,
    pub moves: String,
    pub ballot: u32,
    pub deadline: Moment,
    pub is_extended: bool,
    pub draw_offer: Option<u32>,
    pub ending: Option<Ending>,
    pub white_won: Option<bool>,
    pub message: Option<MessageId>,
    pub message_ballot: Option<u32>,
    pub revision: Revision,
}

/// A member who has taken a side.
#[derive(Clone, Debug)]
pub struct Voter {
    pub is_white: bool,
    pub choice: Option<Choice>,
}
