//! Ending a game from outside it, which works even if the game is damaged.

use super::transaction::Transaction;
use crate::host::ratings::record_result;
use crate::host::{Denied, Host, Result};
use crate::model::{Ending, Fact, GameId, Now, Outline, PlayerId};
use crate::rules::Color;
use crate::store::{Db, StoreError};

impl Host {
    /// Ends a game between moves. A damaged one ends by its row alone, and has no board to post.
    pub(in crate::host) async fn end_game(
        &self,
        db: &mut Db,
        game: &Outline,
        ending: Ending,
        winner: Option<Color>,
        now: Now,
    ) -> Result<()> {
        if let Some(loaded) = self.load_or_skip(db, game.id).await? {
            let mut transaction = Transaction::new(db, loaded, now);
            transaction.end(ending, winner).await?;
            return transaction.save().await;
        }
        db.end_by_outline(
            game.id,
            ending,
            winner.map(|color| color.pick(game.white, game.black)),
            now.wall,
        )
        .await?;
        if let Some(tournament) = game.tournament {
            db.touch_tournament(tournament, now.service).await?;
        }
        db.offer_room([game.white, game.black], now.service).await?;
        if !game.rated {
            return Ok(());
        }
        // With its rules unreadable too, only an earlier result says which rating it counts for.
        let variant = match self.variant(db, game.ruleset).await {
            Ok(variant) => Some(variant.id().to_owned()),
            Err(Denied::Store(StoreError::Damaged(_))) => db.result_variant(game.id).await?,
            Err(other) => return Err(other),
        };
        match variant {
            Some(variant) => record_result(db, game.id, game.server, &variant).await,
            None => Ok(()),
        }
    }

    /// Has a player give a game up: by resigning, or with the ending `unplayed` if both have yet to move.
    pub(in crate::host) async fn give_up(
        &self,
        db: &mut Db,
        id: GameId,
        player: PlayerId,
        unplayed: Ending,
        now: Now,
    ) -> Result<()> {
        let Some(game) = db.outline(id).await? else {
            return Ok(());
        };
        let ending = if db.count_plies(id).await? >= 2 {
            Ending::Resignation
        } else {
            unplayed
        };
        let opponent = if game.white == player {
            Color::Black
        } else {
            Color::White
        };
        let winner = if ending.is_void() {
            None
        } else {
            Some(opponent)
        };
        self.end_game(db, &game, ending, winner, now).await
    }

    /// Sets aside a game that delivery has found damaged. Its clock may be standing, so that nothing else would.
    pub async fn report_damage(&self, id: GameId, now: Now) -> Result<()> {
        let mut db = self.store.write().await?;
        self.set_aside(&mut db, id, now).await?;
        Ok(db.commit().await?)
    }

    /// Stops waking a damaged game. In a tournament or on a ladder, which would wait for ever, it also ends with no result.
    pub(in crate::host) async fn set_aside(&self, db: &mut Db, id: GameId, now: Now) -> Result<()> {
        db.stop_waking_game(id).await?;
        let Some(game) = db.outline(id).await? else {
            return Ok(());
        };
        if game.is_official() && game.is_running() {
            db.add_notice(id, None, Fact::SetAside, now.service).await?;
            self.end_game(db, &game, Ending::Annulled, None, now)
                .await?;
        }
        Ok(())
    }
}
