//! The worker that runs vote games: it closes their ballots, moves for the computer and keeps each tally current.

use std::time::Duration;

use futures::future::join_all;

use super::searches::think_on;
use crate::chat;
use crate::host::{Result, VoteGame};
use crate::model::{MessageId, Span, VoteGameId};
use crate::service::pool::Purpose;
use crate::service::{Failure, Service, Transport};

const MAX_AT_ONCE: u32 = 16;
/// The time between two looks, in which a rush of votes gathers into one edit.
const PAUSE: Duration = Duration::from_secs(1);
const RETRY: Span = Span::MINUTE;

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn keep_vote_games_going(&self) {
        loop {
            if let Err(error) = self.tend_vote_games().await {
                tracing::error!(%error, "vote games will be tried again");
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Looks at some of the games that are due, and says whether there were any.
    pub(in crate::service) async fn tend_vote_games(&self) -> Result<bool> {
        if !self.clock.is_running() {
            return Ok(false);
        }
        let due = self.host.due_vote_games(self.now(), MAX_AT_ONCE).await?;
        let outcomes = join_all(due.iter().map(|&id| self.tend_vote_game(id))).await;
        for (&id, outcome) in due.iter().zip(outcomes) {
            if let Err(error) = outcome {
                tracing::error!(vote_game = id.0, %error, "a vote game could not be tended");
                self.host
                    .postpone_vote_game(id, self.now().service + RETRY)
                    .await?;
            }
        }
        Ok(!due.is_empty())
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
        match publish(own).await {
            Err(Failure::Gone | Failure::Archived) if own.is_some() => publish(None).await,
            outcome => outcome,
        }
    }
}
