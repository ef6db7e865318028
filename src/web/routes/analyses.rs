//! Working in an analysis's tree.

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Engine};
use crate::host::{Actor, Analysis, Denied, Host, TreeEdit, Visitor};
use crate::language::{Locale, Text, text};
use crate::model::AnalysisId;
use crate::notation::{Arrow, parse_coordinates, read_line, shown_moves};
use crate::rules::{Game, Position};
use crate::web::app::App;
use crate::web::language::{Said, said};
use crate::web::pages::{self, Page};
use crate::web::refusals::{Refusal, Result, quote};
use crate::web::views::analysis::{AnalysisView, LineState};
use crate::web::views::position::MoveView;
use crate::wording::illegal_moves::explain_line;
use crate::wording::phrases::score_phrase;

/// How many lines the engine shows, and the longest.
const ENGINE_LINES: usize = 3;
const ENGINE_PLIES: usize = 6;

/// A node of the tree: by its line, or after some plies of the main line, or else at the end of that.
#[derive(Deserialize)]
pub struct Place {
    line: Option<String>,
    ply: Option<usize>,
}

impl Place {
    /// A line that has been removed from elsewhere gives way to as much of it as is left.
    fn find(&self, analysis: &Analysis) -> Result<Game> {
        let mut line = match &self.line {
            Some(moves) => analysis.line(moves)?,
            None => analysis.main_line()?,
        };
        line.truncate(
            analysis
                .tree
                .plies_of(&line)
                .min(self.ply.unwrap_or(usize::MAX)),
        );
        Ok(line)
    }
}

async fn view(host: &Host, actor: &Actor, id: AnalysisId, place: &Place) -> Result<AnalysisView> {
    let analysis = host.analysis(actor, id).await?;
    Ok(AnalysisView::new(host, actor, &analysis, &place.find(&analysis)?).await?)
}

pub async fn page(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<AnalysisId>,
    Query(place): Query<Place>,
) -> Result<Page> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let analysis = view(host, &visitor.actor, id, &place).await?;
            Ok(pages::render(
                "analysis.html",
                &analysis.title,
                &visitor.actor.player,
                &analysis,
            )?)
        })
        .await
}

pub async fn show(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<AnalysisId>,
    Query(place): Query<Place>,
) -> Result<Said<AnalysisView>> {
    app.visits
        .run(visitor, async move |host, visitor| {
            Ok(said(visitor, view(host, &visitor.actor, id, &place).await?))
        })
        .await
}

#[derive(Deserialize)]
pub struct AtLine {
    line: String,
}

pub async fn position(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<AnalysisId>,
    Query(at): Query<AtLine>,
) -> Result<Said<LineState>> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let line = host.analysis(&visitor.actor, id).await?.line(&at.line)?;
            Ok(said(visitor, LineState::new(&line)))
        })
        .await
}

pub async fn pgn(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<AnalysisId>,
) -> Result<impl IntoResponse> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let pgn = host.analysis(&visitor.actor, id).await?.pgn()?;
            Ok((
                [(
                    CONTENT_DISPOSITION,
                    format!("attachment; filename=\"analysis-{id}.pgn\""),
                )],
                pgn,
            ))
        })
        .await
}

#[derive(Deserialize)]
pub struct NewEdit {
    line: String,
    edit: Edit,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Edit {
    Play {
        #[serde(rename = "move")]
        coordinates: String,
    },
    Type {
        text: String,
    },
    Note {
        text: String,
        #[serde(default)]
        replaces: String,
    },
    Arrows {
        arrows: Vec<Arrow>,
    },
    Promote,
    Remove,
}

impl Edit {
    fn read(self, position: &Position, locale: Locale) -> Result<TreeEdit> {
        Ok(match self {
            Edit::Play { coordinates } => TreeEdit::Play(vec![
                parse_coordinates(position, &coordinates).ok_or(Denied::NoSuchLine)?,
            ]),
            Edit::Type { text } => {
                let moves = read_line(position, &text, locale);
                TreeEdit::Play(
                    moves.map_err(|fault| Refusal::invalid(explain_line(&fault, quote)))?,
                )
            }
            Edit::Note { text, replaces } => TreeEdit::ReplaceNote {
                old: replaces,
                new: text,
            },
            Edit::Arrows { arrows } => TreeEdit::SetArrows(arrows),
            Edit::Promote => TreeEdit::Promote,
            Edit::Remove => TreeEdit::Remove,
        })
    }
}

pub async fn edit(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<AnalysisId>,
    Json(new): Json<NewEdit>,
) -> Result<Said<AnalysisView>> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let actor = &visitor.actor;
            let mut analysis = host.analysis(actor, id).await?;
            let line = analysis.line(&new.line)?;
            let edit = new.edit.read(line.position(), actor.player.locale())?;
            let line = analysis.edit(line, edit)?;
            host.keep_analysis(actor, &mut analysis).await?;
            Ok(said(
                visitor,
                AnalysisView::new(host, actor, &analysis, &line).await?,
            ))
        })
        .await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    line: String,
    #[serde(default)]
    answers_any: bool,
}

pub async fn plan(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<AnalysisId>,
    Json(branch): Json<Branch>,
) -> Result<Said<AnalysisView>> {
    app.visits
        .run(visitor, async move |host, visitor| {
            let actor = &visitor.actor;
            let analysis = host.analysis(actor, id).await?;
            let line = analysis.line(&branch.line)?;
            host.plan_branch(actor, &analysis, line.clone(), branch.answers_any)
                .await?;
            Ok(said(
                visitor,
                AnalysisView::new(host, actor, &analysis, &line).await?,
            ))
        })
        .await
}

#[derive(Serialize)]
pub struct EngineLine {
    text: Text,
    moves: Vec<MoveView>,
    /// The next best moves, in words.
    others: Vec<Text>,
}

pub async fn engine(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<AnalysisId>,
    Json(at): Json<AtLine>,
) -> Result<Said<EngineLine>> {
    let line = app
        .visits
        .run(visitor.clone(), async move |host, visitor| {
            let analysis = host.analysis(&visitor.actor, id).await?;
            let line = analysis.line(&at.line)?;
            host.check_fair_play(&visitor.actor, &line, analysis.origin)
                .await?;
            Ok::<_, Refusal>(line)
        })
        .await?;
    let search = move |stop| {
        let budget = Budget::hint(stop);
        let verdicts = Engine::new(line.start().variant(), budget.nodes).best_lines(
            &line,
            &budget,
            ENGINE_LINES,
            |_| (),
        );
        (verdicts, line)
    };
    let (verdicts, line) = app.visits.think(&visitor, search).await?;
    app.visits
        .run(visitor, async move |host, visitor| {
            let mut lines = Vec::new();
            for mut verdict in verdicts {
                verdict.line.truncate(ENGINE_PLIES);
                let mut shown = Game::new(line.position().clone());
                for &mv in host.fair_part(&visitor.actor, &line, &verdict.line).await? {
                    shown.push(mv);
                }
                // A game has come to this position during the search.
                if shown.moves().is_empty() {
                    return Err(Denied::PositionInPlay.into());
                }
                let score = score_phrase(
                    line.start().variant(),
                    line.position().turn().pick(verdict.score, -verdict.score),
                );
                lines.push((
                    text!("web-engine-line", moves = shown_moves(&shown, 0), score),
                    shown,
                ));
            }
            let mut lines = lines.into_iter();
            let (text, best) = lines
                .next()
                .ok_or_else(|| Refusal::invalid(text!("hint-no-move")))?;
            Ok(said(
                visitor,
                EngineLine {
                    text,
                    moves: best
                        .history()
                        .map(|(before, mv)| MoveView::new(before, mv))
                        .collect(),
                    others: lines.map(|(text, _)| text).collect(),
                },
            ))
        })
        .await
}
