//! The worker that mines puzzles while the engine has nothing else to do.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::host::Result;
use crate::service::{MAX_REQUESTS, Service, Transport};

/// The wait when there is nothing to mine, or the bot is busy.
const IDLE: Duration = Duration::from_secs(20);
/// After mining, it rests for this many times as long.
const REST: u32 = 9;

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn keep_mining(&self) {
        let mut pause = IDLE;
        loop {
            tokio::time::sleep(pause).await;
            let began = Instant::now();
            let mined = self
                .mine_next_seam()
                .await
                .inspect_err(|error| tracing::error!(%error, "mining will be tried again"));
            pause = if mined.unwrap_or(false) {
                began.elapsed() * REST
            } else {
                IDLE
            };
        }
    }

    /// Mines one game, and says whether it did. Any other work for the engine stops it at once.
    pub async fn mine_next_seam(&self) -> Result<bool> {
        let is_quiet = self.answering.available_permits() == MAX_REQUESTS;
        let Some(ticket) = is_quiet.then(|| self.pool.idle_ticket()).flatten() else {
            return Ok(false);
        };
        let Some(seam) = self.host.next_seam().await? else {
            return Ok(false);
        };
        let work = {
            let seam = seam.clone();
            move |stop: Arc<AtomicBool>| {
                (seam.mine(Arc::clone(&stop)), stop.load(Ordering::Relaxed))
            }
        };
        let (puzzle, was_stopped) = ticket.run(work).await.unwrap_or_else(|error| {
            tracing::error!(%error, "a game could not be mined");
            (None, false)
        });
        if !was_stopped {
            self.host.file_seam(&seam, puzzle.as_ref()).await?;
        }
        Ok(!was_stopped)
    }
}
