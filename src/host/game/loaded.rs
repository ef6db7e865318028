//! A stored game, loaded and replayed.

use std::sync::Arc;

use crate::host::{Denied, Host, Result};
use crate::model::Site;
use crate::model::{
    GameId, GameRecord, Moment, Now, Offer, Player, PlayerId, Progress, RatingStep, Span,
};
use crate::notation::{parse_coordinates, parse_fen};
use crate::rules::{ByColor, Color, Game, Position, Variant};
use crate::store::{Db, StoreError, StoredGame};

#[derive(Clone, Debug)]
pub struct LoadedGame {
    pub record: GameRecord,
    pub game: Game,
    pub players: ByColor<Player>,
    pub offer: Option<Offer>,
    /// The outage time given back to the turn in which it was loaded. Under a minute is not worth a remark, and counts as none.
    pub outage: Span,
    /// What its result did to White's rating and to Black's. Empty if it has no rated result.
    pub ratings: Vec<RatingStep>,
    /// Where it can be opened in a browser.
    pub site: Option<Site>,
    pub(in crate::host) has_plans: bool,
    pub(in crate::host) has_notices: bool,
}

impl LoadedGame {
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn variant(&self) -> &Arc<Variant> {
        self.position().variant()
    }

    pub fn turn(&self) -> Color {
        self.position().turn()
    }

    pub fn on_move(&self) -> &Player {
        &self.players[self.turn()]
    }

    pub fn seat(&self, player: PlayerId) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.players[color].id == player)
    }

    pub fn winner(&self) -> Option<Color> {
        match self.record.progress {
            Progress::Finished { winner, .. } => self.seat(winner?),
            Progress::Running { .. } => None,
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.record.deadline()
    }

    /// Shows the game as it will be once a message has arrived in its channel. Nothing is stored.
    pub fn assume_shown(&mut self, now: Now) {
        self.record.reachable = true;
        self.record.awaits_board = false;
        self.retime(now);
    }

    pub(in crate::host) fn retime(&mut self, now: Now) {
        let turn = self.turn();
        self.record.retime(&self.players[turn], now);
    }

    /// Whether no move has been taken back. Each board that is not a move's adds a revision without a ply.
    pub fn has_only_advanced(&self) -> bool {
        self.record.revision.0 <= self.game.moves().len() as i64
    }

    /// Whether each side has made a move, after which a game cannot be aborted.
    pub fn is_under_way(&self) -> bool {
        self.game.moves().len() >= 2
    }
}

/// Plays stored moves from a stored start. The error names the first thing that is wrong.
pub(in crate::host) fn replay(
    variant: &Arc<Variant>,
    start: &str,
    moves: &str,
) -> std::result::Result<Game, String> {
    let mut game = Game::new(
        parse_fen(variant, start).map_err(|error| format!("in its start position, {error}"))?,
    );
    // The stored moves, the one being made and a conditional reply.
    game.reserve(moves.split_whitespace().count() + 2);
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        game.push(
            parse_coordinates(game.position(), text)
                .ok_or_else(|| format!("ply {ply}, {text:?}, is not legal"))?,
        );
    }
    Ok(game)
}

impl Host {
    pub(in crate::host) async fn load(&self, db: &mut Db, id: GameId) -> Result<LoadedGame> {
        let StoredGame {
            record,
            moves,
            outage,
            has_offer,
            has_plans,
            has_notices,
        } = db.game(id).await?.ok_or(Denied::NoSuchGame)?;
        let game = replay(
            &self.variant(db, record.ruleset).await?,
            &record.start,
            &moves,
        )
        .map_err(StoreError::Damaged)?;
        Ok(LoadedGame {
            players: ByColor(db.two_players(record.white, record.black).await?),
            offer: if has_offer {
                db.open_offer(id).await?
            } else {
                None
            },
            outage: if outage >= Span::MINUTE && record.is_running() {
                outage
            } else {
                Span::ZERO
            },
            ratings: if record.rated && !record.is_running() {
                db.rating_steps(id).await?
            } else {
                Vec::new()
            },
            record,
            game,
            site: self.site.clone(),
            has_plans,
            has_notices,
        })
    }

    /// Loads a game that is one of many, so that a damaged one is logged and left out.
    pub(in crate::host) async fn load_or_skip(
        &self,
        db: &mut Db,
        id: GameId,
    ) -> Result<Option<LoadedGame>> {
        match self.load(db, id).await {
            Ok(loaded) => Ok(Some(loaded)),
            Err(Denied::NoSuchGame) => Ok(None),
            Err(Denied::Store(error @ StoreError::Damaged(_))) => {
                tracing::error!(game = id.0, %error, "skipping a damaged game");
                Ok(None)
            }
            Err(other) => Err(other),
        }
    }
}
