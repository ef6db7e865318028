//! Where some movements lead from one square, worked out ahead so that only blockers remain to be tested.

use super::{Bitboard, Board, Color, Offset, Square, Stride, Trail};

/// A square reached by walking or by a bent move, with the squares that each of its paths passes.
#[derive(Debug)]
struct Walk<const W: usize> {
    to: Bitboard<W>,
    paths: Vec<Bitboard<W>>,
}

/// A ray toward lower squares and one toward higher, either of which may be empty. They need not be opposite:
/// one subtraction finds the first blocker of each.
#[derive(Clone, Copy, Debug, Default)]
struct Rays<const W: usize> {
    falling: Bitboard<W>,
    rising: Bitboard<W>,
}

/// A line along which a piece hops, nearest square first.
#[derive(Debug)]
struct Hop {
    line: Box<[Square]>,
    /// How many squares beyond the piece in between it may go.
    carry: usize,
}

impl Hop {
    fn reach<const W: usize>(&self, occupied: Bitboard<W>) -> Bitboard<W> {
        let beyond = self
            .line
            .iter()
            .skip_while(|&&square| !occupied.has(square))
            .skip(1);
        let empty = beyond
            .clone()
            .take_while(|&&square| !occupied.has(square))
            .count();
        beyond.take(self.carry.min(empty + 1)).copied().collect()
    }
}

/// Where a move group leads from one square.
#[derive(Debug, Default)]
pub(super) struct Routes<const W: usize> {
    /// Every square that can be reached, given the right blockers.
    pub extent: Bitboard<W>,
    leaps: Bitboard<W>,
    /// The first square of each ray.
    doorsteps: Bitboard<W>,
    rays: Vec<Rays<W>>,
    walks: Vec<Walk<W>>,
    hops: Vec<Hop>,
}

impl<const W: usize> Routes<W> {
    pub fn new(
        board: Board,
        color: Color,
        from: Square,
        strides: impl Iterator<Item = Stride>,
        trails: &[Trail],
    ) -> Routes<W> {
        let mut routes = Routes::default();
        for stride in strides {
            let offset = stride.offset().made_by(color);
            let Some(to) = board.shift(from, offset) else {
                continue;
            };
            let mut reached = Bitboard::of(to);
            match stride {
                Stride::Leap(_) => routes.leaps |= reached,
                Stride::Ride { range, .. } => {
                    routes.doorsteps |= reached;
                    reached =
                        trail(board, from, std::iter::repeat_n(offset, range.into())).collect();
                    routes.add_ray(reached, to > from);
                }
                Stride::Walk(_) => {
                    let paths = offset
                        .walks()
                        .into_iter()
                        .map(|steps| trail(board, from, steps).filter(|&at| at != to).collect());
                    routes.walks.push(Walk {
                        to: reached,
                        paths: paths.collect(),
                    });
                }
                Stride::Hop(_) | Stride::Grasshop(_) => {
                    let line: Box<[Square]> =
                        trail(board, from, std::iter::repeat(offset)).collect();
                    reached = line[1..].iter().copied().collect();
                    let carry = if matches!(stride, Stride::Grasshop(_)) {
                        1
                    } else {
                        line.len()
                    };
                    routes.hops.push(Hop { line, carry });
                }
                Stride::Bent(_) => continue,
            }
            routes.extent |= reached;
        }
        for trail in trails {
            routes.add_trail(trail, |offset| board.shift(from, offset.made_by(color)));
        }
        routes
    }

    fn add_ray(&mut self, ray: Bitboard<W>, rises: bool) {
        let is_free = |rays: &Rays<W>| if rises { rays.rising } else { rays.falling }.is_empty();
        let index = self.rays.iter().position(is_free).unwrap_or_else(|| {
            self.rays.push(Rays::default());
            self.rays.len() - 1
        });
        if rises {
            self.rays[index].rising = ray;
        } else {
            self.rays[index].falling = ray;
        }
    }

    /// Does nothing if `place` finds any of its squares off the board.
    fn add_trail(&mut self, trail: &Trail, place: impl Fn(Offset) -> Option<Square>) -> Option<()> {
        let to = Bitboard::of(place(trail.end)?);
        let mut path = Bitboard::EMPTY;
        for &(offset, must_be_empty) in &trail.stops {
            let square = place(offset)?;
            if must_be_empty {
                path |= Bitboard::of(square);
            }
        }
        self.extent |= to;
        match self.walks.iter_mut().find(|walk| walk.to == to) {
            Some(walk) if walk.paths.contains(&path) => {}
            Some(walk) => walk.paths.push(path),
            None => self.walks.push(Walk {
                to,
                paths: vec![path],
            }),
        }
        Some(())
    }

    /// Those of `wanted` that are reached when `occupied` stands in the way.
    #[inline(always)]
    pub fn reach(&self, occupied: Bitboard<W>, wanted: Bitboard<W>) -> Bitboard<W> {
        let mut reached = self.leaps;
        if !(self.extent - reached).meets(wanted) {
            return reached & wanted;
        }
        if !(self.doorsteps - (occupied - wanted)).is_empty() {
            for &Rays { falling, rising } in &self.rays {
                reached |=
                    (falling | rising) & Bitboard::span(falling & occupied, rising & occupied);
            }
        }
        for walk in &self.walks {
            if walk.to.meets(wanted) && walk.paths.iter().any(|path| !path.meets(occupied)) {
                reached |= walk.to;
            }
        }
        if !self.hops.is_empty() {
            reached |= self.hopped(occupied);
        }
        reached & wanted
    }

    #[cold]
    fn hopped(&self, occupied: Bitboard<W>) -> Bitboard<W> {
        self.hops.iter().map(|hop| hop.reach(occupied)).collect()
    }

    /// Visits each path to `to`, as the set of squares that must be empty for it to be open. A hop has none.
    #[inline(always)]
    pub fn for_each_path(&self, to: Square, mut visit: impl FnMut(Bitboard<W>)) {
        let end = Bitboard::of(to);
        if self.leaps.meets(end) {
            visit(Bitboard::EMPTY);
        }
        for &Rays { falling, rising } in &self.rays {
            if rising.meets(end) {
                visit((rising & end.up_to_lowest()) - end);
            } else if falling.meets(end) {
                visit((falling & end.down_to_highest()) - end);
            }
        }
        for walk in self.walks.iter().filter(|walk| walk.to == end) {
            walk.paths.iter().copied().for_each(&mut visit);
        }
    }
}

/// The squares landed on by taking `steps` in turn, as far as the board goes.
fn trail(
    board: Board,
    from: Square,
    steps: impl IntoIterator<Item = Offset>,
) -> impl Iterator<Item = Square> {
    let advance = move |at: &mut Square, step: Offset| {
        *at = board.shift(*at, step)?;
        Some(*at)
    };
    steps.into_iter().scan(from, advance)
}
