//! Moves and pieces as members read them, which may be in their language's letters and words.

use super::san::{move_label, numbered_moves, san};
use super::variant::describe_movements;
use crate::language::{Roster, Text};
use crate::rules::{Game, Move, PieceType, Position, Variant};

/// `Nf3`
pub(crate) fn shown_move(position: &Position, mv: Move) -> Text {
    Roster::of(position.variant()).notation(san(position, mv))
}

/// `12. Nf3`
pub(crate) fn shown_label(position: &Position, mv: Move) -> Text {
    Roster::of(position.variant()).notation(move_label(position, mv))
}

/// `12. Nf3 Bg4 13. h3`, from ply `first` on.
pub(crate) fn shown_moves(game: &Game, first: usize) -> Text {
    Roster::of(game.start().variant()).notation(numbered_moves(game, first).join(" "))
}

pub(crate) fn letter_of(variant: &Variant, kind: &PieceType) -> Text {
    Roster::of(variant).notation(kind.letter)
}

/// How a piece moves: in its definition's words, or else in those that its movements give.
pub(crate) fn help_of(kind: &PieceType) -> Text {
    if kind.has_own_help {
        Text::term(&kind.help)
    } else {
        describe_movements(&kind.movements)
    }
}
