//! Lengths of time, as people write them.

use crate::language::{Text, ToText, text};
use std::fmt;
use std::ops::{Add, Div, Mul, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A length of time in milliseconds. It displays as `3d` or `1d 12h`, exact to the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span(pub i64);

impl Span {
    pub const ZERO: Span = Span(0);
    pub const SECOND: Span = Span(1000);
    pub const MINUTE: Span = Span::SECOND.times(60);
    pub const HOUR: Span = Span::MINUTE.times(60);
    pub const DAY: Span = Span::HOUR.times(24);
    /// Far beyond any use, and far below any overflow.
    const MAX: Span = Span::DAY.times(10_000);

    pub const fn times(self, count: i64) -> Span {
        Span(self.0 * count)
    }

    /// Reads `3d`, `3 days`, `36h`, `1.5 hours`, `1d 12h` or `2 weeks`. A number needs its unit.
    pub fn parse(text: &str) -> Option<Span> {
        let lower = text.to_lowercase().replace(" and ", " ");
        let mut rest = lower.trim();
        let mut total = None;
        while !rest.is_empty() {
            let (number, after) =
                rest.split_at(rest.find(|symbol: char| !symbol.is_ascii_digit() && symbol != '.')?);
            let after = after.trim_start();
            let (unit, after) = after.split_at(
                after
                    .find(|symbol: char| !symbol.is_alphabetic())
                    .unwrap_or(after.len()),
            );
            let unit = match unit {
                "s" | "sec" | "secs" | "second" | "seconds" => Span::SECOND,
                "m" | "min" | "mins" | "minute" | "minutes" => Span::MINUTE,
                "h" | "hr" | "hrs" | "hour" | "hours" => Span::HOUR,
                "d" | "day" | "days" => Span::DAY,
                "w" | "week" | "weeks" => Span::DAY * 7,
                _ => return None,
            };
            total =
                Some(total.unwrap_or(0.0) + number.parse::<f64>().ok()? * (unit.0 / 1000) as f64);
            rest = after.trim_start_matches([' ', ',']);
        }
        total.map(|seconds| Span::SECOND * seconds.round().min((Span::MAX.0 / 1000) as f64) as i64)
    }

    /// The same length to the nearest minute, or hour if it is long, for showing to people.
    pub fn rough(self) -> Span {
        let unit = [(Span::DAY, Span::HOUR), (Span::MINUTE * 5, Span::MINUTE)]
            .into_iter()
            .find(|(least, _)| self >= *least);
        let unit = unit.map_or(Span::SECOND, |(_, unit)| unit);
        unit * ((self.0 + unit.0 / 2) / unit.0)
    }

    /// In whole days.
    pub fn days(self) -> i64 {
        self.0 / Span::DAY.0
    }

    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.max(0).unsigned_abs())
    }
}

impl From<Duration> for Span {
    fn from(duration: Duration) -> Span {
        Span(duration.as_millis() as i64)
    }
}

impl Span {
    /// Its days, hours, minutes and seconds, as far as it has any.
    fn parts(self) -> Vec<(i64, Span)> {
        let mut rest = self.0.max(0);
        let mut parts = Vec::new();
        for unit in [Span::DAY, Span::HOUR, Span::MINUTE, Span::SECOND] {
            if rest >= unit.0 || (unit == Span::SECOND && parts.is_empty()) {
                parts.push((rest / unit.0, unit));
                rest %= unit.0;
            }
        }
        parts
    }
}

/// Clocks are stored so, and no catalogue may change that.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |(count, unit)| match unit {
            Span::DAY => format!("{count}d"),
            Span::HOUR => format!("{count}h"),
            Span::MINUTE => format!("{count}m"),
            _ => format!("{count}s"),
        };
        f.write_str(
            &self
                .parts()
                .into_iter()
                .map(part)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

impl ToText for Span {
    fn to_text(&self) -> Text {
        Text::sentences(self.parts().into_iter().map(|(count, unit)| match unit {
            Span::DAY => text!("span-days", count),
            Span::HOUR => text!("span-hours", count),
            Span::MINUTE => text!("span-minutes", count),
            _ => text!("span-seconds", count),
        }))
    }
}

impl Add for Span {
    type Output = Span;

    fn add(self, other: Span) -> Span {
        Span(self.0 + other.0)
    }
}

impl Sub for Span {
    type Output = Span;

    fn sub(self, other: Span) -> Span {
        Span(self.0 - other.0)
    }
}

impl Mul<i64> for Span {
    type Output = Span;

    fn mul(self, count: i64) -> Span {
        self.times(count)
    }
}

impl Div<i64> for Span {
    type Output = Span;

    fn div(self, parts: i64) -> Span {
        Span(self.0 / parts)
    }
}
