//! What the engine may tell a member. It never advises on a game that they are playing against a person.

use crate::engine::{Budget, Review};
use crate::host::{Actor, Denied, Host, LoadedGame, Result};
use crate::model::GameId;
use crate::notation::fen;
use crate::rules::{Game, Position};

/// The present positions of one member's running games against people, in every server.
struct InPlay(Vec<Position>);

impl InPlay {
    /// Whether a position is one of them, or one move on. Only the placement and the turn are compared, so that
    /// neither other rights nor a copy of the rules get round it.
    fn covers(&self, asked: &Position) -> bool {
        let outline = |position: &Position| {
            (
                fen(position).split(' ').next().map(str::to_owned),
                position.turn(),
            )
        };
        let wanted = outline(asked);
        let leads_there = |now: &Position| {
            now.legal_moves()
                .into_iter()
                .any(|mv| outline(&now.after(mv)) == wanted)
        };
        let mut alike = self.0.iter().filter(|now| now.board() == asked.board());
        alike.any(|now| {
            if now.turn() == asked.turn() {
                outline(now) == wanted
            } else {
                leads_there(now)
            }
        })
    }
}

/// A finished game that a member may have reviewed.
pub struct Reviewable {
    pub loaded: LoadedGame,
    in_play: InPlay,
}

impl Reviewable {
    /// Searches the game, and leaves out any turning point that the member has before them in another.
    pub fn review(&self, budget: &Budget) -> Review {
        let game = &self.loaded.game;
        let mut review = Review::of(game, budget);
        let is_in_play = |ply: usize| {
            game.history()
                .nth(ply)
                .is_some_and(|(before, _)| self.in_play.covers(before))
        };
        review.turning_points.retain(|point| !is_in_play(point.ply));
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
        if let Some(game) = origin
            && self.store.read().await?.is_played_unaided(game).await?
        {
            return Err(Denied::GameInPlay);
        }
        if self.in_play(actor).await?.covers(line.position()) {
            return Err(Denied::PositionInPlay);
        }
        Ok(())
    }

    pub async fn reviewable(&self, actor: &Actor, game: GameId) -> Result<Reviewable> {
        let loaded = self.view(actor, game).await?;
        if loaded.record.is_running() {
            return Err(Denied::StillRunning);
        }
        Ok(Reviewable {
            loaded,
            in_play: self.in_play(actor).await?,
        })
    }

    async fn in_play(&self, actor: &Actor) -> Result<InPlay> {
        let games = self
            .store
            .read()
            .await?
            .running_games_of(actor.player.id)
            .await?;
        let mut positions = Vec::new();
        for game in games {
            for loaded in self.load_games(&[game.id]).await? {
                if loaded.computer().is_none() {
                    positions.push(loaded.position().clone());
                }
            }
        }
        Ok(InPlay(positions))
    }
}
