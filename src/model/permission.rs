//! What the bot must be allowed in a channel.

use crate::language::{Text, ToText, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    EmbedLinks,
    AttachFiles,
    ReadHistory,
    CreateThreads,
    SendInThreads,
}

/// Its name in Discord's settings.
impl ToText for Permission {
    fn to_text(&self) -> Text {
        match self {
            Permission::ViewChannel => text!("permission-view"),
            Permission::SendMessages => text!("permission-send"),
            Permission::EmbedLinks => text!("permission-embed"),
            Permission::AttachFiles => text!("permission-attach"),
            Permission::ReadHistory => text!("permission-history"),
            Permission::CreateThreads => text!("permission-threads"),
            Permission::SendInThreads => text!("permission-send-in-threads"),
        }
    }
}
