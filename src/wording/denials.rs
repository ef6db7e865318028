//! The words for everything that the host refuses.

use crate::host::{Bar, Denied, LineError, StoreError, limits};
use crate::language::{Text, text};
use crate::model::{ChallengeState, ChannelId, Moment, OfferKind, Permission, TournamentState};

/// How a front end shows the things that a refusal can name.
pub trait Markup {
    /// A member's own text.
    fn quote(&self, text: &str) -> String;
    fn channel(&self, channel: ChannelId) -> Text;
    fn permissions(&self, permissions: &[Permission]) -> Text;
    /// As "in 3 days".
    fn relative(&self, moment: Moment) -> Text;
    fn date(&self, moment: Moment) -> Text;
}

pub fn word_denial(denied: Denied, markup: &impl Markup) -> Text {
    match denied {
        Denied::Store(error) => store_failure(&error),
        Denied::Replayed => text!("refusal-replayed"),
        Denied::JustErased => text!("refusal-just-erased"),
        Denied::NeedsServer => text!("refusal-needs-server"),
        Denied::ChannelClosed { channel, missing } => text!(
            "refusal-channel-closed",
            channel = markup.channel(channel),
            missing = markup.permissions(&missing)
        ),
        Denied::SelfChallenge => text!("refusal-self-challenge"),
        Denied::StartIsOver => text!("refusal-start-is-over"),
        Denied::NoSuchChallenge => text!("refusal-no-such-challenge"),
        Denied::ChallengeClosed(ChallengeState::Declined) => {
            text!("refusal-challenge-closed-declined")
        }
        Denied::ChallengeClosed(ChallengeState::Withdrawn) => {
            text!("refusal-challenge-closed-withdrawn")
        }
        Denied::ChallengeClosed(_) => text!("refusal-challenge-closed"),
        Denied::ChallengeExpired => text!("refusal-challenge-expired"),
        Denied::NotInvited => text!("refusal-not-invited"),
        Denied::NotChallenger => text!("refusal-not-challenger"),
        Denied::RematchPending => text!("refusal-rematch-pending"),
        Denied::TooPublic => text!("refusal-too-public"),
        Denied::Blocked => text!("refusal-blocked"),
        Denied::TooManyChallenges => text!(
            "refusal-too-many-challenges",
            limit = limits::OPEN_CHALLENGES
        ),
        Denied::Pestering => text!("refusal-pestering"),
        Denied::TooManyGames => text!("refusal-too-many-games", limit = limits::RUNNING_GAMES),
        Denied::TooManyBlocks => text!("refusal-too-many-blocks", limit = limits::BLOCKS),
        Denied::PlayerErased => text!("refusal-player-erased"),
        Denied::NoSuchGame => text!("refusal-no-such-game"),
        Denied::NoGames => text!("refusal-no-games"),
        Denied::NoGameWaits => text!("refusal-no-game-waits"),
        Denied::NotAPlayer => text!("refusal-not-a-player"),
        Denied::GameOver => text!("refusal-game-over"),
        Denied::StillRunning => text!("refusal-still-running"),
        Denied::Stale => text!("refusal-stale"),
        Denied::NotYourTurn => text!("refusal-not-your-turn"),
        Denied::NoSuchAnalysis => text!("refusal-no-such-analysis"),
        Denied::NoSuchPuzzle => text!("refusal-no-such-puzzle"),
        Denied::NoPuzzles => text!("refusal-no-puzzles"),
        Denied::PuzzleMovedOn => text!("refusal-puzzle-moved-on"),
        Denied::NoHint => text!("refusal-no-hint"),
        Denied::NoSuchLine => text!("refusal-no-such-line"),
        Denied::TreeChanged => text!("refusal-tree-changed"),
        Denied::TreeTooLarge => text!(
            "refusal-tree-too-large",
            moves = limits::TREE_MOVES,
            chars = limits::TREE_NOTE_CHARS,
            arrows = limits::TREE_ARROWS
        ),
        Denied::NoteTooLong => text!("refusal-note-too-long", limit = limits::NOTE_CHARS),
        Denied::TooManyArrows => text!("refusal-too-many-arrows", limit = limits::ARROWS),
        Denied::MoveWasPlayed => text!("refusal-move-was-played"),
        Denied::GameInPlay => text!("refusal-game-in-play"),
        Denied::PositionInPlay => text!("refusal-position-in-play"),
        Denied::ComputerIsUntimed => text!("refusal-computer-is-untimed"),
        Denied::WebIsOff => text!("refusal-web-is-off"),
        Denied::NotSignedIn => text!("refusal-not-signed-in"),
        Denied::LinkIsSpent => text!("refusal-link-is-spent"),
        Denied::LinkIsAnothers => text!("refusal-link-is-anothers"),
        Denied::TooManyPages => text!("refusal-too-many-pages", limit = limits::OPEN_PAGES),
        Denied::NeedsModerator => text!("refusal-needs-moderator"),
        Denied::NeedsManager => text!("refusal-needs-manager"),
        Denied::UnknownVariant { name, known } => {
            text!(
                "refusal-unknown-variant",
                name = markup.quote(&name),
                known = Text::all(known)
            )
        }
        Denied::NoSuchVariant => text!("refusal-no-such-variant"),
        Denied::VariantNameTaken => text!("refusal-variant-name-taken"),
        Denied::TooManyVariants => text!("refusal-too-many-variants", limit = limits::VARIANTS),
        Denied::NoSuchTournament => text!("refusal-no-such-tournament"),
        Denied::TournamentIs(TournamentState::Open) => text!("refusal-tournament-is-open"),
        Denied::TournamentIs(TournamentState::Running) => text!("refusal-tournament-is-running"),
        Denied::TournamentIs(TournamentState::Finished) => text!("refusal-tournament-is-finished"),
        Denied::TournamentIs(TournamentState::Cancelled) => {
            text!("refusal-tournament-is-cancelled")
        }
        Denied::TournamentNeedsClock => text!("refusal-tournament-needs-clock"),
        Denied::TooManyTournaments => {
            text!(
                "refusal-too-many-tournaments",
                own = limits::OWN_TOURNAMENTS,
                all = limits::TOURNAMENTS
            )
        }
        Denied::TournamentFull(limit) => text!("refusal-tournament-full", limit),
        Denied::StartsByItself => text!("refusal-starts-by-itself"),
        Denied::TooFewEntrants => text!("refusal-too-few-entrants"),
        Denied::AlreadyEntered => text!("refusal-already-entered"),
        Denied::NotEntered => text!("refusal-not-entered"),
        Denied::NotOrganiser => text!("refusal-not-organiser"),
        Denied::NotInTournament => text!("refusal-not-in-tournament"),
        Denied::NotOnLadderGame => text!("refusal-not-on-ladder-game"),
        Denied::Ladder(bar) => ladder_bar(bar),
        Denied::NoSuchVoteGame => text!("refusal-no-such-vote-game"),
        Denied::TooManyVoteGames => {
            text!("refusal-too-many-vote-games", limit = limits::VOTE_GAMES)
        }
        Denied::VoteGameInChannel => text!("refusal-vote-game-in-channel"),
        Denied::NotYourTeamsTurn => text!("refusal-not-your-teams-turn"),
        Denied::NotInTeam => text!("refusal-not-in-team"),
        Denied::BallotClosed => text!("refusal-ballot-closed"),
        Denied::DrawAlreadyOffered => text!("refusal-draw-already-offered"),
        Denied::NotVoteOrganiser => text!("refusal-not-vote-organiser"),
        Denied::LadderFull => text!("refusal-ladder-full"),
        Denied::LadderNeedsOpenChannel => text!("refusal-ladder-needs-open-channel"),
        Denied::NoOffer => text!("refusal-no-offer"),
        Denied::OwnOffer => text!("refusal-own-offer"),
        Denied::OfferPending(OfferKind::Draw) => text!("refusal-offer-pending-draw"),
        Denied::OfferPending(_) => text!("refusal-offer-pending"),
        Denied::TooManyOffers => text!("refusal-too-many-offers", limit = limits::OFFERS),
        Denied::NotClaimable => text!("refusal-not-claimable"),
        Denied::NothingToTakeBack => text!("refusal-nothing-to-take-back"),
        Denied::TooLateToAbort => text!("refusal-too-late-to-abort"),
        Denied::HasClock => text!("refusal-has-clock"),
        Denied::TooSoonToClaim { from: Some(at) } => {
            text!("refusal-claim-later", when = markup.relative(at))
        }
        Denied::TooSoonToClaim { from: None } => {
            text!("refusal-claim-too-soon", days = limits::SILENCE.days())
        }
        Denied::NoClock => text!("refusal-no-clock"),
        Denied::GiftOutOfRange => text!("refusal-gift-out-of-range"),
        Denied::YourTurn => text!("refusal-your-turn"),
        Denied::NudgedRecently { again } => {
            text!("refusal-nudged-recently", when = markup.relative(again))
        }
        Denied::OpponentAway { until } => text!("refusal-opponent-away", date = markup.date(until)),
        Denied::Line(error) => Text::sentences([line_failure(&error), text!("nothing-saved")]),
        Denied::VacationTooLong { left } => text!("refusal-vacation-too-long", left),
    }
}

fn store_failure(error: &StoreError) -> Text {
    tracing::error!(%error, "the database refused a request");
    match error {
        StoreError::Busy => text!("busy"),
        StoreError::Unwritable => text!("store-unwritable"),
        StoreError::Damaged(_) => text!("store-damaged"),
        StoreError::Newer | StoreError::File(_) | StoreError::Other(_) => text!("fault"),
    }
}

pub fn ladder_bar(bar: Bar) -> Text {
    match bar {
        Bar::NotOnLadder => text!("ladder-not-on-it"),
        Bar::AlreadyChallenging => text!("ladder-already-challenging"),
        Bar::OutOfReach => text!("ladder-out-of-reach", reach = limits::REACH),
        Bar::AlreadyDefending => text!("ladder-already-defending"),
        Bar::MetRecently => text!("ladder-met-recently", time = limits::LADDER_REST),
    }
}

fn line_failure(error: &LineError) -> Text {
    match error {
        LineError::NoReply => text!("conditional-no-reply"),
        LineError::PastTheEnd => text!("conditional-past-the-end"),
        LineError::Contradiction => text!("conditional-contradiction"),
        LineError::PastAnyMove => text!("conditional-past-any"),
        LineError::OffTheGame => text!("conditional-off-the-game"),
        LineError::TooLong => text!(
            "conditional-too-long",
            limit = limits::CONDITIONAL_PLIES / 2
        ),
        LineError::TooMany => text!("conditional-too-many", limit = limits::CONDITIONAL_LINES),
    }
}
