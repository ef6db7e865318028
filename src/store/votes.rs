//! Vote games, and their voters.

use serde_json::json;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::{Db, Result, rows, sql};
use crate::model::{
    Choice, MessageId, Moment, Player, PlayerId, ServerId, VoteGameId, VoteGameRecord, Voter,
};

impl Db {
    /// Stores a game under a new id. [`Db::save_vote_game`] must follow.
    pub async fn add_vote_game(&mut self, game: &VoteGameRecord) -> Result<VoteGameId> {
        let text = "INSERT INTO vote_games (server, channel, organiser, ruleset, start, white, black, turn_time, quorum, deadline)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let [white, black] = [game.white, game.black].map(|team| json!(team).to_string());
        let added = sql!(
            query,
            text,
            game.server,
            game.channel,
            game.organiser,
            game.ruleset,
            &game.start,
            white,
            black,
            game.turn_time,
            game.quorum,
            game.deadline
        );
        Ok(VoteGameId(
            added.execute(self.link()).await?.last_insert_rowid(),
        ))
    }

    /// Writes how a game stands, and has the worker look at it.
    pub async fn save_vote_game(
        &mut self,
        game: &VoteGameRecord,
        placement: Option<String>,
        in_opening: bool,
        now: Moment,
    ) -> Result<()> {
        let text = "UPDATE vote_games SET moves = ?, ballot = ?, deadline = ?, is_extended = ?, draw_offer = ?, ending = ?,
                    white_won = ?, placement = ?, in_opening = ? WHERE id = ?";
        sql!(
            query,
            text,
            &game.moves,
            game.ballot,
            game.deadline,
            game.is_extended,
            game.draw_offer,
            game.ending,
            game.white_won,
            placement,
            in_opening,
            game.id
        )
        .execute(self.link())
        .await?;
        self.touch_vote_game(game.id, now).await
    }

    pub async fn touch_vote_game(&mut self, id: VoteGameId, now: Moment) -> Result<()> {
        let text = "UPDATE vote_games SET revision = revision + 1, due = min(coalesce(due, ?1), ?1) WHERE id = ?2";
        sql!(query, text, now, id).execute(self.link()).await?;
        Ok(())
    }

    /// Notes any `message` that shows a game as it was `read`, and when to look next unless it has changed since.
    pub async fn file_vote_game(
        &mut self,
        read: &VoteGameRecord,
        message: Option<MessageId>,
        due: Option<Moment>,
    ) -> Result<()> {
        let text = "UPDATE vote_games SET message = coalesce(?1, message), message_ballot = iif(?1 IS NULL, message_ballot, ?2),
                    due = iif(revision = ?3, ?4, due) WHERE id = ?5";
        sql!(
            query,
            text,
            message,
            read.ballot,
            read.revision,
            due,
            read.id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn annul_vote_game(&mut self, id: VoteGameId) -> Result<()> {
        let text = "UPDATE vote_games SET ending = coalesce(ending, 'annulled'), placement = NULL, due = NULL WHERE id = ?";
        sql!(query, text, id).execute(self.link()).await?;
        Ok(())
    }

    pub async fn postpone_vote_game(&mut self, id: VoteGameId, due: Moment) -> Result<()> {
        sql!(query, "UPDATE vote_games SET due = ? WHERE id = ?", due, id)
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn vote_game(&mut self, id: VoteGameId) -> Result<Option<VoteGameRecord>> {
        Ok(sql!(query_as, "SELECT * FROM vote_games WHERE id = ?", id)
            .fetch_optional(self.link())
            .await?)
    }

    pub async fn running_vote_games(&mut self, server: ServerId) -> Result<Vec<VoteGameRecord>> {
        let text = "SELECT * FROM vote_games WHERE server = ? AND ending IS NULL ORDER BY id";
        Ok(sql!(query_as, text, server).fetch_all(self.link()).await?)
    }

    /// The running games in which a player has a side.
    pub async fn vote_games_of(&mut self, player: PlayerId) -> Result<Vec<VoteGameId>> {
        let text = "SELECT game FROM voters JOIN vote_games ON id = game WHERE player = ? AND ending IS NULL";
        Ok(sql!(query_scalar, text, player)
            .fetch_all(self.link())
            .await?)
    }

    pub async fn due_vote_games(&mut self, now: Moment, limit: u32) -> Result<Vec<VoteGameId>> {
        let text = "SELECT id FROM vote_games WHERE due <= ? ORDER BY due LIMIT ?";
        Ok(sql!(query_scalar, text, now, limit)
            .fetch_all(self.link())
            .await?)
    }

    pub async fn voter(&mut self, game: VoteGameId, player: PlayerId) -> Result<Option<Voter>> {
        Ok(sql!(
            query_as,
            "SELECT * FROM voters WHERE game = ? AND player = ?",
            game,
            player
        )
        .fetch_optional(self.link())
        .await?)
    }

    /// A vote that is cast again keeps its turn.
    pub async fn save_voter(
        &mut self,
        game: &VoteGameRecord,
        player: PlayerId,
        voter: &Voter,
    ) -> Result<()> {
        let text = "INSERT INTO voters (game, player, is_white, choice, turn) VALUES (?, ?, ?, ?, ?)
                    ON CONFLICT DO UPDATE SET choice = excluded.choice, turn = excluded.turn WHERE choice IS NOT excluded.choice";
        let choice = voter
            .choice
            .as_ref()
            .map(|choice| json!(choice).to_string());
        sql!(
            query,
            text,
            game.id,
            player,
            voter.is_white,
            choice,
            game.revision
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// The open ballot's choices with their votes: the most first, and of those that tie, the one that has stood longest.
    pub async fn count_votes(&mut self, game: VoteGameId) -> Result<Vec<(Choice, u32)>> {
        let text = "SELECT choice, count(*) AS votes FROM voters WHERE game = ? AND choice IS NOT NULL GROUP BY choice ORDER BY votes DESC, min(turn)";
        let read = |row: SqliteRow| Ok((rows::json(&row, "choice")?, row.try_get("votes")?));
        Ok(sql!(query, text, game)
            .try_map(read)
            .fetch_all(self.link())
            .await?)
    }

    /// Clears the votes, and credits those for the move that was `played`.
    pub async fn close_ballot(&mut self, game: VoteGameId, played: Option<&Choice>) -> Result<()> {
        let text = "UPDATE voters SET matches = matches + (choice IS ?), choice = NULL WHERE game = ? AND choice IS NOT NULL";
        sql!(
            query,
            text,
            played.map(|choice| json!(choice).to_string()),
            game
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Up to `limit` of those on one side who most often voted for the move played, with how often.
    pub async fn best_voters(
        &mut self,
        game: VoteGameId,
        is_white: bool,
        limit: u32,
    ) -> Result<Vec<(Player, u32)>> {
        let text = "SELECT players.*, matches FROM voters JOIN players ON id = player
                    WHERE game = ? AND is_white = ? AND matches > 0 ORDER BY matches DESC, turn LIMIT ?";
        let read = |row: SqliteRow| Ok((Player::from_row(&row)?, row.try_get("matches")?));
        Ok(sql!(query, text, game, is_white, limit)
            .try_map(read)
            .fetch_all(self.link())
            .await?)
    }
}
