//! A position as someone states it, and the checks that make it a real one.

use super::{Bitboard, Color, Piece, PieceClass, Rules, Square, State, Wing};

/// An unchecked position.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub pieces: Vec<(Square, Piece)>,
    pub turn: Color,
    pub castling: Vec<(Color, Wing)>,
    pub en_passant: Option<EnPassant>,
    pub quiet_plies: u32,
    pub move_number: u32,
    /// Pieces that stand where their type starts, but have moved.
    pub moved: Vec<Square>,
}

/// A right to capture en passant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EnPassant {
    /// The skipped square; of several, the farthest from the pawn on which a capture is legal.
    pub square: Square,
    /// The pawn's square, where more than one pawn can have passed.
    pub passer: Option<Square>,
}

impl EnPassant {
    /// The right that a state gives, if any capture is legal.
    pub(super) fn of<const W: usize>(rules: &Rules<W>, state: &State<W>) -> Option<EnPassant> {
        let square = state
            .legal_en_passant(rules)
            .max_by_key(|square| square.0.abs_diff(state.passer.0))?;
        let is_unclear = passages(rules, state, square).any(|passage| passage.0 != state.passer);
        Some(EnPassant {
            square,
            passer: is_unclear.then_some(state.passer),
        })
    }

    /// The one pawn that fits, and the squares of its shortest move that does.
    fn passage<const W: usize>(
        self,
        rules: &Rules<W>,
        state: &State<W>,
    ) -> Option<(Square, Bitboard<W>)> {
        let fitting = || {
            passages(rules, state, self.square)
                .filter(|passage| self.passer.is_none_or(|at| at == passage.0))
        };
        fitting()
            .min_by_key(|passage| passage.1.len())
            .filter(|shortest| fitting().all(|other| other.0 == shortest.0))
    }
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SetupError {
    /// A side has that many Kings.
    Kings(Color, u32),
    WaitingSideInCheck(Color),
    /// A pawn stands on that square of the first or last rank.
    PawnOnEdge(String),
    /// That side's King and partner have not moved, by the seventh field, and yet may not castle.
    CastlingRight(Color),
    /// No double step can just have skipped that square.
    EnPassant(String),
    /// No piece on that square can have left it and come back.
    Moved(String),
}

impl Setup {
    /// White to make the first move, with no castling rights.
    pub fn new(pieces: Vec<(Square, Piece)>) -> Setup {
        Setup {
            pieces,
            turn: Color::White,
            castling: Vec::new(),
            en_passant: None,
            quiet_plies: 0,
            move_number: 1,
            moved: Vec::new(),
        }
    }

    /// The facts of a state that a FEN records.
    pub(super) fn of<const W: usize>(rules: &Rules<W>, state: &State<W>) -> Setup {
        Setup {
            pieces: state.placed().collect(),
            turn: state.turn,
            castling: state.castling_rights(rules).collect(),
            en_passant: EnPassant::of(rules, state),
            quiet_plies: state.quiet_plies,
            move_number: state.move_number,
            moved: (state.first_movers_at_home(rules) - state.unmoved).collect(),
        }
    }

    pub(super) fn validate<const W: usize>(
        &self,
        rules: &Rules<W>,
    ) -> Result<State<W>, SetupError> {
        let board = rules.board();
        let mut state = State::EMPTY;
        state.turn = self.turn;
        state.quiet_plies = self.quiet_plies;
        state.move_number = self.move_number;
        for &(square, piece) in &self.pieces {
            let kind = rules.piece_type(piece.role);
            let on_edge = board.relative_rank(square, piece.color) == 0
                || (kind.promotes
                    && board.relative_rank(square, !piece.color) == 0
                    && rules.must_promote[piece.color].has(square));
            if kind.class == PieceClass::Pawn
                && kind.only_advances()
                && on_edge
                && !rules.home(piece).has(square)
            {
                return Err(SetupError::PawnOnEdge(board.name(square)));
            }
            state.put(square, piece);
        }
        for color in Color::ALL {
            let kings = state
                .pieces(Piece {
                    color,
                    role: rules.king,
                })
                .len();
            if kings != 1 {
                return Err(SetupError::Kings(color, kings));
            }
        }
        state.unmoved = self.first_movers(rules, &state)? | self.castlers(rules, &state);
        // Where King and partner have first moves of their own, the seventh field also bears on castling.
        let is_unstated = |&(color, wing): &(Color, Wing)| !self.castling.contains(&(color, wing));
        if let Some((color, _)) = state.castling_rights(rules).find(is_unstated) {
            return Err(SetupError::CastlingRight(color));
        }
        if let Some(right) = self.en_passant {
            (state.passer, state.skipped) = right
                .passage(rules, &state)
                .ok_or_else(|| SetupError::EnPassant(board.name(right.square)))?;
        }
        if !state.checkers(rules, !self.turn).is_empty() {
            return Err(SetupError::WaitingSideInCheck(!self.turn));
        }
        Ok(state)
    }

    fn first_movers<const W: usize>(
        &self,
        rules: &Rules<W>,
        state: &State<W>,
    ) -> Result<Bitboard<W>, SetupError> {
        let at_home = state.first_movers_at_home(rules);
        let can_return = |square: Square| {
            at_home.has(square)
                && state.piece_at(square).is_some_and(|piece| {
                    let rank = |square| rules.board().relative_rank(square, piece.color);
                    !rules.piece_type(piece.role).only_advances()
                        || rules.home(piece).any(|home| rank(home) < rank(square))
                })
        };
        match self.moved.iter().find(|&&square| !can_return(square)) {
            Some(&square) => Err(SetupError::Moved(rules.board().name(square))),
            None => Ok(at_home - self.moved.iter().copied().collect()),
        }
    }

    /// The Kings and partners that may castle. A right that the placement rules out is dropped.
    fn castlers<const W: usize>(&self, rules: &Rules<W>, state: &State<W>) -> Bitboard<W> {
        let pair = |color: Color, wing: Wing| {
            let castling = rules
                .castlings(color)
                .iter()
                .find(|castling| castling.wing == wing)?;
            let partner = Piece {
                color,
                role: castling.partner,
            };
            let at_home = state.king(rules, color) == castling.king_from
                && state.pieces(partner).has(castling.partner_from);
            let pair = Bitboard::of(castling.king_from) | Bitboard::of(castling.partner_from);
            (at_home && !self.moved.iter().any(|&square| pair.has(square))).then_some(pair)
        };
        self.castling
            .iter()
            .filter_map(|&(color, wing)| pair(color, wing))
            .collect()
    }
}

/// Each move by which a pawn of the waiting side can just have passed `square`: its end, and all that it skipped.
fn passages<const W: usize>(
    rules: &Rules<W>,
    state: &State<W>,
    square: Square,
) -> impl Iterator<Item = (Square, Bitboard<W>)> {
    let color = !state.turn;
    let occupied = state.occupied();
    let arrivals = state.colors[color].flat_map(move |to| {
        let role = state.role_on(to);
        let rule = &rules.promotion;
        let may_be_promoted =
            rule.choices.contains(&role) && rule.zone::<W>(rules.board(), color).has(to);
        let was = rules
            .roles()
            .filter(move |&was| was == role || (may_be_promoted && rules.piece_type(was).promotes));
        was.map(move |role| Piece { color, role })
            .flat_map(move |pawn| {
                (rules.double_step_origins(pawn) - occupied)
                    .map(move |from| (to, rules.skipped(pawn, from, to)))
            })
    });
    arrivals.filter(move |(_, skipped)| skipped.has(square) && !skipped.meets(occupied))
}
