//! Private boards on which a member tries moves for both sides: opening and keeping them.

use std::sync::Arc;

use super::loaded::{LoadedGame, replay};
use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{AnalysisId, GameId, Revision};
use crate::notation::{Tree, coordinate_line, fen};
use crate::rules::{Color, Game, Variant};
use crate::store::{AnalysisRecord, StoreError};

pub struct Analysis {
    /// It is settled when the board is first kept.
    pub id: AnalysisId,
    /// It grows whenever `game` is changed.
    pub revision: Revision,
    /// The one line that the chat's buttons step through.
    pub game: Game,
    pub tree: Tree,
    pub viewer: Color,
    /// Whether the computer answers the viewer's moves.
    pub has_computer: bool,
    /// The game that it was opened from.
    pub origin: Option<GameId>,
    /// The game whose moves are the tree's main line, if the actor may see it now.
    pub followed: Option<LoadedGame>,
    /// Its row as it was read.
    stored: Option<AnalysisRecord>,
}

impl Analysis {
    /// A board that is yet to be kept.
    pub fn new(game: Game, viewer: Color, origin: Option<GameId>) -> Analysis {
        Analysis {
            id: AnalysisId::default(),
            revision: Revision(0),
            tree: Tree::of_line(&game),
            game,
            viewer,
            has_computer: false,
            origin,
            followed: None,
            stored: None,
        }
    }

    /// Makes the followed game's moves the main line.
    pub(super) fn follow(&mut self) {
        if let Some(loaded) = &self.followed {
            let present = self.tree.add_line(&loaded.game);
            self.tree.promote(present);
        }
    }
}

impl Host {
    /// The actor's one board for a game, or a new one that is yet to be kept.
    pub async fn analysis_of(&self, actor: &Actor, game: GameId) -> Result<Analysis> {
        let loaded = self.view(actor, game).await?;
        let record = self
            .store
            .read()
            .await?
            .analysis_of(game, actor.player.id)
            .await?;
        let viewer = loaded.seat(actor.player.id).unwrap_or(Color::White);
        let mut analysis = match record {
            Some(record) => self.unpack(record).await?,
            None => Analysis::new(loaded.game.clone(), viewer, Some(game)),
        };
        analysis.followed = Some(loaded);
        analysis.follow();
        Ok(analysis)
    }

    /// One of the actor's own boards.
    pub async fn analysis(&self, actor: &Actor, id: AnalysisId) -> Result<Analysis> {
        let record = self
            .store
            .read()
            .await?
            .analysis(id, actor.player.id)
            .await?
            .ok_or(Denied::NoSuchAnalysis)?;
        let follows = record.follows;
        let mut analysis = self.unpack(record).await?;
        analysis.followed = self
            .load_games(follows.as_slice())
            .await?
            .pop()
            .filter(|loaded| self.may_watch(actor, &loaded.record));
        analysis.follow();
        Ok(analysis)
    }

    /// The actor's boards that follow no game, the latest first.
    pub async fn loose_analyses(&self, actor: &Actor) -> Result<Vec<(AnalysisId, Arc<Variant>)>> {
        let mut db = self.store.read().await?;
        let mut boards = Vec::new();
        for (id, ruleset) in db.loose_analyses(actor.player.id).await? {
            // One whose rules are damaged must not hide the others.
            if let Ok(variant) = self.variant(&mut db, ruleset).await {
                boards.push((id, variant));
            }
        }
        Ok(boards)
    }

    async fn unpack(&self, record: AnalysisRecord) -> Result<Analysis> {
        let variant = self
            .variant(&mut self.store.read().await?, record.ruleset)
            .await?;
        let game = replay(&variant, &record.start, &record.moves).map_err(StoreError::Damaged)?;
        let tree = match &record.tree {
            Some(json) => serde_json::from_str(json)
                .map_err(|error| StoreError::Damaged(error.to_string()))?,
            None => Tree::of_line(&game),
        };
        Ok(Analysis {
            id: record.id,
            revision: record.revision,
            game,
            tree,
            viewer: if record.white_view {
                Color::White
            } else {
                Color::Black
            },
            has_computer: record.has_computer,
            origin: record.game,
            followed: None,
            stored: Some(record),
        })
    }

    /// Stores a new board, or what has changed in one that has not been changed from elsewhere meanwhile.
    pub async fn keep_analysis(&self, actor: &Actor, analysis: &mut Analysis) -> Result<()> {
        let moves = coordinate_line(&analysis.game);
        let tree = Some(serde_json::json!(analysis.tree).to_string());
        let record = match &analysis.stored {
            Some(stored) => {
                let revision = Revision(stored.revision.0 + i64::from(moves != stored.moves));
                let record = AnalysisRecord {
                    moves,
                    tree,
                    revision,
                    ..stored.clone()
                };
                if record != *stored {
                    let mut db = self.begin(actor).await?;
                    if !db.save_analysis(&record, stored).await? {
                        return Err(Denied::TreeChanged);
                    }
                    db.commit().await?;
                }
                record
            }
            None => self.add_analysis(actor, analysis, moves, tree).await?,
        };
        analysis.id = record.id;
        analysis.revision = record.revision;
        analysis.stored = Some(record);
        Ok(())
    }

    async fn add_analysis(
        &self,
        actor: &Actor,
        analysis: &Analysis,
        moves: String,
        tree: Option<String>,
    ) -> Result<AnalysisRecord> {
        let start = analysis.game.start();
        let mut db = self.begin(actor).await?;
        let mut record = AnalysisRecord {
            id: AnalysisId::default(),
            player: actor.player.id,
            game: analysis.origin,
            follows: analysis.followed.as_ref().map(|loaded| loaded.record.id),
            ruleset: db.ruleset_id(&start.variant().definition.source).await?,
            start: fen(start),
            moves,
            tree,
            white_view: analysis.viewer == Color::White,
            has_computer: analysis.has_computer,
            revision: Revision(0),
        };
        record.id = db.add_analysis(&record).await?.ok_or(Denied::TreeChanged)?;
        let keep = if record.follows.is_some() {
            limits::GAME_TREES
        } else {
            limits::ANALYSES
        };
        db.trim_analyses(record.player, record.follows.is_some(), keep)
            .await?;
        db.commit().await?;
        Ok(record)
    }
}
