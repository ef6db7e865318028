//! What the platform says about servers and channels coming and going.

use std::time::Duration;

use super::{Failure, Service, Transport};
use crate::chat;
use crate::host::Result;
use crate::model::{ChannelId, ServerId};

/// The least time between two looks for unknown channels, and the wait after one that was not answered for.
const PAUSE: Duration = Duration::from_millis(100);
const RETRY: Duration = Duration::from_secs(30);

impl<T: Transport> Service<T> {
    /// The bot is in a server. If it is new there, the set-up message goes to the first of `channels` that takes it.
    pub async fn joined(
        &self,
        server: ServerId,
        is_new: bool,
        channels: &[ChannelId],
    ) -> Result<()> {
        self.host.present(server, self.now()).await?;
        self.wake();
        if !is_new || !self.host.set_greeted(server, true).await? {
            return Ok(());
        }
        let greeting = chat::greeting().worded(self.host.locale_of(server).await);
        for &channel in channels {
            self.transport.pace().await;
            match self
                .transport
                .send(channel, &greeting, Vec::new(), None)
                .await
            {
                Ok(()) => break,
                // The next session tries again.
                Err(Failure::Passing(_)) => {
                    return self.host.set_greeted(server, false).await.map(drop);
                }
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// Finds the servers that removed the bot while it was away. Each that is `missing` is asked about, since a purge follows.
    pub async fn find_removals(&self, missing: impl Fn(ServerId) -> bool) -> Result<()> {
        for server in self
            .host
            .present_servers()
            .await?
            .into_iter()
            .filter(|&server| missing(server))
        {
            if self.transport.is_in_server(server).await == Ok(false) {
                self.host.left(server, self.now()).await?;
            }
        }
        Ok(())
    }

    /// Asks the platform about the channels that things belong to, where it is not known whether they are threads.
    pub(super) async fn identify_channels(&self) {
        loop {
            self.wake_channels.notified().await;
            match self.identify_unknown_channels().await {
                Ok(true) => tokio::time::sleep(PAUSE).await,
                outcome => {
                    tracing::debug!(
                        error = outcome.err().map(|error| error.to_string()),
                        "some channels are still unknown"
                    );
                    tokio::time::sleep(RETRY).await;
                    self.wake_channels.notify_one();
                }
            }
        }
    }

    /// Says whether every one was answered for.
    async fn identify_unknown_channels(&self) -> Result<bool> {
        let mut after = ChannelId(i64::MIN);
        let mut is_complete = true;
        while let Some((server, channel)) = self.host.next_unknown_channel(after).await? {
            after = channel;
            match self.transport.look_up_thread(server, channel).await {
                Err(Failure::Passing(_)) => is_complete = false,
                // A channel that is gone or closed to the bot stays unseen from elsewhere.
                outcome => {
                    self.host
                        .learn_channel(server, channel, outcome.unwrap_or(None))
                        .await?
                }
            }
        }
        Ok(is_complete)
    }

    /// Whether a public message in `venue` may tell of what belongs to `subject`.
    pub(super) fn may_show(&self, server: ServerId, subject: ChannelId, venue: ChannelId) -> bool {
        self.host
            .may_show(&self.transport.channels(server), subject, venue)
    }

    /// A thread was deleted. Its game, if it has one, is paused until delivery has opened another.
    pub async fn thread_deleted(&self, thread: ChannelId) -> Result<()> {
        if let Some(game) = self
            .host
            .game_in_thread(thread)
            .await?
            .filter(|game| game.is_running())
        {
            self.host.pause(game.id, self.now()).await?;
            self.wake();
        }
        Ok(())
    }
}
