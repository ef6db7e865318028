//! Answers to interactions and to ordinary messages.

use std::sync::OnceLock;
use std::time::Duration;

use serenity::all::{
    self, Builder, CreateActionRow, CreateAutocompleteResponse, CreateInputText,
    CreateInteractionResponse, CreateInteractionResponseMessage, CreateModal, InputTextStyle,
    Interaction, InteractionResponseFlags, LightMethod, MessageReference, Request, Route,
};
use tokio::time::timeout;

use super::failures::{CANNOT_REPLY, code, failure, sent};
use super::incoming::number;
use super::outgoing;
use super::payloads::Posted;
use super::transport::Discord;
use crate::chat::{Answer, File, Message};
use crate::model::MessageId;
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
    deferral: OnceLock<Deferral>,
}

/// What the edit that completes a deferred answer will change.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deferral {
    /// A private message, which says meanwhile that the bot is thinking.
    NewMessage,
    PressedMessage,
}

impl<'a> Callback<'a> {
    pub fn new(discord: &'a Discord, interaction: &'a Interaction) -> Callback<'a> {
        Callback {
            discord,
            interaction,
            deferral: OnceLock::new(),
        }
    }

    /// Whether it came from a message's button or menu.
    fn has_message(&self) -> bool {
        match self.interaction {
            Interaction::Component(_) => true,
            Interaction::Modal(form) => form.message.is_some(),
            _ => false,
        }
    }

    async fn call_back(&self, response: CreateInteractionResponse) -> Result<(), Failure> {
        let request = response.execute(
            &*self.discord.http,
            (self.interaction.id(), self.interaction.token()),
        );
        timeout(GIVE_UP, request)
            .await
            .map_err(|_| Failure::Expired)?
            .map_err(failure)
    }

    async fn defer_as(&self, deferral: Deferral) -> Result<(), Failure> {
        let response = match deferral {
            Deferral::NewMessage => CreateInteractionResponse::Defer(
                CreateInteractionResponseMessage::new().ephemeral(true),
            ),
            Deferral::PressedMessage => CreateInteractionResponse::Acknowledge,
        };
        self.call_back(response).await?;
        self.deferral.get_or_init(|| deferral);
        Ok(())
    }

    /// Makes a request about the answer's own message. Discord counts those by interaction, where serenity would have
    /// them share the bucket of every deferred answer.
    async fn ask_about_answer(
        &self,
        method: LightMethod,
        body: Option<Vec<u8>>,
    ) -> serenity::Result<reqwest::Response> {
        let Discord { http, client, .. } = self.discord;
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.interaction.application_id(),
            token: self.interaction.token(),
        };
        let request = Request::new(route, method).body(body).build(
            client,
            http.token(),
            http.proxy.as_deref(),
        )?;
        Ok(request.timeout(GIVE_UP).send().await?.error_for_status()?)
    }

    async fn dismiss(&self) -> Result<(), Failure> {
        if self.deferral.get().is_none() {
            self.defer().await?;
        }
        self.ask_about_answer(LightMethod::Delete, None)
            .await
            .map(drop)
            .map_err(failure)
    }

    async fn answer_late(
        &self,
        deferral: Deferral,
        answer: &Answer,
        files: Vec<File>,
    ) -> Result<(), Failure> {
        let http = &*self.discord.http;
        let token = self.interaction.token();
        match answer {
            Answer::Private(message) if deferral == Deferral::PressedMessage => {
                self.follow_up(message, files).await
            }
            Answer::Private(message) | Answer::Replace(message) => sent(
                outgoing::late_response(message, files)
                    .execute(http, token)
                    .await,
            ),
            Answer::Silence | Answer::Acknowledge => Ok(()),
            Answer::Dismiss => self.dismiss().await,
            // It is too late for these. The service posts a public answer the ordinary way.
            Answer::Public(_) | Answer::Form(_) | Answer::Suggestions(_) => {
                if deferral == Deferral::NewMessage {
                    http.delete_original_interaction_response(token)
                        .await
                        .map_err(failure)?;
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
        self.defer_as(if self.has_message() {
            Deferral::PressedMessage
        } else {
            Deferral::NewMessage
        })
        .await
    }

    async fn answer(&self, answer: &Answer, files: Vec<File>) -> Result<(), Failure> {
        if self.deferral.get().is_none() && is_large(&files) {
            // If this fails, the direct answer may still be in time.
            _ = match answer {
                Answer::Private(_) => self.defer_as(Deferral::NewMessage).await,
                Answer::Replace(_) => self.defer().await,
                _ => Ok(()),
            };
        }
        if let Some(&deferral) = self.deferral.get() {
            return self.answer_late(deferral, answer, files).await;
        }
        let response = match answer {
            Answer::Silence => return Ok(()),
            Answer::Dismiss => return self.dismiss().await,
            Answer::Acknowledge => CreateInteractionResponse::Acknowledge,
            Answer::Public(message) if message.silent => CreateInteractionResponse::Message(
                outgoing::response(message, files)
                    .flags(InteractionResponseFlags::SUPPRESS_NOTIFICATIONS),
            ),
            Answer::Public(message) => {
                CreateInteractionResponse::Message(outgoing::response(message, files))
            }
            Answer::Private(message) => CreateInteractionResponse::Message(
                outgoing::response(message, files).ephemeral(true),
            ),
            Answer::Replace(message) => {
                CreateInteractionResponse::UpdateMessage(outgoing::response(message, files))
            }
            Answer::Form(form) => {
                let style = if form.is_long {
                    InputTextStyle::Paragraph
                } else {
                    InputTextStyle::Short
                };
                let mut field = CreateInputText::new(style, form.label.words(form.locale), "text")
                    .max_length(form.max_chars);
                if let Some(text) = &form.text {
                    field = field.value(text);
                }
                CreateInteractionResponse::Modal(
                    CreateModal::new(&form.id, form.title.words(form.locale))
                        .components(vec![CreateActionRow::InputText(field)]),
                )
            }
            Answer::Suggestions(choices) => CreateInteractionResponse::Autocomplete(
                choices
                    .iter()
                    .fold(CreateAutocompleteResponse::new(), |all, (label, value)| {
                        all.add_string_choice(label, value)
                    }),
            ),
        };
        self.call_back(response).await
    }

    async fn posted(&self) -> Result<Option<MessageId>, Failure> {
        let fetch = async {
            Ok(self
                .ask_about_answer(LightMethod::Get, None)
                .await?
                .json::<Posted>()
                .await?)
        };
        Ok(Some(MessageId(number(fetch.await.map_err(failure)?.id))))
    }

    async fn amend(&self, message: &Message) -> Result<(), Failure> {
        // Then the answer went as a follow-up, and this would overwrite the message whose button was pressed.
        if self.deferral.get() == Some(&Deferral::PressedMessage) {
            return Ok(());
        }
        let edit = serde_json::json!(outgoing::late_response(message, Vec::new()));
        self.ask_about_answer(LightMethod::Patch, Some(edit.to_string().into_bytes()))
            .await
            .map(drop)
            .map_err(failure)
    }

    async fn follow_up(&self, message: &Message, files: Vec<File>) -> Result<(), Failure> {
        sent(
            outgoing::follow_up(message, files)
                .execute(&*self.discord.http, (None, self.interaction.token()))
                .await,
        )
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
        let Answer::Public(message) = answer else {
            return Ok(());
        };
        let channel = self.message.channel_id;
        let plain = outgoing::post(message, files);
        let reply = plain
            .clone()
            .reference_message(MessageReference::from(self.message).fail_if_not_exists(false));
        match channel.send_message(&self.discord.http, reply).await {
            Err(error) if code(&error) == Some(CANNOT_REPLY) => {
                self.discord.pace().await;
                sent(channel.send_message(&self.discord.http, plain).await)
            }
            outcome => sent(outcome),
        }
    }

    /// Nothing that is edited later answers an ordinary message.
    async fn posted(&self) -> Result<Option<MessageId>, Failure> {
        Ok(None)
    }

    async fn amend(&self, _: &Message) -> Result<(), Failure> {
        Err(Failure::Invalid(
            "an ordinary message has no private answer".into(),
        ))
    }

    async fn follow_up(&self, _: &Message, _: Vec<File>) -> Result<(), Failure> {
        Err(Failure::Invalid(
            "an ordinary message has no private follow-up".into(),
        ))
    }
}
