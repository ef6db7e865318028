//! What happens by itself when its time comes: reminders, warnings, flags, digests and the ends of vacations.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

use crate::host::game::alarms::{Alarm, next_alarm, warning_lead};
use crate::host::game::transaction::Transaction;
use crate::host::{Actor, Denied, Host, LoadedGame, Result, limits};
use crate::model::{Control, Fact, GameId, GameRecord, Moment, Now, PlayerId, Span, Urgency};
use crate::store::{Db, StoreError};

/// Games per transaction: few enough that a player's move never waits long for the writer.
const BATCH: u32 = 5;
/// A flag waits this long for its last warning to be delivered, looking again at each `FLAG_RETRY`.
const FLAG_GRACE: Span = Span::MINUTE.times(10);
const FLAG_RETRY: Span = Span::SECOND.times(15);
/// A reminder comes up to this much early, and at most a fiftieth of the turn, to share a message with another.
const GATHER: Span = Span::MINUTE.times(30);
/// The most reminders that come early with another: few enough that a player's move never waits long for the writer.
const MAX_GATHERED: usize = 15;

impl Host {
    pub async fn next_wake(&self) -> Result<Option<Moment>> {
        Ok(self.store.read().await?.next_wake().await?)
    }

    /// Does one batch of what is due.
    pub async fn tick(&self, now: Now) -> Result<()> {
        let mut db = self.store.write().await?;
        if let Some(id) = db.due_player(now.service).await? {
            match self.wake_player(&mut db, id, now).await {
                Err(Denied::Store(error @ StoreError::Damaged(_))) => {
                    tracing::error!(player = id.0, %error, "skipping a damaged player");
                    db.stop_waking_player(id).await?;
                }
                other => other?,
            }
        }
        for id in db.due_games(now.service, BATCH).await? {
            // A game that cannot even be woken must not keep the others waiting.
            let Ok(woken) = AssertUnwindSafe(self.wake_game(&mut db, id, now, false))
                .catch_unwind()
                .await
            else {
                tracing::error!(game = id.0, "waking a game panicked");
                drop(db);
                let mut db = self.store.write().await?;
                db.stop_waking_game(id).await?;
                return Ok(db.commit().await?);
            };
            let Some(reminded) = woken? else { continue };
            let is_near = |game: &GameRecord| {
                game.waits_on(reminded) && game.wake_at.is_some_and(|at| at <= now.service + GATHER)
            };
            let mut near = db.running_games_of(reminded).await?;
            near.retain(|game| game.id != id && is_near(game));
            near.sort_by_key(|game| game.wake_at);
            for game in near.iter().take(MAX_GATHERED) {
                self.wake_game(&mut db, game.id, now, true).await?;
            }
            if !near.is_empty() {
                break;
            }
        }
        Ok(db.commit().await?)
    }

    /// Sounds a game's alarm if it is due, or nearly so when `early`. Gives the player who was reminded.
    async fn wake_game(
        &self,
        db: &mut Db,
        id: GameId,
        now: Now,
        early: bool,
    ) -> Result<Option<PlayerId>> {
        let Some(loaded) = self.load_or_skip(db, id).await? else {
            self.set_aside(db, id, now).await?;
            return Ok(None);
        };
        let is_flagging = loaded.record.clock.warned && loaded.record.is_out_of_time(now);
        if is_flagging && loaded.has_stakes() && loaded.on_move().can_spend_day(now) {
            self.spend_day(db, &mut loaded.on_move().clone(), id, now)
                .await?;
            return Ok(None);
        }
        let mut transaction = Transaction::new(db, loaded, now);
        let player = transaction.loaded.on_move().id;
        let clock = &transaction.loaded.record.clock;
        let slack = match clock.control {
            _ if !early => Span::ZERO,
            Control::None => GATHER,
            _ => GATHER.min(clock.time(transaction.loaded.turn()) / 50),
        };
        let reminded = match next_alarm(
            &transaction.loaded.record,
            transaction.loaded.on_move(),
            now,
        ) {
            Some((deadline, Alarm::Flag)) if deadline <= now.service => {
                transaction.flag(deadline).await.map(|()| None)?
            }
            Some((at, alarm @ (Alarm::Reminder | Alarm::LastWarning)))
                if at <= now.service + slack =>
            {
                transaction.sound(alarm, at).await.map(|()| Some(player))?
            }
            Some((at, Alarm::Claim)) if at <= now.service => {
                transaction.offer_claim().await.map(|()| None)?
            }
            _ => None,
        };
        transaction.save().await?;
        Ok(reminded)
    }

    async fn wake_player(&self, db: &mut Db, id: PlayerId, now: Now) -> Result<()> {
        let mut player = db.player(id).await?;
        let mut games = db.running_games_of(id).await?;
        games.retain(|game| game.reachable);
        if player
            .vacation_warning(now)
            .is_some_and(|at| at <= now.service)
        {
            player.vacation_warned = true;
            if let Some(game) = games.iter().max_by_key(|game| game.waits_on(id)) {
                db.add_notice(game.id, Some(id), Fact::VacationEnding, now.service)
                    .await?;
            }
        } else if player.vacation_end.is_some_and(|end| end <= now.service) {
            match games
                .iter()
                .find(|game| game.waits_on(id) && !game.has_computer && game.is_out_of_time(now))
            {
                Some(game) if player.can_spend_day(now) => {
                    self.spend_day(db, &mut player, game.id, now).await?
                }
                _ => player.vacation_end = None,
            }
        }
        if let Some(due) = player.digest_wall.filter(|&due| due <= now.wall) {
            // A digest that an outage has made stale is skipped.
            let is_wanted =
                player.vacation_end.is_none() && now.service - now.moment_at(due) < Span::HOUR;
            for game in games
                .iter()
                .filter(|game| is_wanted && game.waits_on(id) && game.is_worth_reminders())
            {
                db.add_notice(
                    game.id,
                    Some(id),
                    Fact::Reminder(Urgency::Digest),
                    now.service,
                )
                .await?;
            }
        }
        player.plan_digest(now);
        self.save_player(db, &mut player, now).await
    }

    /// Snoozes the waiting games that the actor has been reminded of, or after a digest all of them. Gives how many.
    pub async fn snooze_all(&self, actor: &Actor) -> Result<usize> {
        let mut db = self.begin(actor).await?;
        let player = db.player(actor.player.id).await?;
        let mut waiting = db.running_games_of(player.id).await?;
        waiting.retain(|game| game.waits_on(player.id) && self.may_watch(actor, game));
        let was_reminded = |game: &GameRecord| game.clock.reminded > Span::ZERO;
        if waiting.iter().any(was_reminded) {
            waiting.retain(was_reminded);
        }
        for game in &mut waiting {
            game.snooze(actor.now);
            game.retime(&player, actor.now);
            db.save_game(game, game.revision, true).await?;
        }
        db.commit().await?;
        Ok(waiting.len())
    }
}

impl Transaction<'_> {
    async fn sound(&mut self, alarm: Alarm, at: Moment) -> Result<()> {
        let turn = self.loaded.turn();
        let clock = &mut self.loaded.record.clock;
        let time = clock.time(turn);
        let used = clock.used_at(self.now.service);
        if alarm == Alarm::LastWarning && clock.control == Control::None {
            *clock.time_mut(turn) = limits::SILENCE.max(used + limits::CLAIM_NOTICE);
        } else if alarm == Alarm::LastWarning && used >= time {
            // If the scheduler has been held up past the deadline, the warning still comes in time to act on.
            *clock.time_mut(turn) = used + FLAG_GRACE.min(warning_lead(clock.control, time));
        }
        clock.reminded = clock.used_at(at.max(self.now.service));
        clock.snoozed = None;
        clock.warned |= alarm == Alarm::LastWarning;
        let urgency = if clock.warned {
            Urgency::LastWarning
        } else {
            Urgency::Routine
        };
        // A warning that had to be silent is repeated aloud when the quiet hours end.
        if let Some(quiet) = self.loaded.on_move().settings.quiet_around(self.now.wall) {
            let clock = &mut self.loaded.record.clock;
            clock.snoozed = Some(clock.used_at(self.now.moment_at(quiet.end)));
        }
        self.remind(urgency).await
    }

    async fn offer_claim(&mut self) -> Result<()> {
        let clock = &mut self.loaded.record.clock;
        clock.reminded = clock.used_at(self.now.service);
        self.tell(!self.loaded.turn(), Fact::Claimable).await
    }

    async fn flag(&mut self, deadline: Moment) -> Result<()> {
        if self.now.service < deadline + FLAG_GRACE
            && self.db.has_unsent_warning(self.loaded.record.id).await?
        {
            self.rest_until = Some(self.now.service + FLAG_RETRY);
            return Ok(());
        }
        self.time_out().await
    }
}

impl LoadedGame {
    /// Whether a flag would lose the game to a person, where it might otherwise only abort it.
    pub fn has_stakes(&self) -> bool {
        !self.record.has_computer && (self.is_under_way() || self.record.is_official())
    }

    /// When the player on move is next reminded or warned.
    pub fn next_reminder(&self, now: Now) -> Option<Moment> {
        next_alarm(&self.record, self.on_move(), now)
            .filter(|alarm| alarm.1 != Alarm::Flag)
            .map(|alarm| alarm.0)
    }
}
