//! `/variant`: a server's own variants.

use std::sync::Arc;

use crate::chat::context::{Chat, Result};
use crate::chat::options::{OwnVariantName, TextFile, VariantName, Words};
use crate::chat::protocol::action::{Action, VariantStep};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::{escape, quote};
use crate::chat::protocol::message::{Answer, Button, Form, Message};
use crate::chat::spec::{Handler, command};
use crate::chat::views::refusals::Refusal;
use crate::chat::views::rules_pages::with_rules;
use crate::chat::views::variant_buttons::gallery_button;
use crate::language::{Text, text};
use crate::model::{ServerVariant, VariantId, VariantState};
use crate::notation::{VariantError, builtin_ids, find_variant, is_toml, examine_definition, renamed};
use crate::rules::Variant;

/// The most that one of Discord's text boxes takes.
const FORM_CHARS: u16 = 4000;
const NAME_CHARS: u16 = 32;

command! {
    pub struct Add = "variant add", Members {
        definition: Option<Words<6000>>,
        file: Option<TextFile>,
        name: Option<Words<NAME_CHARS>>,
    }
}

impl Handler for Add {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let definition = match (&self.file, self.definition.as_deref()) {
            (Some(_), Some(_)) => return Err(text!("variant-one-source").into()),
            (Some(file), None) => Some(file.0.as_str()),
            (None, pasted) => pasted,
        };
        add(chat, definition, self.name.as_deref()).await
    }
}

command! {
    pub struct List = "variant list", Members {}
}

impl Handler for List {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let own = chat.host.server_variants(&chat.actor).await?;
        let heading = if own.is_empty() {
            text!("variants-none")
        } else {
            text!("variants-own")
        };
        let builtin = Text::all(builtin_ids().map(|id| format!("`{id}`")));
        let entries: Vec<Button> = own
            .iter()
            .map(|row| Button::new(&row.name, &Action::Rules(row.key.clone(), None)))
            .collect();
        let message = Message::new(heading)
            .bullets(
                own.iter()
                    .map(|row| Text::Verbatim(format!("{} `{}`", row.name, row.key))),
            )
            .line(text!("variants-builtin", builtin))
            .menus(text!("menu-rules"), &entries)
            .buttons([gallery_button(text!("button-play")).primary()]);
        Ok(chat.privately(message))
    }
}

command! {
    pub struct Export = "variant export", Members {
        variant: VariantName,
    }
}

impl Handler for Export {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let variant = chat.host.variant_named(&chat.actor, &self.variant).await?;
        let heading = text!("variant-export", name = variant.name());
        Ok(chat.privately(Message::new(heading).picture(definition_file(&variant))))
    }
}

command! {
    pub struct Remove = "variant remove", Members {
        variant: OwnVariantName,
    }
}

impl Handler for Remove {
    async fn run(self, chat: &Chat<'_>) -> Result {
        chat.actor.managed_server()?;
        let Some((row, variant)) = chat.host.own_variant(&chat.actor, &self.variant).await? else {
            chat.host.variant_named(&chat.actor, &self.variant).await?;
            return Err(text!("variant-is-builtin").into());
        };
        let question = text!("confirm-remove-variant", name = row.name);
        let buttons = [
            Button::new(
                text!("button-remove"),
                &Action::Variant(row.id, VariantStep::Remove),
            )
            .danger(),
            Button::new(
                text!("button-keep-it"),
                &Action::Variant(row.id, VariantStep::Keep),
            ),
        ];
        Ok(chat.privately(
            Message::new(question)
                .picture(definition_file(&variant))
                .buttons(buttons),
        ))
    }
}

fn definition_file(variant: &Variant) -> Picture {
    Picture::text_file(
        format!("{}.toml", variant.id()),
        text!("alt-definition"),
        variant.definition.source.clone(),
    )
}

fn unreadable(error: VariantError) -> Refusal {
    // A cause puts our words, or its author's, between backticks.
    let inert = |(index, part): (usize, &str)| {
        if index % 2 == 1 {
            quote(part)
        } else {
            escape(part)
        }
    };
    let mut lines = vec![text!("variant-unreadable")];
    for problem in error.problems() {
        let cause: String = problem
            .to_string()
            .split('`')
            .enumerate()
            .map(inert)
            .collect();
        lines.push(Text::Verbatim(format!("- {cause}")));
    }
    Text::join(lines, "\n").into()
}

/// Reads a definition and shows it, or asks for one.
pub async fn add(chat: &Chat<'_>, definition: Option<&str>, name: Option<&str>) -> Result {
    chat.actor.managed_server()?;
    let Some(definition) = definition else {
        return Ok(definition_form(name).into());
    };
    let unnamed = text!("variant-unnamed").to_string();
    let mut variant = examine_definition(definition, name.unwrap_or(&unnamed), &find_variant).map_err(unreadable)?.variant;
    if let Some(name) = name
        && is_toml(definition)
    {
        variant = renamed(&variant, name).map_err(unreadable)?;
    }
    preview(chat, &variant).await
}

fn definition_form(name: Option<&str>) -> Answer {
    // Escapes could take a name past the length of an id, and no name may have those characters.
    let name = name.map(|name| {
        name.replace(
            |symbol: char| symbol.is_control() || "\"\\".contains(symbol),
            " ",
        )
    });
    Answer::Form(Form {
        id: Action::AddVariant(name).encode(),
        title: text!("form-variant-title"),
        label: text!("form-variant-label"),
        max_chars: FORM_CHARS,
        is_long: true,
    })
}

async fn preview(chat: &Chat<'_>, variant: &Arc<Variant>) -> Result {
    let reader = chat.reader();
    let id = chat.host.draft_variant(&chat.actor, variant).await?;
    let own = chat.host.server_variants(&chat.actor).await?;
    let effect = match own.iter().find(|row| row.key == variant.id()) {
        Some(row) => text!("variant-replaces", name = row.name),
        None if find_variant(variant.id()).is_some() => text!("variant-name-builtin"),
        None => text!("variant-will-be", id = variant.id()),
    };
    let heading = Text::sentences([text!("variant-preview"), effect]);
    let mut message = with_rules(Message::new(heading).line(""), variant, reader);
    if reader.settings.has_pictures() {
        message = message.picture(Picture::Diagrams(
            Arc::clone(variant),
            reader.settings.style,
        ));
    }
    let buttons = [
        Button::new(
            text!("button-save"),
            &Action::Variant(id, VariantStep::Save),
        )
        .primary(),
        Button::new(
            text!("button-rename"),
            &Action::Variant(id, VariantStep::Rename),
        ),
        Button::new(
            text!("button-discard"),
            &Action::Variant(id, VariantStep::Remove),
        ),
    ];
    Ok(chat.privately(message.buttons(buttons)))
}

/// `typed` is what the form for a new name was given.
pub async fn step(
    chat: &Chat<'_>,
    id: VariantId,
    step: VariantStep,
    typed: Option<&str>,
) -> Result {
    let news = match (step, typed) {
        (VariantStep::Save, _) => {
            let ServerVariant { key, name, .. } = chat.host.save_variant(&chat.actor, id).await?;
            text!("variant-saved", name, key)
        }
        (VariantStep::Rename, None) => {
            let form = Form {
                id: Action::Variant(id, step).encode(),
                title: text!("form-rename-title"),
                label: text!("form-rename-label"),
                max_chars: NAME_CHARS,
                is_long: false,
            };
            return Ok(Answer::Form(form).into());
        }
        (VariantStep::Rename, Some(name)) => {
            let (_, draft) = chat.host.server_variant(&chat.actor, id).await?;
            return preview(chat, &renamed(&draft, name).map_err(unreadable)?).await;
        }
        (VariantStep::Remove, _) => match chat.host.remove_variant(&chat.actor, id).await? {
            ServerVariant {
                state: VariantState::Draft,
                ..
            } => text!("variant-discarded"),
            ServerVariant { name, .. } => text!("variant-removed", name),
        },
        (VariantStep::Keep, _) => text!("cancelled"),
    };
    Ok(chat.privately(Message::new(news)))
}
