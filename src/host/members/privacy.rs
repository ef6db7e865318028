//! A member's say over who may challenge them, and over their data.

use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{Ending, Player, UserId};

impl Host {
    pub async fn blocked(&self, actor: &Actor) -> Result<Vec<Player>> {
        Ok(self.store.read().await?.blocked_by(actor.player.id).await?)
    }

    pub async fn block(
        &self,
        actor: &Actor,
        user: UserId,
        name: &str,
        blocked: bool,
    ) -> Result<()> {
        let mut db = self.begin(actor).await?;
        if blocked && db.blocked_by(actor.player.id).await?.len() >= limits::BLOCKS {
            return Err(Denied::TooManyBlocks);
        }
        let other = db.enrol(user, name).await?;
        db.set_block(actor.player.id, other.id, blocked).await?;
        Ok(db.commit().await?)
    }

    pub async fn personal_data(&self, actor: &Actor) -> Result<String> {
        Ok(self
            .store
            .read()
            .await?
            .personal_data(actor.player.id, limits::EXPORTED_TREE_BYTES)
            .await?)
    }

    /// Leaves the actor's tournaments, resigns their games in every server, or aborts those not under way, and forgets who they were.
    pub async fn erase(&self, actor: &Actor) -> Result<()> {
        let mut db = self.begin(actor).await?;
        for tournament in db.tournaments_of(actor.player.id).await? {
            self.withdraw(&mut db, tournament, actor.player.id, actor.now)
                .await?;
        }
        for game in db.running_game_ids(actor.player.id).await? {
            self.give_up(&mut db, game, actor.player.id, Ending::Aborted, actor.now)
                .await?;
        }
        db.forget_player(actor.player.id).await?;
        Ok(db.commit().await?)
    }
}
