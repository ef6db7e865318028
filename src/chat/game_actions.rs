//! What the commands about one game share: finding the game, and reporting what was done in it.

use super::views::boards::private_board;
use super::views::notices::word_notice;
use crate::chat::context::{Chat, Result};
use crate::chat::protocol::action::{Action, Verb};
use crate::chat::protocol::markdown::{link, quote};
use crate::chat::protocol::message::{Answer, Button, Message, Reply};
use crate::chat::protocol::request::Source;
use crate::chat::views::questions::which_game;
use crate::host::{Done, Found, GameAction, Wanted};
use crate::language::text;
use crate::model::{Fact, GameId, News, Revision, Span};
use crate::notation::move_label;

/// The number that a `game` option begins with: `12`, `#12`, or a whole suggestion.
pub fn read_game(text: &str) -> Result<GameId> {
    let first_word = text.trim_start_matches('#').split_whitespace().next();
    match first_word.and_then(|word| word.parse().ok()) {
        Some(number) => Ok(GameId(number)),
        None => Err(text!("game-not-a-number", typed = quote(text)).into()),
    }
}

/// The game that a command means: the one it names, or else those that fit.
pub async fn find_game(chat: &Chat<'_>, named: Option<&str>, wanted: Wanted) -> Result<Found> {
    match named {
        Some(text) => Ok(Found::One(read_game(text)?)),
        None => Ok(chat.host.find(&chat.actor, wanted).await?),
    }
}

/// Runs `then` on the game that a command means. If several fit, it offers a button with `verb` for each.
pub async fn in_game<F: Future<Output = Result>>(
    chat: &Chat<'_>,
    named: Option<&str>,
    wanted: Wanted,
    verb: Verb,
    then: impl FnOnce(GameId) -> F,
) -> Result {
    match find_game(chat, named, wanted).await? {
        Found::One(game) => then(game).await,
        Found::Several(games) => Ok(chat.privately(which_game(&games, &verb, chat.reader()))),
    }
}

/// Does `action` in the game that a command means.
pub async fn act_in_game(
    chat: &Chat<'_>,
    named: Option<&str>,
    wanted: Wanted,
    verb: Verb,
    action: GameAction,
) -> Result {
    in_game(chat, named, wanted, verb, |game| {
        act(chat, game, None, action)
    })
    .await
}

/// Does something that the game's channel is told of.
pub async fn act(
    chat: &Chat<'_>,
    game: GameId,
    revision: Option<Revision>,
    action: GameAction,
) -> Result {
    let done = chat.host.act(&chat.actor, game, revision, action).await?;
    Ok(report(chat, done).await)
}

/// The answer to an action that is committed.
pub async fn report(
    chat: &Chat<'_>,
    Done {
        loaded,
        notice,
        leased,
    }: Done,
) -> Reply {
    let told = notice
        .as_ref()
        .and_then(|notice| word_notice(notice, &loaded, chat.actor.now));
    let Some((notice, told)) = notice.zip(told) else {
        return chat.privately(Message::new(text!("done")));
    };
    let played = match notice.fact {
        Fact::Board {
            news: News::Moved { ply },
            ..
        } => loaded
            .game
            .history()
            .nth(ply)
            .map(|(before, mv)| move_label(before, mv)),
        _ => None,
    };
    let is_at_the_game = loaded.record.channel == Some(chat.actor.channel);
    let moved = played.is_some();
    let reply = match (chat.source, played) {
        _ if leased => Reply {
            tells: Some(notice.id),
            ..Answer::Public(told).into()
        },
        (Source::Message, _) => Answer::Silence.into(),
        (Source::Button { private: false, .. }, Some(played)) => {
            Answer::Replace(Message::new(text!("played", played))).into()
        }
        (Source::Button { private: false, .. }, None) if is_at_the_game => {
            Answer::Acknowledge.into()
        }
        (_, Some(played)) if is_at_the_game => {
            chat.privately(with_next(chat, Message::new(text!("played", played))).await)
        }
        (_, Some(played)) => {
            let news = text!("played-elsewhere", played, link = link(&loaded.record));
            let board = private_board(&loaded, news, Span::ZERO, chat.reader(), chat.actor.now);
            chat.privately(with_next(chat, board).await)
        }
        (_, None) => chat.privately(Message::new(told.text)),
    };
    Reply {
        moved,
        advanced: moved && loaded.has_only_advanced(),
        ..reply
    }
}

/// Offers the next waiting game, if there is one.
async fn with_next(chat: &Chat<'_>, message: Message) -> Message {
    // The move is made by now, so a failure here must not turn the answer into a refusal.
    let games = chat.host.inbox(&chat.actor).await.unwrap_or_default();
    if !games.iter().any(|game| game.waits_on(chat.reader().id)) {
        return message;
    }
    message.buttons([Button::new(text!("button-next-game"), &Action::Next(None)).primary()])
}
