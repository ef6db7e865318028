//! Which requests are handled: not a replayed one, and not too many from one member.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use crate::model::{EventId, UserId};

const REMEMBERED_EVENTS: usize = 4096;
/// Move, piece, square and Confirm, or a few suggestions, with room for a change of mind.
const REQUESTS_A_MOVE: u32 = 8;
const MINUTE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Admission {
    /// The latest events, so that a replayed one is not answered twice. The database guards actions for longer.
    seen: HashSet<EventId>,
    order: VecDeque<EventId>,
    minute_began: Option<Instant>,
    counts: HashMap<UserId, Count>,
}

/// One member's requests in this minute.
#[derive(Default)]
struct Count {
    moving: u32,
    other: u32,
}

impl Admission {
    pub fn is_new(&mut self, event: EventId) -> bool {
        if !self.seen.insert(event) {
            return false;
        }
        self.order.push_back(event);
        if self.order.len() > REMEMBERED_EVENTS
            && let Some(oldest) = self.order.pop_front()
        {
            self.seen.remove(&oldest);
        }
        true
    }

    /// Counts a request, and says whether its member is within this minute's limit.
    pub fn admit(&mut self, user: UserId, is_moving: bool, limit: u32) -> bool {
        if self
            .minute_began
            .is_none_or(|began| began.elapsed() >= MINUTE)
        {
            self.minute_began = Some(Instant::now());
            self.counts = HashMap::new();
        }
        let count = self.counts.entry(user).or_default();
        if is_moving {
            count.moving += 1;
        } else {
            count.other += 1;
        }
        count.moving + count.other <= limit
    }

    /// Gives back a move that has advanced a game, and the taps that picked it, so that quick play is never limited.
    pub fn forgive(&mut self, user: UserId) {
        self.counts
            .entry(user)
            .and_modify(|count| count.moving = count.moving.saturating_sub(REQUESTS_A_MOVE));
    }
}
