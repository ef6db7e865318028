//! The command table, as Discord registers it.

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext, Permissions,
};

use super::payloads::PARENT_KINDS;
use crate::chat::{Audience, COMMANDS, Command, Kind, Parameter};

pub fn commands() -> Vec<CreateCommand> {
    let group = |command: &Command| command.name.split(' ').next();
    COMMANDS.chunk_by(|a, b| group(a) == group(b)).map(top_level).collect()
}

/// One command, or the subcommands of one group.
fn top_level(commands: &[Command]) -> CreateCommand {
    let first = &commands[0];
    let options = |command: &Command| command.parameters.iter().map(option).collect::<Vec<_>>();
    let subcommand = |command: &Command| {
        let name = command.name.rsplit(' ').next().unwrap_or_default();
        CreateCommandOption::new(CommandOptionType::SubCommand, name, command.about).set_sub_options(options(command))
    };
    let created = match first.name.split_once(' ') {
        Some((group, _)) => CreateCommand::new(group)
            .description(format!("The {group} commands"))
            .set_options(commands.iter().map(subcommand).collect()),
        None => CreateCommand::new(first.name).description(first.about).set_options(options(first)),
    };
    let created = if first.audience == Audience::Moderators {
        created.default_member_permissions(Permissions::MANAGE_GUILD)
    } else {
        created
    };
    let contexts =
        [Some(InteractionContext::Guild), (first.audience == Audience::Anyone).then_some(InteractionContext::BotDm)];
    created.integration_types(vec![InstallationContext::Guild]).contexts(contexts.into_iter().flatten().collect())
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of = |kind| CreateCommandOption::new(kind, parameter.name, parameter.about).required(parameter.required);
    match parameter.kind {
        Kind::Text(limit) => of(CommandOptionType::String).max_length(limit),
        Kind::Suggested => of(CommandOptionType::String).max_length(parameter.kind.max_chars()).set_autocomplete(true),
        Kind::OneOf(choices) => choices
            .iter()
            .fold(of(CommandOptionType::String), |option, &choice| option.add_string_choice(choice, choice)),
        Kind::Integer(least, most) => {
            of(CommandOptionType::Integer).min_int_value(least.into()).max_int_value(most.into())
        }
        Kind::Flag => of(CommandOptionType::Boolean),
        Kind::Channel => of(CommandOptionType::Channel).channel_types(PARENT_KINDS.to_vec()),
        Kind::File => of(CommandOptionType::Attachment),
        Kind::Member => of(CommandOptionType::User),
    }
}
