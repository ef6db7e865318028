//! Bent moves, such as the Griffon's and the Xiangqi horse's: several legs, with no capture before the end of the last.

use super::{Board, Offset};

/// One straight part of a [`Course`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub step: Offset,
    /// The most times that the step is taken.
    pub range: u8,
    /// Whether the piece passes the leg's last square whatever stands there.
    pub vaults: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    legs: [Leg; Course::MAX_LEGS],
    length: u8,
}

/// One way to follow a course, measured from its start.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    /// The squares landed on before the last, each with whether it must be empty.
    pub stops: Vec<(Offset, bool)>,
    pub end: Offset,
}

impl Course {
    pub const MAX_LEGS: usize = 5;

    /// `None` if there are no legs, or too many.
    pub fn new(given: &[Leg]) -> Option<Course> {
        let mut legs = [*given.first()?; Course::MAX_LEGS];
        legs.get_mut(..given.len())?.copy_from_slice(given);
        Some(Course {
            legs,
            length: given.len() as u8,
        })
    }

    pub fn legs(&self) -> &[Leg] {
        &self.legs[..self.length.into()]
    }

    /// Where it ends if each leg is one step long.
    pub fn shortest(&self) -> Offset {
        self.legs()
            .iter()
            .fold(Offset::ZERO, |at, leg| at + leg.step)
    }

    /// Every way to follow it that the largest board could hold.
    pub fn trails(&self) -> Vec<Trail> {
        let mut trails = vec![Trail {
            stops: Vec::new(),
            end: Offset::ZERO,
        }];
        let mut is_open_ended = false;
        for leg in self.legs() {
            let lengthen = |trail: Trail| trail.continued(*leg, is_open_ended);
            trails = trails.into_iter().flat_map(lengthen).collect();
            is_open_ended = leg.vaults;
        }
        trails
    }
}

impl Trail {
    /// Single steps, over squares that must all be empty.
    pub fn of_steps(steps: &[Offset]) -> Trail {
        let mut trail = Trail {
            stops: Vec::new(),
            end: Offset::ZERO,
        };
        for (index, &step) in steps.iter().enumerate() {
            if index > 0 {
                trail.stops.push((trail.end, true));
            }
            trail.end = trail.end + step;
        }
        trail
    }

    /// This trail with each length of one more leg. With `vaults`, its present end need not be empty.
    fn continued(mut self, leg: Leg, vaults: bool) -> Vec<Trail> {
        let mut longer = Vec::new();
        for steps in 0..leg.range {
            if self.end != Offset::ZERO || !self.stops.is_empty() {
                self.stops.push((self.end, steps > 0 || !vaults));
            }
            self.end = self.end + leg.step;
            if self.end.length() >= Board::MAX_SIDE {
                break;
            }
            longer.push(self.clone());
        }
        longer
    }

    /// Its squares in order, both ends included.
    pub fn squares(&self) -> impl Iterator<Item = Offset> + Clone {
        let stops = self.stops.iter().map(|stop| stop.0);
        [Offset::ZERO].into_iter().chain(stops).chain([self.end])
    }

    pub fn crosses_itself(&self) -> bool {
        let mut squares: Vec<Offset> = self.squares().collect();
        squares.sort();
        squares.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// From how many of a board's squares it stays on the board.
    pub fn origins(&self, board: Board) -> usize {
        let room = |side: u8, along: fn(Offset) -> i8| {
            let places = self.squares().map(along);
            let span = places
                .clone()
                .max()
                .unwrap_or(0)
                .abs_diff(places.min().unwrap_or(0));
            usize::from(side.saturating_sub(span))
        };
        room(board.files(), |offset| offset.files) * room(board.ranks(), |offset| offset.ranks)
    }
}
