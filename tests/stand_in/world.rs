//! What the stand-in knows: channels, messages, interactions and the gateway session.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

pub const TOKEN: &str = "stand-in.bot.secret";
pub const BOT: u64 = 900;
pub const BOT_ROLE: u64 = 901;
pub const SERVER: u64 = 10;
pub const OTHER_SERVER: u64 = 20;
pub const GENERAL: u64 = 11;
pub const FORUM: u64 = 12;
pub const FORUM_POST: u64 = 13;
pub const VOICE: u64 = 14;
pub const LOUNGE: u64 = 15;
pub const MEDIA: u64 = 16;
pub const OTHER_GENERAL: u64 = 21;
pub const INSIDER: u64 = 55;
pub const FORUM_TAG: u64 = 77;
pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const CREATE_THREADS: u64 = 1 << 35;
pub const SEND_IN_THREADS: u64 = 1 << 38;
pub const READ_HISTORY: u64 = 1 << 16;
pub const ALL_PERMISSIONS: u64 = 309_237_763_072;

#[derive(Clone, Debug, Default)]
pub struct Channel {
    pub kind: u8,
    pub server: Option<u64>,
    pub parent: Option<u64>,
    pub name: String,
    pub archived: bool,
    pub locked: bool,
    /// Only the bot and those with the role [`INSIDER`] see it.
    pub hidden: bool,
    /// The permissions that the channel denies the bot's role.
    pub denied: u64,
    pub last_message: Option<u64>,
}

impl Channel {
    pub fn is_forum(&self) -> bool {
        matches!(self.kind, 15 | 16)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub author: u64,
    pub private_to: Option<u64>,
    pub content: String,
    /// Only a new public message pings, and only those whom it both mentions and allows.
    pub pinged: Vec<u64>,
    pub pinged_roles: Vec<u64>,
    pub silent: bool,
    pub components: Value,
    pub files: Vec<Upload>,
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    pub alt_text: String,
    pub bytes: Vec<u8>,
}

pub struct Interaction {
    pub user: u64,
    pub channel: u64,
    pub kind: u8,
    pub message: Option<u64>,
    pub issued: Instant,
    /// It has been told that its answer will follow, as a new message or an edit.
    pub is_deferred: bool,
    pub answer: Option<Callback>,
}

#[derive(Clone, Debug)]
pub struct Callback {
    pub data: Value,
    pub message: Message,
    #[allow(dead_code, reason = "the load benchmark reads it")]
    pub took: Duration,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status with Discord's own error code.
    Error(u16, u32),
    RateLimit {
        global: bool,
    },
    /// A 429 that asks for a wait of this many seconds.
    Wait(u32),
    Hang,
    /// The request takes effect, but its answer is a 502.
    LostAnswer,
    /// The request takes effect, and is never answered.
    NoAnswer,
}

#[derive(Default)]
pub struct World {
    last_id: u64,
    pub channels: HashMap<u64, Channel>,
    pub messages: Vec<Message>,
    pub interactions: HashMap<u64, Interaction>,
    pub commands: Value,
    /// The command that launches an Activity, which every overwrite must keep.
    pub entry_point: Option<Value>,
    pub nonces: HashMap<String, u64>,
    pub downloads: HashMap<String, Vec<u8>>,
    pub departed: HashSet<u64>,
    /// Requests that Discord would have refused as the bot's own fault.
    pub violations: Vec<String>,
    pub faults: Vec<(String, usize, Fault)>,
    /// The method and path of every request that counts against the global limit.
    pub requests: Vec<String>,
    pub last_second: VecDeque<Instant>,
    /// Under load, files and components are checked and then dropped.
    pub forgetful: bool,
    /// A round trip. Half of it passes on the way to the bot, by REST or the gateway, and half on the way back.
    pub latency: Duration,
    /// How fast files go up, in bytes a second, unless it takes no time.
    pub upload_speed: Option<u32>,
    /// How long a member's attachment takes to come down, beyond the latency.
    pub download_time: Duration,
    /// How many commands have been told that their answer will follow.
    pub deferrals: usize,

    /// Objects have the odd values that Discord really sends, and that serenity's models reject.
    pub is_odd: bool,
    /// Fields that are added to the application object.
    pub application: serde_json::Map<String, Value>,
    pub content_intent: bool,
    /// The gateway's address leads to something that is no gateway.
    pub has_no_gateway: bool,
    pub servers: Vec<u64>,
    pub socket: Option<UnboundedSender<Frame>>,
    pub intents: u64,
    pub identifies: usize,
    pub resumes: usize,
    /// The close code that every identify gets.
    pub refuse_identify: Option<u16>,
    /// The session's latest events, which a resume replays.
    pub events: VecDeque<Value>,
    pub sequence: u64,
}

pub enum Frame {
    Json(Value),
    Close(u16),
}

pub fn user(id: u64) -> Value {
    json!({"id": id.to_string(), "username": format!("user{id}"), "bot": id == BOT, "global_name": if id == 666 { Some("@everyone **<@1>\"\n") } else { None }})
}

impl World {
    pub fn new() -> World {
        let mut world = World {
            servers: vec![SERVER, OTHER_SERVER],
            ..World::default()
        };
        for (id, kind, server, parent) in [
            (GENERAL, 0, SERVER, None),
            (LOUNGE, 0, SERVER, None),
            (FORUM, 15, SERVER, None),
            (FORUM_POST, 11, SERVER, Some(FORUM)),
            (VOICE, 2, SERVER, None),
            (MEDIA, 16, SERVER, None),
            (OTHER_GENERAL, 0, OTHER_SERVER, None),
        ] {
            world.channels.insert(
                id,
                Channel {
                    kind,
                    server: Some(server),
                    parent,
                    name: format!("channel{id}"),
                    ..Channel::default()
                },
            );
        }
        world
    }

    /// A snowflake of the present time.
    pub fn next_id(&mut self) -> u64 {
        let millis = SystemTime::now()
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap()
            .as_millis() as u64;
        self.last_id = (self.last_id + 1).max((millis - 1_420_070_400_000) << 22);
        self.last_id
    }

    pub fn public(&self, channel: u64) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(move |message| {
            message.channel == channel && message.author == BOT && message.private_to.is_none()
        })
    }

    pub fn dm(&mut self, user: u64) -> u64 {
        self.channels.insert(
            5_000_000 + user,
            Channel {
                kind: 1,
                ..Channel::default()
            },
        );
        5_000_000 + user
    }

    /// What the bot is denied in a channel. A thread has its parent's permissions.
    pub fn denied(&self, channel: u64) -> u64 {
        let own = &self.channels[&channel];
        own.parent
            .and_then(|parent| self.channels.get(&parent))
            .unwrap_or(own)
            .denied
    }

    pub fn lacks(&self, channel: u64, permission: u64) -> bool {
        self.denied(channel) & permission != 0
    }

    /// Changes a channel, and tells the bot.
    pub fn update(&mut self, id: u64, change: impl FnOnce(&mut Channel)) {
        change(self.channels.get_mut(&id).unwrap());
        self.dispatch("CHANNEL_UPDATE", self.channel_json(id));
    }

    /// A member's thread: public (11) or private (12).
    pub fn add_thread(&mut self, parent: u64, kind: u8) -> u64 {
        let (id, server) = (self.next_id(), self.channels[&parent].server);
        self.channels.insert(
            id,
            Channel {
                kind,
                server,
                parent: Some(parent),
                ..Channel::default()
            },
        );
        id
    }

    pub fn add_message(&mut self, mut message: Message) -> Message {
        message.id = self.next_id();
        if let Some(channel) = self
            .channels
            .get_mut(&message.channel)
            .filter(|_| message.private_to.is_none())
        {
            (channel.last_message, channel.archived) = (Some(message.id), false);
        }
        self.messages.push(message.clone());
        message
    }

    pub fn dispatch(&mut self, kind: &str, data: Value) {
        self.sequence += 1;
        let event = json!({"op": 0, "s": self.sequence, "t": kind, "d": data});
        if let Some(socket) = &self.socket {
            _ = socket.send(Frame::Json(event.clone()));
        }
        self.events.push_back(event);
        if self.events.len() > 100 {
            self.events.pop_front();
        }
    }

    /// Ends the connection with a frame of the stand-in's choosing.
    pub fn cut(&mut self, frame: Frame) {
        _ = self
            .socket
            .take()
            .expect("the bot is connected")
            .send(frame);
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let channel = &self.channels[&id];
        let text = |id: Option<u64>| id.map(|id| id.to_string());
        let mut json = json!({"id": id.to_string(), "type": channel.kind, "name": channel.name, "guild_id": text(channel.server),
            "parent_id": text(channel.parent), "last_message_id": text(channel.last_message)});
        if channel.kind == 11 && self.is_odd {
            json["member_count"] = json!(-1);
        }
        let overwrite = |role: u64, allow: u64, deny: u64| json!({"id": role.to_string(), "type": 0, "allow": allow.to_string(), "deny": deny.to_string()});
        let mut overwrites = Vec::new();
        if let Some(everyone) = channel.server.filter(|_| channel.hidden) {
            overwrites.extend([
                overwrite(everyone, 0, VIEW_CHANNEL),
                overwrite(INSIDER, VIEW_CHANNEL, 0),
            ]);
        }
        if channel.hidden || channel.denied != 0 {
            overwrites.push(overwrite(
                BOT_ROLE,
                VIEW_CHANNEL & !channel.denied,
                channel.denied,
            ));
        }
        json["permission_overwrites"] = json!(overwrites);
        if channel.is_forum() {
            json["flags"] = json!(16);
            json["available_tags"] =
                json!([{"id": FORUM_TAG.to_string(), "name": "games", "moderated": false}]);
        }
        json
    }

    pub fn user_json(&self, id: u64) -> Value {
        let mut json = user(id);
        if self.is_odd {
            json["avatar_decoration_data"] =
                json!({"asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null});
        }
        json
    }

    /// A message as the bot gets it: without the intent, only one that mentions it has its text.
    pub fn message_json(&self, message: &Message) -> Value {
        let mentions_bot = message.content.contains(&format!("<@{BOT}>"));
        let readable = message.author == BOT || mentions_bot || self.intents & 1 << 15 != 0;
        let roles: Vec<String> = message
            .content
            .contains(&format!("<@&{BOT_ROLE}>"))
            .then(|| BOT_ROLE.to_string())
            .into_iter()
            .collect();
        json!({"id": message.id.to_string(), "channel_id": message.channel.to_string(), "author": self.user_json(message.author),
            "guild_id": self.channels.get(&message.channel).and_then(|channel| channel.server).map(|id| id.to_string()),
            "content": if readable { message.content.as_str() } else { "" }, "timestamp": "2026-01-01T00:00:00Z", "tts": false,
            "mention_everyone": false, "mentions": if mentions_bot { vec![user(BOT)] } else { vec![] }, "mention_roles": roles,
            "attachments": [], "embeds": [], "pinned": false, "type": 0, "flags": if message.private_to.is_some() { 64 } else { 0 }})
    }

    /// A message of a channel's history, whose buttons the bot reads.
    pub fn message_with_buttons(&self, message: &Message) -> Value {
        let mut json = self.message_json(message);
        json["components"] = json!(message.components.as_array().cloned().unwrap_or_default());
        json
    }

    pub fn server_json(&self, id: u64, joined: &str) -> Value {
        let role = json!({"id": BOT_ROLE.to_string(), "name": "Dragonpost", "color": 0, "colors": {"primary_color": 0}, "hoist": false, "managed": true,
            "mentionable": true, "permissions": ALL_PERMISSIONS.to_string(), "position": 1, "tags": {"bot_id": BOT.to_string()}});
        let everyone = json!({"id": id.to_string(), "name": "@everyone", "color": 0, "colors": {"primary_color": 0}, "hoist": false,
            "managed": false, "mentionable": false, "permissions": VIEW_CHANNEL.to_string(), "position": 0});
        let channels = self
            .channels
            .iter()
            .filter(|(_, channel)| channel.server == Some(id) && channel.parent.is_none());
        let threads = self
            .channels
            .iter()
            .filter(|(_, channel)| channel.server == Some(id) && channel.parent.is_some());
        let threads: Vec<Value> = threads
            .filter(|_| self.is_odd)
            .map(|(&id, _)| self.channel_json(id))
            .collect();
        json!({"id": id.to_string(), "name": "A server", "owner_id": "1", "verification_level": 0, "default_message_notifications": 0,
            "explicit_content_filter": 0, "roles": [everyone, role], "emojis": [], "features": [], "mfa_level": 0, "system_channel_flags": 0,
            "system_channel_id": (id + 1).to_string(), "premium_tier": 0, "preferred_locale": "en-US", "nsfw_level": 0, "stickers": [],
            "premium_progress_bar_enabled": false, "joined_at": joined, "large": false, "member_count": 2, "voice_states": [], "members": [],
            "channels": channels.map(|(&id, _)| self.channel_json(id)).collect::<Vec<_>>(), "threads": threads, "presences": [],
            "stage_instances": [], "guild_scheduled_events": [], "afk_timeout": 60})
    }
}

impl Message {
    /// Each button and menu entry: its label, its component's id and, for an entry, its value.
    pub fn controls(&self) -> Vec<(String, String, Option<String>)> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let parts = self
            .components
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|row| row["components"].as_array().unwrap());
        parts
            .flat_map(|part| match part["options"].as_array() {
                Some(options) => options
                    .iter()
                    .map(|option| {
                        (
                            text(&option["label"]),
                            text(&part["custom_id"]),
                            Some(text(&option["value"])),
                        )
                    })
                    .collect(),
                None => vec![(
                    text(part.get("label").unwrap_or(&part["placeholder"])),
                    text(part.get("url").unwrap_or(&part["custom_id"])),
                    None,
                )],
            })
            .collect()
    }

    pub fn labels(&self) -> Vec<String> {
        self.controls()
            .into_iter()
            .map(|control| control.0)
            .collect()
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Message {
        assert!(
            self.content.contains(text),
            "{:?} does not say {text:?}",
            self.content
        );
        self
    }
}
