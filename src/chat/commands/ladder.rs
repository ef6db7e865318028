//! `/ladder`, and a ladder's buttons.

use std::sync::Arc;

use crate::chat::context::{Chat, Result};
use crate::chat::options::{VariantName, choices};
use crate::chat::protocol::action::{Action, Climb, Verb};
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::{Button, Message};
use crate::chat::protocol::page::Page;
use crate::chat::protocol::request::Person;
use crate::chat::spec::{Handler, command};
use crate::host::{Bar, Denied, Ladder, limits};
use crate::language::{Text, text};
use crate::model::Player;
use crate::rules::Variant;
use crate::wording::denials::ladder_bar;
use crate::wording::phrases::{player_name, title};

const PAGE: usize = 15;

choices!(
    enum Membership {
        Join = "join",
        Leave = "leave",
    }
);

command! {
    pub struct ShowLadder = "ladder", Members {
        variant: Option<VariantName>,
        action: Option<Membership>,
        challenge: Option<Person>,
    }
}

impl Handler for ShowLadder {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let variant = chat
            .host
            .variant_or_default(&chat.actor, self.variant.as_deref())
            .await?;
        let wanted = match (self.action, self.challenge) {
            (Some(Membership::Join), _) => Climb::Join,
            (Some(Membership::Leave), _) => Climb::AskLeave,
            (None, Some(person)) => {
                let defender = chat.host.known_player(person.user).await?;
                Climb::Challenge(defender.ok_or(Denied::Ladder(Bar::OutOfReach))?.id)
            }
            (None, None) => Climb::Show(None),
        };
        step(chat, &variant, wanted).await
    }
}

fn button(variant: &Variant, label: Text, step: Climb) -> Button {
    Button::new(label, &Action::Ladder(variant.id().to_owned(), step))
}

pub async fn step(chat: &Chat<'_>, variant: &Arc<Variant>, step: Climb) -> Result {
    let Chat { host, actor, .. } = chat;
    let mut page = None;
    match step {
        Climb::Show(wanted) => page = wanted,
        Climb::Join => host.join_ladder(actor, variant).await?,
        Climb::Leave => host.leave_ladder(actor, variant).await?,
        Climb::AskLeave => {
            host.ladder(actor, variant)
                .await?
                .place()
                .ok_or(Denied::Ladder(Bar::NotOnLadder))?;
            return Ok(
                chat.privately(Message::new(text!("confirm-leave-ladder")).buttons([
                    button(variant, text!("button-leave-ladder"), Climb::Leave).danger(),
                    button(variant, text!("button-keep-playing"), Climb::Show(None)),
                ])),
            );
        }
        Climb::Challenge(defender) => {
            let loaded = host.challenge_on_ladder(actor, variant, defender).await?;
            let [white, black] = loaded.players.0.each_ref().map(mention);
            let board = Button::new(
                text!("button-open-game"),
                &Action::Game(loaded.record.id, None, Verb::Board),
            );
            let news = text!("ladder-game-begun", white, black, title = title(&loaded));
            return Ok(chat.privately(Message::new(news).buttons([board.primary()])));
        }
    }
    Ok(chat.privately(word_ladder(&host.ladder(actor, variant).await?, page)))
}

fn word_ladder(ladder: &Ladder, page: Option<u16>) -> Message {
    let variant = &ladder.variant;
    let own_page = (ladder.place().unwrap_or(0) / PAGE) as u16;
    let page = Page::new(ladder.rungs.len(), PAGE, page.unwrap_or(own_page));
    let line = |place: usize| {
        let player = &ladder.rungs[place].player;
        let number = place + 1;
        match player.vacation_end {
            Some(_) => text!("ladder-rung-away", number, player = mention(player)),
            None => text!("ladder-rung", number, player = mention(player)),
        }
    };
    let challenge = |player: &Player| {
        button(
            variant,
            text!("button-challenge-on-ladder", player = player_name(player)),
            Climb::Challenge(player.id),
        )
        .primary()
    };
    let challenges: Vec<Button> = ladder
        .within_reach()
        .filter(|player| ladder.bar(player.id).is_none())
        .map(challenge)
        .collect();
    let state = match (ladder.place(), ladder.within_reach().next()) {
        (None, _) if ladder.rungs.is_empty() => text!("ladder-empty"),
        (None, _) => text!("ladder-join-at-bottom"),
        (Some(_), None) => text!("ladder-nobody-above"),
        (Some(_), Some(nearest)) => match ladder.bar(nearest.id) {
            Some(Bar::AlreadyChallenging) => ladder_bar(Bar::AlreadyChallenging),
            _ if challenges.is_empty() => text!("ladder-all-busy"),
            _ => text!("ladder-challenge-now"),
        },
    };
    let membership = match ladder.place() {
        Some(_) => button(variant, text!("button-leave"), Climb::AskLeave),
        None => button(variant, text!("button-join"), Climb::Join).primary(),
    };
    let turns = page.turns(|page| Action::Ladder(variant.id().to_owned(), Climb::Show(Some(page))));
    Message::new(text!("ladder-heading", variant))
        .lines(page.places.clone().map(line))
        .line(state)
        .footnote(Text::sentences([
            text!("ladder-key", time = limits::LADDER_IDLE),
            page.sentence(),
        ]))
        .buttons(challenges)
        .buttons(turns.into_iter().chain([membership]))
}
