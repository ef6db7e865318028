//! The rules of a variant that are not about how its pieces move. Each defaults to the rule of chess.

use serde::{Deserialize, Serialize};

use super::{Bitboard, Board, Color, Square};

/// The sides that have a King to keep out of check. A side with none is beaten by losing all its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Royalty {
    #[default]
    Both,
    White,
    Black,
    Neither,
}

impl Royalty {
    pub fn has(self, color: Color) -> bool {
        self == Royalty::Both || self == color.pick(Royalty::White, Royalty::Black)
    }
}

/// What a player holds, to drop on the board in place of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hands {
    #[default]
    None,
    /// What they have captured. A promoted piece is held as what it was before.
    Captures,
}

/// What a capture destroys next to its square, besides the capturer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Blast {
    /// Nothing, and not the capturer either.
    #[default]
    None,
    AllButPawns,
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Captures {
    #[default]
    Optional,
    /// A player who has a legal capture must make one.
    Compulsory,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Checks {
    #[default]
    Allowed,
    Forbidden,
}

/// The result for a player who has no legal move and is not in check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stalemate {
    #[default]
    Draw,
    Loss,
    Win,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BareKing {
    #[default]
    PlaysOn,
    /// If the opponent has just one other piece, it has one move in which to take that and draw.
    Loses,
}

/// The squares on which a King wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The middle file or two, on the middle rank or two.
    Centre,
    /// The highest rank, for both sides.
    TopRank,
    /// The rank on the opponent's edge.
    FarRank,
    Squares(Vec<Square>),
}

impl Goal {
    pub fn squares<const W: usize>(&self, board: Board, color: Color) -> Bitboard<W> {
        let is_middle = |line: u8, lines: u8| (2 * line + 1).abs_diff(lines) <= 1;
        board.select(|square| match self {
            Goal::Centre => {
                is_middle(board.file_of(square), board.files())
                    && is_middle(board.rank_of(square), board.ranks())
            }
            Goal::TopRank => board.rank_of(square) == board.ranks() - 1,
            Goal::FarRank => board.relative_rank(square, !color) == 0,
            Goal::Squares(squares) => squares.contains(&square),
        })
    }
}

/// What happens when White's King is the first in the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Race {
    #[default]
    FirstWins,
    /// Black, having had a move less, draws by following at once.
    BlackMayFollow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Laws {
    pub royal: Royalty,
    pub hands: Hands,
    pub blast: Blast,
    pub captures: Captures,
    pub checks: Checks,
    pub checks_to_win: Option<u8>,
    pub goal: Option<Goal>,
    pub race: Race,
    pub stalemate: Stalemate,
    pub bare_king: BareKing,
    /// The moves each, without a capture or a pawn move, after which a draw may be claimed.
    pub quiet_moves: u8,
    /// Whether a King that is in check still has the moves that it has only as its first.
    pub first_move_in_check: bool,
}

impl Laws {
    pub const ORTHODOX: Laws = Laws {
        royal: Royalty::Both,
        hands: Hands::None,
        blast: Blast::None,
        captures: Captures::Optional,
        checks: Checks::Allowed,
        checks_to_win: None,
        goal: None,
        race: Race::FirstWins,
        stalemate: Stalemate::Draw,
        bare_king: BareKing::PlaysOn,
        quiet_moves: 50,
        first_move_in_check: true,
    };

    pub fn has_hands(&self) -> bool {
        self.hands != Hands::None
    }

    pub fn has_blasts(&self) -> bool {
        self.blast != Blast::None
    }

    /// Whether there is an ending that chess does not have.
    pub fn has_own_endings(&self) -> bool {
        self.royal != Royalty::Both
            || self.has_blasts()
            || self.checks_to_win.is_some()
            || self.goal.is_some()
            || self.stalemate != Stalemate::Draw
            || self.bare_king != BareKing::PlaysOn
    }

    /// The quiet plies after which a draw may be claimed. With hands there is no such rule.
    pub fn claim_plies(&self) -> Option<u32> {
        (!self.has_hands()).then_some(2 * u32::from(self.quiet_moves))
    }

    /// Those after which the game is drawn by itself, which are twenty-five moves more.
    pub fn forced_plies(&self) -> Option<u32> {
        Some(self.claim_plies()? + 50)
    }
}
