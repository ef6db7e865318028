//! Multi-leg terms. `a` begins another leg, whose directions are taken from the way that the last one went.

use std::collections::BTreeSet;

use super::{FERZ, Term, UNLIMITED, WAZIR, directions};
use crate::language::{Text, text};
use crate::rules::{Course, Leg, Movement, Offset, Stride, Terms};

/// The most ways to go, by every turn and length, that one piece's terms may spell.
const MAX_TRAILS: usize = 2500;

fn too_many() -> Text {
    text!(
        "betza-too-many-legs",
        legs = Course::MAX_LEGS,
        trails = MAX_TRAILS
    )
}

fn count_trails(legs: &[Leg]) -> usize {
    legs.iter().map(|leg| usize::from(leg.range)).product()
}

/// The eight directions of a leap's kind, clockwise. A straight leap and the diagonal one of its length are one kind.
fn compass(step: Offset) -> Vec<Offset> {
    let length = step.length() as i8;
    let mut points = if step.is_oblique() {
        step.images()
    } else {
        [
            Offset::new(length, 0).images(),
            Offset::new(length, length).images(),
        ]
        .concat()
    };
    let bearing = |point: &Offset| f32::from(point.files).atan2(point.ranks.into());
    points.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    points
}

/// The step that is as far round from `step` as the King's step `turn` is from straight ahead.
fn turned(step: Offset, turn: Offset) -> Offset {
    let place = |step: Offset| {
        compass(step)
            .iter()
            .position(|&point| point == step)
            .unwrap_or_default()
    };
    compass(step)[(place(step) + place(turn) + 8 - place(Offset::new(0, 1))) % 8]
}

/// The turns that a later leg's modifiers allow. With no direction, that is all but straight back.
fn turns(modifiers: &str) -> Result<Vec<Offset>, Text> {
    let mut turns = directions::select(modifiers, &[WAZIR, FERZ])?;
    if !modifiers.contains(directions::is_direction) {
        turns.retain(|&turn| turn != Offset::new(0, -1));
    }
    Ok(turns)
}

fn check_leg(modifiers: &str, is_last: bool) -> Result<(), Text> {
    let has = |letters: &str| modifiers.contains(|modifier| letters.contains(modifier));
    if !is_last && has("ce") {
        Err(text!("betza-captures-on-the-way"))
    } else if has("g") || (has("p") && (is_last || !has("m"))) {
        Err(text!("betza-hops-on-the-way"))
    } else if has("n") || (is_last && has("y")) {
        Err(text!("betza-leg-modifier"))
    } else {
        Ok(())
    }
}

fn courses(term: &Term) -> Result<Vec<Course>, Text> {
    let (leaps, mut range) = term.leaps()?;
    let legs: Vec<&str> = term.modifiers.split('a').collect();
    let mut courses: Vec<Vec<Leg>> = vec![Vec::new()];

    for (index, modifiers) in legs.iter().enumerate() {
        check_leg(modifiers, index + 1 == legs.len())?;
        let vaults = modifiers.contains('p');
        if vaults && range > 1 {
            return Err(text!("betza-hops-on-the-way"));
        }
        let ways = if index == 0 {
            directions::select(modifiers, &leaps)?
        } else {
            turns(modifiers)?
        };
        let lengthen = |course: &[Leg], way: Offset| {
            let step = course.last().map_or(way, |last| turned(last.step, way));
            [
                course,
                &[Leg {
                    step,
                    range,
                    vaults,
                }],
            ]
            .concat()
        };
        courses = courses
            .iter()
            .flat_map(|course| ways.iter().map(|&way| lengthen(course, way)))
            .collect();
        let trails: usize = courses.iter().map(|legs| count_trails(legs)).sum();
        if trails > MAX_TRAILS || index == Course::MAX_LEGS {
            return Err(too_many());
        }
        if modifiers.contains('y') {
            range = if range == 1 { UNLIMITED } else { 1 };
        }
    }
    courses
        .iter()
        .map(|legs| Course::new(legs).ok_or_else(too_many))
        .collect()
}

/// The moves of multi-leg terms.
pub(super) fn movements(terms: &[Term]) -> Result<Vec<Movement>, Text> {
    let mut movements = Vec::new();
    let mut trails = 0;
    for term in terms {
        let last_leg = term.modifiers.rsplit('a').next().unwrap_or_default();
        let conditions = term.terms(last_leg);
        let courses = courses(term).or_else(|why| term.unsupported(why))?;
        trails += courses
            .iter()
            .map(|course| count_trails(course.legs()))
            .sum::<usize>();
        if trails > MAX_TRAILS {
            return term.unsupported(too_many());
        } else if courses
            .iter()
            .flat_map(Course::trails)
            .any(|trail| trail.crosses_itself())
        {
            return term.unsupported(text!("betza-crosses-itself"));
        }
        movements.extend(courses.into_iter().map(|course| Movement {
            stride: Stride::Bent(course),
            terms: conditions,
        }));
    }
    let (least, most) = Movement::WALKS.into_inner();
    (least..=most).for_each(|steps| gather_walks(&mut movements, steps));
    Ok(movements)
}

/// Where the movements spell every path of a piece that walks that many steps, such as the Falcon, puts its walks in
/// their place.
fn gather_walks(movements: &mut Vec<Movement>, steps: i8) {
    let walked: BTreeSet<Vec<Offset>> = Movement::multi_path(steps)
        .flat_map(|movement| movement.stride.offset().walks())
        .collect();
    let path = |movement: &Movement| {
        let Movement {
            stride: Stride::Bent(course),
            terms: Terms::ANY,
        } = movement
        else {
            return None;
        };
        let step = |leg: &Leg| (leg.range == 1 && !leg.vaults).then_some(leg.step);
        course
            .legs()
            .iter()
            .map(step)
            .collect::<Option<Vec<Offset>>>()
    };
    let spelt: BTreeSet<Vec<Offset>> = movements.iter().filter_map(path).collect();
    if walked.is_subset(&spelt) {
        movements.retain(|movement| path(movement).is_none_or(|path| !walked.contains(&path)));
        movements.extend(Movement::multi_path(steps));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::betza::parse_betza;

    #[test]
    fn only_all_of_a_falcons_paths_make_a_falcon() {
        let falcon: Vec<Movement> = Movement::multi_path(3).collect();
        let movements = |text| parse_betza(text).unwrap().movements;
        assert_eq!(movements("afafsKafsafKaflafrKafraflK"), falcon);
        assert_eq!(movements("mafmafsKmafsmafKmaflmafrKmafrmaflK"), falcon);
        assert!(
            movements("afafsKafsafK")
                .iter()
                .all(|movement| matches!(movement.stride, Stride::Bent(_)))
        );
    }

    #[test]
    fn a_later_leg_turns_from_the_last() {
        let ends = |text| {
            let movements = parse_betza(text).unwrap().movements;
            let ends = movements.iter().map(|movement| movement.stride.offset());
            ends.map(|end| (end.files, end.ranks)).collect::<Vec<_>>()
        };
        assert_eq!(ends("fafrW"), [(1, 2)]);
        assert_eq!(ends("fraflF"), [(1, 2)]);
        assert_eq!(ends("falD"), [(-2, 2)]);
        assert_eq!(ends("rfafrN"), [(3, 3)]);
        assert_eq!(ends("faW").len(), 7);
    }
}
