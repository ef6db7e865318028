//! The finished games that a server's channel for results is told of.

use super::{Db, Result, sql};
use crate::model::{Bulletin, Finish, Moment, Now, ServerId, Wall};

impl Db {
    /// What has ended until now is never posted.
    pub async fn start_bulletin(&mut self, server: ServerId, now: Now) -> Result<()> {
        sql!(
            query,
            "INSERT OR REPLACE INTO bulletins VALUES (?1, ?2, ?2, ?3)",
            server,
            now.wall,
            now.service
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Has the worker look by `due`, if the server has such a channel.
    pub async fn hasten_bulletin(&mut self, server: ServerId, due: Moment) -> Result<()> {
        sql!(
            query,
            "UPDATE bulletins SET due = ?1 WHERE server = ?2 AND due > ?1",
            due,
            server
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn due_bulletin(&mut self, now: Moment) -> Result<Option<Bulletin>> {
        let text = "SELECT bulletins.*, results_channel AS channel FROM bulletins JOIN servers ON id = server
                    WHERE due <= ? AND removed_at IS NULL AND results_channel IS NOT NULL ORDER BY due LIMIT 1";
        Ok(sql!(query_as, text, now)
            .fetch_optional(self.link())
            .await?)
    }

    /// It is next looked at `soon` if it has not been told of every game, and otherwise `later`.
    pub async fn save_bulletin(
        &mut self,
        bulletin: &Bulletin,
        soon: Moment,
        later: Moment,
    ) -> Result<()> {
        let text = "UPDATE bulletins SET results_wall = ?2, week_wall = ?3,
                    due = iif(EXISTS (SELECT 1 FROM games WHERE server = ?1 AND ended_wall > ?2), ?4, ?5) WHERE server = ?1";
        sql!(
            query,
            text,
            bulletin.server,
            bulletin.results_wall,
            bulletin.week_wall,
            soon,
            later
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Up to `limit` of the games that members played to a result after one time and by another, the latest first.
    pub async fn finishes(
        &mut self,
        server: ServerId,
        after: Wall,
        by: Wall,
        limit: u32,
    ) -> Result<Vec<Finish>> {
        let text = "SELECT games.id AS game, parent, games.white, games.black, winner, tournament,
                    ladder_games.variant AS ladder, results.variant AS rated_in,
                    (SELECT count(*) FROM moves WHERE game = games.id) AS plies,
                    coalesce(first.previous, 0.0) AS white_before, coalesce(first.rating, 0.0) AS white_after,
                    coalesce(second.previous, 0.0) AS black_before, coalesce(second.rating, 0.0) AS black_after
                    FROM games LEFT JOIN ladder_games ON ladder_games.game = games.id
                    LEFT JOIN results ON results.game = games.id
                    LEFT JOIN ratings AS first INDEXED BY ratings_by_result ON first.result = results.id AND first.player = games.white
                    LEFT JOIN ratings AS second INDEXED BY ratings_by_result ON second.result = results.id AND second.player = games.black
                    WHERE games.server = ? AND ended_wall > ? AND ended_wall <= ? AND NOT has_computer
                    AND ending NOT IN ('aborted', 'annulled', 'forfeit') ORDER BY ended_wall DESC LIMIT ?";
        Ok(sql!(query_as, text, server, after, by, limit)
            .fetch_all(self.link())
            .await?)
    }

    /// The first time after `now` at which a worker is to look at one of a server's events.
    pub async fn next_event(&mut self, now: Moment) -> Result<Option<Moment>> {
        let text = "SELECT min(at) FROM (SELECT min(due) AS at FROM tournaments WHERE due > ?1
                    UNION ALL SELECT min(due) FROM vote_games WHERE due > ?1
                    UNION ALL SELECT min(due) FROM rungs WHERE due > ?1
                    UNION ALL SELECT min(due) FROM bulletins WHERE due > ?1)";
        Ok(sql!(query_scalar, text, now).fetch_one(self.link()).await?)
    }
}
