//! Tournaments, round-robin and Swiss. Their results are those of their games, and are stored nowhere else.

mod berger;
mod editions;
mod entry;
mod progress;
mod rounds;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::host::members::visibility::Place;
use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{
    Ending, Entrant, Pairing, Player, PlayerId, TournamentId, TournamentRecord, TournamentState,
};
use crate::rules::Variant;
use crate::store::Db;

pub use entry::{Leaving, Plan};
pub use standings::Line;
use standings::TieBreak;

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
    /// Settled without a game: by a withdrawal, a no-show, a bye, the end of the last round, or a moderator's abort, which
    /// scores for nobody.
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
            _ if pairing.is_bye() => Outcome::Unplayed(2),
            (_, ending)
                if pairing.is_called
                    && !matches!(ending, Some(Ending::Adjudication | Ending::Annulled)) =>
            {
                Outcome::Unplayed(1)
            }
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

    pub fn has_begun(&self) -> bool {
        !self.pairings.is_empty()
            || matches!(
                self.record.state,
                TournamentState::Running | TournamentState::Finished
            )
    }

    /// The latest round that has been paired.
    pub fn round(&self) -> u8 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    /// Whether it is a Swiss with a round still to pair.
    pub fn has_rounds_left(&self) -> bool {
        self.record
            .swiss_rounds
            .is_some_and(|rounds| self.round() < rounds)
    }

    pub fn takes_entries(&self) -> bool {
        self.record.state == TournamentState::Open
            || (self.record.state == TournamentState::Running && self.has_rounds_left())
    }

    /// Whether anyone has moved, or been given a game by a moderator.
    pub fn was_contested(&self) -> bool {
        self.pairings
            .iter()
            .any(|pairing| pairing.has_moves || pairing.ending == Some(Ending::Adjudication))
    }

    /// Those who have forfeited too often to stay, while there is anything left for them to play.
    fn defaulters(&self) -> impl Iterator<Item = PlayerId> {
        let is_running = self.record.state == TournamentState::Running;
        let has_defaulted = move |&player: &PlayerId| {
            let own = || {
                self.pairings
                    .iter()
                    .filter(move |pairing| pairing.seats(player))
            };
            let forfeits = own().filter(|pairing| {
                pairing.ending == Some(Ending::Forfeit) && pairing.winner != Some(player)
            });
            is_running
                && forfeits.count() >= limits::FORFEITS
                && (self.has_rounds_left()
                    || own().any(|pairing| self.outcome(pairing, player).halves().is_none()))
        };
        self.entrants
            .iter()
            .filter(|entrant| !entrant.withdrawn)
            .map(|entrant| entrant.player.id)
            .filter(has_defaulted)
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
        let sides = self.pairings.iter().flat_map(|p| {
            [(p, p.white, p.black), (p, p.black, p.white)]
                .into_iter()
                .skip(p.is_bye().into())
        });
        let tie_break = match self.record.swiss_rounds {
            Some(_) => TieBreak::Buchholz,
            None => TieBreak::SonnebornBerger,
        };
        let withdrawn: Vec<bool> = self
            .entrants
            .iter()
            .map(|entrant| entrant.withdrawn)
            .collect();
        standings::rank(
            &withdrawn,
            &sides.filter_map(score).collect::<Vec<_>>(),
            tie_break,
        )
    }

    /// Those in first place, once it is finished. There are none if everyone withdrew, or nobody moved.
    pub fn winners(&self) -> Vec<&Player> {
        let first = self
            .standings()
            .into_iter()
            .filter(|line| line.place == 1)
            .map(|line| &self.entrants[line.entrant]);
        let is_won = self.record.state == TournamentState::Finished && self.was_contested();
        first
            .filter(|entrant| is_won && !entrant.withdrawn)
            .map(|entrant| &entrant.player)
            .collect()
    }
}

impl Host {
    pub(in crate::host) async fn load_tournament(
        &self,
        db: &mut Db,
        id: TournamentId,
    ) -> Result<Tournament> {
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
