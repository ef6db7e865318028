//! Why a move cannot be made: the facts behind explanations.

use super::castling::Castling;
use super::position::with_state;
use super::tables::MoveGroup;
use super::{
    Bitboard, Captures, Checks, Move, MoveKind, Piece, Position, Role, Rules, Square, State,
};

/// What keeps a piece from a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// None of its moves has that shape.
    OutOfReach,
    OwnPiece,
    /// Each of its `paths` paths has a piece on it; `at` holds the first on each.
    Blocked {
        paths: usize,
        at: Bitboard,
    },
    /// It goes that way by hopping, and the pieces in between are not as a hop needs.
    NoHop,
    /// It goes that way only to capture.
    NothingToCapture,
    /// It does not capture that way.
    CannotCapture,
    /// Only a piece that has not moved goes that way.
    AlreadyMoved,
    /// The King would be attacked by these pieces, which do not attack it now.
    Pinned {
        by: Bitboard,
    },
    /// The King would stay in check from these pieces.
    StillInCheck {
        by: Bitboard,
    },
    /// The King itself would land where these pieces attack.
    IntoCheck {
        by: Bitboard,
    },
    /// The blast would destroy the mover's King.
    OwnKingInBlast,
    /// No move may give check.
    GivesCheck,
    /// These pieces can capture, so one of them must.
    MustCapture {
        by: Bitboard,
    },
    /// It would have to promote, and its side has lost nothing to promote to.
    NothingToBecome,
    /// A King in check does not have its first moves.
    FirstMoveInCheck,
    /// One of the variant's own rules has ended the game.
    Decided,
}

/// What forbids a drop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DropObstacle {
    NotInHand,
    Occupied,
    /// Such a piece is never dropped on that rank.
    Rank,
    /// What would forbid any move.
    Unlawful(Obstacle),
}

/// What forbids a castling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CastlingObstacle {
    KingMoved,
    /// The partner that started on this square has moved or been taken.
    PartnerMoved(Square),
    Blocked {
        at: Bitboard,
    },
    InCheck {
        by: Bitboard,
    },
    /// Every route of the King is closed; these of their squares are attacked or occupied.
    UnsafeRoute {
        attacked: Bitboard,
        occupied: Bitboard,
    },
    /// The partner's move would uncover an attack by these pieces.
    Exposed {
        by: Bitboard,
    },
    /// What would forbid any move.
    Unlawful(Obstacle),
}

impl Position {
    /// Why the piece on `from`, of the side on move, cannot go to `to`. `None` if it can, or if there is no piece.
    pub(crate) fn obstacle(&self, from: Square, to: Square) -> Option<Obstacle> {
        with_state!(self, |rules, state| state.obstacle(rules, from, to))
    }

    /// Why the side on move cannot drop such a piece there. `None` if it can.
    pub(crate) fn drop_obstacle(&self, role: Role, to: Square) -> Option<DropObstacle> {
        let piece = Piece {
            color: self.turn(),
            role,
        };
        with_state!(self, |rules, state| if self.in_hand(piece) == 0 {
            Some(DropObstacle::NotInHand)
        } else if state.occupied().has(to) {
            Some(DropObstacle::Occupied)
        } else if !rules.drop_zone(piece).has(to) {
            Some(DropObstacle::Rank)
        } else {
            state
                .unlawfulness(rules, Move::drop(role, to))
                .map(DropObstacle::Unlawful)
        })
    }

    /// Why the side on move cannot make that castling. `None` if it can.
    pub(crate) fn castling_obstacle(&self, castling: &Castling) -> Option<CastlingObstacle> {
        with_state!(self, |rules, state| state
            .castling_obstacle(rules, castling))
    }
}

impl<const W: usize> State<W> {
    fn obstacle(&self, rules: &Rules<W>, from: Square, to: Square) -> Option<Obstacle> {
        let piece = self.piece_at(from)?;
        let mut attempts = Vec::new();
        self.for_each_en_passant(rules, |_, mv| {
            attempts.extend(((mv.from, mv.to) == (from, to)).then_some(mv))
        });
        self.piece_moves(rules, from, Bitboard::of(to), Bitboard::FULL, &mut attempts);
        if let Some(&mv) = attempts.first() {
            let mut restricted = Vec::new();
            self.restricted(rules).piece_moves(
                rules,
                from,
                Bitboard::of(to),
                Bitboard::FULL,
                &mut restricted,
            );
            if restricted.is_empty() && mv.kind != MoveKind::EnPassant {
                return Some(Obstacle::FirstMoveInCheck);
            }
            return self.unlawfulness(rules, mv);
        }
        let suits = |group: &MoveGroup<W>| {
            if self.occupied().has(to) {
                group.terms.captures
            } else {
                group.terms.quiet
            }
        };
        let shaped = rules
            .groups(piece)
            .iter()
            .filter(|group| group.from(from).extent.has(to));
        let Some(group) = shaped.min_by_key(|group| !suits(group)) else {
            return Some(Obstacle::OutOfReach);
        };
        let mut blockers = Vec::new();
        group.from(from).for_each_path(to, |path| {
            blockers.push(
                (path & self.occupied()).min_by_key(|&square| rules.board.distance(from, square)),
            )
        });
        Some(if !self.may_use(group, from) {
            Obstacle::AlreadyMoved
        } else if self.colors[piece.color].has(to) {
            Obstacle::OwnPiece
        } else if blockers.is_empty() && suits(group) {
            Obstacle::NoHop
        } else if !blockers.is_empty() && blockers.iter().all(Option::is_some) {
            Obstacle::Blocked {
                paths: blockers.len(),
                at: blockers.into_iter().flatten().collect(),
            }
        } else if suits(group) && group.promotion_zone.has(to) {
            Obstacle::NothingToBecome
        } else if self.occupied().has(to) {
            Obstacle::CannotCapture
        } else {
            Obstacle::NothingToCapture
        })
    }

    /// What forbids a move that its piece can make.
    fn unlawfulness(&self, rules: &Rules<W>, mv: Move) -> Option<Obstacle> {
        let after = self.after(rules, mv);
        let by: Bitboard = after.checkers(rules, self.turn).resized();
        let checkers = by & self.checkers(rules, self.turn).resized();
        if self.decision(rules).is_some() {
            Some(Obstacle::Decided)
        } else if after.has_lost_king(rules, self.turn) {
            Some(Obstacle::OwnKingInBlast)
        } else if after.is_safe_for(rules, self.turn) {
            self.prohibition(rules, mv)
        } else if Some(self.mover(mv)) == rules.king {
            Some(Obstacle::IntoCheck { by })
        } else if checkers.is_empty() {
            Some(Obstacle::Pinned { by })
        } else {
            Some(Obstacle::StillInCheck { by: checkers })
        }
    }

    /// What forbids a move that leaves the King safe.
    fn prohibition(&self, rules: &Rules<W>, mv: Move) -> Option<Obstacle> {
        if rules.laws.checks == Checks::Forbidden && self.gives_check(rules, mv) {
            return Some(Obstacle::GivesCheck);
        }
        let mut captures = Vec::new();
        if rules.laws.captures == Captures::Compulsory && self.victim(mv).is_none() {
            self.forcing_moves(rules, &mut captures);
            captures.retain(|&capture| self.victim(capture).is_some());
        }
        let by: Bitboard = captures.iter().map(|capture| capture.from).collect();
        (!by.is_empty()).then_some(Obstacle::MustCapture { by })
    }

    fn castling_obstacle(&self, rules: &Rules<W>, castling: &Castling) -> Option<CastlingObstacle> {
        let others = self.occupied() - Bitboard::of(castling.king_from);
        let occupied: Bitboard = (others - Bitboard::of(castling.partner_from)).resized();
        let routes: Bitboard = castling.routes.iter().copied().collect();
        let attacked = self
            .attacked(rules, !self.turn, (routes - occupied).resized(), others)
            .resized();
        let checkers: Bitboard = self.checkers(rules, self.turn).resized();
        let partner_unmoved = self.unmoved.has(castling.partner_from);
        // A FEN without castling rights does not say which of the two has moved.
        let king_moved = !self.unmoved.has(castling.king_from)
            && (partner_unmoved || self.king(rules, self.turn) != Some(castling.king_from));
        Some(if king_moved {
            CastlingObstacle::KingMoved
        } else if !partner_unmoved {
            CastlingObstacle::PartnerMoved(castling.partner_from)
        } else if castling.vacant.meets(occupied) {
            CastlingObstacle::Blocked {
                at: castling.vacant & occupied,
            }
        } else if !checkers.is_empty() {
            CastlingObstacle::InCheck { by: checkers }
        } else if castling
            .routes
            .iter()
            .all(|route| route.meets(attacked | occupied))
        {
            CastlingObstacle::UnsafeRoute {
                attacked,
                occupied: routes & occupied,
            }
        } else {
            match self.unlawfulness(rules, Move::castling(castling))? {
                Obstacle::IntoCheck { by } => CastlingObstacle::Exposed { by },
                other => CastlingObstacle::Unlawful(other),
            }
        })
    }
}
