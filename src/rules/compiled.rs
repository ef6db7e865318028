//! A rule set, compiled to tables of one width.

use super::width::{ByRole, BySquare};
use std::ops::Deref;
use std::sync::Arc;

use super::castling::Castling;
use super::tables::{MoveGroup, Tables};
use super::{
    Bitboard, Board, ByColor, Color, Definition, Laws, Move, Offset, Piece, PieceType, Role,
    Square, Trail,
};

/// All that the move generator needs. It dereferences to its [`Definition`].
#[derive(Debug)]
pub(crate) struct Rules<const W: usize> {
    definition: Arc<Definition>,
    /// The royal type, if either side has one.
    pub king: Option<Role>,
    /// Whether its laws are all those of chess, so that no move need consult them.
    pub is_orthodox: bool,
    /// Where each side's King wins.
    pub goal: ByColor<Bitboard<W>>,
    /// The squares next to each square.
    pub rings: BySquare<Bitboard<W>, W>,
    pub(super) must_promote: ByColor<Bitboard<W>>,
    /// A side may promote to a type only while it has fewer of them than this.
    pub(super) rations: Option<ByColor<ByRole<u32, W>>>,
    /// Whether pins do not tell which moves are safe, as with hoppers or blasts.
    pub(super) tests_every_move: bool,
    /// Those of the file's starting position.
    castlings: ByColor<Vec<Castling>>,
    /// Those of every starting position, where a shuffle moves the King or a partner.
    shuffled_castlings: Option<ByColor<Vec<Castling>>>,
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
        king: Option<Role>,
        castlings: ByColor<Vec<Castling>>,
    ) -> Rules<W> {
        let mut movements = definition.pieces.iter().flat_map(|kind| &kind.movements);
        let Definition {
            board, ref laws, ..
        } = **definition;
        let mut rings = BySquare::filled(Bitboard::EMPTY);
        for square in board.squares() {
            let steps = [Offset::new(1, 0), Offset::new(1, 1)]
                .map(Offset::images)
                .concat();
            rings[square] = steps
                .into_iter()
                .filter_map(|step| board.shift(square, step))
                .collect();
        }
        let goal = |color: Color| laws.goal.as_ref().map(|goal| goal.squares(board, color));
        Rules {
            definition: Arc::clone(definition),
            is_orthodox: *laws == Laws::ORTHODOX,
            goal: ByColor::new(|color| goal(color).unwrap_or_default()),
            rings,
            rations: rations(definition),
            shuffled_castlings: shuffled_castlings(definition, king, &castlings),
            king,
            must_promote: ByColor::new(|color| {
                definition.promotion.compulsory(definition.board, color)
            }),
            tests_every_move: laws.has_blasts() || movements.any(|movement| movement.stride.hops()),
            trails: definition
                .pieces
                .iter()
                .map(|kind| kind.trails(definition.board))
                .collect(),
            castlings,
            tables: ByColor::new(|color| Tables::all(definition, color, king)),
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

    /// Whether castlings begin on other squares than in the file's starting position.
    pub fn shuffles_castling(&self) -> bool {
        self.shuffled_castlings.is_some()
    }

    /// The castlings of any starting position.
    pub(super) fn all_castlings(&self, color: Color) -> &[Castling] {
        &self.shuffled_castlings.as_ref().unwrap_or(&self.castlings)[color]
    }

    /// The castling that `mv` makes, if it is one.
    #[inline(always)]
    pub fn castling(&self, color: Color, mv: Move) -> Option<&Castling> {
        if !mv.is_castling() {
            return None;
        }
        self.all_castlings(color)
            .iter()
            .find(|castling| Move::castling(castling) == mv)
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
                    group.zone
                }
            })
            .collect()
    }

    /// Where a piece that has moved before could capture.
    #[inline]
    pub fn attacks(&self, piece: Piece, from: Square, occupied: Bitboard<W>) -> Bitboard<W> {
        let mut attacked = Bitboard::EMPTY;
        for group in self.groups(piece) {
            if group.terms.captures && !group.terms.first_only {
                attacked |= group.from(from).reach(occupied, Bitboard::FULL);
            }
        }
        attacked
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

    pub(super) fn drop_zone(&self, piece: Piece) -> Bitboard<W> {
        self.tables[piece.color][piece.role.index()].drop_zone
    }

    /// The squares on which a piece starts.
    pub fn home(&self, piece: Piece) -> Bitboard<W> {
        self.tables[piece.color][piece.role.index()].home
    }
}

fn rations<const W: usize>(definition: &Definition) -> Option<ByColor<ByRole<u32, W>>> {
    let rationed = &definition.promotion.rationed;
    let of_side = |color: Color| {
        let mut rations = ByRole::filled(u32::MAX);
        for &(role, spares) in rationed {
            let piece = Piece { color, role };
            let placed = definition.array.iter().filter(|placed| placed.1 == piece);
            rations[role] = placed.count() as u32 + u32::from(spares);
        }
        rations
    };
    (!rationed.is_empty()).then(|| ByColor::new(of_side))
}

fn shuffled_castlings(
    definition: &Definition,
    king: Option<Role>,
    usual: &ByColor<Vec<Castling>>,
) -> Option<ByColor<Vec<Castling>>> {
    let (shuffle, rule) = definition
        .shuffle
        .as_ref()
        .zip(definition.castling.as_ref())?;
    let partners = usual.0.iter().flatten().map(|castling| castling.partner);
    let is_moved = partners
        .chain(king)
        .any(|role| shuffle.group_of(role).is_some());
    is_moved
        .then(|| ByColor::new(|color| rule.shuffled_table(definition.board, color, &usual[color])))
}
