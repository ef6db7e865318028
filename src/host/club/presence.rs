//! The bot joining and leaving servers, and games whose channels it cannot reach.

use crate::host::{Denied, Host, Result, limits};
use crate::language::{Language, Locale};
use crate::model::{ChannelId, GameId, Now, Server, ServerId};
use crate::store::StoreError;

impl Host {
    /// That of a server's public messages. A message in English is better than none, so this cannot fail.
    pub async fn locale_of(&self, server: ServerId) -> Locale {
        self.server_record(server)
            .await
            .unwrap_or_default()
            .locale()
    }

    /// Notes the language that Discord gives a server.
    pub async fn note_server_language(&self, id: ServerId, language: Language) -> Result<()> {
        if self.server_record(id).await?.language.of_discord() == language {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        let mut server = db.server(id).await?;
        server.language.follow_discord(language);
        db.save_server(&server).await?;
        Ok(db.commit().await?)
    }

    pub async fn server_record(&self, id: ServerId) -> Result<Server> {
        Ok(self.store.read().await?.server(id).await?)
    }

    pub async fn present_servers(&self) -> Result<Vec<ServerId>> {
        Ok(self.store.read().await?.present_servers().await?)
    }

    /// Changes a server's row, and gives it as it was.
    async fn amend_server(&self, id: ServerId, change: impl FnOnce(&mut Server)) -> Result<Server> {
        let mut db = self.store.write().await?;
        let before = db.server(id).await?;
        let mut server = before.clone();
        change(&mut server);
        db.save_server(&server).await?;
        db.commit().await?;
        Ok(before)
    }

    /// Notes whether a server has had its set-up message, and says whether that is news.
    pub async fn set_greeted(&self, id: ServerId, greeted: bool) -> Result<bool> {
        Ok(self
            .amend_server(id, |server| server.greeted = greeted)
            .await?
            .greeted
            != greeted)
    }

    /// Notes that a channel is gone, and forgets any setting that named it.
    pub async fn channel_gone(&self, id: ServerId, channel: ChannelId) -> Result<()> {
        let known = self.server_record(id).await?;
        if [known.channel, known.puzzle_channel, known.results_channel].contains(&Some(channel)) {
            self.amend_server(id, |server| {
                for setting in [
                    &mut server.channel,
                    &mut server.puzzle_channel,
                    &mut server.results_channel,
                ] {
                    setting.take_if(|own| *own == channel);
                }
            })
            .await?;
        }
        Ok(())
    }

    /// Notes since when the bot has been removed from a server, if it is. The deadlines of its events are put off
    /// beyond its purge meanwhile, and get back what is left of that when the bot returns.
    async fn set_removed(&self, id: ServerId, is_removed: bool, now: Now) -> Result<()> {
        let mut db = self.store.write().await?;
        let mut server = db.server(id).await?;
        let shift = match (server.removed_at, is_removed) {
            (None, true) => limits::PURGE_AFTER,
            (Some(since), false) => now.service - since - limits::PURGE_AFTER,
            _ => return Ok(()),
        };
        server.removed_at = is_removed.then_some(now.service);
        server.greeted &= !is_removed;
        db.save_server(&server).await?;
        db.shift_events(id, shift, now.service).await?;
        Ok(db.commit().await?)
    }

    /// Pauses a server's games and events, and starts the wait before its data is purged.
    pub async fn left(&self, id: ServerId, now: Now) -> Result<()> {
        self.set_removed(id, true, now).await?;
        let games = self.store.read().await?.running_games_in(id, true).await?;
        for game in games {
            match self.pause(game, now).await {
                Ok(_) | Err(Denied::Store(StoreError::Damaged(_))) => {}
                Err(other) => return Err(other),
            }
        }
        Ok(())
    }

    /// Notes that the bot is in a server. If it had been removed, the games there are tried again.
    pub async fn present(&self, id: ServerId, now: Now) -> Result<()> {
        if self.server_record(id).await?.removed_at.is_some() {
            self.set_removed(id, false, now).await?;
            self.retry_paused(id, now).await?;
        }
        Ok(())
    }

    /// Has the channels of a server's paused games tried again at once, and gives those games.
    pub(in crate::host) async fn retry_paused(
        &self,
        server: ServerId,
        now: Now,
    ) -> Result<Vec<GameId>> {
        let games = self
            .store
            .read()
            .await?
            .running_games_in(server, false)
            .await?;
        for batch in games.chunks(100) {
            let mut db = self.store.write().await?;
            for &game in batch {
                db.retry_notices(Some(game), now.service).await?;
            }
            db.commit().await?;
        }
        Ok(games)
    }
}
