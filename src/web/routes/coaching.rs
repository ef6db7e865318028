//! The engine's help with a game: a hint against the computer, and a review.

use axum::Json;
use axum::extract::{Path, State};
use serde_json::{Value, json};

use crate::engine::{Budget, best_move};
use crate::host::{Analysis, Host, Visitor};
use crate::language::text;
use crate::model::GameId;
use crate::rules::Color;
use crate::web::app::App;
use crate::web::language::{Said, said};
use crate::web::refusals::{Refusal, Result};
use crate::web::views::position::MoveView;
use crate::wording::reviews::annotated;

pub async fn hint(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Said<MoveView>> {
    let find = async move |host: &Host, visitor: &Visitor| {
        Ok::<_, Refusal>(host.hintable(&visitor.actor, id).await?)
    };
    let loaded = app.visits.run(visitor.clone(), find).await?;
    let search = move |stop| {
        Some(MoveView::new(
            loaded.position(),
            best_move(&loaded.game, &Budget::hint(stop))?.best,
        ))
    };
    let found = app.visits.think(&visitor, search).await?;
    Ok(said(
        &visitor,
        found.ok_or_else(|| Refusal::invalid(text!("hint-no-move")))?,
    ))
}

/// Makes a new analysis of the game with the review in its notes, and leaves the member's own notes on it alone.
pub async fn review(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Json<Value>> {
    let find = async move |host: &Host, visitor: &Visitor| {
        Ok::<_, Refusal>(host.reviewable(&visitor.actor, id).await?)
    };
    let game = app.visits.run(visitor.clone(), find).await?;
    let viewer = game
        .loaded
        .seat(visitor.actor.player.id)
        .unwrap_or(Color::White);
    // The notes can be exported as PGN, which has the variant's letters.
    let locale = visitor.actor.player.locale().language.into();
    let search = move |stop| {
        let tree = annotated(
            &game.loaded.game,
            &game.review(&Budget::review(stop)),
            locale,
        );
        let mut analysis = Analysis::new(game.loaded.game, viewer, Some(id));
        analysis.tree = tree;
        analysis
    };
    let mut analysis = app.visits.think(&visitor, search).await?;
    app.visits
        .run(visitor, async move |host, visitor| {
            host.keep_analysis(&visitor.actor, &mut analysis).await?;
            Ok(Json(
                json!({ "url": format!("/analyses/{}?ply=0", analysis.id) }),
            ))
        })
        .await
}
