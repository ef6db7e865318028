//! After an outage, finds the moves that were typed into threads meanwhile.

use std::time::Duration;

use crate::host::Result;
use crate::model::ChannelId;
use crate::model::{Span, Wall};
use crate::service::{Failure, Service, Transport};

/// The search reaches this far before the outage, for a message that arrived but was never acted on.
const MARGIN: Span = Span::SECOND.times(30);
const RETRY: Duration = Duration::from_secs(60);

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn catch_up(&self) {
        loop {
            self.wake_catch_up.notified().await;
            for _ in 0..5 {
                match self.search_outages().await {
                    Ok(true) => break,
                    Ok(false) => {
                        tracing::warn!("some threads could not be searched for missed moves")
                    }
                    Err(error) => tracing::error!(%error, "the search for missed moves failed"),
                }
                tokio::time::sleep(RETRY).await;
            }
        }
    }

    /// Searches the threads of all running games, and says whether every one answered.
    async fn search_outages(&self) -> Result<bool> {
        let Some((began, token)) = self.host.unsearched().await? else {
            return Ok(true);
        };
        let since = Wall(began.0 - MARGIN.0);
        let mut after = None;
        let mut complete = true;
        while let Some((server, mut threads)) = self.host.next_threads(after).await? {
            after = Some(server);
            if threads.is_empty() {
                continue;
            }
            // One request a server spares one for each quiet game. Without it, every thread is read.
            if let Ok(used) = self.transport.threads_used_since(server, since).await {
                threads.retain(|thread| used.contains(thread));
            }
            for thread in threads {
                complete &= self.search_thread(thread, since).await?;
            }
        }
        if complete {
            self.host.mark_searched(token).await?;
        }
        Ok(complete)
    }

    async fn search_thread(&self, thread: ChannelId, since: Wall) -> Result<bool> {
        let heard = match self.transport.heard_since(thread, since).await {
            Ok(heard) => heard,
            Err(failure) => return Ok(!matches!(failure, Failure::Passing(_))),
        };
        let Some(game) = self.host.game_in_thread(thread).await? else {
            return Ok(true);
        };
        for message in heard {
            if self
                .host
                .offer_missed(
                    game.id,
                    message.event,
                    message.author,
                    message.at,
                    &message.text,
                    self.now(),
                )
                .await?
            {
                self.wake_delivery.notify_one();
                break;
            }
        }
        Ok(true)
    }
}
