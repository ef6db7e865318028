//! Pieces and their types.

use super::{Board, Color, Movement, Offset, Stride, Trail};

/// Names one of a variant's piece types. [`super::Variant::piece_type`] describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Role(pub(super) u8);

impl Role {
    /// The most piece types in one variant.
    pub(crate) const MAX: usize = 26;

    pub(crate) fn at(index: usize) -> Role {
        Role(index as u8)
    }

    /// The role's place in a table.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its side.
    pub color: Color,
    /// Its type.
    pub role: Role,
}

/// What the rules ask of a piece, besides its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PieceClass {
    /// It may not be left attacked, and it castles.
    King,
    /// Its moves reset the fifty-move count, and SAN gives them no letter.
    Pawn,
    #[default]
    Officer,
}

/// A type of piece, as its variant describes it.
#[derive(Clone, Debug)]
pub struct PieceType {
    pub(crate) name: String,
    pub(crate) letter: char,
    pub(crate) art: String,
    pub(crate) help: String,
    /// Whether its definition gives the help, which is otherwise made from its movements.
    pub(crate) has_own_help: bool,
    /// The white chess symbol that people may type for it.
    pub(crate) figurine: Option<char>,
    pub(crate) class: PieceClass,
    pub(crate) promotes: bool,
    pub(crate) movements: Vec<Movement>,
}

impl PieceType {
    /// Its name, such as `Falcon`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its capital letter in SAN and FEN.
    pub fn letter(&self) -> char {
        self.letter
    }

    /// One line on how it moves.
    pub fn help(&self) -> &str {
        &self.help
    }

    pub(crate) fn has_first_move(&self) -> bool {
        self.movements
            .iter()
            .any(|movement| movement.terms.first_only)
    }

    /// Whether these are its movements, in any order.
    pub(crate) fn moves_as(&self, movements: &[Movement]) -> bool {
        movements.len() == self.movements.len()
            && movements
                .iter()
                .all(|movement| self.movements.contains(movement))
    }

    /// Whether it keeps to squares of one colour, as a Bishop does.
    pub(crate) fn is_color_bound(&self) -> bool {
        self.units().all(Offset::keeps_square_color)
    }

    /// Whether each of its moves goes up the board, so that it never returns to a rank.
    pub(crate) fn only_advances(&self) -> bool {
        self.units().all(|offset| offset.ranks > 0)
    }

    /// Those ways of its bent moves, and of its moves with a choice of paths, that the board holds.
    pub(super) fn trails(&self, board: Board) -> Vec<Trail> {
        let trails = self
            .movements
            .iter()
            .flat_map(|movement| match movement.stride {
                Stride::Walk(offset) if offset.is_oblique() => offset
                    .walks()
                    .iter()
                    .map(|steps| Trail::of_steps(steps))
                    .collect(),
                Stride::Bent(course) => course.trails(),
                _ => Vec::new(),
            });
        trails.filter(|trail| trail.origins(board) > 0).collect()
    }

    fn units(&self) -> impl Iterator<Item = Offset> {
        self.movements
            .iter()
            .flat_map(|movement| movement.stride.units())
    }
}
