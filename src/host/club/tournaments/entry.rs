//! What members do with a tournament: create, join, leave, start and cancel it.

use std::sync::Arc;

use super::Tournament;
use crate::host::game::challenges::usual_parent;
use crate::host::game::start::{check_playable, check_room};
use crate::host::{Actor, Denied, Host, Purpose, Result, limits};
use crate::model::{
    Control, Ending, Now, PlayerId, Revision, TournamentId, TournamentRecord, TournamentState,
};
use crate::model::{Schedule, Span};
use crate::notation::fen;
use crate::rules::{Position, Variant};
use crate::store::Db;

/// What an organiser asks for.
pub struct Plan {
    pub name: String,
    pub variant: Arc<Variant>,
    pub control: Control,
    /// A set position, in place of the variant's own start.
    pub start: Option<Position>,
    pub is_double: bool,
    pub swiss_rounds: Option<u8>,
    /// For each round of a Swiss.
    pub round_time: Option<Span>,
    pub schedule: Schedule,
    pub cap: u8,
    pub rated: bool,
}

pub enum Leaving {
    Left(Tournament),
    /// Nothing has changed, since the player must confirm that first.
    WouldForfeit(Tournament),
}

/// Enough for most games, since few players take all their time over every move.
fn usual_round_time(control: Control) -> Span {
    match control {
        Control::PerMove(time) => time * 10,
        _ => control.initial() * 3,
    }
}

impl Host {
    pub async fn create_tournament(&self, actor: &Actor, plan: Plan) -> Result<Tournament> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        if plan.control == Control::None {
            return Err(Denied::TournamentNeedsClock);
        }
        check_playable(
            plan.start
                .as_ref()
                .unwrap_or(&Position::start(&plan.variant)),
        )?;
        let mut db = self.begin(actor).await?;
        let mut live = db.tournaments(server, limits::TOURNAMENTS).await?;
        live.retain(TournamentRecord::is_live);
        let own = live
            .iter()
            .filter(|record| record.organiser == actor.player.id)
            .count();
        if live.len() >= limits::TOURNAMENTS || own >= limits::OWN_TOURNAMENTS {
            return Err(Denied::TooManyTournaments);
        }
        let record = TournamentRecord {
            id: TournamentId::default(),
            server,
            channel: actor.channel,
            parent: db
                .server(server)
                .await?
                .channel
                .unwrap_or(usual_parent(&mut db, actor).await?),
            organiser: actor.player.id,
            name: plan.name,
            ruleset: db.ruleset_id(&plan.variant.definition.source).await?,
            control: plan.control,
            start: plan.start.as_ref().map(fen),
            is_double: plan.is_double,
            swiss_rounds: plan.swiss_rounds,
            round_time: plan.round_time.unwrap_or(usual_round_time(plan.control)),
            round_ends: None,
            cap: plan.cap,
            rated: plan.rated && plan.start.is_none(),
            state: TournamentState::Open,
            sign_up: None,
            message: None,
            announced: None,
            revision: Revision(0),
            due: Some(
                plan.schedule
                    .starts()
                    .map_or(actor.now.service + limits::SIGN_UP, |starts| {
                        actor.now.moment_at(starts)
                    }),
            ),
            schedule: plan.schedule,
            attempts: 0,
        };
        actor.check_open(record.channel, Purpose::Posting)?;
        actor.check_open(record.parent, Purpose::Playing)?;
        self.note_channel(&mut db, actor).await?;
        let id = db.add_tournament(&record).await?;
        self.commit_tournament(db, actor, id).await
    }

    /// Commits a change. The sign-up message is edited later, unless the answer is about to replace it.
    async fn commit_tournament(
        &self,
        mut db: Db,
        actor: &Actor,
        id: TournamentId,
    ) -> Result<Tournament> {
        let tournament = self.load_tournament(&mut db, id).await?;
        let is_late_entry = tournament.record.swiss_rounds.is_some() && tournament.has_begun();
        if actor.pressed.is_some() && actor.pressed == tournament.record.sign_up && !is_late_entry {
            db.set_sign_up_due(&tournament.record, None).await?;
        } else {
            db.outdate_sign_up(id, actor.now.service).await?;
        }
        db.commit().await?;
        Ok(tournament)
    }

    pub async fn join_tournament(&self, actor: &Actor, id: TournamentId) -> Result<Tournament> {
        let mut db = self.begin(actor).await?;
        let tournament = self.visible_tournament(&mut db, actor, id).await?;
        let limit = tournament
            .record
            .swiss_rounds
            .map_or(limits::ENTRANTS, |_| limits::SWISS_ENTRANTS);
        if !tournament.takes_entries() {
            return Err(Denied::TournamentIs(tournament.record.state));
        } else if tournament.entrant(actor.player.id).is_some() {
            return Err(Denied::AlreadyEntered);
        } else if tournament.entrants.len() >= limit {
            return Err(Denied::TournamentFull(limit));
        }
        check_room(&mut db, actor.player.id).await?;
        db.add_entrant(id, actor.player.id).await?;
        if tournament.has_begun() {
            db.touch_tournament(id, actor.now.service).await?;
        }
        self.commit_tournament(db, actor, id).await
    }

    /// Takes the actor out of a tournament. Once it has begun that forfeits games, and so needs `withdraws`.
    pub async fn leave_tournament(
        &self,
        actor: &Actor,
        id: TournamentId,
        withdraws: bool,
    ) -> Result<Leaving> {
        let mut db = self.begin(actor).await?;
        let tournament = self.visible_tournament(&mut db, actor, id).await?;
        if !tournament.record.is_live() {
            return Err(Denied::TournamentIs(tournament.record.state));
        } else if tournament
            .entrant(actor.player.id)
            .is_none_or(|entrant| entrant.withdrawn)
        {
            return Err(Denied::NotEntered);
        } else if tournament.record.state == TournamentState::Running && !withdraws {
            return Ok(Leaving::WouldForfeit(tournament));
        }
        self.withdraw(&mut db, id, actor.player.id, actor.now)
            .await?;
        Ok(Leaving::Left(self.commit_tournament(db, actor, id).await?))
    }

    /// Strikes a player off the list or, after the start, gives up their running games and all that are to come.
    pub(in crate::host) async fn withdraw(
        &self,
        db: &mut Db,
        id: TournamentId,
        player: PlayerId,
        now: Now,
    ) -> Result<()> {
        let pairings = db.pairings(id).await?;
        db.remove_entrant(id, player, !pairings.is_empty()).await?;
        for pairing in pairings.iter().filter(|pairing| {
            pairing.ending.is_none() && !pairing.is_called && pairing.seats(player)
        }) {
            if let Some(game) = pairing.game {
                self.give_up(db, game, player, Ending::Forfeit, now).await?;
            }
        }
        if pairings.is_empty() {
            db.outdate_sign_up(id, now.service).await?;
        } else {
            db.touch_tournament(id, now.service).await?;
        }
        Ok(())
    }

    pub async fn start_tournament(&self, actor: &Actor, id: TournamentId) -> Result<Tournament> {
        let mut db = self.begin(actor).await?;
        let tournament = self.visible_tournament(&mut db, actor, id).await?;
        let Tournament {
            record,
            entrants,
            variant,
            ..
        } = &tournament;
        if !actor.runs(record) {
            return Err(Denied::NotOrganiser);
        } else if record.state != TournamentState::Open {
            return Err(Denied::TournamentIs(record.state));
        } else if record.schedule.repeats {
            return Err(Denied::StartsByItself);
        } else if entrants.len() < 2 {
            return Err(Denied::TooFewEntrants);
        }
        check_playable(&Position::start(variant))?;
        self.begin_tournament(&mut db, &tournament, actor.now)
            .await?;
        self.commit_tournament(db, actor, id).await
    }

    /// No further game begins. Those under way may be played out.
    pub async fn cancel_tournament(&self, actor: &Actor, id: TournamentId) -> Result<Tournament> {
        let mut db = self.begin(actor).await?;
        let mut record = self.visible_tournament(&mut db, actor, id).await?.record;
        if !actor.runs(&record) {
            return Err(Denied::NotOrganiser);
        } else if !record.is_live() {
            return Err(Denied::TournamentIs(record.state));
        }
        record.state = TournamentState::Cancelled;
        db.save_tournament(&record).await?;
        db.touch_tournament(id, actor.now.service).await?;
        self.commit_tournament(db, actor, id).await
    }
}
