//! A position as someone states it, and the checks that make it a real one.

use super::{Bitboard, ByColor, Checks, Color, Piece, PieceClass, Rules, Square, State, Wing};

/// An unchecked position.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub pieces: Vec<(Square, Piece)>,
    pub turn: Color,
    pub castling: Vec<(Color, Partner)>,
    pub en_passant: Option<EnPassant>,
    pub quiet_plies: u32,
    pub move_number: u32,
    /// Pieces that stand where their type starts, but have moved.
    pub moved: Vec<Square>,
    /// The pieces in hand.
    pub held: Vec<Piece>,
    /// The pieces that would go to a hand as what they were before.
    pub promoted: Vec<Square>,
    /// Absent if nobody has given a check yet, or checks are not counted.
    pub checks_left: Option<ByColor<u8>>,
}

/// The piece with which a King may castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Partner {
    Outermost(Wing),
    OnFile(u8),
}

impl Partner {
    /// Every right that a placement may allow.
    pub const ALL: [(Color, Partner); 4] = [
        (Color::White, Partner::Outermost(Wing::Higher)),
        (Color::White, Partner::Outermost(Wing::Lower)),
        (Color::Black, Partner::Outermost(Wing::Higher)),
        (Color::Black, Partner::Outermost(Wing::Lower)),
    ];

    /// Its square, if the placement has such a partner and its King.
    fn square<const W: usize>(
        self,
        rules: &Rules<W>,
        state: &State<W>,
        color: Color,
    ) -> Option<Square> {
        let fitting = state
            .placed_castlings(rules, color)
            .filter(|castling| match self {
                Partner::Outermost(wing) => castling.wing == wing,
                Partner::OnFile(file) => rules.board.file_of(castling.partner_from) == file,
            });
        let farthest = fitting.max_by_key(|castling| {
            rules
                .board
                .distance(castling.king_from, castling.partner_from)
        })?;
        Some(farthest.partner_from)
    }

    /// The rights that a state gives, on the higher files first.
    fn of<const W: usize>(
        rules: &Rules<W>,
        state: &State<W>,
        color: Color,
    ) -> Vec<(Color, Partner)> {
        let name = |square: Square| {
            let mut wings = [Wing::Higher, Wing::Lower]
                .map(Partner::Outermost)
                .into_iter();
            let outermost =
                wings.find(|partner| partner.square(rules, state, color) == Some(square));
            (
                color,
                outermost.unwrap_or(Partner::OnFile(rules.board.file_of(square))),
            )
        };
        let mut rights: Vec<(Color, Partner)> =
            state.castling_partners(rules, color).map(name).collect();
        rights.reverse();
        rights
    }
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
    /// That side is not one of those that have a King.
    Kingless(Color),
    KingInHand,
    /// The piece on that square is marked as promoted, and nothing promotes to it.
    NotPromoted(String),
    /// A side needs more checks than the variant asks for, which is this many.
    Checks(u8),
    /// That side is in check, in a variant that forbids checks.
    ForbiddenCheck(Color),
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
            held: Vec::new(),
            promoted: Vec::new(),
            checks_left: None,
        }
    }

    /// The facts of a state that a FEN records.
    pub(super) fn of<const W: usize>(rules: &Rules<W>, state: &State<W>) -> Setup {
        let held = Color::ALL
            .into_iter()
            .flat_map(|color| rules.roles().map(move |role| Piece { color, role }));
        let copies =
            |piece: Piece| std::iter::repeat_n(piece, state.hands[piece.color][piece.role].into());
        Setup {
            pieces: state.placed().collect(),
            turn: state.turn,
            castling: Color::ALL
                .map(|color| Partner::of(rules, state, color))
                .concat(),
            en_passant: EnPassant::of(rules, state),
            quiet_plies: state.quiet_plies,
            move_number: state.move_number,
            moved: (state.first_movers_at_home(rules) - state.unmoved).collect(),
            held: held.flat_map(copies).collect(),
            promoted: state.promoted.collect(),
            checks_left: rules.laws.checks_to_win.map(|_| state.checks_left),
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
        check_kings(rules, &state)?;
        self.fill_hands(rules, &mut state)?;
        if let Some(checks) = rules.laws.checks_to_win {
            state.checks_left = self.checks_left.unwrap_or(ByColor([checks; 2]));
            if state.checks_left.0.iter().any(|&left| left > checks) {
                return Err(SetupError::Checks(checks));
            }
        }
        let castlers = self.castlers(rules, &state);
        state.unmoved = self.first_movers(rules, &state)? | castlers;
        // Where King and partner have first moves of their own, the seventh field also bears on castling.
        let is_unstated =
            |&color: &Color| !(state.castling_partners(rules, color) - castlers).is_empty();
        if let Some(color) = Color::ALL.into_iter().find(is_unstated) {
            return Err(SetupError::CastlingRight(color));
        }
        if let Some(right) = self.en_passant {
            (state.passer, state.skipped) = right
                .passage(rules, &state)
                .ok_or_else(|| SetupError::EnPassant(board.name(right.square)))?;
        }
        if !state.is_safe_for(rules, !self.turn) {
            return Err(SetupError::WaitingSideInCheck(!self.turn));
        } else if rules.laws.checks == Checks::Forbidden
            && !state.checkers(rules, self.turn).is_empty()
        {
            return Err(SetupError::ForbiddenCheck(self.turn));
        }
        Ok(state)
    }

    fn fill_hands<const W: usize>(
        &self,
        rules: &Rules<W>,
        state: &mut State<W>,
    ) -> Result<(), SetupError> {
        for piece in &self.held {
            if Some(piece.role) == rules.king {
                return Err(SetupError::KingInHand);
            }
            let count = &mut state.hands[piece.color][piece.role];
            *count = count.saturating_add(1);
        }
        for &square in &self.promoted {
            if !rules.promotion.choices.contains(&state.role_on(square)) {
                return Err(SetupError::NotPromoted(rules.board.name(square)));
            }
            state.promoted |= Bitboard::of(square);
        }
        Ok(())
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
                    rules.laws.has_hands()
                        || !rules.piece_type(piece.role).only_advances()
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
        let pair = |&(color, partner): &(Color, Partner)| {
            let pair =
                state.kings(rules, color) | Bitboard::of(partner.square(rules, state, color)?);
            self.moved
                .iter()
                .all(|&square| !pair.has(square))
                .then_some(pair)
        };
        self.castling.iter().filter_map(pair).collect()
    }
}

/// Each side that has a King has one. That of the side on move may just have been blown up.
fn check_kings<const W: usize>(rules: &Rules<W>, state: &State<W>) -> Result<(), SetupError> {
    for color in Color::ALL {
        let may_be_lost = rules.laws.has_blasts() && color == state.turn;
        match (rules.laws.royal.has(color), state.kings(rules, color).len()) {
            (true, 1) | (false, 0) => {}
            (true, 0) if may_be_lost => {}
            (true, kings) => return Err(SetupError::Kings(color, kings)),
            (false, _) => return Err(SetupError::Kingless(color)),
        }
    }
    Ok(())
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
