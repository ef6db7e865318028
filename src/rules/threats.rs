//! Attacks, checks and pins.
//!
//! Every path from an attacker to the King is treated as a line of its own. That one idea covers
//! sliders and multi-path pieces alike: a check is met only by closing every open path, and a piece
//! is pinned when it alone closes one. It does not cover hoppers, whose attack a move can create by
//! stepping into the line, so in a game that has them every move is made and tested.

use super::routes::Routes;
use super::tables::{MoveGroup, Tables};
use super::{Bitboard, Color, Piece, Square, State, Variant};

impl State {
    /// Whether the piece on `from` may use that move group now.
    pub(super) fn may_use(&self, group: &MoveGroup, from: Square) -> bool {
        !group.terms.first_only || self.unmoved.has(from)
    }

    /// Visits the capturing routes of `by`'s pieces on the squares that `posts` picks for each type.
    #[inline(always)]
    fn for_each_threat(
        &self,
        variant: &Variant,
        by: Color,
        posts: impl Fn(&Tables) -> Bitboard,
        mut visit: impl FnMut(Square, &Routes),
    ) {
        for (tables, &pieces) in variant.tables[by].iter().zip(&self.roles) {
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

    /// The squares of `zone` that `by` attacks when `occupied` stands in the way.
    pub(super) fn attacked(
        &self,
        variant: &Variant,
        by: Color,
        zone: Bitboard,
        occupied: Bitboard,
    ) -> Bitboard {
        zone.filter(|&square| !self.attackers(variant, by, square, occupied).is_empty())
            .collect()
    }

    /// Those of `by`'s pieces that attack `target` when `occupied` stands in the way, and are part of it.
    pub fn attackers(
        &self,
        variant: &Variant,
        by: Color,
        target: Square,
        occupied: Bitboard,
    ) -> Bitboard {
        let mut attackers = Bitboard::EMPTY;
        let posts = |tables: &Tables| tables.origins[target.index()] & occupied;
        self.for_each_threat(variant, by, posts, |from, routes| {
            if !routes.reach(occupied, Bitboard::of(target)).is_empty() {
                attackers |= Bitboard::of(from);
            }
        });
        attackers
    }

    /// The pieces that attack `color`'s King.
    pub fn checkers(&self, variant: &Variant, color: Color) -> Bitboard {
        self.attackers(variant, !color, self.king(variant, color), self.occupied())
    }
}

/// What the safety of its King asks of the side on move.
pub(super) struct Restraints {
    /// Where a piece other than the King must land: everywhere, unless there is a check.
    pub evasions: Bitboard,
    /// The pieces whose moves must each be tested.
    pub pinned: Bitboard,
    /// The squares that any of those could go to.
    pub pin_lines: Bitboard,
    /// The King's own destinations that the enemy attacks once it is lifted.
    pub danger: Bitboard,
}

impl Restraints {
    /// Finds the checks and pins against `king`, and the danger around it, in one pass.
    #[inline(always)]
    pub fn survey(variant: &Variant, state: &State, king: Square) -> Restraints {
        let own = state.colors[state.turn];
        let mut found = Restraints {
            evasions: Bitboard::FULL,
            pinned: Bitboard::EMPTY,
            pin_lines: Bitboard::EMPTY,
            danger: Bitboard::EMPTY,
        };
        if variant.has_hoppers {
            return Restraints {
                pinned: own,
                pin_lines: Bitboard::FULL,
                ..found
            };
        }
        let steps = variant.groups(Piece {
            color: state.turn,
            role: variant.king,
        });
        let zone = steps
            .iter()
            .map(|group| group.from(king).extent)
            .collect::<Bitboard>()
            - own;
        let occupied = state.occupied() - Bitboard::of(king);
        let posts = |tables: &Tables| tables.lookouts[king.index()];
        state.for_each_threat(variant, !state.turn, posts, |from, routes| {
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
        });
        found
    }
}
