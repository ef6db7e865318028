//! The end of a tournament's sign-up, and the next month's edition.

use super::{Tournament, berger};
use crate::host::{Host, Result, limits};
use crate::model::{Now, Schedule, TournamentRecord, TournamentState};
use crate::store::Db;

impl Host {
    /// Fixes a round robin's pairings, numbering the players in the order they joined. The worker does the rest.
    pub(super) async fn begin_tournament(
        &self,
        db: &mut Db,
        tournament: &Tournament,
        now: Now,
    ) -> Result<()> {
        let Tournament {
            record, entrants, ..
        } = tournament;
        if record.swiss_rounds.is_none() {
            let player = |number: usize| entrants[number].player.id;
            let rounds = (1..).zip(berger::rounds(entrants.len(), record.is_double));
            let pairings: Vec<_> = rounds
                .flat_map(|(round, games)| {
                    games
                        .into_iter()
                        .map(move |game| (round, player(game.0), player(game.1)))
                })
                .collect();
            db.add_pairings(record.id, &pairings).await?;
        }
        db.save_tournament(&TournamentRecord {
            state: TournamentState::Running,
            ..record.clone()
        })
        .await?;
        db.touch_tournament(record.id, now.service).await?;
        self.open_next_edition(db, record, 0, now).await
    }

    /// At its time, starts a tournament that was to start by itself and can. Any other is cancelled.
    pub(super) async fn close_sign_up(
        &self,
        db: &mut Db,
        tournament: &Tournament,
        now: Now,
    ) -> Result<()> {
        let record = &tournament.record;
        db.outdate_sign_up(record.id, now.service).await?;
        if record.schedule.first_wall.is_some() && tournament.entrants.len() >= 2 {
            return self.begin_tournament(db, tournament, now).await;
        }
        db.save_tournament(&TournamentRecord {
            state: TournamentState::Cancelled,
            ..record.clone()
        })
        .await?;
        self.open_next_edition(db, record, record.schedule.idle_editions + 1, now)
            .await
    }

    async fn open_next_edition(
        &self,
        db: &mut Db,
        last: &TournamentRecord,
        idle_editions: u8,
        now: Now,
    ) -> Result<()> {
        if !last.schedule.repeats || idle_editions >= limits::IDLE_EDITIONS {
            return Ok(());
        }
        let mut schedule = Schedule {
            edition: last.schedule.edition + 1,
            idle_editions,
            ..last.schedule.clone()
        };
        // Months that an outage took are passed over.
        while schedule.starts().is_some_and(|starts| starts <= now.wall) {
            schedule.edition += 1;
        }
        let variant = match schedule.variant() {
            Some(id) => self.variant_in(db, last.server, id).await?,
            None => None,
        };
        let ruleset = match variant {
            Some(variant) => db.ruleset_id(&variant.definition.source).await?,
            None => last.ruleset,
        };
        let next = TournamentRecord {
            ruleset,
            state: TournamentState::Open,
            due: schedule.starts().map(|starts| now.moment_at(starts)),
            schedule,
            ..last.clone()
        };
        let id = db.add_tournament(&next).await?;
        Ok(db.request_sign_up(id, now.service).await?)
    }
}
