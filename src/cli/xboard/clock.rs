//! XBoard's time controls.

use std::time::Duration;

use crate::engine::Budget;

/// The moves that a clock is spread over when it has to last the game.
const HORIZON: u32 = 26;
/// What a move loses on its way to the interface.
const LAG: Duration = Duration::from_millis(15);

pub(super) struct Clock {
    /// The moves after which the clock is refilled, or 0.
    period: usize,
    base: Duration,
    increment: Duration,
    /// A set time for each move, which overrides the rest.
    each: Option<Duration>,
    left: Duration,
}

impl Default for Clock {
    fn default() -> Clock {
        let base = Duration::from_secs(300);
        Clock {
            period: 40,
            base,
            increment: Duration::ZERO,
            each: None,
            left: base,
        }
    }
}

/// A number of seconds, times `scale`. A clock that has run out counts as zero.
fn duration(text: &str, scale: f64) -> Option<Duration> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())?
        * scale;
    Some(Duration::from_secs_f64(seconds.clamp(0.0, 1e9)))
}

impl Clock {
    /// Obeys `level`, `st` or `time`.
    pub fn set(&mut self, command: &str, value: &str) -> Option<()> {
        match (command, &value.split_whitespace().collect::<Vec<_>>()[..]) {
            ("time", [centiseconds]) => self.left = duration(centiseconds, 0.01)?,
            ("st", [seconds]) => self.each = Some(duration(seconds, 1.0)?),
            ("level", [period, base, increment]) => {
                let (minutes, seconds) = base.split_once(':').unwrap_or((base, "0"));
                let base = duration(minutes, 60.0)? + duration(seconds, 1.0)?;
                *self = Clock {
                    period: period.parse().ok()?,
                    base,
                    increment: duration(increment, 1.0)?,
                    each: None,
                    left: base,
                };
            }
            _ => return None,
        }
        Some(())
    }

    pub fn reset(&mut self) {
        self.left = self.base;
    }

    /// The time for a move, after `made` of the engine's own.
    pub fn budget(&self, made: usize) -> Budget {
        let to_go = made.checked_rem(self.period).map_or(HORIZON, |done| {
            (self.period - done).min(HORIZON as usize) as u32
        });
        match self.each {
            Some(each) => Budget::time(each.saturating_sub(LAG)),
            None => Budget::share(self.left.saturating_sub(LAG), self.increment, to_go),
        }
    }
}
