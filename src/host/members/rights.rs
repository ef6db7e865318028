//! What the platform says about a member and their server's channels. The rules that use it are the host's.

use std::sync::Arc;

use crate::host::{Actor, Denied, Result};
use crate::model::GameId;
use crate::model::{ChannelId, Permission, RoleId, ServerId, Thread};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Seen,
    Hidden,
    /// The server has no such channel now. It may have been deleted, or be a thread.
    Unknown,
}

/// What the bot needs a channel for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Posting,
    /// Opening a game's thread and posting in it, or else posting in the channel itself.
    Playing,
}

/// One server's channels, as they stand for one member.
pub trait Channels: Send + Sync {
    fn sight(&self, channel: ChannelId) -> Sight;

    /// Whether it is certain that everyone who sees `inner` also sees `outer`.
    fn is_within(&self, inner: ChannelId, outer: ChannelId) -> bool;

    /// Whether it is certain that every member sees a channel.
    fn is_open_to_all(&self, channel: ChannelId) -> bool;

    /// The platform's names for the permissions that the bot is known to lack, and without which it cannot do that.
    fn missing_permissions(&self, channel: ChannelId, purpose: Purpose) -> Vec<Permission>;
}

/// A server in which all channels are alike.
impl Channels for Sight {
    fn sight(&self, _: ChannelId) -> Sight {
        *self
    }

    fn is_within(&self, _: ChannelId, _: ChannelId) -> bool {
        *self == Sight::Seen
    }

    fn is_open_to_all(&self, _: ChannelId) -> bool {
        *self == Sight::Seen
    }

    fn missing_permissions(&self, _: ChannelId, _: Purpose) -> Vec<Permission> {
        Vec::new()
    }
}

/// What the platform lets a member do in their server.
#[derive(Clone)]
pub struct Rights {
    pub manages_server: bool,
    /// Whether the server has let them use `/admin`, for this request, without their managing it.
    pub is_delegate: bool,
    pub roles: Vec<RoleId>,
    pub channels: Arc<dyn Channels>,
    /// What kind of thread they are in, if the platform says that it is one.
    pub thread: Option<Thread>,
    /// For a browser, others' games that they opened from the chat while they could see them.
    pub watched: Vec<GameId>,
}

/// Those of a member of whom the platform says nothing.
impl Default for Rights {
    fn default() -> Rights {
        Rights {
            manages_server: false,
            is_delegate: false,
            roles: Vec::new(),
            channels: Arc::new(Sight::Hidden),
            thread: None,
            watched: Vec::new(),
        }
    }
}

impl std::fmt::Debug for Rights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Rights")
            .field("manages_server", &self.manages_server)
            .finish_non_exhaustive()
    }
}

impl Actor {
    /// Refuses to begin something that the bot could then say nothing about.
    pub fn check_open(&self, channel: ChannelId, purpose: Purpose) -> Result<()> {
        let missing = self.rights.channels.missing_permissions(channel, purpose);
        if missing.is_empty() {
            Ok(())
        } else {
            Err(Denied::ChannelClosed { channel, missing })
        }
    }
    /// The actor's server, if they may change its settings and rule on its games.
    pub fn moderated_server(&self) -> Result<ServerId> {
        let server = self.server.ok_or(Denied::NeedsServer)?;
        if self.rights.manages_server || self.rights.is_delegate {
            Ok(server)
        } else {
            Err(Denied::NeedsModerator)
        }
    }
    /// The actor's server, if they may change its variants.
    pub fn managed_server(&self) -> Result<ServerId> {
        let server = self.server.ok_or(Denied::NeedsServer)?;
        self.rights
            .manages_server
            .then_some(server)
            .ok_or(Denied::NeedsManager)
    }
}
