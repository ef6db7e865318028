//! The service's own records: its clock, its outages, and the events that it has acted on.

use super::{Db, Result, sql};
use crate::model::{EventId, Heartbeat, Moment, Outage, PlayerId, Span, Wall};

impl Db {
    /// The last heartbeat, brought up to the last action, so that a crash never sets time back past a move.
    pub async fn heartbeat(&mut self) -> Result<Option<Heartbeat>> {
        let text =
            "SELECT time + lag AS time, time_wall + lag AS time_wall, skipped FROM (SELECT *,
                    max(0, coalesce((SELECT max(at) FROM events), 0) - time) AS lag FROM service)";
        Ok(sql!(query_as, text).fetch_optional(self.link()).await?)
    }

    pub async fn save_heartbeat(&mut self, beat: Heartbeat) -> Result<()> {
        let text =
            "INSERT OR REPLACE INTO service (id, time, time_wall, skipped) VALUES (1, ?, ?, ?)";
        sql!(query, text, beat.time, beat.time_wall, beat.skipped)
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn add_outage(&mut self, outage: Outage, end: Heartbeat) -> Result<()> {
        let length = Span((end.time_wall.0 - outage.began.0).max(0));
        let text = "INSERT INTO outages (at, began_wall, length, searched) VALUES (?, ?, ?, ?)";
        sql!(query, text, end.time, outage.began, length, outage.replayed)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// The start of the earliest outage whose missed moves have not been looked for, and the id of the latest.
    pub async fn unsearched_outages(&mut self) -> Result<Option<(Wall, i64)>> {
        let text =
            "SELECT min(began_wall), max(id) FROM outages WHERE NOT searched HAVING count(*) > 0";
        Ok(sql!(query_as, text).fetch_optional(self.link()).await?)
    }

    pub async fn mark_outages_searched(&mut self, up_to: i64) -> Result<()> {
        sql!(
            query,
            "UPDATE outages SET searched = 1 WHERE id <= ? AND NOT searched",
            up_to
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Records a player's event. It does not, and says so, if the event is not new or the player has been erased.
    pub async fn add_event(&mut self, id: EventId, player: PlayerId, at: Moment) -> Result<bool> {
        let text = "INSERT OR IGNORE INTO events (id, at) SELECT ?, ? FROM players WHERE id = ? AND user IS NOT NULL";
        Ok(sql!(query, text, id, at, player)
            .execute(self.link())
            .await?
            .rows_affected()
            == 1)
    }

    pub async fn has_event(&mut self, id: EventId) -> Result<bool> {
        Ok(sql!(
            query_scalar,
            "SELECT EXISTS (SELECT 1 FROM events WHERE id = ?)",
            id
        )
        .fetch_one(self.link())
        .await?)
    }
}
