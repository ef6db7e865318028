//! Public answers that are edited later, and so must be found again.

use super::game::challenges::Invitation;
use super::{Host, Result};
use crate::model::{
    Challenge, ChallengeId, MessageId, Moment, Now, TournamentId, TournamentRecord,
};

/// What a public answer stands for.
#[derive(Clone, Copy, Debug)]
pub enum Posting {
    Challenge(ChallengeId),
    SignUp(TournamentId),
}

impl Host {
    pub async fn note_posting(&self, posting: Posting, message: MessageId) -> Result<()> {
        let mut db = self.store.write().await?;
        match posting {
            Posting::Challenge(id) => db.set_challenge_message(id, message).await?,
            Posting::SignUp(id) => db.set_sign_up(id, Some(message)).await?,
        }
        Ok(db.commit().await?)
    }

    /// A challenge that has expired, or was answered elsewhere, since its message was written.
    pub async fn outdated_challenge(&self, now: Now) -> Result<Option<Challenge>> {
        Ok(self.store.read().await?.due_challenge(now.service).await?)
    }

    pub async fn inspect_challenge(&self, record: Challenge) -> Result<Invitation> {
        self.invitation(&mut self.store.read().await?, record).await
    }

    /// Notes that a challenge's message is up to date, or else when to `retry`.
    pub async fn file_challenge(&self, id: ChallengeId, retry: Option<Moment>) -> Result<()> {
        let mut db = self.store.write().await?;
        db.set_challenge_due(id, retry).await?;
        Ok(db.commit().await?)
    }

    /// A tournament whose players or state have changed since its sign-up message was written.
    pub async fn outdated_sign_up(&self, now: Now) -> Result<Option<TournamentRecord>> {
        Ok(self.store.read().await?.due_sign_up(now.service).await?)
    }

    /// Notes that a sign-up message shows the tournament as it was `read`, or else when to `retry`.
    pub async fn file_sign_up(&self, read: &TournamentRecord, retry: Option<Moment>) -> Result<()> {
        let mut db = self.store.write().await?;
        db.set_sign_up_due(read, retry).await?;
        Ok(db.commit().await?)
    }

    /// Notes that a sign-up message is gone, so that the next member to join posts another.
    pub async fn forget_sign_up(&self, id: TournamentId) -> Result<()> {
        let mut db = self.store.write().await?;
        db.set_sign_up(id, None).await?;
        Ok(db.commit().await?)
    }
}
