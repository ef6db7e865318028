//! The rounds of a Swiss tournament: when the next is due, who is in it, and how the last one ends.

use std::collections::HashMap;

use super::swiss::{self, Card};
use super::{Outcome, Tournament};
use crate::host::{Host, Result};
use crate::model::{Now, PlayerId, TournamentState};
use crate::store::Db;

/// The players of a round that is due, by their seeding.
pub struct Field {
    players: Vec<PlayerId>,
    cards: Vec<Card>,
}

impl Field {
    /// Each White and Black, and then each bye. It is too slow for an async thread or a transaction.
    pub fn pair(self) -> Vec<(PlayerId, PlayerId)> {
        let round = swiss::pair(&self.cards);
        if round.games.is_empty() {
            return Vec::new();
        }
        let byes = round.byes.into_iter().map(|player| (player, player));
        round
            .games
            .into_iter()
            .chain(byes)
            .map(|(white, black)| (self.players[white], self.players[black]))
            .collect()
    }
}

impl Tournament {
    fn is_round_overdue(&self, now: Now) -> bool {
        self.record.state == TournamentState::Running
            && self.record.round_ends.is_some_and(|end| end <= now.service)
    }

    /// A game of an earlier round, which has had its time, holds up no later one.
    pub(super) fn awaits_round(&self, now: Now) -> bool {
        let mut latest = self
            .pairings
            .iter()
            .filter(|pairing| pairing.round == self.round());
        self.record.state == TournamentState::Running
            && self.has_rounds_left()
            && (self.is_round_overdue(now)
                || latest.all(|pairing| self.outcome(pairing, pairing.white).halves().is_some()))
    }

    /// A game that is still going counts as a draw.
    fn card(&self, player: PlayerId, numbers: &HashMap<PlayerId, usize>) -> Card {
        let mut card = Card::default();
        for pairing in self.pairings.iter().filter(|pairing| pairing.seats(player)) {
            card.halves += self.outcome(pairing, player).halves().unwrap_or(1);
            if pairing.is_bye() {
                card.has_had_bye = true;
            } else {
                card.whites.push(pairing.white == player);
                card.opponents
                    .extend(numbers.get(&pairing.opponent_of(player)));
            }
        }
        card
    }
}

impl Host {
    /// The field of a tournament's next round, if that is due. Ratings seed it, and then the order of entry.
    pub async fn due_field(&self, tournament: &Tournament, now: Now) -> Result<Option<Field>> {
        if !tournament.awaits_round(now) || tournament.defaulters().next().is_some() {
            return Ok(None);
        }
        let standings = self
            .store
            .read()
            .await?
            .leaderboard(tournament.record.server, tournament.variant.id())
            .await?;
        let seeds: HashMap<PlayerId, usize> = standings
            .iter()
            .map(|standing| standing.player)
            .zip(0..)
            .collect();
        let present = tournament
            .entrants
            .iter()
            .filter(|entrant| !entrant.withdrawn);
        let mut players: Vec<PlayerId> = present.map(|entrant| entrant.player.id).collect();
        players.sort_by_key(|player| seeds.get(player).unwrap_or(&usize::MAX));
        let numbers = players.iter().copied().zip(0..).collect();
        Ok(Some(Field {
            cards: players
                .iter()
                .map(|&player| tournament.card(player, &numbers))
                .collect(),
            players,
        }))
    }

    /// Stores the next round, unless the tournament has changed since it was `read`. With no games there are no more rounds.
    pub async fn add_round(
        &self,
        read: &Tournament,
        games: &[(PlayerId, PlayerId)],
        now: Now,
    ) -> Result<()> {
        let id = read.record.id;
        let mut db = self.store.write().await?;
        let Some(mut record) = db
            .tournament(id)
            .await?
            .filter(|record| record.revision == read.record.revision)
        else {
            return Ok(());
        };
        let round = read.round() + 1;
        if games.is_empty() {
            record.swiss_rounds = Some(read.round());
        }
        // The last round's games have no later rounds in which to finish.
        let is_last = record.swiss_rounds == Some(round);
        record.round_ends = Some(now.service + record.round_time * if is_last { 2 } else { 1 });
        let pairings: Vec<_> = games
            .iter()
            .map(|&(white, black)| (round.into(), white, black))
            .collect();
        db.add_pairings(id, &pairings).await?;
        db.save_tournament(&record).await?;
        db.touch_tournament(id, now.service).await?;
        Ok(db.commit().await?)
    }
}

/// Once the last round has had its time, scores what is unfinished as drawn. The games themselves go on.
pub(super) async fn close_last_round(
    db: &mut Db,
    tournament: &mut Tournament,
    now: Now,
) -> Result<()> {
    if !tournament.is_round_overdue(now) || tournament.has_rounds_left() {
        return Ok(());
    }
    for index in 0..tournament.pairings.len() {
        let pairing = tournament.pairings[index];
        if matches!(
            tournament.outcome(&pairing, pairing.white),
            Outcome::Waiting | Outcome::Playing
        ) {
            db.call_pairing(pairing.id).await?;
            tournament.pairings[index].is_called = true;
        }
    }
    Ok(())
}
