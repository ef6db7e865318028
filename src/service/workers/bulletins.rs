//! The worker that posts results and weekly summaries, and lets idle members sink on their ladders.

use std::time::Duration;

use crate::chat::{self, Message};
use crate::host::Result;
use crate::model::{Bulletin, Span};
use crate::service::{Failure, Service, Transport};

/// The time between two pieces of work, and between two looks when there is none.
const PAUSE: Duration = Duration::from_millis(100);
const IDLE: Duration = Duration::from_secs(3);
const RETRY: Span = Span::MINUTE.times(5);

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn keep_club_informed(&self) {
        loop {
            let outcome = self.tend_club().await.inspect_err(
                |error| tracing::error!(%error, "results and ladders will be tried again"),
            );
            tokio::time::sleep(if outcome.unwrap_or(false) {
                PAUSE
            } else {
                IDLE
            })
            .await;
        }
    }

    /// Does one piece of work of each kind that is due, and says whether there was any.
    pub(in crate::service) async fn tend_club(&self) -> Result<bool> {
        if !self.clock.is_running() {
            return Ok(false);
        }
        let has_sunk = self.host.sink_next_idler(self.now()).await?;
        let Some(mut bulletin) = self.host.due_bulletin(self.now()).await? else {
            return Ok(has_sunk);
        };
        let is_told = self
            .bring_up_to_date(&mut bulletin)
            .await
            .unwrap_or_else(|error| {
                tracing::error!(server = bulletin.server.0, %error, "results could not be read");
                false
            });
        let retry = (!is_told).then(|| self.now().service + RETRY);
        self.host
            .file_bulletin(&bulletin, retry, self.now())
            .await?;
        Ok(true)
    }

    /// Posts what is due, and notes in `bulletin` how far that got. Says whether there is no more to try.
    async fn bring_up_to_date(&self, bulletin: &mut Bulletin) -> Result<bool> {
        let aim = bulletin.brought_up_to(self.now());
        let channels = self.transport.channels(bulletin.server);
        let (latest, count) = self
            .host
            .new_results(bulletin, aim.results_wall, &channels)
            .await?;
        let nonce = format!("r{}", bulletin.results_wall.0 ^ bulletin.server.0);
        if count > 0
            && !self
                .announce(bulletin, chat::word_results(&latest, count), &nonce)
                .await
        {
            return Ok(false);
        }
        bulletin.results_wall = aim.results_wall;
        let nonce = format!("w{}", bulletin.week_wall.0 ^ bulletin.server.0);
        if let Some(week) = self.host.week(bulletin, aim.week_wall, &channels).await?
            && !self
                .announce(
                    bulletin,
                    chat::word_week(&week, self.host.locale_of(bulletin.server).await),
                    &nonce,
                )
                .await
        {
            return Ok(false);
        }
        *bulletin = aim;
        Ok(true)
    }

    /// Says whether there is no more to try. A channel that is gone or closed misses its news.
    async fn announce(&self, bulletin: &Bulletin, message: Message, nonce: &str) -> bool {
        let outcome = self
            .post_or_edit(bulletin.server, bulletin.channel, None, message, nonce)
            .await;
        if let Err(failure) = &outcome {
            tracing::warn!(server = bulletin.server.0, %failure, "results were not posted");
        }
        !matches!(outcome, Err(Failure::Passing(_)))
    }
}
