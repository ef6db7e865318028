//! Ladders, and their games.

use super::{Db, Result, sql};
use crate::model::{GameId, LadderGame, LadderId, Moment, PlayerId, Rung};

impl Db {
    /// From the top down.
    pub async fn rungs(&mut self, ladder: &LadderId) -> Result<Vec<Rung>> {
        let text = "SELECT players.*, active_at FROM rungs JOIN players ON players.id = player WHERE server = ? AND variant = ? ORDER BY place";
        Ok(sql!(query_as, text, ladder.server, &ladder.variant)
            .fetch_all(self.link())
            .await?)
    }

    /// Puts a player at the bottom.
    pub async fn add_rung(
        &mut self,
        ladder: &LadderId,
        player: PlayerId,
        now: Moment,
        due: Moment,
    ) -> Result<()> {
        let text = "INSERT INTO rungs SELECT ?1, ?2, ?3, 1 + coalesce(max(place), 0), ?4, ?5 FROM rungs WHERE server = ?1 AND variant = ?2";
        sql!(
            query,
            text,
            ladder.server,
            &ladder.variant,
            player,
            now,
            due
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn remove_rung(&mut self, ladder: &LadderId, player: PlayerId) -> Result<()> {
        let text = "DELETE FROM rungs WHERE server = ? AND variant = ? AND player = ?";
        sql!(query, text, ladder.server, &ladder.variant, player)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// Gives a ladder's members their places, in that order.
    pub async fn order_rungs(&mut self, ladder: &LadderId, rungs: &[Rung]) -> Result<()> {
        let players: Vec<PlayerId> = rungs.iter().map(|rung| rung.player.id).collect();
        let text = "UPDATE rungs SET place = key + 1 FROM json_each(?) WHERE server = ? AND variant = ? AND player = value AND place != key + 1";
        sql!(
            query,
            text,
            serde_json::json!(players).to_string(),
            ladder.server,
            &ladder.variant
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn time_rung(
        &mut self,
        ladder: &LadderId,
        player: PlayerId,
        active_at: Moment,
        due: Moment,
    ) -> Result<()> {
        let text = "UPDATE rungs SET active_at = ?, due = ? WHERE server = ? AND variant = ? AND player = ?";
        sql!(
            query,
            text,
            active_at,
            due,
            ladder.server,
            &ladder.variant,
            player
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn due_rung(&mut self, now: Moment) -> Result<Option<(LadderId, PlayerId)>> {
        let text = "SELECT server, variant, player FROM rungs WHERE due <= ? ORDER BY due, place DESC LIMIT 1";
        let row = sql!(query_as, text, now)
            .fetch_optional(self.link())
            .await?;
        Ok(row.map(|(server, variant, player)| (LadderId { server, variant }, player)))
    }

    pub async fn add_ladder_game(&mut self, game: &LadderGame) -> Result<()> {
        let text = "INSERT INTO ladder_games (game, server, variant, challenger, defender) VALUES (?, ?, ?, ?, ?)";
        sql!(
            query,
            text,
            game.game,
            game.ladder.server,
            &game.ladder.variant,
            game.challenger,
            game.defender
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Those that are running, or have ended since then.
    pub async fn ladder_games(
        &mut self,
        ladder: &LadderId,
        since: Moment,
    ) -> Result<Vec<LadderGame>> {
        let text = "SELECT own.*, ending IS NULL AS is_running FROM ladder_games AS own JOIN games ON games.id = game
                    WHERE own.server = ? AND variant = ? AND (ended_at > ? OR (ended_at IS NULL AND ending IS NULL))";
        Ok(sql!(query_as, text, ladder.server, &ladder.variant, since)
            .fetch_all(self.link())
            .await?)
    }

    /// Gives the game, unless it has ended before.
    pub async fn end_ladder_game(
        &mut self,
        game: GameId,
        now: Moment,
    ) -> Result<Option<LadderGame>> {
        let text = "UPDATE ladder_games SET ended_at = ? WHERE game = ? AND ended_at IS NULL RETURNING *, 0 AS is_running";
        Ok(sql!(query_as, text, now, game)
            .fetch_optional(self.link())
            .await?)
    }

    /// The members who block a player, or whom the player blocks.
    pub async fn estranged_from(&mut self, player: PlayerId) -> Result<Vec<PlayerId>> {
        let text = "SELECT blocked FROM blocks WHERE player = ?1 UNION SELECT player FROM blocks WHERE blocked = ?1";
        Ok(sql!(query_scalar, text, player)
            .fetch_all(self.link())
            .await?)
    }
}
