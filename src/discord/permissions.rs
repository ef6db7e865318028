//! Who can see which channel and what the bot may do there, from what the gateway says of each server's roles and channels.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serenity::all::{
    ChannelId, ChannelType, GuildId, Member, PermissionOverwrite, PermissionOverwriteType,
    Permissions, RoleId, UserId,
};

use super::needs;
use super::outgoing::snowflake;
use super::payloads::{Channel, Guild, Role};
use crate::host::{Channels, Purpose, Sight};
use crate::model;
use crate::model::Permission;

/// One server's roles and channels.
#[derive(Clone)]
pub struct Layout {
    everyone: RoleId,
    /// The bot and its roles, if they are known.
    bot: Option<(UserId, Vec<RoleId>)>,
    roles: HashMap<RoleId, Permissions>,
    channels: HashMap<ChannelId, Room>,
}

#[derive(Clone)]
struct Room {
    kind: ChannelType,
    overwrites: Vec<PermissionOverwrite>,
    /// A deleted channel is remembered, since who could see it decides where its games may go.
    is_deleted: bool,
}

impl Room {
    /// Whom it overrules on View Channel, and whether it allows them.
    fn view_rulings(&self) -> Vec<(PermissionOverwriteType, bool)> {
        let bearing = self
            .overwrites
            .iter()
            .filter(|overwrite| (overwrite.allow | overwrite.deny).view_channel());
        bearing
            .map(|overwrite| (overwrite.kind, overwrite.allow.view_channel()))
            .collect()
    }
}

impl Layout {
    fn new(server: GuildId) -> Layout {
        Layout {
            everyone: server.everyone_role(),
            bot: None,
            roles: HashMap::new(),
            channels: HashMap::new(),
        }
    }

    pub fn set_bot(&mut self, user: UserId, roles: Vec<RoleId>) {
        self.bot = Some((user, roles));
    }

    pub fn set_role(&mut self, role: &Role) {
        self.roles.insert(role.id, role.permissions);
    }

    pub fn remove_role(&mut self, role: RoleId) {
        self.roles.remove(&role);
    }

    pub fn set_channel(&mut self, channel: &Channel) {
        let overwrites = channel.permission_overwrites.clone().unwrap_or_default();
        self.channels.insert(
            channel.id,
            Room {
                kind: channel.kind,
                overwrites,
                is_deleted: false,
            },
        );
    }

    pub fn remove_channel(&mut self, channel: ChannelId) {
        self.channels
            .entry(channel)
            .and_modify(|room| room.is_deleted = true);
    }

    fn room(&self, channel: ChannelId) -> Option<&Room> {
        self.channels.get(&channel).filter(|room| !room.is_deleted)
    }

    /// The roles come first, then the channel's overwrites: for everyone, for the member's roles, and for the member.
    fn permissions(&self, room: &Room, user: UserId, roles: &[RoleId]) -> Permissions {
        let granted = roles
            .iter()
            .chain([&self.everyone])
            .filter_map(|role| self.roles.get(role));
        let mut held: Permissions = granted.copied().collect();
        if held.administrator() {
            return Permissions::all();
        }
        let stages: [&dyn Fn(PermissionOverwriteType) -> bool; 3] = [
            &|whom| whom == PermissionOverwriteType::Role(self.everyone),
            &|whom| {
                roles
                    .iter()
                    .any(|&role| whom == PermissionOverwriteType::Role(role))
            },
            &|whom| whom == PermissionOverwriteType::Member(user),
        ];
        for applies in stages {
            let overwrites = || {
                room.overwrites
                    .iter()
                    .filter(|overwrite| applies(overwrite.kind))
            };
            held.remove(overwrites().map(|overwrite| overwrite.deny).collect());
            held.insert(overwrites().map(|overwrite| overwrite.allow).collect());
        }
        held
    }
}

struct Viewer {
    user: UserId,
    roles: Vec<RoleId>,
    is_administrator: bool,
}

/// A layout as it stood at one moment, for one member or for none.
pub struct View {
    layout: Arc<Layout>,
    viewer: Option<Viewer>,
    here: Option<Here>,
}

/// An interaction's channel, in which Discord itself says what the bot may do.
pub struct Here {
    pub channel: ChannelId,
    pub kind: Option<ChannelType>,
    pub granted: Permissions,
}

impl View {
    pub fn at(self, here: Option<Here>) -> View {
        View { here, ..self }
    }

    /// A channel's kind and the bot's permissions there, if both are known.
    fn standing(&self, channel: ChannelId) -> Option<(ChannelType, Permissions)> {
        let room = self.layout.room(channel);
        if let Some(here) = self.here.as_ref().filter(|here| here.channel == channel) {
            let kind = here
                .kind
                .or(room.map(|room| room.kind))
                .unwrap_or(ChannelType::PublicThread);
            return Some((kind, here.granted));
        }
        let (room, (user, roles)) = room.zip(self.layout.bot.as_ref())?;
        Some((room.kind, self.layout.permissions(room, *user, roles)))
    }
}

impl Channels for View {
    fn sight(&self, channel: model::ChannelId) -> Sight {
        let Some(room) = self.layout.room(snowflake(channel.0)) else {
            return Sight::Unknown;
        };
        let sees = |viewer: &Viewer| {
            viewer.is_administrator
                || self
                    .layout
                    .permissions(room, viewer.user, &viewer.roles)
                    .view_channel()
        };
        if self.viewer.as_ref().is_some_and(sees) {
            Sight::Seen
        } else {
            Sight::Hidden
        }
    }

    /// Members' roles are not known, so it holds only if the two rule alike or `outer` shuts nobody out.
    fn is_within(&self, inner: model::ChannelId, outer: model::ChannelId) -> bool {
        if self.is_open_to_all(outer) {
            return true;
        }
        let rulings = |channel: model::ChannelId| {
            self.layout
                .channels
                .get(&snowflake(channel.0))
                .map(Room::view_rulings)
        };
        let Some(outer) = rulings(outer) else {
            return false;
        };
        let Some(inner) = rulings(inner) else {
            return false;
        };
        // Whoever the inner one lets in, the outer does too, and whoever the outer shuts out, the inner does too.
        let lets_in = inner
            .iter()
            .filter(|ruling| ruling.1)
            .all(|ruling| outer.contains(ruling));
        let shuts_out = outer
            .iter()
            .filter(|ruling| !ruling.1)
            .all(|ruling| inner.contains(ruling));
        lets_in && shuts_out
    }

    fn is_open_to_all(&self, channel: model::ChannelId) -> bool {
        let room = self.layout.channels.get(&snowflake(channel.0));
        let everyone = self.layout.roles.get(&self.layout.everyone);
        room.is_some_and(|room| room.view_rulings().iter().all(|&(_, allows)| allows))
            && everyone.is_some_and(|role| role.view_channel())
    }

    fn missing_permissions(&self, channel: model::ChannelId, purpose: Purpose) -> Vec<Permission> {
        let Some((kind, held)) = self.standing(snowflake(channel.0)) else {
            return Vec::new();
        };
        let essential = needs::essential(purpose, kind, held);
        // Once a moderator has to be asked, they may as well hear of everything.
        if needs::lacking(essential, held).is_empty() {
            Vec::new()
        } else {
            needs::lacking(needs::wanted(), held)
        }
    }
}

#[derive(Default)]
pub struct Layouts(Mutex<HashMap<GuildId, Arc<Layout>>>);

impl Layouts {
    fn all(&self) -> MutexGuard<'_, HashMap<GuildId, Arc<Layout>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn of(&self, server: GuildId) -> Arc<Layout> {
        self.all()
            .get(&server)
            .cloned()
            .unwrap_or_else(|| Arc::new(Layout::new(server)))
    }

    pub fn change(&self, server: GuildId, change: impl FnOnce(&mut Layout)) {
        change(Arc::make_mut(
            self.all()
                .entry(server)
                .or_insert_with(|| Arc::new(Layout::new(server))),
        ));
    }

    pub fn learn(&self, guild: &Guild, me: Option<UserId>) {
        self.change(guild.id, |layout| {
            layout.bot = me.and_then(|me| Some((me, guild.roles_of_bot(me)?)));
            layout.roles.clear();
            layout
                .channels
                .values_mut()
                .for_each(|room| room.is_deleted = true);
            guild.roles.iter().for_each(|role| layout.set_role(role));
            guild
                .channels
                .iter()
                .for_each(|channel| layout.set_channel(channel));
        });
    }

    pub fn has_channel(&self, server: GuildId, channel: ChannelId) -> bool {
        self.of(server).room(channel).is_some()
    }

    /// For a member of whom only the roles are known.
    pub fn view_by_roles(&self, server: GuildId, user: UserId, roles: Vec<RoleId>) -> View {
        let viewer = Viewer {
            user,
            roles,
            is_administrator: false,
        };
        View {
            viewer: Some(viewer),
            ..self.view(server, None)
        }
    }

    pub fn view(&self, server: GuildId, member: Option<&Member>) -> View {
        let viewer = |member: &Member| Viewer {
            user: member.user.id,
            roles: member.roles.clone(),
            is_administrator: member.permissions.is_some_and(Permissions::administrator),
        };
        View {
            layout: self.of(server),
            viewer: member.map(viewer),
            here: None,
        }
    }
}
