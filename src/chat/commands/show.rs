//! `/show`.

use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::in_game;
use crate::chat::options::{AnyGame, SquareName, strip_label};
use crate::chat::protocol::action::{Tap, Verb};
use crate::chat::protocol::markdown::quote;
use crate::chat::protocol::message::Message;
use crate::chat::spec::{Handler, command};
use crate::chat::views::boards::{button_now, scene};
use crate::host::Wanted;
use crate::language::text;
use crate::model::GameId;
use crate::notation::help_of;
use crate::wording::illegal_moves::destinations;

command! {
    pub struct Show = "show", Anyone {
        square: SquareName,
        game: Option<AnyGame>,
    }
}

impl Handler for Show {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let square = strip_label(&self.square);
        in_game(
            chat,
            self.game.as_deref(),
            Wanted::Any,
            Verb::Show(square.to_owned()),
            |game| targets(chat, game, square),
        )
        .await
    }
}

/// Marks where the piece on a square can go, whichever side's it is.
pub async fn targets(chat: &Chat<'_>, game: GameId, typed: &str) -> Result {
    let loaded = chat.view(game).await?;
    let position = loaded.position();
    let name = typed.to_lowercase();
    let Some(square) = position.board().parse_square(&name) else {
        return Err(text!("show-no-square", typed = quote(typed)).into());
    };
    let Some(piece) = position.piece_at(square) else {
        return Err(text!("show-no-piece", name).into());
    };
    let kind = position.variant().piece_type(piece.role);
    let moves = position.moves_of(square);
    let reach = destinations(position, &moves);
    let color = piece.color;
    let is_on_move = color == position.turn();
    let sentence = if is_on_move {
        text!("show-reach", color, name, reach, piece = kind)
    } else if position.checkers().has(square) {
        text!("show-reach-checking", color, name, reach, piece = kind)
    } else {
        text!("show-reach-waiting", color, name, reach, piece = kind)
    };
    let mut picture = scene(&loaded, chat.reader());
    picture.show_targets(position, Some(square), &moves);
    let mut message = Message::new(sentence)
        .footnote(help_of(kind))
        .board(picture, chat.reader());
    if is_on_move && loaded.record.waits_on(chat.reader().id) && !moves.is_empty() {
        message = message.buttons([button_now(
            &loaded,
            text!("button-move-it"),
            Verb::Tap(Tap::Piece(name, 0)),
        )
        .primary()]);
    }
    Ok(chat.privately(message))
}
