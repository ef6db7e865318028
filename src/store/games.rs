//! Games and their moves.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::Topic;
use super::{Db, Result, sql};
use crate::model::{
    ChannelId, Ending, GameId, GameRecord, Moment, Outline, PlayerId, Progress, Revision, ServerId,
    Span, Wall,
};
use crate::rules::Color;

impl FromRow<'_, SqliteRow> for Progress {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Progress> {
        Ok(match row.try_get("ending")? {
            Some(ending) => Progress::Finished {
                ending,
                winner: row.try_get("winner")?,
            },
            None => Progress::Running {
                to_move: row.try_get("to_move")?,
            },
        })
    }
}

impl Progress {
    /// The columns `to_move`, `ending` and `winner`.
    fn columns(self) -> (Option<PlayerId>, Option<Ending>, Option<PlayerId>) {
        match self {
            Progress::Running { to_move } => (Some(to_move), None, None),
            Progress::Finished { ending, winner } => (None, Some(ending), winner),
        }
    }
}

/// A game with its moves, and with what else there is to fetch. Each query is a trip to another thread,
/// which costs more than the query, so the usual move makes none for things that it does not have.
#[derive(FromRow)]
pub struct StoredGame {
    #[sqlx(flatten)]
    pub record: GameRecord,
    /// Coordinates, with spaces between them.
    pub moves: String,
    /// The length of the outages in the present turn.
    pub outage: Span,
    pub has_offer: bool,
    pub has_plans: bool,
    pub has_notices: bool,
}

/// A row that cannot be read is left out, so that it does not hide the others.
fn readable(rows: &[SqliteRow]) -> Vec<GameRecord> {
    let read = |row: &SqliteRow| {
        GameRecord::from_row(row)
            .inspect_err(|error| tracing::error!(%error, "skipping a damaged game"))
            .ok()
    };
    rows.iter().filter_map(read).collect()
}

impl Db {
    /// Stores a game under a new id. [`Db::save_game`] must follow, for all that can change.
    pub async fn add_game(&mut self, game: &GameRecord) -> Result<GameId> {
        let added = sql!(
            query,
            "INSERT INTO games (server, parent, ruleset, start, white, black, started_wall, to_move, control, rated, tournament,
             anchor, channel, awaits_board, has_computer, is_assisted, version, on_ladder, white_time, black_time, turn_began)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0)",
            game.server,
            game.parent,
            game.ruleset,
            &game.start,
            game.white,
            game.black,
            game.started_wall,
            game.progress.columns().0,
            game.clock.control.to_string(),
            game.rated,
            game.tournament,
            game.anchor,
            game.channel, game.awaits_board, game.has_computer, game.is_assisted, game.version, game.on_ladder);
        Ok(GameId(
            added.execute(self.link()).await?.last_insert_rowid(),
        ))
    }

    /// Writes what can change in a game, and says whether it was still at revision `loaded`.
    ///
    /// `in_play` promises that its ending and its place are as they were. SQLite rewrites the index entries of every
    /// column that is set, changed or not, and those would be a third of the pages that a move writes.
    pub async fn save_game(
        &mut self,
        game: &GameRecord,
        loaded: Revision,
        in_play: bool,
    ) -> Result<bool> {
        macro_rules! update {
            ($more:literal) => {
                concat!(
                    "UPDATE games SET reachable = ?3, revision = ?4, to_move = ?5, white_time = ?6, black_time = ?7, turn_began = ?8,
                     used = ?9, running_since = ?10, reminded = ?11, snoozed = ?12, warned = ?13, echo = ?14, wake_at = ?15,
                     placement = ?23, in_opening = ?24",
                    $more,
                    " WHERE id = ?1 AND revision = ?2"
                )
            };
        }
        let (to_move, ending, winner) = game.progress.columns();
        let clock = &game.clock;
        let update = sql!(
            query,
            if in_play {
                update!("")
            } else {
                update!(", ending = ?16, winner = ?17, parent = ?18, anchor = ?19, channel = ?20, awaits_board = ?21, ended_wall = ?22,
                     is_opening = is_opening AND ?20 IS NULL AND parent = ?18, last_channel = max(last_channel, coalesce(channel, 0))")
            },
            game.id,
            loaded,
            game.reachable,
            game.revision,
            to_move,
            clock.white_time,
            clock.black_time,
            clock.turn_began,
            clock.used,
            clock.running_since,
            clock.reminded,
            clock.snoozed,
            clock.warned,
            &game.echo,
            game.wake_at,
            ending,
            winner,
            game.parent,
            game.anchor,
            game.channel,
            game.awaits_board,
            game.ended_wall,
            &game.placement,
            game.in_opening
        );
        Ok(update.execute(self.link()).await?.rows_affected() == 1)
    }

    /// Has whoever shows the game told that it has changed, if this is committed.
    pub fn announce_game(&mut self, game: &GameRecord) {
        self.announce(Topic::Game(game.id));
        self.announce(Topic::GamesOf(game.white));
        self.announce(Topic::GamesOf(game.black));
    }

    /// Notes that a game's thread is being opened. If an attempt had already begun, gives its newest earlier channel.
    pub async fn begin_opening(&mut self, id: GameId) -> Result<Option<ChannelId>> {
        let text = "SELECT last_channel FROM games WHERE id = ? AND is_opening";
        let interrupted = sql!(query_scalar, text, id)
            .fetch_optional(self.link())
            .await?;
        sql!(query, "UPDATE games SET is_opening = 1 WHERE id = ?", id)
            .execute(self.link())
            .await?;
        Ok(interrupted)
    }

    /// One statement, so that the game and its moves agree.
    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        let text = "SELECT *,
            (SELECT coalesce(group_concat(coordinates, ' '), '') FROM (SELECT coordinates FROM moves WHERE game = ?1 ORDER BY ply)) AS moves,
            (SELECT coalesce(sum(length), 0) FROM outages WHERE at >= turn_began) AS outage,
            EXISTS (SELECT 1 FROM offers WHERE game = ?1 AND open = 1) AS has_offer,
            EXISTS (SELECT 1 FROM plans WHERE game = ?1) AS has_plans,
            EXISTS (SELECT 1 FROM notices WHERE game = ?1) AS has_notices
            FROM games WHERE id = ?1";
        Ok(sql!(query_as, text, id).fetch_optional(self.link()).await?)
    }

    pub async fn running_games_of(&mut self, player: PlayerId) -> Result<Vec<GameRecord>> {
        let text = "SELECT * FROM games WHERE (white = ?1 AND ending IS NULL) OR (black = ?1 AND ending IS NULL) ORDER BY id";
        Ok(readable(
            &sql!(query, text, player).fetch_all(self.link()).await?,
        ))
    }

    /// A player's games in one server or in all: the running ones, and then the latest to end.
    pub async fn games_of(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
        limit: u32,
    ) -> Result<Vec<GameId>> {
        let text =
            "SELECT id FROM games WHERE (white = ?1 OR black = ?1) AND (?2 IS NULL OR server = ?2)
            ORDER BY ending IS NOT NULL, ended_wall DESC, id DESC LIMIT ?3";
        Ok(sql!(query_scalar, text, player, server, limit)
            .fetch_all(self.link())
            .await?)
    }

    /// A player's games in one server: the running ones, and then the latest.
    pub async fn game_records_of(
        &mut self,
        player: PlayerId,
        server: ServerId,
        limit: u32,
    ) -> Result<Vec<GameRecord>> {
        let text = "SELECT * FROM games WHERE (white = ?1 OR black = ?1) AND +server = ?2 ORDER BY ending IS NOT NULL, ended_wall DESC, id DESC LIMIT ?3";
        Ok(readable(
            &sql!(query, text, player, server, limit)
                .fetch_all(self.link())
                .await?,
        ))
    }

    /// The game whose own thread this is.
    pub async fn game_in_thread(&mut self, channel: ChannelId) -> Result<Option<Outline>> {
        let text = "SELECT * FROM games WHERE channel = ? AND channel != parent";
        Ok(sql!(query_as, text, channel)
            .fetch_optional(self.link())
            .await?)
    }

    /// The servers that have games, in order, starting after `after`.
    pub async fn next_server(&mut self, after: Option<ServerId>) -> Result<Option<ServerId>> {
        let text = "SELECT min(server) FROM games WHERE server > ?";
        Ok(
            sql!(query_scalar, text, after.unwrap_or(ServerId(i64::MIN)))
                .fetch_one(self.link())
                .await?,
        )
    }

    /// The threads of a server's running games.
    pub async fn running_threads(&mut self, server: ServerId) -> Result<Vec<ChannelId>> {
        let text = "SELECT channel FROM games WHERE server = ? AND ending IS NULL AND reachable AND channel != parent";
        Ok(sql!(query_scalar, text, server)
            .fetch_all(self.link())
            .await?)
    }

    pub async fn due_games(&mut self, now: Moment, limit: u32) -> Result<Vec<GameId>> {
        Ok(sql!(
            query_scalar,
            "SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?",
            now,
            limit
        )
        .fetch_all(self.link())
        .await?)
    }

    pub async fn stop_waking_game(&mut self, id: GameId) -> Result<()> {
        sql!(query, "UPDATE games SET wake_at = NULL WHERE id = ?", id)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// When the scheduler next has something to do.
    pub async fn next_wake(&mut self) -> Result<Option<Moment>> {
        let text =
            "SELECT min(at) FROM (SELECT min(wake_at) AS at FROM games WHERE wake_at IS NOT NULL
                    UNION ALL SELECT min(wake_at) FROM players WHERE wake_at IS NOT NULL)";
        Ok(sql!(query_scalar, text).fetch_one(self.link()).await?)
    }

    /// Stores a move, with the clocks of `game` as they stood before it.
    pub async fn add_move(
        &mut self,
        game: &GameRecord,
        ply: usize,
        coordinates: &str,
        at: Wall,
    ) -> Result<()> {
        let text = "INSERT INTO moves (game, ply, coordinates, white_time, black_time, played_wall) VALUES (?, ?, ?, ?, ?, ?)";
        sql!(
            query,
            text,
            game.id,
            ply as i64,
            coordinates,
            game.clock.white_time,
            game.clock.black_time,
            at
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Adds time to one side's clock as each past move keeps it, so that no takeback undoes a gift.
    pub async fn credit_moves(&mut self, game: GameId, color: Color, time: Span) -> Result<()> {
        let text = "UPDATE moves SET white_time = white_time + ?, black_time = black_time + ? WHERE game = ?";
        sql!(
            query,
            text,
            color.pick(time, Span::ZERO),
            color.pick(Span::ZERO, time),
            game
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn last_move_time(&mut self, game: GameId) -> Result<Option<Wall>> {
        let text = "SELECT played_wall FROM moves WHERE game = ? ORDER BY ply DESC LIMIT 1";
        Ok(sql!(query_scalar, text, game)
            .fetch_optional(self.link())
            .await?)
    }

    /// Removes the moves from `ply` on, and gives White's and Black's time as that turn began.
    pub async fn remove_moves(&mut self, game: GameId, ply: usize) -> Result<(Span, Span)> {
        let text = "SELECT white_time, black_time FROM moves WHERE game = ? AND ply = ?";
        let times = sql!(query_as, text, game, ply as i64)
            .fetch_one(self.link())
            .await?;
        sql!(
            query,
            "DELETE FROM moves WHERE game = ? AND ply >= ?",
            game,
            ply as i64
        )
        .execute(self.link())
        .await?;
        Ok(times)
    }
}
