//! When a player is reminded, warned and flagged.

use crate::host::limits;
use crate::model::{
    Control, Frequency, GameClock, GameRecord, Moment, Now, Player, Settings, Span,
};

/// On a clock of a day or more, the last warning comes at least this long before the deadline.
const LEAST_WARNING: Span = Span::HOUR.times(12);
/// A warning that would fall in quiet hours comes this long before they begin.
const BEFORE_QUIET: Span = Span::MINUTE.times(30);
/// Without a clock: the first reminder, and the interval of the rest.
const FIRST_UNTIMED: Span = Span::DAY.times(3);
const UNTIMED_INTERVAL: Span = Span::DAY.times(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::host) enum Alarm {
    Reminder,
    LastWarning,
    Flag,
    /// Without a clock, the game may now be claimed.
    Claim,
}

/// The next thing due in a game, which may be overdue. Nothing is due while its clock stands.
pub(in crate::host) fn next_alarm(
    game: &GameRecord,
    on_move: &Player,
    now: Now,
) -> Option<(Moment, Alarm)> {
    if !game.is_worth_reminders() {
        return None;
    }
    let clock = &game.clock;
    let settings = &on_move.settings;
    let time = clock.time(game.turn());
    let routine = routine_marks(clock, time, settings.frequency)
        .into_iter()
        .filter(|&mark| mark > clock.reminded && !clock.warned)
        .min();
    let reminder = clock
        .snoozed
        .or(routine)
        .and_then(|used| clock.moment_of(used));
    let reminder = reminder.map(|at| (after_quiet(settings, at, now), Alarm::Reminder));
    let last = final_alarm(game, settings, now);
    match (reminder, last) {
        // A reminder just ahead of the warning would only say the same twice.
        (Some(reminder), Some(last)) if reminder.0 + time / 50 < last.0 => Some(reminder),
        (Some(reminder), Some(last)) if clock.snoozed.is_some() && reminder.0 < last.0 => {
            Some(reminder)
        }
        (reminder, last) => last.or(reminder),
    }
}

/// The last warning or, once that is given, what it warned of.
fn final_alarm(game: &GameRecord, settings: &Settings, now: Now) -> Option<(Moment, Alarm)> {
    let clock = &game.clock;
    let time = clock.time(game.turn());
    let warning_at = |used: Span| {
        Some((
            before_quiet(settings, clock.moment_of(used)?, now),
            Alarm::LastWarning,
        ))
    };
    match (clock.control, clock.warned) {
        (Control::None, false) => warning_at(limits::SILENCE - limits::CLAIM_NOTICE),
        (Control::None, true) if clock.reminded < time => Some((game.claim_time()?, Alarm::Claim)),
        (Control::None, true) => None,
        (control, false) => warning_at(time - warning_lead(control, time)),
        (_, true) => Some((game.deadline()?, Alarm::Flag)),
    }
}

/// The points of a turn, as time used, at which a routine reminder is due.
fn routine_marks(clock: &GameClock, time: Span, frequency: Frequency) -> Vec<Span> {
    let end = limits::SILENCE - limits::CLAIM_NOTICE - Span::DAY;
    let series = |first: Span, interval: Span, end: Span| {
        (0..)
            .map(|n| first + interval * n)
            .take_while(|&mark| mark <= end)
            .collect()
    };
    match (frequency, clock.control) {
        (Frequency::LastWarning, _) => Vec::new(),
        (Frequency::Normal, Control::None) => series(FIRST_UNTIMED, UNTIMED_INTERVAL, end),
        (Frequency::Daily, Control::None) => series(Span::DAY, Span::DAY, end),
        (Frequency::Daily, _) if time >= Span::DAY * 2 => series(Span::DAY, Span::DAY, time),
        _ => vec![time / 2],
    }
}

/// A bank that has run below twelve hours is treated as the short clock that it has become.
pub(in crate::host) fn warning_lead(control: Control, time: Span) -> Span {
    if control.initial().max(time) >= Span::DAY && time > LEAST_WARNING {
        (time / 10).max(LEAST_WARNING)
    } else {
        time / 10
    }
}

pub(in crate::host) fn after_quiet(settings: &Settings, at: Moment, now: Now) -> Moment {
    settings
        .quiet_around(now.wall_at(at.max(now.service)))
        .map_or(at, |quiet| now.moment_at(quiet.end))
}

/// Once the quiet hours have begun it is too late to come before them: the time stands, and the message is silent.
pub(in crate::host) fn before_quiet(settings: &Settings, at: Moment, now: Now) -> Moment {
    settings
        .quiet_around(now.wall_at(at))
        .filter(|quiet| now.wall < quiet.start)
        .map_or(at, |quiet| now.moment_at(quiet.start) - BEFORE_QUIET)
}
