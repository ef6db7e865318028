//! What can happen: challenges, moves, offers, clocks and reminders. Nothing here knows a chat platform or a word of a reply.
//!
//! Each action is one transaction, which also queues whatever someone must be told about it.

mod clocks;
mod club;
mod denied;
mod game;
pub mod limits;
mod members;
mod outbox;
mod postings;
mod puzzles;
mod ratings;
mod repair;
mod rulesets;
mod upkeep;
mod variants;

pub use crate::store::StoreError;
pub use club::bulletins::{Climber, Week};
pub use club::ladders::{Bar, Ladder};
pub use club::tournaments::Leaving;
pub use club::tournaments::{Line, Outcome, Plan, Tournament};
pub use club::votes::{Ballot, VoteGame, VotePlan};
pub use denied::Denied;
pub use game::actions::{Done, GameAction};
pub use game::analyses::Analysis;
pub use game::challenges::{Invitation, Proposal};
pub use game::computer::Decision;
pub use game::loaded::LoadedGame;
pub use game::lookup::{Found, Wanted};
pub use game::moves::{Hesitation, MoveInput, Played, Question};
pub use game::new_lines::{ConditionalLine, LineError, NewLines};
pub use game::start::draw_start;
pub use game::tree_edits::TreeEdit;
pub use members::rights::{Channels, Purpose, Rights, Sight};
pub use members::sessions::{Feed, Visitor};
pub use outbox::{Receipt, Subject};
pub use postings::Posting;
pub use puzzles::{Answered, DailyPost, PuzzleAction, Solving};

use crate::model::Site;
use crate::model::{ChannelId, EventId, MessageId, Now, Player, ServerId};
use crate::store::{Db, Store};
use members::visibility::Threads;
use rulesets::Compiled;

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
    /// The public message whose button was pressed, which the answer can replace.
    pub pressed: Option<MessageId>,
    pub rights: Rights,
}

pub struct Host {
    threads: Threads,
    store: Store,
    variants: Compiled,
    site: Option<Site>,
}

impl Host {
    pub fn new(store: Store) -> Host {
        Host {
            store,
            threads: Threads::default(),
            variants: Compiled::default(),
            site: None,
        }
    }

    /// With a site, members can sign in to the web board.
    pub fn with_site(self, site: Option<Site>) -> Host {
        Host { site, ..self }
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
        if db
            .add_event(actor.event, actor.player.id, actor.now.service)
            .await?
        {
            Ok(db)
        } else if db.has_event(actor.event).await? {
            Err(Denied::Replayed)
        } else {
            Err(Denied::JustErased)
        }
    }
}
