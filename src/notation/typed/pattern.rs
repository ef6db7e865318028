//! What tidied text says about a move, and which legal moves that fits.

use super::Doubt;
use crate::language::Alphabet;
use crate::rules::{Color, Move, Position, Role, Square, Variant, Wing};

/// The capitals that are files to us, and pieces in Spanish, Portuguese, French, German or Italian.
const FOREIGN_LETTERS: [(char, &str); 5] = [
    ('A', "Bishop"),
    ('C', "Knight"),
    ('D', "Queen"),
    ('F', "Bishop"),
    ('L', "Bishop"),
];

/// A variant, with the letters by which its pieces are taken to be named.
#[derive(Clone, Copy)]
pub(super) struct Spelling<'a> {
    pub variant: &'a Variant,
    pub alphabet: &'a Alphabet,
}

impl Spelling<'_> {
    /// The letter that names a piece, unless this alphabet has given that to another.
    pub fn letter(self, role: Role) -> Option<char> {
        let own = self.variant.piece_type(role).letter();
        Some(self.alphabet.write(own)).filter(|&written| self.alphabet.read(written) == own)
    }
}

/// A square as typed, which may be off the board. The rank counts from 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub file: u8,
    pub rank: u8,
}

/// A piece as typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Known(Role),
    Foreign(char),
}

/// One piece's move, with whatever was said of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub piece: Option<Named>,
    pub file: Option<u8>,
    pub rank: Option<u8>,
    pub captures: bool,
    pub to: Spot,
    pub promotion: Option<Named>,
    /// The origin file was typed as a capital that more likely names a piece.
    strained: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Pattern {
    Step(Step),
    Castling {
        wing: Option<Wing>,
        to: Option<Spot>,
    },
    /// With no piece named, it is the pawn.
    Drop {
        piece: Option<Named>,
        to: Spot,
    },
    /// A castling given as the King's move and its partner's.
    Halves {
        king: Step,
        partner: Step,
    },
}

/// A legal move that a pattern describes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub mv: Move,
    /// Why it is offered and not played, even if nothing else fits.
    pub doubt: Option<Doubt>,
}

/// Every way to read the text, the likeliest first.
pub(super) fn parse(spelling: Spelling<'_>, text: &str) -> Vec<Pattern> {
    if let Some(castling) = castling(text) {
        return vec![castling];
    }
    if text.contains('@') {
        return drop(spelling, text).into_iter().collect();
    }
    let variant = spelling.variant;
    let symbols: Vec<char> = text.chars().collect();
    let mut patterns: Vec<Pattern> = steps(spelling, &symbols)
        .into_iter()
        .map(Pattern::Step)
        .collect();
    let is_half = |step: &Step, role: Role| {
        step.piece
            .map_or(step.has_origin(), |piece| piece == Named::Known(role))
    };
    let castlings = || {
        Color::ALL
            .into_iter()
            .flat_map(|color| variant.castlings(color))
    };
    for (first, second) in (1..symbols.len())
        .filter(|&at| !symbols[at].is_ascii_digit())
        .map(|at| symbols.split_at(at))
    {
        for (a, b) in steps(spelling, first)
            .into_iter()
            .flat_map(|a| steps(spelling, second).into_iter().map(move |b| (a, b)))
        {
            let pairs = [(a, b), (b, a)].into_iter().filter(|(king, partner)| {
                variant.king.is_some_and(|role| is_half(king, role))
                    && castlings().any(|castling| is_half(partner, castling.partner))
            });
            patterns.extend(pairs.map(|(king, partner)| Pattern::Halves { king, partner }));
        }
    }
    patterns
}

/// The text as a move of the piece that its capital names in another language.
pub(super) fn parse_foreign(spelling: Spelling<'_>, text: &str) -> Option<Pattern> {
    let symbols: Vec<char> = text.chars().collect();
    let (first, rest) = symbols.split_first()?;
    let (_, name) = FOREIGN_LETTERS.iter().find(|entry| entry.0 == *first)?;
    let variant = spelling.variant;
    let role = variant
        .roles()
        .find(|&role| variant.piece_type(role).name() == *name)?;
    let piece = Some(Named::Known(role));
    Some(Pattern::Step(Step {
        piece,
        ..step(spelling, rest)?
    }))
}

fn drop(spelling: Spelling<'_>, text: &str) -> Option<Pattern> {
    let (letter, square) = text.split_once('@')?;
    let piece = match letter.chars().collect::<Vec<char>>()[..] {
        [] => None,
        [symbol] => Some(name(spelling, symbol)?),
        _ => return None,
    };
    let symbols: Vec<char> = square.chars().collect();
    let (before, to) = split_spot(&symbols)?;
    before.is_empty().then_some(Pattern::Drop { piece, to })
}

fn castling(text: &str) -> Option<Pattern> {
    let lower = text.to_lowercase();
    let after_noughts = lower.trim_start_matches(['o', '0']);
    let (mut rest, long) = match lower.len() - after_noughts.len() {
        2 => (after_noughts, false),
        3 => (after_noughts, true),
        _ => (
            match lower.strip_prefix("castle")? {
                "short" => "short",
                rest => rest.strip_prefix('s').unwrap_or(rest),
            },
            false,
        ),
    };
    let mut wing = long.then_some(Wing::Lower);
    for (word, named) in [
        ("kingside", Wing::Higher),
        ("short", Wing::Higher),
        ("queenside", Wing::Lower),
        ("long", Wing::Lower),
    ] {
        if rest == word && !long {
            rest = "";
            wing = Some(named);
        }
    }
    if rest.is_empty() {
        return Some(Pattern::Castling {
            wing: wing.or(Some(Wing::Higher)),
            to: None,
        });
    }
    let symbols: Vec<char> = rest.chars().collect();
    let (before, to) = split_spot(&symbols)?;
    before
        .is_empty()
        .then_some(Pattern::Castling { wing, to: Some(to) })
}

/// The text as one piece's move: with its first letter as a piece, as a file, or both.
fn steps(spelling: Spelling<'_>, symbols: &[char]) -> Vec<Step> {
    let Some((&first, rest)) = symbols.split_first() else {
        return Vec::new();
    };
    let piece = name(spelling, first);
    let as_piece = piece.and_then(|piece| {
        Some(Step {
            piece: Some(piece),
            ..step(spelling, rest)?
        })
    });
    let reads_as_piece =
        first == 'B' || (first.is_ascii_uppercase() && matches!(piece, Some(Named::Known(_))));
    let strained = reads_as_piece && rest.first().is_some_and(char::is_ascii_alphabetic);
    let as_file = step(spelling, symbols).map(|step| Step { strained, ..step });
    let file_is_on_board = file(first).is_none_or(|file| file < spelling.variant.board().files());
    let piece_first = strained || (!file_is_on_board && as_piece.is_some());
    if piece_first {
        [as_piece, as_file]
    } else {
        [as_file, as_piece]
    }
    .into_iter()
    .flatten()
    .collect()
}

/// Reads `[file][rank][x]square[promotion]`, from the end.
fn step(spelling: Spelling<'_>, symbols: &[char]) -> Option<Step> {
    let (symbols, promotion) = match symbols.split_last()? {
        (last, _) if last.is_ascii_digit() => (symbols, None),
        (&last, before) => (before, Some(name(spelling, last)?)),
    };
    let (symbols, to) = split_spot(symbols)?;
    let (symbols, captures) = match symbols.split_last() {
        Some(('x' | 'X', before)) => (before, true),
        _ => (symbols, false),
    };
    let (symbols, rank) =
        split_rank(symbols).map_or((symbols, None), |(before, rank)| (before, Some(rank)));
    let file = match *symbols {
        [] => None,
        [letter] => Some(file(letter)?),
        _ => return None,
    };
    Some(Step {
        piece: None,
        file,
        rank,
        captures,
        to,
        promotion,
        strained: false,
    })
}

fn split_spot(symbols: &[char]) -> Option<(&[char], Spot)> {
    let (symbols, rank) = split_rank(symbols)?;
    let (&letter, before) = symbols.split_last()?;
    Some((
        before,
        Spot {
            file: file(letter)?,
            rank,
        },
    ))
}

fn split_rank(symbols: &[char]) -> Option<(&[char], u8)> {
    let (before, digits) = symbols.split_at(
        symbols
            .iter()
            .rposition(|symbol| !symbol.is_ascii_digit())
            .map_or(0, |at| at + 1),
    );
    let number: u8 = digits.iter().collect::<String>().parse().ok()?;
    (digits[0] != '0').then(|| (before, number - 1))
}

fn file(letter: char) -> Option<u8> {
    letter
        .is_ascii_alphabetic()
        .then(|| letter.to_ascii_lowercase() as u8 - b'a')
}

/// The piece that a letter or a figurine of either colour stands for.
fn name(spelling: Spelling<'_>, symbol: char) -> Option<Named> {
    let Spelling { variant, alphabet } = spelling;
    let role = match symbol {
        'a'..='z' | 'A'..='Z' => variant.role(alphabet.read(symbol)),
        '♔'..='♟' => {
            let white = char::from_u32('♔' as u32 + (symbol as u32 - '♔' as u32) % 6);
            variant
                .roles()
                .find(|&role| variant.piece_type(role).figurine == white)
        }
        _ => return None,
    };
    Some(role.map_or(Named::Foreign(symbol.to_ascii_uppercase()), Named::Known))
}

impl Spot {
    pub fn on(self, position: &Position) -> Option<Square> {
        position.board().square(self.file, self.rank)
    }
}

impl Step {
    pub fn has_origin(&self) -> bool {
        self.file.is_some() && self.rank.is_some()
    }

    /// Whether the text can only mean a pawn move, having neither a piece nor a whole origin.
    pub fn is_pawn_move(&self) -> bool {
        self.piece.is_none() && !self.has_origin()
    }

    /// Whether the text names nothing but the square to go to.
    pub fn is_bare(&self) -> bool {
        self.piece.is_none() && self.file.is_none() && self.rank.is_none() && !self.captures
    }

    /// Whether the piece on `from` is one that the text may mean.
    pub fn may_start(&self, position: &Position, from: Square) -> bool {
        let board = position.board();
        self.file.is_none_or(|file| file == board.file_of(from))
            && self.rank.is_none_or(|rank| rank == board.rank_of(from))
            && self.piece.is_none_or(|named| {
                position
                    .piece_at(from)
                    .is_some_and(|piece| named == Named::Known(piece.role))
            })
    }

    fn describes(&self, position: &Position, from: Square, to: Square) -> bool {
        self.to.on(position) == Some(to) && self.may_start(position, from)
    }

    fn fits(&self, position: &Position, legal: &[Move]) -> Vec<Fit> {
        let fit = |mv: Move, doubt: Option<Doubt>| {
            let contradiction = if self.strained {
                Some(Doubt::PieceOrFile)
            } else if self.captures && position.captured_by(mv).is_none() {
                Some(Doubt::NotACapture)
            } else {
                (mv.promotion.is_some() && self.promotion.is_none()).then_some(Doubt::Promotion)
            };
            Fit {
                mv,
                doubt: contradiction.or(doubt),
            }
        };
        let candidates = legal.iter().copied().filter(|&mv| {
            mv.dropped().is_none()
                && (mv.is_pawn_move() || !self.is_pawn_move())
                && !(self.is_bare() && position.captured_by(mv).is_some())
                && self
                    .promotion
                    .is_none_or(|named| mv.promotion.map(Named::Known) == Some(named))
        });
        let (castlings, plain): (Vec<Move>, Vec<Move>) =
            candidates.partition(|mv| mv.is_castling());
        for moves in [&plain, &castlings] {
            let fits: Vec<Fit> = moves
                .iter()
                .filter(|mv| self.describes(position, mv.from, mv.to))
                .map(|&mv| fit(mv, None))
                .collect();
            if !fits.is_empty() {
                return fits;
            }
        }
        let variant = position.variant();
        let onto_partner = |mv: &Move| {
            variant
                .castling(position.turn(), *mv)
                .is_some_and(|castling| self.describes(position, mv.from, castling.partner_from))
        };
        castlings
            .into_iter()
            .filter(onto_partner)
            .map(|mv| {
                fit(
                    mv,
                    variant.castles_freely().then_some(Doubt::CastlingSquare),
                )
            })
            .collect()
    }
}

impl Pattern {
    /// Whether it agrees with words that name the moving piece.
    pub fn may_move(&self, role: Role) -> bool {
        match self {
            Pattern::Step(step) => step.piece == Some(Named::Known(role)),
            Pattern::Drop { .. } | Pattern::Castling { .. } | Pattern::Halves { .. } => true,
        }
    }

    pub fn fits(&self, position: &Position, legal: &[Move]) -> Vec<Fit> {
        let variant = position.variant();
        let castlings = legal
            .iter()
            .filter_map(|&mv| Some((mv, variant.castling(position.turn(), mv)?)));
        match *self {
            Pattern::Step(step) => step.fits(position, legal),
            Pattern::Drop { piece, to } => {
                let piece = piece.or(variant.pawn().map(Named::Known));
                let is_meant = |mv: &&Move| {
                    to.on(position) == Some(mv.to)
                        && mv
                            .dropped()
                            .is_some_and(|role| piece == Some(Named::Known(role)))
                };
                legal
                    .iter()
                    .filter(is_meant)
                    .map(|&mv| Fit { mv, doubt: None })
                    .collect()
            }
            Pattern::Castling { wing, to } => castlings
                .filter(|(mv, castling)| {
                    wing.is_none_or(|wing| wing == castling.wing)
                        && to.is_none_or(|to| to.on(position) == Some(mv.to))
                })
                .map(|(mv, _)| Fit {
                    mv,
                    doubt: (to.is_none() && variant.castles_freely())
                        .then_some(Doubt::CastlingSquare),
                })
                .collect(),
            Pattern::Halves { king, partner } => castlings
                .filter(|(mv, castling)| {
                    let promotes = king.promotion.is_some() || partner.promotion.is_some();
                    !promotes
                        && king.describes(position, mv.from, mv.to)
                        && partner.describes(position, castling.partner_from, castling.partner_to)
                })
                .map(|(mv, _)| Fit {
                    mv,
                    doubt: (king.captures || partner.captures).then_some(Doubt::NotACapture),
                })
                .collect(),
        }
    }
}
