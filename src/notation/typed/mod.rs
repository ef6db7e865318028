//! Moves as people type them. The reader is generous about spelling and never guesses at meaning.
//!
//! Text is tidied ([`tidy`]), put into notation if it is in words ([`words`]), parsed into everything it could say
//! ([`pattern`]), and matched against the legal moves here. Where nothing matches, [`refusal`] finds the cause.

mod pattern;
mod refusal;
mod tidy;
mod words;

use std::fmt;

use super::betza::extend_unique;
use super::{coordinates, parse_coordinates, san};
use crate::language::{Alphabet, Locale, Roster, Vocabulary};
use crate::rules::{Bitboard, Color, Move, MoveKind, Position, Role};
use pattern::{Fit, Pattern, Spelling};
use tidy::Tidied;

pub(crate) use refusal::Refusal;
pub(crate) use words::split_moves;

/// The longest text that is read as a move.
pub(crate) const MAX_MOVE_CHARS: usize = 100;

/// Why typed text was not played, with the moves that it may have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) cause: Cause,
    pub(crate) choices: Vec<Move>,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text does not describe a move.
    Malformed,
    /// It describes a move that is not legal.
    Illegal,
    /// It fits several moves, or fits one in all but a detail. The player must choose.
    Ambiguous,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    TooLong,
    Malformed,
    Pass,
    Unsure(Doubt),
    Illegal(Refusal),
}

/// Why the player is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Several,
    Promotion,
    CastlingSquare,
    NotACapture,
    OtherVictim,
    NotEnPassant,
    MoveNumber,
    Cyrillic,
    PieceOrFile,
    /// It means one thing in the member's language, and another by the variant's letters or names.
    Language,
}

impl ReadError {
    /// Whether the text was malformed, illegal or ambiguous.
    pub fn kind(&self) -> ReadErrorKind {
        match self.cause {
            Cause::TooLong | Cause::Malformed => ReadErrorKind::Malformed,
            Cause::Pass | Cause::Illegal(_) => ReadErrorKind::Illegal,
            Cause::Unsure(_) => ReadErrorKind::Ambiguous,
        }
    }

    /// Legal moves to offer instead: those that the text fits, or else those to the square that it names.
    pub fn choices(&self) -> &[Move] {
        &self.choices
    }

    fn bare(cause: Cause) -> ReadError {
        ReadError {
            cause,
            choices: Vec::new(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind() {
            ReadErrorKind::Malformed => "not a move",
            ReadErrorKind::Illegal => "illegal move",
            ReadErrorKind::Ambiguous => "ambiguous move",
        })
    }
}

impl std::error::Error for ReadError {}

/// Reads a move from a file or a command line, where the case of a letter is taken as meant.
///
/// # Errors
/// Unless the text describes exactly one legal move and nothing in it contradicts that move.
pub fn read_move(position: &Position, text: &str) -> Result<Move, ReadError> {
    let reader = Reader::new(position, text, Alphabet::default())?;
    reader.exact().map_or_else(|| reader.described(), Ok)
}

/// Reads a move from chat, where a phone may have changed the case of the first letter.
///
/// It is read in the member's language and as it stands, and in each alphabet that they may be typing in. Only the
/// reading that agrees with what they are shown is played, and only if no other means something else.
pub(crate) fn read_chat_move(
    position: &Position,
    text: &str,
    locale: Locale,
) -> Result<Move, ReadError> {
    check_length(text)?;
    let variant = position.variant();
    let mut wordings = vec![
        Vocabulary::of_moves(locale.language, variant).in_english(text),
        text.to_owned(),
    ];
    wordings.dedup();
    let alphabets = Roster::of(variant).typed(locale);
    let mut readings = Vec::new();
    for wording in &wordings {
        readings.extend(
            alphabets
                .iter()
                .map(|alphabet| read_in(position, wording, alphabet)),
        );
    }
    let likeliest = readings.remove(0);
    let mut choices = meant(&likeliest);
    let count = choices.len();
    extend_unique(&mut choices, readings.iter().flat_map(meant));
    if choices.len() == count {
        return likeliest;
    }
    Err(ReadError {
        cause: Cause::Unsure(Doubt::Language),
        choices,
    })
}

/// The moves that a reading fits.
fn meant(reading: &Result<Move, ReadError>) -> Vec<Move> {
    match reading {
        Ok(mv) => vec![*mv],
        Err(error) if error.kind() == ReadErrorKind::Ambiguous => error.choices.clone(),
        Err(_) => Vec::new(),
    }
}

fn check_length(text: &str) -> Result<(), ReadError> {
    match text.chars().nth(MAX_MOVE_CHARS) {
        Some(_) => Err(ReadError::bare(Cause::TooLong)),
        None => Ok(()),
    }
}

fn read_in(position: &Position, text: &str, alphabet: &Alphabet) -> Result<Move, ReadError> {
    let reader = Reader::new(position, text, alphabet.clone())?;
    // Coordinates are the same in every alphabet, but for the letter of a drop.
    if let Some(mv) = parse_coordinates(position, reader.text.trim_end_matches(['+', '#']))
        && (mv.dropped().is_none() || *alphabet == Alphabet::default())
    {
        return Ok(mv);
    }
    match (reader.exact(), reader.described()) {
        (_, Err(error))
            if error.cause == Cause::Unsure(Doubt::PieceOrFile) && error.choices.len() > 1 =>
        {
            Err(error)
        }
        (Some(mv), _) => Ok(mv),
        (None, described) => described,
    }
}

struct Reader<'a> {
    position: &'a Position,
    legal: Vec<Move>,
    text: &'a str,
    alphabet: Alphabet,
}

impl<'a> Reader<'a> {
    fn new(
        position: &'a Position,
        text: &'a str,
        alphabet: Alphabet,
    ) -> Result<Reader<'a>, ReadError> {
        check_length(text)?;
        // Choices are offered in this order.
        let mut legal = position.legal_moves();
        legal.sort_by_key(|mv| (mv.is_castling(), mv.from));
        Ok(Reader {
            position,
            legal,
            text: text.trim(),
            alphabet,
        })
    }

    fn spelling(&self) -> Spelling<'_> {
        Spelling {
            variant: self.position.variant(),
            alphabet: &self.alphabet,
        }
    }

    /// The one move whose SAN or coordinates the text is, check marks aside.
    fn exact(&self) -> Option<Move> {
        let text = self.text.trim_end_matches(['+', '#']);
        let board = self.position.board();
        let named: Bitboard = board
            .squares()
            .filter(|&square| text.contains(&board.name(square)))
            .map(Bitboard::of)
            .collect();
        let candidates: Vec<Move> = self
            .legal
            .iter()
            .copied()
            .filter(|mv| mv.is_castling() || named.has(mv.to))
            .collect();
        let is_spelt = |mv: Move| {
            [
                san::unmarked(self.position, &candidates, mv),
                coordinates(self.position, mv),
            ]
            .iter()
            .any(|written| self.alphabet.write_all(written) == text)
        };
        let mut matches = candidates.iter().copied().filter(|&mv| is_spelt(mv));
        let first = matches.next()?;
        matches.next().is_none().then_some(first)
    }

    fn described(&self) -> Result<Move, ReadError> {
        let tidied = tidy::tidy(self.text);
        if tidied.is_pass {
            return Err(ReadError::bare(Cause::Pass));
        }
        let respelt = words::respell(self.spelling(), &tidied.body);
        let spellings = match &respelt {
            Some(respelt) => &tidy::tidy(&respelt.text).spellings,
            None => &tidied.spellings,
        };
        let mut patterns: Vec<Pattern> = spellings
            .iter()
            .flat_map(|spelling| pattern::parse(self.spelling(), spelling))
            .collect();
        if let Some(mover) = respelt.as_ref().and_then(|respelt| respelt.mover) {
            patterns.retain(|pattern| pattern.may_move(mover));
        }
        let victim = respelt.and_then(|respelt| respelt.victim);
        let fitting = self.fitting(&patterns, spellings);
        let fits: Vec<Fit> = fitting.concat();
        let choices: Vec<Move> = self
            .legal
            .iter()
            .copied()
            .filter(|&mv| fits.iter().any(|fit| fit.mv == mv))
            .collect();
        let doubt = match choices[..] {
            [] => return Err(refusal::refuse(self.position, &self.legal, &patterns)),
            _ if tidied.is_cyrillic => Doubt::Cyrillic,
            [mv] => match self
                .contradiction(&tidied, victim, mv)
                .or_else(|| fits.iter().map(|fit| fit.doubt).reduce(Option::and)?)
            {
                Some(doubt) => doubt,
                None => return Ok(mv),
            },
            _ if fitting.len() > 1 => Doubt::PieceOrFile,
            _ if choices.iter().all(|mv| mv.is_castling()) => Doubt::CastlingSquare,
            _ if choices
                .iter()
                .all(|mv| mv.from == choices[0].from && mv.promotion.is_some()) =>
            {
                Doubt::Promotion
            }
            _ => Doubt::Several,
        };
        Err(ReadError {
            cause: Cause::Unsure(doubt),
            choices,
        })
    }

    /// The moves that each reading fits, for those that fit any. Another language's letter counts only against a pawn move.
    fn fitting(&self, patterns: &[Pattern], spellings: &[String]) -> Vec<Vec<Fit>> {
        let fits = |pattern: &Pattern| pattern.fits(self.position, &self.legal);
        let mut fitting: Vec<Vec<Fit>> = patterns.iter().map(fits).collect();
        if fitting.iter().flatten().any(|fit| fit.mv.is_pawn_move()) {
            let foreign = spellings
                .iter()
                .filter_map(|spelling| pattern::parse_foreign(self.spelling(), spelling));
            fitting.extend(foreign.map(|pattern| fits(&pattern)));
        }
        fitting.retain(|fits| !fits.is_empty());
        fitting
    }

    /// Anything around the move itself that does not fit it.
    fn contradiction(&self, tidied: &Tidied, victim: Option<Role>, mv: Move) -> Option<Doubt> {
        let wrong_side = tidied.says_black && self.position.turn() == Color::White;
        if tidied.says_en_passant && mv.kind != MoveKind::EnPassant {
            Some(Doubt::NotEnPassant)
        } else if victim
            .zip(self.position.captured_by(mv))
            .is_some_and(|(named, taken)| named != taken.role)
        {
            Some(Doubt::OtherVictim)
        } else if wrong_side
            || tidied
                .number
                .is_some_and(|number| number != self.position.move_number())
        {
            Some(Doubt::MoveNumber)
        } else {
            None
        }
    }
}
