//! A rule set, compiled to tables of one width.

use std::ops::Deref;
use std::sync::Arc;

use super::castling::Castling;
use super::tables::{MoveGroup, Tables};
use super::{
    Bitboard, Board, ByColor, Color, Definition, Move, Piece, PieceType, Role, Square, Trail,
};

/// All that the move generator needs. It dereferences to its [`Definition`].
#[derive(Debug)]
pub(crate) struct Rules<const W: usize> {
    definition: Arc<Definition>,
    pub king: Role,
    pub(super) must_promote: ByColor<Bitboard<W>>,
    pub(super) has_hoppers: bool,
    pub(super) castlings: ByColor<Vec<Castling>>,
    /// Each side's tables, by role.
    pub(super) tables: ByColor<Vec<Tables<W>>>,
    /// By role, the ways of its bent moves and of those with a choice of paths.
    pub(super) trails: Vec<Vec<Trail>>,
}

impl<const W: usize> Deref for Rules<W> {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

impl<const W: usize> Rules<W> {
    pub(super) fn new(
        definition: &Arc<Definition>,
        king: Role,
        castlings: ByColor<Vec<Castling>>,
    ) -> Rules<W> {
        let mut movements = definition.pieces.iter().flat_map(|kind| &kind.movements);
        Rules {
            definition: Arc::clone(definition),
            king,
            must_promote: ByColor::new(|color| {
                definition.promotion.compulsory(definition.board, color)
            }),
            has_hoppers: movements.any(|movement| movement.stride.hops()),
            trails: definition
                .pieces
                .iter()
                .map(|kind| kind.trails(definition.board))
                .collect(),
            castlings,
            tables: ByColor::new(|color| {
                Tables::all(
                    definition,
                    Piece {
                        color: !color,
                        role: king,
                    },
                )
            }),
        }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn piece_type(&self, role: Role) -> &PieceType {
        &self.pieces[role.index()]
    }

    pub fn castlings(&self, color: Color) -> &[Castling] {
        &self.castlings[color]
    }

    /// The castling that `mv` makes, if it is one.
    pub fn castling(&self, color: Color, mv: Move) -> Option<&Castling> {
        mv.is_castling().then(|| {
            self.castlings[color]
                .iter()
                .find(|castling| castling.king_to == mv.to)
        })?
    }

    pub(super) fn groups(&self, piece: Piece) -> &[MoveGroup<W>] {
        &self.tables[piece.color][piece.role.index()].groups
    }

    /// The squares on which a pawn that goes from one square to another may be taken en passant.
    pub(super) fn skipped(&self, pawn: Piece, from: Square, to: Square) -> Bitboard<W> {
        let mut skipped = Bitboard::EMPTY;
        for group in self.groups(pawn).iter().filter(|group| group.terms.exposed) {
            group.from(from).for_each_path(to, |path| skipped |= path);
        }
        skipped
    }

    /// The squares from which a pawn can have made a move that lets it be taken en passant.
    pub(super) fn double_step_origins(&self, pawn: Piece) -> Bitboard<W> {
        let exposed = self.groups(pawn).iter().filter(|group| group.terms.exposed);
        exposed
            .map(|group| {
                if group.terms.first_only {
                    self.home(pawn)
                } else {
                    self.board.select(|_| true)
                }
            })
            .collect()
    }

    /// Where a piece that has moved before could go if the square were empty, and where it could capture.
    pub fn reach(
        &self,
        piece: Piece,
        from: Square,
        occupied: Bitboard<W>,
    ) -> (Bitboard<W>, Bitboard<W>) {
        let mut quiet = Bitboard::EMPTY;
        let mut attacked = Bitboard::EMPTY;
        for group in self
            .groups(piece)
            .iter()
            .filter(|group| !group.terms.first_only)
        {
            let reached = group.from(from).reach(occupied, Bitboard::FULL);
            if group.terms.quiet {
                quiet |= reached;
            }
            if group.terms.captures {
                attacked |= reached;
            }
        }
        (quiet, attacked)
    }

    /// Everything that a piece could attack from that square, given the right blockers.
    pub fn attack_mask(&self, piece: Piece, from: Square) -> Bitboard<W> {
        self.tables[piece.color][piece.role.index()].attack_mask[from]
    }

    /// The squares on which a piece starts.
    pub fn home(&self, piece: Piece) -> Bitboard<W> {
        self.tables[piece.color][piece.role.index()].home
    }
}
