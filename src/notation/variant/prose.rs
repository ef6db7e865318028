//! A piece's moves in words, for a definition that gives none.

use crate::language::{Text, text};
use crate::notation::betza::extend_unique;
use crate::rules::{Board, Course, Leg, Movement, Offset, Stride, Terms};

/// What the movements of one clause share: their terms, and their stride with its offset turned forward and right.
fn family(movement: &Movement) -> (Stride, Terms) {
    let shape = shape_of(movement.stride.offset());
    let stride = match movement.stride {
        Stride::Leap(_) => Stride::Leap(shape),
        Stride::Ride { range, .. } => Stride::Ride { step: shape, range },
        Stride::Walk(_) => Stride::Walk(shape),
        Stride::Hop(_) => Stride::Hop(shape),
        Stride::Grasshop(_) => Stride::Grasshop(shape),
        Stride::Bent(course) => Stride::Bent(upright(course)),
    };
    (stride, movement.terms)
}

fn shape_of(Offset { files, ranks }: Offset) -> Offset {
    Offset::new(files.abs().min(ranks.abs()), files.abs().max(ranks.abs()))
}

/// The one of a course's eight images that stands for them all.
fn upright(course: Course) -> Course {
    let image = |number: u8| {
        let map = |leg: &Leg| {
            let sign = |bit: u8| if number & bit == 0 { 1 } else { -1 };
            let (a, b) = (leg.step.files * sign(1), leg.step.ranks * sign(2));
            let step = if number & 4 == 0 {
                Offset::new(a, b)
            } else {
                Offset::new(b, a)
            };
            Leg { step, ..*leg }
        };
        course.legs().iter().map(map).collect::<Vec<Leg>>()
    };
    let steps = |legs: &Vec<Leg>| legs.iter().map(|leg| leg.step).collect::<Vec<_>>();
    (0..8)
        .map(image)
        .max_by_key(steps)
        .and_then(|legs| Course::new(&legs))
        .unwrap_or(course)
}

/// `one step diagonally, then on outward any distance straight`
fn bent_motion(course: Course) -> Text {
    let part = |leg: &Leg| {
        let step = shape_of(leg.step);
        let stride = if leg.range == 1 {
            Stride::Leap(step)
        } else {
            Stride::Ride {
                step,
                range: leg.range,
            }
        };
        motion(stride, &step.images())
    };
    let turn = |first: Text, pair: &[Leg]| {
        let (a, b) = (pair[0].step, pair[1].step);
        let next = part(&pair[1]);
        let first = if pair[0].vaults {
            text!("motion-vaults", motion = first)
        } else {
            first
        };
        match a.files * b.files + a.ranks * b.ranks {
            _ if a == b => text!("motion-then-on", first, next),
            1.. => text!("motion-then-outward", first, next),
            0 => text!("motion-then-square", first, next),
            _ => text!("motion-then-back", first, next),
        }
    };
    let legs = course.legs();
    legs.windows(2).fold(part(&legs[0]), turn)
}

const KNIGHT: Offset = Offset::new(1, 2);

/// Which of a shape's directions are used, unless that is all of them.
fn bearing(shape: Offset, used: &[Offset]) -> Option<Text> {
    let uses = |test: fn(&Offset) -> bool| {
        shape
            .images()
            .iter()
            .all(|image| test(image) == used.contains(image))
    };
    if uses(|_| true) {
        return None;
    }
    Some(if uses(|offset| offset.ranks > 0) {
        text!("bearing-forward")
    } else if uses(|offset| offset.ranks < 0) {
        text!("bearing-backward")
    } else if uses(|offset| offset.ranks == 0) {
        text!("bearing-sideways")
    } else if uses(|offset| offset.files == 0) {
        text!("bearing-forward-backward")
    } else if uses(|offset| offset.ranks >= 0) {
        text!("bearing-forward-sideways")
    } else if uses(|offset| offset.ranks <= 0) {
        text!("bearing-backward-sideways")
    } else {
        listed_bearings(used)
    })
}

/// `2 forward and 1 left or 1 back and 2 to either side`
fn listed_bearings(used: &[Offset]) -> Text {
    let is_paired = |offset: &Offset| used.contains(&Offset::new(-offset.files, offset.ranks));
    let name = |offset: &Offset| {
        let along = match offset.ranks {
            0 => None,
            ranks @ 1.. => Some(text!("bearing-ranks-forward", ranks)),
            ranks => Some(text!("bearing-ranks-back", ranks = -ranks)),
        };
        let across = match offset.files {
            0 => None,
            files if is_paired(offset) => Some(text!("bearing-files-either", files)),
            files @ 1.. => Some(text!("bearing-files-right", files)),
            files => Some(text!("bearing-files-left", files = -files)),
        };
        Text::all(along.into_iter().chain(across))
    };
    Text::any(
        used.iter()
            .filter(|offset| offset.files >= 0 || !is_paired(offset))
            .map(name),
    )
}

fn motion(stride: Stride, used: &[Offset]) -> Text {
    let shape = stride.offset();
    if let Stride::Bent(course) = stride {
        let motion = bent_motion(course);
        return match bearing(shape, used) {
            Some(bearing) => text!("motion-only", motion, bearing),
            None => motion,
        };
    }
    match bearing(shape, used) {
        Some(bearing) if shape.is_oblique() => {
            text!("motion-only", motion = oblique_motion(stride), bearing)
        }
        None if shape.is_oblique() => oblique_motion(stride),
        bearing => motion_in_line(stride, bearing),
    }
}

fn oblique_motion(stride: Stride) -> Text {
    let Offset {
        files: short,
        ranks: long,
    } = stride.offset();
    let leap = text!("leap-oblique", long, short);
    match stride {
        Stride::Leap(KNIGHT) => text!("motion-knight"),
        Stride::Leap(_) => text!("motion-long-knight", leap),
        Stride::Walk(_) => text!("motion-any-path", leap),
        _ if stride.offset() == KNIGHT => repeated(stride, text!("leaps-knight")),
        _ => repeated(stride, text!("leaps-other", leap)),
    }
}

/// Along a file, a rank or a diagonal.
fn motion_in_line(stride: Stride, bearing: Option<Text>) -> Text {
    let Offset {
        files: short,
        ranks: long,
    } = stride.offset();
    let line = if short == 0 {
        text!("way-straight")
    } else {
        text!("way-diagonal")
    };
    let way = match &bearing {
        Some(bearing) => text!("way-bearing", line, bearing),
        None => line,
    };
    let leap = text!("leap-in-line", long, way);
    match stride {
        Stride::Bent(course) => bent_motion(course),
        Stride::Leap(_) | Stride::Walk(_) if long == 1 => text!("motion-step", way),
        Stride::Leap(_) => text!("motion-leap", leap),
        Stride::Walk(_) => text!("motion-walk", leap),
        _ if long > 1 => repeated(stride, text!("leaps-other", leap)),
        Stride::Ride {
            range: Board::MAX_SIDE,
            ..
        } => match bearing {
            None if short == 0 => text!("motion-rook"),
            None => text!("motion-bishop"),
            Some(_) => text!("motion-slide", way),
        },
        Stride::Ride { range, .. } => text!("motion-short-slide", range, way),
        Stride::Hop(_) => text!("motion-hop", along = way),
        Stride::Grasshop(_) => text!("motion-grasshop", along = way),
    }
}

/// A ride or a hop that is made of `leaps`.
fn repeated(stride: Stride, leaps: Text) -> Text {
    let along = text!("way-in-leaps", leaps);
    match stride {
        Stride::Hop(_) => text!("motion-hop", along),
        Stride::Grasshop(_) => text!("motion-grasshop", along),
        _ if stride.range() == Board::MAX_SIDE => along,
        _ => text!("motion-short-ride", range = stride.range(), leaps),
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
    let ranks = (1..=Board::MAX_SIDE).filter(|rank| terms.ranks >> (rank - 1) & 1 == 1);
    let rule = if terms.ranks == Terms::ANY.ranks {
        rule
    } else {
        text!("rule-on-ranks", rule, ranks = Text::any(ranks))
    };
    match (terms.first_only, terms.never_promotes) {
        (false, false) => text!("rule-always", rule),
        (true, false) => text!("rule-first-move", rule),
        (false, true) => text!("rule-never-promotes", rule),
        (true, true) => text!("rule-first-move-never-promotes", rule),
    }
}

/// A sentence for each family of moves.
pub(in crate::notation) fn describe(movements: &[Movement]) -> Text {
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
            ("BN", "Goes like a Bishop. Goes like a Knight."),
            (
                "C",
                "Goes like a longer Knight, 3 squares one way and 1 to the side.",
            ),
            (
                "afsW",
                "Goes one step straight, then turns outward and goes one step diagonally.",
            ),
            (
                "FyafsF",
                "Goes one step diagonally. Goes one step diagonally, then turns outward and goes like a Rook.",
            ),
            ("NN", "Goes by a line of Knight's leaps."),
            ("D", "Goes by a jump of 2 squares straight."),
            ("fR", "Goes any distance straight forward."),
            (
                "mRcpR",
                "Goes like a Rook, not to capture. Captures straight over exactly one piece.",
            ),
            (
                "fceF",
                "Captures one step diagonally forward, also en passant.",
            ),
            (
                "ifmnD",
                "Goes 2 squares straight forward without jumping, not to capture, as its first move.",
            ),
            (
                "fsN'",
                "Goes like a Knight, but only 1 forward and 2 to either side, never promoting.",
            ),
        ] {
            assert_eq!(
                describe(&parse_betza(moves).unwrap().movements).to_string(),
                words
            );
        }
    }
}
