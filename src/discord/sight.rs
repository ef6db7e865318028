//! Which channels a member can see, from what the gateway says of each server's roles and channels.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use serenity::all::{ChannelId, GuildId, Member, PermissionOverwriteType, RoleId};

use super::outgoing::snowflake;
use super::payloads::{Channel, Guild, Role};
use crate::host::Rights;

/// Of a server's permissions, only those that bear on View Channel.
#[derive(Clone, Default)]
pub struct Layout {
    viewers: HashSet<RoleId>,
    /// For each channel, whom it overrules, and whether it allows them.
    channels: HashMap<ChannelId, Vec<(PermissionOverwriteType, bool)>>,
}

impl Layout {
    pub fn set_role(&mut self, role: &Role) {
        self.remove_role(role.id);
        self.viewers.extend(role.permissions.view_channel().then_some(role.id));
    }

    pub fn remove_role(&mut self, role: RoleId) {
        self.viewers.remove(&role);
    }

    pub fn set_channel(&mut self, channel: &Channel) {
        let rulings =
            channel.permission_overwrites.iter().flatten().filter(|ruling| (ruling.allow | ruling.deny).view_channel());
        self.channels.insert(channel.id, rulings.map(|ruling| (ruling.kind, ruling.allow.view_channel())).collect());
    }

    pub fn remove_channel(&mut self, channel: ChannelId) {
        self.channels.remove(&channel);
    }

    /// A channel's ruling on the member comes first, then those on their roles, then that on everyone, then the roles.
    fn shows(&self, channel: ChannelId, member: &Viewer) -> bool {
        let Some(rulings) = self.channels.get(&channel) else { return false };
        let on = |whom: PermissionOverwriteType| rulings.iter().find(|ruling| ruling.0 == whom).map(|ruling| ruling.1);
        on(member.own)
            .or_else(|| member.roles.iter().filter_map(|&role| on(PermissionOverwriteType::Role(role))).max())
            .or_else(|| on(PermissionOverwriteType::Role(member.everyone)))
            .unwrap_or_else(|| member.roles.iter().chain([&member.everyone]).any(|role| self.viewers.contains(role)))
    }
}

struct Viewer {
    own: PermissionOverwriteType,
    roles: Vec<RoleId>,
    everyone: RoleId,
}

#[derive(Default)]
pub struct Layouts(Mutex<HashMap<GuildId, Arc<Layout>>>);

impl Layouts {
    pub fn change(&self, server: GuildId, change: impl FnOnce(&mut Layout)) {
        change(Arc::make_mut(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(server).or_default()));
    }

    pub fn learn(&self, guild: &Guild) {
        self.change(guild.id, |layout| {
            *layout = Layout::default();
            guild.roles.iter().for_each(|role| layout.set_role(role));
            guild.channels.iter().for_each(|channel| layout.set_channel(channel));
        });
    }

    /// The rights of the member behind an interaction. Discord counts the owner as an administrator there.
    pub fn rights(&self, server: GuildId, member: &Member) -> Rights {
        let held = member.permissions.unwrap_or_default();
        let layout = self.0.lock().unwrap_or_else(PoisonError::into_inner).get(&server).cloned().unwrap_or_default();
        let viewer = Viewer {
            own: PermissionOverwriteType::Member(member.user.id),
            roles: member.roles.clone(),
            everyone: server.everyone_role(),
        };
        Rights {
            manages_server: held.administrator() || held.manage_guild(),
            sees: Arc::new(move |channel| held.administrator() || layout.shows(snowflake(channel.0), &viewer)),
        }
    }
}
