//! The words for everything that is refused.

use super::illegal_moves::explain_in_full;
use crate::chat::protocol::markdown::{count, date, list, quote, relative};
use crate::chat::typed_moves::looks_like_move;
use crate::chat::{Answer, Input, Message, Refusal, Reply, Request, Source};
use crate::host::{Denied, PlanError, StoreError, limits};
use crate::model::{ChallengeState, Now, OfferKind, TournamentState};
use crate::notation::numbered_moves;

const FAULT: &str = "Sorry, something went wrong on my side. Your games are safe: `/board` shows how one stands.";

const BUSY: &str = "I am busy just now, and nothing was changed. Please try again in a moment.";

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
    match (&request.input, overload) {
        (Input::Suggest { .. }, _) => Answer::Suggestions(Vec::new()).into(),
        (Input::Said { addressed: false, text }, _) if !looks_like_move(text) => Answer::Silence.into(),
        (Input::Said { .. }, Overload::TooFast) => Answer::Silence.into(),
        (_, Overload::Busy) => request.source().aside(Message::new(BUSY)).into(),
        (_, Overload::Thinking) => request
            .source()
            .aside(Message::new("I am still thinking about an earlier request. Please try again in a moment."))
            .into(),
        (_, Overload::TooFast) => request
            .source()
            .aside(Message::new(format!(
                "That is over {} requests in a minute. Please wait a little.",
                limits::REQUESTS_PER_MINUTE
            )))
            .into(),
    }
}

/// The answer when handling a request has failed in some unforeseen way.
pub fn apology(source: Source) -> Reply {
    source.aside(fault()).into()
}

pub fn fault() -> Message {
    Message::new(FAULT)
}

pub(in crate::chat) fn refuse(source: Source, refusal: Refusal, now: Now) -> Reply {
    let text = match refusal {
        Refusal::Denied(Denied::Replayed) => return Answer::Silence.into(),
        Refusal::Denied(denied) => word(denied, now),
        Refusal::Invalid(text) => text,
    };
    source.aside(Message::new(text)).into()
}

fn word(denied: Denied, now: Now) -> String {
    match denied {
        Denied::Store(error) => store_failure(&error).into(),
        Denied::Replayed => "That has been done already.".into(),
        Denied::JustErased => "Your data was erased a moment ago, so I did nothing. Send that again to start afresh.".into(),
        Denied::NeedsServer => "That works in a server, not in a DM.".into(),
        Denied::ChannelClosed { channel, missing } => format!("I can't run a game in <#{channel}>, where I lack {}. Ask a moderator to allow that, or try another channel.", list(missing.iter().map(|name| format!("**{name}**")), "and")),
        Denied::SelfChallenge => "You can't play against yourself.".into(),
        Denied::StartIsOver => "The game would be over at once in that position.".into(),
        Denied::NoSuchChallenge => "I can't find that challenge.".into(),
        Denied::ChallengeClosed(ChallengeState::Declined) => "That challenge was declined.".into(),
        Denied::ChallengeClosed(ChallengeState::Withdrawn) => "That challenge was withdrawn.".into(),
        Denied::ChallengeClosed(_) => "That challenge has already been accepted.".into(),
        Denied::ChallengeExpired => "That challenge has expired. Make a new one with `/challenge`.".into(),
        Denied::NotInvited => "That challenge is for someone else. Make your own with `/challenge`.".into(),
        Denied::NotChallenger => "Only the challenger can withdraw a challenge.".into(),
        Denied::RematchPending => "You have already asked for a rematch.".into(),
        Denied::TooPublic => "Not everyone here can see that game. Ask for the rematch in its thread, or use `/challenge`.".into(),
        Denied::Blocked => "That member is not taking games from you just now.".into(),
        Denied::TooManyChallenges => format!("You have {} open, which is the limit. Withdraw one in `/games`.", count(limits::OPEN_CHALLENGES, "challenge")),
        Denied::Pestering => "You have challenged that member often today without a game. Try again tomorrow.".into(),
        Denied::TooManyGames => format!("A member may have {} going at once, and one of you has.", count(limits::RUNNING_GAMES, "game")),
        Denied::TooManyBlocks => format!("You can block {}. `/block everyone:true` stops all challenges.", count(limits::BLOCKS, "member")),
        Denied::PlayerErased => "One of that game's players has erased their data, so they can't play on.".into(),
        Denied::NoSuchGame => "I can't find that game here. `/games` lists yours.".into(),
        Denied::NoGames => "You have no game going here. Start one with `/challenge`.".into(),
        Denied::NoGameWaits => "It is not your turn in any of your games. `/games` lists them.".into(),
        Denied::WhichGame(_) => "Several of your games fit. Choose one with the `game` option.".into(),
        Denied::NotAPlayer => "Only the players of this game can do that.".into(),
        Denied::GameOver => "That game is over.".into(),
        Denied::StillRunning => "That game is still going.".into(),
        Denied::Stale => "The game has moved on since that button was made. `/board` shows how it stands.".into(),
        Denied::NotYourTurn => "It is not your turn. `/if` plans a reply in advance.".into(),
        Denied::Misread(loaded, error) => explain_in_full(loaded.position(), &error),
        Denied::Hesitates(..) => "That move needs confirming. Send it with `/move`.".into(),
        Denied::NoSuchAnalysis => "That analysis board has changed or is gone. `/analyse` opens a new one.".into(),
        Denied::PositionInPlay => "That position is in one of your running games, or one move on from it, so I can't help with it.".into(),
        Denied::ComputerIsUntimed => "The computer has no clock, and moves by itself.".into(),
        Denied::NeedsModerator => "Only this server's moderators can do that.".into(),
        Denied::NeedsManager => "Adding and removing variants needs the Manage Server permission.".into(),
        Denied::NoSuchVariant => "That variant or draft has been saved, replaced or removed since. `/variant list` shows what there is.".into(),
        Denied::VariantNameTaken => "Another game here has that name. Press Rename to give this one its own.".into(),
        Denied::TooManyVariants => format!("A server may have {} of its own. `/variant remove` makes room.", count(limits::VARIANTS, "variant")),
        Denied::NoSuchTournament => "I can't find that tournament here. `/tournament create` opens one.".into(),
        Denied::TournamentIs(TournamentState::Open) => "That tournament has not started yet.".into(),
        Denied::TournamentIs(TournamentState::Running) => "That tournament has already started.".into(),
        Denied::TournamentIs(TournamentState::Finished) => "That tournament is over.".into(),
        Denied::TournamentIs(TournamentState::Cancelled) => "That tournament was cancelled.".into(),
        Denied::TournamentNeedsClock => "A tournament needs a clock, such as `3d`, so that no game can hold it up.".into(),
        Denied::TooManyTournaments => format!("A member may run {} at once, and a server {}.", count(limits::OWN_TOURNAMENTS, "tournament"), limits::TOURNAMENTS),
        Denied::TournamentFull => format!("That tournament is full, with {}.", count(limits::ENTRANTS, "player")),
        Denied::TooFewEntrants => "A tournament needs at least two players.".into(),
        Denied::AlreadyEntered => "You have already joined that tournament.".into(),
        Denied::NotEntered => "You are not playing in that tournament.".into(),
        Denied::NotOrganiser => "Only its organiser or a moderator can start or cancel a tournament.".into(),
        Denied::NotInTournament => "A tournament game allows no abort, takeback or gift of time.".into(),
        Denied::NoOffer => "No such offer is open now.".into(),
        Denied::OwnOffer => "You made that offer, and it is waiting for your opponent's answer.".into(),
        Denied::OfferPending(OfferKind::Draw) => "Your opponent has offered a draw. Answer that first.".into(),
        Denied::OfferPending(_) => "Your opponent has asked for a takeback. Answer that first: `/board` has the buttons.".into(),
        Denied::TooManyOffers => format!("You have asked {} times lately. Play a few moves before you ask again.", limits::OFFERS),
        Denied::NotClaimable => {
            "A draw can be claimed when a position stands for the third time, or after fifty moves each without a capture \
             or pawn move. Neither holds now, but you can offer one with `/draw`."
                .into()
        }
        Denied::NothingToTakeBack => "You have not moved yet, so there is nothing to take back.".into(),
        Denied::TooLateToAbort => "Both players have moved, so the game can't be aborted. You can offer a `/draw` or `/resign`.".into(),
        Denied::NoClock => "This game has no clock.".into(),
        Denied::GiftOutOfRange => "You can give from 1m to 30d at a time, up to two years on the clock.".into(),
        Denied::YourTurn => "It is your move. That works only while your opponent is on move.".into(),
        Denied::NudgedRecently { again } => format!("You can nudge once a day. The next is possible {}.", relative(again, now)),
        Denied::OpponentAway { until } => format!("Your opponent is on holiday until {}.", date(until, now)),
        Denied::Plan(error) => format!("{} Nothing was saved.", plan_failure(&error)),
        Denied::HolidayTooLong { left } => format!("You have {} of holiday left this year.", count(left, "day")),
    }
}

fn store_failure(error: &StoreError) -> &'static str {
    tracing::error!(%error, "the database refused a request");
    match error {
        StoreError::Busy => BUSY,
        StoreError::Unwritable => {
            "I can't save anything just now, since my disk is full or failing. Nothing was changed. Please tell whoever runs me."
        }
        StoreError::Damaged(_) => {
            "The stored record of that is damaged. Nothing was changed. Please tell whoever runs me."
        }
        StoreError::Newer | StoreError::File(_) | StoreError::Other(_) => FAULT,
    }
}

fn plan_failure(error: &PlanError) -> String {
    match error {
        PlanError::Misread { line, text, error, is_own_turn } if line.moves().is_empty() => {
            let rule = if *is_own_turn {
                "It is your move, so a line starts with it"
            } else {
                "A line starts with your opponent's move"
            };
            format!("{rule}, and I can't use {}. {}", quote(text), explain_in_full(line.position(), error))
        }
        PlanError::Misread { line, text, error, .. } => format!(
            "After {}, I can't use {}. {} Moves follow one another; a semicolon starts another line.",
            numbered_moves(line, 0).join(" "),
            quote(text),
            explain_in_full(line.position(), error)
        ),
        PlanError::NoReply => "Each of your opponent's moves needs your reply, as in `if Nf6 then e5`.".to_owned(),
        PlanError::PastTheEnd => "A line goes on after the game would be over.".to_owned(),
        PlanError::Contradiction => "Two of those lines answer the same move differently.".to_owned(),
        PlanError::TooLong => format!("A line may have {} for each side.", count(limits::PLAN_PLIES / 2, "move")),
        PlanError::TooMany => {
            format!("You may keep {} in a game. `/if clear:true` forgets them.", count(limits::PLAN_LINES, "line"))
        }
    }
}
