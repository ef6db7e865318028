//! The service's own clock, and the times when it stood.

use super::time::{Moment, Span, Wall};

#[derive(Clone, Copy, Debug)]
pub struct Heartbeat {
    pub time: Moment,
    pub time_wall: Wall,
    pub skipped: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Outage {
    pub began: Wall,
    /// Whether the platform itself replays what was said meanwhile.
    pub replayed: bool,
}
