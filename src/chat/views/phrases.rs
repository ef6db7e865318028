//! The small parts that many messages share, and that need Discord's markup.

use crate::chat::protocol::markdown::mention;
use crate::language::{Text, ToText, text};
use crate::model::{Permission, Player, RulingKind};

pub fn permission_list(permissions: &[Permission]) -> Text {
    Text::all(permissions.iter().map(bold))
}

pub fn bold(words: impl ToText) -> Text {
    words.to_text().edited(|words| format!("**{words}**"))
}

/// What the catalogue's sentences about a ruling choose by.
pub fn ruling_key(kind: RulingKind) -> &'static str {
    match kind {
        RulingKind::WhiteWins => "white",
        RulingKind::BlackWins => "black",
        RulingKind::Draw => "draw",
        RulingKind::Abort => "abort",
        RulingKind::Reopen => "reopen",
        RulingKind::Move => "move",
    }
}

pub fn mention_or_you(player: &Player, reader: &Player) -> Text {
    if player.id == reader.id {
        text!("name-you")
    } else {
        mention(player)
    }
}
