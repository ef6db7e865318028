//! A checked rule set, of any width.

use std::sync::Arc;

use super::castling::Castling;
use super::width::AnyWidth;
use super::{
    Bitboard, Board, ByColor, CastlingRule, Color, Definition, DefinitionError, Move, Piece,
    PieceClass, PieceType, Role, Rules, Setup, Square, Width, for_width,
};

/// The rules of one game. [`crate::notation::builtin_variant`] gives those that ship with Dragonpost.
#[derive(Debug)]
pub struct Variant {
    pub(crate) definition: Arc<Definition>,
    pub(crate) king: Role,
    pub(crate) width: Width,
    /// Its [`Rules`].
    rules: AnyWidth,
    /// The [`super::State`] of its starting position.
    pub(super) start: AnyWidth,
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
                definition
                    .starting_squares(Piece { color, role: king })
                    .single(),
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
        let width = Width::holding(*board, pieces.len());
        let definition = Arc::new(definition);
        let (start, rules) = for_width!(width, W => {
            let rules = Rules::<W>::new(&definition, king, castlings);
            (AnyWidth::new(setup.validate(&rules)?), AnyWidth::new(rules))
        });
        if definition.castling.is_some() && setup.castling.is_empty() {
            return Err(DefinitionError::Castling);
        }
        Ok(Variant {
            definition,
            king,
            width,
            rules,
            start,
        })
    }

    /// Its tables. `W` must be its width, which [`for_width`] gives.
    pub(crate) fn rules<const W: usize>(&self) -> &Rules<W> {
        self.rules.get()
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
        let king = Piece {
            color,
            role: self.king,
        };
        for_width!(self.width, W => {
            let mut groups = self.rules::<W>().groups(king).iter();
            groups.any(|group| group.from(castling.king_from).extent.has(castling.king_to))
        })
    }

    pub(crate) fn castlings(&self, color: Color) -> &[Castling] {
        for_width!(self.width, W => self.rules::<W>().castlings(color))
    }

    /// The castling that `mv` makes, if it is one.
    pub(crate) fn castling(&self, color: Color, mv: Move) -> Option<&Castling> {
        for_width!(self.width, W => self.rules::<W>().castling(color, mv))
    }

    /// Everything that a piece could attack from that square, given the right blockers.
    pub(crate) fn attack_mask(&self, piece: Piece, from: Square) -> Bitboard {
        for_width!(self.width, W => self.rules::<W>().attack_mask(piece, from).resized())
    }

    /// The squares on which a piece starts.
    pub(crate) fn home(&self, piece: Piece) -> Bitboard {
        for_width!(self.width, W => self.rules::<W>().home(piece).resized())
    }
}
