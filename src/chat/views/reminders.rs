//! Reminders, of one game or several.

use super::boards::{button_now, pick_button};
use crate::chat::protocol::action::{Action, Verb};
use crate::chat::protocol::markdown;
use crate::chat::protocol::markdown::{count, game_label, mention, relative};
use crate::chat::{Button, Chat, Message, Result};
use crate::host::LoadedGame;
use crate::model::{Now, Player, Urgency};

/// As many games as fit one message. Any more go in the next.
pub const REMINDERS_PER_MESSAGE: usize = 8;

/// One line on a game, for one of its players: its name, the opponent, the last move, the deadline and a link.
pub fn game_line(loaded: &LoadedGame, reader: &Player, now: Now) -> String {
    let opponent = loaded.players.0.iter().find(|player| player.id != reader.id).unwrap_or(reader);
    let last = markdown::last_move(loaded).map_or_else(|| "no moves yet".to_owned(), |mv| format!("after {mv}"));
    let deadline = match (loaded.deadline(), loaded.on_move().holiday_end) {
        (Some(deadline), _) => format!("due {}", relative(deadline, now)),
        (None, Some(end)) => format!("on holiday until {}", markdown::date(end, now)),
        (None, None) if loaded.record.reachable && loaded.record.awaits_board => "waiting for its thread".to_owned(),
        (None, None) if loaded.record.reachable => "no deadline".to_owned(),
        (None, None) => "paused".to_owned(),
    };
    format!(
        "**{}** v {}, {last}, {deadline}: {}",
        markdown::title(loaded),
        mention(opponent),
        markdown::link(&loaded.record)
    )
}

/// One message about games that all wait on the same player. There must be at least one.
pub fn word_reminders(games: &[(Urgency, LoadedGame)], now: Now) -> Message {
    let (player, urgency) = (games[0].1.on_move(), games.iter().map(|game| game.0).max());
    let whose = if games.len() == 1 {
        "it is your move".to_owned()
    } else {
        format!("it is your move in {}", count(games.len(), "game"))
    };
    let mut message = Message::new(match urgency {
        Some(Urgency::LastWarning) => {
            format!("{}, **last warning**: {whose}, and time is running out.", mention(player))
        }
        Some(Urgency::Nudge) => format!("{}, a nudge from your opponent: {whose}.", mention(player)),
        Some(Urgency::Digest) => format!("{}, your daily digest: {whose}.", mention(player)),
        _ => format!("{}, a reminder: {whose}.", mention(player)),
    });
    for (urgency, loaded) in games {
        let flag = if games.len() > 1 && *urgency == Urgency::LastWarning { "⏰ " } else { "" };
        message = message.line(format!("- {flag}{}", game_line(loaded, player, now)));
    }
    let message = message.ping(player, now);
    if let [(_, loaded)] = games {
        return message.buttons([pick_button(loaded, "Move"), button_now(loaded, "Snooze", Verb::Snooze)]);
    }
    let entries: Vec<Button> =
        games.iter().map(|(_, loaded)| pick_button(loaded, &game_label(loaded, player))).collect();
    message
        .menus("Move in another game", &entries[1..])
        .buttons([pick_button(&games[0].1, "Move"), Button::new("Snooze", &Action::SnoozeAll)])
}

impl Chat<'_> {
    pub(in crate::chat) async fn snooze_all(&self) -> Result {
        let text = match self.host.snooze_all(&self.actor).await? {
            0 => "No game is waiting on you.".to_owned(),
            games => format!(
                "Snoozed {}. I will remind you within four hours, or after your quiet hours.",
                count(games, "game")
            ),
        };
        Ok(self.source.aside(Message::new(text)).into())
    }
}
