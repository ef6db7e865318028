//! Legal move generation.

use super::tables::{MoveGroup, Tables};
use super::threats::Restraints;
use super::{Bitboard, Move, MoveKind, Piece, Square, State, Variant};

impl State {
    /// Appends every legal move to `moves`.
    pub fn legal_moves(&self, variant: &Variant, moves: &mut Vec<Move>) {
        self.generate(variant, Bitboard::FULL, moves);
        self.castling_moves(variant, moves);
    }

    /// Appends the legal captures and the moves that may promote.
    pub fn forcing_moves(&self, variant: &Variant, moves: &mut Vec<Move>) {
        self.generate(variant, self.colors[!self.turn], moves);
    }

    /// Appends the legal moves that end on `goal`, may promote or take en passant, but no castling.
    fn generate(&self, variant: &Variant, goal: Bitboard, moves: &mut Vec<Move>) {
        let base = moves.len();
        let king = self.king(variant, self.turn);
        let Restraints {
            evasions,
            pinned,
            pin_lines,
            danger,
        } = Restraints::survey(variant, self, king);
        let free = self.colors[self.turn] - pinned;
        for (tables, &pieces) in variant.tables[self.turn].iter().zip(&self.roles) {
            if pieces.meets(free) {
                let allowed = if pieces.has(king) {
                    Bitboard::FULL - danger
                } else {
                    evasions
                };
                self.add_moves(variant, tables, pieces & free, allowed, goal, moves);
            }
        }
        for from in pinned {
            let untested = moves.len();
            self.piece_moves(variant, from, evasions & pin_lines, goal, moves);
            moves
                .extract_if(untested.., |&mut mv| !self.is_safe(variant, mv))
                .for_each(drop);
        }
        if !self.skipped.is_empty() {
            self.for_each_en_passant(variant, |group, mv| {
                if self.is_safe(variant, mv) {
                    // Coordinates could not tell the capture from a quiet move of the same piece to that square.
                    moves
                        .extract_if(base.., |other| (other.from, other.to) == (mv.from, mv.to))
                        .for_each(drop);
                    self.add_choices(variant, group, mv, moves);
                }
            });
        }
    }

    /// Whether the mover's King is safe after `mv`: the reference that pins and evasions must match.
    pub(super) fn is_safe(&self, variant: &Variant, mv: Move) -> bool {
        self.after(variant, mv)
            .checkers(variant, self.turn)
            .is_empty()
    }

    /// [`State::add_moves`] for the one piece on `from`.
    pub(super) fn piece_moves(
        &self,
        variant: &Variant,
        from: Square,
        allowed: Bitboard,
        goal: Bitboard,
        moves: &mut Vec<Move>,
    ) {
        let tables = &variant.tables[self.turn][self.role_on(from).index()];
        self.add_moves(variant, tables, Bitboard::of(from), allowed, goal, moves);
    }

    /// Appends the moves of `pieces`, all of one type, that end in `allowed` and either end on `goal` or may promote.
    /// It leaves out castling and en passant, and takes no care of the King.
    #[inline(always)]
    fn add_moves(
        &self,
        variant: &Variant,
        tables: &Tables,
        pieces: Bitboard,
        allowed: Bitboard,
        goal: Bitboard,
        moves: &mut Vec<Move>,
    ) {
        let occupied = self.occupied();
        for (index, group) in tables.groups.iter().enumerate() {
            let movers = if group.terms.first_only {
                pieces & self.unmoved
            } else {
                pieces
            };
            let wanted = self.landings(group) & allowed & (goal | group.promotion_zone);
            if !group.shifts.is_empty() && !group.is_shadowed {
                for shift in &group.shifts {
                    let targets = shift.targets(movers, occupied) & wanted;
                    self.add_targets(variant, group, targets, |to| shift.origin(to), moves);
                }
                continue;
            }
            for from in movers {
                let mut targets = group.from(from).reach(occupied, wanted);
                if group.is_shadowed {
                    targets -= self.reached_by(&tables.groups[..index], from);
                }
                self.add_targets(variant, group, targets, |_| from, moves);
            }
        }
    }

    /// Appends a move group's moves to `targets`, each from its `origin`.
    #[inline(always)]
    fn add_targets(
        &self,
        variant: &Variant,
        group: &MoveGroup,
        targets: Bitboard,
        origin: impl Fn(Square) -> Square,
        moves: &mut Vec<Move>,
    ) {
        if targets.meets(group.promotion_zone) {
            targets
                .for_each(|to| self.add_choices(variant, group, group.step(origin(to), to), moves));
        } else {
            targets.for_each(|to| moves.push(group.step(origin(to), to)));
        }
    }

    /// The squares on which a move group may end, judging by what stands there.
    #[inline(always)]
    fn landings(&self, group: &MoveGroup) -> Bitboard {
        let empty = if group.terms.quiet {
            Bitboard::FULL - self.occupied()
        } else {
            Bitboard::EMPTY
        };
        if group.terms.captures {
            empty | self.colors[!self.turn]
        } else {
            empty
        }
    }

    #[cold]
    fn reached_by(&self, groups: &[MoveGroup], from: Square) -> Bitboard {
        let usable = groups.iter().filter(|group| self.may_use(group, from));
        usable
            .map(|group| {
                group
                    .from(from)
                    .reach(self.occupied(), self.landings(group))
            })
            .collect()
    }

    /// Appends `mv` with each promotion that it allows, and without one if that is allowed.
    #[inline(never)]
    fn add_choices(&self, variant: &Variant, group: &MoveGroup, mv: Move, moves: &mut Vec<Move>) {
        let may_promote = group.promotion_zone.has(mv.to);
        if may_promote {
            moves.extend(
                variant
                    .definition
                    .promotion
                    .choices
                    .iter()
                    .map(|&role| Move {
                        promotion: Some(role),
                        ..mv
                    }),
            );
        }
        if !(may_promote && variant.must_promote[self.turn].has(mv.to)) {
            moves.push(mv);
        }
    }

    /// Visits the en passant captures that the pieces can make, whether or not they expose the King.
    pub(super) fn for_each_en_passant(
        &self,
        variant: &Variant,
        mut visit: impl FnMut(&MoveGroup, Move),
    ) {
        for (tables, &pieces) in variant.tables[self.turn].iter().zip(&self.roles) {
            for group in tables.groups.iter().filter(|group| group.terms.en_passant) {
                for from in
                    (pieces & self.colors[self.turn]).filter(|&from| self.may_use(group, from))
                {
                    for to in group.from(from).reach(self.occupied(), self.skipped) {
                        visit(
                            group,
                            Move {
                                kind: MoveKind::EnPassant,
                                ..group.step(from, to)
                            },
                        );
                    }
                }
            }
        }
    }

    /// The skipped squares on which a capture is legal.
    pub fn legal_en_passant(&self, variant: &Variant) -> Bitboard {
        let mut squares = Bitboard::EMPTY;
        if !self.skipped.is_empty() {
            self.for_each_en_passant(variant, |_, mv| {
                if self.is_safe(variant, mv) {
                    squares |= Bitboard::of(mv.to);
                }
            });
        }
        squares
    }

    fn castling_moves(&self, variant: &Variant, moves: &mut Vec<Move>) {
        let king = self.pieces(Piece {
            color: self.turn,
            role: variant.king,
        });
        if !self.unmoved.meets(king) {
            return;
        }
        let others = self.occupied() - king;
        for castling in variant.castlings(self.turn) {
            if castling.vacant.meets(others) || !self.unmoved.has(castling.partner_from) {
                continue;
            }
            let is_clear = |&route: &Bitboard| {
                !route.meets(others)
                    && self
                        .attacked(variant, !self.turn, route | king, others)
                        .is_empty()
            };
            let mv = Move::castling(castling);
            if castling.routes.iter().any(is_clear) && self.is_safe(variant, mv) {
                moves.push(mv);
            }
        }
    }

    /// Counts the leaves `depth` plies down, using the tail of `moves` as its stack.
    pub fn perft(&self, variant: &Variant, depth: u32, moves: &mut Vec<Move>) -> u64 {
        if depth == 0 {
            return 1;
        }
        let base = moves.len();
        self.legal_moves(variant, moves);
        let own = base..moves.len();
        let leaves = match depth {
            1 => own.len() as u64,
            _ => own
                .map(|i| {
                    self.after(variant, moves[i])
                        .perft(variant, depth - 1, moves)
                })
                .sum(),
        };
        moves.truncate(base);
        leaves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{builtin_variant, builtin_variants, parse_fen};

    #[test]
    fn pins_and_evasions_agree_with_making_each_move() {
        let mut random = fastrand::Rng::with_seed(1);
        for variant in builtin_variants().flat_map(|variant| std::iter::repeat_n(variant, 12)) {
            let mut state = variant.start;
            for _ in 0..200 {
                let mut legal = Vec::new();
                let mut reference = Vec::new();
                state.legal_moves(&variant, &mut legal);
                for from in state.colors[state.turn] {
                    state.piece_moves(
                        &variant,
                        from,
                        Bitboard::FULL,
                        Bitboard::FULL,
                        &mut reference,
                    );
                }
                reference.retain(|&mv| state.is_safe(&variant, mv));
                let ordinary = legal
                    .iter()
                    .filter(|mv| !matches!(mv.kind, MoveKind::Castling | MoveKind::EnPassant));
                assert_eq!(
                    ordinary.clone().count(),
                    reference.len(),
                    "{}",
                    variant.id()
                );
                assert!(
                    ordinary.clone().all(|mv| reference.contains(mv)),
                    "{}",
                    variant.id()
                );

                let position = crate::rules::Position {
                    variant: variant.clone(),
                    state,
                };
                let by_square: Vec<Move> = variant
                    .board()
                    .squares()
                    .flat_map(|to| position.legal_moves_to(to))
                    .collect();
                assert!(
                    by_square.len() == legal.len() && legal.iter().all(|mv| by_square.contains(mv))
                );

                let mut forcing = Vec::new();
                state.forcing_moves(&variant, &mut forcing);
                let is_forcing = |mv: &Move| mv.promotion.is_some() || state.victim(*mv).is_some();
                assert_eq!(
                    forcing,
                    legal.iter().copied().filter(is_forcing).collect::<Vec<_>>()
                );
                let Some(&mv) = random.choice(&legal) else {
                    break;
                };
                state = state.after(&variant, mv);
            }
        }
    }

    #[test]
    fn moves_already_in_the_list_are_left_alone() {
        let chess = builtin_variant("chess").unwrap();
        let position = parse_fen(&chess, "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 2").unwrap();
        let mut moves = position.legal_moves();
        position.state.legal_moves(&chess, &mut moves);
        assert_eq!(
            moves,
            [position.legal_moves(), position.legal_moves()].concat()
        );
    }
}
