//! Conditional moves: checking, keeping and following a player's lines.

use super::transaction::Transaction;
use crate::host::{Denied, Host, LoadedGame, Result, limits};
use crate::model::PlayerId;
use crate::notation::{coordinate_line, parse_coordinates};
use crate::rules::{Color, Game, Move, Position};
use crate::store::Db;

#[derive(Debug)]
pub enum LineError {
    /// A line has no reply to its last move.
    NoReply,
    /// A line goes on after the end of the game.
    PastTheEnd,
    /// Two of the new lines answer the same moves differently.
    Contradiction,
    TooLong,
    TooMany,
}

/// One player's line, from the game's present position.
pub(super) struct ConditionalLine {
    owner: PlayerId,
    moves: Vec<Move>,
}

/// New lines, checked as their moves are added. That can take a while, and so happens outside any transaction.
#[derive(Clone, Debug)]
pub struct NewLines {
    finished: Vec<Vec<Move>>,
    current: Game,
    /// The plies before the opponent's first move.
    lead: usize,
}

impl NewLines {
    /// A line of the player on move starts with a move that they have yet to make by hand. That lets them
    /// prepare for an automatic reply, and is how two players' lines come to meet.
    pub fn new(position: &Position, owner: Color) -> NewLines {
        NewLines {
            finished: Vec::new(),
            current: Game::new(position.clone()),
            lead: usize::from(owner == position.turn()),
        }
    }

    /// The line so far.
    pub fn current(&self) -> &Game {
        &self.current
    }

    /// Says whether the line may have another move.
    pub fn check_room(&self) -> Result<()> {
        if self.current.moves().len() == limits::CONDITIONAL_PLIES + self.lead {
            return Err(Denied::Line(LineError::TooLong));
        }
        if self.current.status().is_over() {
            return Err(Denied::Line(LineError::PastTheEnd));
        }
        Ok(())
    }

    pub fn push(&mut self, mv: Move) -> Result<()> {
        self.check_room()?;
        self.current.push(mv);
        Ok(())
    }

    /// Ends the line, and begins another. An empty one is passed over.
    pub fn end_line(&mut self) -> Result<()> {
        let line = self.current.moves().to_vec();
        if line.is_empty() {
            return Ok(());
        }
        if line.len() % 2 != self.lead || line.len() == self.lead {
            return Err(Denied::Line(LineError::NoReply));
        }
        if self
            .finished
            .iter()
            .any(|other| contradicts(other, &line, self.lead))
        {
            return Err(Denied::Line(LineError::Contradiction));
        }
        self.finished.push(line);
        self.current.truncate(0);
        Ok(())
    }
}

/// Whether two lines first part at a reply of their owner's. `lead` plies come before the opponent's first move.
fn contradicts(a: &[Move], b: &[Move], lead: usize) -> bool {
    let parting = a.iter().zip(b).position(|(a, b)| a != b);
    parting.is_some_and(|ply| ply > lead && (ply - lead) % 2 == 1)
}

fn as_game(position: &Position, moves: &[Move]) -> Game {
    let mut game = Game::new(position.clone());
    for &mv in moves {
        game.push(mv);
    }
    game
}

fn parse_line(start: &Position, text: &str) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    for word in text.split(' ') {
        let mv = parse_coordinates(&position, word)?;
        position = position.after(mv);
        moves.push(mv);
    }
    Some(moves)
}

async fn load_lines(db: &mut Db, loaded: &LoadedGame) -> Result<Vec<ConditionalLine>> {
    let mut lines = Vec::new();
    for (owner, text) in db.conditional_lines(loaded.record.id).await? {
        if let Some(moves) = parse_line(loaded.position(), &text) {
            lines.push(ConditionalLine { owner, moves });
        }
    }
    Ok(lines)
}

impl Transaction<'_> {
    /// Both players' lines.
    pub(super) async fn lines(&mut self) -> Result<Vec<ConditionalLine>> {
        if !self.loaded.has_plans {
            return Ok(Vec::new());
        }
        load_lines(self.db, &self.loaded).await
    }

    pub(super) async fn save_lines(&mut self, lines: &[ConditionalLine]) -> Result<()> {
        let position = self.loaded.position();
        let row =
            |line: &ConditionalLine| (line.owner, coordinate_line(&as_game(position, &line.moves)));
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
        for moves in new.finished {
            if lines
                .iter()
                .any(|old| old.owner == owner && old.moves.starts_with(&moves))
            {
                continue;
            }
            let gives_way =
                |old: &[Move]| moves.starts_with(old) || contradicts(&moves, old, new.lead);
            lines.retain(|old| old.owner != owner || !gives_way(&old.moves));
            lines.push(ConditionalLine { owner, moves });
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
    pub(super) fn follow_lines(
        &self,
        lines: &mut Vec<ConditionalLine>,
        played: Move,
    ) -> Option<Move> {
        let is_running = self.loaded.record.is_running();
        lines.retain(|line| is_running && line.moves.len() > 1 && line.moves[0] == played);
        for line in lines.iter_mut() {
            line.moves.remove(0);
        }
        let line = lines
            .iter()
            .find(|line| line.owner == self.loaded.on_move().id)?;
        line.moves.first().copied()
    }
}

impl Host {
    /// A player's own lines, each as a game from the present position.
    pub async fn conditional_lines(
        &self,
        loaded: &LoadedGame,
        player: PlayerId,
    ) -> Result<Vec<Game>> {
        let lines = load_lines(&mut self.store.read().await?, loaded).await?;
        let own = lines.iter().filter(|line| line.owner == player);
        Ok(own
            .map(|line| as_game(loaded.position(), &line.moves))
            .collect())
    }
}
