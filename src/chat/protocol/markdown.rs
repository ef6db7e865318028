//! The small parts that messages are made of.

use crate::host::LoadedGame;
use crate::model::{Control, GameRecord, Moment, Now, Player, Rating};
use crate::notation::move_label;

const MAX_QUOTE: usize = 40;

/// Shortens text to `limit` UTF-16 units, the strictest way that Discord counts.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut room = limit - 1;
    let fits = |symbol: &char| room.checked_sub(symbol.len_utf16()).map(|left| room = left).is_some();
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
    text.chars().map(inert).collect::<String>().replace(":\u{200b} ", ": ")
}

/// Shows as the player's name. It pings only if the message says so.
pub fn mention(player: &Player) -> String {
    match player.user {
        Some(user) => format!("<@{user}>"),
        None if player.is_computer() => player.name.clone(),
        None => "a former player".to_owned(),
    }
}

/// `a, b and c`, with that last word.
pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn count(number: impl TryInto<i64>, noun: &str) -> String {
    match number.try_into().unwrap_or(i64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// Shows as "in 3 days".
pub fn relative(moment: Moment, now: Now) -> String {
    format!("<t:{}:R>", now.wall_at(moment).0 / 1000)
}

/// Shows as a date and time in each reader's zone.
pub fn date(moment: Moment, now: Now) -> String {
    format!("<t:{}:f>", now.wall_at(moment).0 / 1000)
}

pub fn control(control: Control) -> String {
    match control {
        Control::None => "no clock".to_owned(),
        Control::PerMove(time) => format!("{time} a move"),
        Control::Bank { initial, increment } => format!("{initial} plus {increment} a move"),
    }
}

/// `1662`, with a question mark while it is provisional.
pub fn rating(rating: Rating) -> String {
    format!("{:.0}{}", rating.rating, if rating.is_provisional() { "?" } else { "" })
}

/// `#12 Dragon Wars`
pub fn title(loaded: &LoadedGame) -> String {
    format!("#{} {}", loaded.record.id, loaded.variant().name())
}

/// A game as one of a player's, for a button or a suggestion, where names are plain text.
pub fn game_label(loaded: &LoadedGame, reader: &Player) -> String {
    let opponents = loaded.players.0.iter().filter(|player| player.id != reader.id).map(|player| player.name.clone());
    format!("{} v {}", title(loaded), list(opponents, "and"))
}

pub fn last_move(loaded: &LoadedGame) -> Option<String> {
    loaded.game.history().next_back().map(|(before, mv)| move_label(before, mv))
}

/// A link to where the game's boards are, which also works from a DM.
pub fn link(game: &GameRecord) -> String {
    format!("[board](<https://discord.com/channels/{}/{}>)", game.server, game.channel.unwrap_or(game.parent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_cannot_leave_its_code_span() {
        assert_eq!(quote("`@everyone`\n<@1> **x**"), "`ˋ＠everyoneˋ ‹＠1> **x**`");
        assert_eq!(quote(""), "` `");
        assert_eq!(clip("😀😀😀", 5), "😀😀…");
    }
}
