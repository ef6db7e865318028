//! The worker that takes the buttons off boards which a later one has outdated.
//!
//! Those buttons do no harm, so whatever does not fit the queue or fails is left to the game's next board.

use std::time::Duration;

use crate::chat::Message;
use crate::model::ChannelId;
use crate::service::{Service, Transport, lock};

const MAX_QUEUED: usize = 256;
/// The least time between two rounds, in which a quick exchange of moves gathers into one look at its channel.
const PAUSE: Duration = Duration::from_secs(2);

impl<T: Transport> Service<T> {
    /// Notes that a message is out in a channel, in case it outdates others.
    pub(in crate::service) fn note_posted(&self, channel: ChannelId, message: &Message) {
        let mut queue = lock(&self.old_boards);
        if let Some(button) = &message.outdates
            && queue.len() < MAX_QUEUED
        {
            queue.insert((channel, button.clone()));
        }
    }

    pub(in crate::service) async fn keep_boards_tidy(&self) {
        loop {
            tokio::time::sleep(PAUSE).await;
            self.retire_old_boards().await;
        }
    }

    pub(in crate::service) async fn retire_old_boards(&self) {
        let queue = std::mem::take(&mut *lock(&self.old_boards));
        for (channel, button) in queue {
            if let Err(failure) = self.transport.retire_buttons(channel, &button).await {
                tracing::debug!(channel = channel.0, %failure, "an old board keeps its buttons");
            }
        }
    }
}
