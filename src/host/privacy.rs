//! A member's say over who may challenge them, and over their data.

use super::{Denied, Host, Result, Visit, limits};
use crate::store::{Ending, Player, UserId};

impl Host {
    pub async fn blocked(&self, visit: &Visit) -> Result<Vec<Player>> {
        Ok(self.store.read().await?.blocked_by(visit.player.id).await?)
    }

    pub async fn block(&self, visit: &Visit, user: UserId, name: &str, blocked: bool) -> Result<()> {
        let mut db = self.begin(visit).await?;
        if blocked && db.blocked_by(visit.player.id).await?.len() >= limits::BLOCKS {
            return Err(Denied::TooManyBlocks);
        }
        let other = db.enrol(user, name).await?;
        db.set_block(visit.player.id, other.id, blocked).await?;
        Ok(db.commit().await?)
    }

    pub async fn personal_data(&self, visit: &Visit) -> Result<String> {
        Ok(self.store.read().await?.personal_data(visit.player.id).await?)
    }

    /// Leaves the visitor's tournaments, resigns their games in every server, or aborts those not under way, and forgets who they were.
    pub async fn erase(&self, visit: &Visit) -> Result<()> {
        let mut db = self.begin(visit).await?;
        for tournament in db.tournaments_of(visit.player.id).await? {
            self.withdraw(&mut db, tournament, visit.player.id, visit.now).await?;
        }
        for game in db.running_game_ids(visit.player.id).await? {
            self.give_up(&mut db, game, visit.player.id, Ending::Aborted, visit.now).await?;
        }
        db.forget_player(visit.player.id).await?;
        Ok(db.commit().await?)
    }
}
