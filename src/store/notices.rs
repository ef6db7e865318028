//! The outbox: facts that someone has yet to be told.

use serde_json::json;

use super::{Db, Result, sql};
use crate::model::{Excluded, Fact, GameId, Moment, Notice, NoticeId, PlayerId, Urgency};

impl From<String> for Fact {
    fn from(json: String) -> Fact {
        serde_json::from_str(&json).unwrap_or(Fact::Unreadable)
    }
}

impl Fact {
    /// The group by which queries find it, and its place in the queue: boards and last warnings first.
    fn filing(&self) -> (&'static str, i64) {
        match self {
            Fact::Started => ("start", 1),
            Fact::Board { .. } => ("board", 0),
            Fact::Reminder(Urgency::LastWarning) => ("warning", 0),
            Fact::Reminder(_) => ("reminder", 2),
            _ => ("other", 1),
        }
    }
}

impl Db {
    pub async fn add_notice(
        &mut self,
        game: GameId,
        player: Option<PlayerId>,
        fact: Fact,
        due: Moment,
    ) -> Result<Notice> {
        let (kind, priority) = fact.filing();
        let text = "INSERT INTO notices (game, player, kind, fact, priority, due) VALUES (?, ?, ?, ?, ?, ?)";
        let added = sql!(
            query,
            text,
            game,
            player,
            kind,
            json!(fact).to_string(),
            priority,
            due
        );
        let id = NoticeId(added.execute(self.link()).await?.last_insert_rowid());
        Ok(Notice {
            id,
            game,
            player,
            fact,
            attempts: 0,
            opens_for: None,
        })
    }

    /// Drops a game's unsent boards and reminders, which a new board outdates.
    pub async fn supersede_notices(&mut self, game: GameId) -> Result<()> {
        sql!(
            query,
            "DELETE FROM notices WHERE game = ? AND kind IN ('board', 'reminder', 'warning')",
            game
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Drops a game's unsent reminders; last warnings too, if `all`.
    pub async fn cancel_reminders(&mut self, game: GameId, all: bool) -> Result<()> {
        let text = "DELETE FROM notices WHERE game = ? AND (kind = 'reminder' OR (? AND kind = 'warning'))";
        sql!(query, text, game, all).execute(self.link()).await?;
        Ok(())
    }

    pub async fn has_unsent_warning(&mut self, game: GameId) -> Result<bool> {
        let text = "SELECT EXISTS (SELECT 1 FROM notices WHERE game = ? AND kind = 'warning')";
        Ok(sql!(query_scalar, text, game)
            .fetch_one(self.link())
            .await?)
    }

    /// Due notices that are first in their games, the most urgent first.
    pub async fn ready_notices(
        &mut self,
        now: Moment,
        excluded: &Excluded,
        limit: usize,
    ) -> Result<Vec<Notice>> {
        let text = "SELECT n.*, (SELECT coalesce('tournament ' || tournament, 'server ' || server) FROM games
                        WHERE id = n.game AND channel IS NULL) AS opens_for
                    FROM notices AS n INDEXED BY notices_by_priority WHERE due <= ?
                    AND game NOT IN (SELECT value FROM json_each(?)) AND coalesce(player, 0) NOT IN (SELECT value FROM json_each(?))
                    AND (opens_for IS NULL OR NOT (? OR opens_for IN (SELECT value FROM json_each(?))))
                    AND NOT EXISTS (SELECT 1 FROM notices WHERE game = n.game AND id < n.id) ORDER BY priority, id LIMIT ?";
        let [games, players, openers] = [
            json!(excluded.games),
            json!(excluded.players),
            json!(excluded.openers),
        ]
        .map(|list| list.to_string());
        let query = sql!(
            query_as,
            text,
            now,
            games,
            players,
            excluded.all_openers,
            openers,
            limit as i64
        );
        Ok(query.fetch_all(self.link()).await?)
    }

    /// When a notice that is not yet due next becomes so.
    pub async fn next_notice(&mut self, now: Moment) -> Result<Option<Moment>> {
        Ok(sql!(
            query_scalar,
            "SELECT min(due) FROM notices WHERE due > ?",
            now
        )
        .fetch_one(self.link())
        .await?)
    }

    pub async fn has_notice(&mut self, id: NoticeId) -> Result<bool> {
        Ok(sql!(
            query_scalar,
            "SELECT EXISTS (SELECT 1 FROM notices WHERE id = ?)",
            id
        )
        .fetch_one(self.link())
        .await?)
    }

    pub async fn reminders_for(&mut self, player: PlayerId) -> Result<Vec<Notice>> {
        let text = "SELECT * FROM notices WHERE player = ? AND kind IN ('reminder', 'warning') ORDER BY priority, id";
        Ok(sql!(query_as, text, player).fetch_all(self.link()).await?)
    }

    pub async fn remove_notices(&mut self, ids: &[NoticeId]) -> Result<()> {
        sql!(
            query,
            "DELETE FROM notices WHERE id IN (SELECT value FROM json_each(?))",
            json!(ids).to_string()
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Ends the leases and back-offs of one game's notices, or of all.
    pub async fn retry_notices(&mut self, game: Option<GameId>, now: Moment) -> Result<()> {
        let text = match game {
            Some(_) => "UPDATE notices SET due = ?1 WHERE game = ?2 AND due > ?1",
            None => "UPDATE notices SET due = ?1 WHERE ?2 IS NULL AND due > ?1",
        };
        sql!(query, text, now, game).execute(self.link()).await?;
        Ok(())
    }

    pub async fn postpone_notice(&mut self, id: NoticeId, due: Moment) -> Result<()> {
        sql!(
            query,
            "UPDATE notices SET due = ?, attempts = attempts + 1 WHERE id = ?",
            due,
            id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }
}
