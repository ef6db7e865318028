//! Round-robin tournaments. Their results are those of their games, and are stored nowhere else.

mod berger;
mod entry;
mod progress;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::host::members::visibility::Place;
use crate::host::{Actor, Denied, Host, Result};
use crate::model::{
    Ending, Entrant, Pairing, Player, PlayerId, TournamentId, TournamentRecord, TournamentState,
};
use crate::rules::Variant;
use crate::store::Db;

pub use entry::{Leaving, Plan};
pub use standings::Line;

/// A stored tournament, loaded.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub record: TournamentRecord,
    pub variant: Arc<Variant>,
    pub organiser: Player,
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
}

/// How a pairing stands for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Waiting,
    Playing,
    /// With that many half points.
    Played(u32),
    /// Settled without a game: by a withdrawal, a no-show, or a moderator's abort, which scores for nobody.
    Unplayed(u32),
}

impl Outcome {
    pub fn halves(self) -> Option<u32> {
        if let Outcome::Played(halves) | Outcome::Unplayed(halves) = self {
            Some(halves)
        } else {
            None
        }
    }
}

impl Tournament {
    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants
            .iter()
            .find(|entrant| entrant.player.id == player)
    }

    pub fn outcome(&self, pairing: &Pairing, player: PlayerId) -> Outcome {
        let has_left =
            |player: PlayerId| self.entrant(player).is_none_or(|entrant| entrant.withdrawn);
        let won = 2 * u32::from(pairing.winner == Some(player));
        match (pairing.game, pairing.ending) {
            (None, _) if has_left(pairing.white) || has_left(pairing.black) => {
                Outcome::Unplayed(2 * u32::from(!has_left(player)))
            }
            (None, _) => Outcome::Waiting,
            (Some(_), None) => Outcome::Playing,
            (Some(_), Some(ending)) if ending.is_void() || ending == Ending::Forfeit => {
                Outcome::Unplayed(won)
            }
            (Some(_), Some(_)) => Outcome::Played(if pairing.winner.is_none() { 1 } else { won }),
        }
    }

    /// How many pairings have their result.
    pub fn settled(&self) -> usize {
        self.pairings
            .iter()
            .filter(|pairing| self.outcome(pairing, pairing.white).halves().is_some())
            .count()
    }

    pub fn standings(&self) -> Vec<Line> {
        let number = |player: PlayerId| {
            self.entrants
                .iter()
                .position(|entrant| entrant.player.id == player)
        };
        let score = |(pairing, own, other): (&Pairing, PlayerId, PlayerId)| {
            Some((
                number(own)?,
                number(other)?,
                self.outcome(pairing, own).halves()?,
            ))
        };
        let sides = self
            .pairings
            .iter()
            .flat_map(|p| [(p, p.white, p.black), (p, p.black, p.white)]);
        let withdrawn: Vec<bool> = self
            .entrants
            .iter()
            .map(|entrant| entrant.withdrawn)
            .collect();
        standings::rank(&withdrawn, &sides.filter_map(score).collect::<Vec<_>>())
    }

    /// Those in first place, once it is finished. There are none if everyone withdrew.
    pub fn winners(&self) -> Vec<&Player> {
        let first = self
            .standings()
            .into_iter()
            .filter(|line| line.place == 1)
            .map(|line| &self.entrants[line.entrant]);
        let is_finished = self.record.state == TournamentState::Finished;
        first
            .filter(|entrant| is_finished && !entrant.withdrawn)
            .map(|entrant| &entrant.player)
            .collect()
    }
}

impl Host {
    async fn load_tournament(&self, db: &mut Db, id: TournamentId) -> Result<Tournament> {
        let record = db.tournament(id).await?.ok_or(Denied::NoSuchTournament)?;
        Ok(Tournament {
            variant: self.variant(db, record.ruleset).await?,
            organiser: db.player(record.organiser).await?,
            entrants: db.entrants(id).await?,
            pairings: db.pairings(id).await?,
            record,
        })
    }

    async fn visible_tournament(
        &self,
        db: &mut Db,
        actor: &Actor,
        id: TournamentId,
    ) -> Result<Tournament> {
        let tournament = self.load_tournament(db, id).await?;
        let has_entered = tournament.entrant(actor.player.id).is_some();
        if self.may_follow(actor, &tournament.record, has_entered) {
            Ok(tournament)
        } else {
            Err(Denied::NoSuchTournament)
        }
    }

    /// A manager also sees a tournament whose channel is gone, so that someone can cancel it.
    fn may_follow(&self, actor: &Actor, record: &TournamentRecord, has_entered: bool) -> bool {
        let place = Place::of_tournament(actor, record, has_entered);
        self.may_see(actor, place) || (actor.rights.manages_server && !self.is_hidden(actor, place))
    }

    pub async fn tournament(&self, actor: &Actor, id: TournamentId) -> Result<Tournament> {
        self.visible_tournament(&mut self.store.read().await?, actor, id)
            .await
    }

    /// The open and running tournaments that the actor plays in.
    pub async fn entered_tournaments(&self, actor: &Actor) -> Result<Vec<TournamentId>> {
        Ok(self
            .store
            .read()
            .await?
            .tournaments_of(actor.player.id)
            .await?)
    }

    /// Up to `limit` of the server's tournaments that the actor may see: the live ones, and then the latest.
    pub async fn tournaments(&self, actor: &Actor, limit: usize) -> Result<Vec<TournamentRecord>> {
        let mut db = self.store.read().await?;
        let entered = db.tournaments_of(actor.player.id).await?;
        let mut records = db
            .tournaments(actor.server.ok_or(Denied::NeedsServer)?, limit)
            .await?;
        records.retain(|record| self.may_follow(actor, record, entered.contains(&record.id)));
        Ok(records)
    }
}

impl Actor {
    /// Whether the actor may start or cancel a tournament.
    pub fn runs(&self, record: &TournamentRecord) -> bool {
        self.rights.manages_server || record.organiser == self.player.id
    }
}

impl TournamentRecord {
    pub fn is_live(&self) -> bool {
        matches!(self.state, TournamentState::Open | TournamentState::Running)
    }
}
