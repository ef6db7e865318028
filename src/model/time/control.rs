//! Time controls.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Span;

const NO_CLOCK: [&str; 6] = ["none", "no clock", "no", "off", "untimed", "unlimited"];
/// Words that may follow a time per move, or an increment.
const EACH_MOVE: [&str; 9] = [
    " a move",
    " per move",
    " for each move",
    " each move",
    "/move",
    "/ move",
    " a turn",
    " per turn",
    " increment",
];

/// How much time the players have. It is stored as it displays: `3d`, `10d+1d` or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    None,
    PerMove(Span),
    Bank { initial: Span, increment: Span },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ControlError {
    #[error(
        "a clock is a time per move such as 3d or 36h, a bank with an increment such as 10d+1d, or none"
    )]
    Malformed,
    #[error("time per move runs from 1m to 30d")]
    PerMove,
    #[error("a bank runs from 1m to 365d, and its increment up to 30d")]
    Bank,
}

impl Control {
    pub const DEFAULT: Control = Control::PerMove(Span::DAY.times(3));
    pub const PER_MOVE: RangeInclusive<Span> = Span::MINUTE..=Span::DAY.times(30);
    pub const BANK: RangeInclusive<Span> = Span::MINUTE..=Span::DAY.times(365);

    /// Each player's time at the start.
    pub fn initial(self) -> Span {
        match self {
            Control::None => Span::ZERO,
            Control::PerMove(initial) | Control::Bank { initial, .. } => initial,
        }
    }
}

impl FromStr for Control {
    type Err = ControlError;

    fn from_str(text: &str) -> Result<Control, ControlError> {
        let span = |text: &str| {
            if text.trim() == "0" {
                Ok(Span::ZERO)
            } else {
                Span::parse(text).ok_or(ControlError::Malformed)
            }
        };
        let lower = text.to_lowercase().replace("plus", "+");
        let text = lower.trim_matches([' ', '`', '.']);
        if NO_CLOCK.contains(&text) {
            return Ok(Control::None);
        }
        let text = EACH_MOVE
            .iter()
            .find_map(|words| text.strip_suffix(words))
            .unwrap_or(text);
        let Some((initial, increment)) = text.split_once('+') else {
            return Some(span(text)?)
                .filter(|time| Control::PER_MOVE.contains(time))
                .map(Control::PerMove)
                .ok_or(ControlError::PerMove);
        };
        let initial = span(initial)?;
        let increment = span(increment)?;
        let fits = Control::BANK.contains(&initial) && increment <= *Control::PER_MOVE.end();
        fits.then_some(Control::Bank { initial, increment })
            .ok_or(ControlError::Bank)
    }
}

impl TryFrom<String> for Control {
    type Error = ControlError;

    fn try_from(text: String) -> Result<Control, ControlError> {
        text.parse()
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Control::None => f.write_str("none"),
            Control::PerMove(time) => time.fmt(f),
            Control::Bank { initial, increment } => write!(f, "{initial}+{increment}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_are_read_as_people_write_them_and_read_back_as_stored() {
        for (typed, stored) in [
            ("3d", "3d"),
            ("3 Days", "3d"),
            ("36h", "1d 12h"),
            ("1.5 days", "1d 12h"),
            ("1d, 2h", "1d 2h"),
            ("1m", "1m"),
            ("2 weeks", "14d"),
            ("10d+1d", "10d+1d"),
            ("10 days + 0", "10d+0s"),
            (" None", "none"),
            ("no clock", "none"),
            ("3 days per move", "3d"),
            ("1d 12h a move", "1d 12h"),
            ("1 day and 2 hours/move", "1d 2h"),
            ("10d plus 1d a move", "10d+1d"),
            ("`10d plus 0s a move`", "10d+0s"),
        ] {
            let control: Control = typed.parse().unwrap();
            assert_eq!(
                (control.to_string().as_str(), stored.parse()),
                (stored, Ok(control))
            );
        }
    }

    #[test]
    fn other_clocks_are_refused() {
        for typed in [
            "", "3", "d", "-3d", "3 months", "1e3d", "1d+", "1d+1d+1d", "..d", "٣d",
        ] {
            assert_eq!(
                typed.parse::<Control>(),
                Err(ControlError::Malformed),
                "{typed}"
            );
        }
        for typed in ["59s", "31d", "0", "99999999999999999999999999d"] {
            assert_eq!(
                typed.parse::<Control>(),
                Err(ControlError::PerMove),
                "{typed}"
            );
        }
        assert_eq!("1d+31d".parse::<Control>(), Err(ControlError::Bank));
    }
}
