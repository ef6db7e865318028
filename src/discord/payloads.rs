//! Discord's objects, with only the fields that the bot reads.
//!
//! serenity's own models are stricter than Discord is, and one field that they reject loses the whole object.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{
    self, ApplicationId, ChannelId, ChannelType, ForumTagId, GuildId, MessageId,
    PermissionOverwrite, Permissions, RoleId, Timestamp, UserId,
};

const MEDIA_CHANNEL: ChannelType = ChannelType::Unknown(16);
/// The kinds of channel in which games can have threads.
pub const PARENT_KINDS: [ChannelType; 4] = [
    ChannelType::Text,
    ChannelType::News,
    ChannelType::Forum,
    MEDIA_CHANNEL,
];
const REQUIRES_TAG: u64 = 1 << 4;
/// A channel that is listed although the bot cannot see it.
const OBFUSCATED: u64 = 1 << 17;
const MESSAGE_CONTENT: u64 = 1 << 18 | 1 << 19;
/// Parts of an interaction or a message that the bot never reads, and that serenity is known to trip over.
const ORNAMENTS: [&str; 5] = [
    "avatar_decoration_data",
    "collectibles",
    "primary_guild",
    "thread",
    "application",
];

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    flags: Option<u64>,
    interactions_endpoint_url: Option<String>,
    pub bot_require_code_grant: Option<bool>,
}

impl Application {
    pub fn reads_messages(&self) -> bool {
        self.flags.is_some_and(|flags| flags & MESSAGE_CONTENT != 0)
    }

    /// Whether Discord sends commands and presses to a web address, and none to the gateway.
    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url
            .as_ref()
            .is_some_and(|url| !url.is_empty())
    }
}

#[derive(Deserialize)]
pub struct Guild {
    pub id: GuildId,
    pub joined_at: Option<Timestamp>,
    pub system_channel_id: Option<ChannelId>,
    pub preferred_locale: Option<String>,
    pub roles: Vec<Role>,
    pub channels: Vec<Channel>,
    #[serde(default)]
    members: Vec<Member>,
}

impl Guild {
    /// A bot's roles: those that it is listed with, or else its own.
    pub fn roles_of_bot(&self, bot: UserId) -> Option<Vec<RoleId>> {
        let listed = self
            .members
            .iter()
            .find(|member| member.user.id == bot)
            .map(|member| member.roles.clone());
        listed.or_else(|| {
            self.roles
                .iter()
                .find(|role| role.bot() == Some(bot))
                .map(|role| vec![role.id])
        })
    }
}

#[derive(Deserialize)]
pub struct Member {
    user: User,
    pub roles: Vec<RoleId>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub permissions: Permissions,
    tags: Option<RoleTags>,
}

#[derive(Deserialize)]
struct RoleTags {
    bot_id: Option<UserId>,
}

impl Role {
    /// The bot whose own role this is.
    pub fn bot(&self) -> Option<UserId> {
        self.tags.as_ref()?.bot_id
    }
}

#[derive(Deserialize)]
pub struct RoleChange {
    pub guild_id: GuildId,
    pub role: Role,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub guild_id: Option<GuildId>,
    pub parent_id: Option<ChannelId>,
    pub owner_id: Option<UserId>,
    pub name: Option<String>,
    pub position: Option<i64>,
    pub last_message_id: Option<MessageId>,
    pub permission_overwrites: Option<Vec<PermissionOverwrite>>,
    flags: Option<u64>,
    available_tags: Option<Vec<Tag>>,
}

#[derive(Deserialize)]
struct Tag {
    id: ForumTagId,
    moderated: bool,
}

/// Whether a channel takes only posts, each of which is a thread.
pub fn is_forum(kind: ChannelType) -> bool {
    kind == ChannelType::Forum || kind == MEDIA_CHANNEL
}

impl Channel {
    fn has_flag(&self, flag: u64) -> bool {
        self.flags.is_some_and(|flags| flags & flag != 0)
    }

    pub fn is_hidden_from_bot(&self) -> bool {
        self.has_flag(OBFUSCATED)
    }

    /// A tag that anyone may use, if this forum's posts must have one.
    pub fn required_tag(&self) -> Option<ForumTagId> {
        let open = self
            .available_tags
            .iter()
            .flatten()
            .find(|tag| !tag.moderated)?;
        self.has_flag(REQUIRES_TAG).then_some(open.id)
    }
}

#[derive(Deserialize)]
pub struct Threads {
    pub threads: Vec<Channel>,
}

/// Reads one of serenity's models from an object that it has rejected whole.
pub fn without_ornaments<T: DeserializeOwned>(mut object: Value) -> serde_json::Result<T> {
    fn strip(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
                fields.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    strip(&mut object);
    serde_json::from_value(object)
}

impl From<&all::Role> for Role {
    fn from(role: &all::Role) -> Role {
        Role {
            id: role.id,
            permissions: role.permissions,
            tags: Some(RoleTags {
                bot_id: role.tags.bot_id,
            }),
        }
    }
}

impl From<&all::GuildChannel> for Channel {
    fn from(channel: &all::GuildChannel) -> Channel {
        Channel {
            id: channel.id,
            kind: channel.kind,
            guild_id: Some(channel.guild_id),
            parent_id: channel.parent_id,
            owner_id: channel.owner_id,
            name: Some(channel.name.clone()),
            position: Some(channel.position.into()),
            last_message_id: channel.last_message_id,
            permission_overwrites: Some(channel.permission_overwrites.clone()),
            flags: Some(channel.flags.bits()),
            available_tags: Some(
                channel
                    .available_tags
                    .iter()
                    .map(|tag| Tag {
                        id: tag.id,
                        moderated: tag.moderated,
                    })
                    .collect(),
            ),
        }
    }
}

impl From<&all::Guild> for Guild {
    fn from(guild: &all::Guild) -> Guild {
        let member = |member: &all::Member| Member {
            user: User { id: member.user.id },
            roles: member.roles.clone(),
        };
        Guild {
            id: guild.id,
            joined_at: Some(guild.joined_at),
            system_channel_id: guild.system_channel_id,
            preferred_locale: Some(guild.preferred_locale.clone()),
            roles: guild.roles.values().map(Role::from).collect(),
            channels: guild.channels.values().map(Channel::from).collect(),
            members: guild.members.values().map(member).collect(),
        }
    }
}

/// A message in a channel's history.
#[derive(Deserialize)]
pub struct Posted {
    pub id: MessageId,
    pub author: Author,
    #[serde(default)]
    components: Value,
}

#[derive(Deserialize)]
pub struct Author {
    pub id: UserId,
}

impl Posted {
    pub fn has_button(&self, id: &str) -> bool {
        let rows = self.components.as_array().into_iter().flatten();
        rows.filter_map(|row| row["components"].as_array())
            .flatten()
            .any(|button| button["custom_id"] == id)
    }
}
