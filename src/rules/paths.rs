//! Where a piece can go, and by which paths: the facts behind marks and arrows.

use super::{Color, Move, Offset, Piece, Position, Square, Trail, for_width};

impl Position {
    /// Every path by which the piece on `from` would walk to `to`, both ends included, with whether it is open.
    /// Empty unless that is a bent move, or one with a choice of paths.
    pub(crate) fn walks(&self, from: Square, to: Square) -> Vec<(Vec<Square>, bool)> {
        self.all_walks(from, Some(to))
    }

    /// [`Position::walks`] to every square.
    pub(crate) fn walks_from(&self, from: Square) -> Vec<(Vec<Square>, bool)> {
        self.all_walks(from, None)
    }

    fn all_walks(&self, from: Square, goal: Option<Square>) -> Vec<(Vec<Square>, bool)> {
        let Some(piece) = self.piece_at(from) else {
            return Vec::new();
        };
        let place = |offset: Offset| self.board().shift(from, offset.made_by(piece.color));
        let is_wanted = |end: Offset| goal.is_none() || place(end) == goal;
        let occupied = self.occupied();
        let follow = |trail: &Trail| {
            let squares: Vec<Square> = trail.squares().map(place).collect::<Option<_>>()?;
            let mut stops = trail.stops.iter().zip(&squares[1..]);
            let is_open = stops.all(|(stop, &square)| !(stop.1 && occupied.has(square)));
            Some((squares, is_open))
        };
        let trails = for_width!(self.variant.width, W => &self.variant.rules::<W>().trails);
        let wanted = trails[piece.role.index()]
            .iter()
            .filter(|trail| is_wanted(trail.end));
        wanted.filter_map(follow).collect()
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
        moves.retain(|mv| Some(mv.to) != self.king_of(!color));
        moves
    }
}
