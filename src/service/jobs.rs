//! The engine's slow work for a member, after their request has been answered.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::pool::{Pool, Purpose, Ticket};
use super::transport::Responder;
use crate::chat::{self, Job, Message, Overload, Stage};
use crate::model::EventId;

/// The time between two edits of an answer that shows progress.
const PROGRESS_EVERY: Duration = Duration::from_secs(5);

/// A job that has its place in the engine's queue.
pub(super) struct Queued {
    job: Job,
    ticket: Ticket,
}

impl Queued {
    pub fn new(pool: &Arc<Pool>, job: Job) -> Result<Queued, Overload> {
        let (purpose, overload) = if job.is_long {
            (Purpose::Playtest, Overload::Playtesting)
        } else {
            (Purpose::Request, Overload::Thinking)
        };
        let ticket = pool.ticket(job.member, purpose).ok_or(overload)?;
        Ok(Queued { job, ticket })
    }

    /// Works through its stages, and gives the message that is to follow the answer.
    pub async fn finish(self, event: EventId, responder: &impl Responder) -> Message {
        let Job {
            mut work, locale, ..
        } = self.job;
        let mut shown = Instant::now();
        let mut unshown = None;
        let message = loop {
            match self.ticket.run(work).await {
                Ok(Stage::UnderWay(progress, rest)) => {
                    work = rest;
                    unshown = Some(progress.worded(locale));
                }
                Ok(Stage::Done(message)) => break message,
                Err(error) => {
                    tracing::error!(event = event.0, %error, "a search failed");
                    break chat::fault();
                }
            }
            if shown.elapsed() >= PROGRESS_EVERY {
                show(unshown.take(), event, responder).await;
                shown = Instant::now();
            }
        };
        show(unshown, event, responder).await;
        message.worded(locale)
    }
}

async fn show(progress: Option<Message>, event: EventId, responder: &impl Responder) {
    if let Some(progress) = progress
        && let Err(failure) = responder.amend(&progress).await
    {
        tracing::debug!(event = event.0, %failure, "progress could not be shown");
    }
}
