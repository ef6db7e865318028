//! The door through which a player changes a game.

use super::edit::Edit;
use super::{Denied, Host, MoveInput, Result, Table, Visit};
use crate::rules::Color;
use crate::store::{Ending, GameId, Notice, OfferId, OfferKind, Revision, TournamentState};
use crate::time::Span;

#[derive(Clone, Debug)]
pub enum Deed {
    Move(MoveInput),
    Resign,
    Abort,
    OfferDraw,
    ClaimDraw,
    AskTakeback,
    /// Answers exactly that offer, or else an open draw offer.
    Answer {
        offer: Option<OfferId>,
        accept: bool,
    },
    GiveTime(Span),
    Nudge,
    Snooze,
    /// Adds conditional lines, from [`Host::read_plan`].
    Plan(Vec<String>),
    ClearPlans,
}

/// A deed, committed.
pub struct Done {
    pub table: Table,
    /// What the game's channel is to be told.
    pub notice: Option<Notice>,
    /// Whether the handler is to tell it, in its answer.
    pub leased: bool,
}

impl Host {
    /// Does a deed in a running game of the visitor's, provided that it is still at `revision`.
    pub async fn act(&self, visit: &Visit, game: GameId, revision: Option<Revision>, deed: Deed) -> Result<Done> {
        let mut db = self.begin(visit).await?;
        let table = self.load(&mut db, game).await?;
        self.check_visible(visit, &table.record)?;
        let color = table.check_seat(visit, revision)?;
        if !table.record.reachable {
            db.retry_notices(Some(game), visit.now.service).await?;
        }
        let is_friendly_only = matches!(deed, Deed::Abort | Deed::AskTakeback | Deed::GiveTime(_));
        if let Some(id) = table.record.tournament.filter(|_| is_friendly_only)
            && db.tournament(id).await?.is_some_and(|tournament| tournament.state != TournamentState::Cancelled)
        {
            return Err(Denied::NotInTournament);
        }
        let mut edit = Edit::new(&mut db, table, visit.now);
        edit.leases = visit.answers_publicly && edit.table.record.channel == Some(visit.channel);
        edit.stays_put = true;
        let ends_holiday = matches!(deed, Deed::Move(_)) && edit.table.players[color].holiday_end.is_some();
        let is_against_computer = edit.table.computer().is_some();
        match deed {
            Deed::AskTakeback if is_against_computer => edit.take_back(color).await?,
            Deed::GiveTime(_) | Deed::Nudge if is_against_computer => return Err(Denied::ComputerIsUntimed),
            Deed::Move(input) => edit.play(color, input).await?,
            Deed::Resign => edit.end(Ending::Resignation, Some(!color)).await?,
            Deed::Abort if edit.table.is_under_way() => return Err(Denied::TooLateToAbort),
            Deed::Abort => edit.end(Ending::Aborted, None).await?,
            Deed::OfferDraw => edit.offer(color, OfferKind::Draw).await?,
            Deed::ClaimDraw => edit.claim_draw().await?,
            Deed::AskTakeback => edit.offer(color, OfferKind::Takeback).await?,
            Deed::Answer { offer, accept } => edit.answer(color, offer, accept).await?,
            Deed::GiveTime(time) => edit.give_time(color, time).await?,
            Deed::Nudge => edit.nudge(color).await?,
            Deed::Snooze if color != edit.table.turn() => return Err(Denied::NotYourTurn),
            Deed::Snooze => edit.table.record.snooze(visit.now),
            Deed::Plan(lines) => edit.plan(color, lines).await?,
            Deed::ClearPlans => edit.clear_plans(color).await?,
        }
        edit.save().await?;
        let mut done = Done { table: edit.table, notice: edit.notice, leased: edit.leases };
        if ends_holiday {
            self.set_holiday(&mut db, visit.player.id, 0, visit.now).await?;
            done.table = self.load(&mut db, game).await?;
        }
        db.commit().await?;
        Ok(done)
    }
}

impl Table {
    /// The visitor's colour, if they play in this game, it is running, and it is still at `revision`.
    pub fn check_seat(&self, visit: &Visit, revision: Option<Revision>) -> Result<Color> {
        let color = self.seat(visit.player.id).ok_or(Denied::NotAPlayer)?;
        if !self.record.is_running() {
            return Err(Denied::GameOver);
        }
        if revision.is_some_and(|revision| revision != self.record.revision) {
            return Err(Denied::Stale);
        }
        Ok(color)
    }
}
