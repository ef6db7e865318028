//! `/export`: a game as PGN, FEN or GIF, or all of a member's games.

use super::protocol::action::Format;
use super::protocol::attachment::Picture;
use super::protocol::markdown::count;
use super::views::boards::viewer;
use super::views::phrases::title;
use super::{Chat, Message, Result};
use crate::host::{LoadedGame, limits};
use crate::model::{Control, Ending, GameId, Progress, ServerId};
use crate::notation::{MAX_PLIES, Pgn, fen};
use crate::render::MAX_GIF_PLIES;
use crate::rules::Color;

pub fn pgn(loaded: &LoadedGame) -> Pgn {
    let record = &loaded.record;
    let (result, termination) = match record.progress {
        Progress::Running { .. } => ("*", "unterminated"),
        Progress::Finished { ending, .. } if ending.is_void() => ("*", "abandoned"),
        Progress::Finished { ending, .. } => (
            loaded.winner().map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1")),
            match ending {
                Ending::Timeout => "time forfeit",
                Ending::Forfeit => "abandoned",
                Ending::Adjudication | Ending::MoveLimit => "adjudication",
                _ => "normal",
            },
        ),
    };
    let control = match record.clock.control {
        Control::None => "-".to_owned(),
        Control::PerMove(time) => format!("1/{}", time.0 / 1000),
        Control::Bank { initial, increment } => format!("{}+{}", initial.0 / 1000, increment.0 / 1000),
    };
    let tags = [
        ("Event", format!("Dragonpost game {}", record.id)),
        ("Site", "Discord".to_owned()),
        ("Date", record.started_wall.timestamp().strftime("%Y.%m.%d").to_string()),
        ("Round", "-".to_owned()),
        ("White", loaded.players[Color::White].name.clone()),
        ("Black", loaded.players[Color::Black].name.clone()),
        ("TimeControl", control),
        ("Termination", termination.to_owned()),
    ];
    Pgn { tags: tags.map(|(name, value)| (name.to_owned(), value)).into(), game: loaded.game.clone(), result }
}

impl Chat<'_> {
    pub(super) async fn export(&self, id: GameId, format: Format) -> Result {
        let loaded = self.host.view(&self.actor, id).await?;
        let (heading, reader) = (Message::new(format!("**{}**", title(&loaded))), &self.actor.player);
        Ok(self.privately(match format {
            Format::Fen => heading.line(format!("```\n{}\n```", fen(loaded.position()))),
            Format::Pgn => heading.picture(Picture::text_file(
                format!("game-{id}.pgn"),
                "The game in PGN",
                pgn(&loaded).to_string(),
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

    /// The actor's games, oldest first, from one server or from all, and whether that is all of them.
    pub(super) async fn all_games(&self, server: Option<ServerId>) -> Result<(Vec<String>, bool)> {
        let ids = self.host.history(self.actor.player.id, server, limits::EXPORTED_GAMES + 1).await?;
        let (mut games, mut plies) = (Vec::new(), 0);
        for id in ids.iter().take(limits::EXPORTED_GAMES as usize) {
            for loaded in self.host.load_games(&[*id]).await? {
                plies += loaded.game.moves().len();
                games.push(pgn(&loaded).to_string());
            }
            if plies + MAX_PLIES > limits::EXPORTED_PLIES {
                break;
            }
        }
        games.reverse();
        let is_whole = games.len() == ids.len();
        Ok((games, is_whole))
    }

    pub(super) async fn export_all(&self) -> Result {
        let (games, is_whole) = self.all_games(self.actor.server).await?;
        if games.is_empty() {
            return Ok(self.privately(Message::new("You have no games here yet.")));
        }
        let scope = if self.actor.server.is_some() {
            "in this server. In a DM with me you get those of every server"
        } else {
            "in every server"
        };
        let heading = Message::new(format!(
            "{} {} {scope}.",
            if is_whole { "Your" } else { "Your latest" },
            count(games.len(), "game")
        ));
        Ok(self.privately(heading.picture(Picture::text_file(
            "games.pgn".to_owned(),
            "Your games in PGN",
            games.join("\n"),
        ))))
    }
}
