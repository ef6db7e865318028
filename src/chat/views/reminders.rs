//! Reminders, of one game or several.

use super::boards::web_button;
use super::boards::{button_now, pick_button};
use super::settings::auto_vacation;
use crate::chat::protocol::action::{Action, Verb};
use crate::chat::protocol::markdown::{date, link, mention, relative};
use crate::chat::protocol::message::{Button, MENU_ENTRIES, Message};
use crate::host::LoadedGame;
use crate::language::{Text, ToText, text};
use crate::model::{Now, Player, Urgency};
use crate::wording::phrases::{game_label, last_move, opponent_of, title};

/// As many games as one message has room to list. It counts the rest.
const LISTED: usize = 8;

/// One line on a game, for one of its players: its name, the opponent, the last move, the deadline and a link.
pub fn waiting_line(loaded: &LoadedGame, reader: &Player, now: Now) -> Text {
    let last = match last_move(loaded) {
        Some(played) => text!("line-after-move", played),
        None => text!("line-no-moves"),
    };
    let deadline = match (loaded.deadline(), loaded.on_move().vacation_end) {
        (Some(deadline), _) => text!("line-due", when = relative(deadline, now)),
        (None, Some(end)) => text!("line-vacation", date = date(end, now)),
        (None, None) if !loaded.record.reachable => text!("line-paused"),
        (None, None) if loaded.record.awaits_board => text!("line-no-thread"),
        (None, None) if let Some(at) = loaded.record.claim_time() => {
            text!("line-claimable", when = relative(at, now))
        }
        (None, None) => text!("line-no-deadline"),
    };
    text!(
        "line-running-game",
        last,
        deadline,
        title = title(loaded),
        opponent = mention(opponent_of(loaded, reader)),
        link = link(&loaded.record)
    )
}

/// One message about games that all wait on the same player. There must be at least one.
pub fn word_reminders(games: &[(Urgency, LoadedGame)], now: Now) -> Message {
    let first = &games[0].1;
    let reader = first.on_move();
    let player = mention(reader);
    let count = games.len();
    let heading = match games.iter().map(|game| game.0).max() {
        Some(Urgency::LastWarning) => text!("reminder-last", player, count),
        Some(Urgency::Nudge) => text!("reminder-nudge", player, count),
        Some(Urgency::Digest) => text!("reminder-digest", player, count),
        Some(Urgency::Routine) | None => text!("reminder-routine", player, count),
    };
    let line = |(urgency, loaded): &(Urgency, LoadedGame)| {
        let flag = if count > 1 && *urgency == Urgency::LastWarning {
            "⏰"
        } else {
            ""
        };
        Text::sentences([flag.to_text(), waiting_line(loaded, reader, now)])
    };
    let mut message = Message::new(heading)
        .bullets(games.iter().take(LISTED).map(line))
        .ping(reader, now);
    if count > LISTED {
        message = message.bullets([text!("reminder-more", more = count - LISTED)]);
    }
    let is_at_stake = |(urgency, loaded): &(Urgency, LoadedGame)| {
        *urgency == Urgency::LastWarning && loaded.deadline().is_some() && loaded.has_stakes()
    };
    let mut offer = None;
    if games.iter().any(is_at_stake) && reader.vacation_left(now) > 0 {
        if reader.settings.auto_vacation {
            message = message.footnote(text!("reminder-auto-vacation"));
        } else {
            message = message.footnote(text!(
                "reminder-offer-vacation",
                days = reader.vacation_left(now)
            ));
            offer = Some(auto_vacation(true));
        }
    }
    let play = pick_button(first, text!("button-move"));
    let snooze = text!("button-snooze");
    if count == 1 {
        let buttons = [play, button_now(first, snooze, Verb::Snooze)];
        let open = web_button(first, reader.has_browser);
        return message.buttons(buttons.into_iter().chain(open).chain(offer));
    }
    let others: Vec<Button> = games[1..]
        .iter()
        .take(MENU_ENTRIES)
        .map(|(_, loaded)| pick_button(loaded, game_label(loaded, reader)))
        .collect();
    let label = text!("button-open-board");
    let open = first.site.as_ref().map(|site| {
        if reader.has_browser {
            Button::link(label, site.page(None))
        } else {
            Button::new(label, &Action::Web)
        }
    });
    let buttons = [play, Button::new(snooze, &Action::SnoozeAll)];
    message
        .menus(text!("menu-other-game"), &others)
        .buttons(buttons.into_iter().chain(open).chain(offer))
}
