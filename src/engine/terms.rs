//! The terms of the evaluation, and their tuned weights.
//!
//! A term speaks of classes of pieces, never of one variant's, so its weight carries over to invented variants.
//! The weights are in `assets/weights`: a line for each term, with a middlegame and an endgame weight for each entry.

use std::fmt::Write;
use std::sync::LazyLock;

use super::values::Tapered;
use crate::rules::{Captures, Color, Stalemate, Variant};

/// What a piece is like, as far as the terms care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// It only walks up the board, so that pawn structure applies to it.
    Pawn,
    King,
    Leaper,
    /// A rider that keeps to one colour.
    Bishop,
    Rook,
    /// It has a choice of paths, or bent ones.
    Walker,
    /// Any piece that is worth about a Queen, or more.
    Heavy,
    /// Any other that promotes, such as a Drake.
    Climber,
}

const CLASSES: usize = 8;
pub(super) const RANKS: usize = 8;
pub(super) const FILES: usize = 4;
pub(super) const MOBILITIES: usize = 10;
/// The built-in pieces whose worth is tuned, by variant and letter. Any piece that moves as one of them does shares it.
pub(super) const KNOWN_PIECES: [(&str, &str); 6] = [
    ("capablanca", "PNBRQAC"),
    ("dragon-wars", "QDHFP"),
    ("dragon-wars-ryu", "R"),
    ("courier-dragon", "FSD"),
    ("passed-pawns-6", "P"),
    ("shatranj", "QB"),
];

/// A table of weights, as the place of its first entry among them all.
#[derive(Clone, Copy)]
pub(super) struct Term {
    start: usize,
    columns: usize,
}

impl Term {
    #[inline(always)]
    pub fn at(self, row: usize, column: usize) -> usize {
        self.start + row * self.columns + column
    }

    #[inline(always)]
    pub fn of(self, row: usize) -> usize {
        self.at(row, 0)
    }
}

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $rows:expr, $columns:expr;)*) => {
        terms!(@place 0; $($(#[$doc])* $name: $rows, $columns;)*);
        /// Each term's name, with its rows and columns.
        const SHAPES: &[(&str, usize, usize)] = &[$((stringify!($name), $rows, $columns)),*];
    };
    (@place $start:expr;) => {
        pub(super) const COUNT: usize = $start;
    };
    (@place $start:expr; $(#[$doc:meta])* $name:ident: $rows:expr, $columns:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: Term = Term { start: $start, columns: $columns };
        terms!(@place $name.start + $rows * $columns; $($rest)*);
    };
}

terms! {
    TEMPO: 1, 1;
    /// Beyond what its reach gives, by class.
    WORTH: CLASSES, 1;
    /// And by [`KNOWN_PIECES`].
    KNOWN_WORTH: 19, 1;
    IN_HAND: CLASSES, 1;
    RANK: CLASSES, RANKS;
    /// From the edge inward.
    FILE: CLASSES, FILES;
    /// For the King and for pawns, whose best file depends on their rank.
    KING_PLACE: RANKS, FILES;
    PAWN_PLACE: RANKS, FILES;
    /// By the squares that it attacks and no enemy pawn does, in quarters of the usual number.
    MOBILITY: CLASSES, MOBILITIES;
    /// For each step from its own King, and from the other.
    KING_DISTANCE: CLASSES, 2;
    /// With no pawn of its own ahead, and with none at all.
    OPEN_ROAD: CLASSES, 2;
    /// In the far half where no pawn can attack it: alone, and defended by a pawn.
    OUTPOST: CLASSES, 2;
    /// Colour-bound pieces of one type on both colours.
    PAIR: 1, 1;
    /// For each of its side's pawns on a colour-bound piece's colour: any, and blocked.
    CRAMPING: 2, 1;
    /// For the side that is not on move and the side that is, by the class that is attacked.
    PAWN_THREAT: 2, CLASSES;
    LESSER_THREAT: 2, CLASSES;
    HANGING: 2, CLASSES;
    /// For each piece that a pawn's step would attack.
    PUSH_THREAT: 1, 1;
    /// For each square by the enemy King that a class attacks, with one, two or more pieces in the attack.
    RING_ATTACK: 3, CLASSES;
    /// By the pieces in the attack, without and with a heavy piece on the board.
    ATTACKERS: 5, 2;
    /// For each attacked square by the King that only the King defends, by the same.
    WEAK_SQUARE: 5, 2;
    /// With no other attacker or one, and with more.
    SAFE_CHECK: 2, CLASSES;
    /// For each piece in hand, times the squares by the enemy King that are free or weak.
    HAND_MENACE: CLASSES, 2;
    /// By the King's own file or a neighbouring one, and how far ahead the nearest pawn is.
    SHELTER: 2, 5;
    STORM: 2, 5;
    DOUBLED: 1, 1;
    /// With an enemy pawn ahead, and with none.
    ISOLATED: 2, 1;
    BACKWARD: 2, 1;
    SUPPORTED: RANKS, 1;
    PHALANX: RANKS, 1;
    /// By its steps to go: any; blocked; with an attacked square next; with a defended one; with a safe road.
    PASSED: 5, RANKS;
    /// For each step from the square ahead to its own King, and to the other.
    PASSED_ESCORT: 2, RANKS;
}

/// A way of playing that has weights of its own. It follows from a variant's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Classic,
    /// The armies start past each other.
    Passed,
    Hands,
    Blasts,
    /// The aim is to lose pieces, so that nothing that holds for material in chess does.
    Giveaway,
}

const FILES_BY_STYLE: [&str; 5] = [
    include_str!("../../assets/weights/classic.txt"),
    include_str!("../../assets/weights/passed.txt"),
    include_str!("../../assets/weights/hands.txt"),
    include_str!("../../assets/weights/blasts.txt"),
    include_str!("../../assets/weights/giveaway.txt"),
];

impl Style {
    pub fn of(variant: &Variant) -> Style {
        let laws = variant.laws();
        if laws.stalemate == Stalemate::Win && laws.captures == Captures::Compulsory {
            Style::Giveaway
        } else if laws.has_blasts() {
            Style::Blasts
        } else if laws.has_hands() {
            Style::Hands
        } else if variant.starts_low(Color::White) {
            Style::Classic
        } else {
            Style::Passed
        }
    }

    pub(super) fn weights(self) -> &'static [Tapered; COUNT] {
        static READ: LazyLock<[[Tapered; COUNT]; 5]> = LazyLock::new(|| {
            FILES_BY_STYLE.map(|text| read(text).expect("a test reads the built-in weights"))
        });
        &READ[self as usize]
    }
}

/// `None` unless the text has every term, in order.
fn read(text: &str) -> Option<[Tapered; COUNT]> {
    let mut words = text.split_whitespace();
    let mut weights = Vec::new();
    for &(name, rows, columns) in SHAPES {
        words.next().filter(|&word| word == name)?;
        for word in words.by_ref().take(rows * columns) {
            let (middle, end) = word.split_once(',')?;
            weights.push(Tapered::new(middle.parse().ok()?, end.parse().ok()?));
        }
    }
    weights.try_into().ok()
}

/// As in `assets/weights`.
pub(super) fn write(weights: &[Tapered]) -> String {
    let mut text = String::new();
    let mut rest = weights.iter();
    for &(name, rows, columns) in SHAPES {
        text += name;
        for (index, weight) in rest.by_ref().take(rows * columns).enumerate() {
            let gap = if index == 0 || (columns > 1 && index % columns == 0) {
                "\n   "
            } else {
                ""
            };
            _ = write!(text, "{gap} {},{}", weight.middle, weight.end);
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_weights_are_written_as_they_are_read() {
        for text in FILES_BY_STYLE {
            assert_eq!(write(&read(text).unwrap()), text);
        }
        let known: usize = KNOWN_PIECES.iter().map(|known| known.1.len()).sum();
        assert_eq!(KNOWN_WORTH.of(known), IN_HAND.of(0));
    }
}
