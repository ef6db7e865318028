//! Answers to interactions and to ordinary messages.

use std::time::Duration;

use serenity::all::{
    self, Builder, CreateActionRow, CreateAutocompleteResponse, CreateInputText, CreateInteractionResponse,
    CreateModal, InputTextStyle, InteractionId, InteractionResponseFlags, MessageReference,
};
use tokio::time::{Instant, timeout_at};

use super::failures::{CANNOT_REPLY, code, failure, sent};
use super::outgoing;
use super::transport::Discord;
use crate::chat::{Answer, File, Message};
use crate::service::{Failure, Responder, Transport};

/// Discord takes an answer for three seconds. One that has not been confirmed well after that never will be.
const GIVE_UP: Duration = Duration::from_millis(4500);

/// Every interaction gets one direct callback. Deferring and editing would share one rate bucket across the whole bot.
pub struct Callback<'a> {
    pub discord: &'a Discord,
    pub arrived: Instant,
    pub id: InteractionId,
    pub token: &'a str,
}

impl Responder for Callback<'_> {
    async fn answer(&self, answer: &Answer, files: Vec<File>) -> Result<(), Failure> {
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
        let request = response.execute(&*self.discord.http, (self.id, self.token));
        timeout_at(self.arrived + GIVE_UP, request).await.map_err(|_| Failure::Expired)?.map_err(failure)
    }

    async fn follow_up(&self, message: &Message, files: Vec<File>) -> Result<(), Failure> {
        sent(outgoing::follow_up(message, files).execute(&*self.discord.http, (None, self.token)).await)
    }
}

/// An ordinary message can only be answered by another in the same channel.
pub struct ReplyTo<'a> {
    pub discord: &'a Discord,
    pub message: &'a all::Message,
}

impl Responder for ReplyTo<'_> {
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
