//! Posting and editing the messages that are no game's notices.

use super::delivery::plainer;
use crate::chat::Message;
use crate::model::{ChannelId, MessageId, ServerId};
use crate::service::{Failure, Service, Transport};

impl<T: Transport> Service<T> {
    /// Draws and publishes a message in the server's language, or else a [`plainer`] one.
    pub(super) async fn post_or_edit(
        &self,
        server: ServerId,
        channel: ChannelId,
        replaces: Option<MessageId>,
        mut message: Message,
        nonce: &str,
    ) -> Result<Option<MessageId>, Failure> {
        message.locale = self.host.locale_of(server).await;
        let files = self.draw(&mut message).await;
        let has_files = !files.is_empty();
        let message = match self
            .transport
            .publish(channel, replaces, &message, files, nonce)
            .await
        {
            Ok(id) => return Ok(id),
            Err(failure) => plainer(message, has_files, failure)?,
        };
        self.transport
            .publish(channel, replaces, &message, Vec::new(), nonce)
            .await
    }
}
