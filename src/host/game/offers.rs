//! What passes between the players besides moves: draws, takebacks, gifts of time and nudges.

use super::alarms::warning_lead;
use super::transaction::Transaction;
use crate::host::{Denied, LoadedGame, Result, limits};
use crate::model::{Control, Ending, Fact, News, Offer, OfferId, OfferKind, Span, Urgency};
use crate::rules::{Color, Status};

impl LoadedGame {
    /// The plies that must go for `color` to have their last move again, if they have made one.
    pub fn takeback_plies(&self, color: Color) -> Option<usize> {
        Some(if self.turn() == color { 2 } else { 1 })
            .filter(|&plies| plies <= self.game.moves().len())
    }
}

impl Transaction<'_> {
    pub async fn offer(&mut self, color: Color, kind: OfferKind) -> Result<()> {
        let player = self.loaded.players[color].id;
        match self.loaded.offer {
            Some(offer)
                if offer.player != player
                    && (offer.kind, kind) == (OfferKind::Draw, OfferKind::Draw) =>
            {
                return self.end(Ending::Agreement, None).await;
            }
            Some(offer) if offer.player != player => return Err(Denied::OfferPending(offer.kind)),
            Some(offer) if offer.kind == kind => return Err(Denied::OwnOffer),
            _ => {}
        }
        if kind == OfferKind::Takeback && self.loaded.takeback_plies(color).is_none() {
            return Err(Denied::NothingToTakeBack);
        }
        let oldest = self
            .db
            .past_offer(self.loaded.record.id, player, kind, limits::OFFERS)
            .await?;
        if oldest.is_some_and(|offer| {
            self.loaded.record.revision.0 - offer.revision.0 < limits::OFFER_PLIES
        }) {
            return Err(Denied::TooManyOffers);
        }
        self.close_offer().await?;
        let offer = self
            .db
            .add_offer(&self.loaded.record, player, kind, self.now.service)
            .await?;
        self.loaded.offer = Some(offer);
        self.post(Fact::Offered(offer.id)).await
    }

    pub async fn answer(&mut self, color: Color, id: Option<OfferId>, accept: bool) -> Result<()> {
        let is_meant =
            |offer: &Offer| id.map_or(offer.kind == OfferKind::Draw, |id| id == offer.id);
        let offer = self.loaded.offer.filter(is_meant).ok_or(Denied::NoOffer)?;
        let player = self.loaded.players[color].id;
        if offer.player == player {
            return Err(Denied::OwnOffer);
        }
        self.close_offer().await?;
        match offer.kind {
            OfferKind::Draw if accept => self.end(Ending::Agreement, None).await,
            OfferKind::Takeback if accept => self.take_back(!color).await,
            kind => self.post(Fact::Declined { kind, by: player }).await,
        }
    }

    pub async fn take_back(&mut self, color: Color) -> Result<()> {
        self.close_offer().await?;
        let plies = self
            .loaded
            .takeback_plies(color)
            .ok_or(Denied::NothingToTakeBack)?;
        self.rewind(self.loaded.game.moves().len() - plies).await?;
        self.post_board(News::TakenBack { plies }).await
    }

    /// Goes back to the start of the turn after `kept` plies, clocks included, and drops all conditional moves.
    pub async fn rewind(&mut self, kept: usize) -> Result<()> {
        let record = &mut self.loaded.record;
        (record.clock.white_time, record.clock.black_time) =
            self.db.remove_moves(record.id, kept).await?;
        record.clock.begin_turn(self.now.service);
        record.echo = None;
        self.db.set_conditional_lines(record.id, &[]).await?;
        self.loaded.game.truncate(kept);
        Ok(())
    }

    /// Either player may claim: one is on move, and the other's move has just brought the position about.
    pub async fn claim_draw(&mut self) -> Result<()> {
        if self.loaded.game.status() != Status::Claimable {
            return Err(Denied::NotClaimable);
        }
        self.end(
            if self.loaded.game.is_threefold() {
                Ending::Threefold
            } else {
                Ending::FiftyMoves
            },
            None,
        )
        .await
    }

    /// Ends a game with no clock whose player on move has stayed silent.
    pub async fn claim_game(&mut self, color: Color) -> Result<()> {
        let record = &self.loaded.record;
        if record.clock.control != Control::None {
            return Err(Denied::HasClock);
        }
        if color == self.loaded.turn() {
            return Err(Denied::YourTurn);
        }
        if !record.is_claimable(self.now) {
            return Err(Denied::TooSoonToClaim {
                from: record.claim_time(),
            });
        }
        self.time_out().await
    }

    pub async fn give_time(&mut self, color: Color, time: Span) -> Result<()> {
        let is_running = self.loaded.turn() != color;
        let clock = &mut self.loaded.record.clock;
        if clock.control == Control::None {
            return Err(Denied::NoClock);
        }
        if !Control::PER_MOVE.contains(&time)
            || clock.time(!color) + time > *Control::BANK.end() * 2
        {
            return Err(Denied::GiftOutOfRange);
        }
        *clock.time_mut(!color) = clock.time(!color) + time;
        let is_bank = matches!(clock.control, Control::Bank { .. });
        // A gift too small to leave the warning's window must not earn a fresh ping each time.
        if is_running
            && clock.time(!color) - clock.used_at(self.now.service)
                > warning_lead(clock.control, clock.time(!color))
        {
            clock.warned = false;
            self.db
                .cancel_reminders(self.loaded.record.id, true)
                .await?;
        }
        if is_bank {
            self.db
                .credit_moves(self.loaded.record.id, !color, time)
                .await?;
        }
        self.post(Fact::TimeGiven {
            by: self.loaded.players[color].id,
            time,
        })
        .await
    }

    pub async fn nudge(&mut self, color: Color) -> Result<()> {
        if color == self.loaded.turn() {
            return Err(Denied::YourTurn);
        }
        if let Some(until) = self.loaded.on_move().vacation_end {
            return Err(Denied::OpponentAway { until });
        }
        let player = self.loaded.players[color].id;
        let last = self
            .db
            .past_offer(self.loaded.record.id, player, OfferKind::Nudge, 1)
            .await?;
        if let Some(again) = last
            .map(|nudge| nudge.at + limits::NUDGE_INTERVAL)
            .filter(|&again| again > self.now.service)
        {
            return Err(Denied::NudgedRecently { again });
        }
        self.db
            .add_offer(
                &self.loaded.record,
                player,
                OfferKind::Nudge,
                self.now.service,
            )
            .await?;
        self.remind(Urgency::Nudge).await
    }
}
