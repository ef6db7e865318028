//! The worker that keeps a tournament's sign-up message current.

use std::time::Duration;

use crate::chat;
use crate::host::{Posting, Result};
use crate::model::{Span, TournamentRecord};
use crate::service::Service;
use crate::service::transport::{Failure, Transport};

/// The time between two looks, in which a rush of entries gathers into one edit.
const PAUSE: Duration = Duration::from_secs(1);
const RETRY: Span = Span::MINUTE.times(5);

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn keep_sign_ups_current(&self) {
        loop {
            if let Err(error) = self.edit_next_sign_up().await {
                tracing::error!(%error, "sign-up messages will be tried again");
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Edits the message that has been out of date for longest, and says whether there was one.
    pub(in crate::service) async fn edit_next_sign_up(&self) -> Result<bool> {
        let Some(record) = self.host.outdated_sign_up(self.now()).await? else {
            return Ok(false);
        };
        let is_settled = self.edit_sign_up(&record).await.unwrap_or_else(|error| {
            tracing::error!(tournament = record.id.0, %error, "a tournament could not be read");
            false
        });
        let retry = (!is_settled).then(|| self.now().service + RETRY);
        self.host.file_sign_up(&record, retry).await?;
        Ok(true)
    }

    /// Says whether there is no more to try.
    async fn edit_sign_up(&self, record: &TournamentRecord) -> Result<bool> {
        if self
            .host
            .server_record(record.server)
            .await?
            .removed_at
            .is_some()
        {
            return Ok(true);
        }
        let message = chat::word_sign_up(&self.host.inspect_tournament(record.id).await?);
        match self
            .post_or_edit(
                record.server,
                record.channel,
                record.sign_up,
                message,
                &format!("s{}", record.id),
            )
            .await
        {
            Ok(Some(posted)) if record.sign_up.is_none() => self
                .host
                .note_posting(Posting::SignUp(record.id), posted)
                .await
                .map(|()| true),
            Ok(_) => Ok(true),
            Err(Failure::Passing(_)) => Ok(false),
            Err(_) => self.host.forget_sign_up(record.id).await.map(|()| true),
        }
    }
}
