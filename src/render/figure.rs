//! A piece, as a picture knows it.

use super::art::Art;
use crate::rules::{Color, Piece, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Figure {
    pub art: Art,
    pub color: Color,
    pub letter: char,
}

impl Figure {
    pub fn of(variant: &Variant, piece: Piece) -> Figure {
        let kind = variant.piece_type(piece.role);
        Figure {
            art: Art::named(&kind.art),
            color: piece.color,
            letter: kind.letter,
        }
    }
}
