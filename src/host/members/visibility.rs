//! Who may see what. Every listing, button and notice asks here.
//!
//! A game, a challenge or a tournament belongs to one channel of one server. Its parties see it, there or in a DM.
//! Anyone else sees it only in that server, and only if they see that channel. A public thread counts as its parent.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use crate::host::{Actor, Channels, Denied, Host, Result, Sight};
use crate::model::{Challenge, ChannelId, GameRecord, Outline, ServerId, Thread, TournamentRecord};
use crate::store::Db;

/// Where something belongs, and whether the actor has a part in it.
#[derive(Clone, Copy)]
pub(in crate::host) struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
    pub is_party: bool,
}

impl Place {
    /// Whoever is in a game's own thread has it before their eyes, and so counts with its players. So does a
    /// browser for which the game was opened.
    pub fn of_game(actor: &Actor, game: &Outline) -> Place {
        let is_party = [game.white, game.black].contains(&actor.player.id)
            || game.channel == Some(actor.channel)
            || actor.rights.watched.contains(&game.id);
        Place {
            server: game.server,
            channel: game.parent,
            is_party,
        }
    }

    pub fn of_challenge(actor: &Actor, challenge: &Challenge) -> Place {
        let is_party =
            challenge.challenger == actor.player.id || challenge.opponent == Some(actor.player.id);
        Place {
            server: challenge.server,
            channel: challenge.origin.unwrap_or(challenge.channel),
            is_party,
        }
    }

    pub fn of_tournament(actor: &Actor, record: &TournamentRecord, has_entered: bool) -> Place {
        let is_party = has_entered || record.organiser == actor.player.id;
        Place {
            server: record.server,
            channel: record.channel,
            is_party,
        }
    }
}

/// The threads that things belong to. The platform lists only active ones, so they are stored.
#[derive(Default)]
pub(in crate::host) struct Threads(RwLock<HashMap<ChannelId, Thread>>);

impl Threads {
    fn insert(&self, id: ChannelId, thread: Thread) {
        self.0
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(id, thread);
    }

    fn get(&self, id: ChannelId) -> Option<Thread> {
        self.0
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&id)
            .copied()
    }
}

impl Host {
    /// The channel whose permissions decide who sees this one. A private thread has none.
    fn governing(&self, channel: ChannelId) -> Option<ChannelId> {
        match self.threads.get(channel) {
            Some(Thread::Public { parent }) => Some(parent),
            Some(Thread::Private) => None,
            None => Some(channel),
        }
    }

    pub(in crate::host) fn is_private_thread(&self, channel: ChannelId) -> bool {
        self.governing(channel).is_none()
    }

    fn sight(&self, actor: &Actor, place: Place) -> Sight {
        match actor.server {
            Some(server) if server != place.server => Sight::Hidden,
            _ if place.is_party => Sight::Seen,
            None => Sight::Hidden,
            Some(_) if place.channel == actor.channel => Sight::Seen,
            Some(_) => self
                .governing(place.channel)
                .map_or(Sight::Hidden, |channel| {
                    actor.rights.channels.sight(channel)
                }),
        }
    }

    pub(in crate::host) fn may_see(&self, actor: &Actor, place: Place) -> bool {
        self.sight(actor, place) == Sight::Seen
    }

    /// Whether something is kept from the actor, as opposed to having lost its channel. Moderators deal with those.
    pub(in crate::host) fn is_hidden(&self, actor: &Actor, place: Place) -> bool {
        self.sight(actor, place) == Sight::Hidden
    }

    pub fn may_watch(&self, actor: &Actor, game: &GameRecord) -> bool {
        self.may_see(actor, Place::of_game(actor, &game.outline()))
    }

    pub(in crate::host) fn check_visible(&self, actor: &Actor, game: &GameRecord) -> Result<()> {
        if self.may_watch(actor, game) {
            Ok(())
        } else {
            Err(Denied::NoSuchGame)
        }
    }

    /// Whether a public message in `venue` may tell of what belongs to `subject`: all who see the one see the other.
    pub fn may_show(&self, channels: &dyn Channels, subject: ChannelId, venue: ChannelId) -> bool {
        match (self.governing(subject), self.governing(venue)) {
            _ if subject == venue => true,
            (Some(subject), Some(venue)) => subject == venue || channels.is_within(venue, subject),
            _ => false,
        }
    }

    /// Whether every member of the actor's server sees a channel.
    pub(in crate::host) fn is_seen_by_all(&self, actor: &Actor, channel: ChannelId) -> bool {
        let governing = match actor.rights.thread {
            Some(Thread::Public { parent }) if channel == actor.channel => Some(parent),
            Some(Thread::Private) if channel == actor.channel => None,
            _ => self.governing(channel),
        };
        governing.is_some_and(|channel| actor.rights.channels.is_open_to_all(channel))
    }

    /// [`Host::may_show`], for a public answer to the actor.
    pub fn may_show_here(&self, actor: &Actor, subject: ChannelId) -> bool {
        let venue = match actor.rights.thread {
            Some(Thread::Public { parent }) => parent,
            _ => actor.channel,
        };
        subject == actor.channel || self.may_show(&*actor.rights.channels, subject, venue)
    }

    /// Notes what is known of the actor's channel, which something is about to belong to.
    pub(in crate::host) async fn note_channel(&self, db: &mut Db, actor: &Actor) -> Result<()> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        if let Some(thread) = actor.rights.thread {
            db.set_thread(server, actor.channel, Some(thread)).await?;
            self.threads.insert(actor.channel, thread);
        } else if actor.rights.channels.sight(actor.channel) == Sight::Unknown {
            db.add_unknown_channel(server, actor.channel).await?;
        }
        Ok(())
    }

    pub async fn load_threads(&self) -> Result<()> {
        for (id, thread) in self.store.read().await?.known_threads().await? {
            self.threads.insert(id, thread);
        }
        Ok(())
    }

    /// The next channel that something belongs to, and that may be a thread.
    pub async fn next_unknown_channel(
        &self,
        after: ChannelId,
    ) -> Result<Option<(ServerId, ChannelId)>> {
        Ok(self.store.read().await?.next_unknown_channel(after).await?)
    }

    /// Notes what kind of thread a channel has turned out to be, if any.
    pub async fn learn_channel(
        &self,
        server: ServerId,
        id: ChannelId,
        thread: Option<Thread>,
    ) -> Result<()> {
        if let Some(thread) = thread {
            self.threads.insert(id, thread);
        }
        let mut db = self.store.write().await?;
        db.set_thread(server, id, thread).await?;
        Ok(db.commit().await?)
    }
}
