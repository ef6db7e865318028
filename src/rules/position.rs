//! A legal position of some variant.

use super::castling::Castling;
use std::sync::Arc;

use super::width::AnyWidth;
use super::{
    Bitboard, Board, Color, Conclusion, IllegalMove, Move, Piece, Role, Setup, SetupError, Square,
    State, Variant, for_width, winning_chances,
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
    /// The variant's starting position, with White to move. Of a shuffled variant, it is the one that its file gives.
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

    /// Whether there is a limit, and that many plies have passed without a capture or a pawn move.
    pub(super) fn is_quiet_for(&self, limit: Option<u32>) -> bool {
        limit.is_some_and(|plies| with_state!(self, |_, state| state.quiet_plies) >= plies)
    }

    /// How many such pieces their side holds, ready to drop.
    pub fn in_hand(&self, piece: Piece) -> u8 {
        with_state!(self, |_, state| state.hands[piece.color][piece.role])
    }

    /// Each type that a side holds, with how many, in the variant's order.
    pub(crate) fn hand(&self, color: Color) -> impl Iterator<Item = (Piece, u8)> {
        let pieces = self.variant.roles().map(move |role| Piece { color, role });
        pieces
            .map(|piece| (piece, self.in_hand(piece)))
            .filter(|held| held.1 > 0)
    }

    /// The checks that a side has yet to give, in a variant that is won by some number of them.
    pub fn checks_left(&self, color: Color) -> Option<u8> {
        self.variant.laws().checks_to_win?;
        Some(with_state!(self, |_, state| state.checks_left[color]))
    }

    /// How the game has ended, if there is no legal move.
    pub(crate) fn conclusion(&self) -> Option<Conclusion> {
        let is_stuck = !with_state!(self, |rules, state| state.can_move(rules));
        is_stuck.then(|| with_state!(self, |rules, state| state.conclusion_without_moves(rules)))
    }

    /// Whether one of the variant's own rules has ended the game.
    pub(crate) fn is_decided(&self) -> bool {
        with_state!(self, |rules, state| state.decision(rules).is_some())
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
    ///
    /// # Panics
    /// If it has none, which cannot be in any of [`crate::notation::builtin_variants`]. See [`Position::king_of`].
    pub fn king(&self, color: Color) -> Square {
        self.king_of(color).expect("the variant keeps both Kings")
    }

    /// The square of that side's King, if the variant gives it one that is royal and it has not been blown up.
    pub fn king_of(&self, color: Color) -> Option<Square> {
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

    /// Where the piece on `from` could capture, pinned or not, if any `lifted` piece were gone.
    pub(crate) fn attacks_from(&self, from: Square, lifted: Option<Square>) -> Bitboard {
        let occupied = self.occupied() - lifted.into_iter().collect();
        self.piece_at(from).map_or(Bitboard::EMPTY, |piece| {
            with_state!(self, |rules, _state| rules
                .attacks(piece, from, occupied.resized())
                .resized())
        })
    }

    /// Whether a piece of that side could capture on the square, pinned or not.
    pub(crate) fn is_attacked(&self, square: Square, by: Color) -> bool {
        with_state!(self, |rules, state| !state
            .attackers(rules, by, square, state.occupied())
            .is_empty())
    }

    /// Every legal move, in no promised order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(128);
        with_state!(self, |rules, state| state.legal_moves(rules, &mut moves));
        moves
    }

    /// The legal moves that end on a square, in no promised order.
    pub(crate) fn legal_moves_to(&self, to: Square) -> Vec<Move> {
        let mut moves = Vec::new();
        with_state!(self, |rules, state| state.legal_moves_to(
            rules,
            Bitboard::FULL,
            to,
            &mut moves
        ));
        moves
    }

    /// Those of them that are made from one square, and any drops.
    pub(crate) fn legal_moves_between(&self, from: Square, to: Square) -> Vec<Move> {
        let mut moves = Vec::new();
        with_state!(self, |rules, state| state.legal_moves_to(
            rules,
            Bitboard::of(from),
            to,
            &mut moves
        ));
        moves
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
        self.legal_moves_between(mv.from, mv.to)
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

    /// The castlings that a player may have in mind: those of the starting position, as far as a shuffle lets that be told.
    pub(crate) fn castlings(&self) -> Vec<&Castling> {
        with_state!(self, |rules, state| {
            let mut castlings: Vec<&Castling> = Vec::new();
            if rules.shuffles_castling() {
                castlings.extend(state.castling_rights(rules, state.turn));
            } else {
                castlings.extend(rules.castlings(state.turn));
            }
            castlings
        })
    }

    /// What the side on move may promote to now.
    pub(crate) fn promotion_choices(&self) -> Vec<Role> {
        let mut choices = self.variant.definition.promotion.choices.clone();
        with_state!(self, |rules, state| choices
            .retain(|&role| state.may_become(rules, role)));
        choices
    }

    /// The type of the piece that a legal move moves or drops.
    pub(crate) fn mover(&self, mv: Move) -> Role {
        with_state!(self, |_, state| state.mover(mv))
    }

    /// The squares of the pieces that a legal move blows up, besides its victim and the capturer.
    pub(crate) fn blast(&self, mv: Move) -> Bitboard {
        with_state!(self, |rules, state| state.blast(rules, mv).resized())
    }

    /// Every piece that a legal move takes off the board.
    pub(crate) fn removed_by(&self, mv: Move) -> impl Iterator<Item = Piece> {
        let victim = self.victim(mv);
        let explodes = victim.is_some() && self.variant.laws().has_blasts();
        let squares = self
            .blast(mv)
            .chain(victim)
            .chain(explodes.then_some(mv.from));
        squares.filter_map(|square| self.piece_at(square))
    }

    /// The pieces that would go to a hand as what they were before promotion.
    pub(crate) fn promoted(&self) -> Bitboard {
        with_state!(self, |_, state| state.promoted.resized())
    }

    /// Whether that side could win by any legal play. In doubt, it could.
    pub(crate) fn could_win(&self, color: Color) -> bool {
        with_state!(self, |rules, state| winning_chances::could_win(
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
