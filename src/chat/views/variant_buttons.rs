//! The buttons that lead from any page about a variant to the others.

use crate::chat::protocol::action::Action;
use crate::chat::protocol::message::Button;
use crate::language::{Text, ToText, text};
use crate::rules::Variant;

pub fn learn_button(variant: &Variant) -> Button {
    Button::new(
        text!("button-learn"),
        &Action::Learn(Some(variant.id().to_owned())),
    )
}

pub fn rules_button(variant: &Variant) -> Button {
    Button::new(
        text!("button-rules"),
        &Action::Rules(variant.id().to_owned(), None),
    )
}

/// Begins setting up a game of the variant.
pub fn play_button(label: impl ToText, variant: &Variant) -> Button {
    Button::new(
        label,
        &Action::Play(variant.id().to_owned(), None, None, None),
    )
    .primary()
}

pub fn gallery_button(label: Text) -> Button {
    Button::new(label, &Action::Gallery(None, 0))
}
