//! A legal position of some variant.

use std::sync::Arc;

use super::{
    Bitboard, Board, Color, EnPassant, IllegalMove, Move, Piece, Setup, SetupError, Square, State,
    Variant,
};

/// A legal position. It comes from [`Position::start`], a FEN, or a move in another position.
#[derive(Clone)]
pub struct Position {
    pub(super) variant: Arc<Variant>,
    pub(super) state: State,
}

impl Position {
    /// The variant's array, with White to move.
    pub fn start(variant: &Arc<Variant>) -> Position {
        Position {
            variant: Arc::clone(variant),
            state: variant.start,
        }
    }

    pub(crate) fn from_setup(
        variant: &Arc<Variant>,
        setup: &Setup,
    ) -> Result<Position, SetupError> {
        Ok(Position {
            variant: Arc::clone(variant),
            state: setup.validate(variant)?,
        })
    }

    /// The facts that a FEN records.
    pub(crate) fn setup(&self) -> Setup {
        let Position { variant, state } = self;
        Setup {
            pieces: self.pieces().collect(),
            turn: state.turn,
            castling: state.castling_rights(variant).collect(),
            en_passant: EnPassant::of(variant, state),
            quiet_plies: state.quiet_plies,
            move_number: state.move_number,
            moved: (state.first_movers_at_home(variant) - state.unmoved).collect(),
        }
    }

    /// The rules in force.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// The variant's board.
    pub fn board(&self) -> Board {
        self.variant.board()
    }

    /// The side on move.
    pub fn turn(&self) -> Color {
        self.state.turn
    }

    /// The number of the move to be made. It starts at 1 and grows after Black's move.
    pub fn move_number(&self) -> u32 {
        self.state.move_number
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.state.piece_at(square)
    }

    /// Every piece with its square, from `a1` along each rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.state
            .occupied()
            .filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The square of that side's King.
    pub fn king(&self, color: Color) -> Square {
        self.state.king(&self.variant, color)
    }

    /// Whether the side on move is in check.
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    pub(crate) fn checkers(&self) -> Bitboard {
        self.state.checkers(&self.variant, self.turn())
    }

    /// Every legal move, in no promised order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(128);
        self.state.legal_moves(&self.variant, &mut moves);
        moves
    }

    /// The legal moves that end on a square, in no promised order.
    pub(crate) fn legal_moves_to(&self, to: Square) -> Vec<Move> {
        let Position { variant, state } = self;
        let mut moves = Vec::new();
        if state.skipped.has(to)
            || variant
                .castlings(state.turn)
                .iter()
                .any(|castling| castling.king_to == to)
        {
            state.legal_moves(variant, &mut moves);
            moves.retain(|mv| mv.to == to);
        } else {
            for from in state.colors[state.turn] {
                state.piece_moves(variant, from, Bitboard::of(to), Bitboard::FULL, &mut moves);
            }
            moves.retain(|&mv| state.is_safe(variant, mv));
        }
        moves
    }

    /// The legal move between two squares, if it is no promotion or castling and cannot be an en passant capture.
    pub(crate) fn plain_move(&self, from: Square, to: Square) -> Option<Move> {
        let Position { variant, state } = self;
        let mut moves = Vec::new();
        if state.colors[state.turn].has(from) && !state.skipped.has(to) {
            state.piece_moves(variant, from, Bitboard::of(to), Bitboard::FULL, &mut moves);
        }
        moves
            .pop()
            .filter(|&mv| mv.promotion.is_none() && state.is_safe(variant, mv))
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
        Position {
            variant: Arc::clone(&self.variant),
            state: self.state.after(&self.variant, mv),
        }
    }

    /// The piece that a legal move captures.
    pub(crate) fn captured_by(&self, mv: Move) -> Option<Piece> {
        self.piece_at(self.victim(mv)?)
    }

    /// The square of that piece.
    pub(crate) fn victim(&self, mv: Move) -> Option<Square> {
        self.state.victim(mv)
    }

    /// Whether that side's pieces could mate by any legal play. In doubt, they could.
    pub(crate) fn could_mate(&self, color: Color) -> bool {
        super::helpmates::could_mate(&self.variant, &self.state, color)
    }

    /// The number of ways to play `depth` plies from here, ignoring draws.
    pub fn perft(&self, depth: u32) -> u64 {
        self.state.perft(&self.variant, depth, &mut Vec::new())
    }

    /// Whether two positions count as the same for repetition.
    pub(super) fn repeats(&self, other: &Position) -> bool {
        let rights = |Position { variant, state }: &Position| {
            let partners = Color::ALL.map(|color| state.castling_partners(variant, color));
            (
                partners,
                state.unmoved & state.first_movers_at_home(variant),
                state.legal_en_passant(variant),
            )
        };
        let a = &self.state;
        let b = &other.state;
        a.turn == b.turn
            && a.colors == b.colors
            && a.roles == b.roles
            && rights(self) == rights(other)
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
