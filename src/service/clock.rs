//! Service time: a monotonic clock that runs only while the bot is connected.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::lock;
use crate::model::Heartbeat;
use crate::model::{Moment, Now, Span, Wall};

pub struct Clock(Mutex<State>);

struct State {
    /// Service time when the clock last started or stopped.
    base: Moment,
    phase: Phase,
    /// How far the calendar is ahead of the system's, after the console's `wait`.
    skipped: Span,
}

enum Phase {
    Running(Instant),
    /// Since then, unless it has never run.
    Stopped(Option<Wall>),
}

impl State {
    fn now(&self) -> Now {
        let elapsed = if let Phase::Running(since) = self.phase {
            since.elapsed().into()
        } else {
            Span::ZERO
        };
        Now {
            service: self.base + elapsed,
            wall: Wall(Wall::from(jiff::Timestamp::now()).0 + self.skipped.0),
        }
    }
}

impl Clock {
    pub(super) fn new(last: Option<Heartbeat>) -> Clock {
        Clock(Mutex::new(State {
            base: last.map_or(Moment(0), |beat| beat.time),
            phase: Phase::Stopped(last.map(|beat| beat.time_wall)),
            skipped: last.map_or(Span::ZERO, |beat| beat.skipped),
        }))
    }

    pub fn now(&self) -> Now {
        lock(&self.0).now()
    }

    pub fn is_running(&self) -> bool {
        matches!(lock(&self.0).phase, Phase::Running(_))
    }

    /// The reading to save. A stopped clock gives the time at which it stopped.
    pub(super) fn heartbeat(&self) -> Heartbeat {
        let state = lock(&self.0);
        let now = state.now();
        let time_wall = if let Phase::Stopped(Some(since)) = state.phase {
            since
        } else {
            now.wall
        };
        Heartbeat {
            time: now.service,
            time_wall,
            skipped: state.skipped,
        }
    }

    /// Starts the clock, and gives when it had stopped.
    pub(super) fn start(&self) -> Option<Wall> {
        let mut state = lock(&self.0);
        let Phase::Stopped(since) = state.phase else {
            return None;
        };
        state.phase = Phase::Running(Instant::now());
        since
    }

    /// Stops the clock as of `ago`, the last time that a player is known to have been able to move.
    pub(super) fn stop(&self, ago: Duration) {
        let mut state = lock(&self.0);
        if let Phase::Running(since) = state.phase {
            let now = state.now();
            let ago = Span::from(ago.min(since.elapsed()));
            state.base = now.service - ago;
            state.phase = Phase::Stopped(Some(Wall(now.wall.0 - ago.0)));
        }
    }

    /// Lets time pass at once: on the calendar, and in service time if the clock is running.
    pub fn skip(&self, span: Span) {
        let mut state = lock(&self.0);
        state.skipped = state.skipped + span;
        if let Phase::Running(_) = state.phase {
            state.base = state.base + span;
        }
    }

    /// Moves the calendar alone, as a change of the system clock does.
    #[cfg(test)]
    pub fn jump(&self, span: Span) {
        let mut state = lock(&self.0);
        state.skipped = state.skipped + span;
    }
}
