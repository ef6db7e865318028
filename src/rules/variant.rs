//! A rule set, compiled to tables.

use super::castling::Castling;
use super::tables::{MoveGroup, Tables};
use super::{
    Bitboard, Board, ByColor, CastlingRule, Color, Move, Piece, PieceClass, PieceType,
    PromotionRule, Role, Setup, SetupError, Square, State,
};

/// A rule set as its file states it, not yet checked.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    pub id: String,
    pub name: String,
    pub summary: String,
    pub credit: String,
    /// The text that this was read from, which a stored game keeps.
    pub source: String,
    pub board: Board,
    pub pieces: Vec<PieceType>,
    pub array: Vec<(Square, Piece)>,
    pub promotion: PromotionRule,
    pub castling: Option<CastlingRule>,
}

impl Definition {
    pub(super) fn roles(&self) -> impl Iterator<Item = Role> + Clone + use<> {
        (0..self.pieces.len()).map(Role::at)
    }

    /// The squares on which the array has that piece.
    pub(super) fn home(&self, piece: Piece) -> Bitboard {
        self.array
            .iter()
            .filter(|placed| placed.1 == piece)
            .map(|placed| placed.0)
            .collect()
    }
}

/// Why a [`Definition`] is not a game.
#[derive(Debug)]
pub(crate) enum DefinitionError {
    /// There is not exactly one type of King.
    King,
    Promotion,
    /// The starting position has no square on which the King could castle as described.
    Castling,
    /// Castling that many files would take the King onto or past the outermost piece of its rank.
    CastlingDistance(u8),
    Array(SetupError),
}

impl From<SetupError> for DefinitionError {
    fn from(error: SetupError) -> DefinitionError {
        DefinitionError::Array(error)
    }
}

/// The rules of one game. [`crate::notation::builtin_variant`] gives those that ship with Dragonpost.
#[derive(Debug)]
pub struct Variant {
    pub(crate) definition: Definition,
    pub(crate) king: Role,
    pub(super) start: State,
    pub(super) must_promote: ByColor<Bitboard>,
    pub(super) has_hoppers: bool,
    pub(super) castlings: ByColor<Vec<Castling>>,
    /// Each side's tables, by role.
    pub(super) tables: ByColor<Vec<Tables>>,
}

impl Variant {
    /// Where a King starts.
    pub(crate) fn king_home(&self, color: Color) -> Option<Square> {
        self.home(Piece {
            color,
            role: self.king,
        })
        .first()
    }

    pub(crate) fn new(definition: Definition) -> Result<Variant, DefinitionError> {
        let Definition {
            board,
            pieces,
            array,
            promotion,
            castling,
            ..
        } = &definition;
        let mut kings = definition
            .roles()
            .filter(|role| pieces[role.index()].class == PieceClass::King);
        let (Some(king), None) = (kings.next(), kings.next()) else {
            return Err(DefinitionError::King);
        };
        let bad_choice = |(i, &role): (usize, &Role)| {
            role == king || pieces[role.index()].promotes || promotion.choices[..i].contains(&role)
        };
        if promotion.choices.iter().enumerate().any(bad_choice) {
            return Err(DefinitionError::Promotion);
        }
        let castlings = ByColor::new(|color| {
            match (
                castling,
                definition.home(Piece { color, role: king }).single(),
            ) {
                (Some(rule), Some(square)) => rule.table(*board, array, color, square),
                _ => Ok(Vec::new()),
            }
        });
        let ByColor([white, black]) = castlings;
        let castlings = ByColor([white?, black?]);
        let rights = Color::ALL
            .into_iter()
            .flat_map(|color| castlings[color].iter().map(move |c| (color, c.wing)));
        let setup = Setup {
            castling: rights.collect(),
            ..Setup::new(array.clone())
        };
        let mut variant = Variant {
            king,
            start: State::EMPTY,
            must_promote: ByColor::new(|color| promotion.compulsory(*board, color)),
            has_hoppers: pieces
                .iter()
                .flat_map(|kind| &kind.movements)
                .any(|movement| movement.stride.hops()),
            tables: ByColor::new(|color| {
                Tables::all(
                    &definition,
                    Piece {
                        color: !color,
                        role: king,
                    },
                )
            }),
            castlings,
            definition,
        };
        variant.start = setup.validate(&variant)?;
        if variant.definition.castling.is_some() && setup.castling.is_empty() {
            return Err(DefinitionError::Castling);
        }
        Ok(variant)
    }

    /// The short name that commands take, such as `dragon-wars`.
    pub fn id(&self) -> &str {
        &self.definition.id
    }

    /// The name that people read, such as `Dragon Wars`.
    pub fn name(&self) -> &str {
        &self.definition.name
    }

    /// One line on the game.
    pub fn summary(&self) -> &str {
        &self.definition.summary
    }

    /// The board that it is played on.
    pub fn board(&self) -> Board {
        self.definition.board
    }

    /// Its piece types, in the order of its file.
    pub fn roles(&self) -> impl Iterator<Item = Role> + Clone + use<> {
        self.definition.roles()
    }

    /// Describes one of its piece types.
    ///
    /// # Panics
    /// May panic if `role` belongs to another variant.
    pub fn piece_type(&self, role: Role) -> &PieceType {
        &self.definition.pieces[role.index()]
    }

    /// The piece type with that letter, in either case.
    pub fn role(&self, letter: char) -> Option<Role> {
        self.roles()
            .find(|&role| self.piece_type(role).letter.eq_ignore_ascii_case(&letter))
    }

    /// A piece's letter in FEN: a capital for White.
    pub(crate) fn letter(&self, piece: Piece) -> char {
        let letter = self.piece_type(piece.role).letter;
        piece.color.pick(letter, letter.to_ascii_lowercase())
    }

    pub(crate) fn pawn(&self) -> Option<Role> {
        self.roles()
            .find(|&role| self.piece_type(role).class == PieceClass::Pawn)
    }

    /// Whether a castling needs its landing square to name it.
    pub(crate) fn castles_freely(&self) -> bool {
        self.definition
            .castling
            .as_ref()
            .is_some_and(CastlingRule::is_free)
    }

    /// Whether the King also reaches a castling's landing square by a move of its own.
    pub(crate) fn king_steps_to(&self, color: Color, castling: &Castling) -> bool {
        let groups = self.groups(Piece {
            color,
            role: self.king,
        });
        groups
            .iter()
            .any(|group| group.from(castling.king_from).extent.has(castling.king_to))
    }

    pub(crate) fn castlings(&self, color: Color) -> &[Castling] {
        &self.castlings[color]
    }

    /// The castling that `mv` makes, if it is one.
    pub(crate) fn castling(&self, color: Color, mv: Move) -> Option<&Castling> {
        mv.is_castling().then(|| {
            self.castlings[color]
                .iter()
                .find(|castling| castling.king_to == mv.to)
        })?
    }

    pub(super) fn groups(&self, piece: Piece) -> &[MoveGroup] {
        &self.tables[piece.color][piece.role.index()].groups
    }

    /// The squares on which a pawn that goes from one square to another may be taken en passant.
    pub(super) fn skipped(&self, pawn: Piece, from: Square, to: Square) -> Bitboard {
        let mut skipped = Bitboard::EMPTY;
        for group in self.groups(pawn).iter().filter(|group| group.terms.exposed) {
            group.from(from).for_each_path(to, |path| skipped |= path);
        }
        skipped
    }

    /// Where a piece that has moved before could go if the square were empty, and where it could capture.
    pub(crate) fn reach(
        &self,
        piece: Piece,
        from: Square,
        occupied: Bitboard,
    ) -> (Bitboard, Bitboard) {
        let mut quiet = Bitboard::EMPTY;
        let mut attacked = Bitboard::EMPTY;
        for group in self
            .groups(piece)
            .iter()
            .filter(|group| !group.terms.first_only)
        {
            let reached = group.from(from).reach(occupied, Bitboard::FULL);
            quiet |= if group.terms.quiet {
                reached
            } else {
                Bitboard::EMPTY
            };
            attacked |= if group.terms.captures {
                reached
            } else {
                Bitboard::EMPTY
            };
        }
        (quiet, attacked)
    }

    /// Everything that a piece could attack from that square, given the right blockers.
    pub(crate) fn attack_mask(&self, piece: Piece, from: Square) -> Bitboard {
        self.tables[piece.color][piece.role.index()].attack_mask[from.index()]
    }

    pub(crate) fn home(&self, piece: Piece) -> Bitboard {
        self.tables[piece.color][piece.role.index()].home
    }
}
