//! A definition that a member is working on: its form, its faults and its preview.

use std::sync::Arc;

use super::rules_pages::with_rules;
use crate::chat::protocol::action::{Action, Side, VariantStep};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::{escape, quote};
use crate::chat::protocol::message::{Answer, Button, Form, Message};
use crate::language::{Text, ToText, text};
use crate::model::{Player, VariantId};
use crate::notation::{Problem, Reading, VariantError};
use crate::rules::Variant;

/// The most that one of Discord's text boxes takes.
const FORM_CHARS: u16 = 4000;
pub const NAME_CHARS: u16 = 32;
/// More would crowd the rules out of a preview.
const SHOWN_WARNINGS: usize = 4;

pub fn fits_form(text: &str) -> bool {
    text.encode_utf16().count() <= FORM_CHARS.into()
}

pub fn definition_form(name: Option<&str>, text: Option<String>) -> Answer {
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
        text,
        ..Form::default()
    })
}

pub fn name_form(id: VariantId) -> Answer {
    Answer::Form(Form {
        id: Action::Variant(id, VariantStep::Rename).encode(),
        title: text!("form-rename-title"),
        label: text!("form-rename-label"),
        max_chars: NAME_CHARS,
        is_long: false,
        ..Form::default()
    })
}

pub fn definition_file(variant: &Variant) -> Picture {
    Picture::text_file(
        format!("{}.toml", variant.id()),
        text!("alt-definition"),
        variant.definition.source.clone(),
    )
}

fn cause(problem: &Problem) -> Text {
    problem.to_text().edited(|words| {
        // A cause puts our words, or its author's, between backticks.
        let inert = |(index, part): (usize, &str)| {
            if index % 2 == 1 {
                quote(part)
            } else {
                escape(part)
            }
        };
        words.split('`').enumerate().map(inert).collect()
    })
}

fn button(label: Text, id: VariantId, step: VariantStep) -> Button {
    Button::new(label, &Action::Variant(id, step))
}

/// Every problem, with Edit if the text has been kept as that draft.
pub fn word_faults(error: &VariantError, draft: Option<VariantId>) -> Message {
    let edit = draft.map(|id| button(text!("button-edit"), id, VariantStep::Edit).primary());
    Message::new(text!("variant-unreadable"))
        .bullets(error.problems().iter().map(cause))
        .buttons(edit)
}

pub struct Preview<'a> {
    pub id: VariantId,
    pub reading: &'a Reading,
    pub is_diagram: bool,
    /// What saving it would do, if the reader may save it.
    pub effect: Option<Text>,
}

pub fn word_preview(preview: Preview<'_>, reader: &Player) -> Message {
    let Reading { variant, warnings } = preview.reading;
    let may_save = preview.effect.is_some();
    let effect = preview.effect.unwrap_or(text!("variant-needs-manager"));
    let warning = |problem| text!("variant-warning", cause = cause(problem));
    let heading = Message::new(Text::sentences([text!("variant-preview"), effect]))
        .lines(preview.is_diagram.then(|| text!("variant-prose")))
        .lines(warnings.iter().take(SHOWN_WARNINGS).map(warning))
        .line("");
    let mut message = with_rules(heading, variant, reader);
    if reader.settings.has_pictures() {
        message = message.picture(Picture::Diagrams(
            Arc::clone(variant),
            reader.settings.style,
        ));
    }
    if !may_save {
        message = message.picture(definition_file(variant));
    }
    let button = |label, step| button(label, preview.id, step);
    let save = may_save.then(|| button(text!("button-save"), VariantStep::Save).primary());
    message
        .buttons([
            button(text!("button-analyse"), VariantStep::Analyse),
            button(text!("button-try-white"), VariantStep::Try(Side::White)),
            button(text!("button-try-black"), VariantStep::Try(Side::Black)),
            button(text!("button-playtest"), VariantStep::Playtest),
        ])
        .buttons(save.into_iter().chain([
            button(text!("button-edit"), VariantStep::Edit),
            button(text!("button-rename"), VariantStep::Rename),
            button(text!("button-discard"), VariantStep::Remove),
        ]))
}
