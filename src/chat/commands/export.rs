//! `/export`: a game as PGN, FEN or GIF, or all of a member's games.

use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::in_game;
use crate::chat::options::{AnyGame, choices};
use crate::chat::protocol::action::{Format, Verb};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::code_block;
use crate::chat::protocol::message::Message;
use crate::chat::spec::{Handler, command};
use crate::chat::views::boards::side_of;
use crate::chat::views::phrases::bold;
use crate::host::Wanted;
use crate::language::text;
use crate::model::GameId;
use crate::notation::fen;
use crate::render::MAX_GIF_PLIES;
use crate::wording::phrases::title;

choices!(
    enum Wish {
        Pgn = "pgn",
        Fen = "fen",
        Gif = "gif",
        All = "all",
    }
);

command! {
    pub struct Export = "export", Anyone {
        format: Option<Wish>,
        game: Option<AnyGame>,
    }
}

impl Handler for Export {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let format = match self.format.unwrap_or(Wish::Pgn) {
            Wish::Pgn => Format::Pgn,
            Wish::Fen => Format::Fen,
            Wish::Gif => Format::Gif,
            Wish::All => return all_games(chat).await,
        };
        in_game(
            chat,
            self.game.as_deref(),
            Wanted::Any,
            Verb::Export(format),
            |game| one_game(chat, game, format),
        )
        .await
    }
}

pub async fn one_game(chat: &Chat<'_>, id: GameId, format: Format) -> Result {
    let loaded = chat.view(id).await?;
    let settings = &chat.reader().settings;
    let mut message = Message::new(bold(title(&loaded)));
    let file = match format {
        Format::Fen => return Ok(chat.privately(message.line(code_block(&fen(loaded.position()))))),
        Format::Pgn => Picture::text_file(
            format!("game-{id}.pgn"),
            text!("alt-pgn"),
            loaded.pgn().to_string(),
        ),
        Format::Gif => {
            if loaded.game.moves().len() > MAX_GIF_PLIES {
                message = message.line(text!("export-gif-cut", plies = MAX_GIF_PLIES));
            }
            let side = settings.orientation.viewer(side_of(&loaded, chat.reader()));
            Picture::Replay(Box::new(loaded.game), side, settings.style)
        }
    };
    Ok(chat.privately(message.picture(file)))
}

async fn all_games(chat: &Chat<'_>) -> Result {
    let export = chat
        .host
        .export_games(&chat.actor, chat.actor.server)
        .await?;
    let games = export.games;
    if games == 0 {
        return Ok(chat.privately(Message::new(text!("export-none"))));
    }
    let heading = match (chat.actor.server, export.is_whole) {
        (Some(_), true) => text!("export-server", games),
        (Some(_), false) => text!("export-server-latest", games),
        (None, true) => text!("export-everywhere", games),
        (None, false) => text!("export-everywhere-latest", games),
    };
    Ok(chat.privately(Message::new(heading).picture(games_file(export.pgn))))
}

pub fn games_file(pgn: String) -> Picture {
    Picture::text_file("games.pgn".to_owned(), text!("alt-own-games"), pgn)
}
