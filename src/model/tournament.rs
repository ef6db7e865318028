//! Tournaments, their entrants and their pairings.

use super::game::Ending;
use super::ids::{
    ChannelId, GameId, MessageId, PairingId, PlayerId, Revision, RulesetId, ServerId, TournamentId,
};
use super::player::Player;
use super::time::{Control, Moment};

/// A tournament's row. The migration explains the columns.
#[derive(Clone, Debug)]
pub struct TournamentRecord {
    pub id: TournamentId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub parent: ChannelId,
    pub organiser: PlayerId,
    /// The organiser's own text.
    pub name: String,
    pub ruleset: RulesetId,
    pub control: Control,
    pub is_double: bool,
    pub cap: u8,
    pub rated: bool,
    pub state: TournamentState,
    pub sign_up: Option<MessageId>,
    pub message: Option<MessageId>,
    pub announced: Option<TournamentEnding>,
    pub revision: Revision,
    pub due: Option<Moment>,
    pub attempts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentState {
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: Player,
    pub withdrawn: bool,
    /// Since when they have had too many games to be given their next.
    pub full_since: Option<Moment>,
}

/// A game that is to be played, with its ending once it has one.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub id: PairingId,
    pub round: u8,
    pub white: PlayerId,
    pub black: PlayerId,
    pub game: Option<GameId>,
    pub ending: Option<Ending>,
    pub winner: Option<PlayerId>,
}

impl Pairing {
    pub fn seats(&self, player: PlayerId) -> bool {
        self.white == player || self.black == player
    }
}

/// It changes if a moderator's ruling changes the winner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentEnding {
    WonBy(Vec<PlayerId>),
    Cancelled,
}
