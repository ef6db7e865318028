//! Sign-in links, browsers' sessions, and the games that members watch there.

use sqlx::FromRow;

use super::{Db, Result, sql};
use crate::model::{ChannelId, GameId, PlayerId, ServerId, Wall};

/// A token's row. The migration explains the columns.
#[derive(FromRow)]
pub struct TokenRecord {
    pub hash: String,
    pub player: PlayerId,
    pub is_session: bool,
    pub expires_wall: Wall,
    pub server: Option<ServerId>,
    pub channel: Option<ChannelId>,
}

impl Db {
    /// Stores a token, and drops all but its player's latest `keep` of that kind.
    pub async fn add_token(&mut self, token: &TokenRecord, keep: u32) -> Result<()> {
        let text = "INSERT INTO web_tokens (hash, player, is_session, expires_wall, server, channel) VALUES (?, ?, ?, ?, ?, ?)";
        sql!(
            query,
            text,
            &token.hash,
            token.player,
            token.is_session,
            token.expires_wall,
            token.server,
            token.channel
        )
        .execute(self.link())
        .await?;
        let text = "DELETE FROM web_tokens WHERE rowid IN (SELECT rowid FROM web_tokens
            WHERE player = ? AND is_session = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
        sql!(query, text, token.player, token.is_session, keep)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// The token with that hash, unless it has expired.
    pub async fn token(&mut self, hash: &str, now: Wall) -> Result<Option<TokenRecord>> {
        let text = "SELECT * FROM web_tokens WHERE hash = ? AND expires_wall > ?";
        Ok(sql!(query_as, text, hash, now)
            .fetch_optional(self.link())
            .await?)
    }

    /// Says whether it was there.
    pub async fn remove_token(&mut self, hash: &str) -> Result<bool> {
        let removed = sql!(query, "DELETE FROM web_tokens WHERE hash = ?", hash);
        Ok(removed.execute(self.link()).await?.rows_affected() == 1)
    }

    pub async fn remove_tokens_of(&mut self, player: PlayerId) -> Result<()> {
        sql!(query, "DELETE FROM web_tokens WHERE player = ?", player)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// Deletes up to `limit` expired tokens, and says whether any may remain.
    pub async fn prune_tokens(&mut self, now: Wall, limit: u32) -> Result<bool> {
        let text = "DELETE FROM web_tokens WHERE rowid IN (SELECT rowid FROM web_tokens WHERE expires_wall <= ? LIMIT ?)";
        let pruned = sql!(query, text, now, limit).execute(self.link()).await?;
        Ok(pruned.rows_affected() == u64::from(limit))
    }

    /// Lets a player watch a game, and drops all but their latest `keep`.
    pub async fn add_watcher(&mut self, player: PlayerId, game: GameId, keep: u32) -> Result<()> {
        let text = "INSERT OR REPLACE INTO watchers (player, game) VALUES (?, ?)";
        sql!(query, text, player, game).execute(self.link()).await?;
        let text = "DELETE FROM watchers WHERE id IN (SELECT id FROM watchers WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        sql!(query, text, player, keep).execute(self.link()).await?;
        Ok(())
    }

    pub async fn remove_watchers(&mut self, game: GameId) -> Result<()> {
        sql!(query, "DELETE FROM watchers WHERE game = ?", game)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// The latest first.
    pub async fn watched_games(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        let text = "SELECT game FROM watchers WHERE player = ? ORDER BY id DESC";
        Ok(sql!(query_scalar, text, player)
            .fetch_all(self.link())
            .await?)
    }
}
