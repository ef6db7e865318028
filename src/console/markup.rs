//! Discord's markup, as plain text.

use crate::language::{Locale, text};
use crate::model::UserId;
use crate::model::{Span, Wall};

/// The users whom a text mentions.
pub fn mentioned(text: &str) -> impl Iterator<Item = UserId> {
    text.split("<@")
        .skip(1)
        .filter_map(|rest| rest.split('>').next()?.parse().ok())
        .map(UserId)
}

/// Text with its mentions as names, its times as seen at `now`, and no Markdown.
pub fn plain(text: &str, now: Wall, locale: Locale, name: impl Fn(UserId) -> String) -> String {
    let tag = |inside: &str| match inside.split(':').collect::<Vec<_>>()[..] {
        ["t", seconds, style] => {
            let wall = Wall(seconds.parse::<i64>().ok()?.checked_mul(1000)?);
            Some(match (style, Span(wall.0 - now.0)) {
                ("R", ahead) if ahead >= Span::ZERO => {
                    text!("console-ahead", time = (ahead + Span::SECOND / 2).rough()).words(locale)
                }
                ("R", ahead) => {
                    text!("console-ago", time = (Span::ZERO - ahead).rough()).words(locale)
                }
                _ => jiff::fmt::strtime::format(
                    text!("console-date").words(locale),
                    wall.timestamp(),
                )
                .ok()?,
            })
        }
        [role] if let Some(number) = role.strip_prefix("@&") => Some(format!("@role{number}")),
        [channel] if channel.starts_with('#') => Some("#general".to_owned()),
        _ => Some(format!(
            "@{}",
            name(UserId(inside.strip_prefix('@')?.parse().ok()?))
        )),
    };
    let mut result = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let enclosed = |open: &str, close: &str| rest.strip_prefix(open)?.split_once(close);
        rest = if let Some((code, after)) = enclosed("```\n", "```") {
            result += code;
            after.strip_prefix('\n').unwrap_or(after)
        } else if let Some((code, after)) = enclosed("`", "`") {
            result += &format!("`{code}`");
            after
        } else if let Some((label, address)) = enclosed("[", "](<")
            && !label.contains('[')
            && let Some((_, after)) = address.split_once(">)")
        {
            result += label;
            after
        } else if let Some((shown, after)) =
            enclosed("<", ">").and_then(|(inside, after)| Some((tag(inside)?, after)))
        {
            result += &shown;
            after
        } else if let Some(after) = ["**", "__", "-# ", "\u{200b}"]
            .iter()
            .find_map(|mark| rest.strip_prefix(mark))
        {
            after
        } else {
            let mut symbols = rest.strip_prefix('\\').unwrap_or(rest).chars();
            result.push(symbols.next().unwrap_or(first));
            symbols.as_str()
        };
    }
    result
}
