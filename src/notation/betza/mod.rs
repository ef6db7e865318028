//! Betza notation for how a piece moves, such as `BNN`, `mRcpR` or `KisO2`, in H. G. Muller's dialect XBetza.

mod directions;
mod legs;

use std::fmt;
use std::iter::Peekable;
use std::str::Chars;

use crate::language::{Text, text};
use crate::rules::{Board, Movement, Offset, Stride, Terms};

const MAX_CHARS: usize = 400;
/// After this many faulty terms, the text is unlikely to be Betza notation at all.
const MAX_FAULTS: usize = 3;
const UNLIMITED: u8 = Board::MAX_SIDE;
const WAZIR: Offset = Offset::new(1, 0);
const FERZ: Offset = Offset::new(1, 1);

/// What a piece's notation says.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Betza {
    pub movements: Vec<Movement>,
    /// How many files it goes in each way of castling: to its player's right if positive.
    pub castlings: Vec<i8>,
}

/// Modifiers, an atom and its suffixes.
struct Term {
    modifiers: String,
    atom: char,
    /// The number after the atom. A doubled atom counts as 0, for no limit.
    count: Option<u8>,
    never_promotes: bool,
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.modifiers, self.atom)?;
        self.count.map_or(Ok(()), |count| write!(f, "{count}"))
    }
}

/// The leaps that a capital letter stands for, and how often it repeats them.
fn atom(letter: char) -> Option<(Vec<Offset>, u8)> {
    let leaper = |files, ranks| Some((vec![Offset::new(files, ranks)], 1));
    match letter {
        'W' => leaper(1, 0),
        'F' => leaper(1, 1),
        'D' => leaper(2, 0),
        'N' => leaper(2, 1),
        'A' => leaper(2, 2),
        'H' => leaper(3, 0),
        'C' | 'L' => leaper(3, 1),
        'Z' | 'J' => leaper(3, 2),
        'G' => leaper(3, 3),
        'K' => Some((vec![WAZIR, FERZ], 1)),
        'R' => Some((vec![WAZIR], UNLIMITED)),
        'B' => Some((vec![FERZ], UNLIMITED)),
        'Q' => Some((vec![WAZIR, FERZ], UNLIMITED)),
        _ => None,
    }
}

/// The refusal of a symbol in `term`: by name, if XBetza gives it a meaning.
fn refuse(symbol: char, term: String) -> Text {
    let meaning = match symbol {
        '[' | ']' | '(' | ')' | '-' | '?' => text!("betza-brackets"),
        't' => text!("betza-tame"),
        'j' => text!("betza-jump"),
        'z' => text!("betza-crooked"),
        'q' => text!("betza-circular"),
        'o' => text!("betza-wraps"),
        'd' => text!("betza-captures-own"),
        'k' => text!("betza-only-checks"),
        'x' => text!("betza-lends"),
        'u' => text!("betza-moves-another"),
        'U' => text!("betza-anywhere"),
        'I' => text!("betza-imitates"),
        'X' | 'Y' => text!("betza-long-leap"),
        '*' => text!("betza-range-by-rank"),
        '@' => text!("betza-drop"),
        _ => return unknown(symbol),
    };
    unsupported(term, meaning)
}

fn unknown(symbol: char) -> Text {
    text!("betza-unknown", symbol = format!("{symbol:?}"))
}

fn unsupported(term: String, why: Text) -> Text {
    text!("betza-unsupported", term, why)
}

pub(super) fn parse_betza(text: &str) -> Result<Betza, Text> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(text!("betza-too-long", limit = MAX_CHARS));
    }
    let mut chars = text.chars().peekable();
    let mut found = Betza::default();
    let mut multi_leg = Vec::new();
    let mut faults = Vec::new();
    while chars.peek().is_some() && faults.len() < MAX_FAULTS {
        let outcome = Term::read(&mut chars).and_then(|term| {
            match term {
                term if term.modifiers.contains('a') => multi_leg.push(term),
                term if term.has('y') => return term.unsupported(text!("betza-leg-modifier")),
                term if term.atom == 'O' => extend_unique(&mut found.castlings, term.castlings()?),
                term => extend_unique(&mut found.movements, term.movements()?),
            }
            Ok(())
        });
        faults.extend(outcome.err());
    }
    match legs::movements(&multi_leg) {
        Ok(movements) => extend_unique(&mut found.movements, movements),
        Err(fault) => faults.push(fault),
    }
    if faults.is_empty() {
        Ok(found)
    } else {
        Err(Text::join(faults, "; and "))
    }
}

/// The refusal of the first term whose directions an Interactive Diagram reads otherwise than [`parse_betza`] does.
pub(super) fn disputed_directions(text: &str) -> Option<Text> {
    let mut chars = text.chars().peekable();
    let mut terms =
        std::iter::from_fn(|| Term::read(&mut chars).ok()).filter(|term| !term.has('a'));
    terms.find_map(|term| {
        let pair = String::from_iter(directions::disputed_pair(
            &term.modifiers,
            &atom(term.atom)?.0,
        )?);
        let why = text!("betza-disputed-pair", pair);
        Some(unsupported(term.to_string(), why))
    })
}

pub(super) fn extend_unique<T: PartialEq>(items: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    for item in more {
        if !items.contains(&item) {
            items.push(item);
        }
    }
}

impl Term {
    fn read(chars: &mut Peekable<Chars<'_>>) -> Result<Term, Text> {
        let modifiers: String =
            std::iter::from_fn(|| chars.next_if(char::is_ascii_lowercase)).collect();
        let letter = chars
            .next()
            .ok_or_else(|| text!("betza-dangling", modifiers))?;
        if letter != 'O' && atom(letter).is_none() {
            return Err(refuse(letter, letter.to_string()));
        }
        if let Some(unknown) = modifiers
            .chars()
            .find(|&modifier| !"fblrvshmceinpgay".contains(modifier))
        {
            return Err(refuse(unknown, format!("{modifiers}{letter}")));
        }
        let is_doubled = !"KQRBO".contains(letter) && chars.next_if_eq(&letter).is_some();
        let digits: String = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit)).collect();
        let count = if digits.is_empty() {
            is_doubled.then_some(0)
        } else {
            Some(digits.parse().unwrap_or(u8::MAX))
        };
        Ok(Term {
            modifiers,
            atom: letter,
            count,
            never_promotes: chars.next_if_eq(&'\'').is_some(),
        })
    }

    fn has(&self, modifier: char) -> bool {
        self.modifiers.contains(modifier)
    }

    fn unsupported<T>(&self, why: Text) -> Result<T, Text> {
        Err(unsupported(self.to_string(), why))
    }

    fn castlings(&self) -> Result<Vec<i8>, Text> {
        let is_plain = self.has('i')
            && self
                .modifiers
                .chars()
                .all(|modifier| "islr".contains(modifier));
        let sides = [(-1, 'l'), (1, 'r')]
            .into_iter()
            .filter(|side| self.has('s') || self.has(side.1));
        match self.count {
            Some(files @ 1..UNLIMITED) if is_plain && sides.clone().next().is_some() => {
                Ok(sides.map(|side| side.0 * files as i8).collect())
            }
            _ => self.unsupported(text!("betza-castling")),
        }
    }

    /// The atom's leaps, and how often they may be repeated.
    fn leaps(&self) -> Result<(Vec<Offset>, u8), Text> {
        let (leaps, usual_range) = atom(self.atom).ok_or_else(|| unknown(self.atom))?;
        let range = self.count.map_or(usual_range, |count| {
            if count == 0 {
                UNLIMITED
            } else {
                count.min(UNLIMITED)
            }
        });
        Ok((leaps, range))
    }

    /// When the move may be made. `mode` has the modifiers that say what it may do at its end.
    fn terms(&self, mode: &str) -> Terms {
        let any_mode = !mode.contains(['m', 'c', 'e']);
        Terms {
            quiet: any_mode || mode.contains('m'),
            captures: any_mode || mode.contains('c'),
            en_passant: mode.contains('e'),
            first_only: self.has('i'),
            never_promotes: self.never_promotes,
            exposed: self.is_exposed(),
            ..Terms::ANY
        }
    }

    fn movements(&self) -> Result<Vec<Movement>, Text> {
        let (leaps, range) = self.leaps()?;
        self.check(leaps[0], range)?;
        let terms = self.terms(&self.modifiers);
        let stride = |offset: Offset| match range {
            _ if self.has('p') => Stride::Hop(offset),
            _ if self.has('g') => Stride::Grasshop(offset),
            1 if self.has('n') => Stride::Walk(offset),
            1 => Stride::Leap(offset),
            _ => Stride::Ride {
                step: offset,
                range,
            },
        };
        let offsets =
            directions::select(&self.modifiers, &leaps).or_else(|why| self.unsupported(why))?;
        Ok(offsets
            .into_iter()
            .map(|offset| Movement {
                stride: stride(offset),
                terms,
            })
            .collect())
    }

    /// Whether an `n` follows an `i` or another `n`, which is how XBetza allows en passant.
    fn is_exposed(&self) -> bool {
        self.modifiers
            .split_once(['i', 'n'])
            .is_some_and(|(_, rest)| rest.contains('n'))
    }

    /// Refuses the modifiers that do not go together, or with that leap.
    fn check(&self, leap: Offset, range: u8) -> Result<(), Text> {
        let count = |letters: &str| {
            self.modifiers
                .matches(|modifier| letters.contains(modifier))
                .count()
        };
        let is_slide = range > 1 && leap.files == 1;
        let why = if count("i") > 1 {
            text!("betza-by-square")
        } else if count("pg") + count("n").min(1) > 1 {
            text!("betza-hops-once")
        } else if count("pg") > 0 && range < UNLIMITED {
            text!("betza-short-hop")
        } else if self.has('n') && leap.is_oblique() {
            text!("betza-lame-oblique")
        } else if self.has('n') && range > 1 && !is_slide {
            text!("betza-lame-rider")
        } else if self.has('n') && is_slide && !self.is_exposed() {
            text!("betza-en-passant")
        } else {
            return Ok(());
        };
        self.unsupported(why)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compounds_and_riders_expand_to_their_parts() {
        for (short, long) in [
            ("Q", "WWFF"),
            ("K", "WF"),
            ("B2", "F2"),
            ("N0", "NN"),
            ("RW0", "R"),
            ("K2", "Q2"),
        ] {
            assert_eq!(parse_betza(short), parse_betza(long));
        }
        assert_eq!(
            parse_betza("N'fmWfceFifmnD").unwrap().movements.len(),
            8 + 1 + 2 + 1
        );
    }

    #[test]
    fn castling_gives_a_distance_for_each_side() {
        assert_eq!(parse_betza("KisO2").unwrap().castlings, [-2, 2]);
        assert_eq!(parse_betza("ilO3KirO4").unwrap().castlings, [-3, 4]);
    }

    #[test]
    fn a_lame_first_move_or_a_doubled_n_allows_en_passant() {
        let exposed = |text| parse_betza(text).unwrap().movements[0].terms.exposed;
        assert_eq!(
            ["ifmnD", "ifmnW3", "fmnnD", "ifmD", "fmnD", "ifmW2", "nifmD"].map(exposed),
            [true, true, true, false, false, false, false]
        );
    }

    #[test]
    fn what_is_not_understood_is_refused_by_name() {
        for (text, cause) in [
            ("E", "not Betza"),
            ("Wfm", "not followed by an atom"),
            ("caK", "captures on its way"),
            ("pafsR", "hops on its way"),
            ("aaR", "at most 5 legs"),
            ("abW", "a square twice"),
            ("yF", "last leg"),
            ("[F?R]", "brackets"),
            ("zB", "`zB` is not supported: it is a crooked ride"),
            ("oR", "wraps"),
            ("fmW*", "depends on the rank"),
            ("nN", "lame slanted"),
            ("pR3", "unlimited range"),
            ("ppR", "once at most"),
            ("sO2", "castling is"),
            ("fhW", "half"),
        ] {
            let error = parse_betza(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
