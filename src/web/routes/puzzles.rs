//! Being set a puzzle, and solving it.

use axum::Json;
use axum::extract::{Path, State};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::{Actor, Denied, PuzzleAction, Visitor};
use crate::language::text;
use crate::model::{ChannelId, PuzzleId};
use crate::notation::parse_coordinates;
use crate::web::app::App;
use crate::web::language::{Said, said};
use crate::web::pages::{self, Page};
use crate::web::refusals::Result;
use crate::web::views::puzzle::PuzzleView;

#[derive(Deserialize)]
pub struct Wish {
    variant: String,
}

pub async fn next(
    State(app): State<App>,
    visitor: Visitor,
    Json(wish): Json<Wish>,
) -> Result<Json<Value>> {
    app.visits
        .run(visitor, async move |host, visitor| {
            // Nothing here says that they still see their channel, so they are in none, and get no puzzle from its games.
            let home = Actor {
                channel: ChannelId::default(),
                ..host.at_home(visitor).await?
            };
            let solving = host
                .next_puzzle(&home, &host.variant_named(&home, &wish.variant).await?)
                .await?;
            Ok(Json(
                json!({ "url": format!("/puzzles/{}", solving.attempt.puzzle) }),
            ))
        })
        .await
}

pub async fn page(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<PuzzleId>,
) -> Result<Page> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let view = PuzzleView::new(&host.solving(&visitor.actor, Some(id)).await?);
            Ok(pages::render(
                "puzzle.html",
                text!("web-title-puzzle"),
                &visitor.actor.player,
                view,
            )?)
        })
        .await
}

#[derive(Deserialize)]
pub struct Answer {
    /// How far the puzzle had got on the page.
    ply: u16,
    #[serde(flatten)]
    step: Step,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Step {
    Play { r#move: String },
    Hint,
    Solution,
}

/// An answer to an earlier step changes nothing, and gets the puzzle as it stands.
pub async fn answer(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<PuzzleId>,
    Json(answer): Json<Answer>,
) -> Result<Said<PuzzleView>> {
    app.visits
        .act(visitor, async move |host, visitor| {
            let solving = host.solving(&visitor.actor, Some(id)).await?;
            if solving.attempt.ply != answer.ply || solving.is_over() {
                return Ok(said(visitor, PuzzleView::new(&solving)));
            }
            let action = match answer.step {
                Step::Play { r#move } => PuzzleAction::Play(
                    parse_coordinates(solving.line.position(), &r#move)
                        .ok_or(Denied::PuzzleMovedOn)?,
                ),
                Step::Hint => PuzzleAction::Hint,
                Step::Solution => PuzzleAction::Reveal,
            };
            let answered = host.answer_puzzle(&visitor.actor, solving, action).await?;
            Ok(said(visitor, PuzzleView::after(&answered, action)))
        })
        .await
}
