//! Random positions from a fixed seed, of which a lesson keeps the first that fits.

use std::sync::Arc;

use super::exercise::{Exercise, Goal, Offers};
use crate::rules::{
    BareKing, ByColor, Color, Move, Partner, Piece, Position, Role, Setup, Square, Variant, Wing,
};

/// The positions that are tried for one exercise.
const TRIES: usize = 300;
/// The most answers on offer, which is a row of buttons with one to spare.
pub(super) const OFFERS: usize = 4;

pub(super) struct Sampler<'a> {
    pub variant: &'a Arc<Variant>,
    pub random: fastrand::Rng,
    /// The position so far.
    pieces: Vec<(Square, Piece)>,
    pub held: Vec<Piece>,
    /// Whether, where checks are counted, White's next one wins.
    pub needs_one_check: bool,
}

impl Sampler<'_> {
    pub fn new(variant: &Arc<Variant>, seed: u64) -> Sampler<'_> {
        Sampler {
            variant,
            random: fastrand::Rng::with_seed(seed),
            pieces: Vec::new(),
            held: Vec::new(),
            needs_one_check: false,
        }
    }

    /// The first exercise that `attempt` makes, each time from an empty board.
    pub fn find(
        &mut self,
        mut attempt: impl FnMut(&mut Self) -> Option<Exercise>,
    ) -> Option<Exercise> {
        (0..TRIES).find_map(|_| {
            self.pieces.clear();
            attempt(self)
        })
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.pieces.iter().all(|placed| placed.0 != square)
    }

    /// Any empty square that is `wanted`.
    pub fn square(&mut self, wanted: impl Fn(Square) -> bool) -> Option<Square> {
        let squares = self.variant.board().squares();
        let free: Vec<Square> = squares
            .filter(|&square| self.is_free(square) && wanted(square))
            .collect();
        self.random.choice(free)
    }

    pub fn put(&mut self, square: Square, color: Color, role: Role) {
        self.pieces.push((square, Piece { color, role }));
    }

    /// Puts a piece that is only there to be in the way or be taken: a pawn, wherever one may stand.
    pub fn put_extra(&mut self, square: Square, color: Color) -> Option<()> {
        let variant = self.variant;
        let board = variant.board();
        let is_inland = (1..board.ranks() - 1).contains(&board.rank_of(square));
        let mut officers = variant
            .roles()
            .filter(|&role| Some(role) != variant.king && Some(role) != variant.pawn());
        let role = match variant.pawn() {
            Some(pawn) if is_inland => pawn,
            pawn => officers.by_ref().last().or(pawn)?,
        };
        self.put(square, color, role);
        Some(())
    }

    /// Puts each missing King out of the way, on its own edge of the board, and a piece more wherever the lack of one
    /// would end the game.
    pub fn put_kings(&mut self) -> Option<()> {
        let variant = self.variant;
        let board = variant.board();
        for color in Color::ALL {
            let is_royal = variant.laws().royal.has(color);
            if let Some(role) = variant.king
                && is_royal
                && self
                    .pieces
                    .iter()
                    .all(|placed| placed.1 != Piece { color, role })
            {
                // In a race, its own edge may be where it wins.

                let rank = u8::from(
                    variant
                        .goal(color)
                        .any(|square| board.relative_rank(square, color) == 0),
                );
                let square = self.square(|square| board.relative_rank(square, color) == rank)?;
                self.put(square, color, role);
            }
            let least = if variant.laws().bare_king == BareKing::Loses {
                2
            } else {
                1
            };
            if self
                .pieces
                .iter()
                .filter(|placed| placed.1.color == color)
                .count()
                < least
            {
                let square = self.square(|square| board.relative_rank(square, color) == 1)?;
                self.put_extra(square, color)?;
            }
        }
        Some(())
    }

    /// The position, if it is legal and White is not in check. White may castle on `wings`.
    pub fn position(&self, wings: &[Wing]) -> Option<Position> {
        let checks = self.variant.laws().checks_to_win;
        let setup = Setup {
            castling: wings
                .iter()
                .map(|&wing| (Color::White, Partner::Outermost(wing)))
                .collect(),
            held: self.held.clone(),
            checks_left: checks
                .map(|checks| ByColor([if self.needs_one_check { 1 } else { checks }, checks])),
            ..Setup::new(self.pieces.clone())
        };
        let position = Position::from_setup(self.variant, &setup).ok()?;
        (!position.is_check()).then_some(position)
    }

    /// An exercise that offers one of `moves` that reaches the goal, among some that do not.
    pub fn offer_moves(
        &mut self,
        position: Position,
        goal: Goal,
        mut moves: Vec<Move>,
    ) -> Option<Exercise> {
        let from = if goal == Goal::Win {
            None
        } else {
            moves.first()?.origin()
        };
        let mut exercise = Exercise {
            position,
            from,
            goal,
            offers: Offers::Moves(Vec::new()),
        };
        moves.sort_by_key(|mv| (mv.to, mv.promotion, mv.is_castling()));
        self.random.shuffle(&mut moves);
        let (right, mut offered): (Vec<Move>, Vec<Move>) =
            moves.into_iter().partition(|&mv| exercise.is_solved_by(mv));
        if offered.is_empty() {
            return None;
        }
        offered.truncate(OFFERS - 1);
        offered.push(*right.first()?);
        let board = exercise.position.board();
        offered.sort_by_key(|mv| (board.file_of(mv.to), mv.to, mv.promotion));
        exercise.offers = Offers::Moves(offered);
        Some(exercise)
    }
}
