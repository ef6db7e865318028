//! A player's preferences, stored as JSON so that a new one needs no migration.

use std::ops::Range;

use super::time::zone_named;
use crate::language::Language;
use crate::rules::Color;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::model::{LanguageChoice, QuietHours, TimeOfDay, Wall};
use crate::render::{Style, Theme};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Reminders go to DMs, not threads.
    pub direct: bool,
    pub frequency: Frequency,
    pub digest: Option<TimeOfDay>,
    /// An IANA name, or an offset such as `UTC+02:00`. UTC if absent.
    pub zone: Option<String>,
    pub quiet: Option<QuietHours>,
    pub style: Style,
    pub orientation: Orientation,
    pub text_only: bool,
    /// Boards come in words alone, whatever `text_only` says.
    pub prose_only: bool,
    /// Typed moves are previewed before they are played.
    pub confirm: bool,
    /// Tapped moves are played without a preview.
    pub skips_confirm: bool,
    /// Nobody may challenge them by name.
    pub no_challenges: bool,
    /// A day of vacation is spent in place of a flag.
    pub auto_vacation: bool,
    #[serde(flatten)]
    pub language: LanguageChoice,
    /// Moves are read and typed with their language's piece letters.
    pub piece_letters: bool,
}

/// Which reminders a player gets. The last warning is never optional.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Frequency {
    #[default]
    Normal,
    Daily,
    LastWarning,
}

/// Whose side of the board a player sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Orientation {
    #[default]
    Mine,
    White,
    Black,
}

impl Orientation {
    /// The side that is at the bottom, given the side that is the reader's own.
    pub fn viewer(self, own: Color) -> Color {
        match self {
            Orientation::Mine => own,
            Orientation::White => Color::White,
            Orientation::Black => Color::Black,
        }
    }
}

/// A new value for one of a player's settings.
#[derive(Clone, Debug)]
pub enum Setting {
    Direct(bool),
    Frequency(Frequency),
    Digest(Option<TimeOfDay>),
    Zone(String),
    Quiet(Option<QuietHours>),
    Theme(Theme),
    Letters(bool),
    Orientation(Orientation),
    TextOnly(bool),
    ProseOnly(bool),
    Confirm(bool),
    ConfirmTaps(bool),
    NoChallenges(bool),
    AutoVacation(bool),
    /// `None` follows Discord.
    Language(Option<Language>),
    PieceLetters(bool),
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Direct(direct) => self.direct = direct,
            Setting::Frequency(frequency) => self.frequency = frequency,
            Setting::Digest(time) => self.digest = time,
            Setting::Zone(zone) => self.zone = Some(zone),
            Setting::Quiet(hours) => self.quiet = hours,
            Setting::Theme(theme) => self.style.theme = theme,
            Setting::Letters(letters) => self.style.letters = letters,
            Setting::Orientation(orientation) => self.orientation = orientation,
            Setting::TextOnly(text_only) => self.text_only = text_only,
            Setting::ProseOnly(prose_only) => self.prose_only = prose_only,
            Setting::Confirm(confirm) => self.confirm = confirm,
            Setting::ConfirmTaps(confirms) => self.skips_confirm = !confirms,
            Setting::NoChallenges(refuses) => self.no_challenges = refuses,
            Setting::AutoVacation(is_automatic) => self.auto_vacation = is_automatic,
            Setting::Language(language) => self.language.choose(language),
            Setting::PieceLetters(is_on) => self.piece_letters = is_on,
        }
    }
    pub fn has_pictures(&self) -> bool {
        !self.text_only && !self.prose_only
    }

    /// Whether boards come as a grid of letters.
    pub fn has_grids(&self) -> bool {
        self.text_only && !self.prose_only
    }

    pub fn time_zone(&self) -> TimeZone {
        self.zone
            .as_ref()
            .and_then(|name| zone_named(name))
            .unwrap_or(TimeZone::UTC)
    }

    /// The player's quiet stretch that holds `wall`.
    pub fn quiet_around(&self, wall: Wall) -> Option<Range<Wall>> {
        self.quiet?.around(wall, &self.time_zone())
    }
}

impl TryFrom<String> for Settings {
    type Error = serde_json::Error;

    fn try_from(json: String) -> Result<Settings, serde_json::Error> {
        serde_json::from_str(&json)
    }
}
