//! The worker that edits a challenge's message once it has expired, or has been answered elsewhere.

use std::time::Duration;

use crate::chat;
use crate::host::Result;
use crate::model::{Challenge, Span};
use crate::service::Service;
use crate::service::transport::{Failure, Transport};

const IDLE: Duration = Duration::from_secs(2);
/// The tries end when the challenge is pruned.
const RETRY: Span = Span::MINUTE.times(5);

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn keep_challenges_current(&self) {
        loop {
            let edited = self
                .edit_next_challenge()
                .await
                .inspect_err(|error| tracing::error!(%error, "challenges will be tried again"));
            if !edited.unwrap_or(false) {
                tokio::time::sleep(IDLE).await;
            }
        }
    }

    /// Edits the message that has been out of date for longest, and says whether there was one.
    pub(in crate::service) async fn edit_next_challenge(&self) -> Result<bool> {
        let Some(record) = self.host.outdated_challenge(self.now()).await? else {
            return Ok(false);
        };
        let id = record.id;
        let is_settled = self.edit_challenge(record).await.unwrap_or_else(|error| {
            tracing::error!(challenge = id.0, %error, "a challenge could not be read");
            false
        });
        self.host
            .file_challenge(id, (!is_settled).then(|| self.now().service + RETRY))
            .await?;
        Ok(true)
    }

    /// Says whether there is no more to try. A message that is gone or out of reach is let be.
    async fn edit_challenge(&self, record: Challenge) -> Result<bool> {
        let channel = record.origin.unwrap_or(record.channel);
        let replaces = record.message;
        let invitation = self.host.inspect_challenge(record).await?;
        if invitation.server.removed_at.is_some() {
            return Ok(true);
        }
        let message =
            chat::word_challenge(&invitation, self.now()).worded(invitation.server.locale());
        let edited = self
            .transport
            .publish(channel, replaces, &message, Vec::new(), "")
            .await;
        Ok(!matches!(edited, Err(Failure::Passing(_))))
    }
}
