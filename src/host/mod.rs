//! What can happen: challenges, moves, offers, clocks and reminders. Nothing here knows a chat platform or a word of a reply.
//!
//! Each action is one transaction, which also queues whatever someone must be told about it.

mod actions;
mod alarms;
mod analyses;
mod challenges;
mod clock;
mod computer;
mod conditional;
mod denied;
mod endings;
pub mod limits;
mod loaded;
mod lookup;
mod moderation;
mod moves;
mod offers;
mod outages;
mod outbox;
mod players;
mod presence;
mod privacy;
mod profiles;
mod ratings;
mod repair;
mod rights;
mod schedule;
mod start;
mod tournaments;
mod transaction;
mod upkeep;
mod vacations;
mod variants;
mod visibility;

pub use crate::store::StoreError;
pub use actions::{Done, GameAction};
pub use analyses::Analysis;
pub use challenges::{Invitation, Proposal};
pub use computer::Decision;
pub use conditional::PlanError;
pub use denied::{Denied, Hesitation};
pub use loaded::LoadedGame;
pub use lookup::Wanted;
pub use moves::MoveInput;
pub use outbox::{Receipt, Subject};
pub use rights::{Channels, Purpose, Rights, Sight};
pub use tournaments::{Line, Outcome, Plan, Tournament};

use crate::model::{ChannelId, EventId, Now, Player, ServerId};
use crate::store::{Db, Store};
use variants::Compiled;
use visibility::Threads;

pub type Result<T> = std::result::Result<T, Denied>;

/// Who is acting, where and when.
#[derive(Clone, Debug)]
pub struct Actor {
    pub event: EventId,
    pub player: Player,
    /// Absent in a DM, from which a player reaches their own games in every server.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub now: Now,
    /// Whether the answer can be a new public message, and so stand for a notice that is due in this channel.
    pub answers_publicly: bool,
    pub rights: Rights,
}

pub struct Host {
    threads: Threads,
    store: Store,
    variants: Compiled,
}

impl Host {
    pub fn new(store: Store) -> Host {
        Host { store, threads: Threads::default(), variants: Compiled::default() }
    }

    pub async fn checkpoint(&self) -> Result<()> {
        Ok(self.store.checkpoint().await?)
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Begins the one transaction of an event, unless it has acted before or its player has been erased meanwhile.
    async fn begin(&self, actor: &Actor) -> Result<Db> {
        let mut db = self.store.write().await?;
        if db.add_event(actor.event, actor.player.id, actor.now.service).await? {
            Ok(db)
        } else if db.has_event(actor.event).await? {
            Err(Denied::Replayed)
        } else {
            Err(Denied::JustErased)
        }
    }
}
