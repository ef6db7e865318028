//! A piece's moves in words, for a definition that gives none.

use crate::language::{Text, text};
use crate::notation::betza::extend_unique;
use crate::rules::{Board, Movement, Offset, Stride, Terms};

/// What the movements of one clause share: their terms, and their stride with its offset turned forward and right.
fn family(movement: &Movement) -> (Stride, Terms) {
    let Offset { files, ranks } = movement.stride.offset();
    let shape = Offset::new(files.abs().min(ranks.abs()), files.abs().max(ranks.abs()));
    let stride = match movement.stride {
        Stride::Leap(_) => Stride::Leap(shape),
        Stride::Ride { range, .. } => Stride::Ride { step: shape, range },
        Stride::Walk(_) => Stride::Walk(shape),
        Stride::Hop(_) => Stride::Hop(shape),
        Stride::Grasshop(_) => Stride::Grasshop(shape),
    };
    (stride, movement.terms)
}

/// A way of going, with which of a shape's directions it uses, unless that is all of them.
fn with_bearing(way: Text, shape: Offset, used: &[Offset]) -> Text {
    let uses = |test: fn(&Offset) -> bool| {
        shape
            .images()
            .iter()
            .all(|image| test(image) == used.contains(image))
    };
    if uses(|_| true) {
        way
    } else if uses(|offset| offset.ranks > 0) {
        text!("bearing-forward", way)
    } else if uses(|offset| offset.ranks < 0) {
        text!("bearing-backward", way)
    } else if uses(|offset| offset.ranks == 0) {
        text!("bearing-sideways", way)
    } else if uses(|offset| offset.files == 0) {
        text!("bearing-forward-backward", way)
    } else if uses(|offset| offset.ranks >= 0) {
        text!("bearing-forward-sideways", way)
    } else if uses(|offset| offset.ranks <= 0) {
        text!("bearing-backward-sideways", way)
    } else {
        text!("bearing-shown", way)
    }
}

fn motion(stride: Stride, used: &[Offset]) -> Text {
    let shape = stride.offset();
    let Offset {
        files: short,
        ranks: long,
    } = shape;
    let line = if short == 0 {
        text!("way-straight")
    } else {
        text!("way-diagonal")
    };
    let way = with_bearing(line, shape, used);
    let leap = if shape.is_oblique() {
        with_bearing(text!("leap-oblique", long, short), shape, used)
    } else {
        text!("leap-in-line", long, way)
    };
    let along = if long == 1 {
        way.clone()
    } else {
        text!("way-in-leaps", leap)
    };
    match stride {
        Stride::Leap(_) | Stride::Walk(_) if long == 1 => text!("motion-step", way),
        Stride::Leap(_) => text!("motion-leap", leap),
        Stride::Walk(_) if shape.is_oblique() => text!("motion-any-path", leap),
        Stride::Walk(_) => text!("motion-walk", leap),
        Stride::Ride {
            range: Board::MAX_SIDE,
            ..
        } => text!("motion-ride", along),
        Stride::Ride { range, .. } if long == 1 => text!("motion-short-slide", range, way),
        Stride::Ride { range, .. } => text!("motion-short-ride", range, leap),
        Stride::Hop(_) => text!("motion-hop", along),
        Stride::Grasshop(_) => text!("motion-grasshop", along),
    }
}

fn clause((stride, terms): (Stride, Terms), used: &[Offset]) -> Text {
    let motion = motion(stride, used);
    let rule = match (terms.quiet, terms.captures, terms.en_passant) {
        (true, true, false) => text!("rule-goes", motion),
        (true, true, true) => text!("rule-goes-en-passant", motion),
        (true, false, false) => text!("rule-quiet", motion),
        (true, false, true) => text!("rule-quiet-en-passant", motion),
        (false, true, false) => text!("rule-captures", motion),
        (false, true, true) => text!("rule-captures-en-passant", motion),
        (false, false, _) => text!("rule-only-en-passant", motion),
    };
    match (terms.first_only, terms.never_promotes) {
        (false, false) => text!("rule-always", rule),
        (true, false) => text!("rule-first-move", rule),
        (false, true) => text!("rule-never-promotes", rule),
        (true, true) => text!("rule-first-move-never-promotes", rule),
    }
}

/// A sentence for each family of moves.
pub(super) fn describe(movements: &[Movement]) -> Text {
    let mut families = Vec::new();
    extend_unique(&mut families, movements.iter().map(family));
    let sentence = |shared: (Stride, Terms)| {
        let members = movements
            .iter()
            .filter(|movement| family(movement) == shared);
        clause(
            shared,
            &members
                .map(|movement| movement.stride.offset())
                .collect::<Vec<_>>(),
        )
    };
    Text::sentences(families.into_iter().map(sentence))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::betza::parse_betza;

    #[test]
    fn moves_are_put_in_words() {
        for (moves, words) in [
            (
                "BN",
                "Goes any distance diagonally. Goes by a leap of 2 by 1.",
            ),
            (
                "mRcpR",
                "Goes any distance straight, not to capture. Captures straight over exactly one piece.",
            ),
            (
                "fceF",
                "Captures one step diagonally forward, also en passant.",
            ),
            (
                "ifmnD",
                "Goes 2 straight forward without jumping, not to capture, as its first move.",
            ),
            (
                "fsN'",
                "Goes by a leap of 2 by 1 in the directions shown, never promoting.",
            ),
        ] {
            assert_eq!(
                describe(&parse_betza(moves).unwrap().movements).to_string(),
                words
            );
        }
    }
}
