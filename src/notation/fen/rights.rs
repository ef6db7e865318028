//! The castling field. X-FEN is written, which names a partner's file only where it is not the outermost.

use crate::language::{Text, text};
use crate::rules::{Board, Color, Partner, Wing};

/// Reads `KQkq`, or the partners' files as Shredder writes them.
pub(super) fn parse(board: Board, field: &str) -> Result<Vec<(Color, Partner)>, Text> {
    let mut rights = Vec::new();
    for letter in field.chars().filter(|&letter| letter != '-') {
        let color = if letter.is_ascii_uppercase() {
            Color::White
        } else {
            Color::Black
        };
        let wings = [Wing::Higher, Wing::Lower]
            .into_iter()
            .map(Partner::Outermost);
        let mut partners = wings.chain((0..board.files()).map(Partner::OnFile));
        match partners.find(|&partner| letter_of(color, partner) == letter) {
            Some(partner) if !rights.contains(&(color, partner)) => rights.push((color, partner)),
            _ => return Err(text!("fen-castling")),
        }
    }
    Ok(rights)
}

fn letter_of(color: Color, partner: Partner) -> char {
    let letter = match partner {
        Partner::Outermost(Wing::Higher) => 'k',
        Partner::Outermost(Wing::Lower) => 'q',
        Partner::OnFile(file) => Board::file_letter(file),
    };
    color.pick(letter.to_ascii_uppercase(), letter)
}

pub(super) fn write(rights: &[(Color, Partner)]) -> String {
    if rights.is_empty() {
        return "-".to_owned();
    }
    rights
        .iter()
        .map(|&(color, partner)| letter_of(color, partner))
        .collect()
}
