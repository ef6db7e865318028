//! A review, as sentences and as notes on the game's moves.

use super::phrases::score_phrase;
use crate::engine::{Fault, Review, Severity};
use crate::language::{Locale, Text, text};
use crate::notation::{Arrow, Tree, shown_label, shown_moves};
use crate::rules::{Color, Game};

/// The faults of each player that get a variation, which keeps the longest game's tree within its limits.
const VARIATIONS: usize = 60;

pub fn severity_name(severity: Severity) -> Text {
    match severity {
        Severity::Inaccuracy => text!("severity-inaccuracy"),
        Severity::Mistake => text!("severity-mistake"),
        Severity::Blunder => text!("severity-blunder"),
    }
}

/// The game as it would have gone after the better move.
pub fn better_game(game: &Game, fault: &Fault) -> Game {
    let mut line = game.clone();
    line.truncate(fault.ply);
    fault.better.iter().for_each(|&mv| line.push(mv));
    line
}

/// `12. Nf3 Bg4 13. h3`
pub fn better_line(game: &Game, fault: &Fault) -> Text {
    shown_moves(&better_game(game, fault), fault.ply)
}

/// The game with a score on each move, and for each fault a remark, an arrow and the better line.
pub fn annotated(game: &Game, review: &Review, locale: Locale) -> Tree {
    let variant = game.start().variant();
    let mut tree = Tree::default();
    let end = tree.add_line(game);
    let mut nodes = vec![Tree::ROOT];
    nodes.extend(tree.path(end));
    let note = |tree: &mut Tree, ply: usize, words: Text| {
        tree.node_mut(nodes[ply])
            .add_note(&words.plain_words(locale))
    };
    for player in Color::ALL {
        if let Some(accuracy) = review.accuracy(player) {
            note(&mut tree, 0, text!("review-accuracy", player, accuracy));
        }
    }
    for (ply, &score) in review.scores.iter().enumerate().skip(1) {
        note(
            &mut tree,
            ply,
            text!("review-score", score = score_phrase(variant, score)),
        );
    }
    for fault in Color::ALL
        .into_iter()
        .flat_map(|player| review.worst(player, VARIATIONS))
    {
        let line = better_game(game, fault);
        let Some((before, better)) = line.history().nth(fault.ply) else {
            continue;
        };
        note(
            &mut tree,
            fault.ply + 1,
            text!(
                "review-note",
                severity = severity_name(fault.severity),
                better = shown_label(before, better)
            ),
        );
        let [from, to] = [better.from, better.to].map(|square| before.board().name(square));
        tree.node_mut(nodes[fault.ply])
            .arrows
            .push(Arrow { from, to });
        tree.add_line(&line);
    }
    tree
}
