//! A checked rule set, of any width.

use std::sync::Arc;

use super::castling::Castling;
use super::width::AnyWidth;
use super::{
    Bitboard, Board, ByColor, CastlingRule, Color, Definition, DefinitionError, Laws, Move,
    Partner, Piece, PieceClass, PieceType, Role, Royalty, Rules, Setup, Square, Width, for_width,
};

/// The rules of one game. [`crate::notation::builtin_variant`] gives those that ship with Dragonpost.
#[derive(Debug)]
pub struct Variant {
    pub(crate) definition: Arc<Definition>,
    /// The royal type, if either side has one.
    pub(crate) king: Option<Role>,
    pub(crate) width: Width,
    /// Its [`Rules`].
    rules: AnyWidth,
    /// The [`super::State`] of its starting position.
    pub(super) start: AnyWidth,
}

impl Variant {
    /// Whether that side's army starts nearer the first rank than the other's. If they are level, White's does.
    pub(crate) fn starts_low(&self, color: Color) -> bool {
        let mean_rank = |side: Color| {
            let army = self
                .definition
                .array
                .iter()
                .filter(|placed| placed.1.color == side);
            let ranks: Vec<f32> = army
                .map(|placed| self.board().rank_of(placed.0).into())
                .collect();
            ranks.iter().sum::<f32>() / ranks.len() as f32
        };
        (mean_rank(Color::White) > mean_rank(Color::Black)) == (color == Color::Black)
    }

    /// The start of a game with that placement.
    pub(super) fn opening(&self, placement: Vec<(Square, Piece)>) -> Setup {
        opening(&self.definition, placement)
    }

    pub(crate) fn laws(&self) -> &Laws {
        &self.definition.laws
    }

    /// Whether every position has both Kings and every move an origin, as in chess.
    pub(crate) fn keeps_kings_and_origins(&self) -> bool {
        let laws = self.laws();
        laws.royal == Royalty::Both && !laws.has_blasts() && !laws.has_hands()
    }

    /// A King may not where that would blow it up.
    pub(crate) fn may_capture(&self, role: Role) -> bool {
        !self.laws().has_blasts() || self.king != Some(role)
    }

    /// Where that side's King wins.
    pub(crate) fn goal(&self, color: Color) -> Bitboard {
        for_width!(self.width, W => self.rules::<W>().goal[color].resized())
    }

    pub(crate) fn new(definition: Definition) -> Result<Variant, DefinitionError> {
        let Definition {
            board,
            pieces,
            array,
            castling,
            ..
        } = &definition;
        let king = definition
            .roles()
            .find(|role| pieces[role.index()].class == PieceClass::King);
        let castlings = ByColor::new(|color| {
            let placed = array
                .iter()
                .filter(|placed| placed.1.color == color && Some(placed.1.role) == king);
            let home = placed.map(|placed| placed.0).collect::<Bitboard>().single();
            match (castling, home) {
                (Some(rule), Some(square)) => rule.table(*board, array, color, square),
                _ => Ok(Vec::new()),
            }
        });
        let ByColor([white, black]) = castlings;
        let castlings = ByColor([white?, black?]);
        let can_castle = castlings.0.iter().any(|table| !table.is_empty());
        if let Some(shuffle) = &definition.shuffle {
            shuffle
                .symmetry(&definition)
                .ok_or(DefinitionError::ShuffleSymmetry)?;
            if !shuffle.is_balanced(*board, array) {
                return Err(DefinitionError::ShuffleColors);
            }
        }
        let setup = opening(&definition, array.clone());
        let width = Width::holding(*board, pieces.len());
        let definition = Arc::new(definition);
        let (start, rules) = for_width!(width, W => {
            let rules = Rules::<W>::new(&definition, king, castlings);
            (AnyWidth::new(setup.validate(&rules)?), AnyWidth::new(rules))
        });
        if definition.castling.is_some() && !can_castle {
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

    /// About how many bytes its tables take.
    pub(crate) fn footprint(&self) -> usize {
        const BYTES_A_PATH: usize = 200;
        let board = self.board();
        let movements = self
            .definition
            .pieces
            .iter()
            .flat_map(|kind| &kind.movements);
        movements
            .map(|movement| movement.stride.paths(board))
            .sum::<usize>()
            * board.area()
            * BYTES_A_PATH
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

    /// Whether castlings begin on other squares than in the file's starting position.
    pub(crate) fn shuffles_castling(&self) -> bool {
        for_width!(self.width, W => self.rules::<W>().shuffles_castling())
    }

    /// Whether the King also reaches a castling's landing square by a move of its own.
    pub(crate) fn king_steps_to(&self, color: Color, castling: &Castling) -> bool {
        let Some(role) = self.king else { return false };
        let king = Piece { color, role };
        for_width!(self.width, W => {
            let mut groups = self.rules::<W>().groups(king).iter();
            groups.any(|group| group.from(castling.king_from).extent.has(castling.king_to))
        })
    }

    /// The castlings of the file's starting position.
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

fn opening(definition: &Definition, placement: Vec<(Square, Piece)>) -> Setup {
    Setup {
        castling: Partner::ALL.to_vec(),
        held: definition.held.clone(),
        ..Setup::new(placement)
    }
}
