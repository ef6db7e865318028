//! Conditional moves.

use super::{Db, Result, sql};
use crate::model::{GameId, PlayerId};

impl Db {
    /// Both players' lines: coordinates from the present position, with spaces between them.
    pub async fn conditional_lines(&mut self, game: GameId) -> Result<Vec<(PlayerId, String)>> {
        Ok(sql!(
            query_as,
            "SELECT player, line FROM plans WHERE game = ? ORDER BY player, line",
            game
        )
        .fetch_all(self.link())
        .await?)
    }

    pub async fn set_conditional_lines(
        &mut self,
        game: GameId,
        plans: &[(PlayerId, String)],
    ) -> Result<()> {
        sql!(query, "DELETE FROM plans WHERE game = ?", game)
            .execute(self.link())
            .await?;
        for (player, line) in plans {
            sql!(
                query,
                "INSERT OR IGNORE INTO plans (game, player, line) VALUES (?, ?, ?)",
                game,
                player,
                line
            )
            .execute(self.link())
            .await?;
        }
        Ok(())
    }
}
