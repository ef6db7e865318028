//! A legal position of some variant.

use std::sync::Arc;

use super::width::AnyWidth;
use super::{
    Bitboard, Board, Color, IllegalMove, Move, Piece, Setup, SetupError, Square, State, Variant,
    for_width, helpmates,
};

/// A legal position. It comes from [`Position::start`], a FEN, or a move in another position.
#[derive(Clone)]
pub struct Position {
    pub(super) variant: Arc<Variant>,
    /// Its [`State`].
    state: AnyWidth,
}

/// Evaluates an expression with a position's [`super::Rules`] and [`State`], whatever their width.
macro_rules! with_state {
    ($position:expr, |$rules:pat_param, $state:ident| $body:expr) => {
        $crate::rules::for_width!($position.variant().width, W => {
            let $rules = $position.variant().rules::<W>();
            let $state = $position.state::<W>();
            $body
        })
    };
}
pub(super) use with_state;

impl Position {
    /// The variant's starting position, with White to move.
    pub fn start(variant: &Arc<Variant>) -> Position {
        Position {
            variant: Arc::clone(variant),
            state: variant.start.clone(),
        }
    }

    fn new<const W: usize>(variant: &Arc<Variant>, state: State<W>) -> Position {
        Position {
            variant: Arc::clone(variant),
            state: AnyWidth::new(state),
        }
    }

    pub(crate) fn from_setup(
        variant: &Arc<Variant>,
        setup: &Setup,
    ) -> Result<Position, SetupError> {
        for_width!(variant.width, W => Ok(Position::new(variant, setup.validate::<W>(variant.rules())?)))
    }

    /// The facts that a FEN records.
    pub(crate) fn setup(&self) -> Setup {
        with_state!(self, |rules, state| Setup::of(rules, state))
    }

    /// The rules in force.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// `W` must be the variant's width, which [`for_width`] gives.
    pub(crate) fn state<const W: usize>(&self) -> &State<W> {
        self.state.get()
    }

    /// The variant's board.
    pub fn board(&self) -> Board {
        self.variant.board()
    }

    /// The side on move.
    pub fn turn(&self) -> Color {
        with_state!(self, |_, state| state.turn)
    }

    /// The number of the move to be made. It starts at 1 and grows after Black's move.
    pub fn move_number(&self) -> u32 {
        with_state!(self, |_, state| state.move_number)
    }

    /// Plies since the last capture or pawn move.
    pub(super) fn quiet_plies(&self) -> u32 {
        with_state!(self, |_, state| state.quiet_plies)
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        with_state!(self, |_, state| state.piece_at(square))
    }

    pub(crate) fn occupied(&self) -> Bitboard {
        with_state!(self, |_, state| state.occupied().resized())
    }

    /// Every piece with its square, from `a1` along each rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied()
            .filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The square of that side's King.
    pub fn king(&self, color: Color) -> Square {
        with_state!(self, |rules, state| state.king(rules, color))
    }

    /// Whether the side on move is in check.
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    pub(crate) fn checkers(&self) -> Bitboard {
        with_state!(self, |rules, state| state
            .checkers(rules, state.turn)
            .resized())
    }

    /// Every legal move, in no promised order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(128);
        with_state!(self, |rules, state| state.legal_moves(rules, &mut moves));
        moves
    }

    /// The legal moves that end on a square, in no promised order.
    pub(crate) fn legal_moves_to(&self, to: Square) -> Vec<Move> {
        with_state!(self, |rules, state| state.legal_moves_to(rules, to))
    }

    /// The legal move between two squares, if it is of the plain kind that can be found without listing any other.
    pub(crate) fn plain_move(&self, from: Square, to: Square) -> Option<Move> {
        with_state!(self, |rules, state| state.plain_move(rules, from, to))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is not one of [`Position::legal_moves`].
    pub fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        self.legal_moves()
            .contains(&mv)
            .then(|| self.after(mv))
            .ok_or(IllegalMove)
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, mv: Move) -> Position {
        with_state!(self, |rules, state| Position::new(
            &self.variant,
            state.after(rules, mv)
        ))
    }

    /// This placement with `color` to move. The other King may be in check, so it is only for looking at.
    pub(crate) fn with_turn(&self, color: Color) -> Position {
        if color == self.turn() {
            return self.clone();
        }
        with_state!(self, |_, state| Position::new(
            &self.variant,
            state.passed()
        ))
    }

    /// The piece that a legal move captures.
    pub(crate) fn captured_by(&self, mv: Move) -> Option<Piece> {
        self.piece_at(self.victim(mv)?)
    }

    /// The square of that piece.
    pub(crate) fn victim(&self, mv: Move) -> Option<Square> {
        with_state!(self, |_, state| state.victim(mv))
    }

    /// Whether that side's pieces could mate by any legal play. In doubt, they could.
    pub(crate) fn could_mate(&self, color: Color) -> bool {
        with_state!(self, |rules, state| helpmates::could_mate(
            rules, state, color
        ))
    }

    /// The number of ways to play `depth` plies from here, ignoring draws.
    pub fn perft(&self, depth: u32) -> u64 {
        with_state!(self, |rules, state| state.perft(
            rules,
            depth,
            &mut Vec::new()
        ))
    }

    /// How many of `others` count as the same as this one for repetition.
    pub(super) fn count_among(&self, others: &[Position]) -> usize {
        with_state!(self, |rules, state| {
            let is_same = |other: &&Position| state.repeats(rules, other.state());
            others.iter().filter(is_same).count()
        })
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Position")
            .field("variant", &self.variant.id())
            .field("setup", &self.setup())
            .finish()
    }
}
