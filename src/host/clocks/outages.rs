//! Heartbeats, outages, and the moves that were typed during one.

use crate::host::game::transaction::Transaction;
use crate::host::{Denied, Host, Result};
use crate::model::{
    ChannelId, EventId, Fact, GameId, Heartbeat, Now, Outage, ServerId, UserId, Wall,
};
use crate::notation::{ReadErrorKind, coordinates, read_chat_move};

impl Host {
    pub async fn last_heartbeat(&self) -> Result<Option<Heartbeat>> {
        Ok(self.store.read().await?.heartbeat().await?)
    }

    /// Saves service time, and the outage that has just ended. `shifted` says that its offset from the
    /// calendar has changed, by an outage or a jump of the system clock.
    pub async fn beat(&self, beat: Heartbeat, outage: Option<Outage>, shifted: bool) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_heartbeat(beat).await?;
        if let Some(outage) = outage {
            db.add_outage(outage, beat).await?;
        }
        if shifted {
            db.wake_players_with_hours(beat.time).await?;
        }
        Ok(db.commit().await?)
    }

    /// Ends when the database has refused a write.
    pub async fn refused_write(&self) {
        self.store.refusal().await;
        // The id of a rule set that was compiled but never committed will be given to another.
        self.variants.clear();
    }

    /// Notes why a request failed, in case that was a refused write.
    pub fn note_failure(&self, denied: &Denied) {
        if let Denied::Store(error) = denied {
            self.store.note_failure(error);
        }
    }

    /// Fails unless a move could be stored now.
    pub async fn try_writing(&self) -> Result<()> {
        Ok(self.store.try_writing().await?)
    }

    /// Since when threads have yet to be searched for missed moves, and a token for [`Host::mark_searched`].
    pub async fn unsearched(&self) -> Result<Option<(Wall, i64)>> {
        Ok(self.store.read().await?.unsearched_outages().await?)
    }

    pub async fn mark_searched(&self, token: i64) -> Result<()> {
        let mut db = self.store.write().await?;
        db.mark_outages_searched(token).await?;
        Ok(db.commit().await?)
    }

    /// The next server after `after` that has games, with the threads of its running ones.
    pub async fn next_threads(
        &self,
        after: Option<ServerId>,
    ) -> Result<Option<(ServerId, Vec<ChannelId>)>> {
        let mut db = self.store.read().await?;
        let Some(server) = db.next_server(after).await? else {
            return Ok(None);
        };
        Ok(Some((server, db.running_threads(server).await?)))
    }

    /// Offers a missed message for confirmation, if the player on move wrote it in this turn and it names a move.
    /// Says whether it did, or had before.
    pub async fn offer_missed(
        &self,
        game: GameId,
        event: EventId,
        author: UserId,
        at: Wall,
        text: &str,
        now: Now,
    ) -> Result<bool> {
        let mut db = self.store.write().await?;
        let Some(loaded) = self.load_or_skip(&mut db, game).await? else {
            return Ok(false);
        };
        let is_theirs = loaded.record.is_running() && loaded.on_move().user == Some(author);
        let moves = match read_chat_move(loaded.position(), text, loaded.on_move().locale()) {
            Ok(mv) => vec![mv],
            Err(error) if error.kind() == ReadErrorKind::Ambiguous => error.choices,
            Err(_) => return Ok(false),
        };
        if !is_theirs
            || db
                .last_move_time(game)
                .await?
                .is_some_and(|played| played > at)
        {
            return Ok(false);
        }
        if db
            .add_event(event, loaded.on_move().id, now.service)
            .await?
        {
            let moves = moves
                .into_iter()
                .map(|mv| coordinates(loaded.position(), mv))
                .collect();
            let fact = Fact::Missed {
                revision: loaded.record.revision,
                moves,
            };
            Transaction::new(&mut db, loaded, now).post(fact).await?;
            db.commit().await?;
        }
        Ok(true)
    }
}
