//! Times of day, and the hours in which a player wants no noise.

use std::fmt;
use std::ops::Range;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Wall;

/// In minutes.
const DAY: u16 = 24 * 60;

const PARTS_OF_DAY: [(&str, Part); 6] = [
    ("am", Part::Morning),
    ("pm", Part::Afternoon),
    ("noon", Part::Noon),
    ("midnight", Part::Midnight),
    ("at night", Part::Night),
    ("night", Part::Night),
];

/// What follows an hour of the 12-hour clock.
#[derive(Clone, Copy)]
enum Part {
    Morning,
    Afternoon,
    Night,
    Noon,
    Midnight,
}

impl Part {
    /// The hour of the 24-hour clock. There is none for `5 at night`, which people use for both.
    fn hour(self, hour: u16) -> Option<u16> {
        match (self, hour) {
            (Part::Morning, 1..=12) | (Part::Night, 1..=3 | 12) | (Part::Midnight, 12) => {
                Some(hour % 12)
            }
            (Part::Afternoon, 1..=12) | (Part::Night, 6..=11) | (Part::Noon, 1 | 2 | 12) => {
                Some(hour % 12 + 12)
            }
            _ => None,
        }
    }
}

/// Minutes after midnight on someone's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimeOfDay(u16);

impl TimeOfDay {
    /// Reads `7`, `07:30`, `22.30`, `2230`, `22h`, `7am`, `10:30 p.m.`, `11 at night`, `noon` or `midnight`.
    pub fn parse(text: &str) -> Option<TimeOfDay> {
        let lower = text
            .trim()
            .to_lowercase()
            .replace(".m.", "m")
            .replace(".m", "m");
        let lower = ["o'clock", "oclock", "hours"]
            .iter()
            .fold(lower, |text, word| text.replace(word, "h"));
        let (digits, part) = PARTS_OF_DAY
            .iter()
            .find_map(|&(word, part)| Some((lower.strip_suffix(word)?, Some(part))))
            .unwrap_or((&lower, None));
        let digits = match digits.trim().trim_end_matches('h').trim() {
            "" if matches!(part, Some(Part::Noon | Part::Midnight)) => "12",
            digits => digits,
        };
        let (hour, minute) = digits
            .split_once([':', '.', 'h'])
            .or_else(|| {
                digits
                    .split_at_checked(2)
                    .filter(|(_, minute)| minute.len() == 2)
            })
            .unwrap_or((digits, "00"));
        let (hour, minute) = (hour.trim(), minute.trim());
        if minute.len() != 2 {
            return None;
        }
        let hour: u16 = hour.parse().ok()?;
        let minute: u16 = minute.parse().ok()?;
        let hour = match part {
            Some(part) => part.hour(hour)?,
            None => (hour < 24 || (hour, minute) == (24, 0)).then_some(hour % 24)?,
        };
        (minute < 60).then_some(TimeOfDay(hour * 60 + minute))
    }

    /// The times that a text may mean: two for an hour such as `10`, which does not say which half of the day.
    fn readings(text: &str) -> Option<Vec<TimeOfDay>> {
        let time = TimeOfDay::parse(text)?;
        let is_open = (60..13 * 60).contains(&time.0)
            && !text.trim().starts_with('0')
            && !text.contains(char::is_alphabetic);
        let other_half = TimeOfDay((time.0 + DAY / 2) % DAY);
        Some(if is_open {
            vec![time, other_half]
        } else {
            vec![time]
        })
    }

    /// This time on that date. A time that daylight saving skips counts as the same length of time after the change.
    pub(super) fn on(self, date: Date, zone: &TimeZone) -> Option<Wall> {
        let time = jiff::civil::Time::new((self.0 / 60) as i8, (self.0 % 60) as i8, 0, 0).ok()?;
        zone.to_timestamp(date.to_datetime(time))
            .ok()
            .map(Wall::from)
    }

    /// The first time after `wall` at which the clock shows this.
    pub fn next_after(self, wall: Wall, zone: &TimeZone) -> Option<Wall> {
        let today = zone.to_datetime(wall.timestamp()).date();
        [today, today.tomorrow().ok()?]
            .into_iter()
            .filter_map(|date| self.on(date, zone))
            .find(|&next| next > wall)
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// A daily stretch, which may cross midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    from: TimeOfDay,
    to: TimeOfDay,
}

impl QuietHours {
    /// Reads `22-7`, `22:30-07:00`, `10pm to 7am` or `10-7am`. An am or pm on one end makes the stretch the shorter
    /// of the two that it may be. `10-7` could be a day or a night, and is refused.
    pub fn parse(text: &str) -> Option<QuietHours> {
        let lower = text.to_lowercase();
        let range = lower.trim().trim_start_matches("from");
        let (first, last) = ["-", "–", "—", "to", "until", "till"]
            .iter()
            .find_map(|link| range.split_once(link))?;
        let starts = TimeOfDay::readings(first)?;
        let ends = TimeOfDay::readings(last)?;
        let mut hours = QuietHours {
            from: starts[0],
            to: ends[0],
        };
        if [first, last].iter().any(|end| end.contains(['m', 'n'])) {
            let all = starts
                .iter()
                .flat_map(|&from| ends.iter().map(move |&to| QuietHours { from, to }));
            hours = all
                .filter(|hours| hours.minutes() > 0)
                .min_by_key(|hours| hours.minutes())?;
        } else if starts.len() > 1
            && hours.from > hours.to
            && (first.trim() != hours.from.to_string() || last.trim() != hours.to.to_string())
        {
            return None;
        }
        (hours.minutes() > 0).then_some(hours)
    }

    fn minutes(self) -> u16 {
        (self.to.0 + DAY - self.from.0) % DAY
    }

    /// The quiet stretch that holds `wall`.
    pub fn around(self, wall: Wall, zone: &TimeZone) -> Option<Range<Wall>> {
        let today = zone.to_datetime(wall.timestamp()).date();
        let stretch = |date: Date| {
            let last_day = if self.to > self.from {
                date
            } else {
                date.tomorrow().ok()?
            };
            Some(self.from.on(date, zone)?..self.to.on(last_day, zone)?)
        };
        [today.yesterday().ok()?, today]
            .into_iter()
            .filter_map(stretch)
            .find(|stretch| stretch.contains(&wall))
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Wall {
        text.parse::<jiff::Timestamp>().unwrap().into()
    }

    #[test]
    fn quiet_hours_are_read_as_people_write_them() {
        for typed in [
            "22-7",
            "22:00 – 07:00",
            "10pm to 7am",
            "22.00-7",
            "2200-0700",
            "10-7am",
            "10 P.M. - 7",
            "from 22h until 7h",
        ] {
            assert_eq!(QuietHours::parse(typed).unwrap().to_string(), "22:00-07:00");
        }
        for typed in [
            "22",
            "7-7",
            "25-7",
            "13pm-7am",
            "22:5-7",
            "22:60-7",
            "",
            "10-7",
            "11:30-7:00",
            "11-07:00",
        ] {
            assert_eq!(QuietHours::parse(typed), None, "{typed}");
        }
        for (typed, shown) in [
            ("1-7am", "01:00-07:00"),
            ("9-5pm", "09:00-17:00"),
            ("12-7am", "00:00-07:00"),
            ("midnight to 8", "00:00-08:00"),
            ("1-7", "01:00-07:00"),
            ("9-23", "09:00-23:00"),
            ("10am-7am", "10:00-07:00"),
            ("noon-10am", "12:00-10:00"),
        ] {
            assert_eq!(QuietHours::parse(typed).unwrap().to_string(), shown);
            assert_eq!(QuietHours::parse(shown), QuietHours::parse(typed));
        }
    }

    #[test]
    fn a_night_follows_the_clocks_when_they_change() {
        let night = QuietHours::parse("22-7").unwrap();
        let berlin = TimeZone::get("Europe/Berlin").unwrap();
        assert_eq!(
            night.around(at("2027-03-28T03:00Z"), &berlin),
            Some(at("2027-03-27T21:00Z")..at("2027-03-28T05:00Z"))
        );
        assert_eq!(
            night.around(at("2027-10-31T05:30Z"), &berlin),
            Some(at("2027-10-30T20:00Z")..at("2027-10-31T06:00Z"))
        );
        assert_eq!(night.around(at("2027-03-28T05:00Z"), &berlin), None);
        let skipped = TimeOfDay::parse("2:30").unwrap();
        assert_eq!(
            skipped.next_after(at("2027-03-27T12:00Z"), &berlin),
            Some(at("2027-03-28T01:30Z"))
        );
    }
}
