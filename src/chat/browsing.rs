//! Looking at a game: its board, its history, and the menu of rarer actions.

use super::protocol::action::{Action, Format, Verb};
use super::views::boards::{button, button_now, dress, present_board};
use super::views::phrases::title;
use super::{Button, Chat, Message, Result};
use crate::host::LoadedGame;
use crate::model::{Control, GameId, Span};
use crate::notation::move_label;
use crate::render::Scene;
use crate::rules::Color;

const STRIDE: usize = 10;

impl Chat<'_> {
    /// The board as it stands, for the actor.
    pub(super) fn look(&self, loaded: &LoadedGame) -> Message {
        present_board(loaded, &self.actor.player, self.actor.now)
    }

    /// The board after `ply` plies, or as it stands, with buttons that step through the game.
    pub(super) async fn browse(&self, id: GameId, ply: Option<u16>) -> Result {
        let loaded = self.host.view(&self.actor, id).await?;
        let (reader, last) = (&self.actor.player, loaded.game.moves().len());
        let ply = ply.map_or(last, |ply| last.min(ply.into()));
        let mut steps =
            vec![("Back", ply.saturating_sub(1)), ("Forward", last.min(ply + 1)), ("First", 0), ("Last", last)];
        steps.extend([("Back 10", ply.saturating_sub(STRIDE)), ("Forward 10", last.min(ply + STRIDE))]);
        // No two buttons may do the same.
        let is_new =
            |&(index, &(_, to)): &(usize, &(&str, usize))| to != ply && steps[..index].iter().all(|step| step.1 != to);
        let mut steps: Vec<(&str, usize)> = steps.iter().enumerate().filter(is_new).map(|(_, &step)| step).collect();
        steps.sort_by_key(|step| step.1);
        let steps = steps.into_iter().map(|(label, to)| button(&loaded, label, Verb::History(to as u16)));
        if ply == last {
            return Ok(self.privately(self.look(&loaded).buttons(steps)));
        }
        let mut game = loaded.game.clone();
        game.truncate(ply);
        let when = game
            .history()
            .next_back()
            .map_or_else(|| "at the start".to_owned(), |(before, mv)| format!("after **{}**", move_label(before, mv)));
        let scene = dress(Scene::new(&game), &reader.settings, loaded.seat(reader.id).unwrap_or(Color::White));
        let message = Message::new(format!("{}, {when}: ply {ply} of {last}.", title(&loaded))).board(scene, reader);
        Ok(self.privately(message.buttons(steps.chain([button(&loaded, "Analyse", Verb::Analyse(Some(ply as u16)))]))))
    }

    /// Whatever else the actor can do with a game.
    pub(super) async fn more(&self, id: GameId) -> Result {
        let loaded = self.host.view(&self.actor, id).await?;
        let mut message = Message::new(format!("**{}**", title(&loaded)));
        if let Ok(color) = loaded.check_seat(&self.actor, None) {
            let is_waiting = color != loaded.turn();
            let (is_friendly, has_person) = (loaded.record.tournament.is_none(), loaded.computer().is_none());
            let offered = |applies: bool, label: &str, verb: Verb| applies.then(|| button_now(&loaded, label, verb));
            let buttons = [
                offered(true, "Offer a draw", Verb::OfferDraw),
                offered(is_friendly && loaded.takeback_plies(color).is_some(), "Ask for a takeback", Verb::Takeback),
                offered(
                    is_friendly && has_person && loaded.record.clock.control != Control::None,
                    "Give a day",
                    Verb::GiveTime(Span::DAY),
                ),
                offered(is_waiting && has_person, "Nudge", Verb::Nudge),
                offered(is_waiting, "Conditional moves", Verb::Plans),
                offered(is_friendly && !loaded.is_under_way(), "Abort", Verb::Abort).map(Button::danger),
                offered(true, "Resign", Verb::AskResign).map(Button::danger),
            ];
            message = message.buttons(buttons.into_iter().flatten());
        }
        let looks = [("History", Verb::Board), ("Analyse", Verb::Analyse(None)), ("Rules", Verb::Rules(None))];
        let exports = [("PGN", Format::Pgn), ("FEN", Format::Fen), ("GIF", Format::Gif)]
            .map(|(label, format)| button(&loaded, label, Verb::Export(format)));
        let looks = looks
            .into_iter()
            .map(|(label, verb)| button(&loaded, label, verb))
            .chain([Button::new("Settings", &Action::Settings)]);
        Ok(self.privately(message.buttons(looks).buttons(exports)))
    }
}
