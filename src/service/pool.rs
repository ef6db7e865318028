//! The threads on which the engine thinks.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use tokio::task::JoinError;

use super::lock;
use super::threads::Threads;
use crate::model::PlayerId;

const MAX_THREADS: usize = 4;
/// The most searches of one purpose that may be running or waiting.
pub(super) const MAX_TICKETS: usize = 32;
const MAX_PLAYTESTS: usize = 2;
const IDLER: (PlayerId, Purpose) = (PlayerId(0), Purpose::Idle);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Purpose {
    /// The computer's turn in one of the member's games.
    Turn,
    /// Something that the member has asked for.
    Request,
    /// Minutes of work, in slices. Few run at once, since a turn may wait for a slice of each.
    Playtest,
    /// Work that gives way to any other.
    Idle,
}

impl Purpose {
    fn places(self) -> usize {
        match self {
            Purpose::Turn | Purpose::Request => MAX_TICKETS,
            Purpose::Playtest => MAX_PLAYTESTS,
            Purpose::Idle => 1,
        }
    }
}

/// A member holds one place in the queue for each purpose, and places are served in order, so members take turns.
pub(super) struct Pool {
    threads: Threads,
    /// Each with the flag that stops its work.
    tickets: Mutex<HashMap<(PlayerId, Purpose), Arc<AtomicBool>>>,
}

/// A place in the queue. Dropping it gives the place up, and stops its search.
pub(super) struct Ticket {
    pool: Arc<Pool>,
    holder: (PlayerId, Purpose),
    stop: Arc<AtomicBool>,
}

impl Pool {
    /// One core is left for people's moves, wherever there are two.
    pub fn new() -> Arc<Pool> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Pool::with_threads((cores - 1).clamp(1, MAX_THREADS))
    }

    fn with_threads(threads: usize) -> Arc<Pool> {
        Arc::new(Pool {
            threads: Threads::new(threads),
            tickets: Mutex::default(),
        })
    }

    /// A place, unless the member has one or the queue is full.
    pub fn ticket(self: &Arc<Self>, member: PlayerId, purpose: Purpose) -> Option<Ticket> {
        let holder = (member, purpose);
        let mut tickets = lock(&self.tickets);
        let has_room =
            tickets.keys().filter(|ticket| ticket.1 == purpose).count() < purpose.places();
        if !has_room
            || tickets.contains_key(&holder)
            || (purpose == Purpose::Idle && !tickets.is_empty())
        {
            return None;
        } else if let Some(idle) = tickets.get(&IDLER) {
            idle.store(true, Ordering::Relaxed);
        }
        let stop = Arc::clone(tickets.entry(holder).or_default());
        Some(Ticket {
            pool: Arc::clone(self),
            holder,
            stop,
        })
    }

    /// A place if nobody has one. Its work is told to stop as soon as anyone takes another.
    pub fn idle_ticket(self: &Arc<Self>) -> Option<Ticket> {
        self.ticket(IDLER.0, IDLER.1)
    }
}

impl Ticket {
    /// Waits for a thread and works on it. The work is given the flag that tells it to stop.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let stop = Arc::clone(&self.stop);
        self.pool
            .threads
            .claim()
            .await
            .run(move || work(stop))
            .await
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        lock(&self.pool.tickets).remove(&self.holder);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_member_has_one_place_and_the_queue_has_an_end() {
        let pool = Pool::new();
        let mut held: Vec<Ticket> = (0..99)
            .filter_map(|member| pool.ticket(PlayerId(member / 2), Purpose::Turn))
            .collect();
        assert_eq!(
            held.iter()
                .map(|ticket| ticket.holder.0.0)
                .collect::<Vec<_>>(),
            (0..MAX_TICKETS as i64).collect::<Vec<_>>()
        );
        assert!(pool.ticket(PlayerId(0), Purpose::Request).is_some());
        held.remove(0);
        assert!(pool.ticket(PlayerId(0), Purpose::Turn).is_some());
    }

    #[test]
    fn idle_work_begins_only_alone_and_is_stopped_by_any_other() {
        let pool = Pool::new();
        let idle = pool.idle_ticket().unwrap();
        assert!(!idle.stop.load(Ordering::Relaxed));
        let turn = pool.ticket(PlayerId(1), Purpose::Turn);
        assert!(turn.is_some() && idle.stop.load(Ordering::Relaxed));
        drop(idle);
        assert!(pool.idle_ticket().is_none());
    }

    #[tokio::test]
    async fn members_take_turns_however_much_each_wants() {
        let pool = Pool::with_threads(1);
        let order = Arc::new(Mutex::new(Vec::new()));
        let searches = async |member: i64, count: usize| {
            for _ in 0..count {
                let order = Arc::clone(&order);
                let ticket = pool.ticket(PlayerId(member), Purpose::Turn).unwrap();
                ticket
                    .run(move |_| lock(&order).push(member))
                    .await
                    .unwrap();
            }
        };
        // Both are in the queue before either is served.
        let held = pool.threads.claim().await;
        tokio::join!(biased; searches(1, 4), searches(2, 2), async { drop(held) });
        assert_eq!(*lock(&order), [1, 2, 1, 2, 1, 1]);
    }
}
