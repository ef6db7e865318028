//! Messages, as serenity's builders.

use serenity::all::{
    self, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments,
    EditInteractionResponse, EditMessage, MessageFlags,
};

use crate::chat::{Button, ButtonStyle, File, MAX_TEXT, Message, Row, clip};

/// One of Discord's id types from one of ours. Zero, on which serenity panics, becomes an id that nothing has.
pub fn snowflake<Id: From<u64>>(number: i64) -> Id {
    Id::from((number as u64).max(1))
}

/// The start of the bot's own links. No member's text can hold it, since the colon of a link is broken there.
const OWN_LINK: &str = "(<https://discord.com/channels/";

/// A message's text, in which Discord finds no address but the bot's own. It links `discord.gg/abc` with no scheme.
pub fn content(message: &Message) -> String {
    let parts: Vec<String> = message.text().split(OWN_LINK).map(break_domains).collect();
    clip(&parts.join(OWN_LINK), MAX_TEXT)
}

/// Puts a zero-width space after each dot that could come before a top-level domain.
fn break_domains(text: &str) -> String {
    let mut broken = String::with_capacity(text.len());
    for piece in text.split_inclusive('.') {
        let follows_name = broken
            .strip_suffix('.')
            .is_some_and(|name| name.ends_with(char::is_alphanumeric));
        if follows_name
            && piece
                .chars()
                .take_while(|symbol| symbol.is_alphabetic())
                .nth(1)
                .is_some()
        {
            broken.push('\u{200b}');
        }
        broken.push_str(piece);
    }
    broken
}

/// Set on every message, so that nothing in its text can ping anyone else.
pub fn mentions(message: &Message) -> CreateAllowedMentions {
    CreateAllowedMentions::new()
        .users(
            message
                .pings
                .iter()
                .map(|user| snowflake::<all::UserId>(user.0)),
        )
        .roles(
            message
                .role_ping
                .map(|role| snowflake::<all::RoleId>(role.0)),
        )
        .replied_user(false)
}

pub fn components(message: &Message) -> Vec<CreateActionRow> {
    let button = |Button { label, id, style }: &Button| {
        let button = match style {
            ButtonStyle::Plain => CreateButton::new(id).style(all::ButtonStyle::Secondary),
            ButtonStyle::Primary => CreateButton::new(id).style(all::ButtonStyle::Primary),
            ButtonStyle::Danger => CreateButton::new(id).style(all::ButtonStyle::Danger),
            ButtonStyle::Link => CreateButton::new_link(id),
        };
        button.label(label.words(message.locale))
    };
    let row = |(index, row): (usize, &Row)| match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Members(menu) => {
            let members = CreateSelectMenuKind::User {
                default_users: None,
            };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(&menu.id, members)
                    .placeholder(menu.label.words(message.locale)),
            )
        }
        Row::Menu {
            placeholder,
            entries,
        } => {
            let options = entries
                .iter()
                .map(|entry| {
                    CreateSelectMenuOption::new(entry.label.words(message.locale), &entry.id)
                })
                .collect();
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(
                    format!("menu-{index}"),
                    CreateSelectMenuKind::String { options },
                )
                .placeholder(placeholder.words(message.locale)),
            )
        }
    };
    message.rows.iter().enumerate().map(row).collect()
}

/// The files, with an embed for each picture after the first. Side by side, Discord would crop them all.
fn attachments(files: Vec<File>) -> (Vec<CreateAttachment>, Vec<CreateEmbed>) {
    let embeds = files
        .iter()
        .skip(1)
        .filter(|file| file.name.ends_with(".png"))
        .map(|file| CreateEmbed::new().attachment(&file.name))
        .collect();
    (
        files
            .into_iter()
            .map(|file| CreateAttachment::bytes(file.bytes, file.name).description(file.alt_text))
            .collect(),
        embeds,
    )
}

pub fn post(message: &Message, files: Vec<File>) -> CreateMessage {
    let (files, embeds) = attachments(files);
    let flags = if message.silent {
        MessageFlags::SUPPRESS_NOTIFICATIONS
    } else {
        MessageFlags::empty()
    };
    CreateMessage::new()
        .content(content(message))
        .allowed_mentions(mentions(message))
        .components(components(message))
        .flags(flags)
        .embeds(embeds)
        .add_files(files)
}

/// As an update it replaces everything, the old message's files included.
pub fn response(message: &Message, files: Vec<File>) -> CreateInteractionResponseMessage {
    let (files, embeds) = attachments(files);
    let response = CreateInteractionResponseMessage::new()
        .content(content(message))
        .allowed_mentions(mentions(message));
    response
        .components(components(message))
        .embeds(embeds)
        .add_files(files)
}

/// It fills in a deferred answer, or replaces the message whose button was pressed.
pub fn late_response(message: &Message, files: Vec<File>) -> EditInteractionResponse {
    let (files, embeds) = attachments(files);
    let edit = EditInteractionResponse::new()
        .content(content(message))
        .allowed_mentions(mentions(message));
    edit.components(components(message))
        .embeds(embeds)
        .attachments(
            files
                .into_iter()
                .fold(EditAttachments::new(), EditAttachments::add),
        )
}

pub fn follow_up(message: &Message, files: Vec<File>) -> CreateInteractionResponseFollowup {
    let (files, embeds) = attachments(files);
    let follow_up = CreateInteractionResponseFollowup::new()
        .content(content(message))
        .allowed_mentions(mentions(message));
    follow_up
        .components(components(message))
        .embeds(embeds)
        .add_files(files)
        .ephemeral(true)
}

/// It replaces everything, the old message's files included.
pub fn edit(message: &Message, files: Vec<File>) -> EditMessage {
    let (files, embeds) = attachments(files);
    let edit = EditMessage::new()
        .content(content(message))
        .allowed_mentions(mentions(message));
    edit.components(components(message))
        .embeds(embeds)
        .attachments(
            files
                .into_iter()
                .fold(EditAttachments::new(), EditAttachments::add),
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_links_stay_whole() {
        let shown = |text: &str| content(&Message::new(text)).replace('\u{200b}', "|");
        assert_eq!(
            shown("**discord.gg/abc** `www.a.example`"),
            "**discord.|gg/abc** `www.a.|example`"
        );
        for text in [
            "12... Nf6 e.p. Done. 0.5",
            "[board](<https://discord.com/channels/1/2>)",
        ] {
            assert_eq!(shown(text), text);
        }
    }
}
