//! Judging a position without searching it.
//!
//! It counts neither mobility nor attacks on the King: they slow the search, and won no match at equal nodes.

use super::values::{Tapered, centrality};
use super::weights::{Outlook, Weights};
use super::{Score, aims};
use crate::rules::{Bitboard, ByColor, Color, Piece, Rules, Square, State, is_dead};

const TEMPO: Score = 12;
const DOUBLED: Tapered = Tapered::new(-10, -20);
const ISOLATED: Tapered = Tapered::new(-10, -12);
const SUPPORTED: Tapered = Tapered::new(8, 6);
const SHELTERING: Tapered = Tapered::new(12, 0);
/// For colour-bound pieces of one type on both colours.
const PAIR: Tapered = Tapered::new(28, 50);
/// For each piece that a pawn attacks.
const THREAT: Tapered = Tapered::new(32, 26);
/// The lead below which pieces that cannot promote seldom force mate.
const MATING_LEAD: Score = 420;
/// Keeps every judgement apart from the scores of mates.
const CEILING: Score = 20_000;

/// What one side has, gathered before either is judged.
struct Army<const W: usize> {
    king: Option<Square>,
    foot: Bitboard<W>,
    /// The squares that its pawns attack.
    covered: Bitboard<W>,
    officers: Bitboard<W>,
    material: Score,
    phase: Score,
    can_promote: bool,
}

struct Judge<'a, const W: usize> {
    rules: &'a Rules<W>,
    weights: &'a Weights<W>,
    state: &'a State<W>,
    armies: ByColor<Army<W>>,
}

pub(super) fn evaluate<const W: usize>(
    rules: &Rules<W>,
    weights: &Weights<W>,
    state: &State<W>,
) -> Score {
    if weights.is_giveaway {
        return aims::giveaway(state);
    }
    let judge = Judge {
        rules,
        weights,
        state,
        armies: ByColor::new(|color| Army::new(rules, weights, state, color)),
    };
    let us = state.turn;
    let them = !state.turn;
    let Tapered { middle, end } = judge.side(us) - judge.side(them);
    let on_board = judge.armies[us].phase + judge.armies[them].phase;
    // With hands, no piece ever leaves the game.
    let material = if rules.laws.has_hands() {
        weights.full_phase
    } else {
        on_board.min(weights.full_phase)
    };
    let phase = material * 256 / weights.full_phase;
    let mut score = (middle * phase + end * (256 - phase)) / 256 + TEMPO;
    if !rules.is_orthodox {
        score +=
            aims::progress(rules, weights, state, us) - aims::progress(rules, weights, state, them);
    }
    let leader = if score > 0 { us } else { them };
    (score.signum() * judge.winning_chances(leader, score.abs())).clamp(-CEILING, CEILING)
}

impl<const W: usize> Army<W> {
    fn new(rules: &Rules<W>, weights: &Weights<W>, state: &State<W>, color: Color) -> Army<W> {
        let king = state.king(rules, color);
        let none = Bitboard::EMPTY;
        let mut army = Army {
            king,
            foot: none,
            covered: none,
            officers: none,
            material: 0,
            phase: 0,
            can_promote: false,
        };
        for (role, kind) in rules.roles().zip(&weights.kinds) {
            let piece = Piece { color, role };
            let pieces = state.pieces(piece);
            let count = pieces.len() as Score;
            army.material += kind.value.end * count;
            army.phase += kind.phase * count;
            army.can_promote |= kind.promotes && count > 0;
            if kind.is_foot {
                army.foot |= pieces;
                pieces.for_each(|square| army.covered |= rules.attack_mask(piece, square));
            } else if Some(role) != rules.king {
                army.officers |= pieces;
            }
        }
        army
    }
}

impl<const W: usize> Judge<'_, W> {
    fn outlook(&self, color: Color, square: Square) -> &Outlook<W> {
        &self.weights.outlooks[color][square.index()]
    }

    fn side(&self, color: Color) -> Tapered {
        let own = &self.armies[color];
        let king = own.king.map_or(Tapered::default(), |king| {
            let shelter = (self.outlook(color, king).shelter & own.foot).len().min(3) as Score;
            self.weights.kinds[self.state.role_on(king).index()].placement[color][king.index()]
                + SHELTERING * shelter
        });
        king + self.pawns(color) + self.officers(color)
    }

    fn officers(&self, color: Color) -> Tapered {
        let own = &self.armies[color];
        let dark = self.weights.dark;
        let mut total = THREAT * (own.covered & self.armies[!color].officers).len() as Score;
        for (role, kind) in self.rules.roles().zip(&self.weights.kinds) {
            let pieces = self.state.pieces(Piece { color, role }) & own.officers;
            if kind.is_color_bound && pieces.meets(dark) && !(pieces - dark).is_empty() {
                total += PAIR;
            }
            pieces.for_each(|square| total += kind.placement[color][square.index()]);
        }
        total
    }

    fn pawns(&self, color: Color) -> Tapered {
        let own = &self.armies[color];
        let enemy = &self.armies[!color];
        let mut total = SUPPORTED * (own.foot & own.covered).len() as Score;
        let mut fastest: Option<u8> = None;
        own.foot.for_each(|square| {
            let kind = &self.weights.kinds[self.state.role_on(square).index()];
            let outlook = self.outlook(color, square);
            total += kind.placement[color][square.index()];
            if !outlook.flanks.meets(own.foot) {
                total += ISOLATED;
            }
            if outlook.road.meets(own.foot) {
                total += DOUBLED;
            } else if kind.promotes && !outlook.front.meets(enemy.foot) {
                total += self.runner(color, outlook);
                if enemy.officers.is_empty() && self.outruns_king(color, outlook) {
                    fastest = Some(fastest.map_or(outlook.to_go, |steps| steps.min(outlook.to_go)));
                }
            }
        });
        total
            + Tapered::new(
                0,
                fastest.map_or(0, |steps| {
                    self.weights.prize * (12 - Score::from(steps).min(8)) / 20
                }),
            )
    }

    /// A pawn that no pawn can stop. In Passed Pawns that is every pawn, from the first move.
    fn runner(&self, color: Color, outlook: &Outlook<W>) -> Tapered {
        let stop = outlook.road & outlook.ring;
        let quarters = if stop.meets(self.state.colors[!color]) {
            2
        } else if outlook.road.meets(self.state.occupied()) {
            3
        } else {
            5
        };
        let ahead = stop
            .first()
            .map_or(outlook, |square| self.outlook(color, square));
        let distance = |side: Color| {
            let king = self.armies[side].king;
            king.map_or(5, |king| ahead.distance(self.outlook(side, king)).min(5))
        };
        let escort = outlook.running * (2 * distance(!color) - distance(color) - 3) / 12;
        let worth = outlook.running * quarters / 4;
        Tapered::new(worth / 2, worth + escort)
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

    /// A lead, as far as it can be turned into a mate.
    fn winning_chances(&self, leader: Color, lead: Score) -> Score {
        let own = &self.armies[leader];
        let enemy = &self.armies[!leader];
        let margin = own.material - enemy.material;
        let laws = &self.rules.laws;
        if laws.has_hands() || laws.goal.is_some() {
            lead
        } else if !laws.has_own_endings()
            && !own.can_promote
            && margin < MATING_LEAD
            && own.officers.len() <= 2
        {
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
            let lead = if laws.has_own_endings() {
                lead
            } else {
                lead.min(margin + 100)
            };
            lead + self.cornering(leader, prey)
        } else {
            // The nearer the fifty-move draw, the less a lead is worth.
            lead * (220 - self.state.quiet_plies.min(100) as Score) / 220
        }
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
            .filter(|&square| self.weights.kinds[self.state.role_on(square).index()].is_color_bound)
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
        let runners: Score = own.foot.map(|square| at(square).running).sum();
        let edge = (150.0 * (1.0 - centrality(board, prey))) as Score;
        600 + edge + runners
            - 24 * to_corner
            - 14 * own.king.map_or(0, |king| steps(at(prey), at(king)))
    }
}
