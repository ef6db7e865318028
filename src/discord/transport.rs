//! The service's transport, over Discord's REST API.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all;
use serenity::all::{
    AutoArchiveDuration, ChannelType, CreateAllowedMentions, CreateForumPost, CreateThread,
    EditMessage, Http, LightMethod, Nonce, Request, Route,
};

use super::failures::{NOT_IN_SERVER, THREAD_EXISTS, UNKNOWN_MEMBER, code, exists, failure, sent};
use super::incoming::{Identity, is_speech, number, thread_of};
use super::outgoing::snowflake;
use super::pacer::Pacer;
use super::payloads::{Channel, Member, Posted, Threads, is_forum, without_ornaments};
use super::permissions::Layouts;
use super::{outgoing, rest};
use crate::chat::{File, Message};
use crate::host::Channels;
use crate::model::{ChannelId, EventId, MessageId, NoticeId, ServerId, Thread, UserId, Wall};
use crate::service::{Failure, Heard, Transport};

const ARCHIVE_AFTER: AutoArchiveDuration = AutoArchiveDuration::OneWeek;
/// An id counts milliseconds from the start of 2015, above its lowest 22 bits.
const ID_EPOCH: i64 = 1_420_070_400_000;

fn time_of(id: all::MessageId) -> Wall {
    Wall((number(id) >> 22) + ID_EPOCH)
}

pub struct Discord {
    pub http: Arc<Http>,
    pub client: reqwest::Client,
    pub layouts: Layouts,
    pacer: Pacer,
    identity: Mutex<Identity>,
}

impl Discord {
    pub fn new(http: Arc<Http>, client: reqwest::Client) -> Discord {
        Discord {
            http,
            client,
            layouts: Layouts::default(),
            pacer: Pacer::new(),
            identity: Mutex::default(),
        }
    }

    pub fn identity(&self) -> MutexGuard<'_, Identity> {
        self.identity.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Frees the rate buckets that have run out. serenity keeps one for each interaction, for ever.
    pub async fn prune_buckets(&self) {
        let Some(limiter) = &self.http.ratelimiter else {
            return;
        };
        let now = SystemTime::now();
        limiter.routes().write().await.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket
                    .try_lock()
                    .is_ok_and(|bucket| bucket.reset().is_some_and(|reset| reset > now))
        });
    }

    /// The client, once one more request may be made.
    async fn paced(&self) -> &Http {
        self.pacer.wait().await;
        &self.http
    }

    pub async fn channel(&self, channel_id: all::ChannelId) -> Result<Channel, Failure> {
        rest::get(self.paced().await, Route::Channel { channel_id })
            .await
            .map_err(failure)
    }

    async fn active_threads(&self, server: ServerId) -> Result<Vec<Channel>, Failure> {
        let route = Route::GuildThreadsActive {
            guild_id: snowflake(server.0),
        };
        Ok(rest::get::<Threads>(self.paced().await, route)
            .await
            .map_err(failure)?
            .threads)
    }

    async fn create_thread(
        &self,
        route: Route<'_>,
        body: &(impl serde::Serialize + Sync),
    ) -> serenity::Result<ChannelId> {
        let thread: Channel =
            rest::send(self.paced().await, LightMethod::Post, route, body).await?;
        Ok(ChannelId(number(thread.id)))
    }

    async fn post_in_forum(
        &self,
        forum: &Channel,
        name: &str,
        opening: &Message,
    ) -> serenity::Result<ChannelId> {
        let post = CreateForumPost::new(name, outgoing::post(opening, Vec::new()))
            .auto_archive_duration(ARCHIVE_AFTER)
            .set_applied_tags(forum.required_tag());
        self.create_thread(
            Route::ChannelForumPosts {
                channel_id: forum.id,
            },
            &post,
        )
        .await
    }
}

impl Transport for Discord {
    const IS_SHARED: bool = true;

    async fn is_in_server(&self, server: ServerId) -> Result<bool, Failure> {
        exists(
            rest::get(
                self.paced().await,
                Route::Guild {
                    guild_id: snowflake(server.0),
                },
            )
            .await,
            &NOT_IN_SERVER,
        )
    }

    async fn is_member(&self, server: ServerId, user: UserId) -> Result<bool, Failure> {
        let route = Route::GuildMember {
            guild_id: snowflake(server.0),
            user_id: snowflake(user.0),
        };
        exists(
            rest::get(self.paced().await, route).await,
            &[UNKNOWN_MEMBER],
        )
    }

    fn channels(&self, server: ServerId) -> impl Channels {
        self.layouts.view(snowflake(server.0), None)
    }

    async fn look_up_channels(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<Arc<dyn Channels>>, Failure> {
        let guild_id = snowflake(server.0);
        let user_id = snowflake(user.0);
        let route = Route::GuildMember { guild_id, user_id };
        match rest::get::<Member>(self.paced().await, route).await {
            Ok(member) => Ok(Some(Arc::new(self.layouts.view_by_roles(
                guild_id,
                user_id,
                member.roles,
            )))),
            Err(error) if code(&error) == Some(UNKNOWN_MEMBER) => Ok(None),
            Err(error) => Err(failure(error)),
        }
    }

    async fn look_up_thread(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> Result<Option<Thread>, Failure> {
        if self
            .layouts
            .has_channel(snowflake(server.0), snowflake(channel.0))
        {
            return Ok(None);
        }
        let channel = self.channel(snowflake(channel.0)).await?;
        Ok(thread_of(channel.kind, channel.parent_id))
    }

    async fn pace(&self) {
        self.pacer.wait().await;
    }

    async fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        files: Vec<File>,
        notice: Option<NoticeId>,
    ) -> Result<(), Failure> {
        let mut post = outgoing::post(message, files);
        if let Some(notice) = notice {
            post = post
                .nonce(Nonce::String(format!(
                    "{notice}-{}",
                    channel.0 % 100_000_000
                )))
                .enforce_nonce(true);
        }
        sent(
            snowflake::<all::ChannelId>(channel.0)
                .send_message(&*self.http, post)
                .await,
        )
    }

    async fn publish(
        &self,
        channel: ChannelId,
        replaces: Option<MessageId>,
        message: &Message,
        files: Vec<File>,
        nonce: &str,
    ) -> Result<Option<MessageId>, Failure> {
        let channel = snowflake::<all::ChannelId>(channel.0);
        let http = self.paced().await;
        let published = match replaces {
            Some(old) => {
                channel
                    .edit_message(
                        http,
                        snowflake::<all::MessageId>(old.0),
                        outgoing::edit(message, files),
                    )
                    .await
            }
            None => {
                let post = outgoing::post(message, files)
                    .nonce(Nonce::String(nonce.to_owned()))
                    .enforce_nonce(true);
                channel.send_message(http, post).await
            }
        };
        let id = published
            .as_ref()
            .ok()
            .map(|message| MessageId(number(message.id)));
        sent(published).map(|()| id.or(replaces))
    }

    async fn retire_buttons(&self, channel: ChannelId, button: &str) -> Result<(), Failure> {
        let channel_id = snowflake(channel.0);
        let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get)
            .params(Some(vec![("limit", "20".to_owned())]));
        self.pacer.wait_for_lull().await;
        let latest: Vec<Posted> = self.http.fire(request).await.map_err(failure)?;
        let me = self.identity().user;
        let boards = latest
            .into_iter()
            .filter(|message| Some(message.author.id) == me && message.has_button(button));
        for message_id in boards.skip(1).map(|message| message.id).collect::<Vec<_>>() {
            let edit = EditMessage::new()
                .components(Vec::new())
                .allowed_mentions(CreateAllowedMentions::new());
            self.pacer.wait_for_lull().await;
            let route = Route::ChannelMessage {
                channel_id,
                message_id,
            };
            rest::send::<IgnoredAny>(&self.http, LightMethod::Patch, route, &edit)
                .await
                .map_err(failure)?;
        }
        Ok(())
    }

    async fn open_thread(
        &self,
        parent: ChannelId,
        anchor: Option<MessageId>,
        name: &str,
        opening: &Message,
    ) -> Result<Option<ChannelId>, Failure> {
        let parent: all::ChannelId = snowflake(parent.0);
        let thread = || CreateThread::new(name).auto_archive_duration(ARCHIVE_AFTER);
        if let Some(anchor) = anchor {
            let route = Route::ChannelMessageThreads {
                channel_id: parent,
                message_id: snowflake(anchor.0),
            };
            match self.create_thread(route, &thread()).await {
                Ok(thread) => return Ok(Some(thread)),
                // An earlier attempt got through, and such a thread has its message's id.
                Err(error) if code(&error) == Some(THREAD_EXISTS) => {
                    return Ok(Some(ChannelId(anchor.0)));
                }
                Err(error) => match failure(error) {
                    // The message is gone, or is itself in a thread.
                    Failure::Gone | Failure::Invalid(_) => {}
                    other => return Err(other),
                },
            }
        }
        let mut channel = self.channel(parent).await?;
        if let (ChannelType::PublicThread, Some(above)) = (channel.kind, channel.parent_id) {
            channel = self.channel(above).await?;
            if !is_forum(channel.kind) {
                return Ok(None);
            }
        }
        let route = Route::ChannelThreads { channel_id: parent };
        let opened = match channel.kind {
            kind if is_forum(kind) => self.post_in_forum(&channel, name, opening).await,
            ChannelType::Text => {
                self.create_thread(route, &thread().kind(ChannelType::PublicThread))
                    .await
            }
            ChannelType::News => {
                self.create_thread(route, &thread().kind(ChannelType::NewsThread))
                    .await
            }
            _ => return Ok(None),
        };
        opened.map(Some).map_err(failure)
    }

    async fn find_thread(
        &self,
        server: ServerId,
        name_start: &str,
        after: ChannelId,
    ) -> Result<Option<ChannelId>, Failure> {
        let active = self.active_threads(server).await?;
        let me = self.identity().user;
        let is_meant = |thread: &&Channel| {
            let is_own = thread.owner_id.is_none_or(|owner| Some(owner) == me);
            is_own
                && thread
                    .name
                    .as_ref()
                    .is_some_and(|name| name.starts_with(name_start))
        };
        let newest = active
            .iter()
            .filter(is_meant)
            .map(|thread| ChannelId(number(thread.id)))
            .max();
        Ok(newest.filter(|&thread| thread > after))
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        let body = serde_json::json!({"recipient_id": snowflake::<all::UserId>(user.0)});
        let channel: Channel = rest::send(
            self.paced().await,
            LightMethod::Post,
            Route::UserMeDmChannels,
            &body,
        )
        .await
        .map_err(failure)?;
        Ok(ChannelId(number(channel.id)))
    }

    async fn threads_used_since(
        &self,
        server: ServerId,
        since: Wall,
    ) -> Result<Vec<ChannelId>, Failure> {
        let active = self.active_threads(server).await?;
        let used = active.iter().filter(|thread| {
            thread
                .last_message_id
                .is_none_or(|last| time_of(last) >= since)
        });
        Ok(used.map(|thread| ChannelId(number(thread.id))).collect())
    }

    async fn heard_since(&self, channel: ChannelId, since: Wall) -> Result<Vec<Heard>, Failure> {
        let request = Request::new(
            Route::ChannelMessages {
                channel_id: snowflake(channel.0),
            },
            LightMethod::Get,
        )
        .params(Some(vec![("limit", "100".to_owned())]));
        let latest: Vec<Value> = self.paced().await.fire(request).await.map_err(failure)?;
        let latest: Vec<all::Message> = latest
            .into_iter()
            .filter_map(|message| without_ornaments(message).ok())
            .collect();
        let identity = self.identity();
        let hear = |message: &all::Message| Heard {
            event: EventId(number(message.id)),
            author: UserId(number(message.author.id)),
            at: time_of(message.id),
            text: identity.strip(message).0,
        };
        Ok(latest
            .iter()
            .filter(|message| is_speech(message) && time_of(message.id) >= since)
            .map(hear)
            .collect())
    }
}
