//! A variant's rules other than its moves, in words: its start, its captures and its ways to win.

use crate::language::{Roster, Text, ToText, text};
use crate::render::{describe_squares, plural};
use crate::rules::{
    BareKing, Blast, Captures, Checks, Color, Laws, Race, Role, Royalty, Square, Stalemate, Variant,
};

/// Every sentence that applies, each a point of its own.
pub fn all(variant: &Variant) -> Vec<Text> {
    let laws = variant.laws();
    let mut notes: Vec<Text> = shuffle(variant).into_iter().collect();
    notes.extend(winning(variant));
    notes.extend(drops(variant));
    if !laws.first_move_in_check {
        notes.push(text!("law-first-move-in-check"));
    }
    if laws.quiet_moves != Laws::ORTHODOX.quiet_moves {
        notes.push(text!("law-quiet-moves", moves = laws.quiet_moves));
    }
    notes
}

fn shuffle(variant: &Variant) -> Option<Text> {
    let shuffle = variant.definition.shuffle.as_ref()?;
    let name = |&role: &Role| {
        let name = variant.piece_type(role);
        let placed = variant
            .definition
            .array
            .iter()
            .filter(|placed| placed.1.role == role);
        if placed.count() > 2 {
            plural(name)
        } else {
            name.to_text()
        }
    };
    let groups = shuffle
        .groups
        .iter()
        .map(|group| text!("law-shuffle", pieces = Text::all(group.iter().map(name))));
    let mut sentences: Vec<Text> = groups.collect();
    if !shuffle.opposite_colors.is_empty() {
        sentences.push(text!(
            "law-shuffle-colors",
            pieces = Text::all(shuffle.opposite_colors.iter().map(name))
        ));
    }
    Some(Text::sentences(sentences))
}

pub fn drops(variant: &Variant) -> Option<Text> {
    let example = variant
        .roles()
        .filter(|&role| Some(role) != variant.king && Some(role) != variant.pawn())
        .last();
    let letter = example.map_or('P', |role| variant.piece_type(role).letter());
    variant
        .laws()
        .has_hands()
        .then(|| text!("law-hands", letter = Roster::of(variant).notation(letter)))
}

/// The rules that bear on how the game is won.
pub fn winning(variant: &Variant) -> Vec<Text> {
    let laws = variant.laws();
    let is_giveaway = laws.stalemate == Stalemate::Win;
    let notes = [
        match laws.royal {
            Royalty::Both => None,
            Royalty::Neither if is_giveaway => Some(text!("law-no-kings")),
            Royalty::Neither => Some(Text::sentences([
                text!("law-no-kings"),
                text!("law-take-all"),
            ])),
            _ => {
                let color = if laws.royal.has(Color::White) {
                    Color::Black
                } else {
                    Color::White
                };
                Some(if is_giveaway {
                    text!("law-kingless", color)
                } else {
                    text!("law-kingless-loses", color)
                })
            }
        },
        (laws.captures == Captures::Compulsory).then(|| text!("law-must-capture")),
        blast(laws),
        (laws.checks == Checks::Forbidden).then(|| text!("law-no-checks")),
        laws.checks_to_win.map(|checks| text!("law-checks", checks)),
        goal(variant),
        match laws.stalemate {
            Stalemate::Draw => None,
            Stalemate::Loss => Some(text!("law-stalemate-loses")),
            Stalemate::Win => Some(text!("law-stalemate-wins")),
        },
        (laws.bare_king == BareKing::Loses).then(|| text!("law-bare-king")),
    ];
    notes.into_iter().flatten().collect()
}

fn blast(laws: &Laws) -> Option<Text> {
    let reach = match laws.blast {
        Blast::None => return None,
        Blast::AllButPawns => text!("law-blast-spares-pawns"),
        Blast::All => text!("law-blast-all"),
    };
    let kings = (laws.royal != Royalty::Neither).then(|| text!("law-blast-kings"));
    Some(Text::sentences([reach].into_iter().chain(kings)))
}

fn goal(variant: &Variant) -> Option<Text> {
    variant.laws().goal.as_ref()?;
    let [white, black] = Color::ALL.map(|color| {
        let squares: Vec<Square> = variant.goal(color).collect();
        describe_squares(variant.board(), &squares)
    });
    let rule = if white == black {
        text!("law-goal", squares = white)
    } else {
        text!("law-own-goals", white, black)
    };
    let reply = (variant.laws().race == Race::BlackMayFollow).then(|| text!("law-race"));
    Some(Text::sentences([rule].into_iter().chain(reply)))
}
