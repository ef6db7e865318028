//! `/variant`: a server's own variants.

use crate::chat::context::{Chat, Result};
use crate::chat::options::{OwnVariantName, TextFile, VariantName, Words};
use crate::chat::protocol::action::{Action, VariantStep};
use crate::chat::protocol::message::{Button, Message};
use crate::chat::spec::{Handler, command};
use crate::chat::views::drafts::{NAME_CHARS, definition_file};
use crate::chat::views::variant_buttons::gallery_button;
use crate::chat::workshop;
use crate::language::{Text, text};
use crate::notation::builtin_ids;
use crate::wording::phrases::versioned;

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
        workshop::add(chat, definition, self.name.as_deref()).await
    }
}

command! {
    pub struct Edit = "variant edit", Members {
        variant: VariantName,
    }
}

impl Handler for Edit {
    async fn run(self, chat: &Chat<'_>) -> Result {
        match chat.host.own_variant(&chat.actor, &self.variant).await? {
            Some((row, _)) => workshop::edit(chat, row.id).await,
            None => Ok(workshop::derive(
                &*chat.host.variant_named(&chat.actor, &self.variant).await?,
                chat.locale(),
            )),
        }
    }
}

command! {
    pub struct Playtest = "variant playtest", Members {
        variant: VariantName,
    }
}

impl Handler for Playtest {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let variant = chat.host.variant_named(&chat.actor, &self.variant).await?;
        Ok(workshop::playtest(chat, &variant))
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
                    .map(|row| versioned(&format!("{} `{}`", row.name, row.key), row.version)),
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
        let heading = text!("variant-export", name = variant);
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
