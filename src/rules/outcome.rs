//! How a position ends the game. The host, PGN and the search all ask here.

use std::fmt;

use super::laws::{BareKing, Race, Stalemate};
use super::{Bitboard, Color, Rules, State};

/// How a game stands. It displays as one lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Play goes on.
    Play,
    /// Play goes on, and the side on move is in check.
    Check,
    /// Play goes on, but a draw may be claimed, by repetition or after fifty moves.
    Claimable,
    /// The side on move has lost.
    Checkmate,
    /// The side on move has no legal move. That is a draw, unless the variant says otherwise: see [`super::Game::winner`].
    Stalemate,
    /// Drawn: neither side can win with the pieces that remain.
    Dead,
    /// Drawn: the position stands for the fifth time.
    Fivefold,
    /// Drawn: seventy-five moves each without a capture or a pawn move.
    SeventyFive,
    /// A King has reached its goal. If both have, it is a draw.
    Goal,
    /// A side has given the number of checks that wins.
    Checks,
    /// A King has been blown up.
    Blast,
    /// A side has no pieces left.
    Eliminated,
    /// A side has lost by having only its King.
    Bared,
}

impl Status {
    /// Whether the rules have ended the game.
    pub fn is_over(self) -> bool {
        !matches!(self, Status::Play | Status::Check | Status::Claimable)
    }
}

/// The result of a game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win(Color),
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Win(color) => Some(color),
            Outcome::Draw => None,
        }
    }

    /// As PGN and XBoard write it.
    pub fn score(self) -> &'static str {
        match self {
            Outcome::Win(Color::White) => "1-0",
            Outcome::Win(Color::Black) => "0-1",
            Outcome::Draw => "1/2-1/2",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Status::Play => "play",
            Status::Check => "check",
            Status::Claimable => "claimable",
            Status::Checkmate => "checkmate",
            Status::Stalemate => "stalemate",
            Status::Dead => "dead",
            Status::Fivefold => "fivefold",
            Status::SeventyFive => "seventy-five",
            Status::Goal => "goal",
            Status::Checks => "checks",
            Status::Blast => "blast",
            Status::Eliminated => "eliminated",
            Status::Bared => "bared",
        })
    }
}

/// Why a game is over, and with what result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Conclusion {
    pub status: Status,
    pub outcome: Outcome,
}

impl Conclusion {
    pub fn draw(status: Status) -> Conclusion {
        Conclusion {
            status,
            outcome: Outcome::Draw,
        }
    }

    fn win(status: Status, color: Color) -> Conclusion {
        Conclusion {
            status,
            outcome: Outcome::Win(color),
        }
    }

    /// A win for the one side that `has_won`, and a draw if both have.
    fn among(status: Status, has_won: impl Fn(Color) -> bool) -> Option<Conclusion> {
        match Color::ALL.map(has_won) {
            [false, false] => None,
            [true, false] => Some(Conclusion::win(status, Color::White)),
            [false, true] => Some(Conclusion::win(status, Color::Black)),
            [true, true] => Some(Conclusion::draw(status)),
        }
    }
}

impl<const W: usize> State<W> {
    /// The ending that one of the variant's own rules has brought about. Such a position has no legal moves.
    #[inline]
    pub fn decision(&self, rules: &Rules<W>) -> Option<Conclusion> {
        if rules.is_orthodox {
            return None;
        }
        self.by_blast(rules)
            .or_else(|| self.by_elimination(rules))
            .or_else(|| self.by_checks(rules))
            .or_else(|| self.by_goal(rules))
            .or_else(|| self.by_baring(rules))
    }

    /// The ending of a position that has no legal moves.
    pub fn conclusion_without_moves(&self, rules: &Rules<W>) -> Conclusion {
        if let Some(decision) = self.decision(rules) {
            return decision;
        } else if !self.checkers(rules, self.turn).is_empty() {
            return Conclusion::win(Status::Checkmate, !self.turn);
        }
        match rules.laws.stalemate {
            Stalemate::Draw => Conclusion::draw(Status::Stalemate),
            Stalemate::Loss => Conclusion::win(Status::Stalemate, !self.turn),
            Stalemate::Win => Conclusion::win(Status::Stalemate, self.turn),
        }
    }

    fn by_blast(&self, rules: &Rules<W>) -> Option<Conclusion> {
        Conclusion::among(Status::Blast, |color| self.has_lost_king(rules, !color))
    }

    /// Where having no move wins, so does having no piece.
    fn by_elimination(&self, rules: &Rules<W>) -> Option<Conclusion> {
        let is_gone = |color: Color| self.colors[color].is_empty() && self.in_hand(color) == 0;
        let is_aim = rules.laws.stalemate == Stalemate::Win;
        Conclusion::among(Status::Eliminated, |color| {
            is_gone(if is_aim { color } else { !color })
        })
    }

    fn by_checks(&self, rules: &Rules<W>) -> Option<Conclusion> {
        rules.laws.checks_to_win?;
        Conclusion::among(Status::Checks, |color| self.checks_left[color] == 0)
    }

    fn by_goal(&self, rules: &Rules<W>) -> Option<Conclusion> {
        let has_arrived = |color: Color| self.kings(rules, color).meets(rules.goal[color]);
        let arrival = Conclusion::among(Status::Goal, has_arrived)?;
        let may_follow = rules.laws.race == Race::BlackMayFollow
            && self.turn == Color::Black
            && arrival.outcome == Outcome::Win(Color::White);
        if may_follow && self.king_can_enter(rules, rules.goal[Color::Black]) {
            None
        } else {
            Some(arrival)
        }
    }

    fn king_can_enter(&self, rules: &Rules<W>, zone: Bitboard<W>) -> bool {
        let mut moves = Vec::new();
        for from in self.kings(rules, self.turn) {
            self.piece_moves(rules, from, zone, Bitboard::FULL, &mut moves);
        }
        moves.into_iter().any(|mv| self.is_safe(rules, mv))
    }

    fn by_baring(&self, rules: &Rules<W>) -> Option<Conclusion> {
        if rules.laws.bare_king == BareKing::PlaysOn {
            return None;
        }
        let men = |color: Color| self.colors[color].len() + self.in_hand(color);
        // On its own turn, a bare King may yet take a last piece.
        let has_bared =
            |color: Color| men(!color) == 1 && men(color) >= 2 + u32::from(self.turn != color);
        Conclusion::among(Status::Bared, has_bared)
    }
}
