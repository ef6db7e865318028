//! Each server's puzzle of the day.

use super::{Db, Result, sql};
use crate::model::PlayerId;
use crate::model::{
    ChannelId, DailyId, DailyPuzzle, MessageId, Moment, PuzzleChoice, PuzzleId, Server, ServerId,
};

impl Db {
    /// A server that wants a daily puzzle, and has had none that day.
    pub async fn server_without_puzzle(&mut self, day: i64) -> Result<Option<Server>> {
        let text = "SELECT * FROM servers WHERE puzzle_channel IS NOT NULL AND removed_at IS NULL
                    AND NOT EXISTS (SELECT 1 FROM daily_puzzles WHERE server = servers.id AND day >= ?) LIMIT 1";
        Ok(sql!(query_as, text, day)
            .fetch_optional(self.link())
            .await?)
    }

    /// The puzzles with those rules that could be a server's next.
    pub async fn daily_choices(
        &mut self,
        source: &str,
        server: ServerId,
    ) -> Result<Vec<PuzzleChoice>> {
        let text = "SELECT puzzles.id, rating, parent,
                    (SELECT coalesce(max(day), 0) FROM daily_puzzles WHERE puzzle = puzzles.id AND server = ?2) AS last_set
                    FROM puzzles LEFT JOIN games ON games.id = game
                    WHERE puzzles.ruleset = (SELECT id FROM rulesets WHERE source = ?1) AND (puzzles.server IS NULL OR puzzles.server = ?2)";
        Ok(sql!(query_as, text, source, server)
            .fetch_all(self.link())
            .await?)
    }

    /// An earlier day's that has yet to be posted never will be.
    pub async fn add_daily_puzzle(
        &mut self,
        server: ServerId,
        day: i64,
        puzzle: PuzzleId,
        channel: ChannelId,
        due: Moment,
    ) -> Result<()> {
        let text = "UPDATE daily_puzzles SET due = NULL WHERE due IS NOT NULL AND message IS NULL AND server = ?";
        sql!(query, text, server).execute(self.link()).await?;
        let text = "INSERT OR IGNORE INTO daily_puzzles (server, day, puzzle, channel, due) VALUES (?, ?, ?, ?, ?)";
        sql!(query, text, server, day, puzzle, channel, due)
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn daily_puzzle(&mut self, id: DailyId) -> Result<Option<DailyPuzzle>> {
        let text = "SELECT *, (SELECT count(*) FROM daily_finishers WHERE daily = ?1 AND is_solved) AS solvers FROM daily_puzzles WHERE id = ?1";
        Ok(sql!(query_as, text, id).fetch_optional(self.link()).await?)
    }

    /// The one whose message has waited longest to be posted or edited.
    /// Only the first time counts.
    pub async fn add_daily_finisher(
        &mut self,
        id: DailyId,
        player: PlayerId,
        is_solved: bool,
    ) -> Result<()> {
        sql!(
            query,
            "INSERT OR IGNORE INTO daily_finishers VALUES (?, ?, ?)",
            id,
            player,
            is_solved
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Has a server's puzzle of that day posted anew, if it has been chosen.
    pub async fn repost_daily_puzzle(
        &mut self,
        server: ServerId,
        day: i64,
        channel: ChannelId,
        now: Moment,
    ) -> Result<()> {
        let text = "UPDATE daily_puzzles SET channel = ?, message = NULL, due = ? WHERE server = ? AND day = ?";
        sql!(query, text, channel, now, server, day)
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn due_daily_puzzle(&mut self, now: Moment) -> Result<Option<DailyId>> {
        let text = "SELECT id FROM daily_puzzles WHERE due <= ? ORDER BY due LIMIT 1";
        Ok(sql!(query_scalar, text, now)
            .fetch_optional(self.link())
            .await?)
    }

    pub async fn set_daily_due(&mut self, id: DailyId, due: Option<Moment>) -> Result<()> {
        sql!(
            query,
            "UPDATE daily_puzzles SET due = ? WHERE id = ?",
            due,
            id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn set_daily_message(&mut self, id: DailyId, message: MessageId) -> Result<()> {
        sql!(
            query,
            "UPDATE daily_puzzles SET message = ? WHERE id = ?",
            message,
            id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }
}
