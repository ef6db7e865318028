//! The part of a game that can be read however damaged the rest is.

use super::{Db, Result, sql};
use crate::model::{Ending, GameId, Outline, PlayerId, Wall};

impl Db {
    pub async fn outline(&mut self, id: GameId) -> Result<Option<Outline>> {
        Ok(sql!(query_as, "SELECT * FROM games WHERE id = ?", id)
            .fetch_optional(self.link())
            .await?)
    }

    pub async fn count_plies(&mut self, id: GameId) -> Result<u32> {
        Ok(sql!(
            query_scalar,
            "SELECT count(*) FROM moves WHERE game = ?",
            id
        )
        .fetch_one(self.link())
        .await?)
    }

    /// A player's running games, damaged or not.
    pub async fn running_game_ids(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        let text = "SELECT id FROM games WHERE (white = ?1 AND ending IS NULL) OR (black = ?1 AND ending IS NULL)";
        Ok(sql!(query_scalar, text, player)
            .fetch_all(self.link())
            .await?)
    }

    /// Gives a game its result, and drops whatever waited on its next move. Its moves stay as they are.
    pub async fn end_by_outline(
        &mut self,
        id: GameId,
        ending: Ending,
        winner: Option<PlayerId>,
        at: Wall,
    ) -> Result<()> {
        let text = "UPDATE games SET ending = ?, winner = ?, ended_wall = coalesce(ended_wall, ?),
            to_move = NULL, running_since = NULL, wake_at = NULL, placement = NULL,
                    revision = revision + 1 WHERE id = ?";
        sql!(query, text, ending, winner, at, id)
            .execute(self.link())
            .await?;
        for text in [
            "UPDATE offers SET open = 0 WHERE game = ?",
            "DELETE FROM plans WHERE game = ?",
            "DELETE FROM computer_turns WHERE game = ?",
        ] {
            sql!(query, text, id).execute(self.link()).await?;
        }
        Ok(())
    }
}
