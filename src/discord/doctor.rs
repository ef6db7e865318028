//! The checks of `dragonpost doctor` that talk to Discord.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use futures::StreamExt;
use serde::de::IgnoredAny;
use serenity::all::{Http, LightMethod, Route};
use tokio::time::timeout;

use super::failures::failure;
use super::outgoing::snowflake;
use super::payloads::Application;
use super::transport::Discord;
use super::{Access, ENDPOINT_REMEDY, TOKEN_STEPS, client, failures, http, invite_link, rest};
use crate::chat;
use crate::chat::forum_opening;
use crate::chat::{Message, Picture};
use crate::checkup::Checkup;
use crate::model::{ChannelId, MessageId};
use crate::service::{Failure, Transport};

/// serenity sleeps through a rate limit however long it is.
const PATIENCE: Duration = Duration::from_secs(20);
const NETWORK_REMEDY: &str =
    "Check this machine's network and firewall, and DISCORD_API_PROXY if it is set.";
const GATEWAY_REMEDY: &str =
    "Let this machine open WebSocket connections to that address. They use no proxy.";
const SESSIONS_REMEDY: &str =
    "Something keeps restarting the bot. Stop that, and wait for Discord's daily reset.";
const CODE_GRANT_REMEDY: &str =
    "Turn off Requires OAuth2 Code Grant on the application's Bot page.";
const HELLO: u8 = 10;

pub async fn examine(
    access: &Access,
    channel: Option<NonZeroU64>,
    checkup: &mut Checkup,
) -> anyhow::Result<()> {
    if !access.has_plausible_token() {
        checkup.fail("Token", "it has characters that no token has", TOKEN_STEPS);
        return Ok(());
    }
    let client = client(access)?;
    let http = Arc::new(http(access, &client));
    match rest::get(&http, Route::Oauth2ApplicationCurrent).await {
        Ok(application) => examine_application(&application, checkup),
        Err(error) => {
            match failures::status(&error) {
                Some(401) => checkup.fail("Token", "Discord rejected it", TOKEN_STEPS),
                _ => checkup.fail("Token", access.explain(error), NETWORK_REMEDY),
            }
            return Ok(());
        }
    }
    examine_gateway(access, &http, checkup).await;
    if let Some(channel) = channel {
        let boards = chat::trial_boards().context("the default game has no trial board")?;
        Trial {
            discord: Discord::new(http, client),
            checkup,
        }
        .run(ChannelId(channel.get() as i64), &boards)
        .await;
    }
    Ok(())
}

fn examine_application(application: &Application, checkup: &mut Checkup) {
    checkup.pass(
        "Token",
        format!("Discord accepts it, for application {}", application.id),
    );
    if application.reads_messages() {
        checkup.pass(
            "Intents",
            "Message Content is on, so a bare move in a thread is read",
        );
    } else {
        checkup.pass(
            "Intents",
            "Message Content is off. To have bare moves read, turn it on on the application's Bot page",
        );
    }
    if application.has_endpoint() {
        checkup.fail(
            "Application",
            "commands cannot reach the bot",
            ENDPOINT_REMEDY,
        );
    } else if application.bot_require_code_grant == Some(true) {
        checkup.fail(
            "Application",
            "the invite link cannot add the bot to a server",
            CODE_GRANT_REMEDY,
        );
    } else {
        checkup.pass(
            "Application",
            format!("invite the bot with {}", invite_link(application)),
        );
    }
}

async fn examine_gateway(access: &Access, http: &Http, checkup: &mut Checkup) {
    let gateway = match http.get_bot_gateway().await {
        Ok(gateway) => gateway,
        Err(error) => return checkup.fail("Gateway", access.explain(error), NETWORK_REMEDY),
    };
    let url = &gateway.url;
    let left = gateway.session_start_limit.remaining;
    match timeout(PATIENCE, hear_hello(url))
        .await
        .context("no answer")
        .flatten()
    {
        Err(error) => checkup.fail(
            "Gateway",
            format!("cannot reach {url}: {error}"),
            GATEWAY_REMEDY,
        ),
        Ok(()) if left == 0 => {
            checkup.fail("Gateway", "today's sessions are used up", SESSIONS_REMEDY)
        }
        Ok(()) => checkup.pass(
            "Gateway",
            format!("{url} answers, with {left} sessions left today"),
        ),
    }
}

/// It never identifies, since a second session would take events away from a running bot.
async fn hear_hello(url: &str) -> anyhow::Result<()> {
    let url = reqwest::Url::parse(&format!("{url}?v=10"))?;
    let (mut socket, _) = tokio_tungstenite::connect_async(url.as_str()).await?;
    let first = socket.next().await.context("it closed at once")??;
    if serde_json::from_slice::<serde_json::Value>(&first.into_data())?["op"] != HELLO {
        bail!("it did not greet as Discord does");
    }
    _ = socket.close(None).await;
    Ok(())
}

/// What a game does in a channel, through the same calls.
struct Trial<'a> {
    discord: Discord,
    checkup: &'a mut Checkup,
}

impl Trial<'_> {
    async fn run(&mut self, parent: ChannelId, boards: &[Message; 2]) {
        let opened = patiently(self.discord.open_thread(
            parent,
            None,
            "Dragonpost doctor",
            &forum_opening(),
        ))
        .await;
        let thread = match opened {
            Ok(Some(thread)) => thread,
            Ok(None) => {
                let remedy = "Give the id of a text, announcement, forum or media channel.";
                return self
                    .checkup
                    .fail("Thread", "that channel cannot have threads", remedy);
            }
            Err(failure) => {
                return self.fail(
                    "Thread",
                    &failure,
                    "View Channel, Send Messages and Create Public Threads",
                );
            }
        };
        self.checkup.pass("Thread", format!("opened as {thread}"));
        let posted = self.publish(thread, None, &boards[0]).await;
        self.report(
            "Board",
            &posted,
            "posted with its buttons",
            "Send Messages in Threads and Attach Files",
        );
        if let Ok(Some(message)) = posted {
            let edited = self.publish(thread, Some(message), &boards[1]).await;
            self.report("Edit", &edited, "the board was replaced", "Attach Files");
        }
        let route = Route::Channel {
            channel_id: snowflake(thread.0),
        };
        let body = serde_json::json!({"archived": true});
        let archive =
            rest::send::<IgnoredAny>(&self.discord.http, LightMethod::Patch, route, &body);
        let archived = patiently(async { archive.await.map_err(failure) }).await;
        self.report(
            "Archive",
            &archived,
            "the thread is archived",
            "Send Messages in Threads",
        );
    }

    async fn publish(
        &self,
        thread: ChannelId,
        replaces: Option<MessageId>,
        board: &Message,
    ) -> Result<Option<MessageId>, Failure> {
        let files = Picture::draw_all(&board.pictures, board.locale);
        patiently(
            self.discord
                .publish(thread, replaces, board, files, &thread.to_string()),
        )
        .await
    }

    fn report<T>(
        &mut self,
        subject: &str,
        outcome: &Result<T, Failure>,
        finding: &str,
        permissions: &str,
    ) {
        match outcome {
            Ok(_) => self.checkup.pass(subject, finding),
            Err(failure) => self.fail(subject, failure, permissions),
        }
    }

    fn fail(&mut self, subject: &str, failure: &Failure, permissions: &str) {
        let remedy = match failure {
            Failure::Forbidden => format!(
                "Invite the bot to that server, and allow it {permissions} in that channel."
            ),
            Failure::Gone => {
                "Turn on Developer Mode in Discord, and use Copy Channel ID on the channel."
                    .to_owned()
            }
            Failure::Blocked => "Exempt the bot's role from that AutoMod rule.".to_owned(),
            Failure::NoFiles => {
                "The server limits uploads, so boards would come in letters. Lift that limit."
                    .to_owned()
            }
            Failure::Locked => "Archive some of the server's threads.".to_owned(),
            _ => "Try again in a few minutes.".to_owned(),
        };
        self.checkup.fail(subject, failure, &remedy);
    }
}

async fn patiently<T>(call: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    timeout(PATIENCE, call).await.unwrap_or_else(|_| {
        Err(Failure::Passing(
            "Discord is making the bot wait".to_owned(),
        ))
    })
}
