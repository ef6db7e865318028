//! A player's conditional moves, read back to them.

use super::protocol::action::Verb;
use super::protocol::markdown::quote;
use super::views::boards::button;
use super::views::illegal_moves::explain_in_full;
use super::views::phrases::title;
use super::{Chat, Message, Refusal, Result};
use crate::host::{LoadedGame, NewLines};
use crate::language::{Text, text};
use crate::notation::{ReadError, move_label, numbered_moves, read_chat_move, san};
use crate::rules::{Color, Game, Position};

impl Chat<'_> {
    pub(super) async fn list_plans(&self, loaded: &LoadedGame) -> Result {
        let lead = usize::from(loaded.check_seat(&self.actor, None)? == loaded.turn());
        let lines = self.host.conditional_lines(loaded, self.actor.player.id).await?;
        Ok(self.privately(if lines.is_empty() {
            Message::new(format!(
                "You have no conditional moves in {}. While your opponent is on move, add some like this: \
                 `/if line:if Nf6 then e5, if Nd5 then c4; if e5 then Nf3`",
                title(loaded)
            ))
        } else {
            let heading = Message::new(format!("Your conditional moves in {}, which only you can see:", title(loaded)));
            lines
                .iter()
                .fold(heading, |message, line| message.line(format!("- {}", spell(line, lead))))
                .line("-# Within a line the moves follow one another. A semicolon starts an alternative.")
                .buttons([button(loaded, "Clear", Verb::ClearPlans)])
        }))
    }
}

/// `if 1... Nf6 then e5, and if next 2... Nd5 then c4`. With a `lead` of one, the line starts with its owner's move.
fn spell(line: &Game, lead: usize) -> String {
    let part = |(ply, (before, mv))| match ply {
        0 if lead > 0 => format!("after your {}", move_label(before, mv)),
        0 => format!("if {}", move_label(before, mv)),
        _ if ply % 2 == lead => format!(", and if next {}", move_label(before, mv)),
        _ => format!(" then {}", san(before, mv)),
    };
    line.history().enumerate().map(part).collect()
}

/// The words between the moves of a line.
const FILLERS: [&str; 6] = ["if", "then", "and", "->", "→", "e.p."];

/// Reads lines that `;` or `or` separates. Within a line the moves follow one another.
pub fn read_lines(position: &Position, owner: Color, text: &str) -> Result<NewLines> {
    let spaced = text.replace([';', '\n'], " or ");
    let words: Vec<&str> = spaced.split_whitespace().map(|word| word.trim_matches(',')).collect();
    let mut lines = NewLines::new(position, owner);
    for line in words.split(|word| word.eq_ignore_ascii_case("or")) {
        for word in line.iter().filter(|word| !word.is_empty() && !is_move_number(word)) {
            // A comma joins the halves of a castling, and otherwise separates moves.
            let is_one_move = read_chat_move(lines.current().position(), word).is_ok_and(|mv| mv.is_castling());
            for text in word.split(|symbol| symbol == ',' && !is_one_move) {
                if FILLERS.contains(&text.to_lowercase().as_str()) {
                    continue;
                }
                lines.check_room()?;
                match read_chat_move(lines.current().position(), text) {
                    Ok(mv) => lines.push(mv)?,
                    Err(error) => return Err(misread(lines.current(), owner, text, &error)),
                }
            }
        }
        lines.end_line()?;
    }
    Ok(lines)
}

fn is_move_number(word: &str) -> bool {
    word.ends_with(['.', '…']) && word.chars().all(|symbol| symbol.is_ascii_digit() || ".…".contains(symbol))
}

/// Says why `text` is no clear move at the end of `line`.
fn misread(line: &Game, owner: Color, text: &str, error: &ReadError) -> Refusal {
    let typed = quote(text);
    let cause = explain_in_full(line.position(), error);
    let reason = if !line.moves().is_empty() {
        text!("conditional-misread", moves = numbered_moves(line, 0).join(" "), typed, cause)
    } else if owner == line.position().turn() {
        text!("conditional-misread-own", typed, cause)
    } else {
        text!("conditional-misread-first", typed, cause)
    };
    Refusal::Invalid(Text::sentences([reason, text!("nothing-saved")]).to_string())
}
