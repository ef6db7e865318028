//! Works out why text that describes a move fits no legal one.

use super::pattern::{Named, Pattern, Spot, Step};
use super::{Cause, ReadError};
use crate::rules::{
    Board, CastlingObstacle, DropObstacle, Move, Obstacle, PieceClass, Position, Role, Square,
    WIDEST, Wing,
};

/// The cause of an illegal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The board has no square of this name.
    OffBoard(String),
    /// The game has no piece with this letter.
    ForeignPiece(char),
    EmptyOrigin(Square),
    EnemyOrigin(Square),
    /// The player has no such piece, or none where the text says.
    NoSuchPiece {
        role: Role,
        placed: bool,
    },
    /// The piece on `from` is the one meant, and cannot go to `to`.
    Obstructed {
        from: Square,
        to: Square,
        obstacle: Obstacle,
    },
    /// None of several pieces moves that way.
    NoneReaches {
        role: Role,
        to: Square,
    },
    /// A pawn gets there only by a leap, which needs its letter.
    LeapNeedsLetter(Square),
    /// A pawn gets there only by capturing, which a bare square never means.
    CaptureNeedsFile(Square),
    LeapCannotPromote,
    NoPromotionHere,
    PromotionChoice,
    /// It may be promoted to only once the side has lost one.
    NotLost(Role),
    /// The other side may castle, and this one has no King.
    NoKingToCastle,
    NoCastling,
    /// No castling of this game goes that way, or lands there.
    NoSuchCastling,
    Castling(CastlingObstacle),
    /// The game's shuffled start is past telling, and no right to castle that way is left.
    CastlingLost,
    NoDrops,
    Drop {
        role: Role,
        to: Square,
        obstacle: DropObstacle,
    },
}

pub(super) fn refuse(position: &Position, legal: &[Move], patterns: &[Pattern]) -> ReadError {
    let diagnose = |pattern: &Pattern| match *pattern {
        Pattern::Step(step) => (refuse_step(position, legal, &step), Some(step.to)),
        Pattern::Drop { piece, to } => (refuse_drop(position, piece, to), Some(to)),
        Pattern::Castling { wing, to } => (refuse_castling(position, wing, to), None),
        Pattern::Halves { king, .. } => (refuse_castling(position, None, Some(king.to)), None),
    };
    // Of two readings, one that found its piece explains more.
    let vagueness = |refusal: &Refusal| match refusal {
        Refusal::Obstructed {
            obstacle: Obstacle::OutOfReach,
            ..
        } => 1,
        Refusal::EmptyOrigin(_)
        | Refusal::EnemyOrigin(_)
        | Refusal::NoSuchPiece { .. }
        | Refusal::NoneReaches { .. } => 1,
        Refusal::ForeignPiece(_) | Refusal::OffBoard(_) => 1,
        _ => 0,
    };
    let Some((refusal, to)) = patterns
        .iter()
        .map(diagnose)
        .min_by_key(|(refusal, _)| vagueness(refusal))
    else {
        return ReadError::bare(Cause::Malformed);
    };
    let is_offered = |mv: &Move| to.map_or(mv.is_castling(), |to| to.on(position) == Some(mv.to));
    ReadError {
        cause: Cause::Illegal(refusal),
        choices: legal.iter().copied().filter(is_offered).collect(),
    }
}

fn off_board(spot: Spot) -> Refusal {
    Refusal::OffBoard(format!(
        "{}{}",
        Board::file_letter(spot.file),
        u16::from(spot.rank) + 1
    ))
}

fn refuse_drop(position: &Position, piece: Option<Named>, spot: Spot) -> Refusal {
    let variant = position.variant();
    if !variant.laws().has_hands() {
        return Refusal::NoDrops;
    }
    let role = match piece.or(variant.pawn().map(Named::Known)) {
        Some(Named::Known(role)) => role,
        Some(Named::Foreign(letter)) => return Refusal::ForeignPiece(letter),
        None => return Refusal::ForeignPiece('P'),
    };
    let Some(to) = spot.on(position) else {
        return off_board(spot);
    };
    let obstacle = position
        .drop_obstacle(role, to)
        .unwrap_or(DropObstacle::NotInHand);
    Refusal::Drop { role, to, obstacle }
}

fn refuse_step(position: &Position, legal: &[Move], step: &Step) -> Refusal {
    let variant = position.variant();
    let Some(to) = step.to.on(position) else {
        return off_board(step.to);
    };
    let mut role = match step.piece {
        Some(Named::Foreign(letter)) => return Refusal::ForeignPiece(letter),
        Some(Named::Known(role)) => Some(role),
        None => variant.pawn(),
    };
    if let (Some(file), Some(rank)) = (step.file, step.rank) {
        let Some(from) = (Spot { file, rank }).on(position) else {
            return off_board(Spot { file, rank });
        };
        match position.piece_at(from) {
            None => return Refusal::EmptyOrigin(from),
            Some(piece) if piece.color != position.turn() => return Refusal::EnemyOrigin(from),
            Some(piece) if step.piece.is_none() => role = Some(piece.role),
            Some(_) => {}
        }
    }
    let Some(role) = role else {
        return Refusal::ForeignPiece('P');
    };
    let own = position
        .pieces()
        .filter(|(_, piece)| piece.color == position.turn() && piece.role == role);
    let origins: Vec<Square> = own
        .map(|(square, _)| square)
        .filter(|&square| step.may_start(position, square))
        .collect();
    if origins.is_empty() {
        return Refusal::NoSuchPiece {
            role,
            placed: step.file.is_some() || step.rank.is_some(),
        };
    }
    let arrivals = legal
        .iter()
        .filter(|mv| mv.to == to && origins.contains(&mv.from) && !mv.is_castling());
    let arrival = arrivals.max_by_key(|mv| mv.is_pawn_move());
    let obstacles = origins
        .iter()
        .filter_map(|&from| Some((from, position.obstacle(from, to)?)));
    let board = position.board();
    let same_file = |from: Square| board.file_of(from) == board.file_of(to);
    let closest = obstacles
        .filter(|(from, obstacle)| {
            *obstacle != Obstacle::OutOfReach && (!step.is_bare() || same_file(*from))
        })
        .min_by_key(|(_, obstacle)| std::cmp::Reverse(nearness(obstacle)));
    let castles_there = position
        .castlings()
        .into_iter()
        .find(|castling| [castling.king_to, castling.partner_from].contains(&to));
    match (arrival, closest, castles_there) {
        (Some(&mv), closest, _) if closest.is_none() || step.promotion.is_some() => {
            refuse_spelling(position, step, mv, role)
        }
        (_, Some((from, obstacle)), _) => Refusal::Obstructed { from, to, obstacle },
        (_, _, Some(castling)) if Some(role) == variant.king && origins == [castling.king_from] => {
            refuse_castling(
                position,
                Some(castling.wing),
                (castling.king_to == to).then_some(step.to),
            )
        }
        _ => match origins[..] {
            [from] => Refusal::Obstructed {
                from,
                to,
                obstacle: Obstacle::OutOfReach,
            },
            _ => Refusal::NoneReaches { role, to },
        },
    }
}

/// The piece can go there, but not as the text says.
fn refuse_spelling(position: &Position, step: &Step, mv: Move, role: Role) -> Refusal {
    let on_last_rank = position.board().relative_rank(mv.to, !position.turn()) == 0;
    let is_leap =
        position.variant().piece_type(role).class == PieceClass::Pawn && !mv.is_pawn_move();
    let zone = position
        .variant()
        .definition
        .promotion
        .zone::<WIDEST>(position.board(), position.turn());
    let is_rationed = |role: Role| {
        position
            .variant()
            .definition
            .promotion
            .rationed
            .iter()
            .any(|rationed| rationed.0 == role)
    };
    match (step.promotion, mv.promotion) {
        (Some(Named::Known(role)), _)
            if zone.has(mv.to)
                && is_rationed(role)
                && !position.promotion_choices().contains(&role) =>
        {
            Refusal::NotLost(role)
        }
        (Some(_), None) if is_leap && on_last_rank => Refusal::LeapCannotPromote,
        (Some(_), None) => Refusal::NoPromotionHere,
        _ if is_leap => Refusal::LeapNeedsLetter(mv.to),
        _ if step.is_bare() && position.captured_by(mv).is_some() => {
            Refusal::CaptureNeedsFile(mv.to)
        }
        _ => Refusal::PromotionChoice,
    }
}

/// How near to legal a move came, and so how likely it is the one meant.
fn nearness(obstacle: &Obstacle) -> u8 {
    match obstacle {
        Obstacle::Pinned { .. } | Obstacle::StillInCheck { .. } | Obstacle::IntoCheck { .. } => 2,
        Obstacle::NothingToCapture | Obstacle::OutOfReach => 0,
        _ => 1,
    }
}

fn refuse_castling(position: &Position, wing: Option<Wing>, to: Option<Spot>) -> Refusal {
    let variant = position.variant();
    let castlings = position.castlings();
    let is_on_wing = |other: Wing| wing.is_none_or(|wing| wing == other);
    if variant.definition.castling.is_some() && !variant.laws().royal.has(position.turn()) {
        return Refusal::NoKingToCastle;
    } else if variant.castlings(position.turn()).is_empty() {
        return Refusal::NoCastling;
    } else if variant.shuffles_castling()
        && !castlings.iter().any(|castling| is_on_wing(castling.wing))
    {
        return Refusal::CastlingLost;
    }
    castlings
        .iter()
        .filter(|castling| {
            is_on_wing(castling.wing)
                && to.is_none_or(|to| to.on(position) == Some(castling.king_to))
        })
        .find_map(|castling| position.castling_obstacle(castling))
        .map_or(Refusal::NoSuchCastling, Refusal::Castling)
}
