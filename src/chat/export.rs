//! `/export`: a game as PGN, FEN or GIF, or all of a member's games.

use super::protocol::action::Format;
use super::protocol::attachment::Picture;
use super::protocol::markdown::count;
use super::views::boards::viewer;
use super::views::phrases::title;
use super::{Chat, Message, Result};
use crate::model::GameId;
use crate::notation::fen;
use crate::render::MAX_GIF_PLIES;
use crate::rules::Color;

impl Chat<'_> {
    pub(super) async fn export(&self, id: GameId, format: Format) -> Result {
        let loaded = self.host.view(&self.actor, id).await?;
        let (heading, reader) = (Message::new(format!("**{}**", title(&loaded))), &self.actor.player);
        Ok(self.privately(match format {
            Format::Fen => heading.line(format!("```\n{}\n```", fen(loaded.position()))),
            Format::Pgn => heading.picture(Picture::text_file(
                format!("game-{id}.pgn"),
                "The game in PGN",
                loaded.pgn().to_string(),
            )),
            Format::Gif => {
                let viewer = viewer(&reader.settings, loaded.seat(reader.id).unwrap_or(Color::White));
                let heading = if loaded.game.moves().len() > MAX_GIF_PLIES {
                    heading.line(format!("Its last {MAX_GIF_PLIES} plies."))
                } else {
                    heading
                };
                heading.picture(Picture::Replay(Box::new(loaded.game), viewer, reader.settings.style))
            }
        }))
    }

    pub(super) async fn export_all(&self) -> Result {
        let export = self.host.export_games(&self.actor, self.actor.server).await?;
        if export.games == 0 {
            return Ok(self.privately(Message::new("You have no games here yet.")));
        }
        let scope = if self.actor.server.is_some() {
            "in this server. In a DM with me you get those of every server"
        } else {
            "in every server"
        };
        let heading = Message::new(format!(
            "{} {} {scope}.",
            if export.is_whole { "Your" } else { "Your latest" },
            count(export.games, "game")
        ));
        Ok(self.privately(heading.picture(Picture::text_file("games.pgn".to_owned(), "Your games in PGN", export.pgn))))
    }
}
