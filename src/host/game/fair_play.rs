//! What the engine may tell a member. It advises nobody on a running game between people, unless they agreed to that.

use std::collections::HashMap;

use super::loaded::LoadedGame;
use crate::engine::{Budget, Review, Score, best_move};
use crate::host::denied::Denied;
use crate::host::{Actor, Host, Result, VoteGame};
use crate::model::GameId;
use crate::notation::{fen, is_start};
use crate::rules::Move;
use crate::rules::{Game, Position};

/// A level position within this many plies of the usual start is a common opening.
const OPENING_PLIES: usize = 10;
/// A position is level if a search of this many nodes finds neither side that far ahead.
const GLANCE_NODES: u64 = 5_000;
const LEVEL: Score = 120;

/// The placement and the turn. Only those are compared, so that neither other rights nor a copy of the rules get round it.
pub(in crate::host) fn placement(position: &Position) -> String {
    fen(position)
        .split(' ')
        .take(2)
        .collect::<Vec<_>>()
        .join(" ")
}

pub(in crate::host) fn is_in_opening(game: &Game, plies: usize) -> bool {
    plies <= OPENING_PLIES && is_start(game.start())
}

fn is_level(position: &Position) -> bool {
    is_start(position)
        || best_move(&Game::new(position.clone()), &Budget::nodes(GLANCE_NODES))
            .is_none_or(|verdict| verdict.score.abs() <= LEVEL)
}

fn positions(line: &Game) -> impl Iterator<Item = &Position> {
    line.history()
        .map(|(before, _)| before)
        .chain([line.position()])
}

fn placements(line: &Game) -> Vec<String> {
    positions(line).map(placement).collect()
}

impl LoadedGame {
    /// Brings up to date the position by which others' lines are checked.
    pub(super) fn note_placement(&mut self) {
        let is_guarded = self.record.is_running() && self.record.is_unaided();
        self.record.placement = is_guarded.then(|| placement(self.position()));
        self.record.in_opening = is_in_opening(&self.game, self.game.moves().len());
    }
}

/// The running games that bear on what one member may be told about one line.
struct InPlay {
    /// The present positions of the member's own games, in every server, once both players have moved.
    own: Vec<Position>,
    /// The line's placements at which anyone's game stands, each with whether all of those are in their opening.
    anyones: HashMap<String, bool>,
}

impl InPlay {
    /// Whether a game stands at the position that `line` has after `plies`. A common opening counts only for its players.
    fn holds(&self, line: &Game, plies: usize, position: &Position) -> bool {
        let asked = placement(position);
        let Some(&in_opening) = self.anyones.get(&asked) else {
            return false;
        };
        let is_own = self.own.iter().any(|own| placement(own) == asked);
        let is_early = in_opening || is_in_opening(line, plies);
        is_own || !is_early || !is_level(position)
    }

    /// Whether the engine must keep silent at the end of `line`.
    fn forbids(&self, line: &Game) -> bool {
        let passes_through = positions(line)
            .enumerate()
            .any(|(plies, position)| self.holds(line, plies, position));
        passes_through || self.follows_own(line.position())
    }

    /// Unlike [`InPlay::holds`], this needs no look-up ahead, and so serves for positions that the engine has come to.
    fn is_own_or_next(&self, position: &Position) -> bool {
        self.own
            .iter()
            .any(|own| placement(own) == placement(position))
            || self.follows_own(position)
    }

    /// Whether a position is one move on from one of the member's own.
    fn follows_own(&self, position: &Position) -> bool {
        let asked = placement(position);
        let mut alike = self
            .own
            .iter()
            .filter(|own| own.board() == position.board() && own.turn() != position.turn());
        alike.any(|own| {
            own.legal_moves()
                .into_iter()
                .any(|mv| placement(&own.after(mv)) == asked)
        })
    }
}

/// A finished game that a member may have reviewed.
pub struct Reviewable {
    pub loaded: LoadedGame,
    in_play: InPlay,
}

impl Reviewable {
    /// Searches the game, and says nothing of any position that is in play in another, or of the moves to and from it.
    pub fn review(&self, budget: &Budget) -> Review {
        let game = &self.loaded.game;
        let mut review = Review::of(game, budget);
        for (ply, position) in positions(game).enumerate() {
            if self.in_play.holds(game, ply, position) {
                let earlier = ply.checked_sub(1).map_or(0, |ply| review.scores[ply]);
                review
                    .scores
                    .iter_mut()
                    .skip(ply)
                    .take(2)
                    .for_each(|score| *score = earlier);
                review.faults.retain(|fault| fault.ply.abs_diff(ply) > 1);
            }
        }
        for fault in &mut review.faults {
            let mut line = game.clone();
            line.truncate(fault.ply);
            let is_fair = |&&mv: &&Move| {
                let position = line.position();
                let is_in_play = self.in_play.holds(game, line.moves().len(), position)
                    || self.in_play.is_own_or_next(position);
                line.push(mv);
                !is_in_play
            };
            let shown = fault.better.iter().take_while(is_fair).count();
            fault.better.truncate(shown);
        }
        review.faults.retain(|fault| !fault.better.is_empty());
        review
    }
}

impl Host {
    /// Says whether the engine may show the actor a move at the end of `line`, which was opened from the game `origin`.
    pub async fn check_fair_play(
        &self,
        actor: &Actor,
        line: &Game,
        origin: Option<GameId>,
    ) -> Result<()> {
        if self.is_in_play(origin).await? {
            return Err(Denied::GameInPlay);
        }
        let in_play = self.in_play(actor, placements(line)).await?;
        if in_play.forbids(line) {
            return Err(Denied::PositionInPlay);
        }
        Ok(())
    }

    /// Whether one of the actor's own games stands at a position, or one move before it.
    pub(in crate::host) async fn is_playing_at(
        &self,
        actor: &Actor,
        position: &Position,
    ) -> Result<bool> {
        Ok(self
            .in_play(actor, Vec::new())
            .await?
            .is_own_or_next(position))
    }

    /// Whether a board was opened from a game with which the engine may not help.
    pub async fn is_in_play(&self, origin: Option<GameId>) -> Result<bool> {
        let Some(game) = origin else { return Ok(false) };
        Ok(self.store.read().await?.is_played_unaided(game).await?)
    }

    /// As many of the engine's `moves` after `line` as the actor could have asked for one by one.
    pub async fn fair_part<'m>(
        &self,
        actor: &Actor,
        line: &Game,
        moves: &'m [Move],
    ) -> Result<&'m [Move]> {
        let mut whole = line.clone();
        moves.iter().for_each(|&mv| whole.push(mv));
        let in_play = self.in_play(actor, placements(&whole)).await?;
        let mut line = line.clone();
        for (shown, &mv) in moves.iter().enumerate() {
            if in_play.forbids(&line) {
                return Ok(&moves[..shown]);
            }
            line.push(mv);
        }
        Ok(moves)
    }

    /// Says whether the actor may play the computer from a set position, whose answer to any first move would be advice.
    pub(in crate::host) async fn check_set_position(
        &self,
        actor: &Actor,
        start: &Position,
    ) -> Result<()> {
        let line = Game::new(start.clone());
        self.check_fair_play(actor, &line, None).await?;
        let next: Vec<Position> = start
            .legal_moves()
            .into_iter()
            .map(|mv| start.after(mv))
            .collect();
        let in_play = self
            .in_play(actor, next.iter().map(placement).collect())
            .await?;
        if next
            .iter()
            .any(|position| in_play.holds(&line, 1, position))
        {
            return Err(Denied::PositionInPlay);
        }
        Ok(())
    }

    /// The actor's game against the computer, if it is their turn and the engine may show them a move.
    pub async fn hintable(&self, actor: &Actor, game: GameId) -> Result<LoadedGame> {
        let loaded = self.view(actor, game).await?;
        if loaded.computer().is_none() || !loaded.record.waits_on(actor.player.id) {
            return Err(Denied::NoHint);
        }
        self.check_fair_play(actor, &Game::new(loaded.position().clone()), None)
            .await?;
        Ok(loaded)
    }

    pub async fn reviewable(&self, actor: &Actor, game: GameId) -> Result<Reviewable> {
        let loaded = self.view(actor, game).await?;
        if loaded.record.is_running() {
            return Err(Denied::StillRunning);
        }
        Ok(Reviewable {
            in_play: self.in_play(actor, placements(&loaded.game)).await?,
            loaded,
        })
    }

    async fn in_play(&self, actor: &Actor, placements: Vec<String>) -> Result<InPlay> {
        let games = self
            .store
            .read()
            .await?
            .running_games_of(actor.player.id)
            .await?;
        let mut own = Vec::new();
        for game in games.iter().filter(|game| game.is_unaided()) {
            for loaded in self.load_games(&[game.id]).await? {
                if loaded.is_under_way() || !is_start(loaded.game.start()) {
                    own.push(loaded.position().clone());
                }
            }
        }

        let mut db = self.store.read().await?;
        for id in db.vote_games_of(actor.player.id).await? {
            let Ok(VoteGame { game, .. }) = self.load_vote_game(&mut db, id).await else {
                continue;
            };
            if game.moves().len() >= 2 || !is_start(game.start()) {
                own.push(game.position().clone());
            }
        }
        let anyones = db.placements_in_play(&placements).await?;
        Ok(InPlay {
            own,
            anyones: anyones.into_iter().collect(),
        })
    }
}
