//! A player's conditional moves, read back to them.

use super::protocol::action::Verb;
use super::views::boards::button;
use super::views::phrases::title;
use super::{Chat, Message, Result};
use crate::host::LoadedGame;
use crate::notation::{move_label, san};
use crate::rules::Game;

impl Chat<'_> {
    pub(super) async fn list_plans(&self, loaded: &LoadedGame) -> Result {
        let lead = usize::from(loaded.check_seat(&self.actor, None)? == loaded.turn());
        let lines = self.host.plans(loaded, self.actor.player.id).await?;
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
