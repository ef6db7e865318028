//! The lessons on promotion and on castling.

use std::sync::Arc;

use super::exercise::{Exercise, Goal};
use super::is_familiar;
use super::sampler::Sampler;
use crate::rules::{Color, Move, Position, Variant};

pub(super) fn promotion(variant: &Arc<Variant>) -> Vec<Exercise> {
    let mut sampler = Sampler::new(variant, 1);
    let mut exercises = Vec::new();
    exercises.extend(sampler.find(promote));
    // Best of all is a check that only an unfamiliar piece gives.
    let is_new = |mv: &Move| {
        mv.promotion
            .is_some_and(|role| !is_familiar(variant.piece_type(role)))
    };
    let with_check = sampler.find(|sampler| promote_with_check(sampler, is_new));
    exercises.extend(
        with_check.or_else(|| sampler.find(|sampler| promote_with_check(sampler, |_| true))),
    );
    exercises
}

/// Puts a piece that promotes near the last rank and the enemy King anywhere, and gives the piece's moves.
fn near_promotion(sampler: &mut Sampler<'_>) -> Option<Vec<Move>> {
    let variant = sampler.variant;
    let board = variant.board();
    let promoting: Vec<_> = variant
        .roles()
        .filter(|&role| variant.piece_type(role).promotes)
        .collect();
    let role = sampler.random.choice(promoting)?;
    let depth = variant.definition.promotion.ranks;
    let from = sampler
        .square(|square| (depth..depth + 2).contains(&board.relative_rank(square, Color::Black)))?;
    sampler.put(from, Color::White, role);
    let square = sampler.square(|_| true)?;
    sampler.put(square, Color::Black, variant.king?);
    sampler.put_kings()?;
    Some(sampler.position(&[])?.moves_of(from))
}

/// A move that promotes, among moves to the zone that do not. A plain pawn has no such move, and no such exercise.
fn promote(sampler: &mut Sampler<'_>) -> Option<Exercise> {
    let board = sampler.variant.board();
    let depth = sampler.variant.definition.promotion.ranks;
    let mut moves = near_promotion(sampler)?;
    moves.retain(|mv| board.relative_rank(mv.to, Color::Black) < depth);
    let position = sampler.position(&[])?;
    sampler.offer_moves(position, Goal::Promote, moves)
}

fn promote_with_check(
    sampler: &mut Sampler<'_>,
    is_wanted: impl Fn(&Move) -> bool,
) -> Option<Exercise> {
    let mut moves = near_promotion(sampler)?;
    moves.retain(|mv| mv.promotion.is_some());
    let position = sampler.position(&[])?;
    let mut checks = moves.iter().filter(|&&mv| position.after(mv).is_check());
    if !checks.all(is_wanted) {
        return None;
    }
    sampler.offer_moves(position, Goal::PromoteWithCheck, moves)
}

pub(super) fn castling(variant: &Arc<Variant>) -> Vec<Exercise> {
    let mut sampler = Sampler::new(variant, 2);
    let goals = [Goal::Castle, Goal::CastleForward, Goal::CastleWithCheck];
    goals
        .into_iter()
        .filter_map(|goal| sampler.find(|sampler| castle(sampler, goal)))
        .collect()
}

/// The King and its partners at home, with nothing in their way.
fn castle(sampler: &mut Sampler<'_>, goal: Goal) -> Option<Exercise> {
    let variant = sampler.variant;
    let board = variant.board();
    let king = variant.king?;
    let start = Position::shuffled_start(
        variant,
        if variant.shuffles_castling() {
            sampler.random.u64(..)
        } else {
            0
        },
    );
    let from = start.king_of(Color::White)?;
    sampler.put(from, Color::White, king);
    let mut wings = Vec::new();
    for castling in start.castlings() {
        if !wings.contains(&castling.wing) {
            wings.push(castling.wing);
            sampler.put(castling.partner_from, Color::White, castling.partner);
        }
    }
    let square =
        sampler.square(|square| board.rank_of(square).abs_diff(board.rank_of(from)) > 2)?;
    sampler.put(square, Color::Black, king);
    let position = sampler.position(&wings)?;
    let mut moves = position.moves_of(from);
    let is_sideways = |mv: &Move| board.rank_of(mv.to) == board.rank_of(from);
    moves.retain(|mv| {
        if goal == Goal::Castle {
            is_sideways(mv)
        } else {
            mv.is_castling()
        }
    });
    // An answer is labelled by where the King goes, which must tell a castling from a step.
    let is_confusing = |mv: &Move| mv.is_castling() && board.distance(from, mv.to) < 2;
    if goal == Goal::Castle && variant.shuffles_castling() && moves.iter().any(is_confusing) {
        return None;
    }
    sampler.offer_moves(position, goal, moves)
}
