//! A game's page.

use serde::{Deserialize, Serialize};

use super::board::BoardView;
use super::position::{PlyView, PositionView};
use super::sides::{BySide, Side};
use crate::host::{Actor, Host, LoadedGame, Result};
use crate::language::{Text, text};
use crate::model::{Control, GameId, Now, OfferId, Progress, Revision, Span};
use crate::rules::{Color, Status};
use crate::wording::conditional::spell_line;
use crate::wording::phrases::versioned;
use crate::wording::phrases::{clock_phrase, player_name, rated_phrase, title};
use crate::wording::rulebook::general_rules;
use crate::wording::states::{offer_line, rating_changes, result, turn_line};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    #[serde(skip)]
    pub title: Text,
    id: GameId,
    revision: Revision,
    heading: Text,
    board: BoardView,
    rules: Vec<Text>,
    terms: Text,
    players: BySide<PlayerView>,
    seat: Option<Side>,
    viewer: Side,
    is_running: bool,
    is_my_turn: bool,
    offers_hint: bool,
    status: Text,
    warning: Option<Text>,
    plies: Vec<PlyView>,
    ply: usize,
    position: PositionView,
    offer: Option<OfferView>,
    actions: Vec<Action>,
    conditional: Vec<Text>,
    next: Option<GameId>,
}

#[derive(Serialize)]
struct PlayerView {
    name: Text,
    clock: Option<ClockView>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ClockView {
    seconds: u64,
    is_running: bool,
}

#[derive(Serialize)]
struct OfferView {
    id: OfferId,
    text: Text,
}

/// What a game's page can do, other than move.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    OfferDraw,
    ClaimDraw,
    ClaimGame,
    AskTakeback,
    Abort,
    Resign,
    Accept,
    Decline,
    ClearConditional,
}

impl GameView {
    /// The game after `ply` plies, or as it stands.
    pub async fn new(
        host: &Host,
        actor: &Actor,
        id: GameId,
        ply: Option<usize>,
    ) -> Result<GameView> {
        let loaded = host.view(actor, id).await?;
        let reader = &actor.player;
        let seat = loaded.seat(reader.id);
        let is_my_turn = loaded.record.waits_on(reader.id);
        let mut line = loaded.game.clone();
        line.truncate(ply.unwrap_or(usize::MAX));
        let conditional = conditional_lines(host, actor, &loaded).await?;
        let mut actions = actions(host, actor, &loaded).await?;
        if !conditional.is_empty() {
            actions.push(Action::ClearConditional);
        }
        let inbox = host.inbox(actor).await?;
        let next = inbox
            .iter()
            .find(|other| other.id != id && other.waits_on(reader.id));
        Ok(GameView {
            title: title(&loaded),
            id,
            revision: loaded.record.revision,
            heading: versioned(loaded.variant().name(), loaded.record.version),
            board: BoardView::new(loaded.variant()),
            rules: general_rules(loaded.variant()),
            terms: terms(&loaded),
            players: BySide::new(|color| PlayerView {
                name: player_name(&loaded.players[color]),
                clock: clock(&loaded, color, actor.now),
            }),
            seat: seat.map(Side::from),
            viewer: viewer(&loaded, actor),
            is_running: loaded.record.is_running(),
            is_my_turn,
            offers_hint: is_my_turn && loaded.computer().is_some(),
            status: status(&loaded, actor.now),
            warning: (is_my_turn && reader.ends_vacation_by_moving(actor.now))
                .then(vacation_warning),
            plies: loaded
                .game
                .history()
                .map(|(before, mv)| PlyView::new(before, mv))
                .collect(),
            ply: line.moves().len(),
            position: PositionView::new(&line),
            offer: loaded.offer.map(|offer| OfferView {
                id: offer.id,
                text: offer_line(&loaded, offer, player_name),
            }),
            actions,
            conditional,
            next: next.map(|game| game.id),
        })
    }
}

pub fn vacation_warning() -> Text {
    text!("web-ends-vacation")
}

/// The side that the actor has at the bottom.
pub fn viewer(loaded: &LoadedGame, actor: &Actor) -> Side {
    let own = loaded.seat(actor.player.id).unwrap_or(Color::White);
    actor.player.settings.orientation.viewer(own).into()
}

/// Whose move it is and why any clock stands, or else the result.
pub fn status(loaded: &LoadedGame, now: Now) -> Text {
    if let Progress::Finished { ending, .. } = loaded.record.progress {
        let ratings = rating_changes(loaded, player_name).unwrap_or_default();
        return Text::sentences([result(loaded, ending, player_name), ratings]);
    }
    let mut sentences = vec![turn_line(loaded, player_name)];
    if let Some(end) = loaded.on_move().vacation_end {
        sentences.push(text!("web-on-vacation", time = (end - now.service).rough()));
    }
    if !loaded.record.reachable {
        sentences.push(text!("board-paused"));
    }
    Text::sentences(sentences)
}

/// The actor's own lines, in words.
pub async fn conditional_lines(
    host: &Host,
    actor: &Actor,
    loaded: &LoadedGame,
) -> Result<Vec<Text>> {
    let Ok(color) = loaded.check_seat(actor, None) else {
        return Ok(Vec::new());
    };
    let lines = host.conditional_lines(loaded, actor.player.id).await?;
    Ok(lines
        .iter()
        .map(|line| spell_line(loaded.position(), line, color))
        .collect())
}

fn terms(loaded: &LoadedGame) -> Text {
    let record = &loaded.record;
    let mut parts = vec![
        clock_phrase(record.clock.control),
        rated_phrase(record.rated),
    ];
    parts.extend(
        record
            .tournament
            .map(|number| text!("board-tournament", number)),
    );
    if record.on_ladder {
        parts.push(text!("board-ladder"));
    }
    if record.is_assisted {
        parts.push(text!("board-assisted"));
    }
    Text::join(parts, " · ")
}

fn clock(loaded: &LoadedGame, color: Color, now: Now) -> Option<ClockView> {
    let clock = &loaded.record.clock;
    if clock.control == Control::None
        || !loaded.record.is_running()
        || loaded.players[color].is_computer()
    {
        return None;
    }
    let is_on_move = color == loaded.turn();
    let used = if is_on_move {
        clock.used_at(now.service)
    } else {
        Span::ZERO
    };
    Some(ClockView {
        seconds: (clock.time(color) - used).duration().as_secs(),
        is_running: is_on_move && clock.running_since.is_some(),
    })
}

/// What is worth a button now. The host still checks whichever is pressed.
async fn actions(host: &Host, actor: &Actor, loaded: &LoadedGame) -> Result<Vec<Action>> {
    let Ok(color) = loaded.check_seat(actor, None) else {
        return Ok(Vec::new());
    };
    let is_friendly = host.is_friendly(&loaded.record).await?;
    let is_asked = loaded
        .offer
        .is_some_and(|offer| offer.player != actor.player.id);
    let may_ask = loaded.offer.is_none();
    let candidates = [
        (Action::Accept, is_asked),
        (Action::Decline, is_asked),
        (Action::ClaimDraw, loaded.game.status() == Status::Claimable),
        (
            Action::ClaimGame,
            color != loaded.turn() && loaded.record.is_claimable(actor.now),
        ),
        (Action::OfferDraw, may_ask),
        (
            Action::AskTakeback,
            may_ask && is_friendly && loaded.takeback_plies(color).is_some(),
        ),
        (Action::Abort, is_friendly && !loaded.is_under_way()),
        (Action::Resign, true),
    ];
    Ok(candidates
        .into_iter()
        .filter_map(|(action, is_open)| is_open.then_some(action))
        .collect())
}
