//! The engine's help with a game: a hint while it is played against the computer, and afterwards a review.

use super::context::{Chat, Result};
use super::protocol::message::{Answer, Job, Message, Reply};
use super::study::keep;
use super::views::boards::{move_button, scene};
use super::views::reviews::word_review;
use crate::engine::{Budget, best_move};
use crate::host::{Analysis, Denied};
use crate::language::text;
use crate::model::GameId;
use crate::notation::shown_label;
use crate::rules::Game;
use crate::wording::phrases::title;

/// Follows a button's press with the engine's move.
pub async fn hint(chat: &Chat<'_>, id: GameId) -> Result {
    let loaded = chat.host.hintable(&chat.actor, id).await?;
    let reader = chat.reader().clone();
    let work = move |stop| {
        let Some(verdict) = best_move(&loaded.game, &Budget::hint(stop)) else {
            return Message::new(text!("hint-no-move"));
        };
        let mut scene = scene(&loaded, &reader);
        scene.show_advice(loaded.position(), verdict.best, None);
        Message::new(text!(
            "game-hint",
            label = shown_label(loaded.position(), verdict.best)
        ))
        .board(scene, &reader)
        .buttons([move_button(&loaded, text!("button-play-it"), verdict.best).primary()])
    };
    Ok(Reply {
        job: Some(Job::short(chat.reader().id, work)),
        ..Answer::Acknowledge.into()
    })
}

/// Follows a button's press with the engine's review of a finished game.
pub async fn review(chat: &Chat<'_>, id: GameId) -> Result {
    let game = chat.host.reviewable(&chat.actor, id).await?;
    let waiting = Message::new(text!("review-waiting", title = title(&game.loaded)));
    let reader = chat.reader().clone();
    let work = move |stop| word_review(&game.loaded, &game.review(&Budget::review(stop)), &reader);
    Ok(Reply {
        job: Some(Job::short(chat.reader().id, work)),
        ..chat.aside(waiting)
    })
}

/// Opens a finished game's position on a private board, in a message of its own so that the review stays.
pub async fn retry(chat: &Chat<'_>, id: GameId, ply: u16) -> Result {
    let mut loaded = chat.view(id).await?;
    if loaded.record.is_running() {
        return Err(Denied::StillRunning.into());
    }
    loaded.game.truncate(ply.into());
    let mut analysis = Analysis::new(
        Game::new(loaded.position().clone()),
        loaded.turn(),
        Some(id),
    );
    analysis.has_computer = true;
    Ok(chat.aside(
        keep(chat, analysis, 0)
            .await?
            .pieces(text!("retry-heading"), 0),
    ))
}
