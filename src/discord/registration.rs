//! The command table, as Discord registers it.

use serde::de::IgnoredAny;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, Http,
    InstallationContext, InteractionContext, LightMethod, Permissions, Route,
};

use super::failures::code;
use super::payloads::PARENT_KINDS;
use super::rest;
use crate::chat::{Audience, COMMANDS, Command, Kind, Parameter};
use crate::language::{Language, Text};

/// A bulk overwrite has left out the command that launches the application's Activity.
const ENTRY_POINT_MISSING: isize = 50_240;
const ENTRY_POINT: u8 = 4;

/// Replaces the application's commands with ours, and gives how many ours are.
pub async fn register(http: &Http, application_id: ApplicationId) -> serenity::Result<usize> {
    let route = Route::Commands { application_id };
    let mut all: Vec<Value> = commands().iter().map(|command| json!(command)).collect();
    let ours = all.len();
    match rest::send::<IgnoredAny>(http, LightMethod::Put, route, &all).await {
        Err(error) if code(&error) == Some(ENTRY_POINT_MISSING) => {
            let registered: Vec<Value> = rest::get(http, route).await?;
            all.extend(
                registered
                    .into_iter()
                    .filter(|command| command["type"] == ENTRY_POINT),
            );
            rest::send::<IgnoredAny>(http, LightMethod::Put, route, &all).await?
        }
        outcome => outcome?,
    };
    Ok(ours)
}

fn commands() -> Vec<CreateCommand> {
    COMMANDS
        .chunk_by(|a, b| a.group() == b.group())
        .map(top_level)
        .collect()
}

/// A description for each of Discord's locales that does not get English.
fn translations(about: &Text) -> impl Iterator<Item = (String, String)> {
    let others = Language::all().filter(|&language| language != Language::ENGLISH);
    others.flat_map(|language| {
        let words = about.words(language.into());
        language
            .locales()
            .into_iter()
            .map(move |locale| (locale, words.clone()))
    })
}

fn described_command(name: &str, about: &Text) -> CreateCommand {
    let command = CreateCommand::new(name).description(about.to_string());
    translations(about).fold(command, |command, (locale, words)| {
        command.description_localized(locale, words)
    })
}

fn described_option(kind: CommandOptionType, name: &str, about: &Text) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, about.to_string());
    translations(about).fold(option, |option, (locale, words)| {
        option.description_localized(locale, words)
    })
}

/// One command, or the subcommands of one group.
fn top_level(commands: &[Command]) -> CreateCommand {
    let first = &commands[0];
    let options = |command: &Command| {
        command
            .parameters
            .iter()
            .map(|parameter| option(command, parameter))
            .collect::<Vec<_>>()
    };
    let subcommand = |command: &Command| {
        let name = command.name.rsplit(' ').next().unwrap_or_default();
        described_option(CommandOptionType::SubCommand, name, &command.about())
            .set_sub_options(options(command))
    };
    let created = match first.name.split_once(' ') {
        Some((group, _)) => described_command(group, &first.about_group())
            .set_options(commands.iter().map(subcommand).collect()),
        None => described_command(first.name, &first.about()).set_options(options(first)),
    };
    let created = if first.audience == Audience::Moderators {
        created.default_member_permissions(Permissions::MANAGE_GUILD)
    } else {
        created
    };
    let contexts = [
        Some(InteractionContext::Guild),
        (first.audience == Audience::Anyone).then_some(InteractionContext::BotDm),
    ];
    created
        .integration_types(vec![InstallationContext::Guild])
        .contexts(contexts.into_iter().flatten().collect())
}

fn option(command: &Command, parameter: &Parameter) -> CreateCommandOption {
    let about = command.about_option(parameter.name);
    let of = |kind| described_option(kind, parameter.name, &about).required(parameter.required);
    match parameter.kind {
        Kind::Text(limit) => of(CommandOptionType::String).max_length(limit),
        Kind::Suggested(_) => of(CommandOptionType::String)
            .max_length(parameter.kind.max_chars())
            .set_autocomplete(true),
        Kind::OneOf(choices) => choices
            .iter()
            .fold(of(CommandOptionType::String), |option, &choice| {
                option.add_string_choice(choice, choice)
            }),
        Kind::Integer(least, most) => of(CommandOptionType::Integer)
            .min_int_value(least.into())
            .max_int_value(most.into()),
        Kind::Flag => of(CommandOptionType::Boolean),
        Kind::Channel => of(CommandOptionType::Channel).channel_types(PARENT_KINDS.to_vec()),
        Kind::Role => of(CommandOptionType::Role),
        Kind::File => of(CommandOptionType::Attachment),
        Kind::Member => of(CommandOptionType::User),
    }
}
