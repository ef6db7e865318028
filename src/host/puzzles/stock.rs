//! The puzzles in the database, and choosing among them.

use std::sync::Arc;

use crate::host::{Denied, Host, Result, StoreError};
use crate::model::{GameId, PuzzleChoice, PuzzleId, ServerId};
use crate::notation::fen;
use crate::puzzles::{Puzzle, shipped};
use crate::rules::Variant;
use crate::store::{Db, NewPuzzle};

/// How far chance may move a puzzle's rating when one is chosen.
const SCATTER: f64 = 120.0;

/// Of those that were set longest ago or never, one near that rating.
pub(super) fn choose(choices: &[PuzzleChoice], rating: f64) -> Option<PuzzleId> {
    let rank = |choice: &PuzzleChoice| {
        let distance = (f64::from(choice.rating) - rating).abs() + SCATTER * fastrand::f64();
        (choice.last_set, distance as u32, choice.id)
    };
    choices.iter().map(rank).min().map(|(.., id)| id)
}

pub(super) async fn add(
    db: &mut Db,
    puzzle: &Puzzle,
    server: Option<ServerId>,
    game: Option<GameId>,
) -> Result<()> {
    let new = NewPuzzle {
        ruleset: db
            .ruleset_id(&puzzle.start().variant().definition.source)
            .await?,
        server,
        game,
        start: fen(puzzle.start()),
        line: puzzle.to_string(),
        rating: puzzle.rating(),
    };
    Ok(db.add_puzzle(&new).await?)
}

impl Host {
    /// Stores any of a built-in variant's puzzles that are not stored yet.
    pub(super) async fn stock_puzzles(&self, variant: &Arc<Variant>) -> Result<()> {
        let puzzles = shipped(variant);
        let stored = self
            .store
            .read()
            .await?
            .count_puzzles(&variant.definition.source, None)
            .await?;
        if stored as usize >= puzzles.len() {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        for puzzle in &puzzles {
            add(&mut db, puzzle, None, None).await?;
        }
        Ok(db.commit().await?)
    }

    /// A puzzle, with its rating.
    pub(super) async fn load_puzzle(&self, id: PuzzleId) -> Result<(Puzzle, u32)> {
        let mut db = self.store.read().await?;
        let record = db.puzzle(id).await?.ok_or(Denied::NoSuchPuzzle)?;
        let puzzle = Puzzle::parse(&self.variant(&mut db, record.ruleset).await?, &record.line);
        Ok((
            puzzle.ok_or_else(|| StoreError::Damaged(format!("puzzle {id}")))?,
            record.rating,
        ))
    }
}
