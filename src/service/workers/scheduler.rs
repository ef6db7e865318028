//! Keeps service time, and wakes the host whenever something falls due.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::host::Result;
use crate::model::{Heartbeat, Outage, Span};
use crate::service::{Service, Transport};

/// A crash gives players back at most this much more than the outage.
const HEARTBEAT: Duration = Duration::from_secs(10);
/// The least time between two looks at the schedule, however many moves are made.
const PAUSE: Duration = Duration::from_millis(100);
const BETWEEN_BATCHES: Duration = Duration::from_millis(20);
const TIDY_EVERY: Duration = Duration::from_secs(60);
const CHECKPOINT_EVERY: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(2);

fn offset(beat: Heartbeat) -> i64 {
    beat.time_wall.0 - beat.time.0
}

impl<T: Transport> Service<T> {
    /// Starts the clock if it can. `replayed` says that the platform delivers by itself whatever was missed.
    pub async fn connected(&self, replayed: bool) -> Result<()> {
        self.has_missed_events.fetch_or(!replayed, Ordering::SeqCst);
        self.is_connected.store(true, Ordering::SeqCst);
        self.start_clock().await
    }

    /// Time passes only while a player could move.
    async fn start_clock(&self) -> Result<()> {
        self.host.try_writing().await?;
        if !self.is_connected.load(Ordering::SeqCst) {
            return Ok(());
        }
        let replayed = !self.has_missed_events.swap(false, Ordering::SeqCst);
        let outage = self.clock.start().map(|began| Outage { began, replayed });
        let saved = self.beat(outage).await;
        self.wake();
        self.wake_catch_up.notify_one();
        saved
    }

    /// Stops the clock as of `ago`, and saves it.
    pub async fn disconnected(&self, ago: Duration) -> Result<()> {
        self.is_connected.store(false, Ordering::SeqCst);
        self.clock.stop(ago);
        self.beat(None).await
    }

    pub async fn beat(&self, outage: Option<Outage>) -> Result<()> {
        let last = self.host.last_heartbeat().await?;
        let beat = self.clock.heartbeat();
        let shifted = last.is_some_and(|last| (offset(beat) - offset(last)).abs() > Span::MINUTE.0);
        self.host.beat(beat, outage, shifted).await
    }

    /// Does one batch of what is due, or else says how long it is until something is.
    async fn tick(&self) -> Result<Option<Span>> {
        let now = self.now();
        let wait = self.host.next_wake().await?.map(|wake| wake - now.service);
        if wait.is_some_and(|wait| wait <= Span::ZERO) {
            self.host.tick(now).await?;
            self.wake_delivery.notify_one();
        }
        Ok(wait)
    }

    /// Stops the clock whenever a write is refused. The scheduler starts it again.
    pub(in crate::service) async fn watch_writes(&self) {
        loop {
            self.host.refused_write().await;
            if self.clock.is_running() {
                self.clock.stop(Duration::ZERO);
                tracing::error!(
                    "the database refused a write, and the clocks are stopped until it takes one"
                );
                self.wake_scheduler.notify_one();
            }
        }
    }

    /// Keeps the clock running and saved, and does one batch of what is due.
    async fn keep_time(&self, last_beat: &mut Instant) -> Result<Option<Span>> {
        if !self.is_connected.load(Ordering::SeqCst) {
            return Ok(None);
        }
        if !self.clock.is_running() {
            self.start_clock().await?;
            *last_beat = Instant::now();
        } else if last_beat.elapsed() >= HEARTBEAT {
            // Nobody knows since when the database has been refusing, so all the time since the last beat is given back.
            self.beat(None)
                .await
                .inspect_err(|_| self.clock.stop(last_beat.elapsed()))?;
            *last_beat = Instant::now();
        }
        self.tick().await
    }

    pub(in crate::service) async fn schedule(&self) {
        let mut last_beat = Instant::now();
        loop {
            let wait = match self.keep_time(&mut last_beat).await {
                Ok(wait) => wait.map_or(HEARTBEAT, Span::duration).min(HEARTBEAT),
                Err(error) => {
                    tracing::error!(%error, "the scheduler will try again");
                    RETRY
                }
            };
            if !wait.is_zero() {
                _ = tokio::time::timeout(wait, self.wake_scheduler.notified()).await;
                tokio::time::sleep(PAUSE).await;
            }
        }
    }

    pub(in crate::service) async fn keep_log_short(&self) {
        loop {
            tokio::time::sleep(CHECKPOINT_EVERY).await;
            if let Err(error) = self.host.checkpoint().await {
                tracing::debug!(%error, "a checkpoint will be tried again");
            }
        }
    }

    /// Prunes and purges, a small batch at a time.
    pub(in crate::service) async fn keep_tidy(&self) {
        loop {
            let has_more = self
                .host
                .tidy(self.now())
                .await
                .inspect_err(|error| tracing::error!(%error, "tidying will try again"));
            tokio::time::sleep(if has_more.unwrap_or(false) {
                PAUSE
            } else {
                TIDY_EVERY
            })
            .await;
        }
    }

    /// Works out the ratings that rulings have left stale, a small batch at a time.
    pub(in crate::service) async fn keep_ratings_fresh(&self) {
        loop {
            match self.host.refresh_ratings().await {
                Ok(true) => tokio::time::sleep(BETWEEN_BATCHES).await,
                Ok(false) => tokio::time::sleep(RETRY).await,
                Err(error) => {
                    tracing::error!(%error, "ratings will be worked out again later");
                    tokio::time::sleep(RETRY).await;
                }
            }
        }
    }

    /// Does and delivers everything that is due, in order, for a platform with no background work.
    pub async fn settle(&self) -> Result<()> {
        while self.host.update_old_games(self.now()).await? {}
        loop {
            while self.tick().await?.is_some_and(|wait| wait <= Span::ZERO) {}
            while self.host.refresh_ratings().await? {}
            if !(self.deliver_ready().await?
                || self.take_next_turn().await?
                || self.tend_next_tournament().await?)
            {
                while self.edit_next_challenge().await? {}
                while self.edit_next_sign_up().await? {}
                while self.tend_daily_puzzles().await? {}
                while self.tend_next_vote_game().await? {}
                while self.tend_club().await? {}
                self.retire_old_boards().await;
                return Ok(());
            }
        }
    }

    /// Skips to the next thing due within `span` and settles it, or else to the end. Gives what is left of the span.
    pub async fn skip_ahead(&self, span: Span) -> Result<Span> {
        let now = self.now().service;
        let due = [
            self.host.next_wake().await?,
            self.host.next_notice(now).await?,
            self.host.next_event(now).await?,
        ]
        .into_iter()
        .flatten()
        .min();
        let step = due.map_or(span, |due| (due - now).clamp(Span::ZERO, span));
        self.clock.skip(step);
        self.settle().await?;
        Ok(span - step)
    }
}
