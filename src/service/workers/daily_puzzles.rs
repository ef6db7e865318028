//! The worker that posts each server's daily puzzle, and keeps its count of solvers current.

use std::time::Duration;

use crate::chat;
use crate::host::Result;
use crate::model::{DailyPuzzle, MessageId, Span};
use crate::service::Service;
use crate::service::transport::{Failure, Transport};

/// The time between two looks, in which a rush of solvers gathers into one edit.
const PAUSE: Duration = Duration::from_secs(2);
const RETRY: Span = Span::MINUTE.times(5);

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn keep_daily_puzzles(&self) {
        loop {
            if let Err(error) = self.tend_daily_puzzles().await {
                tracing::error!(%error, "daily puzzles will be tried again");
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Chooses one server's puzzle and sends one message, as far as either is due. Says whether either was.
    pub(in crate::service) async fn tend_daily_puzzles(&self) -> Result<bool> {
        if !self.clock.is_running() {
            return Ok(false);
        }
        let server = self.host.server_awaiting_puzzle(self.now()).await?;
        if let Some(server) = &server {
            self.host
                .choose_daily_puzzle(server, &self.transport.channels(server.id), self.now())
                .await?;
        }
        let Some(record) = self.host.outdated_daily_puzzle(self.now()).await? else {
            return Ok(server.is_some());
        };
        let outcome = self.publish_daily_puzzle(record).await;
        if let Err(failure) = &outcome {
            tracing::warn!(server = record.server.0, %failure, "a daily puzzle was not shown");
        }
        let retry = matches!(outcome, Err(Failure::Passing(_))).then(|| self.now().service + RETRY);
        self.host
            .file_daily_puzzle(&record, outcome.ok().flatten(), retry)
            .await?;
        Ok(true)
    }

    async fn publish_daily_puzzle(
        &self,
        record: DailyPuzzle,
    ) -> std::result::Result<Option<MessageId>, Failure> {
        let post = self.host.inspect_daily_puzzle(record).await;
        let message =
            chat::word_daily_puzzle(&post.map_err(|error| Failure::Passing(error.to_string()))?);
        self.post_or_edit(
            record.server,
            record.channel,
            record.message,
            message,
            &format!("p{}", record.id.0 ^ record.channel.0),
        )
        .await
    }
}
