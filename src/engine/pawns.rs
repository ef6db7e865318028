//! The terms for pawns: their structure, their races, and the shelter that they give.

use super::Score;
use super::evaluation::{Judge, Tally};
use super::terms::{
    BACKWARD, DOUBLED, ISOLATED, PASSED, PASSED_ESCORT, PHALANX, PUSH_THREAT, RANKS, SHELTER,
    STORM, SUPPORTED,
};
use super::values::Tapered;
use super::weights::Outlook;
use crate::rules::{Bitboard, Color, Piece};

/// The distance past which a King has no part in a pawn's race.
const FAR: Score = 5;

impl<const W: usize, T: Tally> Judge<'_, W, T> {
    pub fn weigh_pawns(&mut self, color: Color) {
        let Judge {
            rules,
            weights,
            state,
            ..
        } = *self;
        let (own, enemy) = (self.armies[color], self.armies[!color]);
        let steps =
            Bitboard::FULL - state.occupied() - enemy.pawn_attacks - (enemy.reach() - own.reach());
        let mut fastest: Option<u8> = None;
        let mut push_attacks = Bitboard::EMPTY;
        for square in own.pawns {
            let role = state.role_on(square);
            let outlook = self.outlook(color, square);
            let is_open = usize::from(!outlook.road.meets(enemy.pawns));
            if !outlook.flanks.meets(own.pawns) {
                self.add(color, ISOLATED.of(is_open), 1);
            } else if !(outlook.flanks - outlook.front).meets(own.pawns)
                && outlook.stop.meets(enemy.pawn_attacks)
            {
                self.add(color, BACKWARD.of(is_open), 1);
            }
            if own.pawn_attacks.has(square) {
                self.add(color, SUPPORTED.of(outlook.row), 1);
            }
            if outlook.sides.meets(own.pawns) {
                self.add(color, PHALANX.of(outlook.row), 1);
            }
            if let Some(stop) = (outlook.stop & steps).first() {
                push_attacks |= rules.attack_mask(Piece { color, role }, stop);
            }
            if outlook.road.meets(own.pawns) {
                self.add(color, DOUBLED.of(0), 1);
            } else if weights.kinds[role.index()].promotes && !outlook.front.meets(enemy.pawns) {
                self.weigh_runner(color, outlook);
                if enemy.officers.is_empty() && self.outruns_king(color, outlook) {
                    fastest = Some(fastest.map_or(outlook.to_go, |steps| steps.min(outlook.to_go)));
                }
            }
        }
        self.add_each(color, PUSH_THREAT.of(0), push_attacks & enemy.officers);
        if let Some(steps) = fastest {
            self.add_fixed(
                color,
                Tapered::new(0, weights.prize * (12 - Score::from(steps).min(8)) / 20),
            );
        }
    }

    /// A pawn that no pawn can stop. In Passed Pawns that is every pawn, from the first move.
    #[inline(always)]
    fn weigh_runner(&mut self, color: Color, outlook: &Outlook<W>) {
        let column = usize::from(outlook.to_go).min(RANKS) - 1;
        let enemy_reach = self.armies[!color].reach();
        let conditions = [
            true,
            outlook.stop.meets(self.state.occupied()),
            outlook.stop.meets(enemy_reach),
            outlook.stop.meets(self.armies[color].reach()),
            !outlook.road.meets(enemy_reach | self.state.occupied()),
        ];
        for (row, holds) in conditions.into_iter().enumerate() {
            self.add(color, PASSED.at(row, column), holds.into());
        }
        // What the prize is depends on the variant, so this much is not tuned.
        self.add_fixed(color, Tapered::new(outlook.running / 2, outlook.running));
        let ahead = outlook
            .stop
            .first()
            .map_or(outlook, |square| self.outlook(color, square));
        for (row, side) in [color, !color].into_iter().enumerate() {
            if let Some(king) = self.armies[side].king {
                self.add(
                    color,
                    PASSED_ESCORT.at(row, column),
                    ahead.distance(self.outlook(side, king)).min(FAR) - 3,
                );
            }
        }
    }

    /// The rule of the square.
    fn outruns_king(&self, color: Color, outlook: &Outlook<W>) -> bool {
        let king = self.armies[!color]
            .king
            .map(|king| self.outlook(color, king));
        let goal = outlook
            .road
            .map(|square| self.outlook(color, square))
            .max_by_key(|other| other.distance(outlook));
        let lead = Score::from(outlook.to_go) + Score::from(self.state.turn != color);
        !outlook.road.meets(self.state.occupied())
            && goal
                .zip(king)
                .is_some_and(|(goal, king)| goal.distance(king) > lead)
    }

    /// The nearest pawn of each side ahead of a King, on its own file and on those beside it.
    pub fn weigh_shelter(&mut self, color: Color) {
        let Some(king) = self.armies[color].king else {
            return;
        };
        for square in self.outlook(color, king).sides | Bitboard::of(king) {
            let outlook = self.outlook(color, square);
            let file = outlook.road | Bitboard::of(square);
            for (term, side) in [(SHELTER, color), (STORM, !color)] {
                let ranks = (file & self.armies[side].pawns)
                    .map(|pawn| self.outlook(color, pawn).rank.abs_diff(outlook.rank));
                let column = ranks
                    .min()
                    .map_or(4, |ranks| usize::from(ranks.clamp(1, 4)) - 1);
                self.add(color, term.at(usize::from(square != king), column), 1);
            }
        }
    }
}
