//! Discord's Markdown: its mentions, times and links, and members' text made inert.

use crate::language::{Text, text};
use crate::model::{ChannelId, GameRecord, Moment, Now, Player, RoleId, UserId, Wall};

const MAX_QUOTE: usize = 40;

/// Shortens text to `limit` UTF-16 units, the strictest way that Discord counts.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut room = limit - 1;
    let fits = |symbol: &char| {
        room.checked_sub(symbol.len_utf16())
            .map(|left| room = left)
            .is_some()
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// A member's text, shortened and shown as inert code: no mention, link or markup survives.
pub fn quote(text: &str) -> String {
    let inert = |symbol: char| match symbol {
        '`' => 'ˋ',
        '@' => '＠',
        '<' => '‹',
        _ if symbol.is_control() || symbol.is_whitespace() => ' ',
        _ => symbol,
    };
    let text: String = clip(text.trim(), MAX_QUOTE).chars().map(inert).collect();
    format!("`{}`", if text.trim().is_empty() { " " } else { &text })
}

/// Running text that holds some of a member's, with every mark of Markdown or a mention made inert.
pub fn escape(text: &str) -> String {
    let inert = |symbol: char| match symbol {
        '@' => "＠".to_owned(),
        ':' => ":\u{200b}".to_owned(),
        '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' => format!("\\{symbol}"),
        _ if symbol.is_control() => " ".to_owned(),
        _ => symbol.to_string(),
    };
    // Only the colon of a link needs breaking.
    text.chars()
        .map(inert)
        .collect::<String>()
        .replace(":\u{200b} ", ": ")
}

pub fn code_block(text: &str) -> String {
    format!("```\n{text}\n```")
}

/// Shows as the player's name. It pings only if the message says so.
pub fn mention(player: &Player) -> Text {
    match (player.user, player.level) {
        (Some(user), _) => Text::Verbatim(user_mention(user)),
        (None, Some(level)) => text!("name-computer", level),
        (None, None) => text!("mention-erased"),
    }
}

pub fn user_mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{role}>")
}

pub fn channel_mention(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// Shows as "in 3 days".
pub fn relative(moment: Moment, now: Now) -> String {
    format!("<t:{}:R>", now.wall_at(moment).0 / 1000)
}

/// Shows as a date and time in each reader's zone.
pub fn date(moment: Moment, now: Now) -> String {
    calendar_date(now.wall_at(moment))
}

pub fn calendar_date(wall: Wall) -> String {
    format!("<t:{}:f>", wall.0 / 1000)
}

/// A link to where the game's boards are, which also works from a DM.
pub fn link(game: &GameRecord) -> Text {
    let channel = game.channel.unwrap_or(game.parent);
    text!(
        "link-board",
        url = format!("https://discord.com/channels/{}/{channel}", game.server)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_cannot_leave_its_code_span() {
        assert_eq!(
            quote("`@everyone`\n<@1> **x**"),
            "`ˋ＠everyoneˋ ‹＠1> **x**`"
        );
        assert_eq!(quote(""), "` `");
        assert_eq!(clip("😀😀😀", 5), "😀😀…");
    }
}
