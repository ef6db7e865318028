//! `/variant`, and finding the variant that a command names.

use std::sync::Arc;

use super::protocol::action::{Action, VariantStep};
use super::protocol::attachment::Picture;
use super::protocol::markdown::{escape, list, quote};
use super::protocol::message::Form;
use super::{Answer, Args, Button, Chat, Message, Refusal, Result};
use crate::model::{ServerVariant, VariantId, VariantState};
use crate::notation::{VariantError, builtin_ids, decode_text, find_variant, is_toml, read_definition, renamed};
use crate::rules::Variant;

/// What a diagram is called until it is given a name.
const UNNAMED: &str = "New Variant";
/// The most that one of Discord's text boxes takes.
const FORM_CHARS: u16 = 4000;

fn unreadable(error: VariantError) -> Refusal {
    // A cause puts our words, or its author's, between backticks.
    let inert = |(index, part): (usize, &str)| if index % 2 == 1 { quote(part) } else { escape(part) };
    let line = |problem| format!("\n- {}", format!("{problem}").split('`').enumerate().map(inert).collect::<String>());
    Refusal::Invalid(format!(
        "I can't use that definition, and saved nothing:{}",
        error.problems().iter().map(line).collect::<String>()
    ))
}

impl Chat<'_> {
    pub(super) async fn read_variant(&self, text: &str) -> Result<Arc<Variant>> {
        Ok(self.host.variant_named(&self.actor, text).await?)
    }

    pub(super) async fn named_variant(&self, args: &Args) -> Result<Option<Arc<Variant>>> {
        match args.text("variant") {
            Some(text) => self.read_variant(text).await.map(Some),
            None => Ok(None),
        }
    }

    pub(super) async fn variant_or_default(&self, named: Option<&str>) -> Result<Arc<Variant>> {
        Ok(self.host.variant_or_default(&self.actor, named).await?)
    }

    pub(super) async fn variant_command(&self, name: &str, args: &Args) -> Result {
        let named = args.text("variant").unwrap_or_default();
        match name {
            "add" => match (args.file("file")?.map(decode_text), args.text("definition")) {
                (Some(_), Some(_)) => Err(Refusal::Invalid("Give a `definition` or a `file`, not both.".into())),
                (file, pasted) => self.add_variant(file.as_deref().or(pasted), args.text("name")).await,
            },
            "export" => {
                let variant = self.read_variant(named).await?;
                let file = Picture::text_file(
                    format!("{}.toml", variant.id()),
                    "The definition",
                    variant.definition.source.clone(),
                );
                Ok(self.privately(
                    Message::new(format!("**{}**, as a file that `/variant add` takes.", variant.name())).picture(file),
                ))
            }
            "remove" => self.ask_remove(named).await,
            _ => self.list_variants().await,
        }
    }

    /// Reads a definition and shows it, or asks for one.
    pub(super) async fn add_variant(&self, text: Option<&str>, name: Option<&str>) -> Result {
        self.actor.managed_server()?;
        let Some(text) = text else {
            // Escapes could take a name past the length of an id, and no name may have those characters.
            let name =
                name.map(|name| name.replace(|symbol: char| symbol.is_control() || "\"\\".contains(symbol), " "));
            let (id, label) = (Action::AddVariant(name).encode(), "The definition: our TOML, or a diagram's");
            return Ok(
                Answer::Form(Form { id, title: "Add a variant", label, max_chars: FORM_CHARS, is_long: true }).into()
            );
        };
        let variant = read_definition(text, name.unwrap_or(UNNAMED)).map_err(unreadable)?;
        match name.filter(|_| is_toml(text)) {
            Some(name) => self.preview(&renamed(&variant, name).map_err(unreadable)?).await,
            None => self.preview(&variant).await,
        }
    }

    async fn preview(&self, variant: &Arc<Variant>) -> Result {
        let id = self.host.draft_variant(&self.actor, variant).await?;
        let replaced = self.host.server_variants(&self.actor).await?.into_iter().find(|row| row.key == variant.id());
        let effect = match replaced {
            Some(row) => format!("Saving replaces this server's {}, but for games already begun.", row.name),
            None if find_variant(variant.id()).is_some() => {
                "A built-in game has that name, so rename it first.".to_owned()
            }
            None => format!("Once saved, it is `variant:{}` in this server.", variant.id()),
        };
        let mut message = self.rules_message(&format!("This is the game as I understand it. {effect}\n"), variant);
        if !self.actor.player.settings.text_only {
            message = message.picture(Picture::Diagrams(Arc::clone(variant), self.actor.player.settings.style));
        }
        let button = |label: &str, step| Button::new(label, &Action::Variant(id, step));
        let buttons = [
            button("Save", VariantStep::Save).primary(),
            button("Rename", VariantStep::Rename),
            button("Discard", VariantStep::Remove),
        ];
        Ok(self.privately(message.buttons(buttons)))
    }

    pub(super) async fn variant_step(&self, id: VariantId, step: VariantStep, typed: Option<&str>) -> Result {
        let text = match (step, typed) {
            (VariantStep::Save, _) => {
                let ServerVariant { key, name, .. } = self.host.save_variant(&self.actor, id).await?;
                format!("**{name}** is saved. Anyone here can play it with `/challenge variant:{key}`.")
            }
            (VariantStep::Rename, None) => {
                let id = Action::Variant(id, step).encode();
                return Ok(Answer::Form(Form {
                    id,
                    title: "Rename",
                    label: "The game's name",
                    max_chars: 32,
                    is_long: false,
                })
                .into());
            }
            (VariantStep::Rename, Some(name)) => {
                let draft = self.host.server_variant(&self.actor, id).await?.1;
                return self.preview(&renamed(&draft, name).map_err(unreadable)?).await;
            }
            (VariantStep::Remove, _) => match self.host.remove_variant(&self.actor, id).await? {
                ServerVariant { state: VariantState::Draft, .. } => "Discarded. Nothing was saved.".to_owned(),
                row => format!("**{}** is removed. Games already begun go on.", row.name),
            },
            (VariantStep::Keep, _) => "Cancelled. Nothing has changed.".to_owned(),
        };
        Ok(self.privately(Message::new(text)))
    }

    async fn ask_remove(&self, named: &str) -> Result {
        self.actor.managed_server()?;
        let Some((row, variant)) = self.host.own_variant(&self.actor, named).await? else {
            self.read_variant(named).await?;
            return Err(Refusal::Invalid("That game is built in, and can't be removed.".into()));
        };
        let source = variant.definition.source.clone();
        let button = |label: &str, step| Button::new(label, &Action::Variant(row.id, step));
        Ok(self.privately(
            Message::new(format!(
                "Remove **{}**? Games already begun go on. Save this file if you may want it back.",
                row.name
            ))
            .picture(Picture::text_file(format!("{}.toml", row.key), "The definition", source))
            .buttons([button("Remove", VariantStep::Remove).danger(), button("Keep it", VariantStep::Keep)]),
        ))
    }

    async fn list_variants(&self) -> Result {
        let own = self.host.server_variants(&self.actor).await?;
        let entries: Vec<Button> =
            own.iter().map(|row| Button::new(&row.name, &Action::Rules(row.key.clone(), None))).collect();
        let heading = if own.is_empty() {
            "This server has no games of its own. `/variant add` adds one."
        } else {
            "This server's own games:"
        };
        let message = own
            .iter()
            .fold(Message::new(heading), |message, row| message.line(format!("- {} `{}`", row.name, row.key)));
        let builtin = list(builtin_ids().map(|id| format!("`{id}`")), "and");
        Ok(self.privately(message.line(format!("Built in: {builtin}.")).menus("See the rules", &entries)))
    }
}
