//! Players.

use super::ids::{ChannelId, PlayerId, UserId};
use super::settings::Settings;
use super::time::{Moment, Wall};
use crate::language::Locale;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// Absent for the computer, and once a player has erased their data.
    pub user: Option<UserId>,
    /// Set for the computer alone.
    pub level: Option<u8>,
    /// As the player last showed it. It is their text, and so never trusted.
    pub name: String,
    pub settings: Settings,
    pub dm_channel: Option<ChannelId>,
    /// Whether they have been offered the settings.
    pub welcomed: bool,
    /// Whether they are signed in to the web board anywhere.
    pub has_browser: bool,
    pub vacation_end: Option<Moment>,
    pub vacation_warned: bool,
    /// The days of vacation taken in `vacation_year`.
    pub vacation_days: i64,
    pub vacation_year: i16,
    /// When their next digest is due.
    pub digest_wall: Option<Wall>,
    pub wake_at: Option<Moment>,
}

impl Player {
    /// How what only they see is worded, and what they type is read.
    pub fn locale(&self) -> Locale {
        Locale {
            language: self.settings.language.in_force(),
            has_own_letters: self.settings.piece_letters,
        }
    }

    pub fn is_computer(&self) -> bool {
        self.level.is_some()
    }

    pub fn is_erased(&self) -> bool {
        self.user.is_none() && !self.is_computer()
    }
}
