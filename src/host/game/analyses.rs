//! Private boards on which a member tries moves for both sides.

use super::loaded::replay;
use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{AnalysisId, GameId, Revision};
use crate::notation::{MAX_PLIES, coordinate_line, fen};
use crate::rules::{Color, Game, Move};
use crate::store::{AnalysisRecord, Db, StoreError};

pub struct Analysis {
    pub id: AnalysisId,
    /// It grows whenever the line is changed.
    pub revision: Revision,
    pub game: Game,
    pub viewer: Color,
    /// The game that it was opened from.
    pub origin: Option<GameId>,
}

impl Host {
    pub async fn open_analysis(
        &self,
        actor: &Actor,
        game: Game,
        viewer: Color,
        origin: Option<GameId>,
    ) -> Result<Analysis> {
        let moves = coordinate_line(&game);
        let mut db = self.begin(actor).await?;
        let record = AnalysisRecord {
            id: AnalysisId::default(),
            player: actor.player.id,
            game: origin,
            ruleset: db
                .ruleset_id(&game.start().variant().definition.source)
                .await?,
            start: fen(game.start()),
            moves,
            white_view: viewer == Color::White,
            revision: Revision(0),
        };
        let id = db.add_analysis(&record, limits::ANALYSES).await?;
        db.commit().await?;
        Ok(Analysis {
            id,
            revision: record.revision,
            game,
            viewer,
            origin,
        })
    }

    /// One of the actor's own boards, provided that it is still at `revision`.
    pub async fn analysis(
        &self,
        actor: &Actor,
        id: AnalysisId,
        revision: Revision,
    ) -> Result<Analysis> {
        Ok(self
            .load_analysis(&mut self.store.read().await?, actor, id, revision)
            .await?
            .1)
    }

    /// Plays a move that is legal after `ply` plies, in place of whatever followed.
    pub async fn extend_analysis(
        &self,
        actor: &Actor,
        id: AnalysisId,
        revision: Revision,
        ply: usize,
        mv: Move,
    ) -> Result<Analysis> {
        let (mut record, mut analysis) = self
            .load_analysis(&mut self.store.read().await?, actor, id, revision)
            .await?;
        if analysis.game.moves().get(ply) == Some(&mv) {
            return Ok(analysis);
        }
        analysis.game.truncate(ply);
        if ply >= MAX_PLIES || analysis.game.play(mv).is_err() {
            return Err(Denied::GameOver);
        }
        analysis.revision.0 += 1;
        record.moves = coordinate_line(&analysis.game);
        record.revision = analysis.revision;
        let mut db = self.begin(actor).await?;
        if !db.save_analysis(&record, revision).await? {
            return Err(Denied::NoSuchAnalysis);
        }
        db.commit().await?;
        Ok(analysis)
    }

    async fn load_analysis(
        &self,
        db: &mut Db,
        actor: &Actor,
        id: AnalysisId,
        revision: Revision,
    ) -> Result<(AnalysisRecord, Analysis)> {
        let record = db
            .analysis(id, actor.player.id)
            .await?
            .filter(|record| record.revision == revision)
            .ok_or(Denied::NoSuchAnalysis)?;
        let game = replay(
            &self.variant(db, record.ruleset).await?,
            &record.start,
            &record.moves,
        )
        .map_err(StoreError::Damaged)?;
        let viewer = if record.white_view {
            Color::White
        } else {
            Color::Black
        };
        let origin = record.game;
        Ok((
            record,
            Analysis {
                id,
                revision,
                game,
                viewer,
                origin,
            },
        ))
    }
}
