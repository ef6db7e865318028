//! An analysis page: its tree, and the position at one of its nodes.

use serde::Serialize;

use super::board::BoardView;
use super::game::conditional_lines;
use super::position::{PlyView, PositionView};
use super::sides::Side;
use crate::host::{Actor, Analysis, Host, LoadedGame, Result, limits};
use crate::language::{Text, ToText};
use crate::model::{AnalysisId, GameId, Revision};
use crate::notation::{Arrow, coordinate_line};
use crate::rules::Game;
use crate::wording::phrases::game_label;
use crate::wording::rulebook::general_rules;
use crate::wording::states::analysis_state;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    id: AnalysisId,
    pub title: Text,
    board: BoardView,
    rules: Vec<Text>,
    viewer: Side,
    game: Option<FollowedGame>,
    nodes: Vec<NodeView>,
    line: String,
    #[serde(flatten)]
    state: LineState,
    offers_engine: bool,
    limits: Limits,
}

/// How things stand at the end of a line.
#[derive(Serialize)]
pub struct LineState {
    position: PositionView,
    status: Text,
}

#[derive(Serialize)]
struct FollowedGame {
    id: GameId,
    revision: Revision,
    line: String,
    seat: Option<Side>,
    conditional: Vec<Text>,
}

#[derive(Serialize)]
struct NodeView {
    parent: Option<usize>,
    #[serde(rename = "move")]
    ply: Option<PlyView>,
    note: String,
    arrows: Vec<Arrow>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Limits {
    note_chars: usize,
    arrows: usize,
}

impl LineState {
    pub fn new(line: &Game) -> LineState {
        LineState {
            position: PositionView::new(line),
            status: analysis_state(line),
        }
    }
}

impl AnalysisView {
    pub async fn new(
        host: &Host,
        actor: &Actor,
        analysis: &Analysis,
        line: &Game,
    ) -> Result<AnalysisView> {
        let variant = line.start().variant();
        let moves = analysis.tree_moves()?;
        let plies = std::iter::once(None).chain(
            moves
                .iter()
                .map(|(before, mv)| Some(PlyView::new(before, *mv))),
        );
        let nodes = analysis
            .tree
            .nodes()
            .iter()
            .zip(plies)
            .map(|(node, ply)| NodeView {
                parent: node.parent(),
                ply,
                note: node.note.clone(),
                arrows: node.arrows.clone(),
            });
        let game = match &analysis.followed {
            Some(loaded) => Some(FollowedGame::new(host, actor, loaded).await?),
            None => None,
        };
        Ok(AnalysisView {
            id: analysis.id,
            title: match &analysis.followed {
                Some(loaded) => game_label(loaded, &actor.player),
                None => variant.to_text(),
            },
            board: BoardView::new(variant),
            rules: general_rules(variant),
            viewer: actor
                .player
                .settings
                .orientation
                .viewer(analysis.viewer)
                .into(),
            game,
            nodes: nodes.collect(),
            line: coordinate_line(line),
            state: LineState::new(line),
            offers_engine: !host.is_in_play(analysis.origin).await?,
            limits: Limits {
                note_chars: limits::NOTE_CHARS,
                arrows: limits::ARROWS,
            },
        })
    }
}

impl FollowedGame {
    async fn new(host: &Host, actor: &Actor, loaded: &LoadedGame) -> Result<FollowedGame> {
        Ok(FollowedGame {
            id: loaded.record.id,
            revision: loaded.record.revision,
            line: coordinate_line(&loaded.game),
            seat: loaded.check_seat(actor, None).ok().map(Side::from),
            conditional: conditional_lines(host, actor, loaded).await?,
        })
    }
}
