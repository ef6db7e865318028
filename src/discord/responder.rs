//! Answers to interactions and to ordinary messages.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serenity::all::{
    self, Builder, CreateActionRow, CreateAutocompleteResponse, CreateInputText, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateModal, InputTextStyle, Interaction, InteractionResponseFlags,
    MessageReference,
};
use tokio::time::timeout;

use super::failures::{CANNOT_REPLY, code, failure, sent};
use super::outgoing;
use super::transport::Discord;
use crate::chat::{Answer, File, Message};
use crate::service::{Failure, Responder, Transport};

/// Discord takes an answer for three seconds. One that has not been confirmed well after that never will be.
const GIVE_UP: Duration = Duration::from_secs(4);

/// Files of more than this may not be uploaded in time.
const LARGE_UPLOAD: usize = 200 * 1024;

/// The answer to an interaction. It is direct unless it has to be deferred, since edits share one rate bucket across
/// the whole bot.
pub struct Callback<'a> {
    discord: &'a Discord,
    interaction: &'a Interaction,
    is_deferred: AtomicBool,
}

impl<'a> Callback<'a> {
    pub fn new(discord: &'a Discord, interaction: &'a Interaction) -> Callback<'a> {
        Callback { discord, interaction, is_deferred: AtomicBool::new(false) }
    }

    /// Whether it came from a message, which is then what a deferred answer edits.
    fn has_message(&self) -> bool {
        match self.interaction {
            Interaction::Component(_) => true,
            Interaction::Modal(form) => form.message.is_some(),
            _ => false,
        }
    }

    async fn call_back(&self, response: CreateInteractionResponse) -> Result<(), Failure> {
        let request = response.execute(&*self.discord.http, (self.interaction.id(), self.interaction.token()));
        timeout(GIVE_UP, request).await.map_err(|_| Failure::Expired)?.map_err(failure)
    }

    async fn answer_late(&self, answer: &Answer, files: Vec<File>) -> Result<(), Failure> {
        let (http, token) = (&*self.discord.http, self.interaction.token());
        match answer {
            Answer::Private(message) if self.has_message() => self.follow_up(message, files).await,
            Answer::Private(message) | Answer::Replace(message) => {
                sent(outgoing::late_response(message, files).execute(http, token).await)
            }
            Answer::Silence | Answer::Acknowledge => Ok(()),
            // It is too late for these. The service posts a public answer the ordinary way.
            Answer::Public(_) | Answer::Form(_) | Answer::Suggestions(_) => {
                if !self.has_message() {
                    http.delete_original_interaction_response(token).await.map_err(failure)?;
                }
                Err(Failure::Expired)
            }
        }
    }
}

fn is_large(files: &[File]) -> bool {
    files.iter().any(|file| file.name.ends_with(".gif"))
        || files.iter().map(|file| file.bytes.len()).sum::<usize>() > LARGE_UPLOAD
}

impl Responder for Callback<'_> {
    async fn defer(&self) -> Result<(), Failure> {
        if self.is_deferred.swap(true, Ordering::SeqCst) {
            Ok(())
        } else if self.has_message() {
            self.call_back(CreateInteractionResponse::Acknowledge).await
        } else {
            self.call_back(CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(true)))
                .await
        }
    }

    async fn answer(&self, answer: &Answer, files: Vec<File>) -> Result<(), Failure> {
        if is_large(&files) && !matches!(answer, Answer::Public(_)) {
            self.defer().await?;
        }
        if self.is_deferred.load(Ordering::SeqCst) {
            return self.answer_late(answer, files).await;
        }
        let response = match answer {
            Answer::Silence => return Ok(()),
            Answer::Acknowledge => CreateInteractionResponse::Acknowledge,
            Answer::Public(message) if message.silent => CreateInteractionResponse::Message(
                outgoing::response(message, files).flags(InteractionResponseFlags::SUPPRESS_NOTIFICATIONS),
            ),
            Answer::Public(message) => CreateInteractionResponse::Message(outgoing::response(message, files)),
            Answer::Private(message) => {
                CreateInteractionResponse::Message(outgoing::response(message, files).ephemeral(true))
            }
            Answer::Replace(message) => CreateInteractionResponse::UpdateMessage(outgoing::response(message, files)),
            Answer::Form(form) => {
                let style = if form.is_long { InputTextStyle::Paragraph } else { InputTextStyle::Short };
                let field = CreateInputText::new(style, form.label, "text").max_length(form.max_chars);
                CreateInteractionResponse::Modal(
                    CreateModal::new(&form.id, form.title).components(vec![CreateActionRow::InputText(field)]),
                )
            }
            Answer::Suggestions(choices) => CreateInteractionResponse::Autocomplete(
                choices
                    .iter()
                    .fold(CreateAutocompleteResponse::new(), |all, (label, value)| all.add_string_choice(label, value)),
            ),
        };
        self.call_back(response).await
    }

    async fn follow_up(&self, message: &Message, files: Vec<File>) -> Result<(), Failure> {
        sent(outgoing::follow_up(message, files).execute(&*self.discord.http, (None, self.interaction.token())).await)
    }
}

/// An ordinary message can only be answered by another in the same channel.
pub struct ReplyTo<'a> {
    pub discord: &'a Discord,
    pub message: &'a all::Message,
}

impl Responder for ReplyTo<'_> {
    /// A message can be answered at any time.
    async fn defer(&self) -> Result<(), Failure> {
        Ok(())
    }
    async fn answer(&self, answer: &Answer, files: Vec<File>) -> Result<(), Failure> {
        let Answer::Public(message) = answer else { return Ok(()) };
        let (channel, plain) = (self.message.channel_id, outgoing::post(message, files));
        let reply = plain.clone().reference_message(MessageReference::from(self.message).fail_if_not_exists(false));
        match channel.send_message(&self.discord.http, reply).await {
            Err(error) if code(&error) == Some(CANNOT_REPLY) => {
                self.discord.pace().await;
                sent(channel.send_message(&self.discord.http, plain).await)
            }
            outcome => sent(outcome),
        }
    }

    async fn follow_up(&self, _: &Message, _: Vec<File>) -> Result<(), Failure> {
        Err(Failure::Invalid("an ordinary message has no private follow-up".into()))
    }
}
