//! Conditional moves: keeping and following a player's lines.

use super::loaded::LoadedGame;
use super::new_lines::{ConditionalLine, LineError, NewLines};
use super::transaction::Transaction;
use crate::host::{Denied, Host, Result, limits};
use crate::model::PlayerId;
use crate::notation::{coordinates, parse_coordinates};
use crate::rules::{Color, Move, Position};
use crate::store::Db;

/// In a stored line, it comes before the move that stands for any.
const ANY: &str = "*";

pub(super) struct OwnedLine {
    owner: PlayerId,
    line: ConditionalLine,
}

fn parse_line(start: &Position, text: &str) -> Option<ConditionalLine> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    for word in text.split(' ') {
        let mv = parse_coordinates(&position, word.trim_start_matches(ANY))?;
        position = position.after(mv);
        moves.push(mv);
    }
    Some(ConditionalLine {
        moves,
        answers_any: text.contains(ANY),
    })
}

fn write_line(start: &Position, line: &ConditionalLine) -> String {
    let word = |(ply, (before, mv)): (usize, (&Position, Move))| {
        let mark = if line.is_any(ply) { ANY } else { "" };
        format!("{mark}{}", coordinates(before, mv))
    };
    let words: Vec<String> = line
        .played_from(start)
        .history()
        .enumerate()
        .map(word)
        .collect();
    words.join(" ")
}

async fn load_lines(db: &mut Db, loaded: &LoadedGame) -> Result<Vec<OwnedLine>> {
    let mut lines = Vec::new();
    for (owner, text) in db.conditional_lines(loaded.record.id).await? {
        if let Some(line) = parse_line(loaded.position(), &text) {
            lines.push(OwnedLine { owner, line });
        }
    }
    Ok(lines)
}

/// The legal move that does what `planned` did after a sample move.
fn same_move(position: &Position, planned: Move) -> Option<Move> {
    let shape = |mv: Move| (mv.from, mv.promotion, mv.is_castling(), mv.dropped());
    position
        .legal_moves_to(planned.to)
        .into_iter()
        .find(|&mv| shape(mv) == shape(planned))
}

impl Transaction<'_> {
    /// Both players' lines.
    pub(super) async fn lines(&mut self) -> Result<Vec<OwnedLine>> {
        if !self.loaded.has_plans {
            return Ok(Vec::new());
        }
        load_lines(self.db, &self.loaded).await
    }

    pub(super) async fn save_lines(&mut self, lines: &[OwnedLine]) -> Result<()> {
        let position = self.loaded.position();
        let row = |owned: &OwnedLine| (owned.owner, write_line(position, &owned.line));
        let rows: Vec<(PlayerId, String)> = lines.iter().map(row).collect();
        Ok(self
            .db
            .set_conditional_lines(self.loaded.record.id, &rows)
            .await?)
    }

    /// Adds lines. An old line that answers the same moves differently gives way.
    pub async fn add_lines(&mut self, color: Color, new: NewLines) -> Result<()> {
        if new.finished.is_empty() {
            return Err(Denied::Line(LineError::NoReply));
        }
        let owner = self.loaded.players[color].id;
        let mut lines = self.lines().await?;
        for line in new.finished {
            if lines
                .iter()
                .any(|old| old.owner == owner && old.line.starts_with(&line))
            {
                continue;
            }
            let gives_way =
                |old: &ConditionalLine| line.starts_with(old) || line.contradicts(old, new.lead);
            lines.retain(|old| old.owner != owner || !gives_way(&old.line));
            lines.push(OwnedLine { owner, line });
        }
        if lines.iter().filter(|line| line.owner == owner).count() > limits::CONDITIONAL_LINES {
            return Err(Denied::Line(LineError::TooMany));
        }
        self.save_lines(&lines).await
    }

    pub async fn clear_lines(&mut self, color: Color) -> Result<()> {
        let mut lines = self.lines().await?;
        lines.retain(|line| line.owner != self.loaded.players[color].id);
        self.save_lines(&lines).await
    }

    /// Keeps the rest of the lines that foresaw `played`, and gives the reply that the player now on move planned.
    /// A line that names the move comes before one for any move, whose reply is played only if it is legal.
    pub(super) fn follow_lines(&self, lines: &mut Vec<OwnedLine>, played: Move) -> Option<Move> {
        if !self.loaded.record.is_running() {
            lines.clear();
        }
        let for_any = lines
            .iter()
            .find(|owned| owned.line.is_any(0))
            .map(|owned| owned.line.moves[1]);
        lines.retain(|OwnedLine { line, .. }| {
            line.moves.len() > 1 && line.moves[0] == played && !line.is_any(0)
        });
        for owned in lines.iter_mut() {
            owned.line.moves.remove(0);
        }
        match lines
            .iter()
            .find(|line| line.owner == self.loaded.on_move().id)
        {
            Some(named) => named.line.moves.first().copied(),
            None => same_move(self.loaded.position(), for_any?),
        }
    }
}

impl Host {
    /// A player's own lines, from the present position.
    pub async fn conditional_lines(
        &self,
        loaded: &LoadedGame,
        player: PlayerId,
    ) -> Result<Vec<ConditionalLine>> {
        let lines = load_lines(&mut self.store.read().await?, loaded).await?;
        Ok(lines
            .into_iter()
            .filter(|owned| owned.owner == player)
            .map(|owned| owned.line)
            .collect())
    }
}
