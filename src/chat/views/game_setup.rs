//! The questions that set a game up: the opponent, the level or the clock, and the colour.

use std::sync::Arc;

use super::boards::dress;
use super::variant_buttons::{learn_button, rules_button};
use crate::chat::protocol::action::{Action, Rival, Side};
use crate::chat::protocol::markdown::user_mention;
use crate::chat::protocol::message::{Button, Message};
use crate::language::{Text, ToText, text};
use crate::model::{Control, Player};
use crate::notation::Family;
use crate::render::Scene;
use crate::rules::{Color, Game, Position, Variant};
use crate::wording::phrases::clock_phrase;
use crate::wording::phrases::level_names;

/// Stands in a button for the server's clock, which can be too long for one.
pub const USUAL_CLOCK: &str = "usual";
const CLOCKS: [&str; 6] = ["1d", "3d", "7d", "14d", "10d+1d", "none"];

fn action(
    variant: &Variant,
    rival: Option<Rival>,
    terms: Option<&str>,
    side: Option<Side>,
) -> Action {
    Action::Play(
        variant.id().to_owned(),
        rival,
        terms.map(str::to_owned),
        side,
    )
}

fn back(action: &Action) -> [Button; 1] {
    [Button::new(text!("button-step-back"), action)]
}

fn heading(variant: &Variant, rival: Rival) -> Text {
    match rival {
        Rival::Computer => text!("setup-computer", variant),
        Rival::Anyone | Rival::Chosen => text!("setup-anyone", variant),
        Rival::Member(user) => text!("setup-member", variant, member = user_mention(user)),
    }
}

pub fn ask_opponent(variant: &Arc<Variant>, reader: &Player) -> Message {
    let against =
        |label: Text, rival| Button::new(label, &action(variant, Some(rival), None, None));
    let start = dress(
        Scene::new(&Game::new(Position::start(variant))),
        &reader.settings,
        Color::White,
    );
    let [back] = back(&Action::Gallery(Some(Family::of(variant.id())), 0));
    Message::new(Text::sentences([
        text!("rules-name", name = variant),
        Text::term(variant.summary()),
    ]))
    .line(text!("setup-opponent"))
    .board(start, reader)
    .buttons([
        against(text!("button-against-computer"), Rival::Computer).primary(),
        against(text!("button-against-anyone"), Rival::Anyone),
    ])
    .member_menu(
        text!("menu-opponent"),
        &action(variant, Some(Rival::Chosen), None, None),
    )
    .buttons([learn_button(variant), rules_button(variant), back])
}

pub fn ask_level(variant: &Variant) -> Message {
    let level = |(number, label): (u8, Text)| {
        Button::new(
            label,
            &action(
                variant,
                Some(Rival::Computer),
                Some(&number.to_string()),
                None,
            ),
        )
    };
    Message::new(heading(variant, Rival::Computer))
        .line(text!("setup-level"))
        .buttons(level_names().map(level))
        .buttons(back(&action(variant, None, None, None)))
}

pub fn ask_clock(variant: &Variant, rival: Rival, usual: Control) -> Message {
    let clock = |control: Control, terms: &str| {
        Button::new(
            clock_phrase(control),
            &action(variant, Some(rival), Some(terms), None),
        )
    };
    let mut buttons = vec![clock(usual, USUAL_CLOCK).primary()];
    for terms in CLOCKS {
        if let Ok(control) = terms.parse()
            && control != usual
        {
            buttons.push(clock(control, terms));
        }
    }
    Message::new(heading(variant, rival))
        .line(text!("setup-clock"))
        .buttons(buttons)
        .buttons(back(&action(variant, None, None, None)))
}

pub fn ask_color(variant: &Variant, rival: Rival, terms: &str) -> Message {
    let side = |label: Text, side| {
        Button::new(
            label,
            &action(variant, Some(rival), Some(terms), Some(side)),
        )
    };
    let question = match rival {
        Rival::Computer => text!("setup-color-computer"),
        _ => text!("setup-color"),
    };
    Message::new(heading(variant, rival))
        .line(question)
        .buttons([
            side(Color::White.to_text(), Side::White).primary(),
            side(Color::Black.to_text(), Side::Black),
            side(text!("button-either-color"), Side::Random),
        ])
        .buttons(back(&action(variant, Some(rival), None, None)))
}
