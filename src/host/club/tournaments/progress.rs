//! The worker's side of a tournament: beginning the games that are due, and noting what has been told.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::rounds::close_last_round;
use super::{Outcome, Tournament};

use crate::host::game::start::{Fixture, room_for_games};
use crate::host::{Denied, Host, Result, limits};
use crate::model::{
    ChannelId, Moment, Now, Pairing, Player, PlayerId, TournamentEnding, TournamentId,
    TournamentRecord, TournamentState,
};
use crate::notation::parse_fen;
use crate::rules::{ByColor, Position};
use crate::store::{Db, StoreError};

/// The most games begun in one transaction, so that a player's move never waits long for the writer.
const BATCH: usize = 16;

#[derive(Default)]
struct Next {
    due: Vec<Pairing>,
    /// Those whose games elsewhere leave no room for any here.
    held_up_by: HashSet<PlayerId>,
}

impl Tournament {
    /// What can begin now, in the order of the rounds. `room` is how many more games a player may have anywhere.
    fn next_pairings(&self, room: impl Fn(PlayerId) -> usize) -> Next {
        let with = |outcome: Outcome| {
            self.pairings
                .iter()
                .filter(move |pairing| self.outcome(pairing, pairing.white) == outcome)
        };
        let count = |pairings: &[Pairing], player: PlayerId| {
            pairings
                .iter()
                .filter(|pairing| pairing.seats(player))
                .count()
        };
        let playing: Vec<Pairing> = with(Outcome::Playing).copied().collect();
        let mut next = Next::default();
        if self.record.state != TournamentState::Running {
            return next;
        }
        for pairing in with(Outcome::Waiting) {
            let players = [pairing.white, pairing.black];
            let is_at_cap = |&player: &PlayerId| {
                count(&playing, player) + count(&next.due, player) >= self.record.cap.into()
            };
            if players.iter().any(is_at_cap) {
                continue;
            }
            let full: Vec<PlayerId> = players
                .into_iter()
                .filter(|&player| count(&next.due, player) >= room(player))
                .collect();
            if full.is_empty() {
                next.due.push(*pairing);
            }
            // One of this tournament's own games will make room, and its clock sees to that.
            next.held_up_by.extend(
                full.into_iter()
                    .filter(|&player| count(&playing, player) + count(&next.due, player) == 0),
            );
        }
        next
    }

    /// Those who are about to be given a game, if they have room for it.
    pub fn due_players(&self) -> Vec<&Player> {
        let due = self.next_pairings(|_| usize::MAX).due;
        let is_due = |player: &&Player| due.iter().any(|pairing| pairing.seats(player.id));
        self.entrants
            .iter()
            .map(|entrant| &entrant.player)
            .filter(is_due)
            .collect()
    }

    /// When the round ends, or the first entrant who has no room for their next game is to be withdrawn.
    pub fn next_deadline(&self) -> Option<Moment> {
        let waits = self
            .entrants
            .iter()
            .filter_map(|entrant| Some(entrant.full_since? + limits::WAIT_FOR_ROOM));
        let first = waits.chain(self.record.round_ends).min();
        if self.record.state == TournamentState::Running {
            first
        } else {
            None
        }
    }

    /// Where a pairing's game begins. Two players get the same shuffle with either colour.
    fn start_for(&self, pairing: &Pairing) -> Result<Position> {
        if let Some(text) = &self.record.start {
            return Ok(parse_fen(&self.variant, text)
                .map_err(|error| StoreError::Damaged(error.to_string()))?);
        }
        let seed = (self.record.id.0 << 40)
            ^ (pairing.white.0.min(pairing.black.0) << 20)
            ^ pairing.white.0.max(pairing.black.0);
        Ok(Position::shuffled_start(
            &self.variant,
            seed.cast_unsigned(),
        ))
    }

    pub fn ending(&self) -> Option<TournamentEnding> {
        match self.record.state {
            TournamentState::Finished => Some(TournamentEnding::WonBy(
                self.winners().iter().map(|player| player.id).collect(),
            )),
            TournamentState::Cancelled => Some(TournamentEnding::Cancelled),
            TournamentState::Open | TournamentState::Running => None,
        }
    }
}

impl Host {
    pub async fn due_tournaments(&self, now: Moment, limit: u32) -> Result<Vec<TournamentId>> {
        Ok(self.store.read().await?.due_tournaments(now, limit).await?)
    }

    /// Has a tournament that could not be tended tried again at `due`. One whose rules are damaged is cancelled.
    pub async fn postpone_tournament(&self, id: TournamentId, due: Moment) -> Result<()> {
        let mut db = self.store.write().await?;
        db.postpone_tournament(id, due).await?;
        if let Ok(Some(mut record)) = db.tournament(id).await
            && let Err(Denied::Store(StoreError::Damaged(_))) =
                self.variant(&mut db, record.ruleset).await
        {
            if record.is_live() {
                record.state = TournamentState::Cancelled;
            }
            record.due = None;
            db.save_tournament(&record).await?;
        }
        Ok(db.commit().await?)
    }

    pub async fn inspect_tournament(&self, id: TournamentId) -> Result<Tournament> {
        self.load_tournament(&mut self.store.read().await?, id)
            .await
    }

    /// Withdraws those who have `departed` or defaulted, or else begins some of the games that are due, and brings the state up to
    /// date. Their threads open in `parent`. Gives the tournament once there is nothing more to do.
    pub async fn advance_tournament(
        &self,
        id: TournamentId,
        departed: &[PlayerId],
        parent: ChannelId,
        now: Now,
    ) -> Result<Option<Tournament>> {
        let mut db = self.store.write().await?;
        for &player in departed {
            self.withdraw(&mut db, id, player, now).await?;
        }
        let mut tournament = self.load_tournament(&mut db, id).await?;
        let defaulters: Vec<PlayerId> = tournament.defaulters().take(BATCH).collect();
        for &player in &defaulters {
            self.withdraw(&mut db, id, player, now).await?;
        }
        let is_sign_up_over = tournament.record.state == TournamentState::Open
            && tournament.record.due.is_some_and(|due| due <= now.service);
        if is_sign_up_over {
            self.close_sign_up(&mut db, &tournament, now).await?;
        }
        if is_sign_up_over || !defaulters.is_empty() || tournament.awaits_round(now) {
            db.commit().await?;
            return Ok(None);
        }
        close_last_round(&mut db, &mut tournament, now).await?;
        tournament.record.state = match tournament.record.state {
            state @ (TournamentState::Open | TournamentState::Cancelled) => state,
            _ if tournament.settled() == tournament.pairings.len() => TournamentState::Finished,
            // A moderator may have reopened a game.
            _ => TournamentState::Running,
        };
        db.save_tournament(&tournament.record).await?;
        let mut room = HashMap::new();
        for pairing in &tournament.pairings {
            if tournament.outcome(pairing, pairing.white) == Outcome::Waiting {
                for player in [pairing.white, pairing.black] {
                    if let Entry::Vacant(entry) = room.entry(player) {
                        entry.insert(room_for_games(&mut db, player).await?);
                    }
                }
            }
        }
        let Next { due, held_up_by } =
            tournament.next_pairings(|player| room.get(&player).copied().unwrap_or(0));
        let has_withdrawn = self
            .wait_for_room(&mut db, &mut tournament, &held_up_by, now)
            .await?;
        for pairing in due.iter().take(if departed.is_empty() && !has_withdrawn {
            BATCH
        } else {
            0
        }) {
            let record = &tournament.record;
            let fixture = Fixture {
                server: record.server,
                parent,
                anchor: None,
                ruleset: record.ruleset,
                start: tournament.start_for(pairing)?,
                players: ByColor(db.two_players(pairing.white, pairing.black).await?),
                control: record.control,
                rated: record.rated,
                is_assisted: false,
                tournament: Some(id),
                on_ladder: false,
            };
            let game = fixture.begin(&mut db, now).await?.record.id;
            db.begin_pairing(pairing.id, game).await?;
        }
        db.commit().await?;
        Ok((due.is_empty() && !has_withdrawn).then_some(tournament))
    }

    /// Notes who holds the tournament up, and withdraws any who has done so for too long. Says whether it did that.
    async fn wait_for_room(
        &self,
        db: &mut Db,
        tournament: &mut Tournament,
        held_up_by: &HashSet<PlayerId>,
        now: Now,
    ) -> Result<bool> {
        let mut has_withdrawn = false;
        for entrant in &mut tournament.entrants {
            let id = tournament.record.id;
            let player = entrant.player.id;
            let since = held_up_by
                .contains(&player)
                .then(|| entrant.full_since.unwrap_or(now.service));
            if since.is_some_and(|since| since + limits::WAIT_FOR_ROOM <= now.service) {
                self.withdraw(db, id, player, now).await?;
                has_withdrawn = true;
            } else if since != entrant.full_since {
                entrant.full_since = since;
                db.set_full_since(id, player, since).await?;
            }
        }
        Ok(has_withdrawn)
    }

    /// Stores the message, the announcement and the next look that `told` has. A change meanwhile keeps it due.
    pub async fn file_tournament(&self, told: &TournamentRecord) -> Result<()> {
        let mut db = self.store.write().await?;
        if let Some(mut record) = db.tournament(told.id).await? {
            record.announced = told.announced.clone();
            record.attempts = told.attempts;
            // Unless a moderator has moved it meanwhile.
            if record.parent == told.parent {
                record.channel = told.channel;
                record.message = told.message;
            }
            if record.revision == told.revision {
                record.due = told.due;
            }
            db.save_tournament(&record).await?;
        }
        Ok(db.commit().await?)
    }
}
