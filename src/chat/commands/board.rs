//! `/board`: a game's board, its history, and the menu of rarer actions.

use std::collections::BTreeMap;

use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::in_game;
use crate::chat::options::AnyGame;
use crate::chat::protocol::action::{Action, Format, Verb};
use crate::chat::protocol::message::{Button, Message};
use crate::chat::spec::{Handler, command};
use crate::chat::views::boards::web_button;
use crate::chat::views::boards::{button, button_now, claim_button, present_board, scene_after};
use crate::chat::views::phrases::bold;
use crate::host::{LoadedGame, Wanted};
use crate::language::text;
use crate::model::{Control, GameId, Now, Span};
use crate::notation::shown_label;
use crate::rules::Color;
use crate::wording::phrases::title;

/// How many plies the long steps go.
const STRIDE: usize = 10;

command! {
    pub struct Board = "board", Anyone {
        game: Option<AnyGame>,
    }
}

impl Handler for Board {
    async fn run(self, chat: &Chat<'_>) -> Result {
        in_game(
            chat,
            self.game.as_deref(),
            Wanted::Any,
            Verb::Board,
            |game| browse(chat, game, None),
        )
        .await
    }
}

/// The board after `ply` plies, or as it stands, with buttons that step through the game.
pub async fn browse(chat: &Chat<'_>, id: GameId, ply: Option<u16>) -> Result {
    let loaded = chat.view(id).await?;
    let reader = chat.reader();
    let last = loaded.game.moves().len();
    let ply = ply.map_or(last, |ply| last.min(ply.into()));
    let mut buttons = steps(&loaded, ply);
    if ply == last {
        return Ok(chat.privately(present_board(&loaded, reader, chat.actor.now).buttons(buttons)));
    }
    let mut game = loaded.game.clone();
    game.truncate(ply);
    let title = title(&loaded);
    let heading = match game.history().next_back() {
        Some((before, mv)) => text!(
            "history-after",
            title,
            ply,
            last,
            played = shown_label(before, mv)
        ),
        None => text!("history-start", title, ply, last),
    };
    let scene = scene_after(&loaded, &game, reader);
    buttons.push(button(
        &loaded,
        text!("button-analyse"),
        Verb::Analyse(Some(ply as u16)),
    ));
    Ok(chat.privately(Message::new(heading).board(scene, reader).buttons(buttons)))
}

fn steps(loaded: &LoadedGame, ply: usize) -> Vec<Button> {
    let last = loaded.game.moves().len();
    let all = [
        (text!("button-back"), ply.saturating_sub(1)),
        (text!("button-forward"), last.min(ply + 1)),
        (text!("button-first"), 0),
        (text!("button-last"), last),
        (
            text!("button-back-far", plies = STRIDE),
            ply.saturating_sub(STRIDE),
        ),
        (
            text!("button-forward-far", plies = STRIDE),
            last.min(ply + STRIDE),
        ),
    ];
    // No two buttons may do the same.
    let mut labels = BTreeMap::new();
    for (label, to) in all {
        labels.entry(to).or_insert(label);
    }
    labels.remove(&ply);
    labels
        .into_iter()
        .map(|(to, label)| button(loaded, label, Verb::History(to as u16)))
        .collect()
}

/// Whatever else the actor can do with a game.
pub async fn more(chat: &Chat<'_>, id: GameId) -> Result {
    let loaded = chat.view(id).await?;
    let mut message = Message::new(bold(title(&loaded)));
    if let Ok(color) = loaded.check_seat(&chat.actor, None) {
        let is_friendly = chat.host.is_friendly(&loaded.record).await?;
        message = message.buttons(player_buttons(&loaded, color, is_friendly, chat.actor.now));
    }
    let looks = [
        button(&loaded, text!("button-history"), Verb::Board),
        button(&loaded, text!("button-analyse"), Verb::Analyse(None)),
        button(&loaded, text!("button-rules"), Verb::Rules(None)),
        Button::new(text!("button-settings"), &Action::Settings),
    ];
    let exports = [
        button(&loaded, text!("button-pgn"), Verb::Export(Format::Pgn)),
        button(&loaded, text!("button-fen"), Verb::Export(Format::Fen)),
        button(&loaded, text!("button-gif"), Verb::Export(Format::Gif)),
    ];
    // Always by a new link, which a spectator needs, and so does a player's second browser.
    let open = web_button(&loaded, false);
    Ok(chat.privately(
        message
            .buttons(looks.into_iter().chain(open))
            .buttons(exports),
    ))
}

fn player_buttons(loaded: &LoadedGame, color: Color, is_friendly: bool, now: Now) -> Vec<Button> {
    let is_waiting = color != loaded.turn();

    let has_person = loaded.computer().is_none();
    let mut buttons = vec![button_now(
        loaded,
        text!("button-offer-draw"),
        Verb::OfferDraw,
    )];
    if is_friendly && loaded.takeback_plies(color).is_some() {
        buttons.push(button_now(
            loaded,
            text!("button-ask-takeback"),
            Verb::Takeback,
        ));
    }
    if is_friendly && has_person && loaded.record.clock.control != Control::None {
        buttons.push(button_now(
            loaded,
            text!("button-give-day"),
            Verb::GiveTime(Span::DAY),
        ));
    }
    if is_waiting && has_person {
        buttons.push(button_now(loaded, text!("button-nudge"), Verb::Nudge));
    }
    if is_waiting && loaded.record.is_claimable(now) {
        buttons.push(claim_button(loaded));
    }
    if is_waiting {
        buttons.push(button_now(loaded, text!("button-conditional"), Verb::Plans));
    }
    if is_friendly && !loaded.is_under_way() {
        buttons.push(button_now(loaded, text!("button-abort"), Verb::Abort).danger());
    }
    buttons.push(button_now(loaded, text!("button-resign"), Verb::AskResign).danger());
    buttons
}
