//! A branch of an analysis, as conditional lines.

use super::analyses::Analysis;
use super::new_lines::{LineError, NewLines};
use crate::host::{Actor, Denied, GameAction, Host, Result};
use crate::notation::{Tree, parse_coordinates};
use crate::rules::{Color, Game, Move};

impl Host {
    /// Makes conditional moves of the way from the game's present position to the end of `line`, and of all that
    /// the tree has below that. With `answers_any`, it is one line instead, whose last reply is to any move.
    pub async fn plan_branch(
        &self,
        actor: &Actor,
        analysis: &Analysis,
        line: Game,
        answers_any: bool,
    ) -> Result<()> {
        let loaded = analysis.followed.as_ref().ok_or(Denied::NoSuchGame)?;
        let owner = loaded.check_seat(actor, None)?;
        if !line.moves().starts_with(loaded.game.moves()) {
            return Err(Denied::Line(LineError::OffTheGame));
        }
        let node = analysis.tree.find(&line).ok_or(Denied::NoSuchLine)?;
        let mut branch = Branch {
            tree: &analysis.tree,
            owner,
            played: loaded.game.moves().len(),
            line,
            lines: NewLines::new(loaded.position(), owner),
        };
        if answers_any {
            branch.add_reply_to_any(node)?;
        } else {
            branch.add_all_below(node)?;
        }
        let action = GameAction::AddLines(Box::new(branch.lines));
        self.act(
            actor,
            loaded.record.id,
            Some(loaded.record.revision),
            action,
        )
        .await
        .map(drop)
    }
}

struct Branch<'a> {
    tree: &'a Tree,
    owner: Color,
    /// The plies that the game has had.
    played: usize,
    /// From the game's start to the node that is being looked at.
    line: Game,
    lines: NewLines,
}

impl Branch<'_> {
    fn is_owners_turn(&self) -> bool {
        self.line.position().turn() == self.owner
    }

    fn descend(&mut self, child: usize) -> Result<()> {
        let text = self.tree.nodes()[child].coordinates();
        self.line
            .push(parse_coordinates(self.line.position(), text).ok_or(Denied::NoSuchLine)?);
        Ok(())
    }

    /// Follows each of the opponent's moves, and the owner's main reply.
    fn add_all_below(&mut self, node: usize) -> Result<()> {
        let plies = self.line.moves().len();
        let mut children: Vec<usize> = self.tree.children(node).collect();
        if plies - self.played >= self.lines.longest() {
            children.clear();
        } else if self.is_owners_turn() {
            children.truncate(1);
        }
        if children.is_empty() {
            return self.add_line();
        }
        for child in children {
            self.descend(child)?;
            self.add_all_below(child)?;
            self.line.truncate(plies);
        }
        Ok(())
    }

    /// Adds the line so far, up to the owner's last reply, if it has one.
    fn add_line(&mut self) -> Result<()> {
        let mut moves: Vec<Move> = self.line.moves()[self.played..].to_vec();
        if self.is_owners_turn() {
            moves.pop();
        }
        if moves.len() > self.lines.lead {
            moves.into_iter().try_for_each(|mv| self.lines.push(mv))?;
        }
        self.lines.end_line()
    }

    fn add_reply_to_any(&mut self, node: usize) -> Result<()> {
        if self.is_owners_turn() {
            let reply = self.tree.children(node).next();
            self.descend(reply.ok_or(Denied::Line(LineError::NoReply))?)?;
        }
        let [way @ .., sample, reply] = &self.line.moves()[self.played..] else {
            return Err(Denied::Line(LineError::NoReply));
        };
        way.iter().try_for_each(|&mv| self.lines.push(mv))?;
        self.lines.push_any(*sample)?;
        self.lines.push(*reply)?;
        self.lines.end_line()
    }
}
