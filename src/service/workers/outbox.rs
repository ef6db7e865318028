//! The delivery worker: which notice goes out next.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinSet};

use super::delivery::back_off;
use crate::host::{Receipt, Result};
use crate::model::{Excluded, Notice, Span};
use crate::service::{Service, Transport, lock};

/// Enough that channels which hang do not hold up the rest.
const MAX_IN_FLIGHT: usize = 256;
/// Discord can make a new thread wait minutes, so few are asked for at once: for one tournament or server, and in all.
const OPENINGS_EACH: usize = 2;
const MAX_OPENINGS: usize = MAX_IN_FLIGHT / 2;
/// Notices started between two looks at the queue, and so the most that can get ahead of a new board.
const BATCH: usize = 4;
/// The least time between two looks at an idle queue, which lets receipts gather into one transaction.
const PAUSE: Duration = Duration::from_millis(15);
/// The most time between two looks, and so the most that a crash can make the worker tell again.
const IDLE: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Flights {
    tasks: JoinSet<Vec<Receipt>>,
    notices: HashMap<Id, Notice>,
}

impl Flights {
    /// A game's notices go one at a time, and so do a player's, since one message may tell several.
    fn excluded(&self) -> Excluded {
        let mut openings: HashMap<&String, usize> = HashMap::new();
        for opener in self
            .notices
            .values()
            .filter_map(|notice| notice.opens_for.as_ref())
        {
            *openings.entry(opener).or_default() += 1;
        }
        Excluded {
            games: self.notices.values().map(|notice| notice.game).collect(),
            players: self
                .notices
                .values()
                .filter_map(|notice| notice.player)
                .collect(),
            all_openers: openings.values().sum::<usize>() >= MAX_OPENINGS,
            openers: openings
                .into_iter()
                .filter(|&(_, count)| count >= OPENINGS_EACH)
                .map(|(opener, _)| opener.clone())
                .collect(),
        }
    }
}

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn dispatch(self: &Arc<Self>) {
        let mut flights = Flights::default();
        loop {
            let wait = self.launch(&mut flights).await.unwrap_or_else(|error| {
                tracing::error!(%error, "delivery will try again");
                RETRY
            });
            if !wait.is_zero() {
                _ = tokio::time::timeout(wait, self.wake_delivery.notified()).await;
                tokio::time::sleep(PAUSE).await;
            }
        }
    }

    /// Files what has landed and starts the next few deliveries. Gives how long there is nothing more to do.
    async fn launch(self: &Arc<Self>, flights: &mut Flights) -> Result<Duration> {
        while let Some(landed) = flights.tasks.try_join_next_with_id() {
            let notice = flights.notices.remove(
                &landed
                    .as_ref()
                    .map_or_else(|error| error.id(), |landed| landed.0),
            );
            let retry = |_| {
                notice
                    .iter()
                    .map(|notice| back_off(notice, Span::SECOND, self.now()))
                    .collect()
            };
            lock(&self.receipts).extend(landed.map_or_else(retry, |landed| landed.1));
        }
        // While receipts cannot be written, sending more would only repeat messages.
        self.file_receipts().await?;
        if !self.clock.is_running() || flights.notices.len() >= MAX_IN_FLIGHT {
            return Ok(IDLE);
        }
        let now = self.now().service;
        let mut started = 0;
        for notice in self
            .host
            .ready_notices(now, &flights.excluded(), BATCH)
            .await?
        {
            if !flights.excluded().covers(&notice) {
                started += 1;
                self.transport.pace().await;
                let service = Arc::clone(self);
                let sent = notice.clone();
                let task = flights.tasks.spawn(async move {
                    let receipts = service.deliver(&sent).await;
                    service.wake();
                    receipts
                });
                flights.notices.insert(task.id(), notice);
            }
        }
        if started > 0 {
            return Ok(Duration::ZERO);
        }
        Ok(self
            .host
            .next_notice(now)
            .await?
            .map_or(IDLE, |due| (due - now).duration().min(IDLE)))
    }

    /// Writes the receipts that have gathered.
    pub(in crate::service) async fn file_receipts(&self) -> Result<()> {
        let receipts = std::mem::take(&mut *lock(&self.receipts));
        if receipts.is_empty() {
            return Ok(());
        }
        self.host
            .file_receipts(&receipts)
            .await
            .inspect_err(|_| lock(&self.receipts).extend(&receipts))?;
        // The computer waits for a board to be out before it answers, and the board may be a tournament game's last.
        self.wake_computer.notify_one();
        self.wake_tournaments.notify_one();
        Ok(())
    }

    /// Delivers the most urgent notice that is ready, and says whether there was one.
    pub(in crate::service) async fn deliver_ready(&self) -> Result<bool> {
        self.file_receipts().await?;
        let Some(notice) = self
            .host
            .ready_notices(self.now().service, &Excluded::default(), 1)
            .await?
            .pop()
        else {
            return Ok(false);
        };
        self.host
            .file_receipts(&self.deliver(&notice).await)
            .await?;
        Ok(true)
    }
}
