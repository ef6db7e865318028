//! A server's puzzle of the day.

use std::sync::Arc;

use super::attempts::Solving;
use super::stock::choose;
use crate::host::members::visibility::Place;

use crate::host::{Actor, Channels, Denied, Host, Result};
use crate::model::{
    ChannelId, DailyId, DailyPuzzle, MessageId, Moment, Now, PuzzleId, Rating, Server,
};
use crate::notation::{DEFAULT_VARIANT, find_variant};
use crate::puzzles::Puzzle;
use crate::rules::Variant;

/// All that its message shows.
pub struct DailyPost {
    pub record: DailyPuzzle,
    pub puzzle: Puzzle,
}

impl Host {
    /// A server whose puzzle for today has yet to be chosen.
    pub async fn server_awaiting_puzzle(&self, now: Now) -> Result<Option<Server>> {
        Ok(self
            .store
            .read()
            .await?
            .server_without_puzzle(now.wall.day())
            .await?)
    }

    /// Chooses one of the server's usual variant, or of Dragon Wars while that has none to show.
    pub async fn choose_daily_puzzle(
        &self,
        server: &Server,
        channels: &dyn Channels,
        now: Now,
    ) -> Result<()> {
        let Some(channel) = server.puzzle_channel else {
            return Ok(());
        };
        let mut chosen = None;
        for variant in self
            .usual_variant(server)
            .await?
            .into_iter()
            .chain(find_variant(DEFAULT_VARIANT))
        {
            if chosen.is_none() {
                chosen = self
                    .daily_choice(server, &variant, channels, channel)
                    .await?;
            }
        }
        let mut db = self.store.write().await?;
        db.add_daily_puzzle(
            server.id,
            now.wall.day(),
            chosen.ok_or(Denied::NoPuzzles)?,
            channel,
            now.service,
        )
        .await?;
        Ok(db.commit().await?)
    }

    async fn usual_variant(&self, server: &Server) -> Result<Option<Arc<Variant>>> {
        let Some(key) = &server.variant else {
            return Ok(None);
        };
        self.variant_in(&mut self.store.read().await?, server.id, key)
            .await
    }

    async fn daily_choice(
        &self,
        server: &Server,
        variant: &Arc<Variant>,
        channels: &dyn Channels,
        venue: ChannelId,
    ) -> Result<Option<PuzzleId>> {
        self.stock_puzzles(variant).await?;
        let mut choices = self
            .store
            .read()
            .await?
            .daily_choices(&variant.definition.source, server.id)
            .await?;
        choices.retain(|choice| {
            choice
                .parent
                .is_none_or(|parent| self.may_show(channels, parent, venue))
        });
        Ok(choose(&choices, Rating::INITIAL.rating))
    }

    /// A daily puzzle whose message is yet to be posted, or has an old count.
    pub async fn outdated_daily_puzzle(&self, now: Now) -> Result<Option<DailyPuzzle>> {
        let mut db = self.store.read().await?;
        Ok(match db.due_daily_puzzle(now.service).await? {
            Some(id) => db.daily_puzzle(id).await?,
            None => None,
        })
    }

    pub async fn inspect_daily_puzzle(&self, record: DailyPuzzle) -> Result<DailyPost> {
        Ok(DailyPost {
            record,
            puzzle: self.load_puzzle(record.puzzle).await?.0,
        })
    }

    /// Notes that its `message` shows it as it was `read`, or else when to `retry`.
    pub async fn file_daily_puzzle(
        &self,
        read: &DailyPuzzle,
        message: Option<MessageId>,
        retry: Option<Moment>,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        if let Some(message) = message {
            db.set_daily_message(read.id, message).await?;
        }
        let has_news = db
            .daily_puzzle(read.id)
            .await?
            .is_some_and(|now| now.solvers != read.solvers);
        if retry.is_some() || !has_news {
            db.set_daily_due(read.id, retry).await?;
        }
        Ok(db.commit().await?)
    }

    pub async fn open_daily_puzzle(&self, actor: &Actor, id: DailyId) -> Result<Solving> {
        let is_visible = |daily: &DailyPuzzle| {
            self.may_see(
                actor,
                Place {
                    server: daily.server,
                    channel: daily.channel,
                    is_party: false,
                },
            )
        };
        let daily = self.store.read().await?.daily_puzzle(id).await?;
        let daily = daily.filter(is_visible).ok_or(Denied::NoSuchPuzzle)?;
        self.open_puzzle(actor, daily.puzzle, Some(id)).await
    }
}
