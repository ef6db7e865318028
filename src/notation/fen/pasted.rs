//! Finds a FEN's fields in what people paste: a link, a PGN tag, a line of EPD or a block of code.

use percent_encoding::percent_decode_str;

/// What a site's address has before the position.
const PAGES: [&str; 3] = ["/editor/", "/analysis/", "/analyse/"];
const ENCLOSING: &str = "`\"'“”‘’<>[]|* \t\r\n";

/// The fields, for a board with that many ranks. EPD's operations give the two counters, and are otherwise dropped.
/// With `counts_checks`, a field such as `3+3` or `+0+0` is given apart.
pub(super) fn fields(text: &str, ranks: u8, counts_checks: bool) -> (Vec<String>, Option<String>) {
    let mut text = text.trim_matches(|symbol| ENCLOSING.contains(symbol));
    if let Some((label, rest)) = text.split_once([' ', ':', '\n'])
        && label.eq_ignore_ascii_case("fen")
    {
        text = rest.trim_start_matches(|symbol| ENCLOSING.contains(symbol));
    }
    let linked = within_link(text, ranks);
    // A query has `+` for its spaces, and then `%2B` for a plus.
    let is_query = !linked.contains([' ', '_']) && !linked.contains("%20");
    let linked = if is_query {
        linked.replace('+', " ")
    } else {
        linked.to_owned()
    };
    let decoded = percent_decode_str(&linked)
        .decode_utf8_lossy()
        .replace('_', " ");
    let is_count = |word: &&str| {
        counts_checks
            && word.contains('+')
            && word
                .chars()
                .all(|symbol| symbol == '+' || symbol.is_ascii_digit())
    };
    let (counts, words): (Vec<&str>, Vec<&str>) = decoded.split_whitespace().partition(is_count);
    let spaced = words
        .join(" ")
        .replace('+', " ")
        .replace(['–', '—', '−'], "-");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let is_opcode = |index: usize| {
        let letters = words[index]
            .chars()
            .take_while(char::is_ascii_alphabetic)
            .count();
        let has_operand = spaced.contains(';') && index + 1 < words.len();
        words[index].starts_with(';')
            || (index >= 4 && (letters > 1 || (letters == 1 && has_operand)))
    };
    let (own, operations) = words.split_at(
        (0..words.len())
            .find(|&index| is_opcode(index))
            .unwrap_or(words.len()),
    );
    let operand = |opcode: &str| {
        operations
            .windows(2)
            .find(|pair| pair[0] == opcode)
            .map(|pair| pair[1])
    };
    let mut fields = own.to_vec();
    if fields.len() == 4 {
        fields.extend([
            operand("hmvc").unwrap_or("0"),
            operand("fmvn").unwrap_or("1"),
        ]);
    }
    let fields = fields
        .iter()
        .map(|field| field.trim_end_matches(';').to_owned());
    (
        fields.collect(),
        counts.first().map(|&count| count.to_owned()),
    )
}

/// The part of an editor's or analysis board's address that holds the position. Other text is left alone.
fn within_link(text: &str, ranks: u8) -> &str {
    let before = |text, ends: &[char]| str::split(text, ends).next().unwrap_or(text);
    if let Some((_, query)) = text.split_once("fen=") {
        return before(query, &['&', '#']);
    }
    let Some((_, path)) = PAGES.iter().find_map(|page| text.split_once(page)) else {
        return text;
    };
    let path = before(path, &['?', '#']);
    match path.split_once('/') {
        // The first part is the site's name for the variant.
        Some((_, rest)) if path.matches('/').count() >= usize::from(ranks) => rest,
        _ => path,
    }
}
