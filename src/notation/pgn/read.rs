//! Turns PGN's tokens into games.

use std::sync::Arc;

use super::scan::{MAX_NESTING, MAX_TAG_BYTES, Scanner, Token};
use super::{DERIVED, MAX_PLIES, Pgn, ROSTER, find_tag, scan};
use crate::language::{Text, text};
use crate::notation::builtin::{ORTHODOX, is_same_name};
use crate::notation::{
    FenError, ReadError, ReadErrorKind, all_variants, builtin_variant, fen, find_variant,
    parse_coordinates, parse_fen, read_move,
};
use crate::rules::{Game, Outcome, Position, Variant};

const MAX_TAGS: usize = 100;

/// A fault, with the game that has it, counted from 1, and its line in the file.
#[derive(Debug)]
pub(crate) struct PgnError {
    pub game: usize,
    pub line: usize,
    pub problem: PgnProblem,
}

#[derive(Debug)]
pub(crate) enum PgnProblem {
    NoGame,
    UnclosedComment,
    UnclosedVariation,
    /// A bracket that closes nothing.
    Stray(char),
    TooDeep,
    Tag,
    TooLong,
    Variant,
    Fen(FenError),
    /// The Result tag, and the different result after the moves.
    Results(&'static str, &'static str),
    /// A move's number, and the one that was due.
    Number(u32, u32),
    TextBeforeMoves,
    Move {
        position: Box<Position>,
        text: String,
        error: Box<ReadError>,
    },
}

impl PgnProblem {
    pub fn cause(&self) -> Text {
        match self {
            PgnProblem::NoGame => text!("pgn-no-game"),
            PgnProblem::UnclosedComment => text!("pgn-unclosed-comment"),
            PgnProblem::UnclosedVariation => text!("pgn-unclosed-variation"),
            PgnProblem::Stray(bracket) => text!("pgn-stray", bracket),
            PgnProblem::TooDeep => text!("pgn-too-deep", limit = MAX_NESTING),
            PgnProblem::Tag => text!("pgn-tag", limit = MAX_TAG_BYTES),
            PgnProblem::TooLong => text!("pgn-too-long", tags = MAX_TAGS, plies = MAX_PLIES),
            PgnProblem::Variant => text!("pgn-variant"),
            PgnProblem::Fen(FenError(cause)) => text!("pgn-fen", cause),
            PgnProblem::Results(tag, written) => text!("pgn-results", tag, written),
            PgnProblem::Number(written, due) => text!("pgn-number", written, due),
            PgnProblem::TextBeforeMoves => text!("pgn-text-before-moves"),
            PgnProblem::Move { .. } => text!("pgn-move"),
        }
    }
}

/// The games of a text, one at a time, each as it is or with its first fault. `assumed` is for games with no Variant tag.
pub(crate) fn read_pgn<'t>(
    text: &'t str,
    assumed: Option<&'t Arc<Variant>>,
) -> impl Iterator<Item = Result<Pgn, PgnError>> + 't {
    let mut reader = Reader {
        scanner: Scanner::new(text),
        assumed,
    };
    (1..).map_while(move |game| {
        let found = reader.find_game(game == 1 && text.contains(scan::FIRST_TAG));
        let start = reader.scanner.clone();
        let outcome = match found {
            Ok(true) => reader.game(),
            Ok(false) if game > 1 => return None,
            Ok(false) => Err(PgnProblem::NoGame),
            Err(problem) => Err(problem),
        };
        let line = reader.scanner.line;
        if outcome.is_err() {
            reader.scanner = start;
            reader.scanner.skip_game();
            reader.scanner.take_asides(0);
        }
        Some(outcome.map_err(|problem| PgnError {
            game,
            line,
            problem,
        }))
    })
}

struct Reader<'t> {
    scanner: Scanner<'t>,
    assumed: Option<&'t Arc<Variant>>,
}

impl Reader<'_> {
    /// Passes over any text before a game, and says whether one follows. `is_title` if that text is above the file's first tag.
    fn find_game(&mut self, is_title: bool) -> Result<bool, PgnProblem> {
        let start = self.start(&[])?;
        while let Some(line) = self.scanner.peek_line() {
            let is_known_tag = |name: &str| {
                line.strip_prefix('[')
                    .and_then(|rest| rest.strip_prefix(name))
                    .is_some_and(|rest| rest.starts_with(' '))
            };
            if line.starts_with('{') {
                self.scanner.skip_comment()?;
            } else if opens_game(&start, line)
                || scan::split_tag(line).is_some()
                || ROSTER
                    .iter()
                    .map(|tag| tag.0)
                    .chain(DERIVED)
                    .any(is_known_tag)
            {
                return Ok(true);
            } else if !is_title
                && !line
                    .match_indices('[')
                    .any(|(at, _)| scan::split_tag(&line[at..]).is_some())
                && line
                    .find(" 1.")
                    .is_some_and(|at| opens_game(&start, &line[at + 1..]))
            {
                return Err(PgnProblem::TextBeforeMoves);
            } else {
                self.scanner.skip_prose();
            }
        }
        Ok(false)
    }

    fn game(&mut self) -> Result<Pgn, PgnProblem> {
        let (tags, start) = self.header()?;
        // From a set position, some people number the moves from 1 whatever its FEN says.
        let mut offset = find_tag(&tags, "FEN").is_none().then_some(0);
        let mut game = Game::new(start);
        let mut asides = Vec::new();
        let written = loop {
            let token = self.scanner.next_in_game(find_tag(&tags, "Result"))?;
            asides.extend(self.scanner.take_asides(game.moves().len()));
            match token {
                Some(Token::Move(text, number)) => {
                    let ahead = number
                        .map(|number| i64::from(number) - i64::from(game.position().move_number()));
                    offset = offset.or(ahead);
                    let unexpected = if ahead == offset { None } else { number };
                    match unexpected {
                        None => play(&mut game, text)?,
                        Some(1) if !game.moves().is_empty() => {
                            self.scanner.unread();
                            break None;
                        }
                        Some(number) => {
                            return Err(PgnProblem::Number(number, game.position().move_number()));
                        }
                    }
                }
                Some(Token::Result(result)) => break Some(result),
                Some(Token::Tag(..)) => {
                    self.scanner.unread();
                    break None;
                }
                None => break None,
            }
        };
        let known = |result: &&str| *result != "*";
        let result = match (
            find_tag(&tags, "Result")
                .and_then(scan::tagged_result)
                .filter(known),
            written.filter(known),
        ) {
            (Some(tag), Some(written)) if tag != written => {
                return Err(PgnProblem::Results(tag, written));
            }
            (tag, written) => tag
                .or(written)
                .or_else(|| game.outcome().map(Outcome::score))
                .unwrap_or("*"),
        };
        Ok(Pgn {
            tags,
            game,
            asides,
            result,
        })
    }

    /// The tags and the start position. A repeated tag begins the next game.
    fn header(&mut self) -> Result<(Vec<(String, String)>, Position), PgnProblem> {
        let mut tags = Vec::new();
        let mut culprit = self.scanner.line;
        loop {
            match self.scanner.next()? {
                Some(Token::Tag(..)) if tags.len() == MAX_TAGS => return Err(PgnProblem::TooLong),
                Some(Token::Tag(name, value))
                    if find_tag(&tags, &name) == Some(&value) && name != "Event" => {}
                Some(Token::Tag(name, value)) if find_tag(&tags, &name).is_none() => {
                    let is_unknown_variant = name.eq_ignore_ascii_case("Variant")
                        && self.named_variant(&value).is_none()
                        && !value.is_empty();
                    if is_unknown_variant {
                        return Err(PgnProblem::Variant);
                    }
                    culprit = if name.eq_ignore_ascii_case("FEN") {
                        self.scanner.line
                    } else {
                        culprit
                    };
                    tags.push((name, value));
                }
                _ => {
                    self.scanner.unread();
                    return self
                        .start(&tags)
                        .map(|start| (tags, start))
                        .inspect_err(|_| self.scanner.line = culprit);
                }
            }
        }
    }

    fn named_variant(&self, name: &str) -> Option<Arc<Variant>> {
        let is_named = |variant: &&Arc<Variant>| {
            [variant.id(), variant.name()]
                .iter()
                .any(|own| is_same_name(own, name))
        };
        self.assumed
            .filter(is_named)
            .cloned()
            .or_else(|| find_variant(name))
    }

    fn start(&self, tags: &[(String, String)]) -> Result<Position, PgnProblem> {
        let position = find_tag(tags, "FEN").filter(|text| !text.trim().is_empty());
        let by_array = || {
            position.and_then(|text| {
                all_variants().find(|variant| fen(&Position::start(variant)) == text)
            })
        };
        let variant = find_tag(tags, "Variant")
            .and_then(|name| self.named_variant(name))
            .or_else(|| self.assumed.cloned())
            .or_else(by_array);
        let variant = variant
            .or_else(|| builtin_variant(ORTHODOX))
            .ok_or(PgnProblem::Variant)?;
        position.map_or_else(
            || Ok(Position::start(&variant)),
            |text| parse_fen(&variant, text).map_err(PgnProblem::Fen),
        )
    }
}

/// Whether a line starts with moves, and not with prose such as "1. Club night" or "e4 is best".
fn opens_game(start: &Position, line: &str) -> bool {
    let mut words = Scanner::new(line);
    let mut next = || match words.next() {
        Ok(Some(Token::Move(text, number))) => Some((
            read_move(start, text).err().map(|error| error.kind()),
            number,
        )),
        _ => None,
    };
    let Some((fault, number)) = next() else {
        return false;
    };
    let is_prose = |fault| fault == Some(ReadErrorKind::Malformed);
    let trails_off = next().is_some_and(|second| is_prose(second.0));
    // A line that starts with a legal first move is a game even if its second is garbled, so that the fault is named.
    if fault.is_none() && number == Some(1) {
        true
    } else {
        !is_prose(fault) && !trails_off && (number.is_some() || fault.is_none())
    }
}

/// Elsewhere games go on in positions that our rules call drawn, so only legality is asked.
fn play(game: &mut Game, text: &str) -> Result<(), PgnProblem> {
    if game.moves().len() == MAX_PLIES {
        return Err(PgnProblem::TooLong);
    }
    let position = game.position();
    // Programs write long algebraic, in which the b of `b2-b4` is never a Bishop.
    let long = || {
        parse_coordinates(position, &text.replacen(['-', 'x'], "", 1))
            .filter(|&mv| !text.contains('x') || position.captured_by(mv).is_some())
    };
    let mv = read_move(position, text).or_else(|error| long().ok_or(error));
    game.push(mv.map_err(|error| PgnProblem::Move {
        position: Box::new(position.clone()),
        text: text.to_owned(),
        error: Box::new(error),
    })?);
    Ok(())
}
