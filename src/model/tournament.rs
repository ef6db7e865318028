//! Tournaments, their entrants and their pairings.

use super::game::Ending;
use super::ids::{
    ChannelId, GameId, MessageId, PairingId, PlayerId, Revision, RulesetId, ServerId, TournamentId,
};
use super::player::Player;
use super::time::{Control, Moment, Span, Wall};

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
    pub start: Option<String>,
    pub is_double: bool,
    pub swiss_rounds: Option<u8>,
    pub round_time: Span,
    pub round_ends: Option<Moment>,
    pub schedule: Schedule,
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

/// When a tournament starts by itself, if it does, and what follows it.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    pub first_wall: Option<Wall>,
    pub repeats: bool,
    pub edition: u32,
    pub rotation: String,
    pub idle_editions: u8,
}

impl Schedule {
    pub fn starts(&self) -> Option<Wall> {
        let months = jiff::Span::new().try_months(self.edition).ok()?;
        Some(
            self.first_wall?
                .utc()
                .checked_add(months)
                .ok()?
                .timestamp()
                .into(),
        )
    }

    /// The id of this edition's variant, if they take turns.
    pub fn variant(&self) -> Option<&str> {
        self.rotation
            .split_whitespace()
            .cycle()
            .nth(self.edition as usize)
    }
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
    pub has_moves: bool,
    pub is_called: bool,
}

impl Pairing {
    pub fn is_bye(&self) -> bool {
        self.white == self.black
    }

    pub fn opponent_of(&self, player: PlayerId) -> PlayerId {
        if self.white == player {
            self.black
        } else {
            self.white
        }
    }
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
