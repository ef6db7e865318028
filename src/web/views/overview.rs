//! The page of a member's games.

use serde::Serialize;

use super::board::{BoardView, VariantChoice};
use super::game::{status, viewer};
use super::position::Placement;
use super::sides::Side;
use crate::engine::Level;
use crate::host::{Actor, Host, LoadedGame, Result, Visitor};
use crate::language::{Text, ToText, text};
use crate::model::{AnalysisId, GameId};
use crate::rules::Color;
use crate::wording::phrases::{level_names, player_name};

/// The finished games that are listed.
const RECENT_GAMES: usize = 12;

#[derive(Serialize)]
pub struct Overview {
    games: Vec<GameSummary>,
    analyses: Vec<LooseAnalysis>,
    variants: Vec<VariantChoice>,
    levels: Vec<LevelChoice>,
}

#[derive(Serialize)]
struct GameSummary {
    id: GameId,
    board: BoardView,
    title: Text,
    status: Text,
    group: Group,
    deadline: Option<i64>,
    viewer: Side,
    placement: Placement,
}

/// In the order of the page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Group {
    MyTurn,
    Waiting,
    Watched,
    Finished,
}

#[derive(Serialize)]
struct LooseAnalysis {
    id: AnalysisId,
    name: Text,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LevelChoice {
    id: u8,
    name: Text,
    is_default: bool,
}

impl Overview {
    pub async fn new(host: &Host, visitor: &Visitor) -> Result<Overview> {
        let actor = &visitor.actor;
        let mut ids: Vec<GameId> = host
            .inbox(actor)
            .await?
            .iter()
            .map(|game| game.id)
            .collect();
        let running = ids.len();
        let history = host
            .history(actor.player.id, None, (running + RECENT_GAMES) as u32)
            .await?;
        ids.extend(history.into_iter().skip(running));
        ids.extend(&actor.rights.watched);
        let mut games = Vec::new();
        for id in ids {
            games.extend(
                host.load_games(&[id])
                    .await?
                    .iter()
                    .map(|loaded| GameSummary::new(loaded, actor)),
            );
        }
        games.sort_by_key(|game| game.group);
        let analyses = host.loose_analyses(actor).await?.into_iter();
        let level = |(id, name)| LevelChoice {
            id,
            name,
            is_default: id == Level::DEFAULT.number(),
        };
        Ok(Overview {
            games,
            analyses: analyses
                .map(|(id, variant)| LooseAnalysis {
                    id,
                    name: variant.to_text(),
                })
                .collect(),
            variants: VariantChoice::list(host, &host.at_home(visitor).await?).await?,
            levels: level_names().map(level).collect(),
        })
    }
}

impl GameSummary {
    fn new(loaded: &LoadedGame, actor: &Actor) -> GameSummary {
        let record = &loaded.record;
        let seat = loaded.seat(actor.player.id);
        let name = |color: Color| player_name(&loaded.players[color]);
        GameSummary {
            id: record.id,
            board: BoardView::new(loaded.variant()),
            title: match seat {
                Some(color) => name(!color),
                None => text!(
                    "board-players",
                    white = name(Color::White),
                    black = name(Color::Black)
                ),
            },
            status: status(loaded, actor.now),
            group: match seat {
                None => Group::Watched,
                Some(_) if record.waits_on(actor.player.id) => Group::MyTurn,
                Some(_) if record.is_running() => Group::Waiting,
                Some(_) => Group::Finished,
            },
            deadline: loaded.deadline().map(|at| actor.now.wall_at(at).0),
            viewer: viewer(loaded, actor),
            placement: Placement::new(&loaded.game),
        }
    }
}
