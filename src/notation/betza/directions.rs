//! The direction modifiers `f`, `b`, `l`, `r`, `v`, `s` and `h`, whose meaning depends on the atom.

use crate::language::{Text, text};
use crate::rules::Offset;

/// The families of atoms that read directions alike.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Orthogonal,
    Diagonal,
    /// `K` and `Q`: one letter picks among the straight moves, and a pair among the diagonal ones.
    Royal,
    Oblique,
}

fn is_vertical(letter: char) -> bool {
    "fbv".contains(letter)
}

/// Whether the offset has any part that goes that way.
fn leans(offset: Offset, letter: char) -> bool {
    match letter {
        'f' => offset.ranks > 0,
        'b' => offset.ranks < 0,
        'v' => offset.ranks != 0,
        'r' => offset.files > 0,
        'l' => offset.files < 0,
        _ => offset.files != 0,
    }
}

/// Whether the offset goes that way at least as much as any other.
fn heads(offset: Offset, letter: char) -> bool {
    let wide = offset.files.abs();
    let tall = offset.ranks.abs();
    leans(offset, letter)
        && if is_vertical(letter) {
            tall >= wide
        } else {
            wide >= tall
        }
}

impl Family {
    fn of(leaps: &[Offset]) -> Family {
        match *leaps {
            [leap] if leap.is_oblique() => Family::Oblique,
            [leap] if leap.ranks == 0 => Family::Orthogonal,
            [_] => Family::Diagonal,
            _ => Family::Royal,
        }
    }

    /// Whether two neighbouring letters make one direction.
    fn pairs(self, first: char, second: char) -> bool {
        let crosses = first != 'h' && second != 'h' && is_vertical(first) != is_vertical(second);
        let is_single = |letter: char| "fblr".contains(letter);
        match self {
            Family::Orthogonal => false,
            Family::Diagonal | Family::Royal => {
                (crosses && (is_single(first) || is_single(second)))
                    || (is_single(first) && second == 'h')
            }
            Family::Oblique => {
                (is_single(first) && (crosses || second == 'h'))
                    || (first == 'h' && "lr".contains(second))
            }
        }
    }

    fn admits(self, offset: Offset, first: char, second: Option<char>) -> bool {
        let is_straight = offset.files == 0 || offset.ranks == 0;
        match second {
            None => heads(offset, first) && (self != Family::Royal || is_straight),
            Some('h') => leans(offset, first),
            // The four leaps that bend to the right, or to the left, of their longer leg.
            Some(side) if first == 'h' => {
                (side == 'r')
                    == ((offset.files * offset.ranks > 0)
                        == (offset.ranks.abs() > offset.files.abs()))
            }
            Some(second) => leans(offset, first) && heads(offset, second),
        }
    }
}

/// One or two letters that name a direction.
struct Direction {
    first: char,
    second: Option<char>,
    /// The letter that follows a lone one, and yet is a direction of its own.
    neighbour: Option<char>,
}

pub(super) fn is_direction(letter: char) -> bool {
    "fblrvsh".contains(letter)
}

fn directions(modifiers: &str, family: Family) -> Vec<Direction> {
    let mut letters = modifiers.chars().peekable();
    let mut directions = Vec::new();
    while let Some(first) = letters.find(|&letter| is_direction(letter)) {
        let second = letters.next_if(|&second| is_direction(second) && family.pairs(first, second));
        // Doubling a letter only keeps it from pairing with the next.
        let is_lone = second.is_none() && letters.next_if_eq(&first).is_none();
        let neighbour = letters
            .peek()
            .copied()
            .filter(|&next| is_lone && is_direction(next));
        directions.push(Direction {
            first,
            second,
            neighbour,
        });
    }
    directions
}

/// Two neighbouring letters, one of them `v` or `s`, that we add up and that an Interactive Diagram reads as a pair.
pub(super) fn disputed_pair(modifiers: &str, leaps: &[Offset]) -> Option<[char; 2]> {
    let family = Family::of(leaps);
    if family == Family::Orthogonal {
        return None;
    }
    let mut pairs = directions(modifiers, family)
        .into_iter()
        .filter_map(|direction| Some([direction.first, direction.neighbour?]));
    pairs.find(|pair| pair.contains(&'v') || pair.contains(&'s'))
}

/// The images of an atom's leaps that the modifiers ask for: all of them, if they name no direction.
pub(super) fn select(modifiers: &str, leaps: &[Offset]) -> Result<Vec<Offset>, Text> {
    let family = Family::of(leaps);
    let directions = directions(modifiers, family);
    if directions
        .iter()
        .any(|direction| direction.first == 'h' && direction.second.is_none())
    {
        return Err(text!("betza-half"));
    }
    let is_wanted = |&offset: &Offset| {
        directions.is_empty()
            || directions
                .iter()
                .any(|direction| family.admits(offset, direction.first, direction.second))
    };
    Ok(leaps
        .iter()
        .flat_map(|leap| leap.images())
        .filter(is_wanted)
        .collect())
}

#[cfg(test)]
mod tests {
    use crate::notation::betza::parse_betza;

    #[test]
    fn each_family_reads_directions_in_its_own_way() {
        let cases: [(&str, &[(i8, i8)]); 16] = [
            ("fsW", &[(-1, 0), (0, 1), (1, 0)]),
            ("vD", &[(0, -2), (0, 2)]),
            ("fF", &[(-1, 1), (1, 1)]),
            ("flF", &[(-1, 1)]),
            ("lbrfF", &[(-1, -1), (1, 1)]),
            ("fN", &[(-1, 2), (1, 2)]),
            ("ffN", &[(-1, 2), (1, 2)]),
            ("fsN", &[(-2, 1), (2, 1)]),
            ("fbN", &[(-1, -2), (-1, 2), (1, -2), (1, 2)]),
            ("fhN", &[(-2, 1), (-1, 2), (1, 2), (2, 1)]),
            ("lfN", &[(-1, 2)]),
            ("flN", &[(-2, 1)]),
            ("hrN", &[(-2, 1), (-1, -2), (1, 2), (2, -1)]),
            ("fK", &[(0, 1)]),
            ("fsK", &[(-1, 1), (1, 1)]),
            ("fhK", &[(-1, 1), (0, 1), (1, 1)]),
        ];
        for (text, expected) in cases {
            let offsets = parse_betza(text)
                .unwrap()
                .movements
                .into_iter()
                .map(|movement| movement.stride.offset());
            let mut found: Vec<_> = offsets.map(|offset| (offset.files, offset.ranks)).collect();
            found.sort_unstable();
            assert_eq!(found, expected, "{text}");
        }
    }
}
