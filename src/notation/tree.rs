//! A tree of variations, with notes and arrows.

use serde::{Deserialize, Serialize};

use super::{coordinates, parse_coordinates};
use crate::rules::{Game, Move, Position};

/// Node 0 is the start. A parent comes before its children, of which the first is the main line.
///
/// It is stored as JSON, so a field may be added but never renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tree(Vec<Node>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Node {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    parent: Option<usize>,
    #[serde(rename = "move")]
    coordinates: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrows: Vec<Arrow>,
}

/// Between two squares, by their names. From a square to itself it is a ring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arrow {
    pub from: String,
    pub to: String,
}

impl Node {
    pub fn parent(&self) -> Option<usize> {
        self.parent
    }

    pub fn coordinates(&self) -> &str {
        &self.coordinates
    }

    /// Adds a paragraph to the note.
    pub fn add_note(&mut self, text: &str) {
        self.note = format!("{}\n{}", self.note, text.trim()).trim().to_owned();
    }
}

impl Default for Tree {
    fn default() -> Tree {
        Tree(vec![Node::default()])
    }
}

impl Tree {
    pub const ROOT: usize = 0;

    pub fn of_line(line: &Game) -> Tree {
        let mut tree = Tree::default();
        tree.add_line(line);
        tree
    }

    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    pub fn node_mut(&mut self, node: usize) -> &mut Node {
        &mut self.0[node]
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        (node + 1..self.0.len()).filter(move |&other| self.0[other].parent == Some(node))
    }

    fn child(&self, node: usize, text: &str) -> Option<usize> {
        self.children(node)
            .find(|&child| self.0[child].coordinates == text)
    }

    /// The node at the end of a line from the start.
    pub fn find(&self, line: &Game) -> Option<usize> {
        line.history().try_fold(Tree::ROOT, |node, (before, mv)| {
            self.child(node, &coordinates(before, mv))
        })
    }

    /// How many of a line's first moves the tree has.
    pub fn plies_of(&self, line: &Game) -> usize {
        let descend = |node: &mut usize, (before, mv)| {
            *node = self.child(*node, &coordinates(before, mv))?;
            Some(())
        };
        line.history().scan(Tree::ROOT, descend).count()
    }

    /// The nodes from the first move down to this one.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let ancestors = std::iter::successors(Some(node), |&node| self.0[node].parent);
        let mut path: Vec<usize> = ancestors.take_while(|&node| node != Tree::ROOT).collect();
        path.reverse();
        path
    }

    /// The last node of the main line.
    pub fn main_end(&self) -> usize {
        std::iter::successors(Some(Tree::ROOT), |&node| self.children(node).next())
            .last()
            .unwrap_or(Tree::ROOT)
    }

    /// The line that leads to a node, unless one of its moves is not legal.
    pub fn line_to(&self, start: &Position, node: usize) -> Option<Game> {
        let mut line = Game::new(start.clone());
        for step in self.path(node) {
            line.push(parse_coordinates(
                line.position(),
                &self.0[step].coordinates,
            )?);
        }
        Some(line)
    }

    /// For each node but the root, the position before it and its move, unless one is not legal.
    pub fn moves(&self, start: &Position) -> Option<Vec<(Position, Move)>> {
        let mut moves: Vec<(Position, Move)> = Vec::with_capacity(self.0.len());
        for node in &self.0[1..] {
            let before = match node.parent? {
                Tree::ROOT => start.clone(),
                parent => moves
                    .get(parent - 1)
                    .map(|(earlier, mv)| earlier.after(*mv))?,
            };
            let mv = parse_coordinates(&before, &node.coordinates)?;
            moves.push((before, mv));
        }
        Some(moves)
    }

    /// The node of a move after `parent`, which is added if it is new.
    pub fn add(&mut self, parent: usize, before: &Position, mv: Move) -> usize {
        let text = coordinates(before, mv);
        self.child(parent, &text).unwrap_or_else(|| {
            self.0.push(Node {
                parent: Some(parent),
                coordinates: text,
                ..Node::default()
            });
            self.0.len() - 1
        })
    }

    /// Adds whatever is new of a line from the start, and gives its last node.
    pub fn add_line(&mut self, line: &Game) -> usize {
        line.history()
            .fold(Tree::ROOT, |node, (before, mv)| self.add(node, before, mv))
    }

    /// Makes the way to a node the main line. This renumbers the nodes.
    pub fn promote(&mut self, node: usize) {
        let mut order = vec![Tree::ROOT];
        order.extend(self.path(node));
        // A parent comes before its children, so the path is in order.
        let rest: Vec<usize> = (0..self.0.len())
            .filter(|node| order.binary_search(node).is_err())
            .collect();
        order.extend(rest);
        self.rebuild(&order);
    }

    /// Removes a move and all that follows it. This renumbers the nodes.
    pub fn remove(&mut self, node: usize) {
        let mut kept = vec![Tree::ROOT];
        for (index, other) in self.0.iter().enumerate() {
            if index != node
                && other
                    .parent
                    .is_some_and(|parent| kept.binary_search(&parent).is_ok())
            {
                kept.push(index);
            }
        }
        self.rebuild(&kept);
    }

    /// Keeps those nodes, in that order.
    fn rebuild(&mut self, order: &[usize]) {
        let mut places = vec![Tree::ROOT; self.0.len()];
        let mut nodes = Vec::with_capacity(order.len());
        for &old in order {
            places[old] = nodes.len();
            let mut node = std::mem::take(&mut self.0[old]);
            node.parent = node.parent.map(|parent| places[parent]);
            nodes.push(node);
        }
        self.0 = nodes;
    }
}
