//! Puzzles, members' attempts at them, and what is yet to be mined.

use sqlx::FromRow;

use super::{Db, Result, sql};
use crate::model::{
    GameId, PlayerId, PuzzleAttempt, PuzzleChoice, PuzzleId, RulesetId, ServerId, Solver, VariantId,
};

pub struct NewPuzzle {
    pub ruleset: RulesetId,
    pub server: Option<ServerId>,
    pub game: Option<GameId>,
    pub start: String,
    pub line: String,
    pub rating: u32,
}

#[derive(FromRow)]
pub struct PuzzleRecord {
    pub ruleset: RulesetId,
    pub line: String,
    pub rating: u32,
}

impl Db {
    /// Does nothing if the server has that position already.
    pub async fn add_puzzle(&mut self, puzzle: &NewPuzzle) -> Result<()> {
        let text = "INSERT OR IGNORE INTO puzzles (ruleset, server, game, start, line, rating) VALUES (?, ?, ?, ?, ?, ?)";
        sql!(
            query,
            text,
            puzzle.ruleset,
            puzzle.server,
            puzzle.game,
            &puzzle.start,
            &puzzle.line,
            puzzle.rating
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn puzzle(&mut self, id: PuzzleId) -> Result<Option<PuzzleRecord>> {
        let text = "SELECT ruleset, line, rating FROM puzzles WHERE id = ?";
        Ok(sql!(query_as, text, id).fetch_optional(self.link()).await?)
    }

    /// How many puzzles with those rules a server has, or without one how many came with the program.
    pub async fn count_puzzles(&mut self, source: &str, server: Option<ServerId>) -> Result<u32> {
        let text = "SELECT count(*) FROM puzzles WHERE ruleset = (SELECT id FROM rulesets WHERE source = ?) AND server IS ?";
        Ok(sql!(query_scalar, text, source, server)
            .fetch_one(self.link())
            .await?)
    }

    /// The puzzles with those rules that could be set to a player in a server.
    pub async fn puzzle_choices(
        &mut self,
        source: &str,
        server: Option<ServerId>,
        player: PlayerId,
    ) -> Result<Vec<PuzzleChoice>> {
        let text = "SELECT puzzles.id, rating, parent, coalesce(turn, 0) AS last_set FROM puzzles
                    LEFT JOIN games ON games.id = game
                    LEFT JOIN puzzle_attempts ON puzzle = puzzles.id AND player = ?3
                    WHERE puzzles.ruleset = (SELECT id FROM rulesets WHERE source = ?1) AND (puzzles.server IS NULL OR puzzles.server = ?2)";
        Ok(sql!(query_as, text, source, server, player)
            .fetch_all(self.link())
            .await?)
    }

    /// A player's attempt at that puzzle, or without one at the puzzle that they opened last.
    pub async fn puzzle_attempt(
        &mut self,
        player: PlayerId,
        puzzle: Option<PuzzleId>,
    ) -> Result<Option<PuzzleAttempt>> {
        let text = "SELECT * FROM puzzle_attempts WHERE player = ?1 AND puzzle = coalesce(?2, puzzle) ORDER BY turn DESC LIMIT 1";
        Ok(sql!(query_as, text, player, puzzle)
            .fetch_optional(self.link())
            .await?)
    }

    /// It becomes its player's latest.
    pub async fn save_puzzle_attempt(&mut self, attempt: &PuzzleAttempt) -> Result<()> {
        let text = "INSERT OR REPLACE INTO puzzle_attempts (player, puzzle, ply, outcome, daily, turn)
                    SELECT ?1, ?2, ?3, ?4, ?5, 1 + coalesce(max(turn), 0) FROM puzzle_attempts WHERE player = ?1";
        sql!(
            query,
            text,
            attempt.player,
            attempt.puzzle,
            attempt.ply,
            attempt.outcome,
            attempt.daily
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn solver(&mut self, player: PlayerId) -> Result<Option<Solver>> {
        Ok(
            sql!(query_as, "SELECT * FROM solvers WHERE player = ?", player)
                .fetch_optional(self.link())
                .await?,
        )
    }

    pub async fn save_solver(&mut self, player: PlayerId, solver: &Solver) -> Result<()> {
        let text = "INSERT OR REPLACE INTO solvers (player, rating, deviation, volatility, solved, streak, best_streak) VALUES (?, ?, ?, ?, ?, ?, ?)";
        let Solver {
            rating,
            solved,
            streak,
            best_streak,
        } = *solver;
        sql!(
            query,
            text,
            player,
            rating.rating,
            rating.deviation,
            rating.volatility,
            solved,
            streak,
            best_streak
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// The latest finished game that has not been mined.
    pub async fn game_to_mine(&mut self) -> Result<Option<GameId>> {
        let text = "SELECT id FROM games INDEXED BY games_to_mine WHERE ending IS NOT NULL AND NOT is_mined ORDER BY id DESC LIMIT 1";
        Ok(sql!(query_scalar, text).fetch_optional(self.link()).await?)
    }

    /// Says whether the game is still there.
    pub async fn note_mined_game(&mut self, game: GameId) -> Result<bool> {
        let noted = sql!(query, "UPDATE games SET is_mined = 1 WHERE id = ?", game)
            .execute(self.link())
            .await?;
        Ok(noted.rows_affected() == 1)
    }

    /// Of the servers' variants that have had fewer than `games` games mined, the one that has had fewest.
    pub async fn variant_to_mine(&mut self, games: u32) -> Result<Option<(VariantId, ServerId)>> {
        let text = "SELECT id, server FROM server_variants WHERE state = 'current' AND mined_games < ?
                    AND server NOT IN (SELECT id FROM servers WHERE removed_at IS NOT NULL) ORDER BY mined_games LIMIT 1";
        Ok(sql!(query_as, text, games)
            .fetch_optional(self.link())
            .await?)
    }

    /// Says whether the variant is still in use.
    pub async fn note_mined_variant(&mut self, variant: VariantId) -> Result<bool> {
        let text = "UPDATE server_variants SET mined_games = mined_games + 1 WHERE id = ? AND state = 'current'";
        Ok(sql!(query, text, variant)
            .execute(self.link())
            .await?
            .rows_affected()
            == 1)
    }
}
