//! What the engine mines for puzzles when it has nothing else to do.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::stock;
use crate::host::rulesets::Stored;
use crate::host::{Host, Result, limits};
use crate::model::{GameId, ServerId, VariantId};
use crate::puzzles::{Miner, Puzzle};
use crate::rules::{Game, Variant};

/// One game's worth of mining. There is no game or variant in it if that is not to be mined after all.
#[derive(Clone)]
pub enum Seam {
    Game(GameId, Option<(ServerId, Game)>),
    SelfPlay(VariantId, Option<(ServerId, Arc<Variant>)>),
}

impl Seam {
    pub fn mine(&self, stop: Arc<AtomicBool>) -> Option<Puzzle> {
        match self {
            Seam::Game(_, Some((_, game))) => {
                Miner::new(game.start().variant(), stop).mine_game(game)
            }
            Seam::SelfPlay(_, Some((_, variant))) => {
                Miner::new(variant, stop).mine_self_play(fastrand::u64(..))
            }
            _ => None,
        }
    }
}

impl Host {
    /// Servers' own variants come first, since they have no other puzzles.
    pub async fn next_seam(&self) -> Result<Option<Seam>> {
        let mut db = self.store.read().await?;
        if let Some((id, server)) = db.variant_to_mine(limits::MINED_GAMES).await? {
            let variant = self.variants.get(&mut db, Stored::Variant(id)).await.ok();
            return Ok(Some(Seam::SelfPlay(
                id,
                variant.map(|variant| (server, variant)),
            )));
        }
        let Some(id) = db.game_to_mine().await? else {
            return Ok(None);
        };
        let mut loaded = self.load_or_skip(&mut db, id).await?;
        if let Some(game) = &loaded {
            let count = db
                .count_puzzles(&game.variant().definition.source, Some(game.record.server))
                .await?;
            if count >= limits::PUZZLES || self.is_private_thread(game.record.parent) {
                loaded = None;
            }
        }
        Ok(Some(Seam::Game(
            id,
            loaded.map(|loaded| (loaded.record.server, loaded.game)),
        )))
    }

    /// Notes that a seam has been mined, and keeps its puzzle unless its game or variant has gone meanwhile.
    pub async fn file_seam(&self, seam: &Seam, puzzle: Option<&Puzzle>) -> Result<()> {
        let mut db = self.store.write().await?;
        let (is_there, server, game) = match seam {
            Seam::Game(id, game) => (
                db.note_mined_game(*id).await?,
                game.as_ref().map(|game| game.0),
                Some(*id),
            ),
            Seam::SelfPlay(id, variant) => (
                db.note_mined_variant(*id).await?,
                variant.as_ref().map(|variant| variant.0),
                None,
            ),
        };
        if let Some(puzzle) = puzzle
            && is_there
        {
            stock::add(&mut db, puzzle, server, game).await?;
        }
        Ok(db.commit().await?)
    }
}
