//! A stored game, its clock and its ending.

use super::ids::{
    ChannelId, GameId, MessageId, PlayerId, Revision, RulesetId, ServerId, TournamentId,
};
use super::time::{Control, Moment, Span, Wall};
use crate::rules::Status;

/// A game's row. The migration explains the columns.
#[derive(Clone, Debug)]
pub struct GameRecord {
    pub id: GameId,
    pub server: ServerId,
    pub parent: ChannelId,
    pub anchor: Option<MessageId>,
    pub channel: Option<ChannelId>,
    pub reachable: bool,
    pub ruleset: RulesetId,
    pub start: String,
    pub white: PlayerId,
    pub black: PlayerId,
    pub started_wall: Wall,
    pub ended_wall: Option<Wall>,
    pub rated: bool,
    pub tournament: Option<TournamentId>,
    pub on_ladder: bool,
    pub has_computer: bool,
    pub is_assisted: bool,
    /// Which version of the server's own variant it is a game of.
    pub version: Option<u32>,
    pub awaits_board: bool,
    pub revision: Revision,
    pub progress: Progress,
    pub clock: GameClock,
    pub placement: Option<String>,
    pub in_opening: bool,
    pub echo: Option<String>,
    pub wake_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Running {
        to_move: PlayerId,
    },
    Finished {
        ending: Ending,
        winner: Option<PlayerId>,
    },
}

impl Progress {
    pub fn to_move(self) -> Option<PlayerId> {
        match self {
            Progress::Running { to_move } => Some(to_move),
            Progress::Finished { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate,
    Resignation,
    Timeout,
    Stalemate,
    Dead,
    Fivefold,
    SeventyFive,
    Threefold,
    FiftyMoves,
    Agreement,
    Aborted,
    /// Drawn at the limit on a game's length.
    MoveLimit,
    Adjudication,
    /// Aborted by a moderator.
    Annulled,
    /// Lost in a tournament or on a ladder before both players had moved.
    Forfeit,
    Goal,
    Checks,
    Blast,
    Eliminated,
    Bared,
}

impl Ending {
    const ON_BOARD: [(Status, Ending); 10] = [
        (Status::Checkmate, Ending::Checkmate),
        (Status::Stalemate, Ending::Stalemate),
        (Status::Dead, Ending::Dead),
        (Status::Fivefold, Ending::Fivefold),
        (Status::SeventyFive, Ending::SeventyFive),
        (Status::Goal, Ending::Goal),
        (Status::Checks, Ending::Checks),
        (Status::Blast, Ending::Blast),
        (Status::Eliminated, Ending::Eliminated),
        (Status::Bared, Ending::Bared),
    ];

    /// The ending that the rules force in that status.
    pub fn on_board(status: Status) -> Option<Ending> {
        Ending::ON_BOARD
            .iter()
            .find(|pair| pair.0 == status)
            .map(|pair| pair.1)
    }

    /// Whether the game counts as never played.
    pub fn is_void(self) -> bool {
        matches!(self, Ending::Aborted | Ending::Annulled)
    }

    pub fn is_on_board(self) -> bool {
        Ending::ON_BOARD.iter().any(|pair| pair.1 == self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameClock {
    pub control: Control,
    pub white_time: Span,
    pub black_time: Span,
    pub turn_began: Moment,
    pub used: Span,
    pub running_since: Option<Moment>,
    pub reminded: Span,
    pub snoozed: Option<Span>,
    pub warned: bool,
}

impl GameRecord {
    pub fn is_running(&self) -> bool {
        matches!(self.progress, Progress::Running { .. })
    }

    pub fn waits_on(&self, player: PlayerId) -> bool {
        self.progress == Progress::Running { to_move: player }
    }

    /// Whether anything is lost by leaving it: a person waits, or a clock runs.
    pub fn is_worth_reminders(&self) -> bool {
        !self.has_computer || self.clock.control != Control::None
    }

    /// Whether a tournament or a ladder waits for its result, so that not turning up forfeits it.
    pub fn is_official(&self) -> bool {
        self.outline().is_official()
    }

    /// Whether it is between people who have not agreed to the engine's help.
    pub fn is_unaided(&self) -> bool {
        !self.has_computer && !self.is_assisted
    }

    pub fn seats(&self, player: PlayerId) -> bool {
        self.white == player || self.black == player
    }

    pub fn outline(&self) -> Outline {
        Outline {
            id: self.id,
            server: self.server,
            parent: self.parent,
            channel: self.channel,
            ruleset: self.ruleset,
            white: self.white,
            black: self.black,
            rated: self.rated,
            tournament: self.tournament,
            on_ladder: self.on_ladder,
            to_move: self.progress.to_move(),
        }
    }

    /// Whether the game has a thread to itself.
    pub fn has_thread(&self) -> bool {
        self.channel.is_some_and(|channel| channel != self.parent)
    }
}

/// Only numbers, which SQLite itself keeps well formed.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub id: GameId,
    pub server: ServerId,
    pub parent: ChannelId,
    pub channel: Option<ChannelId>,
    pub ruleset: RulesetId,
    pub white: PlayerId,
    pub black: PlayerId,
    pub rated: bool,
    pub tournament: Option<TournamentId>,
    pub on_ladder: bool,
    /// Absent once the game is over.
    pub to_move: Option<PlayerId>,
}

impl Outline {
    /// See [`GameRecord::is_official`].
    pub fn is_official(&self) -> bool {
        self.tournament.is_some() || self.on_ladder
    }
    pub fn is_running(&self) -> bool {
        self.to_move.is_some()
    }

    pub fn waits_on(&self, player: PlayerId) -> bool {
        self.to_move == Some(player)
    }
}
