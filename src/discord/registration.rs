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
        CreateCommandOption::new(
            CommandOptionType::SubCommand,
            name,
            command.about().to_string(),
        )
        .set_sub_options(options(command))
    };
    let created = match first.name.split_once(' ') {
        Some((group, _)) => CreateCommand::new(group)
            .description(first.about_group().to_string())
            .set_options(commands.iter().map(subcommand).collect()),
        None => CreateCommand::new(first.name)
            .description(first.about().to_string())
            .set_options(options(first)),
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
    let about = command.about_option(parameter.name).to_string();
    let of =
        |kind| CreateCommandOption::new(kind, parameter.name, &about).required(parameter.required);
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
