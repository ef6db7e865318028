//! The delivery worker's side of the outbox, and where a game's messages go.

use super::game::transaction::Transaction;
use super::{Denied, Host, LoadedGame, Result};
use crate::model::{
    ChannelId, Excluded, Fact, GameId, GameRecord, Moment, Notice, NoticeId, Now, Outline, PlayerId,
};

/// What became of a notice.
#[derive(Clone, Copy, Debug)]
pub enum Receipt {
    /// It was told, or no longer needs to be.
    Done(NoticeId),
    Retry(NoticeId, Moment),
}

/// The game that a notice is about.
pub enum Subject {
    Sound(Box<LoadedGame>),
    Damaged(Outline),
    /// The notice has been cancelled meanwhile.
    Gone,
}

impl Host {
    /// Due notices that are first in their games, the most urgent first.
    pub async fn ready_notices(
        &self,
        now: Moment,
        excluded: &Excluded,
        limit: usize,
    ) -> Result<Vec<Notice>> {
        Ok(self
            .store
            .read()
            .await?
            .ready_notices(now, excluded, limit)
            .await?)
    }

    pub async fn next_notice(&self, now: Moment) -> Result<Option<Moment>> {
        Ok(self.store.read().await?.next_notice(now).await?)
    }

    pub async fn subject_of(&self, notice: &Notice) -> Result<Subject> {
        let mut db = self.store.read().await?;
        let subject = match self.load_or_skip(&mut db, notice.game).await? {
            Some(loaded) => Subject::Sound(Box::new(loaded)),
            None => db
                .outline(notice.game)
                .await?
                .map_or(Subject::Gone, Subject::Damaged),
        };
        // Asked last, so that a notice which still stands was not outdated when its game was read.
        Ok(if db.has_notice(notice.id).await? {
            subject
        } else {
            Subject::Gone
        })
    }

    pub async fn reminders_for(&self, player: PlayerId) -> Result<Vec<Notice>> {
        Ok(self.store.read().await?.reminders_for(player).await?)
    }

    pub async fn file_receipts(&self, receipts: &[Receipt]) -> Result<()> {
        let mut db = self.store.write().await?;
        let mut done = Vec::new();
        for receipt in receipts {
            match *receipt {
                Receipt::Done(id) => done.push(id),
                Receipt::Retry(id, due) => db.postpone_notice(id, due).await?,
            }
        }
        db.remove_notices(&done).await?;
        Ok(db.commit().await?)
    }

    /// Notes that a game's thread is about to be asked for. If an earlier attempt was cut short, its thread may
    /// exist, and is newer than the channel that this gives.
    pub async fn begin_opening(&self, game: GameId) -> Result<Option<ChannelId>> {
        let mut db = self.store.write().await?;
        let interrupted = db.begin_opening(game).await?;
        db.commit().await?;
        Ok(interrupted)
    }

    /// Notes where a game is played: a thread, its parent, or nowhere until a new thread is opened.
    /// It is refused as stale if a moderator has moved the game since it was read.
    pub async fn set_channel(
        &self,
        game: &GameRecord,
        channel: Option<ChannelId>,
        now: Now,
    ) -> Result<LoadedGame> {
        let place = |loaded: &mut LoadedGame| {
            if loaded.record.parent == game.parent {
                loaded.record.channel = channel;
                loaded.record.anchor = None;
            }
        };
        let loaded = self.amend(game.id, now, place).await?;
        if loaded.record.parent == game.parent {
            Ok(loaded)
        } else {
            Err(Denied::Stale)
        }
    }

    /// Has a game whose channel is gone opened anew in another.
    pub async fn set_parent(
        &self,
        game: GameId,
        parent: ChannelId,
        now: Now,
    ) -> Result<LoadedGame> {
        self.amend(game, now, |loaded| {
            (
                loaded.record.parent,
                loaded.record.channel,
                loaded.record.anchor,
            ) = (parent, None, None)
        })
        .await
    }

    /// Frees the notices that an earlier process had leased or put off.
    pub async fn release_notices(&self, now: Moment) -> Result<()> {
        let mut db = self.store.write().await?;
        db.retry_notices(None, now).await?;
        Ok(db.commit().await?)
    }

    /// Notes that a game's channel takes no messages. Its clock stands until it does.
    pub async fn pause(&self, game: GameId, now: Now) -> Result<LoadedGame> {
        self.amend(game, now, |loaded| loaded.record.reachable = false)
            .await
    }

    /// Notes that a message has arrived in a game's channel, which lets its clock run.
    pub async fn mark_shown(&self, game: GameId, now: Now) -> Result<LoadedGame> {
        self.amend(game, now, |loaded| loaded.assume_shown(now))
            .await
    }

    async fn amend(
        &self,
        game: GameId,
        now: Now,
        change: impl FnOnce(&mut LoadedGame),
    ) -> Result<LoadedGame> {
        let mut db = self.store.write().await?;
        let loaded = self.load(&mut db, game).await?;
        let was_reachable = loaded.record.reachable;
        let mut transaction = Transaction::new(&mut db, loaded, now);
        change(&mut transaction.loaded);
        if was_reachable && !transaction.loaded.record.reachable {
            transaction.post(Fact::Probe).await?;
        }
        transaction.save().await?;
        let loaded = transaction.loaded;
        db.commit().await?;
        Ok(loaded)
    }
}
