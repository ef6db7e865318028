//! Cutting a diagram's text into settings and pieces, whether it has one line or many.

use unicode_normalization::UnicodeNormalization;

use super::settings::{Setting, affects_play};
use crate::language::{Text, text};
use crate::notation::variant::Problem;
use crate::notation::variant::markup::{BREAK, without_html};

/// The fields of a piece before its squares.
const LEADING_FIELDS: usize = 4;

/// `name:id:moves:image:squares:hand`, without the image.
pub(super) struct Entry {
    pub line: usize,
    pub name: String,
    pub id: String,
    pub moves: String,
    pub squares: String,
    pub hand: String,
}

#[derive(Default)]
pub(super) struct Items {
    pub settings: Vec<Setting>,
    pub entries: Vec<Entry>,
    pub problems: Vec<Problem>,
}

fn colons(text: &str) -> usize {
    text.matches(':').count()
}

/// Whether a word is a list of squares, or a piece of one.
fn lists_squares(word: &str) -> bool {
    let is_square = |item: &str| {
        let rank = item.strip_prefix(|symbol: char| symbol.is_ascii_alphabetic());
        item.is_empty() || rank.is_some_and(|rank| rank.parse::<u8>().is_ok())
    };
    colons(word) <= 1
        && word
            .split(':')
            .next()
            .is_some_and(|list| !list.is_empty() && list.split([',', '-']).all(is_square))
}

/// What is wrong with words that are no part of any item, unless they are only prose.
/// Beside an item, prose cannot name a square.
fn stray(words: &[&str], is_beside_item: bool) -> Option<Text> {
    let text = words.join(" ");
    let sets = |pair: &[&str]| {
        affects_play(pair[0].trim_end_matches(':'))
            && (pair[0].ends_with(':') || pair[1].parse::<i8>().is_ok())
    };
    let squares = words
        .iter()
        .filter(|word| lists_squares(word) && word.contains(char::is_alphanumeric))
        .count();
    if words.windows(2).any(sets) && (is_beside_item || words.len() == 2) {
        Some(text!("diagram-stray-setting"))
    } else if (colons(&text) > 0
        && !text.contains(": ")
        && !text.ends_with(':')
        && !text.contains("://"))
        || colons(&text) > 2
    {
        Some(text!("diagram-stray-piece"))
    } else if squares > 0 && (is_beside_item || squares == words.len()) {
        Some(text!("diagram-stray-squares"))
    } else {
        None
    }
}

impl Items {
    pub fn read(text: &str) -> Items {
        let plain: String = without_html(text)
            .nfkc()
            .filter(|symbol| !matches!(symbol, '\u{200b}' | '\u{ad}'))
            .collect();
        let plain = plain.replace(['’', '‘', '′'], "'").replace(['–', '‐'], "-");
        let mut items = Items::default();
        for (line, text) in (1..).zip(plain.lines()) {
            text.split(BREAK)
                .for_each(|part| items.read_line(line, part));
        }
        items
    }

    fn read_line(&mut self, line: usize, text: &str) {
        // A space after `=` alone is closed up only in a line with one setting, since elsewhere a value may be empty.
        let closed = match text.split_once('=') {
            Some((key, value)) if !value.contains('=') && colons(value) < LEADING_FIELDS => {
                format!("{}={}", key.trim_end(), value.trim_start())
            }
            _ => text.replace(" = ", "="),
        };
        let mut words = closed.split_whitespace().peekable();
        let mut pending = Vec::new();
        let mut has_item = false;
        while let Some(word) = words.next() {
            if let Some((key, value)) = word.split_once('=').filter(|(key, _)| !key.contains(':')) {
                self.pass_over(line, &std::mem::take(&mut pending), true);
                let mut value = value.to_owned();
                let is_id = |word: &str| {
                    word.chars()
                        .all(|symbol| symbol.is_ascii_uppercase() || "!*,".contains(symbol))
                };
                while let Some(more) = words.next_if(|next| key == "promoChoice" && is_id(next)) {
                    value += more;
                }
                self.settings.push(Setting {
                    line,
                    key: key.to_owned(),
                    value,
                });
                has_item = true;
                continue;
            }
            if colons(word) >= LEADING_FIELDS {
                // The word is a whole piece, so only the words after a label such as "Definition:" can be of its name.
                let label = pending
                    .iter()
                    .rposition(|word: &&str| word.contains(':'))
                    .map_or(0, |last| last + 1);
                self.pass_over(line, &pending.drain(..label).collect::<Vec<_>>(), true);
            }
            pending.push(word);
            let mut entry = pending.join(" ");
            if colons(&entry) >= LEADING_FIELDS {
                let name: Vec<&str> = pending
                    .drain(..)
                    .take_while(|word| !word.contains(':'))
                    .collect();
                self.pass_over(line, &name, true);
                while let Some(more) = words.next_if(|next| lists_squares(next)) {
                    entry += if entry.ends_with([',', ':', '-']) || more.starts_with([',', '-']) {
                        ""
                    } else {
                        ","
                    };
                    entry += more;
                }
                self.add_entry(line, &entry);
                has_item = true;
            }
        }
        self.pass_over(line, &pending, has_item);
    }

    fn pass_over(&mut self, line: usize, words: &[&str], is_beside_item: bool) {
        self.problems
            .extend(stray(words, is_beside_item).map(|cause| Problem {
                line: Some(line),
                cause,
            }));
    }

    fn add_entry(&mut self, line: usize, text: &str) {
        let mut fields = text
            .splitn(LEADING_FIELDS + 2, ':')
            .map(|field| field.trim().to_owned());
        let [name, id, moves, image, squares, hand] =
            std::array::from_fn(|_| fields.next().unwrap_or_default());
        let name = if name.is_empty() { image } else { name };
        self.entries.push(Entry {
            line,
            name,
            id,
            moves,
            squares: squares.to_ascii_lowercase(),
            hand,
        });
    }
}
