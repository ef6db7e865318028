//! Games as PGN.

use crate::host::{Actor, Host, LoadedGame, Result, Tournament, limits};
use crate::model::{Control, Ending, Progress, ServerId};
use crate::notation::{MAX_PLIES, Pgn};
use crate::rules::{Color, Outcome};

/// Several games in one PGN.
pub struct Export {
    pub pgn: String,
    pub games: usize,
    /// Whether none was left out.
    pub is_whole: bool,
}

impl LoadedGame {
    pub fn pgn(&self) -> Pgn {
        let record = &self.record;
        let result = match record.progress {
            Progress::Finished { ending, .. } if !ending.is_void() => {
                self.winner().map_or(Outcome::Draw, Outcome::Win).score()
            }
            Progress::Finished { .. } | Progress::Running { .. } => "*",
        };
        let termination = match record.progress {
            Progress::Running { .. } => "unterminated",
            Progress::Finished { ending, .. } => match ending {
                Ending::Timeout => "time forfeit",
                Ending::Adjudication | Ending::MoveLimit => "adjudication",
                _ if ending.is_void() || ending == Ending::Forfeit => "abandoned",
                _ => "normal",
            },
        };
        let control = match record.clock.control {
            Control::None => "-".to_owned(),
            Control::PerMove(time) => format!("1/{}", time.0 / 1000),
            Control::Bank { initial, increment } => {
                format!("{}+{}", initial.0 / 1000, increment.0 / 1000)
            }
        };
        let tags = [
            ("Event", format!("Dragonpost game {}", record.id)),
            ("Site", "Discord".to_owned()),
            (
                "Date",
                record
                    .started_wall
                    .timestamp()
                    .strftime("%Y.%m.%d")
                    .to_string(),
            ),
            ("Round", "-".to_owned()),
            ("White", self.players[Color::White].name.clone()),
            ("Black", self.players[Color::Black].name.clone()),
            ("TimeControl", control),
            ("Termination", termination.to_owned()),
        ];
        Pgn {
            tags: tags.map(|(name, value)| (name.to_owned(), value)).into(),
            game: self.game.clone(),
            asides: Vec::new(),
            result,
        }
    }
}

impl Host {
    /// The actor's latest games, oldest first, from one server or from all.
    pub async fn export_games(&self, actor: &Actor, server: Option<ServerId>) -> Result<Export> {
        let ids = self
            .history(actor.player.id, server, limits::EXPORTED_GAMES + 1)
            .await?;
        let mut games = Vec::new();
        let mut plies = 0;
        for id in ids.iter().take(limits::EXPORTED_GAMES as usize) {
            for loaded in self.load_games(&[*id]).await? {
                plies += loaded.game.moves().len();
                games.push((*id, loaded.pgn().to_string()));
            }
            if plies + MAX_PLIES > limits::EXPORTED_PLIES {
                break;
            }
        }
        games.sort();
        let games: Vec<String> = games.into_iter().map(|(_, pgn)| pgn).collect();
        Ok(Export {
            pgn: games.join("\n"),
            games: games.len(),
            is_whole: games.len() == ids.len(),
        })
    }

    /// Those of a tournament's games that the actor may watch.
    pub async fn export_tournament(
        &self,
        actor: &Actor,
        tournament: &Tournament,
    ) -> Result<Export> {
        let mut games = Vec::new();
        let mut plies = 0;
        for pairing in &tournament.pairings {
            let Some(id) = pairing.game else { continue };
            let Some(loaded) = self.load_games(&[id]).await?.pop() else {
                continue;
            };
            if !self.may_watch(actor, &loaded.record) {
                continue;
            }
            let mut pgn = loaded.pgn();
            let tags = [
                ("Event".to_owned(), tournament.record.name.clone()),
                ("Round".to_owned(), pairing.round.to_string()),
            ];
            pgn.tags.splice(0..0, tags);
            games.push(pgn.to_string());
            plies += loaded.game.moves().len();
            if plies > limits::EXPORTED_PLIES {
                break;
            }
        }
        Ok(Export {
            pgn: games.join("\n"),
            games: games.len(),
            is_whole: games.len() == tournament.games_begun(),
        })
    }
}

impl Tournament {
    pub fn games_begun(&self) -> usize {
        self.pairings
            .iter()
            .filter(|pairing| pairing.game.is_some())
            .count()
    }
}
