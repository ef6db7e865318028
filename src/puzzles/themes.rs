//! What a puzzle is about.

use crate::engine::piece_worths;
use crate::rules::{Color, Game, Move, PieceClass, Position, Square};

/// A pawn this near to promoting is in a race.
const RACING_STEPS: u8 = 3;
/// In pawns, the least that a sacrifice gives up.
const SACRIFICE: f64 = 1.5;

macro_rules! themes {
    ($($theme:ident = $name:literal, $difficulty:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Theme {
            $($theme),*
        }

        impl Theme {
            const ALL: &[Theme] = &[$(Theme::$theme),*];

            /// As it is stored and printed.
            pub fn name(self) -> &'static str {
                match self {
                    $(Theme::$theme => $name),*
                }
            }

            /// What it adds to a puzzle's rating.
            pub(super) fn difficulty(self) -> u32 {
                match self {
                    $(Theme::$theme => $difficulty),*
                }
            }
        }
    };
}

themes! {
    MateIn1 = "mate-in-1", 0;
    MateIn2 = "mate-in-2", 0;
    MateIn3 = "mate-in-3", 50;
    Advantage = "advantage", 100;
    Fork = "fork", 0;
    DrakeFork = "drake-fork", 30;
    Pin = "pin", 60;
    DoublePin = "double-pin", 160;
    DiscoveredCheck = "discovered-check", 60;
    Sacrifice = "sacrifice", 220;
    QuietMove = "quiet-move", 220;
    OpenPath = "open-path", 80;
    Promotion = "promotion", 0;
    PawnRace = "pawn-race", 60;
    Drop = "drop", 40;
    Blast = "blast", 0;
}

impl Theme {
    pub(super) fn named(name: &str) -> Option<Theme> {
        Theme::ALL
            .iter()
            .copied()
            .find(|theme| theme.name() == name)
    }
}

/// One of the solver's moves, with what comes of it.
struct Step<'g> {
    before: &'g Position,
    mv: Move,
    after: Position,
    reply: Option<Move>,
    next: Option<Move>,
    /// In pawns, by role.
    worths: &'g [f64],
}

impl Step<'_> {
    fn solver(&self) -> Color {
        self.before.turn()
    }

    fn worth(&self, position: &Position, square: Square) -> f64 {
        position
            .piece_at(square)
            .map_or(0.0, |piece| self.worths[piece.role.index()])
    }

    /// The piece attacks two things that matter, and takes one of them next.
    fn is_fork(&self) -> bool {
        let (after, enemy) = (&self.after, !self.solver());
        let matters = |&square: &Square| {
            after
                .piece_at(square)
                .is_some_and(|piece| piece.color == enemy)
                && (after.king_of(enemy) == Some(square)
                    || self.worth(after, square) > self.worth(after, self.mv.to)
                    || !after.is_attacked(square, enemy))
        };
        let targets: Vec<Square> = after
            .attacks_from(self.mv.to, None)
            .filter(matters)
            .collect();
        targets.len() >= 2
            && self
                .next
                .is_some_and(|next| next.from == self.mv.to && targets.contains(&next.to))
    }

    /// The enemy pieces that the one on `from` pins to their King.
    fn pinned_by(&self, from: Square) -> Vec<Square> {
        let (after, enemy) = (&self.after, !self.solver());
        let Some(king) = after
            .king_of(enemy)
            .filter(|&king| !after.attacks_from(from, None).has(king))
        else {
            return Vec::new();
        };
        let enemies = after
            .pieces()
            .filter(|(_, piece)| piece.color == enemy)
            .map(|(square, _)| square);
        enemies
            .filter(|&square| after.attacks_from(from, Some(square)).has(king))
            .collect()
    }

    /// A pin counts if this move makes it, if the pinned piece is taken next, or if it would otherwise take this one.
    fn pins(&self) -> Option<Theme> {
        let own = self
            .after
            .pieces()
            .filter(|(_, piece)| piece.color == self.solver());
        let matters = |from: Square, pinned: Square| {
            from == self.mv.to
                || self.next.is_some_and(|next| next.to == pinned)
                || self.after.attacks_from(pinned, None).has(self.mv.to)
        };
        let counts = own.map(|(from, _)| {
            let pinned = self.pinned_by(from);
            if pinned.iter().any(|&square| matters(from, square)) {
                pinned.len()
            } else {
                0
            }
        });
        match counts.max()? {
            0 => None,
            1 => Some(Theme::Pin),
            _ => Some(Theme::DoublePin),
        }
    }

    fn is_sacrifice(&self) -> bool {
        let given = self.worth(self.before, self.mv.from) - self.worth(self.before, self.mv.to);
        let given = self
            .mv
            .dropped()
            .map_or(given, |role| self.worths[role.index()]);
        let is_taken = self.reply.is_some_and(|reply| reply.to == self.mv.to);
        is_taken && given >= SACRIFICE && self.next.is_none_or(|next| next.to != self.mv.to)
    }

    /// A pawn advances while each side has one near to promoting.
    fn is_race(&self) -> bool {
        let board = self.after.board();
        let is_near = |color: Color| {
            self.before.pieces().any(|(square, piece)| {
                piece.color == color
                    && self.before.variant().piece_type(piece.role).promotes
                    && board.relative_rank(square, !color) <= RACING_STEPS
            })
        };
        self.mv.is_pawn_move()
            && board.relative_rank(self.mv.to, !self.solver()) < RACING_STEPS
            && Color::ALL.into_iter().all(is_near)
    }

    fn themes(&self) -> impl Iterator<Item = Theme> {
        let Step { before, mv, .. } = *self;
        let variant = before.variant();
        let is_leaping_pawn = variant.piece_type(before.mover(mv)).class == PieceClass::Pawn
            && mv.origin().is_some()
            && !mv.is_pawn_move();
        let is_discovery = self.after.checkers().any(|square| square != mv.to) && !mv.is_castling();
        let signs = [
            (
                self.is_fork(),
                if is_leaping_pawn {
                    Theme::DrakeFork
                } else {
                    Theme::Fork
                },
            ),
            (is_discovery, Theme::DiscoveredCheck),
            (self.is_sacrifice(), Theme::Sacrifice),
            (before.open_walk(mv.from, mv.to).is_some(), Theme::OpenPath),
            (mv.promotion.is_some(), Theme::Promotion),
            (self.is_race(), Theme::PawnRace),
            (mv.dropped().is_some(), Theme::Drop),
            (
                variant.laws().has_blasts() && before.victim(mv).is_some(),
                Theme::Blast,
            ),
        ];
        signs
            .into_iter()
            .filter_map(|(holds, theme)| holds.then_some(theme))
            .chain(self.pins())
    }
}

/// The themes of a solution. The first says what it achieves.
pub(super) fn of(solution: &Game) -> Vec<Theme> {
    let moves = solution.moves();
    let worths = piece_worths(solution.start().variant());
    let mut found = vec![match moves.len().div_ceil(2) {
        _ if !solution.status().is_over() => Theme::Advantage,
        1 => Theme::MateIn1,
        2 => Theme::MateIn2,
        _ => Theme::MateIn3,
    }];
    for (ply, (before, mv)) in solution.history().enumerate().step_by(2) {
        let step = Step {
            before,
            mv,
            after: before.after(mv),
            reply: moves.get(ply + 1).copied(),
            next: moves.get(ply + 2).copied(),
            worths: &worths,
        };
        let is_quiet = !before.is_check()
            && !step.after.is_check()
            && before.victim(mv).is_none()
            && mv.promotion.is_none();
        found.extend((ply == 0 && is_quiet && moves.len() > 2).then_some(Theme::QuietMove));
        found.extend(step.themes());
    }
    Theme::ALL
        .iter()
        .copied()
        .filter(|theme| found.contains(theme))
        .collect()
}
