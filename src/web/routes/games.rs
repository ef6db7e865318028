//! The list of a member's games, and playing one.

use crate::host::draw_start;
use crate::web::language::{Said, said};
use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::engine::Level;
use crate::host::{GameAction, MoveInput, Played, Proposal, Visitor};
use crate::language::text;
use crate::model::{Control, GameId, OfferId, Revision};
use crate::web::app::App;
use crate::web::pages::{self, Page};
use crate::web::refusals::{Refusal, Result};
use crate::web::views::game::{Action, GameView, vacation_warning};
use crate::web::views::overview::Overview;
use crate::web::views::sides::Side;

pub async fn overview_page(State(app): State<App>, visitor: Visitor) -> Result<Page> {
    app.visits
        .run(visitor, async |host, visitor| {
            let overview = Overview::new(host, visitor).await?;
            Ok(pages::render(
                "games.html",
                text!("web-title-games"),
                &visitor.actor.player,
                overview,
            )?)
        })
        .await
}

pub async fn overview(State(app): State<App>, visitor: Visitor) -> Result<Said<Overview>> {
    app.visits
        .run(visitor, async |host, visitor| {
            Ok(said(visitor, Overview::new(host, visitor).await?))
        })
        .await
}

#[derive(Deserialize)]
pub struct NewGame {
    variant: String,
    level: u8,
    color: Option<Side>,
}

pub async fn start(
    State(app): State<App>,
    visitor: Visitor,
    Json(game): Json<NewGame>,
) -> Result<Json<Value>> {
    let level = Level::new(game.level.into()).ok_or(Refusal::of_status(StatusCode::BAD_REQUEST))?;
    let home = app.visits.starter(&visitor).await?;
    app.visits
        .act(visitor, async move |host, _| {
            let proposal = Proposal {
                opponent: None,
                start: draw_start(&host.variant_named(&home, &game.variant).await?),
                color: game.color.map(Into::into),
                control: Control::None,
                rated: false,
                is_assisted: false,
            };
            let loaded = host.play_computer(&home, level, proposal).await?;
            Ok(Json(
                json!({ "url": format!("/games/{}", loaded.record.id) }),
            ))
        })
        .await
}

pub async fn page(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Page> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let game = GameView::new(host, &visitor.actor, id, None).await?;
            Ok(pages::render(
                "game.html",
                &game.title,
                &visitor.actor.player,
                &game,
            )?)
        })
        .await
}

#[derive(Default, Deserialize)]
pub struct Step {
    ply: Option<usize>,
}

pub async fn show(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Query(step): Query<Step>,
) -> Result<Said<GameView>> {
    app.visits
        .run(visitor, async move |host, visitor| {
            Ok(said(
                visitor,
                GameView::new(host, &visitor.actor, id, step.ply).await?,
            ))
        })
        .await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewMove {
    revision: Revision,
    #[serde(rename = "move")]
    coordinates: String,
    #[serde(default)]
    ends_vacation: bool,
}

pub async fn play(
    State(app): State<App>,
    mut visitor: Visitor,
    Path(id): Path<GameId>,
    Json(new): Json<NewMove>,
) -> Result<Said<GameView>> {
    let input = MoveInput::Picked {
        coordinates: new.coordinates,
        ends_vacation: new.ends_vacation,
    };
    let Played::Done(done) = app.visits.play(&visitor, id, new.revision, input).await? else {
        // A picked move raises no other question.
        return Err(Refusal {
            status: StatusCode::CONFLICT,
            reason: vacation_warning(),
        });
    };
    if let Some(color) = done.loaded.seat(visitor.actor.player.id) {
        visitor.actor.player = done.loaded.players[color].clone();
    }
    let shown = show(State(app), visitor, Path(id), Query(Step::default())).await;
    shown.map_err(|refusal| Refusal {
        reason: text!("web-moved-unseen"),
        ..refusal
    })
}

#[derive(Deserialize)]
pub struct NewAction {
    revision: Revision,
    action: Action,
    offer: Option<OfferId>,
}

pub async fn act(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Json(new): Json<NewAction>,
) -> Result<Said<GameView>> {
    let action = match new.action {
        Action::OfferDraw => GameAction::OfferDraw,
        Action::ClaimDraw => GameAction::ClaimDraw,
        Action::ClaimGame => GameAction::ClaimGame,
        Action::AskTakeback => GameAction::AskTakeback,
        Action::Abort => GameAction::Abort,
        Action::Resign => GameAction::Resign,
        Action::Accept => GameAction::Answer {
            offer: new.offer,
            accept: true,
        },
        Action::Decline => GameAction::Answer {
            offer: new.offer,
            accept: false,
        },
        Action::ClearConditional => GameAction::ClearLines,
    };
    app.visits
        .act(visitor, async move |host, visitor| {
            host.act(&visitor.actor, id, Some(new.revision), action)
                .await?;
            Ok(said(
                visitor,
                GameView::new(host, &visitor.actor, id, None).await?,
            ))
        })
        .await
}
