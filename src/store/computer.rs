//! The computer's players, and the turns that wait for it.

use super::{Db, Result, sql};
use crate::model::{GameId, Player, PlayerId};

impl Db {
    /// The levels that anyone has played, from the lowest.
    pub async fn computers(&mut self) -> Result<Vec<Player>> {
        Ok(sql!(
            query_as,
            "SELECT * FROM players WHERE level IS NOT NULL ORDER BY level"
        )
        .fetch_all(self.link())
        .await?)
    }
    /// The computer at that level, which is added if it has never played.
    pub async fn computer(&mut self, level: u8) -> Result<Player> {
        let text = "INSERT OR IGNORE INTO players (name, level, welcomed) VALUES ('Dragonpost level ' || ?1, ?1, 1)";
        sql!(query, text, level).execute(self.link()).await?;
        Ok(
            sql!(query_as, "SELECT * FROM players WHERE level = ?", level)
                .fetch_one(self.link())
                .await?,
        )
    }

    pub async fn add_computer_turn(&mut self, game: GameId, opponent: PlayerId) -> Result<()> {
        let text = "INSERT OR IGNORE INTO computer_turns (game, opponent) VALUES (?, ?)";
        sql!(query, text, game, opponent)
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn remove_computer_turn(&mut self, game: GameId) -> Result<()> {
        sql!(query, "DELETE FROM computer_turns WHERE game = ?", game)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// Each opponent's oldest turn, the oldest first. A game waits until all that came before has been told.
    pub async fn computer_turns(&mut self, limit: usize) -> Result<Vec<(GameId, PlayerId)>> {
        let text = "SELECT game, opponent, min(id) AS place FROM computer_turns AS turn
                    WHERE NOT EXISTS (SELECT 1 FROM notices WHERE game = turn.game) GROUP BY opponent ORDER BY place LIMIT ?";
        Ok(sql!(query_as, text, limit as i64)
            .fetch_all(self.link())
            .await?)
    }
}
