//! Moves typed as ordinary messages.

use super::commands::make_move::play;
use super::protocol::request::looks_like_move;
use crate::chat::context::{Chat, Result};
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::message::{Answer, Message};
use crate::chat::protocol::request::Request;
use crate::chat::views::questions::which_game;
use crate::host::{Found, Host, MoveInput, Wanted};
use crate::language::text;
use crate::model::Now;
use crate::notation::{Cause, ReadError, Refusal as Illegal, read_chat_move};

/// Plays a message that is addressed to the bot, or that the player on move typed in the game's thread and is a move.
pub async fn hear(host: &Host, request: &Request, text: &str, addressed: bool, now: Now) -> Result {
    let thread = host.game_in_thread(request.channel).await;
    let silence = Ok(Answer::Silence.into());
    let game = match thread {
        Ok(Some(game)) if addressed => Some(game.id),
        Ok(Some(game)) => match host.known_player(request.from.user).await {
            Ok(Some(player)) if game.waits_on(player.id) => Some(game.id),
            Err(error) if looks_like_move(text) => return Err(error.into()),
            _ => return silence,
        },
        Err(error) if looks_like_move(text) => return Err(error.into()),
        other if addressed => other.map(|_| None)?,
        _ => return silence,
    };
    let chat = Chat::open(host, request, now).await?;
    if addressed && text.trim().is_empty() {
        return Ok(chat.privately(Message::new(text!("mention-hint"))));
    }
    let game = match game {
        Some(game) => game,
        // Outside a thread, only the games that share this channel listen.
        None if host
            .inbox(&chat.actor)
            .await?
            .iter()
            .any(|game| game.channel == Some(request.channel)) =>
        {
            match host.find(&chat.actor, Wanted::OnMyMove).await? {
                Found::Several(games) => {
                    return Ok(chat.privately(which_game(
                        &games,
                        &Verb::Type(text.to_owned()),
                        chat.reader(),
                    )));
                }
                Found::One(game) => game,
            }
        }
        None => {
            return Err(text!("mention-outside-game").into());
        }
    };
    // A bare `ooo` or `castle` may be only a remark.
    let is_wordlike = !text.contains(|symbol: char| symbol.is_numeric() || symbol == '-');
    if !addressed {
        let loaded = host.view(&chat.actor, game).await?;
        if read_chat_move(loaded.position(), text, chat.locale())
            .is_err_and(|error| is_chatter(&error, is_wordlike))
        {
            return silence;
        }
    }
    // Asked, quoted, struck through or trailing off, a move is being talked about.
    let is_hedged = text.contains(['?', '？', '~', '"', '“', '\'', '‘'])
        || text.starts_with('>')
        || text.ends_with("..")
        || text.ends_with('…');
    let preview = !addressed && (is_wordlike || is_hedged);
    play(
        &chat,
        game,
        None,
        MoveInput::Typed {
            text: text.to_owned(),
            preview,
        },
    )
    .await
}

/// Whether unplayable text was more likely talk than an attempt at a move.
fn is_chatter(error: &ReadError, is_wordlike: bool) -> bool {
    match &error.cause {
        Cause::Unsure(_) => false,
        Cause::Illegal(Illegal::OffBoard(_)) => true,
        Cause::Illegal(Illegal::ForeignPiece(_)) => error.choices.is_empty(),
        Cause::Illegal(_) => is_wordlike,
        Cause::TooLong | Cause::Malformed | Cause::Pass => true,
    }
}
