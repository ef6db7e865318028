//! What the commands about one game share: finding the game, and reporting what was done in it.

use super::views::boards::{next_button, private_board};
use super::views::notices::word_notice;
use crate::chat::context::{Chat, Result};
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::markdown::{link, quote};
use crate::chat::protocol::message::{Answer, Message, Reply};
use crate::chat::protocol::request::Source;
use crate::chat::views::questions::which_game;
use crate::host::{Done, Found, GameAction, Wanted};
use crate::language::text;
use crate::model::{GameId, Revision, Server, Span};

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
pub async fn report(chat: &Chat<'_>, done: Done) -> Reply {
    let Done {
        loaded,
        notice,
        leased,
        played,
    } = done;
    // Only a leased notice is answered with its board. The action stands even if the server cannot be read.
    let server = if leased {
        chat.host
            .server_record(loaded.record.server)
            .await
            .unwrap_or_default()
    } else {
        Server::default()
    };
    let told = notice.and_then(|notice| {
        Some((
            notice.id,
            word_notice(&notice, &loaded, &server, chat.actor.now)?,
        ))
    });
    let is_at_the_game = loaded.record.channel == Some(chat.actor.channel);
    let moved = played.is_some();
    let reply = match (chat.source, played, told) {
        (_, _, Some((notice, told))) if leased => Reply {
            tells: Some(notice),
            ..Answer::Public(told).into()
        },
        (Source::Message, ..) => Answer::Silence.into(),
        (Source::Button { private: false, .. }, Some(_), _) => Answer::Dismiss.into(),
        (Source::Button { private: false, .. }, None, Some(_)) if is_at_the_game => {
            Answer::Acknowledge.into()
        }
        (_, Some(_), _) if is_at_the_game => match waiting_games(chat).await {
            0 => Answer::Dismiss.into(),
            games => {
                let news = text!("others-waiting", games);
                chat.privately(Message::new(news).buttons([next_button()]))
            }
        },
        (_, Some(played), _) => {
            let news = text!("played-elsewhere", played, link = link(&loaded.record));
            let board = private_board(&loaded, news, Span::ZERO, chat.reader(), chat.actor.now);
            let has_next = waiting_games(chat).await > 0;
            chat.privately(board.buttons(has_next.then(next_button)))
        }
        (_, None, Some((_, told))) => chat.privately(Message {
            lines: told.lines,
            ..Message::default()
        }),
        (_, None, None) => chat.privately(Message::new(text!("done"))),
    };
    Reply {
        moved,
        advanced: moved && loaded.has_only_advanced(),
        ..reply
    }
}

/// The move is made by now, so a failure here must not turn the answer into a refusal.
async fn waiting_games(chat: &Chat<'_>) -> usize {
    let games = chat.host.inbox(&chat.actor).await.unwrap_or_default();
    games
        .iter()
        .filter(|game| game.waits_on(chat.reader().id))
        .count()
}
