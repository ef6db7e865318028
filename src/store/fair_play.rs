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
}
