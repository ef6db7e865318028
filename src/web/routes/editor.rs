//! Opening an analysis: of a game, of a pasted FEN or PGN, or of a position that is set up by hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::host::{Actor, Analysis, Host, Visitor, limits};
use crate::language::text;
use crate::model::GameId;
use crate::notation::{FenError, parse_fen, place_pieces, read_pgn};
use crate::rules::{Game, Position, Variant};
use crate::web::app::App;
use crate::web::pages::{self, Page};
use crate::web::refusals::{Refusal, Result, quote};
use crate::web::views::board::{BoardView, VariantChoice};
use crate::web::views::position::Placement;
use crate::web::views::sides::Side;
use crate::wording::illegal_moves::explain_pgn;

#[derive(Deserialize)]
pub struct Chosen {
    variant: Option<String>,
}

#[derive(Serialize)]
struct EditorView {
    variants: Vec<VariantChoice>,
    board: BoardView,
    pieces: BTreeMap<String, char>,
}

pub async fn page(
    State(app): State<App>,
    visitor: Visitor,
    Query(chosen): Query<Chosen>,
) -> Result<Page> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let home = host.at_home(visitor).await?;
            let variant = host
                .variant_or_default(&home, chosen.variant.as_deref())
                .await?;
            let editor = EditorView {
                variants: VariantChoice::list(host, &home).await?,
                board: BoardView::new(&variant),
                pieces: Placement::new(&Game::new(Position::start(&variant))).pieces,
            };
            Ok(pages::render(
                "editor.html",
                text!("web-title-editor"),
                &home.player,
                editor,
            )?)
        })
        .await
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Source {
    Game {
        game: GameId,
    },
    Text {
        variant: String,
        text: String,
    },
    Setup {
        variant: String,
        pieces: BTreeMap<String, char>,
        turn: Side,
        castling: bool,
    },
}

pub async fn open(
    State(app): State<App>,
    visitor: Visitor,
    Json(source): Json<Source>,
) -> Result<Json<Value>> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let home = host.at_home(visitor).await?;
            let mut analysis = match source {
                Source::Game { game } => host.analysis_of(&visitor.actor, game).await?,
                Source::Text { variant, text } => {
                    read_pasted(
                        host,
                        &home,
                        &host.variant_named(&home, &variant).await?,
                        &text,
                    )
                    .await?
                }
                Source::Setup {
                    variant,
                    pieces,
                    turn,
                    castling,
                } => {
                    let variant = host.variant_named(&home, &variant).await?;
                    let placed = pieces
                        .iter()
                        .map(|(square, &letter)| (square.as_str(), letter));
                    let position = place_pieces(&variant, placed, turn.into(), castling);
                    from_position(position.map_err(|FenError(cause)| {
                        Refusal::invalid(text!("web-bad-setup", variant, cause))
                    })?)
                }
            };
            host.keep_analysis(&visitor.actor, &mut analysis).await?;
            Ok(Json(json!({ "url": format!("/analyses/{}", analysis.id) })))
        })
        .await
}

fn from_position(position: Position) -> Analysis {
    let viewer = position.turn();
    Analysis::new(Game::new(position), viewer, None)
}

/// A FEN that does not fit the chosen variant opens in the likeliest that it does fit, and a PGN in the one that it names.
async fn read_pasted(
    host: &Host,
    actor: &Actor,
    chosen: &Arc<Variant>,
    text: &str,
) -> Result<Analysis> {
    if text.len() > limits::UPLOAD_BYTES {
        return Err(Refusal::of_status(StatusCode::PAYLOAD_TOO_LARGE));
    }
    let text = text.trim_start_matches('\u{feff}');
    let FenError(cause) = match parse_fen(chosen, text) {
        Ok(position) => return Ok(from_position(position)),
        Err(error) => error,
    };
    if let Some(position) = host
        .fitting_positions(actor, text)
        .await?
        .into_iter()
        .next()
    {
        return Ok(from_position(position));
    }
    if is_meant_as_fen(text) {
        return Err(Refusal::invalid(text!("bad-fen", variant = chosen, cause)));
    }
    let own = host.tagged_variant(actor, text).await?;
    let mut games = read_pgn(text, own.as_ref().or(Some(chosen)));
    match (games.next(), games.next()) {
        (Some(Ok(pgn)), None) => Ok(Analysis::of_pgn(pgn)?),
        (Some(Err(error)), _) => Err(Refusal::invalid(text!(
            "analyse-bad-pgn",
            cause = explain_pgn(&error, quote, str::to_owned)
        ))),
        _ => Err(Refusal::invalid(text!("web-several-games"))),
    }
}

/// Whether it has ranks between slashes, outside any tag or comment of a PGN. A drawn result has two slashes as well.
fn is_meant_as_fen(text: &str) -> bool {
    let has_ranks = |word: &str| word.matches('/').count() >= 2 && !word.contains("1/2-1/2");
    !text.contains(['[', '{', ';']) && text.split_whitespace().any(has_ranks)
}
