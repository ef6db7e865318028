//! The lessons on what a variant adds to chess: its own way to win, and drops.

use std::sync::Arc;

use super::exercise::{Exercise, Goal, wins};
use super::sampler::Sampler;
use crate::rules::{Color, Piece, Role, Status, Variant};

/// The types that are neither royal nor promote, which may stand anywhere.
fn officers(variant: &Variant) -> Vec<Role> {
    let is_officer =
        |&role: &Role| Some(role) != variant.king && !variant.piece_type(role).promotes;
    variant.roles().filter(is_officer).collect()
}

/// Two positions, the second with more pieces in it.
pub(super) fn winning(variant: &Arc<Variant>) -> Vec<Exercise> {
    let mut sampler = Sampler::new(variant, 3);
    [1, 2]
        .into_iter()
        .filter_map(|men| sampler.find(|sampler| win(sampler, men)))
        .collect()
}

fn win(sampler: &mut Sampler<'_>, men: usize) -> Option<Exercise> {
    let variant = sampler.variant;
    let board = variant.board();
    let goal = variant.goal(Color::White);
    for color in Color::ALL {
        if let Some(king) = variant.king
            && variant.laws().royal.has(color)
        {
            let is_near_goal = |square| {
                goal.into_iter()
                    .any(|other| board.distance(square, other) == 1)
            };
            let square = sampler.square(|square| {
                color == Color::Black || goal.is_empty() || is_near_goal(square)
            })?;
            sampler.put(square, color, king);
        }
        for _ in 0..sampler.random.usize(1..=men) {
            let role = sampler.random.choice(officers(variant))?;
            let square = sampler.square(|_| true)?;
            sampler.put(square, color, role);
        }
    }
    sampler.needs_one_check = true;
    let position = sampler.position(&[])?;
    let mut moves = position.legal_moves();
    moves.retain(|&mv| wins(&position, mv) != Some(Status::Checkmate));
    sampler.offer_moves(position, Goal::Win, moves)
}

pub(super) fn drops(variant: &Arc<Variant>) -> Vec<Exercise> {
    let mut sampler = Sampler::new(variant, 4);
    let roles = officers(variant).pop().into_iter().chain(variant.pawn());
    roles
        .filter_map(|role| sampler.find(|sampler| drop_with_check(sampler, role)))
        .collect()
}

fn drop_with_check(sampler: &mut Sampler<'_>, role: Role) -> Option<Exercise> {
    let board = sampler.variant.board();
    sampler.held = vec![Piece {
        color: Color::White,
        role,
    }];
    sampler.put_kings()?;
    let position = sampler.position(&[])?;
    let king = position.king_of(Color::Black)?;
    let mut moves = position.legal_moves();
    moves.retain(|mv| mv.dropped().is_some() && board.distance(mv.to, king) <= 3);
    sampler.offer_moves(position, Goal::DropWithCheck, moves)
}
