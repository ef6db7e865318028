//! A server's settings, variants, threads and rulings.

use super::language::LanguageChoice;
use crate::language::Locale;
use serde::{Deserialize, Serialize};

use super::ids::{ChannelId, GameId, PlayerId, RoleId, ServerId, VariantId};
use super::settings::Orientation;
use super::time::{Control, Moment, Wall};

#[derive(Clone, Debug, Default)]
pub struct Server {
    pub id: ServerId,
    pub greeted: bool,
    pub channel: Option<ChannelId>,
    pub variant: Option<String>,
    pub control: Option<Control>,
    /// Of public boards. `Mine` leaves it to each board's player.
    pub orientation: Orientation,
    /// The role that open challenges ping.
    pub role: Option<RoleId>,
    pub role_pinged_at: Option<Moment>,
    /// Where the daily puzzle is posted.
    pub puzzle_channel: Option<ChannelId>,
    /// Where results and the weekly summary are posted.
    pub results_channel: Option<ChannelId>,
    pub language: LanguageChoice,
    pub removed_at: Option<Moment>,
}

impl Server {
    /// How its public messages are worded. Everyone reads those, so their moves keep the variant's letters.
    pub fn locale(&self) -> Locale {
        self.language.in_force().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RulingKind {
    WhiteWins,
    BlackWins,
    Draw,
    Abort,
    Reopen,
    Move,
}

#[derive(Clone, Debug)]
pub struct Ruling {
    pub game: GameId,
    pub moderator: PlayerId,
    pub kind: RulingKind,
    /// The moderator's own text.
    pub reason: String,
    pub at_wall: Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thread {
    /// Whoever sees its parent sees it.
    Public {
        parent: ChannelId,
    },
    Private,
}

/// A variant's row, without its text.
#[derive(Clone, Debug)]
pub struct ServerVariant {
    pub id: VariantId,
    pub key: String,
    pub name: String,
    pub state: VariantState,
    /// Set while it is a draft.
    pub author: Option<PlayerId>,
    /// Set once it is saved.
    pub version: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantState {
    Draft,
    Current,
    Past,
}
