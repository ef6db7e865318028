//! Multi-leg terms, which are understood only where together they spell a Falcon, Scorpion or Dragon.

use std::collections::BTreeSet;

use super::{Term, atom};
use crate::language::{Text, text};
use crate::rules::{Movement, Offset};

/// The King's steps, clockwise.
const COMPASS: [(i8, i8); 8] = [
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
    (-1, 0),
    (-1, 1),
];

/// The step that is `eighths` of a turn clockwise from `step`.
fn turned(step: Offset, eighths: usize) -> Offset {
    let heading = COMPASS
        .iter()
        .position(|&point| point == (step.files, step.ranks))
        .unwrap_or_default();
    let (files, ranks) = COMPASS[(heading + eighths) % COMPASS.len()];
    Offset::new(files, ranks)
}

/// Every path of a term, if all its legs are single steps over empty squares that bend by 45 degrees at most.
fn paths(term: &Term) -> Option<Vec<Vec<Offset>>> {
    let is_plain =
        "KWF".contains(term.atom) && term.count.is_none() && !term.never_promotes && !term.has('c');
    let legs: Vec<&str> = term.modifiers.split('a').collect();
    if !is_plain || legs.len() > *Movement::WALKS.end() as usize || legs.last()?.contains('m') {
        return None;
    }
    let mut legs = legs.into_iter().map(|leg| leg.replace('m', ""));
    legs.next().filter(String::is_empty)?;
    let starts = atom(term.atom)?
        .0
        .into_iter()
        .flat_map(Offset::images)
        .map(|step| vec![step])
        .collect();
    legs.try_fold(starts, |paths: Vec<Vec<Offset>>, leg| {
        let turns: &[usize] = match leg.as_str() {
            "f" => &[0],
            "fr" | "rf" => &[1],
            "fl" | "lf" => &[7],
            "fs" | "sf" => &[1, 7],
            _ => return None,
        };
        let extend =
            |path: &Vec<Offset>, turn| [&path[..], &[turned(path[path.len() - 1], turn)]].concat();
        Some(
            paths
                .iter()
                .flat_map(|path| turns.iter().map(move |&turn| extend(path, turn)))
                .collect(),
        )
    })
}

/// The multi-path moves whose paths are exactly those of the terms.
pub(super) fn walks(terms: &[Term]) -> Result<Vec<Movement>, Text> {
    let mut spelt = BTreeSet::new();
    for term in terms {
        spelt.extend(paths(term).map_or_else(|| term.unsupported(text!("betza-multi-leg")), Ok)?);
    }
    let lengths: BTreeSet<usize> = spelt.iter().map(Vec::len).collect();
    let movements: Vec<Movement> = lengths
        .into_iter()
        .flat_map(|steps| Movement::multi_path(steps as i8))
        .collect();
    let walked: BTreeSet<Vec<Offset>> = movements
        .iter()
        .flat_map(|movement| movement.stride.offset().walks())
        .collect();
    match terms.first() {
        Some(term) if walked != spelt => term.unsupported(text!("betza-multi-leg")),
        _ => Ok(movements),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::betza::parse_betza;

    #[test]
    fn only_all_of_a_falcons_paths_make_a_falcon() {
        let falcon: Vec<Movement> = Movement::multi_path(3).collect();
        assert_eq!(
            parse_betza("afafsKafsafKaflafrKafraflK").unwrap().movements,
            falcon
        );
        assert_eq!(
            parse_betza("mafmafsKmafsmafKmaflmafrKmafrmaflK")
                .unwrap()
                .movements,
            falcon
        );
        assert!(parse_betza("afafsKafsafK").is_err());
        assert!(parse_betza("afafsKafsafKafsafsK").is_err());
    }
}
