//! A tree of variations as PGN's movetext, and back.

use super::Pgn;
use super::scan::{Aside, Scanner, Token};
use crate::notation::san::move_label;
use crate::notation::tree::{Arrow, Node, Tree};
use crate::notation::{read_move, san};
use crate::rules::{Board, Color, Game, Move, Position};

impl Pgn {
    /// This game's tags over the moves of a tree that has the same start, unless one of those is not legal.
    pub fn with_tree(&self, tree: &Tree) -> Option<String> {
        let mut writer = Writer {
            tree,
            moves: tree.moves(self.game.start())?,
            words: Vec::new(),
        };
        writer.comment(Tree::ROOT);
        writer.continue_from(Tree::ROOT, true);
        Some(std::fmt::from_fn(|f| self.write(f, &writer.words)).to_string())
    }

    /// The game with its variations and comments, unless that makes more than `max_nodes`.
    pub fn tree(&self, max_nodes: usize) -> Option<Tree> {
        let mut tree = Tree::default();
        graft(&mut tree, Tree::ROOT, &self.game, &self.asides, max_nodes)?;
        Some(tree)
    }
}

struct Writer<'a> {
    tree: &'a Tree,
    moves: Vec<(Position, Move)>,
    words: Vec<String>,
}

impl Writer<'_> {
    /// Writes all that follows a node. After a comment or a bracket, Black's move too `needs_number`.
    fn continue_from(&mut self, mut node: usize, mut needs_number: bool) {
        loop {
            let children: Vec<usize> = self.tree.children(node).collect();
            let Some((&main, others)) = children.split_first() else {
                return;
            };
            self.write_move(main, needs_number);
            needs_number = self.comment(main) || !others.is_empty();
            for &other in others {
                let first = self.words.len();
                self.write_move(other, true);
                let has_comment = self.comment(other);
                self.continue_from(other, has_comment);
                self.enclose(first, '(', ')');
            }
            node = main;
        }
    }

    fn write_move(&mut self, node: usize, needs_number: bool) {
        let (before, mv) = &self.moves[node - 1];
        self.words
            .push(if needs_number || before.turn() == Color::White {
                move_label(before, *mv)
            } else {
                san(before, *mv)
            });
    }

    /// Writes a node's note and arrows, and says whether it has any.
    fn comment(&mut self, node: usize) -> bool {
        let Node { note, arrows, .. } = &self.tree.nodes()[node];
        let first = self.words.len();
        // No brace may end the comment early.
        let inert = note
            .replace('{', "(")
            .replace('}', ")")
            .replace(char::is_control, " ");
        for word in inert.split_whitespace() {
            match self.words[first..].last_mut() {
                // At the start of a line, these would be an escape and a tag.
                Some(last) if word.starts_with(['%', '[']) => *last = format!("{last} {word}"),
                _ => self.words.push(word.to_owned()),
            }
        }
        let (rings, lines): (Vec<&Arrow>, Vec<&Arrow>) =
            arrows.iter().partition(|arrow| arrow.from == arrow.to);
        let rings: Vec<String> = rings.iter().map(|ring| format!("G{}", ring.from)).collect();
        let lines: Vec<String> = lines
            .iter()
            .map(|line| format!("G{}{}", line.from, line.to))
            .collect();
        for (command, marks) in [("csl", rings), ("cal", lines)] {
            if !marks.is_empty() {
                self.words.push(format!("[%{command} {}]", marks.join(",")));
            }
        }
        self.enclose(first, '{', '}');
        self.words.len() > first
    }

    /// Puts brackets round the words from `first` on, if there are any.
    fn enclose(&mut self, first: usize, open: char, close: char) {
        let words = &mut self.words[first..];
        if let Some(word) = words.first_mut() {
            word.insert(0, open);
        }
        if let Some(word) = words.last_mut() {
            word.push(close);
        }
    }
}

/// Adds a line after `parent`, and then whatever stood beside its moves.
fn graft(
    tree: &mut Tree,
    parent: usize,
    line: &Game,
    asides: &[(usize, Aside)],
    max_nodes: usize,
) -> Option<()> {
    let mut nodes = vec![parent];
    for (ply, (before, mv)) in line.history().enumerate() {
        nodes.push(tree.add(nodes[ply], before, mv));
        if tree.nodes().len() > max_nodes {
            return None;
        }
    }
    for (plies, aside) in asides {
        let text = match aside {
            Aside::Comment(text) => text,
            Aside::Variation(text) => {
                let replaced = plies.checked_sub(1).and_then(|ply| line.history().nth(ply));
                if let Some((variation, inner)) =
                    replaced.and_then(|(before, _)| read_variation(before, text))
                {
                    graft(tree, nodes[plies - 1], &variation, &inner, max_nodes)?;
                    continue;
                }
                text
            }
        };
        annotate(tree.node_mut(nodes[*plies]), line.start().board(), text);
    }
    Some(())
}

/// The moves between a pair of brackets with what stands beside them, unless the text is no legal line.
fn read_variation(position: &Position, text: &str) -> Option<(Game, Vec<(usize, Aside)>)> {
    let mut scanner = Scanner::new(text);
    let mut line = Game::new(position.clone());
    let mut asides = Vec::new();
    loop {
        let token = scanner.next().ok()?;
        asides.extend(scanner.take_asides(line.moves().len()));
        match token {
            Some(Token::Move(text, _)) if line.moves().len() < super::MAX_PLIES => {
                line.push(read_move(line.position(), text).ok()?)
            }
            Some(Token::Result(_)) => {}
            Some(_) => return None,
            None => return Some((line, asides)),
        }
    }
}

/// Adds a comment's words to a node's note, and its arrows and rings. Other commands, such as clocks, are dropped.
fn annotate(node: &mut Node, board: Board, comment: &str) {
    let mut words = Vec::new();
    let mut rest = comment;
    while let Some((before, after)) = rest.split_once("[%")
        && let Some((command, after)) = after.split_once(']')
    {
        words.extend(before.split_whitespace());
        if let Some(("cal" | "csl", marks)) = command.split_once(char::is_whitespace) {
            node.arrows.extend(
                marks
                    .split(',')
                    .filter_map(|mark| read_arrow(board, mark.trim())),
            );
        }
        rest = after;
    }
    words.extend(rest.split_whitespace());
    if !words.is_empty() {
        node.add_note(&words.join(" "));
    }
}

/// Reads `Ge2e4` or `Rd5`, whose first letter is a colour.
fn read_arrow(board: Board, mark: &str) -> Option<Arrow> {
    let squares = mark.get(1..)?;
    let (from, to) = squares.split_at(squares.rfind(char::is_alphabetic)?);
    let from = if from.is_empty() { to } else { from };
    board.parse_square(from).and(board.parse_square(to))?;
    Some(Arrow {
        from: from.to_owned(),
        to: to.to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{builtin_variant, read_pgn};

    fn read(text: &str) -> (Pgn, Tree) {
        let pgn = read_pgn(text, None).next().unwrap().unwrap();
        let tree = pgn.tree(100).unwrap();
        (pgn, tree)
    }

    fn movetext(text: &str) -> String {
        let (pgn, tree) = read(text);
        pgn.with_tree(&tree)
            .unwrap()
            .split_once("\n\n")
            .unwrap()
            .1
            .trim()
            .replace('\n', " ")
    }

    #[test]
    fn variations_comments_and_arrows_are_written_as_they_were_read() {
        let text = "1. e4 {Best by test [%csl Gd5] [%cal Gg1f3,Gd2d4]} 1... e5 (1... c5 2. Nf3 (2. c3 {Alapin}) 2... d6) (1... e6) 2. Nf3 Nc6 *";
        assert_eq!(movetext(text), text);
    }

    #[test]
    fn clocks_are_dropped_and_brackets_that_hold_no_line_become_notes() {
        assert_eq!(
            movetext(
                "1. e4 { [%clk 0:03:00] } e5 (see Keres) 2. Nf3 ; quiet\n2... Nc6 (2... Ke5) *"
            ),
            "1. e4 e5 {see Keres} 2. Nf3 {quiet} 2... Nc6 {2... Ke5} *"
        );
    }

    #[test]
    fn no_note_can_end_its_comment_or_begin_a_game() {
        let (pgn, mut tree) = read("1. e4 e5 *");
        tree.node_mut(1).note = format!("}} 1... h5 {{ {}\n%x", "\n[Event \"x\"] ".repeat(30));
        let written = pgn.with_tree(&tree).unwrap();
        let games: Vec<_> = read_pgn(&written, None).collect();
        assert_eq!(games.len(), 1);
        assert_eq!(games[0].as_ref().unwrap().game.moves(), pgn.game.moves());
        assert_eq!(
            written
                .lines()
                .filter(|line| line.starts_with("[Event") || line.starts_with('%'))
                .count(),
            1
        );
    }

    #[test]
    fn a_tree_past_the_limit_is_refused() {
        let (pgn, _) = read("1. e4 (1. d4 d5) e5 *");
        assert_eq!(pgn.tree(5).map(|tree| tree.nodes().len()), Some(5));
        assert_eq!(pgn.tree(4), None);
    }

    #[test]
    fn random_trees_survive_edits_and_the_round_trip() {
        let mut random = fastrand::Rng::with_seed(14);
        for id in ["dragon-wars", "passed-pawns-11"] {
            let start = Position::start(&builtin_variant(id).unwrap());
            let mut tree = Tree::default();
            for step in 0..200 {
                let node = random.usize(..tree.nodes().len());
                let mut line = tree.line_to(&start, node).unwrap();
                if step % 40 == 39 && node != Tree::ROOT {
                    tree.remove(node);
                    assert_eq!(tree.find(&line), None);
                } else if step % 10 == 9 {
                    tree.promote(node);
                    let main = tree.line_to(&start, tree.main_end()).unwrap();
                    assert!(main.moves().starts_with(line.moves()));
                } else {
                    line.push(random.choice(line.position().legal_moves()).unwrap());
                    let added = tree.add_line(&line);
                    tree.node_mut(added).note = format!("note {step}");
                }
            }
            let pgn = Pgn {
                tags: Vec::new(),
                game: Game::new(start.clone()),
                asides: Vec::new(),
                result: "*",
            };
            let again = read_pgn(&pgn.with_tree(&tree).unwrap(), None)
                .next()
                .unwrap()
                .unwrap()
                .tree(1000)
                .unwrap();
            assert_eq!(again.nodes().len(), tree.nodes().len());
            for (index, node) in tree.nodes().iter().enumerate() {
                let same = again.find(&tree.line_to(&start, index).unwrap()).unwrap();
                assert_eq!(again.nodes()[same].note, node.note);
            }
        }
    }
}
