//! Text among markup: the code fences and HTML around a definition, and the words in it that members will read.

use super::file::MAX_NAME_CHARS;
use crate::language::{Text, text};

const MAX_SENTENCE_CHARS: usize = 200;
/// Characters that chat would take as formatting, a link or a mention.
const MARKUP: &str = "*_~|`\\<[@";
/// Stands for a break between items that is not a new line of the file.
pub(super) const BREAK: char = '\u{b}';

/// The text inside a chat code block, or all of it if there is none. The block's first line is left blank.
pub(super) fn unfenced(text: &str) -> &str {
    let block = text
        .trim()
        .strip_prefix("```")
        .and_then(|rest| rest.strip_suffix("```"));
    block.map_or(text, |block| {
        let after_language = block.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        if after_language.starts_with('\n') {
            after_language
        } else {
            block
        }
    })
}

/// The text without tags, comments, scripts or entities, and with every line where it was.
/// If an element is marked as the diagram, only that element's text remains.
pub(super) fn without_html(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let line_breaks = |part: &str| "\n".repeat(part.matches('\n').count());
    let mut plain = String::new();
    let mut at = 0;
    // How many `div` elements are open, counting from the diagram's.
    let mut depth = 0;
    while let Some(open) = lower[at..].find('<').map(|offset| at + offset) {
        plain += &text[at..open];
        let rest = &lower[open..];
        let ends = [
            ("<!--", "-->"),
            ("<script", "</script>"),
            ("<style", "</style>"),
        ];
        let end = ends
            .iter()
            .find(|pair| rest.starts_with(pair.0))
            .map_or(">", |pair| pair.1);
        let is_tag = rest[1..]
            .starts_with(|symbol: char| symbol.is_ascii_alphabetic() || "/!".contains(symbol));
        let length = if is_tag { rest.find(end) } else { None };
        let Some(tag) = length.map(|length| &rest[..length + end.len()]) else {
            plain.push('<');
            at = open + 1;
            continue;
        };
        at = open + tag.len();
        let name = tag
            .trim_start_matches(['<', '/'])
            .split(|symbol: char| !symbol.is_ascii_alphanumeric())
            .next();
        let is_diagram = || {
            tag.split(['"', '\'', ' ', '=', '>'])
                .any(|word| word == "idiagram" || word == "diagram")
        };
        match (name, tag.starts_with("</"), depth) {
            (Some("div"), false, 0) if is_diagram() => (plain, depth) = (line_breaks(&plain), 1),
            (Some("div"), false, 1..) => depth += 1,
            (Some("div"), true, 1) => at = text.len(),
            (Some("div"), true, 2..) => depth -= 1,
            _ => {}
        }
        plain += &line_breaks(tag);
        plain.extend(
            (!matches!(
                name,
                Some("a" | "b" | "i" | "em" | "font" | "span" | "strong" | "wbr")
            ))
            .then_some(BREAK),
        );
    }
    html_escape::decode_html_entities(&(plain + &text[at..])).into_owned()
}

fn fits_name(symbol: char) -> bool {
    symbol.is_alphanumeric()
        || unicode_normalization::char::is_combining_mark(symbol)
        || " -'’.,&!+()".contains(symbol)
}

/// The text with spaces for whatever a name cannot have, and each word capitalised.
pub(super) fn as_name(text: &str) -> String {
    let capitalised = |word: &str| {
        let mut symbols = word.chars();
        symbols
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(symbols)
            .collect::<String>()
    };
    let words = text
        .trim_start_matches(|symbol: char| !symbol.is_alphanumeric())
        .split(|symbol| symbol == ' ' || !fits_name(symbol));
    let name = words
        .filter(|word| !word.is_empty())
        .map(capitalised)
        .collect::<Vec<_>>()
        .join(" ");
    name.chars()
        .take(MAX_NAME_CHARS)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// What keeps a name from being shown as it is. `subject` says whose it is.
pub(super) fn name_fault(subject: Text, name: &str) -> Option<Text> {
    if !name.starts_with(char::is_alphanumeric) || name.chars().nth(MAX_NAME_CHARS).is_some() {
        return Some(text!("name-shape", subject, limit = MAX_NAME_CHARS));
    }
    let symbol = name.chars().find(|&symbol| !fits_name(symbol))?;
    Some(text!(
        "name-symbol",
        subject,
        symbol = format!("{symbol:?}")
    ))
}

/// What keeps a line of prose from being shown as it is.
pub(super) fn sentence_fault(subject: Text, prose: &str) -> Option<Text> {
    if prose.chars().nth(MAX_SENTENCE_CHARS).is_some() {
        return Some(text!(
            "sentence-too-long",
            subject,
            limit = MAX_SENTENCE_CHARS
        ));
    }
    if prose.contains("://") {
        return Some(text!("sentence-link", subject));
    }
    let first = prose
        .trim_start()
        .chars()
        .next()
        .filter(|&symbol| "#>-".contains(symbol));
    let marked = prose
        .chars()
        .find(|&symbol| symbol.is_control() || MARKUP.contains(symbol));
    let symbol = first.or(marked)?;
    Some(text!(
        "sentence-markup",
        subject,
        symbol = format!("{symbol:?}")
    ))
}
