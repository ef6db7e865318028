//! Players.

use super::{Db, Result, sql};
use crate::model::{Moment, Player, PlayerId, UserId};

impl Db {
    pub async fn player(&mut self, id: PlayerId) -> Result<Player> {
        Ok(sql!(query_as, "SELECT * FROM players WHERE id = ?", id)
            .fetch_one(self.link())
            .await?)
    }

    pub async fn two_players(&mut self, first: PlayerId, second: PlayerId) -> Result<[Player; 2]> {
        let rows: Vec<Player> = sql!(
            query_as,
            "SELECT * FROM players WHERE id IN (?1, ?2) ORDER BY id = ?2",
            first,
            second
        )
        .fetch_all(self.link())
        .await?;
        rows.try_into().map_err(|_| sqlx::Error::RowNotFound.into())
    }

    pub async fn player_of(&mut self, user: UserId) -> Result<Option<Player>> {
        Ok(sql!(query_as, "SELECT * FROM players WHERE user = ?", user)
            .fetch_optional(self.link())
            .await?)
    }

    /// Adds a player, or notes the new name of a known one.
    pub async fn enrol(&mut self, user: UserId, name: &str) -> Result<Player> {
        let text = "INSERT INTO players (user, name) VALUES (?, ?) ON CONFLICT (user) DO UPDATE SET name = excluded.name RETURNING *";
        Ok(sql!(query_as, text, user, name)
            .fetch_one(self.link())
            .await?)
    }

    /// Nothing more is stored about a player who has been erased.
    pub async fn save_player(&mut self, player: &Player) -> Result<()> {
        sql!(
            query,
            "UPDATE players SET settings = ?, dm_channel = ?, welcomed = ?, holiday_end = ?, holiday_warned = ?,
             holiday_days = ?, holiday_year = ?, digest_wall = ?, wake_at = ? WHERE id = ? AND user IS NOT NULL",
            serde_json::json!(player.settings).to_string(),
            player.dm_channel,
            player.welcomed,
            player.vacation_end,
            player.vacation_warned,
            player.vacation_days,
            player.vacation_year,
            player.digest_wall,
            player.wake_at,
            player.id,
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// The player who has waited longest for the scheduler.
    pub async fn due_player(&mut self, now: Moment) -> Result<Option<PlayerId>> {
        Ok(sql!(
            query_scalar,
            "SELECT id FROM players WHERE wake_at <= ? ORDER BY wake_at LIMIT 1",
            now
        )
        .fetch_optional(self.link())
        .await?)
    }

    pub async fn stop_waking_player(&mut self, id: PlayerId) -> Result<()> {
        sql!(query, "UPDATE players SET wake_at = NULL WHERE id = ?", id)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// Has the scheduler look again at everyone whose reminders depend on the time of day.
    pub async fn wake_players_with_hours(&mut self, now: Moment) -> Result<()> {
        let text = "UPDATE players SET wake_at = ? WHERE digest_wall IS NOT NULL
                    OR (json_valid(settings) AND settings ->> 'quiet' IS NOT NULL)";
        sql!(query, text, now).execute(self.link()).await?;
        Ok(())
    }
}
