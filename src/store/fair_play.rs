//! The running games with which the engine may not help.

use super::{Db, Result, sql};
use crate::model::GameId;

impl Db {
    pub async fn is_played_unaided(&mut self, game: GameId) -> Result<bool> {
        let text = "SELECT EXISTS (SELECT 1 FROM games WHERE id = ? AND ending IS NULL AND NOT has_computer AND NOT is_assisted)";
        Ok(sql!(query_scalar, text, game)
            .fetch_one(self.link())
            .await?)
    }

    /// Those of `placements` at which a game stands, each with whether all such games are in their opening.
    pub async fn placements_in_play(
        &mut self,
        placements: &[String],
    ) -> Result<Vec<(String, bool)>> {
        let text = "SELECT placement, min(in_opening) FROM (
                    SELECT placement, in_opening FROM games WHERE placement IN (SELECT value FROM json_each(?1))
                    UNION ALL SELECT placement, in_opening FROM vote_games WHERE placement IN (SELECT value FROM json_each(?1))
                    ) GROUP BY placement";
        Ok(
            sql!(query_as, text, serde_json::json!(placements).to_string())
                .fetch_all(self.link())
                .await?,
        )
    }

    /// Games of an earlier release, whose placement is yet to be stored.
    pub async fn unplaced_games(&mut self, limit: u32) -> Result<Vec<GameId>> {
        let text = "SELECT id FROM games WHERE placement = '?' LIMIT ?";
        Ok(sql!(query_scalar, text, limit)
            .fetch_all(self.link())
            .await?)
    }

    pub async fn clear_placement(&mut self, game: GameId) -> Result<()> {
        sql!(
            query,
            "UPDATE games SET placement = NULL WHERE id = ?",
            game
        )
        .execute(self.link())
        .await?;
        Ok(())
    }
}
