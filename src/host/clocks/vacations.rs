//! Vacations, during which a player's clocks and reminders stop in every server.

use crate::host::game::alarms::before_quiet;
use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{Fact, GameId, Moment, Now, Player, PlayerId, Span};
use crate::store::Db;

const WARNING_LEAD: Span = Span::HOUR.times(12);

impl Player {
    /// The days of the vacations that began in this calendar year.
    pub fn vacation_taken(&self, now: Now) -> i64 {
        if self.vacation_year == now.wall.utc().year() {
            self.vacation_days
        } else {
            0
        }
    }

    /// The longest vacation that could start now: whole days that a present one has yet to run are given back.
    /// A day once begun is spent, which also bounds how often a player can announce one in all their games.
    pub fn vacation_left(&self, now: Now) -> i64 {
        let unspent = self
            .vacation_end
            .map_or(0, |end| ((end - now.service).0 - 1).max(0) / Span::DAY.0);
        limits::VACATION_DAYS - (self.vacation_taken(now) - unspent).max(0)
    }

    pub(in crate::host) fn can_spend_day(&self, now: Now) -> bool {
        self.settings.auto_vacation && self.vacation_left(now) > 0
    }

    /// Whether a move would cut a vacation short. A day that may have been spent for them runs to its end, so that
    /// they can reach every game that is overdue.
    pub fn ends_vacation_by_moving(&self, now: Now) -> bool {
        self.vacation_end
            .is_some_and(|end| !self.settings.auto_vacation || end - now.service > Span::DAY)
    }

    fn book_vacation(&mut self, days: i64, now: Now) -> Result<()> {
        let left = self.vacation_left(now);
        if !(0..=left).contains(&days) {
            return Err(Denied::VacationTooLong { left });
        }
        self.vacation_year = now.wall.utc().year();
        self.vacation_days = limits::VACATION_DAYS - left + days;
        self.vacation_end = (days > 0).then(|| now.service + Span::DAY * days);
        self.vacation_warned = false;
        Ok(())
    }

    pub(in crate::host) fn vacation_warning(&self, now: Now) -> Option<Moment> {
        if self.vacation_warned {
            return None;
        }
        self.vacation_end
            .map(|end| before_quiet(&self.settings, end - WARNING_LEAD, now))
    }
}

impl Host {
    /// Starts a vacation of `days` from now, in place of any other. Zero ends it.
    pub async fn vacation(&self, actor: &Actor, days: i64) -> Result<Player> {
        let mut db = self.begin(actor).await?;
        let player = self
            .set_vacation(&mut db, actor.player.id, days, actor.now)
            .await?;
        db.commit().await?;
        Ok(player)
    }

    /// Spends a day of a player's vacation, since their time has run out in `game`.
    pub(in crate::host) async fn spend_day(
        &self,
        db: &mut Db,
        player: &mut Player,
        game: GameId,
        now: Now,
    ) -> Result<()> {
        if player.vacation_end.is_some() {
            // Their opponents know already.
            player.book_vacation(1, now)?;
        } else {
            *player = self.set_vacation(db, player.id, 1, now).await?;
        }
        // Only the end of the last day needs a warning.
        player.vacation_warned = player.can_spend_day(now);
        db.add_notice(game, Some(player.id), Fact::VacationSpent, now.service)
            .await?;
        self.save_player(db, player, now).await
    }

    pub(in crate::host) async fn set_vacation(
        &self,
        db: &mut Db,
        id: PlayerId,
        days: i64,
        now: Now,
    ) -> Result<Player> {
        let mut player = db.player(id).await?;
        let was_away = player.vacation_end.is_some();
        player.book_vacation(days, now)?;
        self.save_player(db, &mut player, now).await?;
        if days == 0 && !was_away {
            return Ok(player);
        }
        for game in &db.running_games_of(id).await? {
            if game.waits_on(id) {
                db.cancel_reminders(game.id, true).await?;
            }
            db.add_notice(
                game.id,
                None,
                if days > 0 {
                    Fact::VacationBegan(id)
                } else {
                    Fact::VacationCutShort(id)
                },
                now.service,
            )
            .await?;
        }
        Ok(player)
    }
}
