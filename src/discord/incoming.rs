//! Discord's events, as requests.

use std::collections::HashMap;
use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ChannelId, ChannelType, CommandDataOption, CommandDataOptionValue,
    CommandInteraction, ComponentInteractionDataKind, GuildId, Interaction, Message, MessageFlags,
    MessageType, Permissions, RoleId, User, UserId,
};

use super::needs;
use super::outgoing::snowflake;
use super::payloads::Guild;
use super::permissions::{Here, Layouts};
use crate::chat::{Args, Audience, Command, Input, Person, Request, Value};
use crate::host::Rights;
use crate::language::Language;
use crate::model;

/// Discord's ids fit 63 bits until the year 2084, and keep their identity through this cast after that.
pub fn number(id: impl Into<u64>) -> i64 {
    id.into() as i64
}

/// The ways in which people can address the bot.
#[derive(Default)]
pub struct Identity {
    pub user: Option<UserId>,
    /// `@Dragonpost` often resolves to the bot's role of the same name.
    roles: HashMap<GuildId, RoleId>,
}

impl Identity {
    pub fn learn_role(&mut self, guild: &Guild) {
        let own = guild
            .roles
            .iter()
            .find(|role| role.bot().is_some() && role.bot() == self.user);
        self.roles.extend(own.map(|role| (guild.id, role.id)));
    }

    /// A message's text without its mentions of the bot, and whether it had any.
    pub fn strip(&self, message: &Message) -> (String, bool) {
        let role = self
            .roles
            .values()
            .find(|role| !message.mention_roles.is_empty() && message.mention_roles.contains(role));
        let forms = self
            .user
            .into_iter()
            .flat_map(|user| [format!("<@{user}>"), format!("<@!{user}>")]);
        let text = forms
            .chain(role.map(|role| format!("<@&{role}>")))
            .fold(message.content.clone(), |text, form| {
                text.replace(&form, " ")
            });
        let addressed = role.is_some() || text != message.content;
        (
            if addressed {
                text.trim().trim_start_matches([',', ':']).trim().to_owned()
            } else {
                text
            },
            addressed,
        )
    }
}

/// A name that is the same in every server, since a player has one record in all of them.
fn person(user: &User) -> Person {
    Person {
        user: model::UserId(number(user.id)),
        name: user.display_name().to_owned(),
        is_bot: user.bot,
        is_me: false,
    }
}

/// A member whom another has named, with what Discord says of them.
fn chosen(id: UserId, user: Option<&User>, me: Option<UserId>) -> Person {
    let unknown = || Person {
        user: model::UserId(number(id)),
        name: "member".to_owned(),
        is_bot: false,
        is_me: false,
    };
    Person {
        is_me: Some(id) == me,
        ..user.map_or_else(unknown, person)
    }
}

/// The language for one of Discord's locales, which is English for any that the bot does not speak.
pub fn language_of(locale: &str) -> Language {
    Language::of_locale(locale).unwrap_or_default()
}

fn is_private(message: &Message) -> bool {
    message
        .flags
        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

fn request(
    event: u64,
    user: &User,
    guild: Option<GuildId>,
    channel: ChannelId,
    input: Input,
) -> Request {
    let server = guild.map(|guild| model::ServerId(number(guild)));
    Request::new(
        model::EventId(number(event)),
        person(user),
        server,
        model::ChannelId(number(channel)),
        input,
    )
}

/// What kind of thread a channel is, if it is one.
pub fn thread_of(kind: ChannelType, parent: Option<ChannelId>) -> Option<model::Thread> {
    match kind {
        ChannelType::PublicThread | ChannelType::NewsThread => Some(model::Thread::Public {
            parent: model::ChannelId(number(parent?)),
        }),
        ChannelType::PrivateThread => Some(model::Thread::Private),
        _ => None,
    }
}

/// Whether a person wrote it, as opposed to a bot or Discord itself.
pub fn is_speech(message: &Message) -> bool {
    !message.author.bot
        && matches!(
            message.kind,
            MessageType::Regular | MessageType::InlineReply
        )
}

pub fn message(message: &Message, identity: &Identity) -> Option<Request> {
    let (text, addressed) = identity.strip(message);
    let is_worth_reading =
        is_speech(message) && message.guild_id.is_some() && (addressed || !text.is_empty());
    is_worth_reading.then(|| {
        request(
            message.id.get(),
            &message.author,
            message.guild_id,
            message.channel_id,
            Input::Said { text, addressed },
        )
    })
}

pub fn interaction(
    interaction: &Interaction,
    me: Option<UserId>,
    layouts: &Layouts,
) -> Option<Request> {
    let (server, member, channel, granted, locale) = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => (
            it.guild_id,
            it.member.as_deref(),
            &it.channel,
            it.app_permissions,
            &it.locale,
        ),
        Interaction::Component(it) => (
            it.guild_id,
            it.member.as_ref(),
            &it.channel,
            it.app_permissions,
            &it.locale,
        ),
        Interaction::Modal(it) => (
            it.guild_id,
            it.member.as_ref(),
            &it.channel,
            it.app_permissions,
            &it.locale,
        ),
        _ => return None,
    };
    let request = Request {
        language: Some(language_of(locale)),
        ..translate(interaction, me)?
    };
    let Some((server, member)) = server.zip(member) else {
        return Some(request);
    };
    // Discord counts the owner as an administrator here.
    let held = member.permissions.unwrap_or_default();
    let here = granted.map(|granted| Here {
        channel: snowflake(request.channel.0),
        kind: channel.as_ref().map(|channel| channel.kind),
        granted,
    });
    let rights = Rights {
        manages_server: held.administrator() || held.manage_guild(),
        // Discord sends a moderators' command only from those whom the server's command permissions allow.
        is_delegate: matches!(&request.input, Input::Command { name, .. } if is_for_moderators(name)),
        roles: member
            .roles
            .iter()
            .map(|&role| model::RoleId(number(role)))
            .collect(),
        channels: Arc::new(layouts.view(server, Some(member)).at(here)),
        thread: channel
            .as_ref()
            .and_then(|channel| thread_of(channel.kind, channel.parent_id)),
        watched: Vec::new(),
    };
    Some(Request { rights, ..request })
}

fn is_for_moderators(command: &str) -> bool {
    Command::named(command).is_some_and(|command| command.audience == Audience::Moderators)
}

fn translate(interaction: &Interaction, me: Option<UserId>) -> Option<Request> {
    let event = interaction.id().get();
    let press = |id: &str, message: &Message, text: Option<String>| Input::Press {
        id: id.to_owned(),
        message: model::MessageId(number(message.id)),
        private: is_private(message),
        text,
    };
    Some(match interaction {
        Interaction::Command(it) => {
            let (name, args) = command(it, me);
            let missing = |held: Permissions| needs::lacking(needs::wanted(), held);
            let request = request(
                event,
                &it.user,
                it.guild_id,
                it.channel_id,
                Input::Command { name, args },
            );
            Request {
                missing_permissions: it.app_permissions.map(missing),
                ..request
            }
        }
        Interaction::Autocomplete(it) => {
            let (command, args) = command(it, me);
            let focused = it.data.autocomplete()?.name.to_owned();
            request(
                event,
                &it.user,
                it.guild_id,
                it.channel_id,
                Input::Suggest {
                    command,
                    args,
                    focused,
                },
            )
        }
        Interaction::Component(it) => {
            let id = &it.data.custom_id;
            let input = match &it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    press(values.first().unwrap_or(id), &it.message, None)
                }
                ComponentInteractionDataKind::UserSelect { values }
                    if let Some(user) = values.first() =>
                {
                    Input::Pick {
                        id: id.clone(),
                        message: model::MessageId(number(it.message.id)),
                        private: is_private(&it.message),
                        person: chosen(*user, it.data.resolved.users.get(user), me),
                    }
                }
                _ => press(id, &it.message, None),
            };
            request(event, &it.user, it.guild_id, it.channel_id, input)
        }
        Interaction::Modal(it) => {
            let mut fields = it.data.components.iter().flat_map(|row| &row.components);
            let text = fields.find_map(|field| {
                if let ActionRowComponent::InputText(input) = field {
                    input.value.clone()
                } else {
                    None
                }
            });
            let input = press(
                &it.data.custom_id,
                it.message.as_deref().unwrap_or(&Message::default()),
                Some(text.unwrap_or_default()),
            );
            request(event, &it.user, it.guild_id, it.channel_id, input)
        }
        _ => return None,
    })
}

fn command(interaction: &CommandInteraction, me: Option<UserId>) -> (String, Args) {
    let data = &interaction.data;
    let (name, options) = match data.options.first() {
        Some(CommandDataOption {
            name,
            value: CommandDataOptionValue::SubCommand(options),
            ..
        }) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    let value = |option: &CommandDataOption| {
        Some(match &option.value {
            CommandDataOptionValue::String(text)
            | CommandDataOptionValue::Autocomplete { value: text, .. } => Value::Text(text.clone()),
            CommandDataOptionValue::Integer(number) => Value::Integer(*number),
            CommandDataOptionValue::Boolean(flag) => Value::Flag(*flag),
            CommandDataOptionValue::Channel(id) => Value::Channel(model::ChannelId(number(*id))),
            CommandDataOptionValue::Role(id) => Value::Role(model::RoleId(number(*id))),
            CommandDataOptionValue::User(id) => {
                Value::Person(chosen(*id, data.resolved.users.get(id), me))
            }
            _ => return None,
        })
    };
    (
        name,
        Args(
            options
                .iter()
                .filter_map(|option| Some((option.name.clone(), value(option)?)))
                .collect(),
        ),
    )
}
