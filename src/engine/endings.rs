//! What is known of endings: those that cannot be won, and how to win the others.

use super::Score;
use super::evaluation::{Judge, Tally};
use super::kinds::Kind;
use super::terms::Class;
use super::values::centrality;
use super::weights::Outlook;
use crate::rules::{Bitboard, Color, Piece, Square, is_dead};

/// The lead below which pieces that cannot promote seldom force mate.
const MATING_LEAD: Score = 420;

impl<const W: usize, T: Tally> Judge<'_, W, T> {
    fn kind_on(&self, square: Square) -> &Kind {
        &self.weights.kinds[self.state.role_on(square).index()]
    }

    /// A lead, as far as it can be turned into a mate.
    pub fn winning_chances(&self, leader: Color, lead: Score) -> Score {
        let own = &self.armies[leader];
        let enemy = &self.armies[!leader];
        let margin = own.material - enemy.material;
        let laws = &self.rules.laws;
        let must_mate = !laws.has_own_endings();
        if laws.has_hands()
            || laws.goal.is_some()
            || self.weights.is_giveaway
            || enemy.officers.len() > 2
        {
            lead
        } else if must_mate && (self.has_two_knights(leader) || self.has_wrong_corner(leader)) {
            0
        } else if must_mate && !own.can_promote && margin < MATING_LEAD && own.officers.len() <= 2 {
            if is_dead(self.rules, self.state) {
                0
            } else {
                lead / 8
            }
        } else if margin >= MATING_LEAD
            && !enemy.can_promote
            && enemy.officers.len() <= 1
            && let Some(prey) = enemy.king
        {
            let lead = if must_mate {
                lead.min(margin + 100)
            } else {
                lead
            };
            lead + self.cornering(leader, prey)
        } else if must_mate && self.has_opposite_bishops() {
            lead / 2
        } else {
            lead
        }
    }

    /// Whether a side has just two light leapers of one type, which can mate but not force it, against no pawn.
    fn has_two_knights(&self, leader: Color) -> bool {
        let own = &self.armies[leader];
        let is_knight = |square: Square| {
            let kind = self.kind_on(square);
            let role = self.state.role_on(square);
            kind.class == Class::Leaper
                && kind.worth < MATING_LEAD
                && (own.officers - self.state.roles[role]).is_empty()
                && !self
                    .rules
                    .attack_mask(
                        Piece {
                            color: leader,
                            role,
                        },
                        square,
                    )
                    .meets(self.rules.rings[square])
        };
        (own.pawns | self.armies[!leader].pawns).is_empty()
            && own.officers.len() == 2
            && own.officers.first().is_some_and(is_knight)
    }

    /// Whether a side has only pawns of one edge file, and no piece that could drive the other King from their corner.
    fn has_wrong_corner(&self, leader: Color) -> bool {
        let own = &self.armies[leader];
        let board = self.rules.board();
        let Some((pawn, king)) = own.pawns.first().zip(self.armies[!leader].king) else {
            return false;
        };
        let file = self.outlook(leader, pawn).file;
        let Some(corner) = board.square(file, leader.pick(board.ranks() - 1, 0)) else {
            return false;
        };
        let is_useless = |square: Square| {
            self.kind_on(square).is_color_bound
                && self.weights.dark.has(square) != self.weights.dark.has(corner)
        };
        (file == 0 || file == board.files() - 1)
            && (self.rules.rings[corner] | Bitboard::of(corner)).has(king)
            && self.rules.promotion.ranks == 1
            && self.armies[!leader].pawns.is_empty()
            && own
                .pawns
                .into_iter()
                .all(|other| self.outlook(leader, other).file == file)
            && own.officers.into_iter().all(is_useless)
    }

    fn has_opposite_bishops(&self) -> bool {
        let bishop = |color: Color| {
            self.armies[color]
                .officers
                .single()
                .filter(|&square| self.kind_on(square).class == Class::Bishop)
        };
        let dark = self.weights.dark;
        bishop(Color::White)
            .zip(bishop(Color::Black))
            .is_some_and(|(white, black)| dark.has(white) != dark.has(black))
    }

    /// Rewards driving a King to the edge, and to a corner that a lone colour-bound piece can attack.
    fn cornering(&self, leader: Color, prey: Square) -> Score {
        let own = &self.armies[leader];
        let board = self.rules.board();
        let dark = self.weights.dark;
        let steps = |a: &Outlook<W>, b: &Outlook<W>| {
            Score::from(a.file.abs_diff(b.file) + a.rank.abs_diff(b.rank))
        };
        let at = |square: Square| self.outlook(leader, square);
        let bound: Bitboard<W> = own
            .officers
            .filter(|&square| self.kind_on(square).is_color_bound)
            .collect();
        let is_deadly = |&corner: &Square| {
            bound
                .single()
                .is_none_or(|square| dark.has(square) == dark.has(corner))
        };
        let corners = [0, board.files() - 1]
            .into_iter()
            .flat_map(|file| [0, board.ranks() - 1].map(|rank| board.square(file, rank)));
        let to_corner = corners
            .flatten()
            .filter(is_deadly)
            .map(|corner| steps(at(prey), at(corner)))
            .min()
            .unwrap_or(0);
        let runners: Score = own.pawns.map(|square| at(square).running).sum();
        let edge = (150.0 * (1.0 - centrality(board, prey))) as Score;
        600 + edge + runners
            - 24 * to_corner
            - 14 * own.king.map_or(0, |king| steps(at(prey), at(king)))
    }
}
