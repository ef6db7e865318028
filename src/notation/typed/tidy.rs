//! Strips typed text down to the move itself, and notes what stood around it.

use unicode_normalization::UnicodeNormalization;

/// Letters of other scripts that look like Latin ones, and those Latin letters.
const LOOK_ALIKES: [(&str, &str); 2] = [
    ("аАВсеЕНіІјЈкМоОрРѕЅхХԁһ", "aABceEHiIjJkMoOpPsSxXdh"),
    ("ΑΒΕΗΙΚΜΝΟΡΧοχ×:", "ABEHIKMNOPXoxxx"),
];
/// Russian letters that look like one thing and name another piece: К is the Knight and С the Bishop.
const FALSE_FRIENDS: [(char, [char; 2]); 2] = [('К', ['K', 'N']), ('С', ['C', 'B'])];
/// Chat markup, quotation marks and invisible characters.
const IGNORED: &str =
    "`|*_~\"'“”‘’\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}\u{fe0e}\u{fe0f}";
const DASHES: &str = "-‐‑‒–—―−→>";
const TRAILING: [char; 7] = ['+', '#', '!', '?', '.', '。', ' '];

#[derive(Debug, Default)]
pub(super) struct Tidied {
    /// The move without spaces or punctuation: one spelling, or two if it has a false friend.
    pub spellings: Vec<String>,
    /// The move as typed, without its number and marks.
    pub body: String,
    pub number: Option<u32>,
    /// The number was followed by several dots.
    pub says_black: bool,
    pub says_en_passant: bool,
    pub is_cyrillic: bool,
    pub is_pass: bool,
}

pub(super) fn tidy(text: &str) -> Tidied {
    let plain: String = text
        .nfkc()
        .filter(|symbol| !IGNORED.contains(*symbol))
        .map(latin)
        .collect();
    let mut tidied = Tidied::default();
    let mut rest = plain.trim();
    if rest.starts_with(|symbol: char| matches!(symbol, '1'..='9')) {
        let (digits, after) = rest.split_at(
            rest.find(|symbol: char| !symbol.is_ascii_digit())
                .unwrap_or(rest.len()),
        );
        tidied.number = Some(digits.parse().unwrap_or(0));
        rest = after;
    }
    let body = rest.trim_start_matches(['.', ' ']);
    tidied.says_black = rest[..rest.len() - body.len()].matches('.').count() > 1;
    tidied.is_pass = matches!(body.to_lowercase().as_str(), "--" | "pass" | "0000");

    let mut body = body.trim_end_matches(TRAILING);
    if let Some(before) = ["e.p", "e. p", "ep", "e.p.)", "ep)", "en passant"]
        .iter()
        .find_map(|mark| strip_suffix(body, mark))
    {
        tidied.says_en_passant = true;
        body = before.trim_end_matches('(').trim_end_matches(TRAILING);
    }
    tidied.says_en_passant |= body.contains(" en passant ");
    tidied.body = body.replace(" en passant ", " ");
    let body = &tidied.body;
    let is_filler = |symbol: char| {
        symbol.is_whitespace() || DASHES.contains(symbol) || "=/,()[]".contains(symbol)
    };
    // Closing the gap in `a1 1` would turn it into `a11`.
    let splits_number = body
        .split(is_filler)
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .windows(2)
        .any(|pair| {
            pair[0].ends_with(|symbol: char| matches!(symbol, '1'..='9'))
                && pair[1].starts_with(|symbol: char| symbol.is_ascii_digit())
        });
    if splits_number {
        return tidied;
    }
    let compact: String = body.chars().filter(|&symbol| !is_filler(symbol)).collect();
    tidied.is_cyrillic = compact.contains(FALSE_FRIENDS.map(|friend| friend.0));
    let spelling = |choice: usize| {
        let swap = |symbol| {
            FALSE_FRIENDS
                .iter()
                .find(|friend| friend.0 == symbol)
                .map_or(symbol, |friend| friend.1[choice])
        };
        compact.chars().map(swap).collect()
    };
    tidied.spellings = (0..if tidied.is_cyrillic { 2 } else { 1 })
        .map(spelling)
        .collect();
    tidied
}

fn latin(symbol: char) -> char {
    let pairs = LOOK_ALIKES
        .iter()
        .flat_map(|(foreign, latin)| foreign.chars().zip(latin.chars()));
    pairs
        .into_iter()
        .find(|pair| pair.0 == symbol)
        .map_or(symbol, |pair| pair.1)
}

fn strip_suffix<'t>(text: &'t str, suffix: &str) -> Option<&'t str> {
    let (before, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(before)
}
