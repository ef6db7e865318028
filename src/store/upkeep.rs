//! Pruning and checking.

use super::{Db, Result, sql};
use crate::model::{GameId, Moment};

impl Db {
    /// Deletes up to `limit` each of the events, challenges and drafts that were over by `time`. Says whether any may remain.
    pub async fn prune(&mut self, time: Moment, limit: u32) -> Result<bool> {
        let mut is_full = false;
        for text in [
            "DELETE FROM events WHERE id IN (SELECT id FROM events WHERE at < ? LIMIT ?)",
            "DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE expires < ? LIMIT ?)",
            "DELETE FROM server_variants WHERE id IN (SELECT id FROM server_variants WHERE state = 'draft' AND at < ? LIMIT ?)",
        ] {
            is_full |= sql!(query, text, time, limit)
                .execute(self.link())
                .await?
                .rows_affected()
                == u64::from(limit);
        }
        Ok(is_full)
    }

    /// What SQLite itself finds wrong with the file and its references.
    pub async fn faults(&mut self) -> Result<Vec<String>> {
        let text = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'
                    UNION ALL SELECT DISTINCT 'a row of ' || \"table\" || ' refers to a missing row of ' || parent FROM pragma_foreign_key_check";
        Ok(sql!(query_scalar, text).fetch_all(self.link()).await?)
    }

    pub async fn count_games(&mut self) -> Result<i64> {
        Ok(sql!(query_scalar, "SELECT count(*) FROM games")
            .fetch_one(self.link())
            .await?)
    }

    pub async fn all_games(&mut self) -> Result<Vec<GameId>> {
        Ok(sql!(query_scalar, "SELECT id FROM games ORDER BY id")
            .fetch_all(self.link())
            .await?)
    }
}
