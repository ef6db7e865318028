//! Analysis boards.

use sqlx::FromRow;

use super::{Db, Result, sql};
use crate::model::{AnalysisId, GameId, PlayerId, Revision, RulesetId};

/// A board's row. The migrations explain the columns.
#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct AnalysisRecord {
    pub id: AnalysisId,
    pub player: PlayerId,
    pub game: Option<GameId>,
    pub follows: Option<GameId>,
    pub ruleset: RulesetId,
    pub start: String,
    pub moves: String,
    pub tree: Option<String>,
    pub white_view: bool,
    pub has_computer: bool,
    pub revision: Revision,
}

impl Db {
    /// Stores a board under a new id, unless its player has one that follows the same game.
    pub async fn add_analysis(&mut self, board: &AnalysisRecord) -> Result<Option<AnalysisId>> {
        let text =
            "INSERT INTO analyses (player, game, follows, ruleset, start, moves, tree, white_view, has_computer)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id";
        let added = sql!(
            query_scalar,
            text,
            board.player,
            board.game,
            board.follows,
            board.ruleset,
            &board.start,
            &board.moves,
            &board.tree,
            board.white_view,
            board.has_computer
        );
        Ok(added.fetch_all(self.link()).await?.pop())
    }

    /// Drops all but a player's latest `keep` boards of one kind. Those of their running games are the last to go.
    pub async fn trim_analyses(
        &mut self,
        player: PlayerId,
        follows_game: bool,
        keep: u32,
    ) -> Result<()> {
        let text = "DELETE FROM analyses WHERE id IN (
                        SELECT analyses.id FROM analyses LEFT JOIN games ON games.id = follows
                        WHERE player = ?1 AND (follows IS NOT NULL) = ?2
                        ORDER BY ending IS NULL AND ?1 IN (white, black) DESC, analyses.id DESC LIMIT -1 OFFSET ?3)";
        sql!(query, text, player, follows_game, keep)
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn analysis(
        &mut self,
        id: AnalysisId,
        player: PlayerId,
    ) -> Result<Option<AnalysisRecord>> {
        let text = "SELECT * FROM analyses WHERE id = ? AND player = ?";
        Ok(sql!(query_as, text, id, player)
            .fetch_optional(self.link())
            .await?)
    }

    pub async fn analysis_of(
        &mut self,
        game: GameId,
        player: PlayerId,
    ) -> Result<Option<AnalysisRecord>> {
        let text = "SELECT * FROM analyses WHERE follows = ? AND player = ?";
        Ok(sql!(query_as, text, game, player)
            .fetch_optional(self.link())
            .await?)
    }

    /// A player's boards that follow no game, the latest first.
    pub async fn loose_analyses(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<(AnalysisId, RulesetId)>> {
        let text = "SELECT id, ruleset FROM analyses WHERE player = ? AND follows IS NULL ORDER BY id DESC";
        Ok(sql!(query_as, text, player).fetch_all(self.link()).await?)
    }

    /// Says whether the board was still as it was `loaded`.
    pub async fn save_analysis(
        &mut self,
        board: &AnalysisRecord,
        loaded: &AnalysisRecord,
    ) -> Result<bool> {
        let text = "UPDATE analyses SET moves = ?, tree = ?, revision = ? WHERE id = ? AND revision = ? AND tree IS ?";
        let saved = sql!(
            query,
            text,
            &board.moves,
            &board.tree,
            board.revision,
            board.id,
            loaded.revision,
            &loaded.tree
        );
        Ok(saved.execute(self.link()).await?.rows_affected() == 1)
    }
}
