//! The lesson on a piece: each of its ways to move, then a blocked way, then a check.

use std::sync::Arc;

use super::exercise::{Exercise, Goal, Offers};
use super::sampler::{OFFERS, Sampler};
use crate::rules::{Color, Movement, Obstacle, Piece, Role, Square, Stride, Terms, Variant};

/// The most ways to move that get a position each.
const MAX_WAYS: usize = 4;
/// The most steps of a ride that are asked for.
const LONGEST_RIDE: u8 = 3;

pub(super) fn exercises(variant: &Arc<Variant>, role: Role) -> Vec<Exercise> {
    let kind = variant.piece_type(role);
    let mut sampler = Sampler::new(variant, u64::from(kind.letter));
    let mut exercises = Vec::new();
    for way in ways(&kind.movements).into_iter().take(MAX_WAYS) {
        exercises.extend(sampler.find(|sampler| reach(sampler, role, &way)));
    }
    exercises.extend(sampler.find(|sampler| open_path(sampler, role)));
    exercises.extend(sampler.find(|sampler| check(sampler, role)));
    // Where no check can be given, a piece with one way to move would have but one position.
    if let [_] = exercises[..]
        && let Some(way) = ways(&kind.movements).first()
    {
        exercises.extend(sampler.find(|sampler| reach(sampler, role, way)));
    }
    exercises
}

/// The movements, grouped so that those of a group differ only in direction.
fn ways(movements: &[Movement]) -> Vec<Vec<Movement>> {
    let is_alike = |a: &Movement, b: &Movement| {
        a.terms == b.terms
            && std::mem::discriminant(&a.stride) == std::mem::discriminant(&b.stride)
            && a.stride.offset().images() == b.stride.offset().images()
    };
    let mut ways: Vec<Vec<Movement>> = Vec::new();
    for movement in movements
        .iter()
        .filter(|movement| movement.terms.quiet || movement.terms.captures)
    {
        match ways.iter_mut().find(|way| is_alike(&way[0], movement)) {
            Some(way) => way.push(*movement),
            None => ways.push(vec![*movement]),
        }
    }
    ways
}

/// Puts the piece away from the edges or, for a first move, where it starts.
fn put_hero(sampler: &mut Sampler<'_>, role: Role, is_first_move: bool) -> Option<Square> {
    let variant = sampler.variant;
    let board = variant.board();
    let is_within = |line: u8, lines: u8| (lines / 4).max(1) <= line.min(lines - 1 - line);
    let is_inland = |square: Square| {
        is_within(board.file_of(square), board.files())
            && is_within(board.rank_of(square), board.ranks())
    };
    let from = if is_first_move {
        sampler.square(|square| {
            variant
                .home(Piece {
                    color: Color::White,
                    role,
                })
                .has(square)
        })?
    } else {
        sampler.square(is_inland)?
    };
    sampler.put(from, Color::White, role);
    Some(from)
}

/// One square that the piece reaches in that way, among near misses.
fn reach(sampler: &mut Sampler<'_>, role: Role, way: &[Movement]) -> Option<Exercise> {
    let board = sampler.variant.board();
    let Movement { stride, terms } = *sampler.random.choice(way)?;
    let from = put_hero(
        sampler,
        role,
        terms.first_only || terms.ranks != Terms::ANY.ranks,
    )?;
    let steps = match stride {
        Stride::Leap(_) | Stride::Walk(_) | Stride::Bent(_) => 1,
        Stride::Ride { range, .. } => sampler.random.u8(range.min(2)..=range.min(LONGEST_RIDE)),
        Stride::Hop(_) | Stride::Grasshop(_) => 2,
    };
    let target = (0..steps).try_fold(from, |at, _| board.shift(at, stride.offset()))?;
    if stride.hops() {
        sampler.put_extra(board.shift(from, stride.offset())?, Color::White)?;
    }
    let distance = board.distance(from, target);
    let mut squares = vec![target];
    while squares.len() < OFFERS {
        let is_near = |square| {
            !squares.contains(&square) && board.distance(from, square).abs_diff(distance) <= 1
        };
        squares.push(sampler.square(is_near)?);
    }
    if !terms.quiet {
        for &square in &squares {
            sampler.put_extra(square, Color::Black)?;
        }
    }
    let goal = if terms.quiet {
        Goal::Reach
    } else {
        Goal::Capture
    };
    let exercise = offer_squares(sampler, from, goal, squares)?;
    (exercise.legal_offers()[0].to == target).then_some(exercise)
}

/// Squares that the piece would all reach on an empty board. Its own side blocks the way to all but one.
fn open_path(sampler: &mut Sampler<'_>, role: Role) -> Option<Exercise> {
    let variant = sampler.variant;
    let board = variant.board();
    let from = put_hero(sampler, role, false)?;
    let range = variant.attack_mask(
        Piece {
            color: Color::White,
            role,
        },
        from,
    );
    let walks = variant
        .piece_type(role)
        .movements
        .iter()
        .any(|movement| matches!(movement.stride, Stride::Walk(_)));
    for _ in 0..sampler.random.usize(4..=7) {
        let square =
            sampler.square(|square| board.distance(from, square) <= if walks { 2 } else { 1 })?;
        sampler.put_extra(square, Color::White)?;
    }
    sampler.put_kings()?;
    let position = sampler.position(&[])?;
    let mut empty: Vec<Square> = range.filter(|&square| sampler.is_free(square)).collect();
    sampler.random.shuffle(&mut empty);
    let is_blocked =
        |&&to: &&Square| matches!(position.obstacle(from, to), Some(Obstacle::Blocked { .. }));
    let mut squares: Vec<Square> = empty
        .iter()
        .filter(is_blocked)
        .take(OFFERS - 1)
        .copied()
        .collect();
    // Of a choice of paths, just one is left, so that it has to be found.
    let is_answer = |&&to: &&Square| {
        let open = position
            .walks(from, to)
            .iter()
            .filter(|walk| walk.1)
            .count();
        board.distance(from, to) > 1 && open <= 1 && position.obstacle(from, to).is_none()
    };
    squares.push(*empty.iter().find(is_answer)?);
    if squares.len() < OFFERS - 1 {
        return None;
    }
    offer_squares(sampler, from, Goal::OpenPath, squares)
}

fn check(sampler: &mut Sampler<'_>, role: Role) -> Option<Exercise> {
    let king = sampler.variant.king?;
    let from = put_hero(sampler, role, false)?;
    let square = sampler.square(|_| true)?;
    sampler.put(square, Color::Black, king);
    sampler.put_kings()?;
    let position = sampler.position(&[])?;
    let mut moves = position.moves_of(from);
    moves.retain(|mv| mv.promotion.is_none());
    let exercise = sampler.offer_moves(position, Goal::Check, moves)?;
    // A check that is uncovered would teach nothing of this piece.
    let is_direct =
        |mv| !exercise.is_solved_by(mv) || exercise.position.after(mv).checkers().has(mv.to);
    exercise
        .legal_offers()
        .into_iter()
        .all(is_direct)
        .then_some(exercise)
}

/// The exercise, if the piece has exactly one move to any of the empty or hostile `squares`.
fn offer_squares(
    sampler: &mut Sampler<'_>,
    from: Square,
    goal: Goal,
    mut squares: Vec<Square>,
) -> Option<Exercise> {
    sampler.put_kings()?;
    let position = sampler.position(&[])?;
    if Color::ALL.iter().any(|&color| {
        position
            .king_of(color)
            .is_some_and(|king| squares.contains(&king))
    }) {
        return None;
    }
    squares.sort_by_key(|&square| (position.board().file_of(square), square));
    let exercise = Exercise {
        position,
        from: Some(from),
        goal,
        offers: Offers::Squares(squares),
    };
    (exercise.legal_offers().len() == 1).then_some(exercise)
}
