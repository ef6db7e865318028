//! One request, from its arrival to its answer.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::{OwnedMutexGuard, SemaphorePermit};
use tokio::task::JoinError;
use tokio::time::timeout;

use super::jobs::Queued;
use super::threads::Claim;
use super::{Failure, Responder, Service, Transport, draw, draw_on, lock};
use crate::chat::{self, Answer, File, Input, Message, Overload, Reply, Request, Source};
use crate::host::Receipt;
use crate::host::limits::REQUESTS_PER_MINUTE;

/// The longest that a request waits to be begun. Discord's three seconds must also hold the work and a round trip.
const PATIENCE: Duration = Duration::from_millis(900);

/// An answer that is not ready this long after its request arrived is deferred.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// All that a request needs before it is begun.
struct Admitted<'a> {
    turn: OwnedMutexGuard<()>,
    permit: SemaphorePermit<'a>,
    place: Place<'a>,
}

enum Place<'a> {
    AmongMoves(SemaphorePermit<'a>),
    OwnThread(Claim),
}

/// A move is never deferred: its answer is public, and the outbox posts one that comes too late.
async fn defer_if_slow<R>(
    request: &Request,
    responder: &impl Responder,
    work: impl Future<Output = R>,
) -> R {
    if request.is_moving() || matches!(request.input, Input::Suggest { .. }) {
        return work.await;
    }
    let mut work = pin!(work);
    if let Ok(done) = timeout(
        DEFER_AFTER.saturating_sub(request.arrived.elapsed()),
        &mut work,
    )
    .await
    {
        return done;
    }
    if let Err(failure) = responder.defer().await {
        tracing::warn!(event = request.event.0, %failure, "an answer could not be deferred");
    }
    work.await
}

impl<T: Transport> Service<T> {
    /// Acts on a request, commits, and only then answers.
    pub async fn handle(self: &Arc<Self>, request: &Request, responder: &impl Responder) {
        if !lock(&self.admission).is_new(request.event) {
            return;
        }
        let admitted = timeout(PATIENCE, self.admit(request))
            .await
            .unwrap_or(Err(Overload::Busy));
        let Admitted {
            turn,
            permit,
            place,
        } = match admitted {
            Ok(admitted) => admitted,
            Err(overload) => return self.turn_away(request, overload, responder).await,
        };
        let prepared = defer_if_slow(request, responder, self.prepare(request, place)).await;
        drop(turn);
        let (mut reply, mut files) = prepared.unwrap_or_else(|_| {
            tracing::error!(event = request.event.0, "a request panicked");
            (chat::apology(request), Vec::new())
        });
        let job = reply.job.take().map(|job| Queued::new(&self.pool, job));
        if let Some(Err(overload)) = job {
            reply = chat::turn_away(request, overload);
            files = Vec::new();
        }
        self.reply(request, reply, files, responder).await;
        // A job changes nothing, so it neither counts as load nor holds up a shutdown.
        drop(permit);
        if let Some(Ok(job)) = job {
            let message = job.finish(request.event, responder).await;
            self.follow_up(request, message, responder).await;
        }
    }

    /// The member's turn comes first, so that their backlog takes no place from anyone else.
    async fn admit(&self, request: &Request) -> Result<Admitted<'_>, Overload> {
        let is_moving = request.is_moving();
        if T::IS_SHARED
            && !lock(&self.admission).admit(request.from.user, is_moving, REQUESTS_PER_MINUTE)
        {
            return Err(Overload::TooFast);
        }
        let turns = if is_moving {
            &self.move_turns
        } else {
            &self.request_turns
        };
        let turn = turns.take(request.from.user).await;
        let permit = self.answering.try_acquire().map_err(|_| Overload::Busy)?;
        // Suggestions weigh every legal move, which in some variants is too much for a thread that is shared.
        let place = if is_moving && !matches!(request.input, Input::Suggest { .. }) {
            Place::AmongMoves(self.moving.acquire().await.map_err(|_| Overload::Busy)?)
        } else {
            Place::OwnThread(self.requests.claim().await)
        };
        Ok(Admitted {
            turn,
            permit,
            place,
        })
    }

    /// Does what a request asks, and draws the pictures of its answer.
    async fn prepare(
        self: &Arc<Self>,
        request: &Request,
        place: Place<'_>,
    ) -> Result<(Reply, Vec<File>), JoinError> {
        let service = Arc::clone(self);
        let request = request.clone();
        let action = async move { service.act(&request).await };
        match place {
            // The place is kept while the board is drawn, so that moves are never made faster than they can be shown.
            Place::AmongMoves(_permit) => {
                let mut reply = self.move_thread.run(action).await?;
                let files = match reply.answer.message_mut() {
                    Some(message) => draw_on(&self.boards, message).await,
                    None => Vec::new(),
                };
                Ok((reply, files))
            }
            Place::OwnThread(thread) => {
                let runtime = Handle::current();
                let work = move || {
                    let mut reply = runtime.block_on(action);
                    let files = reply.answer.message_mut().map(draw).unwrap_or_default();
                    (reply, files)
                };
                thread.run(work).await
            }
        }
    }

    async fn turn_away(&self, request: &Request, overload: Overload, responder: &impl Responder) {
        let Ok(_permit) = timeout(PATIENCE, self.refusing.acquire()).await else {
            return tracing::warn!(
                event = request.event.0,
                "there was no time even to say that the bot is busy"
            );
        };
        self.reply(
            request,
            chat::turn_away(request, overload),
            Vec::new(),
            responder,
        )
        .await;
    }

    async fn act(&self, request: &Request) -> Reply {
        let reply = chat::respond(&self.host, request, self.now()).await;
        if reply.advanced {
            lock(&self.admission).forgive(request.from.user);
        }
        match (&request.input, reply.tells) {
            (Input::Suggest { .. }, _) => {}
            // Its only notice is in the answer, so delivery has nothing to do.
            (_, Some(_)) if reply.moved => self.wake_scheduler.notify_one(),
            _ => self.wake(),
        }
        reply
    }

    async fn reply(
        &self,
        request: &Request,
        Reply {
            mut answer,
            tells,
            posts,
            aside,
            ..
        }: Reply,
        files: Vec<File>,
        responder: &impl Responder,
    ) {
        let outcome = self.answer(request, &mut answer, files, responder).await;
        if let Err(failure) = &outcome {
            tracing::warn!(event = request.event.0, %failure, "an answer was not delivered");
        }
        let is_out = matches!(outcome, Ok(()) | Err(Failure::AlreadyAnswered));
        if let Answer::Public(message) = &answer
            && is_out
        {
            self.note_posted(request.channel, message);
        }
        let mut posted = match posts {
            Some(_) if is_out => responder.posted().await,
            _ => Ok(None),
        };
        match (tells, answer) {
            (Some(notice), _) => {
                lock(&self.receipts).push(if is_out {
                    Receipt::Done(notice)
                } else {
                    Receipt::Retry(notice, self.now().service)
                });
                if !is_out {
                    self.wake_delivery.notify_one();
                }
            }
            // The action stands, so what everyone should have seen is posted the ordinary way.
            (None, Answer::Public(mut message))
                if !is_out && request.source() != Source::Message =>
            {
                let files = self.draw(&mut message).await;
                let nonce = request.event.to_string();
                posted = self
                    .transport
                    .publish(request.channel, None, &message, files, &nonce)
                    .await;
                if let Err(failure) = &posted {
                    tracing::warn!(channel = request.channel.0, %failure, "a public answer could not be posted either");
                }
            }
            _ => {}
        }
        if let (Some(posting), Ok(Some(message))) = (posts, posted)
            && let Err(error) = self.host.note_posting(posting, message).await
        {
            tracing::warn!(event = request.event.0, %error, "an answer will not be kept up to date");
        }
        if is_out && let Some(message) = aside {
            self.follow_up(request, message, responder).await;
        }
    }

    async fn answer(
        &self,
        request: &Request,
        answer: &mut Answer,
        files: Vec<File>,
        responder: &impl Responder,
    ) -> Result<(), Failure> {
        if matches!(answer, Answer::Silence) {
            return Ok(());
        }
        if request.source() == Source::Message {
            self.transport.pace().await;
        }
        match (responder.answer(answer, files).await, answer.message_mut()) {
            (Err(Failure::NoFiles), Some(message)) => {
                *message = std::mem::take(message).without_files();
                responder.answer(answer, Vec::new()).await
            }
            (outcome, _) => outcome,
        }
    }
    async fn follow_up(&self, request: &Request, mut message: Message, responder: &impl Responder) {
        let files = self.draw(&mut message).await;
        let outcome = match responder.follow_up(&message, files).await {
            Err(Failure::NoFiles) => {
                responder
                    .follow_up(&message.without_files(), Vec::new())
                    .await
            }
            outcome => outcome,
        };
        if let Err(failure) = outcome {
            tracing::warn!(event = request.event.0, %failure, "a follow-up was not delivered");
        }
    }
}
