//! The worker that runs tournaments: it begins their games, keeps each crosstable current and announces the result.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinSet};

use super::delivery::retry_wait;
use crate::chat;
use crate::chat::Message;
use crate::host::{Result, StoreError, Tournament};
use crate::model::{MessageId, Span, TournamentId, TournamentRecord, TournamentState};
use crate::service::{Failure, Service, Transport};

/// The most that are looked at together.
const MAX_AT_ONCE: u32 = 32;
/// The least time between two looks at what is due, which lets results gather into one edit, and the most.
const PAUSE: Duration = Duration::from_millis(250);
const IDLE: Duration = Duration::from_secs(5);
/// A crosstable that cannot be posted is given up after about three days, until the next result.
const LAST_ATTEMPT: u32 = 80;

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn direct(self: &Arc<Self>) {
        let (mut tasks, mut busy) = (JoinSet::new(), HashMap::<Id, TournamentId>::new());
        loop {
            while let Some(done) = tasks.try_join_next_with_id() {
                busy.remove(&done.map_or_else(|error| error.id(), |done| done.0));
            }
            let due = self
                .host
                .due_tournaments(self.now().service, MAX_AT_ONCE)
                .await;
            let due =
                due.inspect_err(|error| tracing::error!(%error, "tournaments will be tried again"));
            for id in due.unwrap_or_default() {
                if self.clock.is_running() && !busy.values().any(|&other| other == id) {
                    let service = Arc::clone(self);
                    busy.insert(
                        tasks
                            .spawn(async move { service.tend_or_postpone(id).await })
                            .id(),
                        id,
                    );
                }
            }
            _ = tokio::time::timeout(IDLE, self.wake_tournaments.notified()).await;
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Tends the tournament that has waited longest, and says whether there was one.
    pub(in crate::service) async fn tend_next_tournament(&self) -> Result<bool> {
        let Some(id) = self
            .host
            .due_tournaments(self.now().service, 1)
            .await?
            .pop()
        else {
            return Ok(false);
        };
        self.tend_or_postpone(id).await.map(|()| true)
    }

    async fn tend_or_postpone(&self, id: TournamentId) -> Result<()> {
        let outcome = self.tend(id).await;
        self.wake();
        let Err(error) = outcome else { return Ok(()) };
        tracing::error!(tournament = id.0, %error, "a tournament could not be tended");
        self.host
            .postpone_tournament(id, self.now().service + Span::MINUTE)
            .await
    }

    async fn tend(&self, id: TournamentId) -> Result<()> {
        let mut present = Vec::new();
        let tournament = loop {
            // Discord tells nobody who leaves, so each player is asked after before they are given a game.
            let before = self.host.inspect_tournament(id).await?;
            if let Some(field) = self.host.due_field(&before, self.now()).await? {
                let games = self.requests.claim().await.run(move || field.pair()).await;
                let games = games.map_err(|error| StoreError::Damaged(error.to_string()))?;
                self.host.add_round(&before, &games, self.now()).await?;
                continue;
            }
            let mut departed = Vec::new();
            for player in before.due_players() {
                let Some(user) = player.user else { continue };
                if present.contains(&player.id) {
                    continue;
                }
                let has_left =
                    self.transport.is_member(before.record.server, user).await == Ok(false);
                if has_left {
                    departed.push(player.id);
                } else {
                    present.push(player.id);
                }
            }
            let TournamentRecord { server, parent, .. } = before.record;
            let games_channel = self.host.server_record(server).await?.channel;
            let parent = games_channel
                .filter(|&channel| self.may_show(server, parent, channel))
                .unwrap_or(parent);
            match self
                .host
                .advance_tournament(id, &departed, parent, self.now())
                .await?
            {
                Some(tournament) => break tournament,
                None => self.wake_delivery.notify_one(),
            }
        };
        let mut record = tournament.record.clone();
        if record.state == TournamentState::Open {
            return Ok(());
        }
        let server = self.host.server_record(record.server).await?;
        let mut shown = Err(Failure::Gone);
        // A channel that has been deleted or closed gives way to those in which the games are opened, unless more people
        // see those.
        let mut channels = vec![record.channel, record.parent];
        channels.extend(server.channel);
        channels.dedup();
        channels.retain(|&channel| self.may_show(record.server, record.channel, channel));
        if server.removed_at.is_some() {
            channels.clear();
        }
        for channel in channels {
            let message = if channel == record.channel {
                record.message
            } else {
                None
            };
            let mut there = TournamentRecord {
                channel,
                message,
                ..record.clone()
            };
            shown = self.show(&tournament, &mut there).await;
            if matches!(shown, Ok(()) | Err(Failure::Passing(_))) {
                record = there;
                break;
            }
        }
        (record.due, record.attempts) = match shown {
            Err(failure) if record.attempts < LAST_ATTEMPT => {
                tracing::warn!(tournament = id.0, %failure, "a crosstable was not delivered");
                let first = if matches!(failure, Failure::Passing(_)) {
                    Span::SECOND
                } else {
                    Span::MINUTE
                };
                (
                    tournament
                        .next_deadline()
                        .into_iter()
                        .chain([self.now().service + retry_wait(first, record.attempts)])
                        .min(),
                    record.attempts + 1,
                )
            }
            _ => (tournament.next_deadline(), 0),
        };
        self.host.file_tournament(&record).await
    }

    /// Edits or posts the crosstable, and announces any new ending. `record` notes what has been done.
    async fn show(
        &self,
        tournament: &Tournament,
        record: &mut TournamentRecord,
    ) -> std::result::Result<(), Failure> {
        if !tournament.pairings.is_empty() {
            let crosstable = || chat::word_standings(tournament, 0);
            record.message = match self
                .publish(record, record.message, crosstable(), "t")
                .await
            {
                // The message has been deleted, or its thread has been archived, which only a new one reopens.
                Err(failure)
                    if record.message.is_some()
                        && (record.attempts > 1 || !matches!(failure, Failure::Passing(_))) =>
                {
                    self.publish(record, None, crosstable(), "t").await?
                }
                outcome => outcome?,
            };
        }
        if let Some(ending) = tournament
            .ending()
            .filter(|ending| record.announced.as_ref() != Some(ending))
        {
            self.publish(record, None, chat::word_ending(tournament, self.now()), "e")
                .await?;
            record.announced = Some(ending);
        }
        Ok(())
    }

    async fn publish(
        &self,
        record: &TournamentRecord,
        replaces: Option<MessageId>,
        message: Message,
        kind: &str,
    ) -> std::result::Result<Option<MessageId>, Failure> {
        let nonce = format!("{kind}{}-{}", record.id, record.revision);
        self.post_or_edit(record.server, record.channel, replaces, message, &nonce)
            .await
    }
}
