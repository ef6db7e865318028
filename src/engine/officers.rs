//! The terms for pieces other than pawns: where they can go, and what they attack.

use arrayvec::ArrayVec;

use super::Score;
use super::evaluation::{Judge, Tally};
use super::kinds::Kind;
use super::terms::{
    CRAMPING, Class, HANGING, KING_DISTANCE, LESSER_THREAT, MOBILITIES, MOBILITY, OPEN_ROAD,
    OUTPOST, PAIR, PAWN_THREAT, RING_ATTACK, SAFE_CHECK,
};
use crate::rules::{Bitboard, Color, Piece, Role, Square};

/// By how much a piece must be worth less than another for its attack to be a threat even so.
const LESSER_BY: Score = 100;
/// The distance from a King past which a piece is merely far.
const FAR: Score = 6;

/// What the officers of each type attack, and how many times they attack the other King's ring.
pub(super) type Survey<const W: usize> = ArrayVec<(Role, Bitboard<W>, Score), { Role::MAX }>;

impl<const W: usize, T: Tally> Judge<'_, W, T> {
    /// Weighs each officer by itself, and finds what they attack.
    pub fn survey_officers(&mut self, color: Color) -> Survey<W> {
        let Judge {
            rules,
            weights,
            state,
            ..
        } = *self;
        let enemy = self.armies[!color];
        let own = self.armies[color];
        let occupied = state.occupied();
        let room = Bitboard::FULL - enemy.pawn_attacks - own.pawns - state.kings(rules, color);
        let mut survey = Survey::new();
        for (role, kind) in rules.roles().zip(&weights.kinds) {
            let piece = Piece { color, role };
            let pieces = state.pieces(piece) & own.officers;
            if pieces.is_empty() {
                continue;
            }
            let mut all = Bitboard::EMPTY;
            let mut hits = 0;
            for square in pieces {
                let attacks = rules.attacks(piece, square, occupied);
                all |= attacks;
                self.armies[color].add_attacks(attacks);
                if attacks.meets(enemy.ring) {
                    self.armies[color].attackers += 1;
                    hits += (attacks & enemy.ring).len() as Score;
                }
                let column = (((attacks & room).len() * kind.mobility_scale) >> 8) as usize;
                self.add(
                    color,
                    MOBILITY.at(kind.class as usize, column.min(MOBILITIES - 1)),
                    1,
                );
                self.weigh_post(color, kind, square);
            }
            if kind.is_color_bound
                && pieces.meets(weights.dark)
                && !(pieces - weights.dark).is_empty()
            {
                self.add(color, PAIR.of(0), 1);
            }
            survey.push((role, all, hits));
        }
        survey
    }

    /// How an officer stands to the Kings and the pawns.
    #[inline(always)]
    fn weigh_post(&mut self, color: Color, kind: &Kind, square: Square) {
        let class = kind.class as usize;
        let outlook = self.outlook(color, square);
        for (column, side) in [color, !color].into_iter().enumerate() {
            if let Some(king) = self.armies[side].king {
                // Counted from the middle of its range, so that it leaves the piece's worth alone.
                let steps = outlook.distance(self.outlook(color, king)).min(FAR) - 4;
                self.add(color, KING_DISTANCE.at(class, column), steps);
            }
        }
        let (pawns, enemy_pawns) = (self.armies[color].pawns, self.armies[!color].pawns);
        if !outlook.road.meets(pawns) {
            self.add(
                color,
                OPEN_ROAD.at(class, usize::from(!outlook.road.meets(enemy_pawns))),
                1,
            );
        }
        if (3..6).contains(&outlook.row) && !(outlook.front - outlook.road).meets(enemy_pawns) {
            self.add(
                color,
                OUTPOST.at(
                    class,
                    usize::from(self.armies[color].pawn_attacks.has(square)),
                ),
                1,
            );
        }
        if kind.is_color_bound {
            let dark = self.weights.dark;
            let alike = if dark.has(square) {
                pawns & dark
            } else {
                pawns - dark
            };
            self.add_each(color, CRAMPING.of(0), alike);
            self.add_each(
                color,
                CRAMPING.of(1),
                alike & enemy_pawns.rotated(self.weights.stride[!color]),
            );
        }
    }

    /// Weighs what a side's attacks threaten, once both sides' are known.
    pub fn weigh_attacks(&mut self, color: Color, survey: &Survey<W>) {
        let Judge {
            rules,
            weights,
            state,
            ..
        } = *self;
        let (own, enemy) = (self.armies[color], self.armies[!color]);
        let row = usize::from(state.turn == color);
        for square in (enemy.officers | enemy.pawns) & own.reach() {
            let victim = &weights.kinds[state.role_on(square).index()];
            let class = victim.class as usize;
            let is_lesser = |&(role, attacks, _): &(Role, Bitboard<W>, Score)| {
                attacks.has(square) && weights.worth(role) + LESSER_BY < victim.worth
            };
            if own.pawn_attacks.has(square) {
                self.add(color, PAWN_THREAT.at(row, class), 1);
            } else if victim.class != Class::Pawn && survey.iter().any(is_lesser) {
                self.add(color, LESSER_THREAT.at(row, class), 1);
            }
            if !enemy.reach().has(square) {
                self.add(color, HANGING.at(row, class), 1);
            }
        }
        let Some(king) = enemy.king else {
            return;
        };
        let safe = Bitboard::FULL
            - state.colors[color]
            - enemy.attacks
            - (enemy.ring - own.doubled_attacks);
        for &(role, attacks, hits) in survey {
            let class = weights.kinds[role.index()].class as usize;
            if hits > 0 {
                self.add(color, RING_ATTACK.at(own.attackers.min(3) - 1, class), hits);
            }
            // A piece checks from where the King would attack it, if the King were such a piece.
            let twin = Piece {
                color: !color,
                role,
            };
            let posts = attacks & safe & rules.attack_mask(twin, king);
            if !posts.is_empty() && posts.meets(rules.attacks(twin, king, state.occupied())) {
                self.add(
                    color,
                    SAFE_CHECK.at(usize::from(own.attackers >= 2), class),
                    1,
                );
            }
        }
    }
}
