//! What changes from move to move, as a plain value that a search can copy.

use super::castling::Castling;
use super::width::{ByRole, BySquare};
use super::{Bitboard, ByColor, Color, Move, MoveKind, Piece, Role, Rules, Square};

/// A position without its variant. A side has one King at most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State<const W: usize> {
    pub colors: ByColor<Bitboard<W>>,
    pub roles: ByRole<Bitboard<W>, W>,
    /// The role on each square. It means nothing where the square is empty.
    mailbox: BySquare<Role, W>,
    /// Pieces that may still castle or make a first move.
    pub unmoved: Bitboard<W>,
    /// The squares that a pawn's first move has just passed, whether or not anything can capture there.
    pub skipped: Bitboard<W>,
    /// Where that pawn stands. It means nothing unless it has skipped a square.
    pub passer: Square,
    /// The pieces that would go to a hand as what they were before. Empty in a variant without hands.
    pub promoted: Bitboard<W>,
    pub hands: ByColor<ByRole<u8, W>>,
    /// The checks that each side has yet to give, where some number of them wins.
    pub checks_left: ByColor<u8>,
    pub turn: Color,
    /// Plies since the last capture or pawn move.
    pub quiet_plies: u32,
    pub move_number: u32,
}

impl<const W: usize> State<W> {
    pub const EMPTY: State<W> = State {
        colors: ByColor([Bitboard::EMPTY; 2]),
        roles: ByRole::filled(Bitboard::EMPTY),
        mailbox: BySquare::filled(Role(0)),
        unmoved: Bitboard::EMPTY,
        skipped: Bitboard::EMPTY,
        passer: Square(0),
        promoted: Bitboard::EMPTY,
        hands: ByColor([ByRole::filled(0); 2]),
        checks_left: ByColor([0; 2]),
        turn: Color::White,
        quiet_plies: 0,
        move_number: 1,
    };

    pub fn occupied(&self) -> Bitboard<W> {
        self.colors[Color::White] | self.colors[Color::Black]
    }

    pub fn pieces(&self, piece: Piece) -> Bitboard<W> {
        self.colors[piece.color] & self.roles[piece.role]
    }

    /// The role on an occupied square.
    pub fn role_on(&self, square: Square) -> Role {
        self.mailbox[square]
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL
            .into_iter()
            .find(|&color| self.colors[color].has(square))?;
        Some(Piece {
            color,
            role: self.role_on(square),
        })
    }

    /// Every piece with its square.
    pub fn placed(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied()
            .filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// That side's royal King, as a set of one square or none.
    #[inline(always)]
    pub fn kings(&self, rules: &Rules<W>, color: Color) -> Bitboard<W> {
        rules
            .king
            .map_or(Bitboard::EMPTY, |role| self.pieces(Piece { color, role }))
    }

    #[inline(always)]
    pub fn king(&self, rules: &Rules<W>, color: Color) -> Option<Square> {
        self.kings(rules, color).first()
    }

    /// That side's pieces, pawns too, other than its King.
    pub(super) fn officers(&self, rules: &Rules<W>, color: Color) -> Bitboard<W> {
        self.colors[color] - self.kings(rules, color)
    }

    /// Whether that side had a King, and has it no longer.
    pub(super) fn has_lost_king(&self, rules: &Rules<W>, color: Color) -> bool {
        rules.laws.royal.has(color) && self.kings(rules, color).is_empty()
    }

    /// How many pieces that side holds.
    pub fn in_hand(&self, color: Color) -> u32 {
        self.hands[color]
            .iter()
            .map(|&count| u32::from(count))
            .sum()
    }

    /// The type of the piece that `mv` moves or drops.
    pub fn mover(&self, mv: Move) -> Role {
        mv.dropped().unwrap_or_else(|| self.role_on(mv.from))
    }

    pub fn put(&mut self, square: Square, piece: Piece) {
        self.colors[piece.color] |= Bitboard::of(square);
        self.roles[piece.role] |= Bitboard::of(square);
        self.mailbox[square] = piece.role;
    }

    /// Empties a square that holds one of `color`'s pieces, and gives that piece's role.
    pub(super) fn lift(&mut self, square: Square, color: Color) -> Role {
        let role = self.role_on(square);
        let bit = Bitboard::of(square);
        self.colors[color] -= bit;
        self.roles[role] -= bit;
        self.unmoved -= bit;
        role
    }

    /// The square of the piece that `mv` captures.
    pub fn victim(&self, mv: Move) -> Option<Square> {
        match mv.kind {
            MoveKind::EnPassant => Some(self.passer),
            _ => self.colors[!self.turn].has(mv.to).then_some(mv.to),
        }
    }

    /// The state after a move that the piece can make. The King's safety is the caller's concern.
    #[inline(always)]
    pub fn after(&self, rules: &Rules<W>, mv: Move) -> State<W> {
        let mut next = *self;
        let color = self.turn;
        let victim = self.victim(mv);
        if let Some(square) = victim {
            next.lift(square, !color);
        }
        let role = mv.dropped().unwrap_or_else(|| next.lift(mv.from, color));
        if let Some(castling) = rules.castling(color, mv) {
            let role = next.lift(castling.partner_from, color);
            next.put(castling.partner_to, Piece { color, role });
        }
        next.put(
            mv.to,
            Piece {
                color,
                role: mv.promotion.unwrap_or(role),
            },
        );
        next.skipped = match mv.kind {
            MoveKind::DoubleStep => rules.skipped(Piece { color, role }, mv.from, mv.to),
            _ => Bitboard::EMPTY,
        };
        next.passer = mv.to;
        next.quiet_plies = if victim.is_some() || mv.is_pawn_move() {
            0
        } else {
            self.quiet_plies.saturating_add(1)
        };
        next.move_number = self.move_number.saturating_add(color.pick(0, 1));
        next.turn = !color;
        if !rules.is_orthodox {
            next.follow_laws(rules, self, mv);
        }
        next
    }

    /// The same placement with the other side to move, as if a player could pass.
    pub fn passed(&self) -> State<W> {
        State {
            turn: !self.turn,
            skipped: Bitboard::EMPTY,
            ..*self
        }
    }

    /// Whether two states count as the same for repetition.
    pub fn repeats(&self, rules: &Rules<W>, other: &State<W>) -> bool {
        let rights = |state: &State<W>| {
            (
                Color::ALL.map(|color| state.castling_partners(rules, color)),
                state.unmoved & state.first_movers_at_home(rules),
                state.legal_en_passant(rules),
            )
        };
        self.turn == other.turn
            && self.colors == other.colors
            && self.roles == other.roles
            && self.hands == other.hands
            && self.promoted == other.promoted
            && self.checks_left == other.checks_left
            && rights(self) == rights(other)
    }

    /// The castlings whose King and partner stand in their places, whether or not they have moved.
    pub(super) fn placed_castlings<'r>(
        &self,
        rules: &'r Rules<W>,
        color: Color,
    ) -> impl Iterator<Item = &'r Castling> + use<'r, '_, W> {
        let king = self.king(rules, color);
        rules.all_castlings(color).iter().filter(move |castling| {
            Some(castling.king_from) == king
                && self
                    .pieces(Piece {
                        color,
                        role: castling.partner,
                    })
                    .has(castling.partner_from)
        })
    }

    /// The castlings to which `color` keeps the right.
    pub(super) fn castling_rights<'r>(
        &self,
        rules: &'r Rules<W>,
        color: Color,
    ) -> impl Iterator<Item = &'r Castling> + use<'r, '_, W> {
        self.placed_castlings(rules, color).filter(|castling| {
            self.unmoved.has(castling.king_from) && self.unmoved.has(castling.partner_from)
        })
    }

    /// The partners in those.
    pub(super) fn castling_partners(&self, rules: &Rules<W>, color: Color) -> Bitboard<W> {
        self.castling_rights(rules, color)
            .map(|castling| castling.partner_from)
            .collect()
    }

    /// The pieces that stand where their type starts and whose type has a first move of its own.
    pub fn first_movers_at_home(&self, rules: &Rules<W>) -> Bitboard<W> {
        let roles = rules
            .roles()
            .filter(|&role| rules.piece_type(role).has_first_move());
        let pieces = roles.flat_map(|role| Color::ALL.map(|color| Piece { color, role }));
        pieces
            .map(|piece| self.pieces(piece) & rules.home(piece))
            .collect()
    }
}
