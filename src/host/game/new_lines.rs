//! Conditional lines as they are entered, before they are kept.

use crate::host::{Denied, Result, limits};
use crate::rules::{Color, Game, Move, Position};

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
    /// A line goes on after its reply to any move.
    PastAnyMove,
    /// A branch of an analysis does not start from the game's present position.
    OffTheGame,
}

/// Moves from a game's present position, the last of which is a reply of their owner's.
#[derive(Clone, Debug)]
pub struct ConditionalLine {
    pub moves: Vec<Move>,
    /// Whether the opponent's last move is only a sample, which stands for any.
    pub answers_any: bool,
}

impl ConditionalLine {
    /// Whether the move at that ply stands for any.
    pub fn is_any(&self, ply: usize) -> bool {
        self.answers_any && ply + 2 == self.moves.len()
    }

    /// Its moves, with `None` for any move.
    fn steps(&self) -> Vec<Option<Move>> {
        let step = |(ply, &mv): (usize, &Move)| (!self.is_any(ply)).then_some(mv);
        self.moves.iter().enumerate().map(step).collect()
    }

    pub(super) fn starts_with(&self, other: &ConditionalLine) -> bool {
        self.steps().starts_with(&other.steps())
    }

    /// Whether two lines first part at a reply of their owner's. `lead` plies come before the opponent's first move.
    pub(super) fn contradicts(&self, other: &ConditionalLine, lead: usize) -> bool {
        let parting = self
            .steps()
            .into_iter()
            .zip(other.steps())
            .position(|(own, theirs)| own != theirs);
        parting.is_some_and(|ply| ply > lead && (ply - lead) % 2 == 1)
    }

    pub fn played_from(&self, position: &Position) -> Game {
        let mut game = Game::new(position.clone());
        for &mv in &self.moves {
            game.push(mv);
        }
        game
    }
}

/// New lines, checked as their moves are added. That can take a while, and so happens outside any transaction.
#[derive(Clone, Debug)]
pub struct NewLines {
    pub(super) finished: Vec<ConditionalLine>,
    current: Game,
    /// The ply of the present line that stands for any move.
    any_ply: Option<usize>,
    /// The plies before the opponent's first move.
    pub(super) lead: usize,
}

impl NewLines {
    /// A line of the player on move starts with a move that they have yet to make by hand. That lets them
    /// prepare for an automatic reply, and is how two players' lines come to meet.
    pub fn new(position: &Position, owner: Color) -> NewLines {
        NewLines {
            finished: Vec::new(),
            current: Game::new(position.clone()),
            any_ply: None,
            lead: usize::from(owner == position.turn()),
        }
    }

    /// The line so far.
    pub fn current(&self) -> &Game {
        &self.current
    }

    /// The most plies in a line.
    pub(super) fn longest(&self) -> usize {
        limits::CONDITIONAL_PLIES + self.lead
    }

    /// Says whether the line may have another move.
    pub fn check_room(&self) -> Result<()> {
        let plies = self.current.moves().len();
        if self.any_ply.is_some_and(|ply| ply + 2 == plies) {
            return Err(Denied::Line(LineError::PastAnyMove));
        }
        if plies == self.longest() {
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

    /// Adds a move of the opponent's that stands for any. The line must end with the reply to it.
    pub fn push_any(&mut self, sample: Move) -> Result<()> {
        let ply = self.current.moves().len();
        self.push(sample)?;
        self.any_ply = Some(ply);
        Ok(())
    }

    /// Ends the line, and begins another. An empty one is passed over.
    pub fn end_line(&mut self) -> Result<()> {
        let line = ConditionalLine {
            moves: self.current.moves().to_vec(),
            answers_any: self.any_ply.is_some(),
        };
        let plies = line.moves.len();
        if plies == 0 {
            return Ok(());
        }
        if plies % 2 != self.lead
            || plies == self.lead
            || self.any_ply.is_some_and(|ply| ply + 2 != plies)
        {
            return Err(Denied::Line(LineError::NoReply));
        }
        if self
            .finished
            .iter()
            .any(|other| other.contradicts(&line, self.lead))
        {
            return Err(Denied::Line(LineError::Contradiction));
        }
        if !self.finished.iter().any(|other| other.starts_with(&line)) {
            self.finished.retain(|other| !line.starts_with(other));
            self.finished.push(line);
        }
        if self.finished.len() > limits::CONDITIONAL_LINES {
            return Err(Denied::Line(LineError::TooMany));
        }
        self.current.truncate(0);
        self.any_ply = None;
        Ok(())
    }
}
