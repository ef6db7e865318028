//! Orthodox, free and advanced castling, as a table of every castling that an array allows.

use super::{Bitboard, Board, Color, DefinitionError, Offset, Piece, Role, Square};

/// A variant's castling.
#[derive(Clone, Debug)]
pub(crate) struct CastlingRule {
    /// The King castles with the outermost piece of this type. With none, it is the outermost of any type.
    pub partner: Option<Role>,
    /// How many files the King may go: to its player's right if positive.
    pub distances: Vec<i8>,
    /// Whether both may instead land one rank further forward.
    pub advances: bool,
    /// Whether Black's castling is White's in a mirror, where it is otherwise White's turned round.
    pub mirrored: bool,
}

/// The side of the King on which a partner stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    Higher,
    Lower,
}

impl Wing {
    /// The wing on which a partner stands.
    pub fn between(king: Square, partner: Square) -> Wing {
        if partner > king {
            Wing::Higher
        } else {
            Wing::Lower
        }
    }
}

/// One way to castle.
#[derive(Debug)]
pub(crate) struct Castling {
    pub wing: Wing,
    pub king_from: Square,
    pub king_to: Square,
    pub partner: Role,
    pub partner_from: Square,
    pub partner_to: Square,
    /// The squares that either passes or lands on, other than their own.
    pub(super) vacant: Bitboard,
    /// The King's shortest routes, landing square included. One must be empty and safe.
    pub(super) routes: Vec<Bitboard>,
}

impl Castling {
    /// The castling that ends as this one does, from other squares of the same rank.
    fn starting_from(&self, board: Board, king: Square, partner: Square) -> Castling {
        let span = |a: Square, b: Square| -> Bitboard {
            board.select(|square| (a.min(b)..=a.max(b)).contains(&square))
        };
        let route = span(king, self.king_to) - Bitboard::of(king);
        Castling {
            king_from: king,
            partner_from: partner,
            vacant: (route | span(partner, self.partner_to))
                - Bitboard::of(king)
                - Bitboard::of(partner),
            routes: vec![route],
            ..*self
        }
    }
}

impl CastlingRule {
    /// Every castling of a King on `king`, in that array.
    pub(super) fn table(
        &self,
        board: Board,
        array: &[(Square, Piece)],
        color: Color,
        king: Square,
    ) -> Result<Vec<Castling>, DefinitionError> {
        let is_partner = |&(square, piece): &(Square, Piece)| {
            let fits = self.partner.is_none_or(|role| role == piece.role);
            fits && piece.color == color && board.rank_of(square) == board.rank_of(king)
        };
        let beside = array.iter().copied().filter(is_partner);
        let higher = beside
            .clone()
            .filter(|placed| placed.0 > king)
            .max_by_key(|placed| placed.0);
        let lower = beside
            .filter(|placed| placed.0 < king)
            .min_by_key(|placed| placed.0);
        let mut table = Vec::new();
        for (wing, partner) in [(Wing::Higher, higher), (Wing::Lower, lower)] {
            let Some(partner) = partner else { continue };
            // A named partner picks the distances that fit; without one, each was asked for.
            let too_far =
                |&files: &u8| self.partner.is_none() && files >= board.distance(king, partner.0);
            if let Some(files) = self.reaches(color, wing).find(too_far) {
                return Err(DefinitionError::CastlingDistance(files));
            }
            table.extend(self.toward(board, king, wing, partner));
        }
        Ok(table)
    }

    /// For a shuffled start: the `usual` castlings, from every two squares of their rank. Where a wing has just one,
    /// King and partner land where they usually do, as in Chess960.
    pub(super) fn shuffled_table(
        &self,
        board: Board,
        color: Color,
        usual: &[Castling],
    ) -> Vec<Castling> {
        let mut table = Vec::new();
        for wing in [Wing::Higher, Wing::Lower] {
            let Some(model) = usual.iter().find(|castling| castling.wing == wing) else {
                continue;
            };
            let rank: Bitboard =
                board.select(|square| board.rank_of(square) == board.rank_of(model.king_from));
            let pairs = rank
                .flat_map(|king| (rank - Bitboard::of(king)).map(move |partner| (king, partner)));
            for (king, partner) in
                pairs.filter(|&(king, partner)| Wing::between(king, partner) == wing)
            {
                if self.is_free() {
                    table.extend(self.toward(
                        board,
                        king,
                        wing,
                        (
                            partner,
                            Piece {
                                color,
                                role: model.partner,
                            },
                        ),
                    ));
                } else {
                    table.push(model.starting_from(board, king, partner));
                }
            }
        }
        table
    }

    /// The distances, in files, that `color`'s King may go toward a wing.
    fn reaches(&self, color: Color, wing: Wing) -> impl Iterator<Item = u8> {
        let rightward = (wing == Wing::Higher) == (color == Color::White || self.mirrored);
        self.distances
            .iter()
            .filter(move |&&files| (files > 0) == rightward)
            .map(|files| files.unsigned_abs())
    }

    /// Whether a wing has more than one castling, so that each needs its landing square to name it.
    pub(crate) fn is_free(&self) -> bool {
        self.advances
            || [Wing::Higher, Wing::Lower]
                .iter()
                .any(|&wing| self.reaches(Color::White, wing).count() > 1)
    }

    fn toward(
        &self,
        board: Board,
        king: Square,
        wing: Wing,
        (partner, piece): (Square, Piece),
    ) -> Vec<Castling> {
        let color = piece.color;
        let direction = if wing == Wing::Higher { 1 } else { -1 };
        let at = |files: u8, advanced: bool| {
            board.shift(
                king,
                Offset::new(
                    direction * files as i8,
                    i8::from(advanced) * color.forward(),
                ),
            )
        };
        let gap = board.distance(king, partner);
        let between: Bitboard = (1..gap).filter_map(|files| at(files, false)).collect();
        let castling = |files: u8, advanced: bool| {
            let king_to = at(files, advanced)?;
            let partner_to = at(files - 1, advanced)?;
            let route = |diagonal: u8| {
                (1..=files)
                    .filter_map(|step| at(step, advanced && step >= diagonal))
                    .collect()
            };
            Some(Castling {
                wing,
                king_from: king,
                king_to,
                partner: piece.role,
                partner_from: partner,
                partner_to,
                vacant: (between | Bitboard::of(king_to) | Bitboard::of(partner_to))
                    - Bitboard::of(king),
                routes: (1..=if advanced { files } else { 1 }).map(route).collect(),
            })
        };
        let ranks: &[bool] = if self.advances {
            &[false, true]
        } else {
            &[false]
        };
        self.reaches(color, wing)
            .filter(|&files| files < gap)
            .flat_map(|files| {
                ranks
                    .iter()
                    .filter_map(move |&advanced| castling(files, advanced))
            })
            .collect()
    }
}
