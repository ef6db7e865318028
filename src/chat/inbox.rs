//! `/games`, and walking through the games that wait.

use super::protocol::action::{Action, Verb};
use super::protocol::markdown::{count, mention};
use super::protocol::page::Page;
use super::views::boards::button;
use super::views::phrases::{clock_phrase, game_label};
use super::views::reminders::waiting_line;
use super::{Button, Chat, Message, Result};
use crate::host::Invitation;
use crate::model::{GameId, Player};

/// Lines a page, which keeps it within one message.
const PAGE: usize = 8;
const MAX_CHALLENGES: usize = 40;

impl Chat<'_> {
    /// The games that wait on the actor, then challenges, then their other games.
    pub(super) async fn inbox(&self, page: u16) -> Result {
        let (reader, now) = (&self.actor.player, self.actor.now);
        let games = self.host.inbox(&self.actor).await?;
        let invitations = self.host.invitations(&self.actor, MAX_CHALLENGES).await?;
        let waiting = games.iter().take_while(|game| game.waits_on(reader.id)).count();
        if games.is_empty() && invitations.is_empty() {
            return Ok(
                self.privately(Message::new("You have no games or challenges here. Start one with `/challenge`."))
            );
        }
        let page = Page::new(games.len() + invitations.len(), PAGE, page);

        let (mut message, mut entries, mut section) = (Message::default(), Vec::new(), String::new());
        for place in page.places.clone() {
            let (heading, line, entry) = match place.checked_sub(waiting).and_then(|index| invitations.get(index)) {
                Some(invitation) => {
                    ("Challenges".to_owned(), self.challenge_line(invitation), Some(challenge_entry(invitation)))
                }
                None => {
                    let id = games[if place < waiting { place } else { place - invitations.len() }].id;
                    let heading = if place < waiting {
                        format!("Your move in {}", count(waiting, "game"))
                    } else {
                        "Their move".to_owned()
                    };
                    match self.host.load_games(&[id]).await?.pop() {
                        Some(loaded) => (
                            heading,
                            waiting_line(&loaded, reader, now).to_string(),
                            Some(button(&loaded, game_label(&loaded, reader), Verb::Board)),
                        ),
                        None => (heading, format!("**#{id}** is damaged. Please tell whoever runs me."), None),
                    }
                }
            };
            if heading != section {
                message = message.line(format!("__{heading}__"));
                section = heading;
            }
            message = message.line(format!("- {line}"));
            entries.extend(entry);
        }
        if let Some(label) = page.label() {
            message = message.line(format!("-# {label}"));
        }
        let next = (waiting > 0).then(|| Button::new("Next", &Action::Next(None)).primary());
        let buttons = next.into_iter().chain(page.turns(Action::Inbox));
        Ok(self.privately(message.menus("Open one", &entries).buttons(buttons)))
    }

    fn challenge_line(&self, invitation: &Invitation) -> String {
        let name = |player: &Player| {
            if player.id == self.actor.player.id { "you".to_owned() } else { mention(player).to_string() }
        };
        let to = invitation.opponent.as_ref().map_or_else(|| "anyone".to_owned(), name);
        let (game, control) = (invitation.game.position().variant().name(), clock_phrase(invitation.record.control));
        format!("{game}, {control}, from {} to {to}", name(&invitation.challenger))
    }

    /// The board of the waiting game that follows `after`, or of the most urgent.
    pub(super) async fn next_game(&self, after: Option<GameId>) -> Result {
        let mut waiting = self.host.inbox(&self.actor).await?;
        waiting.retain(|game| game.waits_on(self.actor.player.id));
        let place = waiting.iter().position(|game| Some(game.id) == after).map_or(0, |place| place + 1);
        let all = Button::new("All games", &Action::Inbox(0));
        let Some(game) = waiting.get(place) else {
            let text = if waiting.is_empty() {
                "No game is waiting on you."
            } else {
                "That was the last game waiting on you."
            };
            return Ok(self.privately(Message::new(text).buttons([all])));
        };
        let skip = Button::new("Skip", &Action::Next(Some(game.id)));
        let board = match self.host.load_games(&[game.id]).await?.pop() {
            Some(loaded) => self.look(&loaded),
            None => Message::new(format!("**#{}** is damaged. Please tell whoever runs me.", game.id)),
        };
        Ok(self
            .privately(board.line(format!("-# Waiting game {} of {}", place + 1, waiting.len())).buttons([skip, all])))
    }
}

fn challenge_entry(invitation: &Invitation) -> Button {
    let label =
        format!("Challenge from {}: {}", invitation.challenger.name, invitation.game.position().variant().name());
    Button::new(label, &Action::ShowChallenge(invitation.record.id))
}
