//! Attacks, checks and pins.
//!
//! Every path from an attacker to the King is treated as a line of its own. That one idea covers
//! sliders and multi-path pieces alike: a check is met only by closing every open path, and a piece
//! is pinned when it alone closes one. It does not cover hoppers, whose attack a move can create by
//! stepping into the line, or blasts, which clear lines. In a variant that has either, every move is made and tested.

use super::routes::Routes;
use super::tables::{MoveGroup, Tables};
use super::{Bitboard, Color, Piece, Rules, Square, State};

impl<const W: usize> State<W> {
    /// Whether the piece on `from` may use that move group now.
    pub(super) fn may_use(&self, group: &MoveGroup<W>, from: Square) -> bool {
        !group.terms.first_only || self.unmoved.has(from)
    }

    /// Visits the capturing routes of `by`'s pieces on the squares that `posts` picks for each type.
    #[inline(always)]
    fn for_each_threat(
        &self,
        rules: &Rules<W>,
        by: Color,
        posts: impl Fn(&Tables<W>) -> Bitboard<W>,
        mut visit: impl FnMut(Square, &Routes<W>),
    ) {
        for (tables, &pieces) in rules.tables[by].iter().zip(self.roles.iter()) {
            for from in pieces & self.colors[by] & posts(tables) {
                for group in tables
                    .groups
                    .iter()
                    .filter(|group| group.terms.captures && self.may_use(group, from))
                {
                    visit(from, group.from(from));
                }
            }
        }
    }

    /// The squares of `zone` on which `by` would check a King, when `occupied` stands in the way.
    pub(super) fn attacked(
        &self,
        rules: &Rules<W>,
        by: Color,
        zone: Bitboard<W>,
        occupied: Bitboard<W>,
    ) -> Bitboard<W> {
        zone.filter(|&square| !self.checkers_at(rules, by, square, occupied).is_empty())
            .collect()
    }

    /// Those of `by`'s pieces that would check a King on `target`. With blasts, no capture may destroy `by`'s own King.
    #[inline(always)]
    fn checkers_at(
        &self,
        rules: &Rules<W>,
        by: Color,
        target: Square,
        occupied: Bitboard<W>,
    ) -> Bitboard<W> {
        let attackers = self.attackers(rules, by, target, occupied);
        if attackers.is_empty() || !rules.laws.has_blasts() {
            return attackers;
        }
        let king = self.kings(rules, by);
        if king.meets(rules.rings[target]) {
            Bitboard::EMPTY
        } else {
            attackers - king
        }
    }

    /// Those of `by`'s pieces that attack `target` when `occupied` stands in the way, and are part of it.
    pub fn attackers(
        &self,
        rules: &Rules<W>,
        by: Color,
        target: Square,
        occupied: Bitboard<W>,
    ) -> Bitboard<W> {
        let mut attackers = Bitboard::EMPTY;
        let posts = |tables: &Tables<W>| tables.origins[target] & occupied;
        self.for_each_threat(rules, by, posts, |from, routes| {
            if !routes.reach(occupied, Bitboard::of(target)).is_empty() {
                attackers |= Bitboard::of(from);
            }
        });
        attackers
    }

    /// The pieces that attack `color`'s King.
    pub fn checkers(&self, rules: &Rules<W>, color: Color) -> Bitboard<W> {
        self.king(rules, color).map_or(Bitboard::EMPTY, |king| {
            self.checkers_at(rules, !color, king, self.occupied())
        })
    }

    /// Whether `color` may leave this position behind: with its King out of check, or with the enemy's blown up.
    pub(super) fn is_safe_for(&self, rules: &Rules<W>, color: Color) -> bool {
        if rules.laws.has_blasts() {
            if self.has_lost_king(rules, color) {
                return false;
            } else if self.has_lost_king(rules, !color) {
                return true;
            }
        }
        self.checkers(rules, color).is_empty()
    }
}

/// What the safety of its King asks of the side on move.
pub(super) struct Restraints<const W: usize> {
    /// Where a piece other than the King must land: everywhere, unless there is a check.
    pub evasions: Bitboard<W>,
    /// The pieces whose moves must each be tested.
    pub pinned: Bitboard<W>,
    /// The squares that any of those could go to.
    pub pin_lines: Bitboard<W>,
    /// The King's own destinations that the enemy attacks once it is lifted.
    pub danger: Bitboard<W>,
}

impl<const W: usize> Restraints<W> {
    /// Finds the checks and pins against its King, and the danger around that, in one pass.
    #[inline(always)]
    pub fn survey(rules: &Rules<W>, state: &State<W>) -> Restraints<W> {
        let own = state.colors[state.turn];
        let mut found = Restraints {
            evasions: Bitboard::FULL,
            pinned: Bitboard::EMPTY,
            pin_lines: Bitboard::EMPTY,
            danger: Bitboard::EMPTY,
        };
        let Some(king) = state.king(rules, state.turn) else {
            return found;
        };
        if rules.tests_every_move {
            return Restraints {
                pinned: own,
                pin_lines: Bitboard::FULL,
                ..found
            };
        }
        let steps = rules.groups(Piece {
            color: state.turn,
            role: state.role_on(king),
        });
        let zone = steps
            .iter()
            .map(|group| group.from(king).extent)
            .collect::<Bitboard<W>>()
            - own;
        let occupied = state.occupied() - Bitboard::of(king);
        let posts = |tables: &Tables<W>| tables.lookouts[king];
        state.for_each_threat(
            rules,
            !state.turn,
            posts,
            #[inline(always)]
            |from, routes| {
                found.danger |= routes.reach(occupied, zone);
                if routes.extent.has(king) {
                    routes.for_each_path(king, |path| {
                        let blockers = path & occupied;
                        let line = path | Bitboard::of(from);
                        if blockers.is_empty() {
                            found.evasions &= line;
                        } else if blockers.single().is_some() && blockers.meets(own) {
                            found.pinned |= blockers;
                            found.pin_lines |= line;
                        }
                    });
                }
            },
        );
        found
    }
}
