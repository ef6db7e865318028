//! Why a move cannot be made, and the paths by which one can: the facts behind explanations.

use super::castling::Castling;
use super::tables::MoveGroup;
use super::{Bitboard, Color, Move, Piece, Position, Square, Stride};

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
}

impl Position {
    /// Why the piece on `from`, of the side on move, cannot go to `to`. `None` if it can, or if there is no piece.
    pub(crate) fn obstacle(&self, from: Square, to: Square) -> Option<Obstacle> {
        let Position { variant, state } = self;
        let piece = self.piece_at(from)?;
        let mut attempts = Vec::new();
        state.for_each_en_passant(variant, |_, mv| {
            attempts.extend(((mv.from, mv.to) == (from, to)).then_some(mv))
        });
        state.piece_moves(
            variant,
            from,
            Bitboard::of(to),
            Bitboard::FULL,
            &mut attempts,
        );
        if let Some(&mv) = attempts.first() {
            let by = state.after(variant, mv).checkers(variant, piece.color);
            return (!by.is_empty()).then(|| match by & self.checkers() {
                _ if piece.role == variant.king => Obstacle::IntoCheck { by },
                checkers if checkers.is_empty() => Obstacle::Pinned { by },
                checkers => Obstacle::StillInCheck { by: checkers },
            });
        }
        let suits = |group: &MoveGroup| {
            if state.occupied().has(to) {
                group.terms.captures
            } else {
                group.terms.quiet
            }
        };
        let shaped = variant
            .groups(piece)
            .iter()
            .filter(|group| group.from(from).extent.has(to));
        let Some(group) = shaped.min_by_key(|group| !suits(group)) else {
            return Some(Obstacle::OutOfReach);
        };
        let mut blockers = Vec::new();
        group.from(from).for_each_path(to, |path| {
            blockers.push(
                self.in_order(from, path & state.occupied())
                    .first()
                    .copied(),
            )
        });
        Some(if group.terms.first_only && !state.unmoved.has(from) {
            Obstacle::AlreadyMoved
        } else if state.colors[piece.color].has(to) {
            Obstacle::OwnPiece
        } else if blockers.is_empty() && suits(group) {
            Obstacle::NoHop
        } else if !blockers.is_empty() && blockers.iter().all(Option::is_some) {
            Obstacle::Blocked {
                paths: blockers.len(),
                at: blockers.into_iter().flatten().collect(),
            }
        } else if state.occupied().has(to) {
            Obstacle::CannotCapture
        } else {
            Obstacle::NothingToCapture
        })
    }

    /// Why the side on move cannot make that castling. `None` if it can.
    pub(crate) fn castling_obstacle(&self, castling: &Castling) -> Option<CastlingObstacle> {
        let Position { variant, state } = self;
        let occupied = state.occupied() - Bitboard::of(castling.king_from);
        let routes: Bitboard = castling.routes.iter().copied().collect();
        let attacked = state.attacked(variant, !state.turn, routes - occupied, occupied);
        let partner_unmoved = state.unmoved.has(castling.partner_from);
        // A FEN without castling rights does not say which of the two has moved.
        let king_moved = !state.unmoved.has(castling.king_from)
            && (partner_unmoved || self.king(state.turn) != castling.king_from);
        Some(if king_moved {
            CastlingObstacle::KingMoved
        } else if !partner_unmoved {
            CastlingObstacle::PartnerMoved(castling.partner_from)
        } else if castling.vacant.meets(occupied) {
            CastlingObstacle::Blocked {
                at: castling.vacant & occupied,
            }
        } else if self.is_check() {
            CastlingObstacle::InCheck {
                by: self.checkers(),
            }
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
            let mv = Move::castling(castling);
            let by = state.after(variant, mv).checkers(variant, state.turn);
            return (!by.is_empty()).then_some(CastlingObstacle::Exposed { by });
        })
    }

    /// Every path by which the piece on `from` would walk to `to`, both ends included, with whether it is open.
    /// Empty unless that is a move with a choice of paths.
    pub(crate) fn walks(&self, from: Square, to: Square) -> Vec<(Vec<Square>, bool)> {
        let Some(piece) = self.piece_at(from) else {
            return Vec::new();
        };
        let board = self.board();
        let is_walk = self.variant.piece_type(piece.role).movements.iter().any(|movement| {
            matches!(movement.stride, Stride::Walk(offset) if board.shift(from, offset.made_by(piece.color)) == Some(to))
        });
        let mut walks = Vec::new();
        let groups = if is_walk {
            self.variant.groups(piece)
        } else {
            &[]
        };
        for group in groups {
            group.from(from).for_each_path(to, |path| {
                let squares = self.in_order(from, path | Bitboard::of(from) | Bitboard::of(to));
                walks.push((squares, !path.meets(self.state.occupied())));
            });
        }
        if walks.len() > 1 { walks } else { Vec::new() }
    }

    /// The first of [`Position::walks`] that is open.
    pub(crate) fn open_walk(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        self.walks(from, to)
            .into_iter()
            .find_map(|(path, open)| open.then_some(path))
    }

    /// The squares along which the piece on `from` would attack `to` if `vacated` were empty, both ends included.
    pub(crate) fn line_of_attack(&self, from: Square, to: Square, vacated: Square) -> Vec<Square> {
        let is_open = |path: &Vec<Square>| {
            path[1..path.len() - 1]
                .iter()
                .all(|&square| square == vacated || self.piece_at(square).is_none())
        };
        self.walks(from, to)
            .into_iter()
            .map(|walk| walk.0)
            .find(is_open)
            .unwrap_or_else(|| vec![from, to])
    }

    /// The legal moves of the piece on `from`, as if it were its side's turn.
    pub(crate) fn moves_of(&self, from: Square) -> Vec<Move> {
        let Some(Piece { color, .. }) = self.piece_at(from) else {
            return Vec::new();
        };
        let mut moves = self.moves_by(color);
        moves.retain(|mv| mv.from == from);
        moves
    }

    /// One side's legal moves, as if it were its turn.
    pub(crate) fn moves_by(&self, color: Color) -> Vec<Move> {
        let mut moves = self.with_turn(color).legal_moves();
        moves.retain(|mv| mv.to != self.king(!color));
        moves
    }

    /// This placement with `color` to move. The other King may be in check, so it is only for looking at.
    pub(crate) fn with_turn(&self, color: Color) -> Position {
        let mut position = self.clone();
        if color != self.turn() {
            position.state = self.state.passed();
        }
        position
    }

    /// The squares of a path, nearest to `from` first.
    fn in_order(&self, from: Square, path: Bitboard) -> Vec<Square> {
        let mut squares: Vec<Square> = path.collect();
        squares.sort_by_key(|&square| self.board().distance(from, square));
        squares
    }
}
