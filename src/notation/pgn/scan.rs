//! Splits PGN into tags, moves and results, setting comments and variations aside.

use super::PgnProblem;

pub(crate) const MAX_NESTING: usize = 64;
pub(crate) const MAX_TAG_BYTES: usize = 1000;
pub(super) const FIRST_TAG: &str = "[Event ";
const QUOTES: [char; 3] = ['"', '“', '”'];
/// What chats and forums put around a PGN, the longer before any that they start with.
const MARKS: [&str; 18] = [
    "```pgn", "```chess", "```text", "```txt", "`", "[pgn]", "[/pgn]", "[code]", "[/code]",
    "<pgn>", "</pgn>", "||", "**", ">", "\"", "“", "”", "\u{200b}",
];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'t> {
    Tag(String, String),
    /// With the number written before it.
    Move(&'t str, Option<u32>),
    Result(&'static str),
}

/// What stands between the brackets of a comment or a variation.
#[derive(Clone, Debug)]
pub(crate) enum Aside {
    Comment(String),
    Variation(String),
}

#[derive(Clone)]
pub(super) struct Scanner<'t> {
    /// Those that have been passed, and not yet taken.
    asides: Vec<Aside>,
    rest: &'t str,
    /// The line of the latest token, or of the start of whatever was left open.
    pub line: usize,
    number: Option<u32>,
    /// The text from the latest token on, with its number but without any comments before that, and its line.
    latest: (&'t str, usize),
    /// The latest word, as it was written.
    word: &'t str,
}

/// A result, however its dash and its halves are written.
pub(super) fn result(word: &str) -> Option<&'static str> {
    let plain = word
        .replace(' ', "")
        .replace(['–', '—', '−', '‑', ':'], "-")
        .replace(['½'], "1/2")
        .replace("0.5", "1/2")
        .replace('⁄', "/");
    match plain.as_str() {
        "1-0" | "+--" => Some("1-0"),
        "0-1" | "--+" => Some("0-1"),
        "1/2-1/2" | "1/2" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

/// A Result tag's value. There, signs that would judge a position among the moves are forfeits.
pub(super) fn tagged_result(value: &str) -> Option<&'static str> {
    match value.replace([' ', 'f', 'F', '(', ')'], "").as_str() {
        "+-" | "+/-" | "+:-" => Some("1-0"),
        "-+" | "-/+" | "-:+" => Some("0-1"),
        "=-=" | "=" => Some("1/2-1/2"),
        plain => result(plain),
    }
}

impl<'t> Scanner<'t> {
    pub fn new(text: &'t str) -> Scanner<'t> {
        Scanner {
            asides: Vec::new(),
            rest: text,
            line: 1,
            number: None,
            latest: (text, 1),
            word: "",
        }
    }

    fn take(&mut self, bytes: usize) -> &'t str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn take_until(&mut self, stops: impl Fn(char) -> bool) -> &'t str {
        self.take(self.rest.find(stops).unwrap_or(self.rest.len()))
    }

    /// Passes over white space and [`MARKS`].
    fn skip_blanks(&mut self) {
        loop {
            self.take_until(|symbol| !symbol.is_whitespace());
            let leads = |mark: &&str| {
                self.rest
                    .get(..mark.len())
                    .is_some_and(|start| start.eq_ignore_ascii_case(mark))
            };
            match MARKS.into_iter().find(leads) {
                Some(mark) => self.take(mark.len()),
                None => return,
            };
        }
    }

    /// The rest of the next line that is not blank, which stays unread.
    pub fn peek_line(&mut self) -> Option<&'t str> {
        self.skip_blanks();
        // Enough to tell what the line starts with, without searching all of a file that has only one.
        self.rest[..self.rest.floor_char_boundary(200)]
            .lines()
            .next()
    }

    /// Passes over the rest of a line of other text, up to any tag that it holds.
    pub fn skip_prose(&mut self) {
        loop {
            self.take(self.rest.ceil_char_boundary(1));
            self.take_until(|symbol| symbol == '\n' || symbol == '[');
            if !self.rest.starts_with('[') || split_tag(self.rest).is_some() {
                return;
            }
        }
    }

    fn skip_line(&mut self) {
        self.take_until(|symbol| symbol == '\n');
    }

    pub fn skip_comment(&mut self) -> Result<(), PgnProblem> {
        // Otherwise one missing brace would silently swallow the games up to the next.
        let stops = |&(at, symbol): &(usize, &str)| {
            symbol == "}" || self.rest[at + 1..].starts_with(FIRST_TAG)
        };
        match self.rest.match_indices(['}', '\n']).find(stops) {
            Some((end, "}")) => _ = self.take(end + 1),
            _ => return Err(PgnProblem::UnclosedComment),
        }
        Ok(())
    }

    /// Keeps what stands between the brackets that `skip` passes.
    fn set_aside(
        &mut self,
        skip: fn(&mut Self) -> Result<(), PgnProblem>,
        aside: fn(String) -> Aside,
    ) -> Result<(), PgnProblem> {
        let text = self.rest;
        skip(self)?;
        self.asides
            .push(aside(text[1..text.len() - self.rest.len() - 1].to_owned()));
        Ok(())
    }

    /// The asides since the last call, as standing after that many plies.
    pub fn take_asides(&mut self, plies: usize) -> Vec<(usize, Aside)> {
        self.asides.drain(..).map(|aside| (plies, aside)).collect()
    }

    /// Passes over a faulty game, from its start.
    pub fn skip_game(&mut self) {
        let mut events = 0;
        let mut last_number = None;
        loop {
            match self.next() {
                Ok(None | Some(Token::Result(_))) => return,
                Ok(Some(Token::Tag(name, _))) => {
                    events += usize::from(name == "Event");
                    if last_number.is_some() || events > 1 {
                        return self.unread();
                    }
                }
                Ok(Some(Token::Move(_, Some(1)))) if last_number > Some(1) => return self.unread(),
                Ok(Some(Token::Move(_, number))) => {
                    last_number = number.or(last_number).or(Some(0))
                }
                Err(PgnProblem::Stray(_)) => _ = self.take(1),
                Err(PgnProblem::Tag) => self.skip_prose(),
                // With something left open, only a tag shows where the next game begins.
                Err(_) => {
                    self.take(self.rest.find(FIRST_TAG).unwrap_or(self.rest.len()));
                    return;
                }
            }
        }
    }

    pub fn next(&mut self) -> Result<Option<Token<'t>>, PgnProblem> {
        loop {
            self.skip_blanks();
            if self.number.is_none() || self.rest.starts_with('[') {
                self.latest = (self.rest, self.line);
            }
            match self.rest.chars().next() {
                None => return Ok(None),
                Some('[') => return self.tag().map(Some),
                Some('{') => self.set_aside(Scanner::skip_comment, Aside::Comment)?,
                Some(';') => {
                    let line = self.take_until(|symbol| symbol == '\n');
                    self.asides.push(Aside::Comment(line[1..].to_owned()));
                }
                Some('%') => self.skip_line(),
                Some('(') if !self.rest.starts_with("(=)") => {
                    self.set_aside(Scanner::skip_variation, Aside::Variation)?
                }
                Some('(') => _ = self.take(3),
                Some(stray @ (')' | '}' | ']')) => return Err(PgnProblem::Stray(stray)),
                Some('$') => {
                    self.take(1);
                    self.take_until(|symbol| !symbol.is_ascii_digit());
                }
                Some(_) => {
                    if let Some(token) = self.word() {
                        return Ok(Some(token));
                    }
                }
            }
        }
    }

    /// The next token. If that repeats the game's Result tag and closes the game, it is a result, whatever it looks like.
    pub fn next_in_game(&mut self, tag: Option<&str>) -> Result<Option<Token<'t>>, PgnProblem> {
        let token = self.next()?;
        let figures = |text: &str| {
            text.chars()
                .filter(|symbol| symbol.is_alphanumeric())
                .collect::<String>()
        };
        if let (Some(Token::Move(..)), Some(tag)) = (&token, tag)
            && tag.starts_with(['0', '1'])
            && figures(self.word) == figures(tag)
            && matches!(
                self.clone().next(),
                Ok(None | Some(Token::Tag(..) | Token::Move(_, Some(1))))
            )
        {
            return Ok(Some(Token::Result("*")));
        }
        Ok(token)
    }

    /// Puts the latest token back.
    pub fn unread(&mut self) {
        (self.rest, self.line) = self.latest;
        self.number = None;
    }

    /// A move or a result. Move numbers and annotations give nothing.
    fn word(&mut self) -> Option<Token<'t>> {
        let ends = |symbol: char| symbol.is_whitespace() || "{}()[];$`|<\"”".contains(symbol);
        let first = self.rest.ceil_char_boundary(1);
        let mut length = self.rest[first..]
            .find(ends)
            .map_or(self.rest.len(), |at| first + at);
        // `e8(Q)` is a promotion, not a variation.
        if let [b'(', letter, b')', ..] = self.rest.as_bytes()[length..]
            && letter.is_ascii_alphabetic()
        {
            length += 3;
        }
        // A result may have spaces around its dash.
        let spaced = [
            "1 - 0",
            "0 - 1",
            "1/2 - 1/2",
            "½ - ½",
            "1 – 0",
            "0 – 1",
            "½ – ½",
        ]
        .into_iter()
        .find(|spaced| self.rest.starts_with(spaced));
        let word = self.take(spaced.map_or(length, str::len));
        self.word = word;
        if let Some(result) = result(word) {
            self.number = None;
            return Some(Token::Result(result));
        }
        let unnumbered = if word.starts_with('0') && !word.starts_with("0.") {
            word
        } else {
            word.trim_start_matches(|symbol: char| symbol.is_ascii_digit())
        };
        self.number = word[..word.len() - unnumbered.len()]
            .parse()
            .ok()
            .or(self.number);
        let text = unnumbered
            .trim_start_matches(['.', '…'])
            .trim_end_matches(|symbol: char| "!?+-=/,±∓⩲⩱∞".contains(symbol));
        let is_remark = ["e.p.", "e.p", "ep", "N", "D"].contains(&text)
            || !text.contains(char::is_alphanumeric);
        match unnumbered.trim_start_matches(['.', '…']) {
            pass @ "--" => Some(Token::Move(pass, None)),
            _ => (!is_remark).then(|| Token::Move(text, self.number.take())),
        }
    }

    fn skip_variation(&mut self) -> Result<(), PgnProblem> {
        let opened = self.line;
        let mut depth = 0;
        loop {
            self.take_until(|symbol| "(){;[".contains(symbol));
            match self.rest.chars().next() {
                Some('{') => self.skip_comment()?,
                Some(';') => self.skip_line(),
                Some('(') if depth == MAX_NESTING => return Err(PgnProblem::TooDeep),
                Some(bracket @ ('(' | ')')) => {
                    self.take(1);
                    depth = if bracket == '(' { depth + 1 } else { depth - 1 };
                    if depth == 0 {
                        return Ok(());
                    }
                }
                _ => {
                    self.line = opened;
                    return Err(PgnProblem::UnclosedVariation);
                }
            }
        }
    }

    /// A value ends at the first quote that a `]` follows, so an unescaped quote within it does no harm.
    fn tag(&mut self) -> Result<Token<'t>, PgnProblem> {
        let (name, text) = split_tag(self.rest).ok_or(PgnProblem::Tag)?;
        let is_curly = !self.rest[..self.rest.len() - text.len()].ends_with('"');
        let mut value = String::new();
        let mut symbols = text.chars();
        while let Some(symbol) = symbols
            .next()
            .filter(|&symbol| symbol != '\n' && value.len() <= MAX_TAG_BYTES)
        {
            let after = symbols.as_str();
            if symbol == '\\' && after.starts_with(['"', '\\']) && !after.starts_with("\"]\n") {
                value.extend(symbols.next());
            } else if (symbol == '"' || (is_curly && QUOTES.contains(&symbol)))
                && let Some(rest) = after.trim_start_matches([' ', '\t']).strip_prefix(']')
            {
                self.take(self.rest.len() - rest.len());
                return Ok(Token::Tag(name.to_owned(), value));
            } else {
                value.push(symbol);
            }
        }
        Err(PgnProblem::Tag)
    }
}

/// The name of the tag that starts the text, and what follows its opening quote.
pub(super) fn split_tag(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let (name, rest) = inside
        .split_at(inside.find(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_')?);
    if name.is_empty() {
        return None;
    }
    Some((
        name,
        rest.trim_start_matches([' ', '\t', '\u{a0}'])
            .strip_prefix(QUOTES)?,
    ))
}
