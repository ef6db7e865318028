//! Where a piece can go, and by which paths: the facts behind marks and arrows.

use super::position::with_state;
use super::{Bitboard, Color, Move, Piece, Position, Square, Stride};

impl Position {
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
        let mut paths: Vec<Bitboard> = Vec::new();
        if is_walk {
            with_state!(self, |rules, _state| for group in rules.groups(piece) {
                group
                    .from(from)
                    .for_each_path(to, |path| paths.push(path.resized()));
            });
        }
        if paths.len() < 2 {
            return Vec::new();
        }
        let walk = |path: Bitboard| {
            let mut squares: Vec<Square> = path.chain([from, to]).collect();
            squares.sort_by_key(|&square| board.distance(from, square));
            (squares, !path.meets(self.occupied()))
        };
        paths.into_iter().map(walk).collect()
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
}
