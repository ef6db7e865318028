//! The arithmetic of a game's clock.

use super::alarms::next_alarm;
use crate::model::{Control, GameClock, GameRecord, Moment, Now, Player, Span};
use crate::rules::Color;

const SNOOZE: Span = Span::HOUR.times(4);

impl GameClock {
    /// A standing clock with both sides' full time.
    pub(in crate::host) fn new(control: Control, now: Moment) -> GameClock {
        GameClock {
            control,
            white_time: control.initial(),
            black_time: control.initial(),
            turn_began: now,
            used: Span::ZERO,
            running_since: None,
            reminded: Span::ZERO,
            snoozed: None,
            warned: false,
        }
    }

    /// That side's time for its present or next turn.
    pub fn time(&self, color: Color) -> Span {
        color.pick(self.white_time, self.black_time)
    }

    pub(in crate::host) fn time_mut(&mut self, color: Color) -> &mut Span {
        color.pick(&mut self.white_time, &mut self.black_time)
    }

    /// The time used in this turn. A lost connection can set service time back a little, hence the floor.
    pub fn used_at(&self, now: Moment) -> Span {
        self.used
            + self
                .running_since
                .map_or(Span::ZERO, |since| (now - since).max(Span::ZERO))
    }

    /// When that much of the turn will have been used, if the clock is running.
    pub(in crate::host) fn moment_of(&self, used: Span) -> Option<Moment> {
        Some(self.running_since? + (used - self.used))
    }

    pub(in crate::host) fn set_running(&mut self, running: bool, now: Moment) {
        if running != self.running_since.is_some() {
            self.used = self.used_at(now);
            self.running_since = running.then_some(now);
            // A warning given before a pause named a deadline that no longer holds.
            self.warned = false;
        }
    }

    /// Settles the turn that `mover` has just ended.
    pub(in crate::host) fn press(&mut self, mover: Color, now: Moment) {
        *self.time_mut(mover) = match self.control {
            Control::Bank { increment, .. } => {
                (self.time(mover) - self.used_at(now)).max(Span::ZERO) + increment
            }
            control => control.initial(),
        };
        self.begin_turn(now);
    }

    pub(in crate::host) fn begin_turn(&mut self, now: Moment) {
        *self = GameClock {
            white_time: self.white_time,
            black_time: self.black_time,
            ..GameClock::new(self.control, now)
        };
    }
}

impl GameRecord {
    /// The side on move in a running game.
    pub(in crate::host) fn turn(&self) -> Color {
        if self.waits_on(self.white) {
            Color::White
        } else {
            Color::Black
        }
    }

    /// When the player on move runs out of time, if their clock is running.
    pub fn deadline(&self) -> Option<Moment> {
        if self.clock.control == Control::None {
            return None;
        }
        self.clock.moment_of(self.clock.time(self.turn()))
    }

    /// In a game with no clock whose player on move has been warned, when their opponent may claim it.
    /// The warning sets their time for this turn.
    pub fn claim_time(&self) -> Option<Moment> {
        if self.clock.control != Control::None || !self.clock.warned {
            return None;
        }
        self.clock.moment_of(self.clock.time(self.turn()))
    }

    pub fn is_claimable(&self, now: Now) -> bool {
        self.claim_time().is_some_and(|at| at <= now.service)
    }

    pub(in crate::host) fn is_out_of_time(&self, now: Now) -> bool {
        self.clock.control != Control::None
            && self.clock.used_at(now.service) >= self.clock.time(self.turn())
    }

    /// Runs the clock, unless the game is over, out of reach or yet to be shown, or the player on move is on vacation or
    /// the computer. Then sets when the scheduler is next to look.
    pub(in crate::host) fn retime(&mut self, on_move: &Player, now: Now) {
        let is_timed = on_move.vacation_end.is_none() && !on_move.is_computer();
        self.clock.set_running(
            self.is_running() && self.reachable && !self.awaits_board && is_timed,
            now.service,
        );
        self.wake_at = next_alarm(self, on_move, now).map(|(at, _)| at);
    }

    /// Asks for the reminder again in a while, and in good time before the deadline. The last warning is never put off.
    pub(in crate::host) fn snooze(&mut self, now: Now) {
        let pause = self
            .deadline()
            .map_or(SNOOZE, |deadline| SNOOZE.min((deadline - now.service) / 2));
        self.clock.snoozed = Some(self.clock.used_at(now.service) + pause);
    }
}
