//! Conditional moves: reading, checking and keeping a player's lines. `moves` fires them.

use super::transaction::Transaction;
use crate::host::{Actor, Denied, Host, LoadedGame, Result, limits};
use crate::model::{GameId, PlayerId, Revision};
use crate::notation::{ReadError, coordinate_line, parse_coordinates, read_chat_move};
use crate::rules::{Color, Game, Position};

const FILLERS: [&str; 6] = ["if", "then", "and", "->", "→", "e.p."];

#[derive(Debug)]
pub enum PlanError {
    /// `text` is no clear move in `position`, which ends the `line` read so far.
    Misread {
        line: Box<Game>,
        text: String,
        error: Box<ReadError>,
        is_own_turn: bool,
    },
    /// A line has no reply to its last move.
    NoReply,
    /// A line goes on after the end of the game.
    PastTheEnd,
    /// Two of the new lines answer the same moves differently.
    Contradiction,
    TooLong,
    TooMany,
}

impl Transaction<'_> {
    /// Adds lines. An old line that answers the same moves differently gives way.
    ///
    /// A line of the player on move starts with a move that they have yet to make by hand. That lets them
    /// prepare for an automatic reply, and is how two players' lines come to meet.
    pub async fn plan(&mut self, color: Color, new: Vec<String>) -> Result<()> {
        let lead = usize::from(color == self.loaded.turn());
        let player = self.loaded.players[color].id;
        let mut plans = self.db.plans(self.loaded.record.id).await?;
        for line in new {
            let is_covered = plans.iter().any(|(owner, old)| *owner == player && begins(old, &line));
            plans.retain(|(owner, old)| {
                *owner != player || is_covered || !(begins(&line, old) || contradicts(&line, old, lead))
            });
            plans.extend((!is_covered).then_some((player, line)));
        }
        if plans.iter().filter(|plan| plan.0 == player).count() > limits::PLAN_LINES {
            return Err(Denied::Plan(PlanError::TooMany));
        }
        Ok(self.db.set_plans(self.loaded.record.id, &plans).await?)
    }

    pub async fn clear_plans(&mut self, color: Color) -> Result<()> {
        let mut plans = self.db.plans(self.loaded.record.id).await?;
        plans.retain(|plan| plan.0 != self.loaded.players[color].id);
        Ok(self.db.set_plans(self.loaded.record.id, &plans).await?)
    }
}

impl Host {
    /// Reads typed lines, which can take a while, and so outside any transaction. They hold at the revision given.
    pub async fn read_plan(
        &self,
        actor: &Actor,
        game: GameId,
        revision: Option<Revision>,
        text: &str,
    ) -> Result<(Revision, Vec<String>)> {
        let loaded = self.view(actor, game).await?;
        let lead = usize::from(loaded.check_seat(actor, revision)? == loaded.turn());
        Ok((loaded.record.revision, read_lines(loaded.position(), text, lead).map_err(Denied::Plan)?))
    }
    /// A player's own lines, each as a game from the present position.
    pub async fn plans(&self, loaded: &LoadedGame, player: PlayerId) -> Result<Vec<Game>> {
        let plans = self.store.read().await?.plans(loaded.record.id).await?;
        let replay = |line: &str| {
            line.split(' ').try_fold(Game::new(loaded.position().clone()), |mut game, text| {
                game.push(parse_coordinates(game.position(), text)?);
                Some(game)
            })
        };
        Ok(plans.iter().filter(|plan| plan.0 == player).filter_map(|plan| replay(&plan.1)).collect())
    }
}

/// Whether `line` starts with all the moves of `start`.
fn begins(line: &str, start: &str) -> bool {
    line.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

/// Whether two lines first part at a reply of their owner's. `lead` plies come before the opponent's first move.
fn contradicts(a: &str, b: &str, lead: usize) -> bool {
    a.split(' ').zip(b.split(' ')).position(|(a, b)| a != b).is_some_and(|ply| ply > lead && (ply - lead) % 2 == 1)
}

/// Reads lines that `;` or `or` separates. Within a line the moves follow one another.
fn read_lines(position: &Position, text: &str, lead: usize) -> std::result::Result<Vec<String>, PlanError> {
    let spaced = text.replace([';', '\n'], " or ");
    let is_number = |word: &str| {
        word.ends_with(['.', '…']) && word.chars().all(|symbol| symbol.is_ascii_digit() || ".…".contains(symbol))
    };
    let words: Vec<&str> = spaced.split_whitespace().map(|word| word.trim_matches(',')).collect();
    let mut lines: Vec<String> = Vec::new();
    for words in words.split(|word| word.eq_ignore_ascii_case("or")) {
        let mut game = Game::new(position.clone());
        for word in words.iter().filter(|word| !word.is_empty() && !is_number(word)) {
            // A comma joins the halves of a castling, and otherwise separates moves.
            let is_one_move = read_chat_move(game.position(), word).is_ok_and(|mv| mv.is_castling());
            for text in word
                .split(|symbol| symbol == ',' && !is_one_move)
                .filter(|text| !FILLERS.contains(&text.to_lowercase().as_str()))
            {
                extend(&mut game, text, lead)?;
            }
        }
        if !game.moves().is_empty() && (game.moves().len() % 2 != lead || game.moves().len() == lead) {
            return Err(PlanError::NoReply);
        }
        let line = coordinate_line(&game);
        if lines.iter().any(|other| contradicts(other, &line, lead)) {
            return Err(PlanError::Contradiction);
        }
        lines.extend((!line.is_empty()).then_some(line));
    }
    if lines.is_empty() { Err(PlanError::NoReply) } else { Ok(lines) }
}

fn extend(game: &mut Game, text: &str, lead: usize) -> std::result::Result<(), PlanError> {
    if game.moves().len() == limits::PLAN_PLIES + lead {
        return Err(PlanError::TooLong);
    }
    if game.status().is_over() {
        return Err(PlanError::PastTheEnd);
    }
    let misread = |error| PlanError::Misread {
        line: Box::new(game.clone()),
        text: text.to_owned(),
        error: Box::new(error),
        is_own_turn: lead > 0,
    };
    game.push(read_chat_move(game.position(), text).map_err(misread)?);
    Ok(())
}
