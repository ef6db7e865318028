//! Move tables: a piece's movements, worked out for every square of one board.

use super::routes::Routes;
use super::shift::Shift;
use super::width::BySquare;
use super::{
    Bitboard, Board, Color, Definition, Move, MoveKind, Movement, Piece, PieceClass, Role, Square,
    Stride, Terms, Trail,
};

/// With more directions than a pawn's, looking up each piece is faster.
const MAX_SHIFTS: usize = 2;

/// The movements of one piece that share their [`Terms`].
#[derive(Debug)]
pub(super) struct MoveGroup<const W: usize> {
    pub terms: Terms,
    kind: MoveKind,
    as_pawn: bool,
    /// The squares from which they may be made.
    pub zone: Bitboard<W>,
    /// The squares on which they may promote.
    pub promotion_zone: Bitboard<W>,
    /// Whether an earlier move group of the piece can make some of the same moves.
    pub is_shadowed: bool,
    /// Its moves, where they are few and simple enough to be made by all the pieces at once. Otherwise empty.
    pub shifts: Vec<Shift<W>>,
    routes: Vec<Routes<W>>,
}

impl<const W: usize> MoveGroup<W> {
    fn new(definition: &Definition, piece: Piece, terms: Terms) -> MoveGroup<W> {
        let board = definition.board;
        let kind = &definition.pieces[piece.role.index()];
        let strides = kind
            .movements
            .iter()
            .filter(|movement| movement.terms == terms)
            .map(|movement| movement.stride);
        let promotes = kind.promotes && !terms.never_promotes;
        let zone =
            board.select(|from| terms.ranks >> board.relative_rank(from, piece.color) & 1 == 1);
        let shifts: Option<Vec<Shift<W>>> = strides
            .clone()
            .map(|stride| Shift::new(board, piece.color, stride, zone))
            .collect();
        let mut trails: Vec<Trail> = Vec::new();
        for stride in strides.clone() {
            if let Stride::Bent(course) = stride {
                trails.extend(course.trails());
            }
        }
        MoveGroup {
            terms,
            kind: if terms.exposed {
                MoveKind::DoubleStep
            } else {
                MoveKind::Plain
            },
            as_pawn: kind.class == PieceClass::Pawn && !terms.never_promotes,
            promotion_zone: if promotes {
                definition.promotion.zone(board, piece.color)
            } else {
                Bitboard::EMPTY
            },
            zone,
            is_shadowed: false,
            shifts: shifts
                .filter(|shifts| shifts.len() <= MAX_SHIFTS)
                .unwrap_or_default(),
            routes: board
                .squares()
                .map(|from| {
                    if zone.has(from) {
                        Routes::new(board, piece.color, from, strides.clone(), &trails)
                    } else {
                        Routes::default()
                    }
                })
                .collect(),
        }
    }

    pub fn from(&self, square: Square) -> &Routes<W> {
        &self.routes[square.index()]
    }

    /// Its move between two squares, with no promotion.
    #[inline(always)]
    pub fn step(&self, from: Square, to: Square) -> Move {
        Move {
            from,
            to,
            promotion: None,
            kind: self.kind,
            as_pawn: self.as_pawn,
        }
    }

    fn overlaps(&self, other: &MoveGroup<W>) -> bool {
        let shares_mode = (self.terms.quiet && other.terms.quiet)
            || (self.terms.captures && other.terms.captures);
        shares_mode
            && self
                .routes
                .iter()
                .zip(&other.routes)
                .any(|(a, b)| a.extent.meets(b.extent))
    }
}

/// All that is known ahead about one side's piece of one type.
#[derive(Debug)]
pub(super) struct Tables<const W: usize> {
    /// Where two of these reach a square, the first one counts. So those that promote come first, then pawn moves.
    pub groups: Vec<MoveGroup<W>>,
    /// Everything that the piece could attack from a square.
    pub attack_mask: BySquare<Bitboard<W>, W>,
    /// Everywhere from which it could attack a square.
    pub origins: BySquare<Bitboard<W>, W>,
    /// Everywhere from which it could attack a King on a square, or a square that this King could go to.
    pub lookouts: BySquare<Bitboard<W>, W>,
    /// The squares on which the array has it.
    pub home: Bitboard<W>,
    /// The squares on which it may be dropped.
    pub drop_zone: Bitboard<W>,
}

impl<const W: usize> Tables<W> {
    /// The tables of one side, by role. `king` is the type that they give check to.
    pub fn all(definition: &Definition, color: Color, king: Option<Role>) -> Vec<Tables<W>> {
        let steps = king.map_or_else(Vec::new, |role| {
            groups::<W>(
                definition,
                Piece {
                    color: !color,
                    role,
                },
            )
        });
        let around = by_square(definition.board, |king| {
            steps
                .iter()
                .map(|group| group.from(king).extent)
                .collect::<Bitboard<W>>()
                | Bitboard::of(king)
        });
        let pieces = definition.roles().map(|role| Piece { color, role });
        pieces
            .map(|piece| Tables::new(definition, piece, &around))
            .collect()
    }

    fn new(definition: &Definition, piece: Piece, around: &BySquare<Bitboard<W>, W>) -> Tables<W> {
        let board = definition.board;
        let groups = groups(definition, piece);
        let attacks = groups.iter().filter(|group| group.terms.captures);
        let attack_mask = by_square(board, |from| {
            attacks
                .clone()
                .map(|group| group.from(from).extent)
                .collect()
        });
        let mut origins = BySquare::filled(Bitboard::EMPTY);
        for from in board.squares() {
            attack_mask[from].for_each(|to| origins[to] |= Bitboard::of(from));
        }
        Tables {
            lookouts: by_square(board, |king| around[king].map(|to| origins[to]).collect()),
            origins,
            home: definition.starting_squares(piece).resized(),
            drop_zone: drop_zone(definition, piece),
            attack_mask,
            groups,
        }
    }
}

/// A pawn is not dropped on the first or last rank, and nothing where it would have had to promote.
fn drop_zone<const W: usize>(definition: &Definition, piece: Piece) -> Bitboard<W> {
    let board = definition.board;
    let kind = &definition.pieces[piece.role.index()];
    let is_inland = |square: Square| (1..board.ranks() - 1).contains(&board.rank_of(square));
    let zone = board.select(|square| kind.class != PieceClass::Pawn || is_inland(square));
    if kind.promotes {
        zone - definition.promotion.compulsory(board, piece.color)
    } else {
        zone
    }
}

fn by_square<const W: usize>(
    board: Board,
    entry: impl Fn(Square) -> Bitboard<W>,
) -> BySquare<Bitboard<W>, W> {
    let mut table = BySquare::filled(Bitboard::EMPTY);
    board
        .squares()
        .for_each(|square| table[square] = entry(square));
    table
}

fn groups<const W: usize>(definition: &Definition, piece: Piece) -> Vec<MoveGroup<W>> {
    let mut groups: Vec<MoveGroup<W>> = Vec::new();
    for Movement { terms, .. } in &definition.pieces[piece.role.index()].movements {
        if groups.iter().all(|group| group.terms != *terms) {
            groups.push(MoveGroup::new(definition, piece, *terms));
        }
    }
    groups.sort_by_key(|group| {
        (
            group.terms.never_promotes,
            group.terms.first_only,
            group.terms.exposed,
        )
    });
    for index in 0..groups.len() {
        groups[index].is_shadowed = groups[..index]
            .iter()
            .any(|earlier| earlier.overlaps(&groups[index]));
    }
    groups
}
