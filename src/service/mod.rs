//! The running parts: the clock, the answering of requests, the scheduler, the delivery of notices,
//! the computer's turns and the running of tournaments.
//! They speak to a platform through [`Transport`] and [`Responder`].

mod admission;
mod answering;
mod clock;
mod health;
mod jobs;
mod pool;
mod presence;
mod threads;
mod transport;
mod turns;
mod visits;
mod workers;

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, Semaphore};

use crate::chat::{File, Message, Picture};
use crate::host;
use crate::host::{Host, Receipt};
use crate::model::{ChannelId, Excluded, Now};
use admission::Admission;
use clock::Clock;
use pool::Pool;
use threads::Threads;
use turns::Turns;

pub use threads::SharedThread;
pub use transport::{Failure, Heard, Responder, Transport};
pub use visits::{VisitError, Visits};

/// Past this many requests at once, the next is told that the bot is busy. Each counts until its answer is out, and so
/// may hold a connection. At a round trip of 900 ms that is still over 500 a second.
const MAX_REQUESTS: usize = 512;
/// The most refusals on their way out at once. With the requests, they stay under the usual limit of 1,024 open files.
const MAX_REFUSALS: usize = 384;
/// Moves being made at once, which is the most that share a commit.
const MAX_MOVES: usize = 24;
/// One member's slow request takes one of these, so there are more of them than cores.
const REQUEST_THREADS: usize = 6;
const BOARD_THREADS: usize = 2;
const DRAWING_THREADS: usize = 1;

pub struct Service<T> {
    pub host: Host,
    pub transport: T,
    pub clock: Clock,
    is_connected: AtomicBool,
    /// Whether the platform has dropped events since the clock last ran.
    has_missed_events: AtomicBool,
    admission: Mutex<Admission>,
    /// A permit for each request under way.
    answering: Semaphore,
    refusing: Semaphore,
    /// A member's moves go one at a time, and so do their other requests.
    move_turns: Turns,
    request_turns: Turns,
    moving: Semaphore,
    move_thread: SharedThread,
    /// For the pictures that answer moves.
    boards: Threads,
    /// For every other request, with its pictures.
    requests: Threads,
    /// For the pictures of notices and follow-ups.
    drawing: Threads,
    /// What has become of notices. They are written in batches, since losing one only repeats a message.
    receipts: Mutex<Vec<Receipt>>,
    /// The channels that have a new board, each with the button by which its older ones are known.
    old_boards: Mutex<HashSet<(ChannelId, String)>>,
    wake_scheduler: Notify,
    wake_delivery: Notify,
    wake_catch_up: Notify,
    wake_channels: Notify,
    wake_computer: Notify,
    wake_tournaments: Notify,
    pool: Arc<Pool>,
}

impl<T: Transport> Service<T> {
    /// A service whose clock stands where the last heartbeat left it, until [`Service::connected`].
    pub async fn new(host: Host, transport: T) -> anyhow::Result<Arc<Service<T>>> {
        let clock = Clock::new(host.last_heartbeat().await?);
        host.release_notices(clock.now().service).await?;
        host.load_threads().await?;
        host.repair_rulesets(clock.now()).await?;
        Ok(Arc::new(Service {
            clock,
            host,
            transport,
            is_connected: AtomicBool::new(false),
            has_missed_events: AtomicBool::new(false),
            admission: Mutex::default(),
            answering: Semaphore::new(MAX_REQUESTS),
            refusing: Semaphore::new(MAX_REFUSALS),
            move_turns: Turns::default(),
            request_turns: Turns::default(),
            moving: Semaphore::new(MAX_MOVES),
            move_thread: SharedThread::new("moves")?,
            boards: Threads::new(BOARD_THREADS),
            requests: Threads::new(REQUEST_THREADS),
            drawing: Threads::new(DRAWING_THREADS),
            receipts: Mutex::default(),
            old_boards: Mutex::default(),
            wake_scheduler: Notify::new(),
            wake_delivery: Notify::new(),
            wake_catch_up: Notify::new(),
            wake_channels: Notify::new(),
            wake_computer: Notify::new(),
            wake_tournaments: Notify::new(),
            pool: Pool::new(),
        }))
    }

    pub fn now(&self) -> Now {
        self.clock.now()
    }

    /// Runs the background work for ever.
    pub async fn run(self: &Arc<Self>) {
        tokio::join!(
            self.schedule(),
            self.watch_writes(),
            self.dispatch(),
            self.think(),
            self.direct(),
            self.catch_up(),
            self.identify_channels(),
            self.keep_ratings_fresh(),
            self.keep_tidy(),
            self.keep_boards_tidy(),
            self.keep_challenges_current(),
            self.keep_sign_ups_current(),
            self.keep_daily_puzzles(),
            self.keep_vote_games_going(),
            self.keep_club_informed(),
            self.keep_mining(),
            self.keep_log_short()
        );
    }

    /// Waits until every request under way is answered and nothing that is due remains undelivered.
    pub async fn drain(&self) {
        let is_queue_empty = async || {
            self.host
                .ready_notices(self.now().service, &Excluded::default(), 1)
                .await
                .is_ok_and(|ready| ready.is_empty())
        };
        while self.answering.available_permits() < MAX_REQUESTS
            || (self.clock.is_running() && !is_queue_empty().await)
        {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    /// Stops the clock, saves what is only in memory, and closes the database.
    pub async fn close(&self) -> host::Result<()> {
        let saved = self
            .file_receipts()
            .await
            .and(self.disconnected(Duration::ZERO).await);
        self.host.close().await;
        saved
    }

    /// Ends when something may be due, for a platform with no background work.
    pub async fn woken(&self) {
        self.wake_delivery.notified().await;
    }

    /// Draws a message's pictures, off the async thread.
    async fn draw(&self, message: &mut Message) -> Vec<File> {
        draw_on(&self.drawing, message).await
    }

    fn wake(&self) {
        self.wake_scheduler.notify_one();
        self.wake_delivery.notify_one();
        self.wake_channels.notify_one();
        self.wake_computer.notify_one();
        self.wake_tournaments.notify_one();
    }
}

/// Every lock here guards plain data that no panic can leave half-written.
fn lock<V>(mutex: &Mutex<V>) -> MutexGuard<'_, V> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn draw_on(threads: &Threads, message: &mut Message) -> Vec<File> {
    if message.pictures.is_empty() {
        return Vec::new();
    }
    let mut copy = message.clone();
    let drawn = threads
        .claim()
        .await
        .run(move || (draw(&mut copy), copy))
        .await;
    let Ok((files, copy)) = drawn else {
        return Vec::new();
    };
    *message = copy;
    files
}

/// A message's pictures, drawn. If drawing fails, its boards go in letters.
fn draw(message: &mut Message) -> Vec<File> {
    catch_unwind(AssertUnwindSafe(|| {
        Picture::draw_all(&message.pictures, message.locale)
    }))
    .unwrap_or_else(|_| {
        tracing::error!("a picture could not be drawn");
        *message = std::mem::take(message).without_files();
        Vec::new()
    })
}
