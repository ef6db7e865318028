//! Legal move generation.

use super::castling::Castling;
use super::special_moves::Listing;
use super::tables::{MoveGroup, Tables};
use super::threats::Restraints;
use super::{Bitboard, Checks, Move, MoveKind, Piece, Role, Rules, Square, State};

impl<const W: usize> State<W> {
    /// Appends every legal move to `moves`.
    pub fn legal_moves(&self, rules: &Rules<W>, moves: &mut Vec<Move>) {
        if rules.is_orthodox {
            self.generate(rules, Bitboard::FULL, moves);
            self.castling_moves(rules, moves);
        } else {
            self.lawful_moves(rules, Listing::All, moves);
        }
    }

    /// Replaces `moves` with the legal moves that end on a square: those of `movers`, and any drops.
    /// It lists no others on the way.
    pub fn legal_moves_to(
        &self,
        rules: &Rules<W>,
        movers: Bitboard<W>,
        to: Square,
        moves: &mut Vec<Move>,
    ) {
        moves.clear();
        if self.decision(rules).is_some() {
            return;
        }
        let state = self.restricted(rules);
        for from in self.colors[self.turn] & movers {
            state.safe_moves(rules, from, Bitboard::of(to), Bitboard::FULL, moves);
        }
        if self.skipped.has(to) {
            state.en_passant_moves(rules, 0, moves);
        }
        if rules
            .all_castlings(self.turn)
            .iter()
            .any(|castling| castling.king_to == to)
        {
            state.castling_moves(rules, moves);
        }
        moves.retain(|mv| mv.to == to && movers.has(mv.from));
        if !rules.is_orthodox {
            state.drops(rules, Bitboard::of(to), moves);
            state.keep_lawful(rules, moves);
        }
    }

    /// Whether there is a legal move. It stops at the first.
    pub fn can_move(&self, rules: &Rules<W>) -> bool {
        if self.decision(rules).is_some() {
            return false;
        } else if self.restricted(rules).can_reach(rules, Bitboard::FULL) {
            return true;
        }
        let mut moves = Vec::new();
        self.legal_moves(rules, &mut moves);
        !moves.is_empty()
    }

    /// The legal move between two squares, if the laws are orthodox, and it is no promotion or castling and cannot be an en passant capture.
    pub(super) fn plain_move(&self, rules: &Rules<W>, from: Square, to: Square) -> Option<Move> {
        let mut moves = Vec::new();
        if rules.is_orthodox && self.colors[self.turn].has(from) && !self.skipped.has(to) {
            self.piece_moves(rules, from, Bitboard::of(to), Bitboard::FULL, &mut moves);
        }
        moves
            .pop()
            .filter(|&mv| mv.promotion.is_none() && self.is_safe(rules, mv))
    }

    /// Appends the legal captures and the moves that may promote.
    pub fn forcing_moves(&self, rules: &Rules<W>, moves: &mut Vec<Move>) {
        if rules.is_orthodox {
            self.generate(rules, self.colors[!self.turn], moves);
        } else {
            self.lawful_moves(rules, Listing::Forcing, moves);
        }
    }

    /// Appends the legal moves that end on `goal`, may promote or take en passant, but no castling.
    pub(super) fn generate(&self, rules: &Rules<W>, goal: Bitboard<W>, moves: &mut Vec<Move>) {
        let base = moves.len();
        let king = self.kings(rules, self.turn);
        let Restraints {
            evasions,
            pinned,
            pin_lines,
            danger,
        } = Restraints::survey(rules, self);
        let free = self.colors[self.turn] - pinned;
        for (tables, &pieces) in rules.tables[self.turn].iter().zip(self.roles.iter()) {
            if pieces.meets(free) {
                let allowed = if pieces.meets(king) {
                    Bitboard::FULL - danger
                } else {
                    evasions
                };
                self.add_moves(rules, tables, pieces & free, allowed, goal, moves);
            }
        }
        for from in pinned {
            self.safe_moves(rules, from, evasions & pin_lines, goal, moves);
        }
        if !self.skipped.is_empty() {
            self.en_passant_moves(rules, base, moves);
        }
    }

    /// [`State::piece_moves`], each made and tested. A choice of promotions needs only one test.
    pub(super) fn safe_moves(
        &self,
        rules: &Rules<W>,
        from: Square,
        allowed: Bitboard<W>,
        goal: Bitboard<W>,
        moves: &mut Vec<Move>,
    ) {
        let untested = moves.len();
        self.piece_moves(rules, from, allowed, goal, moves);
        let mut tested: Option<(Square, bool)> = None;
        let is_unsafe = |&mut mv: &mut Move| {
            let is_safe = match tested {
                Some((to, is_safe)) if to == mv.to => is_safe,
                _ => self.is_safe(rules, mv),
            };
            tested = Some((mv.to, is_safe));
            !is_safe
        };
        moves.extract_if(untested.., is_unsafe).for_each(drop);
    }

    /// Appends the safe en passant captures to this position's moves, which begin at `base`.
    fn en_passant_moves(&self, rules: &Rules<W>, base: usize, moves: &mut Vec<Move>) {
        self.for_each_en_passant(rules, |group, mv| {
            if self.is_safe(rules, mv) {
                // Coordinates could not tell the capture from a quiet move of the same piece to that square.
                moves
                    .extract_if(base.., |other| (other.from, other.to) == (mv.from, mv.to))
                    .for_each(drop);
                self.add_choices(rules, group, mv, moves);
            }
        });
    }

    /// Whether the mover's King is safe after `mv`: the reference that pins and evasions must match.
    pub(super) fn is_safe(&self, rules: &Rules<W>, mv: Move) -> bool {
        self.after(rules, mv).is_safe_for(rules, self.turn)
    }

    /// [`State::add_moves`] for the one piece on `from`.
    pub(super) fn piece_moves(
        &self,
        rules: &Rules<W>,
        from: Square,
        allowed: Bitboard<W>,
        goal: Bitboard<W>,
        moves: &mut Vec<Move>,
    ) {
        let tables = &rules.tables[self.turn][self.role_on(from).index()];
        self.add_moves(rules, tables, Bitboard::of(from), allowed, goal, moves);
    }

    /// Appends the moves of `pieces`, all of one type, that end in `allowed` and either end on `goal` or may promote.
    /// It leaves out castling and en passant, and takes no care of the King.
    #[inline(always)]
    fn add_moves(
        &self,
        rules: &Rules<W>,
        tables: &Tables<W>,
        pieces: Bitboard<W>,
        allowed: Bitboard<W>,
        goal: Bitboard<W>,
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
            if wanted.is_empty() || movers.is_empty() {
                continue;
            }
            if !group.shifts.is_empty() && !group.is_shadowed {
                for shift in &group.shifts {
                    let targets = shift.targets(movers, occupied) & wanted;
                    self.add_targets(rules, group, targets, |to| shift.origin(to), moves);
                }
                continue;
            }
            for from in movers {
                let mut targets = group.from(from).reach(occupied, wanted);
                if group.is_shadowed {
                    targets -= self.reached_by(&tables.groups[..index], from);
                }
                self.add_targets(rules, group, targets, |_| from, moves);
            }
        }
    }

    /// Appends a move group's moves to `targets`, each from its `origin`.
    #[inline(always)]
    fn add_targets(
        &self,
        rules: &Rules<W>,
        group: &MoveGroup<W>,
        targets: Bitboard<W>,
        origin: impl Fn(Square) -> Square,
        moves: &mut Vec<Move>,
    ) {
        if targets.is_empty() {
            return;
        }
        if targets.meets(group.promotion_zone) {
            targets
                .for_each(|to| self.add_choices(rules, group, group.step(origin(to), to), moves));
        } else {
            // Read once, since for all that the compiler knows a push may change the group.
            let model = group.step(Square(0), Square(0));
            targets.for_each(|to| {
                moves.push(Move {
                    from: origin(to),
                    to,
                    ..model
                })
            });
        }
    }

    /// The squares on which a move group may end, judging by what stands there.
    #[inline(always)]
    fn landings(&self, group: &MoveGroup<W>) -> Bitboard<W> {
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
    fn reached_by(&self, groups: &[MoveGroup<W>], from: Square) -> Bitboard<W> {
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
    fn add_choices(&self, rules: &Rules<W>, group: &MoveGroup<W>, mv: Move, moves: &mut Vec<Move>) {
        let may_promote = group.promotion_zone.has(mv.to);
        if may_promote {
            let choices = rules.promotion.choices.iter();
            moves.extend(
                choices
                    .filter(|&&role| self.may_become(rules, role))
                    .map(|&role| Move {
                        promotion: Some(role),
                        ..mv
                    }),
            );
        }
        if !(may_promote && rules.must_promote[self.turn].has(mv.to)) {
            moves.push(mv);
        }
    }

    /// Whether the side on move has that choice of promotion now.
    pub(super) fn may_become(&self, rules: &Rules<W>, role: Role) -> bool {
        let color = self.turn;
        rules
            .rations
            .as_ref()
            .is_none_or(|rations| self.pieces(Piece { color, role }).len() < rations[color][role])
    }

    /// Visits the en passant captures that the pieces can make, whether or not they expose the King.
    pub(super) fn for_each_en_passant(
        &self,
        rules: &Rules<W>,
        mut visit: impl FnMut(&MoveGroup<W>, Move),
    ) {
        for (tables, &pieces) in rules.tables[self.turn].iter().zip(self.roles.iter()) {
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
    pub fn legal_en_passant(&self, rules: &Rules<W>) -> Bitboard<W> {
        let mut squares = Bitboard::EMPTY;
        if !self.skipped.is_empty() && self.decision(rules).is_none() {
            self.for_each_en_passant(rules, |_, mv| {
                let is_barred =
                    rules.laws.checks == Checks::Forbidden && self.gives_check(rules, mv);
                if self.is_safe(rules, mv) && !is_barred {
                    squares |= Bitboard::of(mv.to);
                }
            });
        }
        squares
    }

    #[inline(always)]
    pub(super) fn castling_moves(&self, rules: &Rules<W>, moves: &mut Vec<Move>) {
        let king = self.kings(rules, self.turn);
        if !self.unmoved.meets(king) {
            return;
        }
        let others = self.occupied() - king;
        for castling in rules.all_castlings(self.turn) {
            if !castling.vacant.resized().meets(others) {
                self.add_castling(rules, castling, moves);
            }
        }
    }

    /// Appends a castling whose squares are vacant, if it is legal.
    fn add_castling(&self, rules: &Rules<W>, castling: &Castling, moves: &mut Vec<Move>) {
        let king = self.kings(rules, self.turn);
        let others = self.occupied() - king;
        let partner = self.pieces(Piece {
            color: self.turn,
            role: castling.partner,
        }) & Bitboard::of(castling.partner_from);
        if !self.unmoved.meets(partner) || !king.has(castling.king_from) {
            return;
        }
        // Where Kings that touch cannot be checked, the partner's move may be what shields the landing square.
        let exempt = if rules.laws.has_blasts() {
            Bitboard::of(castling.king_to)
        } else {
            Bitboard::EMPTY
        };
        let is_clear = |route: &Bitboard| {
            let route = route.resized();
            !route.meets(others - partner)
                && self
                    .attacked(rules, !self.turn, (route - exempt) | king, others)
                    .is_empty()
        };
        let mv = Move::castling(castling);
        if castling.routes.iter().any(is_clear) && self.is_safe(rules, mv) {
            moves.push(mv);
        }
    }

    /// Counts the leaves `depth` plies down, using the tail of `moves` as its stack.
    pub fn perft(&self, rules: &Rules<W>, depth: u32, moves: &mut Vec<Move>) -> u64 {
        if depth == 0 {
            return 1;
        }
        let base = moves.len();
        self.legal_moves(rules, moves);
        let own = base..moves.len();
        let leaves = match depth {
            1 => own.len() as u64,
            _ => own
                .map(|i| self.after(rules, moves[i]).perft(rules, depth - 1, moves))
                .sum(),
        };
        moves.truncate(base);
        leaves
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::notation::{all_variants, builtin_variant, parse_fen, parse_variant};
    use crate::rules::position::with_state;
    use crate::rules::{Captures, Position};

    fn check_against_making_each_move<const W: usize>(rules: &Rules<W>, state: &State<W>) {
        let mut legal = Vec::new();
        let mut reference = Vec::new();
        state.legal_moves(rules, &mut legal);
        assert_eq!(state.can_move(rules), !legal.is_empty());
        let (mut by_square, mut arrivals) = (Vec::new(), Vec::new());
        for to in rules.board.squares() {
            state.legal_moves_to(rules, Bitboard::FULL, to, &mut arrivals);
            by_square.append(&mut arrivals);
        }
        assert!(by_square.len() == legal.len() && legal.iter().all(|mv| by_square.contains(mv)));
        if legal.is_empty()
            || rules.laws.captures == Captures::Compulsory
            || rules.laws.checks == Checks::Forbidden
        {
            return;
        }
        for from in state.colors[state.turn] {
            state.piece_moves(rules, from, Bitboard::FULL, Bitboard::FULL, &mut reference);
        }
        reference.retain(|&mv| state.is_safe(rules, mv));
        let ordinary = legal
            .iter()
            .filter(|mv| matches!(mv.kind, MoveKind::Plain | MoveKind::DoubleStep));
        assert_eq!(ordinary.clone().count(), reference.len(), "{}", rules.id);
        assert!(
            ordinary.clone().all(|mv| reference.contains(mv)),
            "{}",
            rules.id
        );

        let mut forcing = Vec::new();
        state.forcing_moves(rules, &mut forcing);
        let may_promote = |mv: &Move| {
            legal.iter().any(|other| {
                other.promotion.is_some() && (other.from, other.to) == (mv.from, mv.to)
            })
        };
        let is_forcing = |mv: &Move| may_promote(mv) || state.victim(*mv).is_some();
        // In Grand Chess a pawn may reach the zone with nothing to promote to.
        if !rules.promotion.rationed.is_empty() {
            forcing.retain(is_forcing);
        }
        assert_eq!(
            forcing,
            legal.iter().copied().filter(is_forcing).collect::<Vec<_>>()
        );
    }

    #[test]
    fn pins_and_evasions_agree_with_making_each_move() {
        let mut random = fastrand::Rng::with_seed(1);
        let largest = parse_variant(include_str!("../../tests/data/largest.toml")).unwrap();
        for variant in all_variants()
            .chain([largest])
            .flat_map(|variant| std::iter::repeat_n(variant, 6))
        {
            let mut position = Position::start(&variant);
            for _ in 0..200 {
                with_state!(position, |rules, state| check_against_making_each_move(
                    rules, state
                ));
                let Some(mv) = random.choice(position.legal_moves()) else {
                    break;
                };
                position = position.after(mv);
            }
        }
    }

    #[test]
    fn moves_already_in_the_list_are_left_alone() {
        let chess = builtin_variant("chess").unwrap();
        let position = parse_fen(&chess, "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 2").unwrap();
        let mut moves = position.legal_moves();
        position.state::<1>().legal_moves(chess.rules(), &mut moves);
        assert_eq!(
            moves,
            [position.legal_moves(), position.legal_moves()].concat()
        );
    }
}
