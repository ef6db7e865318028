//! Servers: their settings, their moderators' rulings, and their purge.

use super::{Db, Result, sql};
use crate::model::Span;
use crate::model::{GameId, Moment, PlayerId, Ruling, Server, ServerId};

impl Db {
    pub async fn server(&mut self, id: ServerId) -> Result<Server> {
        let row = sql!(query_as, "SELECT * FROM servers WHERE id = ?", id)
            .fetch_optional(self.link())
            .await?;
        Ok(row.unwrap_or(Server {
            id,
            ..Server::default()
        }))
    }

    pub async fn save_server(&mut self, server: &Server) -> Result<()> {
        let text = "INSERT OR REPLACE INTO servers
                        (id, greeted, channel, variant, control, orientation, role, role_pinged_at, puzzle_channel,
                    results_channel, language, discord_language, removed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        sql!(
            query,
            text,
            server.id,
            server.greeted,
            server.channel,
            &server.variant,
            server.control.map(|control| control.to_string()),
            server.orientation,
            server.role,
            server.role_pinged_at,
            server.puzzle_channel,
            server.results_channel,
            &server.language.language,
            &server.language.discord_language,
            server.removed_at
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Every server that has data here and is not known to have removed the bot.
    pub async fn present_servers(&mut self) -> Result<Vec<ServerId>> {
        let mut servers = sql!(
            query_scalar,
            "SELECT id FROM servers WHERE removed_at IS NULL"
        )
        .fetch_all(self.link())
        .await?;
        let mut after = None;
        while let Some(server) = self.next_server(after).await? {
            servers.extend(
                self.server(server)
                    .await?
                    .removed_at
                    .is_none()
                    .then_some(server),
            );
            after = Some(server);
        }
        servers.sort();
        servers.dedup();
        Ok(servers)
    }

    /// A server's running games whose channels can, or cannot, be reached.
    pub async fn running_games_in(
        &mut self,
        server: ServerId,
        reachable: bool,
    ) -> Result<Vec<GameId>> {
        let text = "SELECT id FROM games WHERE server = ? AND ending IS NULL AND reachable = ?";
        Ok(sql!(query_scalar, text, server, reachable)
            .fetch_all(self.link())
            .await?)
    }

    pub async fn add_ruling(&mut self, server: ServerId, ruling: &Ruling) -> Result<()> {
        let text = "INSERT INTO rulings (server, game, moderator, kind, reason, at_wall) VALUES (?, ?, ?, ?, ?, ?)";
        sql!(
            query,
            text,
            server,
            ruling.game,
            ruling.moderator,
            ruling.kind,
            &ruling.reason,
            ruling.at_wall
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// The latest rulings of a server, or of one of its games.
    pub async fn rulings(
        &mut self,
        server: ServerId,
        game: Option<GameId>,
        limit: u32,
    ) -> Result<Vec<Ruling>> {
        let text = "SELECT * FROM rulings WHERE server = ?1 AND (?2 IS NULL OR game = ?2) ORDER BY id DESC LIMIT ?3";
        Ok(sql!(query_as, text, server, game, limit)
            .fetch_all(self.link())
            .await?)
    }

    /// Moves every deadline of a server's events by that much, and has the workers look at those that are running.
    pub async fn shift_events(&mut self, server: ServerId, span: Span, now: Moment) -> Result<()> {
        for text in [
            "UPDATE tournaments SET round_ends = round_ends + ?2, due = iif(state = 'open', due + ?2, ?3), revision = revision + 1
             WHERE server = ?1 AND ((state = 'open' AND first_wall IS NOT NULL) OR (state = 'running' AND swiss_rounds IS NOT NULL))",
            "UPDATE vote_games SET deadline = deadline + ?2, due = ?3, revision = revision + 1 WHERE server = ?1 AND ending IS NULL",
            "UPDATE rungs SET active_at = active_at + ?2, due = max(due + ?2, ?3) WHERE server = ?1",
        ] {
            sql!(query, text, server, span, now).execute(self.link()).await?;
        }
        Ok(())
    }

    pub async fn server_removed_by(&mut self, time: Moment) -> Result<Option<ServerId>> {
        Ok(sql!(
            query_scalar,
            "SELECT id FROM servers WHERE removed_at <= ? LIMIT 1",
            time
        )
        .fetch_optional(self.link())
        .await?)
    }

    /// Deletes a server's challenges and events, and up to `limit` of its games. With the last of those goes all
    /// else that it has. Gives their players.
    pub async fn purge_server(&mut self, server: ServerId, limit: u32) -> Result<Vec<PlayerId>> {
        let text = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = ? LIMIT ?) RETURNING white, black";
        let seats: Vec<(PlayerId, PlayerId)> = sql!(query_as, text, server, limit)
            .fetch_all(self.link())
            .await?;
        let mut players: Vec<PlayerId> = seats
            .iter()
            .flat_map(|&seats| <[PlayerId; 2]>::from(seats))
            .collect();
        for text in [
            "DELETE FROM voters WHERE game IN (SELECT id FROM vote_games WHERE server = ?) RETURNING player",
            "DELETE FROM vote_games WHERE server = ? RETURNING organiser",
            "DELETE FROM rungs WHERE server = ? RETURNING player",
        ] {
            let members: Vec<PlayerId> = sql!(query_scalar, text, server)
                .fetch_all(self.link())
                .await?;
            players.extend(members);
        }
        sql!(query, "DELETE FROM challenges WHERE server = ?", server)
            .execute(self.link())
            .await?;
        sql!(query, "DELETE FROM tournaments WHERE server = ?", server)
            .execute(self.link())
            .await?;
        if seats.len() < limit as usize {
            for text in [
                "DELETE FROM bulletins WHERE server = ?",
                "DELETE FROM daily_puzzles WHERE server = ?",
                "DELETE FROM puzzles WHERE server = ?",
            ] {
                sql!(query, text, server).execute(self.link()).await?;
            }
            self.purge_variants(server).await?;
            let text = "UPDATE web_tokens SET server = NULL, channel = NULL WHERE server = ?";
            sql!(query, text, server).execute(self.link()).await?;
            sql!(query, "DELETE FROM stale_ratings WHERE server = ?", server)
                .execute(self.link())
                .await?;
            sql!(query, "DELETE FROM threads WHERE server = ?", server)
                .execute(self.link())
                .await?;
            sql!(query, "DELETE FROM servers WHERE id = ?", server)
                .execute(self.link())
                .await?;
        }
        Ok(players)
    }
}
