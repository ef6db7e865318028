//! The permissions that the bot asks for, and which of them it cannot do without.

use serenity::all::{ChannelType, Permissions};

use super::payloads::is_forum;
use crate::host::Purpose;
use crate::model::Permission;

const NAMED: [(Permissions, Permission); 7] = [
    (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
    (Permissions::SEND_MESSAGES, Permission::SendMessages),
    (Permissions::EMBED_LINKS, Permission::EmbedLinks),
    (Permissions::ATTACH_FILES, Permission::AttachFiles),
    (Permissions::READ_MESSAGE_HISTORY, Permission::ReadHistory),
    (
        Permissions::CREATE_PUBLIC_THREADS,
        Permission::CreateThreads,
    ),
    (
        Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::SendInThreads,
    ),
];

pub fn wanted() -> Permissions {
    NAMED.iter().map(|named| named.0).collect()
}

/// Those of `needed` that are not `held`.
pub fn lacking(needed: Permissions, held: Permissions) -> Vec<Permission> {
    let missing = if held.administrator() {
        Permissions::empty()
    } else {
        needed - held
    };
    NAMED
        .iter()
        .filter(|named| missing.contains(named.0))
        .map(|named| named.1)
        .collect()
}

/// The least that serves a purpose in a kind of channel. Without the rest, boards come in letters or share the channel.
pub fn essential(purpose: Purpose, kind: ChannelType, held: Permissions) -> Permissions {
    let in_channel = Permissions::SEND_MESSAGES;
    let in_thread = Permissions::SEND_MESSAGES_IN_THREADS;
    let posting = match kind {
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
            in_thread
        }
        _ if is_forum(kind) => in_channel | in_thread,
        ChannelType::Text | ChannelType::News
            if purpose == Purpose::Playing && held.create_public_threads() =>
        {
            in_thread
        }
        _ => in_channel,
    };
    Permissions::VIEW_CHANNEL | posting
}
