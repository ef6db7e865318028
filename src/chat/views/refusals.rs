//! The words for everything that is refused.

use super::phrases::permission_list;
use crate::chat::protocol::markdown::{channel_mention, date, quote, relative};
use crate::chat::protocol::message::{Answer, Message, Reply};
use crate::chat::protocol::request::{Input, Request, Source, looks_like_move};
use crate::host::{Denied, LineError, StoreError, limits};
use crate::language::{Text, text};
use crate::model::{ChallengeState, Now, OfferKind, TournamentState};

/// Why a request gets a refusal instead of its answer.
pub enum Refusal {
    Denied(Denied),
    /// Something that `chat` itself could not read.
    Invalid(Text),
}

impl From<Denied> for Refusal {
    fn from(denied: Denied) -> Refusal {
        Refusal::Denied(denied)
    }
}

impl From<Text> for Refusal {
    fn from(reason: Text) -> Refusal {
        Refusal::Invalid(reason)
    }
}

/// Why the service turns a request away unread.
#[derive(Clone, Copy)]
pub enum Overload {
    Busy,
    TooFast,
    /// The engine has a request of this member's already, or too many of others'.
    Thinking,
}

/// Ordinary talk is not answered.
pub fn turn_away(request: &Request, overload: Overload) -> Reply {
    let reason = match (&request.input, overload) {
        (Input::Suggest { .. }, _) => return Answer::Suggestions(Vec::new()).into(),
        (
            Input::Said {
                addressed: false,
                text,
            },
            _,
        ) if !looks_like_move(text) => return Answer::Silence.into(),
        (Input::Said { .. }, Overload::TooFast) => return Answer::Silence.into(),
        (_, Overload::Busy) => text!("busy"),
        (_, Overload::Thinking) => text!("still-thinking"),
        (_, Overload::TooFast) => text!("too-fast", limit = limits::REQUESTS_PER_MINUTE),
    };
    request.source().aside(Message::new(reason)).into()
}

/// The answer when handling a request has failed in some unforeseen way.
pub fn apology(source: Source) -> Reply {
    source.aside(fault()).into()
}

pub fn fault() -> Message {
    Message::new(text!("fault"))
}

pub(in crate::chat) fn refuse(source: Source, refusal: Refusal, now: Now) -> Reply {
    let text = match refusal {
        Refusal::Denied(Denied::Replayed) => return Answer::Silence.into(),
        Refusal::Denied(denied) => word(denied, now),
        Refusal::Invalid(text) => text,
    };
    source.aside(Message::new(text)).into()
}

fn word(denied: Denied, now: Now) -> Text {
    match denied {
        Denied::Store(error) => store_failure(&error),
        Denied::Replayed => text!("refusal-replayed"),
        Denied::JustErased => text!("refusal-just-erased"),
        Denied::NeedsServer => text!("refusal-needs-server"),
        Denied::ChannelClosed { channel, missing } => text!(
            "refusal-channel-closed",
            channel = channel_mention(channel),
            missing = permission_list(&missing)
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
        Denied::GameInPlay => text!("refusal-game-in-play"),
        Denied::PositionInPlay => text!("refusal-position-in-play"),
        Denied::ComputerIsUntimed => text!("refusal-computer-is-untimed"),
        Denied::NeedsModerator => text!("refusal-needs-moderator"),
        Denied::NeedsManager => text!("refusal-needs-manager"),
        Denied::UnknownVariant { name, known } => {
            text!(
                "refusal-unknown-variant",
                name = quote(&name),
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
        Denied::TournamentFull => text!("refusal-tournament-full", limit = limits::ENTRANTS),
        Denied::TooFewEntrants => text!("refusal-too-few-entrants"),
        Denied::AlreadyEntered => text!("refusal-already-entered"),
        Denied::NotEntered => text!("refusal-not-entered"),
        Denied::NotOrganiser => text!("refusal-not-organiser"),
        Denied::NotInTournament => text!("refusal-not-in-tournament"),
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
            text!("refusal-claim-later", when = relative(at, now))
        }
        Denied::TooSoonToClaim { from: None } => {
            text!("refusal-claim-too-soon", days = limits::SILENCE.days())
        }
        Denied::NoClock => text!("refusal-no-clock"),
        Denied::GiftOutOfRange => text!("refusal-gift-out-of-range"),
        Denied::YourTurn => text!("refusal-your-turn"),
        Denied::NudgedRecently { again } => {
            text!("refusal-nudged-recently", when = relative(again, now))
        }
        Denied::OpponentAway { until } => text!("refusal-opponent-away", date = date(until, now)),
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

fn line_failure(error: &LineError) -> Text {
    match error {
        LineError::NoReply => text!("conditional-no-reply"),
        LineError::PastTheEnd => text!("conditional-past-the-end"),
        LineError::Contradiction => text!("conditional-contradiction"),
        LineError::TooLong => text!(
            "conditional-too-long",
            limit = limits::CONDITIONAL_PLIES / 2
        ),
        LineError::TooMany => text!("conditional-too-many", limit = limits::CONDITIONAL_LINES),
    }
}
