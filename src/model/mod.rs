//! Plain values that every layer above shares. Nothing here reads a clock, a database or a platform.

mod bulletin;
mod challenge;
mod game;
mod ids;
mod ladder;
mod language;
mod notice;
mod offer;
mod outage;
mod permission;
mod player;
mod puzzle;
mod rating;
mod server;
mod settings;
mod site;
mod time;
mod tournament;
mod vote;

pub use bulletin::{Bulletin, Finish};
pub use challenge::{Challenge, ChallengeState, Response};
pub use game::{Ending, GameClock, GameRecord, Outline, Progress};
pub use ids::{
    AnalysisId, ChallengeId, ChannelId, DailyId, EventId, GameId, MessageId, NoticeId, OfferId,
    PairingId, PlayerId, PuzzleId, ResultId, Revision, RoleId, RulesetId, ServerId, TournamentId,
    UserId, VariantId, VoteGameId,
};
pub use ladder::{LadderGame, LadderId, Rung};
pub use language::LanguageChoice;
pub use notice::{Excluded, Fact, News, Notice, Urgency};
pub use offer::{Offer, OfferKind};
pub use outage::{Heartbeat, Outage};
pub use permission::Permission;
pub use player::Player;
pub use puzzle::{DailyPuzzle, PuzzleAttempt, PuzzleChoice, PuzzleOutcome, Solver};
pub use rating::{Rating, RatingStep, Results, Standing, Tally};
pub use server::{Ruling, RulingKind, Server, ServerVariant, Thread, VariantState};
pub use settings::{Frequency, Orientation, Setting, Settings};
pub use site::Site;
pub use time::{
    Control, ControlError, Moment, Now, QuietHours, Span, TimeOfDay, Wall, zone_names, zones_meant,
};
pub use tournament::{
    Entrant, Pairing, Schedule, TournamentEnding, TournamentRecord, TournamentState,
};
pub use vote::{Choice, Team, VoteGameRecord, Voter};
