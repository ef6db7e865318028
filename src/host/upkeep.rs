//! Forgetting what is no longer needed, and checking what is kept.

use super::game::transaction::Transaction;
use super::{Denied, Host, Result, limits};
use crate::model::{Ending, GameId, Now, Progress, Span};
use crate::store::StoreError;

/// Discord replays an event within minutes, if at all.
const EVENT_LIFE: Span = Span::DAY;
const BATCH: u32 = 100;
/// Games replayed in one transaction: few enough that a player's move never waits long for the writer.
const REPLAY_BATCH: u32 = 10;

impl Host {
    /// Does one batch of pruning and purging, and says whether there may be more.
    pub async fn tidy(&self, now: Now) -> Result<bool> {
        let has_updated = self.update_old_games(now).await?;
        let mut db = self.store.write().await?;
        let mut has_more = db.prune(now.service - EVENT_LIFE, BATCH).await?;
        has_more |= db.prune_tokens(now.wall, BATCH).await?;
        db.purge_unused_rulesets().await?;
        let purged = db
            .server_removed_by(now.service - limits::PURGE_AFTER)
            .await?;
        if let Some(server) = purged {
            for player in db.purge_server(server, BATCH).await? {
                let known = db.player(player).await?;
                if !known.settings.no_challenges
                    && !known.is_computer()
                    && !db.is_player_in_use(player).await?
                {
                    db.forget_player(player).await?;
                }
            }
        }
        db.commit().await?;
        Ok(has_updated || has_more || purged.is_some())
    }

    /// Works out, for one batch of an earlier release's running games, what is now stored with a game: its position
    /// and its next alarm. Says whether there was one.
    pub async fn update_old_games(&self, now: Now) -> Result<bool> {
        let games = self
            .store
            .read()
            .await?
            .unplaced_games(REPLAY_BATCH)
            .await?;
        if games.is_empty() {
            return Ok(false);
        }
        let mut db = self.store.write().await?;
        for game in games {
            match self.load_or_skip(&mut db, game).await? {
                Some(loaded) => Transaction::new(&mut db, loaded, now).save().await?,
                None => db.clear_placement(game).await?,
            }
        }
        db.commit().await?;
        Ok(true)
    }

    /// What is wrong with the file as a whole, and the games to check one by one.
    pub async fn survey(&self) -> Result<(Vec<String>, Vec<GameId>)> {
        let mut db = self.store.read().await?;
        Ok((db.faults().await?, db.all_games().await?))
    }

    /// Replays a game, and says what is wrong with it.
    pub async fn check_game(&self, id: GameId) -> Result<Option<String>> {
        let loaded = match self.load(&mut self.store.read().await?, id).await {
            Ok(loaded) => loaded,
            Err(Denied::NoSuchGame) => return Ok(None),
            Err(Denied::Store(StoreError::Damaged(problem))) => return Ok(Some(problem)),
            Err(other) => return Err(other),
        };
        let status = loaded.game.status();
        let agrees = match loaded.record.progress {
            Progress::Running { to_move } => to_move == loaded.on_move().id && !status.is_over(),
            Progress::Finished {
                ending: Ending::Adjudication | Ending::Annulled,
                ..
            } => true,
            Progress::Finished { ending, .. } => {
                Ending::on_board(status) == Some(ending).filter(|ending| ending.is_on_board())
            }
        };
        Ok((!agrees).then(|| {
            format!(
                "its moves lead to the status {status} with {} to move, which its record contradicts",
                loaded.turn()
            )
        }))
    }
}
