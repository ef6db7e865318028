//! Analysis boards.

use sqlx::FromRow;

use super::{Db, Result, sql};
use crate::model::{AnalysisId, GameId, PlayerId, Revision, RulesetId};

#[derive(Clone, Debug, FromRow)]
pub struct AnalysisRecord {
    pub id: AnalysisId,
    pub player: PlayerId,
    pub game: Option<GameId>,
    pub ruleset: RulesetId,
    pub start: String,
    pub moves: String,
    pub white_view: bool,
    pub revision: Revision,
}

impl Db {
    /// Stores a board under a new id, and drops all but its player's latest `keep`.
    pub async fn add_analysis(&mut self, board: &AnalysisRecord, keep: u32) -> Result<AnalysisId> {
        let text = "INSERT INTO analyses (player, game, ruleset, start, moves, white_view) VALUES (?, ?, ?, ?, ?, ?)";
        let added = sql!(
            query,
            text,
            board.player,
            board.game,
            board.ruleset,
            &board.start,
            &board.moves,
            board.white_view
        )
        .execute(self.link())
        .await?;
        let text = "DELETE FROM analyses WHERE id IN (SELECT id FROM analyses WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        sql!(query, text, board.player, keep)
            .execute(self.link())
            .await?;
        Ok(AnalysisId(added.last_insert_rowid()))
    }

    pub async fn analysis(
        &mut self,
        id: AnalysisId,
        player: PlayerId,
    ) -> Result<Option<AnalysisRecord>> {
        Ok(sql!(
            query_as,
            "SELECT * FROM analyses WHERE id = ? AND player = ?",
            id,
            player
        )
        .fetch_optional(self.link())
        .await?)
    }

    /// Says whether the board was still at revision `loaded`.
    pub async fn save_analysis(
        &mut self,
        board: &AnalysisRecord,
        loaded: Revision,
    ) -> Result<bool> {
        let text = "UPDATE analyses SET moves = ?, revision = ? WHERE id = ? AND revision = ?";
        let saved = sql!(query, text, &board.moves, board.revision, board.id, loaded)
            .execute(self.link())
            .await?;
        Ok(saved.rows_affected() == 1)
    }
}
