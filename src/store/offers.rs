//! What one player asks of the other.

use super::{Db, Result, sql};
use crate::model::{GameId, GameRecord, Moment, Offer, OfferId, OfferKind, PlayerId};

impl Db {
    pub async fn add_offer(
        &mut self,
        game: &GameRecord,
        player: PlayerId,
        kind: OfferKind,
        at: Moment,
    ) -> Result<Offer> {
        let text = "INSERT INTO offers (game, player, kind, revision, at, open) VALUES (?, ?, ?, ?, ?, ?) RETURNING *";
        Ok(sql!(
            query_as,
            text,
            game.id,
            player,
            kind,
            game.revision,
            at,
            kind != OfferKind::Nudge
        )
        .fetch_one(self.link())
        .await?)
    }

    pub async fn open_offer(&mut self, game: GameId) -> Result<Option<Offer>> {
        Ok(sql!(
            query_as,
            "SELECT * FROM offers WHERE game = ? AND open = 1",
            game
        )
        .fetch_optional(self.link())
        .await?)
    }

    pub async fn close_offer(&mut self, id: OfferId) -> Result<()> {
        sql!(query, "UPDATE offers SET open = 0 WHERE id = ?", id)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// A player's `nth` latest offer of a kind, counting from 1.
    pub async fn past_offer(
        &mut self,
        game: GameId,
        player: PlayerId,
        kind: OfferKind,
        nth: u32,
    ) -> Result<Option<Offer>> {
        let text = "SELECT * FROM offers WHERE game = ? AND player = ? AND kind = ? ORDER BY id DESC LIMIT 1 OFFSET ?";
        Ok(sql!(query_as, text, game, player, kind, nth - 1)
            .fetch_optional(self.link())
            .await?)
    }
}
