//! The serenity event handler. Each event arrives in a task of its own.

use std::sync::Arc;

use serde_json::{Value, from_value};
use serenity::all::{
    ChannelType, Context, Event, EventHandler, Guild, GuildChannel, GuildId,
    GuildMemberUpdateEvent, Interaction, Member, Message, PartialGuild, PartialGuildChannel,
    RawEventHandler, Ready, ResumedEvent, Role, RoleId, UnavailableGuild,
};
use serenity::async_trait;

use super::connection::Connection;
use super::incoming::{language_of, number};
use super::outgoing::snowflake;
use super::payloads::without_ornaments;
use super::responder::{Callback, ReplyTo};
use super::transport::Discord;
use super::{incoming, payloads, uploads};
use crate::chat::Input;
use crate::host::{Channels, Purpose};
use crate::model::{ChannelId, ServerId};
use crate::service::Service;

/// Every session announces every server. One counts as newly joined for a week, in case the bot was off at the time.
const NEW_FOR_SECONDS: i64 = 7 * 24 * 3600;
/// serenity drops the flag that marks a channel as hidden from the bot, so some that look open may not be.
const GREETING_TRIES: usize = 10;

fn log(outcome: crate::host::Result<()>) {
    if let Err(error) = outcome {
        tracing::error!(%error, "a change in a server could not be recorded");
    }
}

#[derive(Clone)]
pub struct Handler {
    pub service: Arc<Service<Discord>>,
    pub connection: Arc<Connection>,
}

impl Handler {
    async fn enter_server(&self, guild: payloads::Guild) {
        self.service.transport.identity().learn_role(&guild);
        let discord = &self.service.transport;
        let server = ServerId(number(guild.id));
        discord.layouts.learn(&guild, discord.identity().user);
        let mut channels: Vec<&payloads::Channel> = guild.channels.iter().collect();
        channels
            .retain(|channel| channel.kind == ChannelType::Text && !channel.is_hidden_from_bot());
        channels.sort_by_key(|channel| {
            (
                Some(channel.id) != guild.system_channel_id,
                channel.position,
                channel.id,
            )
        });
        let mut channels: Vec<ChannelId> = channels
            .iter()
            .map(|channel| ChannelId(number(channel.id)))
            .collect();
        let view = discord.layouts.view(guild.id, None);
        channels.retain(|&channel| {
            view.missing_permissions(channel, Purpose::Posting)
                .is_empty()
        });
        channels.truncate(GREETING_TRIES);
        let now = jiff::Timestamp::now().as_second();
        let is_new = guild
            .joined_at
            .is_some_and(|joined| now - joined.unix_timestamp() < NEW_FOR_SECONDS);
        self.learn_language(
            guild.id,
            guild.preferred_locale.as_deref().unwrap_or_default(),
        )
        .await;
        log(self.service.joined(server, is_new, &channels).await);
    }

    async fn learn_language(&self, server: GuildId, locale: &str) {
        log(self
            .service
            .host
            .note_server_language(ServerId(number(server)), language_of(locale))
            .await);
    }

    fn learn_channel(&self, channel: &payloads::Channel) {
        if let Some(server) = channel.guild_id {
            self.service
                .transport
                .layouts
                .change(server, |layout| layout.set_channel(channel));
        }
    }

    fn learn_role(&self, server: GuildId, role: &payloads::Role) {
        self.service
            .transport
            .layouts
            .change(server, |layout| layout.set_role(role));
    }

    async fn interact(&self, interaction: Interaction) {
        let me = self.service.transport.identity().user;
        if let Some(mut request) =
            incoming::interaction(&interaction, me, &self.service.transport.layouts)
        {
            if let (Interaction::Command(command), Input::Command { args, .. }) =
                (&interaction, &mut request.input)
            {
                uploads::fetch(&self.service.transport.client, command, args).await;
            }
            let callback = Callback::new(&self.service.transport, &interaction);
            self.service.handle(&request, &callback).await;
        }
    }

    async fn hear(&self, message: Message) {
        let request = incoming::message(&message, &self.service.transport.identity());
        if let Some(request) = request {
            self.service
                .handle(
                    &request,
                    &ReplyTo {
                        discord: &self.service.transport,
                        message: &message,
                    },
                )
                .await;
        }
    }

    /// Handles an event that serenity could not parse, if it is of a kind that matters here.
    async fn salvage(&self, kind: &str, body: Value) -> serde_json::Result<()> {
        match kind {
            "GUILD_CREATE" if body["unavailable"] != true => {
                self.enter_server(from_value(body)?).await
            }
            "CHANNEL_CREATE" | "CHANNEL_UPDATE" => self.learn_channel(&from_value(body)?),
            "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => {
                let change: payloads::RoleChange = from_value(body)?;
                self.learn_role(change.guild_id, &change.role);
            }
            "INTERACTION_CREATE" => self.interact(without_ornaments(body)?).await,
            "MESSAGE_CREATE" => self.hear(without_ornaments(body)?).await,
            _ => {}
        }
        Ok(())
    }
}

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        self.service.transport.identity().user = Some(ready.user.id);
        self.connection.session_began(true);
        let is_missing = |server: ServerId| {
            let id: GuildId = snowflake(server.0);
            let is_this_shards = ready.shard.is_none_or(|shard| {
                (id.get() >> 22) % u64::from(shard.total.max(1)) == u64::from(shard.id.0)
            });
            is_this_shards && ready.guilds.iter().all(|guild| guild.id != id)
        };
        log(self.service.find_removals(is_missing).await);
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.connection.session_began(false);
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.enter_server((&guild).into()).await;
    }

    async fn guild_update(&self, _: Context, _: Option<Guild>, guild: PartialGuild) {
        self.learn_language(guild.id, &guild.preferred_locale).await;
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // An unavailable server is only having an outage.
        if !guild.unavailable {
            log(self
                .service
                .host
                .left(ServerId(number(guild.id)), self.service.now())
                .await);
        }
    }

    async fn channel_create(&self, _: Context, channel: GuildChannel) {
        self.learn_channel(&(&channel).into());
    }

    async fn channel_update(&self, _: Context, _: Option<GuildChannel>, channel: GuildChannel) {
        self.learn_channel(&(&channel).into());
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.service
            .transport
            .layouts
            .change(channel.guild_id, |layout| layout.remove_channel(channel.id));
        log(self
            .service
            .host
            .channel_gone(
                ServerId(number(channel.guild_id)),
                ChannelId(number(channel.id)),
            )
            .await);
    }

    async fn guild_role_create(&self, _: Context, role: Role) {
        self.learn_role(role.guild_id, &(&role).into());
    }

    async fn guild_role_update(&self, _: Context, _: Option<Role>, role: Role) {
        self.learn_role(role.guild_id, &(&role).into());
    }

    async fn guild_role_delete(&self, _: Context, server: GuildId, role: RoleId, _: Option<Role>) {
        self.service
            .transport
            .layouts
            .change(server, |layout| layout.remove_role(role));
    }

    /// Without the privileged intent, this comes only for the bot itself.
    async fn guild_member_update(
        &self,
        _: Context,
        _: Option<Member>,
        _: Option<Member>,
        event: GuildMemberUpdateEvent,
    ) {
        let discord = &self.service.transport;
        if discord.identity().user == Some(event.user.id) {
            discord.layouts.change(event.guild_id, |layout| {
                layout.set_bot(event.user.id, event.roles)
            });
        }
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: PartialGuildChannel,
        _: Option<GuildChannel>,
    ) {
        log(self
            .service
            .thread_deleted(ChannelId(number(thread.id)))
            .await);
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.interact(interaction).await;
    }

    async fn message(&self, _: Context, message: Message) {
        self.hear(message).await;
    }
}

/// Notes that the gateway is alive, and takes the events that serenity could not parse, which reach no other handler.
#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        // The start of a session says nothing about the time before it.
        if !matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            self.connection.heard();
        }
        // Only its name is logged: the body of an interaction holds a token, and the parser's error may quote it.
        if let Event::Unknown(unknown) = event
            && self.salvage(&unknown.kind, unknown.value).await.is_err()
        {
            tracing::warn!(kind = unknown.kind, "an event could not be read");
        }
    }
}
