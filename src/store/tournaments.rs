//! Tournaments, their entrants and their pairings.

use super::rows::ending_text;
use super::{Db, Result, sql};
use crate::model::{
    ChannelId, Entrant, GameId, MessageId, Moment, Pairing, PairingId, PlayerId, ServerId,
    TournamentId, TournamentRecord,
};

impl Db {
    /// Stores a tournament under a new id.
    pub async fn add_tournament(&mut self, record: &TournamentRecord) -> Result<TournamentId> {
        let added = sql!(
            query,
            "INSERT INTO tournaments (server, channel, parent, organiser, name, ruleset, control, is_double, cap, rated, state, due,
             start, swiss_rounds, round_time, first_wall, repeats, edition, rotation, idle_editions)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            record.server,
            record.channel,
            record.parent,
            record.organiser,
            &record.name,
            record.ruleset,
            record.control.to_string(),
            record.is_double,
            record.cap,
            record.rated,
            record.state,
            record.due,
            &record.start,
            record.swiss_rounds,
            record.round_time,
            record.schedule.first_wall,
            record.schedule.repeats,
            record.schedule.edition,
            &record.schedule.rotation,
            record.schedule.idle_editions,
        );
        Ok(TournamentId(
            added.execute(self.link()).await?.last_insert_rowid(),
        ))
    }

    pub async fn save_tournament(&mut self, record: &TournamentRecord) -> Result<()> {
        let text = "UPDATE tournaments SET state = ?, channel = ?, message = ?, announced = ?, due = ?, attempts = ?,
                    swiss_rounds = ?, round_ends = ? WHERE id = ?";
        sql!(
            query,
            text,
            record.state,
            record.channel,
            record.message,
            record.announced.as_ref().map(ending_text),
            record.due,
            record.attempts,
            record.swiss_rounds,
            record.round_ends,
            record.id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Sends a tournament's crosstable to `channel`, as a new message, and its later games to `parent`.
    pub async fn move_tournament(
        &mut self,
        id: TournamentId,
        channel: ChannelId,
        parent: ChannelId,
    ) -> Result<()> {
        let text = "UPDATE tournaments SET channel = ?, parent = ?, message = NULL, sign_up = NULL WHERE id = ?";
        sql!(query, text, channel, parent, id)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// Notes a change in a tournament that has begun, so that the worker looks at it.
    pub async fn touch_tournament(&mut self, id: TournamentId, now: Moment) -> Result<()> {
        let text = "UPDATE tournaments SET revision = revision + 1, due = ? WHERE id = ?";
        sql!(query, text, now, id).execute(self.link()).await?;
        Ok(())
    }

    pub async fn set_sign_up(
        &mut self,
        id: TournamentId,
        message: Option<MessageId>,
    ) -> Result<()> {
        let text = "UPDATE tournaments SET sign_up = ?, sign_up_due = NULL WHERE id = ?";
        sql!(query, text, message, id).execute(self.link()).await?;
        Ok(())
    }

    /// Notes that a tournament's sign-up message, if it has one, is to be edited.
    pub async fn outdate_sign_up(&mut self, id: TournamentId, due: Moment) -> Result<()> {
        let text = "UPDATE tournaments SET revision = revision + 1, sign_up_due = ? WHERE id = ? AND sign_up IS NOT NULL";
        sql!(query, text, due, id).execute(self.link()).await?;
        Ok(())
    }

    /// Has the worker post the sign-up message of a tournament that no member's command has opened.
    pub async fn request_sign_up(&mut self, id: TournamentId, due: Moment) -> Result<()> {
        sql!(
            query,
            "UPDATE tournaments SET sign_up_due = ? WHERE id = ?",
            due,
            id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Sets when the sign-up message is next to be edited, unless the tournament has changed since it was `read`.
    pub async fn set_sign_up_due(
        &mut self,
        read: &TournamentRecord,
        due: Option<Moment>,
    ) -> Result<()> {
        let text = "UPDATE tournaments SET sign_up_due = ? WHERE id = ? AND revision = ?";
        sql!(query, text, due, read.id, read.revision)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// The tournament whose sign-up message has been out of date for longest.
    pub async fn due_sign_up(&mut self, now: Moment) -> Result<Option<TournamentRecord>> {
        let text = "SELECT * FROM tournaments WHERE sign_up_due <= ? AND (sign_up IS NOT NULL OR state = 'open') ORDER BY sign_up_due LIMIT 1";
        Ok(sql!(query_as, text, now)
            .fetch_optional(self.link())
            .await?)
    }

    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<TournamentRecord>> {
        Ok(sql!(query_as, "SELECT * FROM tournaments WHERE id = ?", id)
            .fetch_optional(self.link())
            .await?)
    }

    /// A server's tournaments: those that are open or running, and then the latest.
    pub async fn tournaments(
        &mut self,
        server: ServerId,
        limit: usize,
    ) -> Result<Vec<TournamentRecord>> {
        let text = "SELECT * FROM tournaments WHERE server = ? ORDER BY state IN ('finished', 'cancelled'), id DESC LIMIT ?";
        Ok(sql!(query_as, text, server, limit as i64)
            .fetch_all(self.link())
            .await?)
    }

    /// The open and running tournaments that a player has entered.
    pub async fn tournaments_of(&mut self, player: PlayerId) -> Result<Vec<TournamentId>> {
        let text = "SELECT tournament FROM entrants JOIN tournaments ON tournaments.id = tournament
                    WHERE player = ? AND NOT withdrawn AND state IN ('open', 'running')";
        Ok(sql!(query_scalar, text, player)
            .fetch_all(self.link())
            .await?)
    }

    pub async fn due_tournaments(&mut self, now: Moment, limit: u32) -> Result<Vec<TournamentId>> {
        let text = "SELECT id FROM tournaments WHERE due <= ? ORDER BY due LIMIT ?";
        Ok(sql!(query_scalar, text, now, limit)
            .fetch_all(self.link())
            .await?)
    }

    pub async fn postpone_tournament(&mut self, id: TournamentId, due: Moment) -> Result<()> {
        sql!(
            query,
            "UPDATE tournaments SET due = ? WHERE id = ?",
            due,
            id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn entrants(&mut self, id: TournamentId) -> Result<Vec<Entrant>> {
        let text = "SELECT players.*, withdrawn, full_since FROM entrants JOIN players ON players.id = player WHERE tournament = ? ORDER BY entrants.id";
        Ok(sql!(query_as, text, id).fetch_all(self.link()).await?)
    }

    pub async fn add_entrant(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        sql!(
            query,
            "INSERT INTO entrants (tournament, player) VALUES (?, ?)",
            id,
            player
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn set_full_since(
        &mut self,
        id: TournamentId,
        player: PlayerId,
        since: Option<Moment>,
    ) -> Result<()> {
        let text = "UPDATE entrants SET full_since = ? WHERE tournament = ? AND player = ?";
        sql!(query, text, since, id, player)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// Has the worker look at the tournaments that are waiting for either of a game's players to have room.
    pub async fn offer_room(&mut self, [white, black]: [PlayerId; 2], now: Moment) -> Result<()> {
        let text = "UPDATE tournaments SET revision = revision + 1, due = ? WHERE state = 'running'
                    AND id IN (SELECT tournament FROM entrants WHERE player IN (?, ?) AND full_since IS NOT NULL)";
        sql!(query, text, now, white, black)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// Strikes an entrant off, or only marks them as withdrawn if they `have_pairings`.
    pub async fn remove_entrant(
        &mut self,
        id: TournamentId,
        player: PlayerId,
        have_pairings: bool,
    ) -> Result<()> {
        let text = if have_pairings {
            "UPDATE entrants SET withdrawn = 1, full_since = NULL WHERE tournament = ? AND player = ?"
        } else {
            "DELETE FROM entrants WHERE tournament = ? AND player = ?"
        };
        sql!(query, text, id, player).execute(self.link()).await?;
        Ok(())
    }

    pub async fn pairings(&mut self, id: TournamentId) -> Result<Vec<Pairing>> {
        let text =
            "SELECT pairings.*, ending, winner, EXISTS (SELECT 1 FROM moves WHERE game = pairings.game) AS has_moves
             FROM pairings LEFT JOIN games ON games.id = game
                    WHERE pairings.tournament = ? ORDER BY pairings.id";
        Ok(sql!(query_as, text, id).fetch_all(self.link()).await?)
    }

    /// Stores each round, White and Black, in order.
    pub async fn add_pairings(
        &mut self,
        id: TournamentId,
        pairings: &[(usize, PlayerId, PlayerId)],
    ) -> Result<()> {
        let text = "INSERT INTO pairings (tournament, round, white, black)
                    SELECT ?, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?) ORDER BY key";
        sql!(query, text, id, serde_json::json!(pairings).to_string())
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn call_pairing(&mut self, id: PairingId) -> Result<()> {
        sql!(query, "UPDATE pairings SET is_called = 1 WHERE id = ?", id)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// Has a game count again, and gives it a round's time if its Swiss has ended.
    pub async fn reopen_pairing(
        &mut self,
        id: TournamentId,
        game: GameId,
        now: Moment,
    ) -> Result<()> {
        sql!(
            query,
            "UPDATE pairings SET is_called = 0 WHERE tournament = ? AND game = ?",
            id,
            game
        )
        .execute(self.link())
        .await?;
        let text = "UPDATE tournaments SET round_ends = ? + round_time WHERE id = ? AND state = 'finished' AND swiss_rounds IS NOT NULL";
        sql!(query, text, now, id).execute(self.link()).await?;
        Ok(())
    }

    pub async fn begin_pairing(&mut self, id: PairingId, game: GameId) -> Result<()> {
        sql!(query, "UPDATE pairings SET game = ? WHERE id = ?", game, id)
            .execute(self.link())
            .await?;
        Ok(())
    }
}
