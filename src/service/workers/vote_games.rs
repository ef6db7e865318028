//! The worker that runs vote games: it closes their ballots, moves for the computer and keeps each tally current.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinSet};

use super::searches::think_on;
use crate::chat;
use crate::host::{Denied, Result, StoreError, VoteGame};
use crate::model::{MessageId, Span, VoteGameId};
use crate::service::pool::Purpose;
use crate::service::{Failure, Service, Transport};

const MAX_AT_ONCE: u32 = 32;
/// The time between two looks, in which a rush of votes gathers into one edit.
const PAUSE: Duration = Duration::from_secs(1);
const RETRY: Span = Span::MINUTE;

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn keep_vote_games_going(self: &Arc<Self>) {
        let mut tasks = JoinSet::new();
        let mut busy = HashMap::<Id, VoteGameId>::new();
        loop {
            tokio::time::sleep(PAUSE).await;
            while let Some(done) = tasks.try_join_next_with_id() {
                busy.remove(&done.map_or_else(|error| error.id(), |done| done.0));
            }
            let due = self.host.due_vote_games(self.now(), MAX_AT_ONCE).await;
            let due =
                due.inspect_err(|error| tracing::error!(%error, "vote games will be tried again"));
            for id in due.unwrap_or_default() {
                if self.clock.is_running() && !busy.values().any(|&other| other == id) {
                    let service = Arc::clone(self);
                    let task = tasks.spawn(async move { service.tend_or_shelve(id).await });
                    busy.insert(task.id(), id);
                }
            }
        }
    }

    /// Tends the game that has waited longest, and says whether there was one.
    pub(in crate::service) async fn tend_next_vote_game(&self) -> Result<bool> {
        match self.host.due_vote_games(self.now(), 1).await?.pop() {
            Some(id) => self.tend_or_shelve(id).await.map(|()| true),
            None => Ok(false),
        }
    }

    async fn tend_or_shelve(&self, id: VoteGameId) -> Result<()> {
        let Err(error) = self.tend_vote_game(id).await else {
            return Ok(());
        };
        tracing::error!(vote_game = id.0, %error, "a vote game could not be tended");
        match error {
            Denied::Store(StoreError::Damaged(_)) => self.host.set_vote_game_aside(id).await,
            _ => {
                self.host
                    .postpone_vote_game(id, self.now().service + RETRY)
                    .await
            }
        }
    }

    async fn tend_vote_game(&self, id: VoteGameId) -> Result<()> {
        let game = self.host.count_votes(id, self.now()).await?;
        if let Some(level) = game.computer_on_move() {
            let Some(ticket) = self.pool.ticket(game.record.organiser, Purpose::Turn) else {
                return self
                    .host
                    .postpone_vote_game(id, self.now().service + Span::SECOND)
                    .await;
            };
            let color = game.turn();
            let decision = think_on(&ticket, game.game, color, level).await;
            return self
                .host
                .computer_answers_vote(&game.record, decision, self.now())
                .await;
        }
        let is_removed = self
            .host
            .server_record(game.record.server)
            .await?
            .removed_at
            .is_some();
        let shown = if is_removed {
            Ok(None)
        } else {
            self.show_vote_game(&game).await
        };
        if let Err(failure) = &shown {
            tracing::warn!(vote_game = id.0, %failure, "a vote game was not shown");
        }
        let retry = matches!(shown, Err(Failure::Passing(_))).then(|| self.now().service + RETRY);
        self.host
            .file_vote_game(&game, shown.ok().flatten(), retry)
            .await
    }

    /// Each ballot has one message, since an edit would tell nobody that it is time to vote again.
    async fn show_vote_game(
        &self,
        game: &VoteGame,
    ) -> std::result::Result<Option<MessageId>, Failure> {
        let record = &game.record;
        let nonce = format!("v{}-{}", record.id, record.ballot);
        let publish = |replaces| {
            self.post_or_edit(
                record.server,
                record.channel,
                replaces,
                chat::word_vote_game(game, self.now()),
                &nonce,
            )
        };
        let own = if record.message_ballot == Some(record.ballot) {
            record.message
        } else {
            None
        };
        if own.is_none() && record.message.is_some() {
            // It may have been deleted, which is as good.
            _ = self
                .post_or_edit(
                    record.server,
                    record.channel,
                    record.message,
                    chat::word_closed_ballot(),
                    "",
                )
                .await;
        }
        match publish(own).await {
            Err(Failure::Gone | Failure::Archived) if own.is_some() => publish(None).await,
            outcome => outcome,
        }
    }
}
