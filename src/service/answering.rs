//! One request, from its arrival to its answer.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

use super::pool::Purpose;
use super::{Failure, Responder, Service, Transport, draw, lock};
use crate::chat::{self, Answer, Input, Message, Overload, Reply, Request, Source};
use crate::host::Receipt;

impl<T: Transport> Service<T> {
    /// Acts on a request, commits, and only then answers.
    pub async fn handle(&self, request: &Request, responder: &impl Responder) {
        if !lock(&self.admission).is_new(request.event) {
            return;
        }
        let permit = self.answering.try_acquire();
        let mut reply = match permit {
            Err(_) => chat::turn_away(request, Overload::Busy),
            Ok(_) if T::IS_SHARED && !lock(&self.admission).admit(request.from.user, request.is_moving()) => {
                chat::turn_away(request, Overload::TooFast)
            }
            Ok(_) => self.act(request).await,
        };
        let job = reply.job.take().and_then(|job| {
            let ticket = self.pool.ticket(job.member, Purpose::Request);
            if ticket.is_none() {
                reply = chat::turn_away(request, Overload::Thinking);
            }
            Some((job, ticket?))
        });
        self.reply(request, reply, responder).await;
        // A job changes nothing, so it neither counts as load nor holds up a shutdown.
        drop(permit);
        if let Some((job, ticket)) = job {
            let message = ticket.run(job.work).await.unwrap_or_else(|error| {
                tracing::error!(event = request.event.0, %error, "a search failed");
                chat::fault()
            });
            follow_up(request, message, responder).await;
        }
    }

    async fn act(&self, request: &Request) -> Reply {
        let reply = AssertUnwindSafe(chat::respond(&self.host, request, self.now()))
            .catch_unwind()
            .await
            .unwrap_or_else(|_| {
                tracing::error!(event = request.event.0, "a request panicked");
                chat::apology(request.source())
            });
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
        Reply { mut answer, tells, aside, .. }: Reply,
        responder: &impl Responder,
    ) {
        let outcome = self.answer(request, &mut answer, responder).await;
        if let Err(failure) = &outcome {
            tracing::warn!(event = request.event.0, %failure, "an answer was not delivered");
        }
        let is_out = matches!(outcome, Ok(()) | Err(Failure::AlreadyAnswered));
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
            (None, Answer::Public(mut message)) if !is_out && request.source() != Source::Message => {
                let files = draw(&mut message).await;
                self.transport.pace().await;
                if let Err(failure) = self.transport.send(request.channel, &message, files, None).await {
                    tracing::warn!(channel = request.channel.0, %failure, "a public answer could not be posted either");
                }
            }
            _ => {}
        }
        if let Some(message) = aside.filter(|_| is_out) {
            follow_up(request, message, responder).await;
        }
    }

    async fn answer(&self, request: &Request, answer: &mut Answer, responder: &impl Responder) -> Result<(), Failure> {
        if matches!(answer, Answer::Silence) {
            return Ok(());
        }
        if request.source() == Source::Message {
            self.transport.pace().await;
        }
        let Some(message) = answer.message_mut() else { return responder.answer(answer, Vec::new()).await };
        let files = draw(message).await;
        match (responder.answer(answer, files).await, answer.message_mut()) {
            (Err(Failure::NoFiles), Some(message)) => {
                *message = std::mem::take(message).without_files();
                responder.answer(answer, Vec::new()).await
            }
            (outcome, _) => outcome,
        }
    }
}

async fn follow_up(request: &Request, mut message: Message, responder: &impl Responder) {
    let files = draw(&mut message).await;
    let outcome = match responder.follow_up(&message, files).await {
        Err(Failure::NoFiles) => responder.follow_up(&message.without_files(), Vec::new()).await,
        outcome => outcome,
    };
    if let Err(failure) = outcome {
        tracing::warn!(event = request.event.0, %failure, "a follow-up was not delivered");
    }
}
