//! What a member can do in an analysis's tree, within its limits. A node is named by the line that leads to it.

use super::analyses::Analysis;
use super::loaded::replay;
use super::new_lines::LineError;
use crate::host::{Denied, Result, StoreError, limits};
use crate::notation::{Arrow, MAX_PLIES, Pgn, Tree, fen};
use crate::rules::{Color, Game, Move, Position};

pub enum TreeEdit {
    /// Moves that follow one another.
    Play(Vec<Move>),
    SetNote(String),
    /// Sets a note that was written over `old`, unless it has been changed from elsewhere since.
    ReplaceNote {
        old: String,
        new: String,
    },
    /// Adds a paragraph to the note.
    AddNote(String),
    SetArrows(Vec<Arrow>),
    Promote,
    Remove,
}

/// A tree's moves, the characters of its notes and its arrows.
fn size(tree: &Tree) -> [usize; 3] {
    let nodes = tree.nodes();
    [
        nodes.len() - 1,
        nodes.iter().map(|node| node.note.chars().count()).sum(),
        nodes.iter().map(|node| node.arrows.len()).sum(),
    ]
}

/// A game's own moves can take a tree past its limit, so only what has grown since `before` is refused.
fn check_limits(tree: &Tree, before: [usize; 3]) -> Result<()> {
    let limits = [
        limits::TREE_MOVES,
        limits::TREE_NOTE_CHARS,
        limits::TREE_ARROWS,
    ];
    if tree
        .nodes()
        .iter()
        .any(|node| node.note.chars().count() > limits::NOTE_CHARS)
    {
        Err(Denied::NoteTooLong)
    } else if tree
        .nodes()
        .iter()
        .any(|node| node.arrows.len() > limits::ARROWS)
    {
        Err(Denied::TooManyArrows)
    } else if size(tree)
        .into_iter()
        .zip(before)
        .zip(limits)
        .any(|((now, before), limit)| now > limit.max(before))
    {
        Err(Denied::TreeTooLarge)
    } else {
        Ok(())
    }
}

impl Analysis {
    /// A board for a PGN's game, with its variations and comments, that is yet to be kept.
    pub fn of_pgn(pgn: Pgn) -> Result<Analysis> {
        let tree = pgn
            .tree(limits::TREE_MOVES + 1)
            .ok_or(Denied::TreeTooLarge)?;
        check_limits(&tree, [0; 3])?;
        let mut analysis = Analysis::new(pgn.game, Color::White, None);
        analysis.tree = tree;
        Ok(analysis)
    }

    /// The line with those moves from the start, in coordinates with spaces between them.
    pub fn line(&self, moves: &str) -> Result<Game> {
        if moves.split_whitespace().count() > MAX_PLIES {
            return Err(Denied::NoSuchLine);
        }
        let start = self.game.start();
        replay(start.variant(), &fen(start), moves).map_err(|_| Denied::NoSuchLine)
    }

    pub fn line_to(&self, node: usize) -> Result<Game> {
        self.tree
            .line_to(self.game.start(), node)
            .ok_or_else(damaged)
    }

    /// The followed game's moves, or else the main line.
    pub fn main_line(&self) -> Result<Game> {
        match &self.followed {
            Some(loaded) => Ok(loaded.game.clone()),
            None => self.line_to(self.tree.main_end()),
        }
    }

    /// Edits the node at the end of `line`, and gives the line that it leads to. After a refusal the board must not be kept.
    pub fn edit(&mut self, mut line: Game, edit: TreeEdit) -> Result<Game> {
        let before = size(&self.tree);
        let node = self.tree.add_line(&line);
        match edit {
            TreeEdit::Play(moves) => {
                for mv in moves {
                    if line.moves().len() >= MAX_PLIES || line.play(mv).is_err() {
                        return Err(Denied::Line(LineError::PastTheEnd));
                    }
                }
                self.tree.add_line(&line);
            }
            TreeEdit::SetNote(text) => self.tree.node_mut(node).note = text.trim().to_owned(),
            TreeEdit::ReplaceNote { old, new } => {
                let note = &mut self.tree.node_mut(node).note;
                if *note != old && *note != new.trim() {
                    return Err(Denied::TreeChanged);
                }
                *note = new.trim().to_owned();
            }
            TreeEdit::AddNote(text) => self.tree.node_mut(node).add_note(&text),
            TreeEdit::SetArrows(arrows) => {
                let board = line.position().board();
                let is_square = |name: &str| board.parse_square(name).is_some();
                if !arrows
                    .iter()
                    .all(|arrow| is_square(&arrow.from) && is_square(&arrow.to))
                {
                    return Err(Denied::NoSuchLine);
                }
                self.tree.node_mut(node).arrows = arrows;
            }
            TreeEdit::Promote => self.tree.promote(node),
            TreeEdit::Remove => {
                let played = self
                    .followed
                    .as_ref()
                    .map_or(&[][..], |loaded| loaded.game.moves());
                if played.starts_with(line.moves()) {
                    return Err(Denied::MoveWasPlayed);
                }
                self.tree.remove(node);
                line.truncate(line.moves().len() - 1);
            }
        }
        self.follow();
        check_limits(&self.tree, before)?;
        Ok(line)
    }

    /// The tree as PGN, with its variations, notes and arrows.
    pub fn pgn(&self) -> Result<String> {
        let pgn = match &self.followed {
            Some(loaded) => loaded.pgn(),
            None => Pgn {
                tags: Vec::new(),
                game: self.game.clone(),
                asides: Vec::new(),
                result: "*",
            },
        };
        pgn.with_tree(&self.tree).ok_or_else(damaged)
    }

    /// For each node but the root, the position before it and its move.
    pub fn tree_moves(&self) -> Result<Vec<(Position, Move)>> {
        self.tree.moves(self.game.start()).ok_or_else(damaged)
    }
}

fn damaged() -> Denied {
    StoreError::Damaged("a move of an analysis is not legal".to_owned()).into()
}
