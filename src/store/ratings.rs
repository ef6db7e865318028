//! Rated results, and the ratings that follow from them.

use sqlx::FromRow;

use super::{Db, Result, sql};
use crate::model::{
    ChannelId, GameId, PlayerId, RatingStep, ResultId, Results, RulesetId, ServerId, Standing,
    Tally,
};

#[derive(Clone, Copy, Debug, FromRow)]
pub struct RatedResult {
    pub id: ResultId,
    pub white: PlayerId,
    pub black: PlayerId,
    /// White's.
    pub score: f64,
}

/// The ratings of one server's variant that follow from the result `first` and all later ones.
#[derive(Clone, Debug, FromRow)]
pub struct Stale {
    pub server: ServerId,
    pub variant: String,
    pub first: ResultId,
}

/// A player's rating after one of their games.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct RatedGame {
    pub opponent: PlayerId,
    pub parent: ChannelId,
    pub rating: f64,
}

/// The results of the games that share a rule set, a channel, and whether one member played them.
#[derive(FromRow)]
pub struct ResultGroup {
    pub ruleset: RulesetId,
    pub parent: ChannelId,
    pub is_party: bool,
    #[sqlx(flatten)]
    pub results: Results,
}

impl Db {
    pub async fn result_groups(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Vec<ResultGroup>> {
        let text = "SELECT ruleset, parent, ?2 IN (white, black) AS is_party,
                    count(*) FILTER (WHERE winner = white) AS white, count(*) FILTER (WHERE winner = black) AS black,
                    count(*) FILTER (WHERE winner IS NULL) AS drawn, count(*) FILTER (WHERE winner = ?2) AS wins,
                    count(*) FILTER (WHERE ?2 IN (white, black) AND winner IS NULL) AS draws,
                    count(*) FILTER (WHERE ?2 IN (white, black) AND winner != ?2) AS losses
                    FROM games WHERE server = ?1 AND ending NOT IN ('aborted', 'annulled') AND NOT has_computer
                    GROUP BY 1, 2, 3";
        Ok(sql!(query_as, text, server, player)
            .fetch_all(self.link())
            .await?)
    }

    /// Stores, changes or removes a game's result, to match its row. A changed one keeps its place. Gives that place,
    /// if it has or had one. An aborted or forfeited game has none.
    pub async fn sync_result(&mut self, game: GameId, variant: &str) -> Result<Option<ResultId>> {
        let text = "INSERT INTO results (game, server, variant, white, black, score)
                    SELECT id, server, ?, white, black, coalesce(winner = white, 0.5) FROM games
                    WHERE id = ? AND ending NOT IN ('aborted', 'annulled', 'forfeit')
                    ON CONFLICT (game) DO UPDATE SET score = excluded.score RETURNING id";
        let mut places = sql!(query_scalar, text, variant, game)
            .fetch_all(self.link())
            .await?;
        if places.is_empty() {
            let text = "DELETE FROM results WHERE game = ? RETURNING id";
            places = sql!(query_scalar, text, game)
                .fetch_all(self.link())
                .await?;
        }
        Ok(places.pop())
    }

    pub async fn result_variant(&mut self, game: GameId) -> Result<Option<String>> {
        Ok(sql!(
            query_scalar,
            "SELECT variant FROM results WHERE game = ?",
            game
        )
        .fetch_optional(self.link())
        .await?)
    }

    pub async fn results_from(&mut self, stale: &Stale, limit: usize) -> Result<Vec<RatedResult>> {
        let text = "SELECT * FROM results WHERE server = ? AND variant = ? AND id >= ? ORDER BY id LIMIT ?";
        Ok(sql!(
            query_as,
            text,
            stale.server,
            &stale.variant,
            stale.first,
            limit as i64
        )
        .fetch_all(self.link())
        .await?)
    }

    /// The last step before the first stale result, for each of those players who has one.
    pub async fn steps_before(
        &mut self,
        stale: &Stale,
        players: &[PlayerId],
    ) -> Result<Vec<RatingStep>> {
        let text = "SELECT ratings.* FROM json_each(?4) AS wanted CROSS JOIN ratings
                    WHERE server = ?1 AND variant = ?2 AND player = wanted.value AND result =
                    (SELECT max(result) FROM ratings WHERE server = ?1 AND variant = ?2 AND player = wanted.value AND result < ?3)";
        let players = serde_json::json!(players).to_string();
        Ok(sql!(
            query_as,
            text,
            stale.server,
            &stale.variant,
            stale.first,
            players
        )
        .fetch_all(self.link())
        .await?)
    }

    /// One statement, however many steps there are.
    pub async fn save_ratings(
        &mut self,
        server: ServerId,
        variant: &str,
        steps: &[RatingStep],
    ) -> Result<()> {
        let text = "INSERT INTO ratings (server, variant, player, result, previous, rating, deviation, volatility)
                    SELECT ?, ?, value ->> 'player', value ->> 'result', value ->> 'previous', value ->> 'rating',
                    value ->> 'deviation', value ->> 'volatility' FROM json_each(?) WHERE true
                    ON CONFLICT DO UPDATE SET previous = excluded.previous, rating = excluded.rating,
                    deviation = excluded.deviation, volatility = excluded.volatility";
        sql!(
            query,
            text,
            server,
            variant,
            serde_json::json!(steps).to_string()
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Marks a pool as stale from a result on, unless it is so from an earlier one.
    pub async fn mark_stale(&mut self, stale: &Stale) -> Result<()> {
        let text = "INSERT INTO stale_ratings (server, variant, first) VALUES (?, ?, ?)
                    ON CONFLICT DO UPDATE SET first = min(first, excluded.first)";
        sql!(query, text, stale.server, &stale.variant, stale.first)
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn has_stale_ratings(&mut self) -> Result<bool> {
        Ok(
            sql!(query_scalar, "SELECT EXISTS (SELECT 1 FROM stale_ratings)")
                .fetch_one(self.link())
                .await?,
        )
    }

    /// Removes and gives the latest mark, which is likely to have the least left to do.
    pub async fn take_stale(&mut self) -> Result<Option<Stale>> {
        let text = "DELETE FROM stale_ratings WHERE first = (SELECT max(first) FROM stale_ratings) RETURNING *";
        Ok(sql!(query_as, text).fetch_all(self.link()).await?.pop())
    }

    /// White's step and then Black's, or none if the game has no rated result.
    pub async fn rating_steps(&mut self, game: GameId) -> Result<Vec<RatingStep>> {
        let text = "SELECT ratings.* FROM results JOIN ratings ON result = id WHERE game = ? ORDER BY player = black";
        Ok(sql!(query_as, text, game).fetch_all(self.link()).await?)
    }

    /// A player's rating after each of their results, the oldest first.
    pub async fn rating_history(
        &mut self,
        server: ServerId,
        variant: &str,
        player: PlayerId,
    ) -> Result<Vec<RatedGame>> {
        let text = "SELECT rating, parent, games.white + games.black - player AS opponent FROM ratings
                    JOIN results ON results.id = result JOIN games ON games.id = game
                    WHERE ratings.server = ? AND ratings.variant = ? AND player = ? ORDER BY result";
        Ok(sql!(query_as, text, server, variant, player)
            .fetch_all(self.link())
            .await?)
    }

    /// A player's ratings in a server, the most played first. With `max`, SQLite takes the other columns from that row.
    pub async fn standings_of(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Vec<Standing>> {
        let text =
            "SELECT *, count(*) AS games, max(result) FROM ratings WHERE server = ? AND player = ?
                    GROUP BY variant ORDER BY games DESC, variant";
        Ok(sql!(query_as, text, server, player)
            .fetch_all(self.link())
            .await?)
    }

    /// Everyone's rating in one variant, the highest first, but for those who have erased their data.
    pub async fn leaderboard(&mut self, server: ServerId, variant: &str) -> Result<Vec<Standing>> {
        let text = "SELECT ratings.*, count(*) AS games, max(result) FROM ratings JOIN players ON id = player
                    WHERE server = ? AND variant = ? AND user IS NOT NULL GROUP BY player ORDER BY rating DESC, player";
        Ok(sql!(query_as, text, server, variant)
            .fetch_all(self.link())
            .await?)
    }

    /// The variants that have rated results in a server, the most played first.
    pub async fn rated_variants(&mut self, server: ServerId) -> Result<Vec<String>> {
        let text = "SELECT variant FROM results WHERE server = ? GROUP BY variant ORDER BY count(*) DESC, variant";
        Ok(sql!(query_scalar, text, server)
            .fetch_all(self.link())
            .await?)
    }

    /// A player's results in a server, rated or not, against each member in each channel.
    pub async fn tallies(&mut self, server: ServerId, player: PlayerId) -> Result<Vec<Tally>> {
        let text = "SELECT white + black - ?2 AS opponent, parent, count(*) FILTER (WHERE winner = ?2) AS wins,
                    count(*) FILTER (WHERE winner IS NULL) AS draws, count(*) FILTER (WHERE winner != ?2) AS losses
                    FROM games WHERE (white = ?2 OR black = ?2) AND +server = ?1 AND ending NOT IN ('aborted', 'annulled')
                    GROUP BY opponent, parent ORDER BY opponent";
        Ok(sql!(query_as, text, server, player)
            .fetch_all(self.link())
            .await?)
    }
}
