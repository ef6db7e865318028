//! Text without the differences that do not matter when it is typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

/// A letter without its case and accent. A hyphen counts as a space.
fn fold(symbol: char) -> char {
    let mut base = None;
    decompose_canonical(symbol, |part| base = base.or(part.to_lowercase().next()));
    match base.unwrap_or(symbol) {
        '’' => '\'',
        '-' => ' ',
        other if other.is_whitespace() => ' ',
        other => other,
    }
}

/// One symbol for each that the text has once it is trimmed and composed.
pub(super) fn folded(text: &str) -> Vec<char> {
    text.trim().nfc().map(fold).collect()
}
