//! Why an action did not happen. These are facts; `wording` has the words.

use std::fmt;

use super::{Bar, LineError};
use crate::model::{ChallengeState, ChannelId, Moment, OfferKind, Permission, TournamentState};
use crate::store::StoreError;

#[derive(Debug)]
pub enum Denied {
    Store(StoreError),
    /// The event has acted before.
    Replayed,
    /// The member's data was erased while this request was on its way.
    JustErased,

    NeedsServer,
    /// The bot lacks these permissions, in the channel that it would need.
    ChannelClosed {
        channel: ChannelId,
        missing: Vec<Permission>,
    },
    SelfChallenge,
    StartIsOver,
    NoSuchChallenge,
    ChallengeClosed(ChallengeState),
    ChallengeExpired,
    NotInvited,
    NotChallenger,
    RematchPending,
    /// A rematch would be announced to people who may not see the game.
    TooPublic,
    /// One of the two has blocked the other, or everyone.
    Blocked,
    TooManyChallenges,
    Pestering,
    TooManyGames,
    TooManyBlocks,
    PlayerErased,

    NoSuchGame,
    NoGames,
    NoGameWaits,
    NotAPlayer,
    GameOver,
    StillRunning,
    /// The game has moved on since the button was made.
    Stale,
    NotYourTurn,

    NoSuchAnalysis,
    NoSuchPuzzle,
    NoPuzzles,
    PuzzleMovedOn,
    /// A hint was asked for in a game that is not the asker's against the computer, or not on their turn.
    NoHint,
    /// A line of an analysis is not legal from its start.
    NoSuchLine,
    /// The tree was changed from elsewhere at the same moment.
    TreeChanged,
    TreeTooLarge,
    NoteTooLong,
    TooManyArrows,
    /// The start, and a move that was played in the game, cannot be removed from its tree.
    MoveWasPlayed,
    /// The engine was asked on a board that was opened from a running game between people.
    GameInPlay,
    /// The engine was asked about a line through the present position of such a game.
    PositionInPlay,
    ComputerIsUntimed,

    WebIsOff,
    NotSignedIn,
    /// A sign-in link has been used, has expired or never was one.
    LinkIsSpent,
    /// A sign-in link is not of the member as whom the browser is signed in.
    LinkIsAnothers,
    TooManyPages,
    NeedsModerator,
    NeedsManager,
    NoSuchVariant,
    /// No variant is called `name`. These are the ids of those that can be played here.
    UnknownVariant {
        name: String,
        known: Vec<String>,
    },
    VariantNameTaken,
    TooManyVariants,

    NoSuchTournament,
    /// That cannot be done in this state.
    TournamentIs(TournamentState),
    TournamentNeedsClock,
    TooManyTournaments,
    /// With that many.
    TournamentFull(usize),
    TooFewEntrants,
    StartsByItself,
    AlreadyEntered,
    NotEntered,
    NotOrganiser,
    NotInTournament,
    NotOnLadderGame,

    Ladder(Bar),
    LadderFull,
    LadderNeedsOpenChannel,

    NoSuchVoteGame,
    TooManyVoteGames,
    VoteGameInChannel,
    /// The member is not of the team on move, or has taken the other side.
    NotYourTeamsTurn,
    NotInTeam,
    BallotClosed,
    DrawAlreadyOffered,
    NotVoteOrganiser,

    NoOffer,
    OwnOffer,
    OfferPending(OfferKind),
    TooManyOffers,
    NotClaimable,
    NothingToTakeBack,
    TooLateToAbort,
    NoClock,
    HasClock,
    /// The time is known once the opponent has been warned.
    TooSoonToClaim {
        from: Option<Moment>,
    },
    GiftOutOfRange,
    /// It needs the opponent to be on move.
    YourTurn,
    NudgedRecently {
        again: Moment,
    },
    OpponentAway {
        until: Moment,
    },
    Line(LineError),
    VacationTooLong {
        left: i64,
    },
}

impl From<StoreError> for Denied {
    fn from(error: StoreError) -> Denied {
        Denied::Store(error)
    }
}

/// For logs. Players get `wording`'s words.
impl fmt::Display for Denied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Denied::Store(error) => error.fmt(f),
            other => write!(f, "{other:?}"),
        }
    }
}

impl std::error::Error for Denied {}
