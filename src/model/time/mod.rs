//! Time as plain values. Nothing here reads a clock: the present is always an argument.
//!
//! Deadlines are kept in *service time*, which runs only while the bot is connected. An outage or a
//! jump of the system clock therefore changes one offset, and no game.

mod control;
mod quiet;
mod span;
mod zone;

use std::ops::{Add, Sub};

use jiff::Timestamp;

pub use control::{Control, ControlError};
pub use quiet::{QuietHours, TimeOfDay};
pub use span::Span;
pub use zone::{zone_named, zone_names, zones_meant};

/// A point in service time, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub i64);

impl Add<Span> for Moment {
    type Output = Moment;

    fn add(self, span: Span) -> Moment {
        Moment(self.0 + span.0)
    }
}

impl Sub<Span> for Moment {
    type Output = Moment;

    fn sub(self, span: Span) -> Moment {
        Moment(self.0 - span.0)
    }
}

impl Sub for Moment {
    type Output = Span;

    fn sub(self, earlier: Moment) -> Span {
        Span(self.0 - earlier.0)
    }
}

/// A point in calendar time, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wall(pub i64);

impl Wall {
    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or(Timestamp::UNIX_EPOCH)
    }

    /// Reads `3d` or `in 3 days` as that long from `now`, and `2027-02-01` or `2027-02-01 6pm` by a zone's clocks.
    /// `dates` has the reader's other ways to write a date, such as `%d.%m.%Y`, with commas between them.
    pub fn parse(text: &str, dates: &str, now: Wall, zone: &jiff::tz::TimeZone) -> Option<Wall> {
        // The Romance languages have one word for both.
        let text = text
            .to_lowercase()
            .replace(" at ", " ")
            .replace(" until ", " ");
        if let Some(span) = Span::parse(text.trim_start_matches("in ")) {
            return Some(Wall(now.0 + span.0));
        }
        let (date, time) = text.split_once([' ', 't']).unwrap_or((&text, "0:00"));
        let date = date.trim_end_matches(',');
        let written = |format: &str| jiff::civil::Date::strptime(format.trim(), date).ok();
        let date = date
            .parse()
            .ok()
            .or_else(|| dates.split(',').find_map(written))?;
        TimeOfDay::parse(time)?.on(date, zone)
    }

    /// Counted from 1970, in UTC.
    pub fn day(self) -> i64 {
        self.0.div_euclid(Span::DAY.0)
    }

    pub fn utc(self) -> jiff::Zoned {
        self.timestamp().to_zoned(jiff::tz::TimeZone::UTC)
    }
}

impl From<Timestamp> for Wall {
    fn from(timestamp: Timestamp) -> Wall {
        Wall(timestamp.as_millisecond())
    }
}

/// The present, on both scales.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub service: Moment,
    pub wall: Wall,
}

impl Now {
    /// When a moment will come, if the bot runs until then.
    pub fn wall_at(self, moment: Moment) -> Wall {
        Wall(self.wall.0 + (moment - self.service).0)
    }

    pub fn moment_at(self, wall: Wall) -> Moment {
        self.service + Span(wall.0 - self.wall.0)
    }
}
