//! A game being changed inside a transaction.

use crate::host::{Denied, LoadedGame, Result, limits};
use crate::model::{
    ChannelId, Ending, Fact, GameRecord, MessageId, Moment, News, Notice, Now, Progress, Revision,
    Span, Urgency,
};
use crate::rules::Color;
use crate::store::Db;

/// How long the delivery worker leaves a notice to the handler that is answering with it.
const LEASE: Span = Span::SECOND.times(5);

pub(in crate::host) struct Transaction<'a> {
    pub db: &'a mut Db,
    pub loaded: LoadedGame,
    pub now: Now,
    /// Whether the handler will answer with the game's notice itself.
    pub leases: bool,
    pub notice: Option<Notice>,
    /// The scheduler leaves the game alone until then.
    pub rest_until: Option<Moment>,
    /// Where the game was shown when it was loaded.
    home: Home,
    loaded_revision: Revision,
    /// How the game stood when it was loaded.
    stood: Progress,
}

#[derive(PartialEq, Eq)]
struct Home {
    parent: ChannelId,
    anchor: Option<MessageId>,
    channel: Option<ChannelId>,
    awaits_board: bool,
}

impl Home {
    fn of(game: &GameRecord) -> Home {
        Home {
            parent: game.parent,
            anchor: game.anchor,
            channel: game.channel,
            awaits_board: game.awaits_board,
        }
    }
}

impl<'a> Transaction<'a> {
    /// `loaded` must be as the database has it, since `save` writes only what can have changed since.
    pub fn new(db: &'a mut Db, loaded: LoadedGame, now: Now) -> Transaction<'a> {
        Transaction {
            home: Home::of(&loaded.record),
            loaded_revision: loaded.record.revision,
            stood: loaded.record.progress,
            db,
            loaded,
            now,
            leases: false,
            notice: None,
            rest_until: None,
        }
    }

    /// Queues a notice for the game's channel.
    pub async fn post(&mut self, fact: Fact) -> Result<()> {
        let due = if self.leases {
            self.now.service + LEASE
        } else {
            self.now.service
        };
        self.notice = Some(
            self.db
                .add_notice(self.loaded.record.id, None, fact, due)
                .await?,
        );
        Ok(())
    }

    /// Queues a notice for one player, who may want it by DM.
    pub async fn tell(&mut self, color: Color, fact: Fact) -> Result<()> {
        self.db
            .add_notice(
                self.loaded.record.id,
                Some(self.loaded.players[color].id),
                fact,
                self.now.service,
            )
            .await?;
        Ok(())
    }

    /// Marks a new revision, which outdates any unsent boards and reminders.
    pub async fn revise(&mut self) -> Result<()> {
        self.loaded.record.revision.0 += 1;
        if self.loaded.has_notices {
            self.db.supersede_notices(self.loaded.record.id).await?;
        }
        Ok(())
    }

    /// Marks a new revision, and queues its board.
    pub async fn post_board(&mut self, news: News) -> Result<()> {
        self.revise().await?;
        self.post(Fact::Board {
            news,
            outage: self.loaded.outage,
        })
        .await
    }

    /// Queues a reminder for the player on move, in place of any lesser one.
    pub async fn remind(&mut self, urgency: Urgency) -> Result<()> {
        self.db
            .cancel_reminders(self.loaded.record.id, urgency == Urgency::LastWarning)
            .await?;
        self.tell(self.loaded.turn(), Fact::Reminder(urgency)).await
    }

    pub async fn close_offer(&mut self) -> Result<()> {
        if let Some(offer) = self.loaded.offer.take() {
            self.db.close_offer(offer.id).await?;
        }
        Ok(())
    }

    /// Every game ends here. The caller posts the board.
    pub async fn finish(&mut self, ending: Ending, winner: Option<Color>) -> Result<()> {
        self.loaded.record.progress = Progress::Finished {
            ending,
            winner: winner.map(|color| self.loaded.players[color].id),
        };
        self.loaded.record.ended_wall.get_or_insert(self.now.wall);
        self.close_offer().await?;
        Ok(self
            .db
            .set_conditional_lines(self.loaded.record.id, &[])
            .await?)
    }

    /// Ends the game between moves, and posts the board.
    pub async fn end(&mut self, ending: Ending, winner: Option<Color>) -> Result<()> {
        self.finish(ending, winner).await?;
        self.post_board(News::Ended).await
    }

    /// Ends the game because the player on move has taken too long.
    pub async fn time_out(&mut self) -> Result<()> {
        let waiting = !self.loaded.turn();
        if self.loaded.is_under_way() {
            let winner = self.loaded.position().could_win(waiting).then_some(waiting);
            self.end(Ending::Timeout, winner).await
        } else if self.loaded.record.is_official() {
            self.end(Ending::Forfeit, Some(waiting)).await
        } else {
            self.end(Ending::Aborted, None).await
        }
    }

    /// Derives whose turn it is, whether the clock runs and when to wake, and writes the game's row.
    pub async fn save(&mut self) -> Result<()> {
        let loaded = &mut self.loaded;
        if loaded.record.is_running() {
            loaded.record.progress = Progress::Running {
                to_move: loaded.on_move().id,
            };
        }
        let running_since = loaded.record.clock.running_since;
        loaded.retime(self.now);
        loaded.note_placement();
        loaded.record.wake_at = loaded
            .record
            .wake_at
            .map(|at| at.max(self.rest_until.unwrap_or(at)));
        let was_running = matches!(self.stood, Progress::Running { .. });
        let stays_put =
            was_running && loaded.record.is_running() && self.home == Home::of(&loaded.record);
        if !self
            .db
            .save_game(&loaded.record, self.loaded_revision, stays_put)
            .await?
        {
            return Err(Denied::Stale);
        }
        // Only what both players are shown, so that nobody learns when their opponent leaves a conditional move.
        if self.notice.is_some()
            || loaded.record.revision != self.loaded_revision
            || loaded.record.clock.running_since != running_since
        {
            self.db.announce_game(&loaded.record);
        }
        self.queue_computer().await?;
        self.follow_result().await
    }

    /// Passes on a new, changed or withdrawn result to the ratings, and to any tournament or ladder.
    async fn follow_result(&mut self) -> Result<()> {
        let result =
            |progress: Progress| matches!(progress, Progress::Finished { .. }).then_some(progress);
        if result(self.stood) == result(self.loaded.record.progress) {
            return Ok(());
        }
        if let Some(tournament) = self.loaded.record.tournament {
            self.db
                .touch_tournament(tournament, self.now.service)
                .await?;
        }
        self.db
            .hasten_bulletin(
                self.loaded.record.server,
                self.now.service + limits::RESULTS_PAUSE,
            )
            .await?;
        if self.loaded.record.on_ladder {
            self.climb().await?;
        }
        self.db
            .offer_room(
                [self.loaded.record.white, self.loaded.record.black],
                self.now.service,
            )
            .await?;
        if self.loaded.record.rated {
            self.rate().await
        } else {
            Ok(())
        }
    }
}
