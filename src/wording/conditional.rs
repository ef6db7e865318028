//! A conditional line in words.

use crate::host::ConditionalLine;
use crate::language::{Text, text};
use crate::notation::{shown_label, shown_move};
use crate::rules::{Color, Position};

/// `if 1... Nf6 then e5, and if next 2... Nd5 then c4`
pub fn spell_line(position: &Position, line: &ConditionalLine, owner: Color) -> Text {
    let game = line.played_from(position);
    let mut plies = game.history().enumerate().peekable();
    let mut parts = Vec::new();
    if let Some((_, (before, mv))) = plies.next_if(|(_, (before, _))| before.turn() == owner) {
        parts.push(text!(
            "conditional-after-own",
            played = shown_label(before, mv)
        ));
    }
    while let (Some((ply, (before, mv))), Some((_, (after, answer)))) = (plies.next(), plies.next())
    {
        let played = shown_label(before, mv);
        let reply = shown_move(after, answer);
        parts.push(match (parts.is_empty(), line.is_any(ply)) {
            (true, false) => text!("conditional-first-pair", played, reply),
            (false, false) => text!("conditional-next-pair", played, reply),
            (true, true) => text!("conditional-first-any", reply),
            (false, true) => text!("conditional-next-any", reply),
        });
    }
    Text::join(parts, ", ")
}
