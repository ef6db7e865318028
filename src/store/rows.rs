//! How the model's values are kept in columns. Every name here is in released databases, and so never changes.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::SqliteRow;
use sqlx::{Database, Decode, Encode, FromRow, Row, Sqlite, Type};

use crate::model::Schedule;
use crate::model::{
    AnalysisId, Challenge, ChallengeId, ChallengeState, ChannelId, Control, Ending, Entrant,
    EventId, GameClock, GameId, GameRecord, Heartbeat, LanguageChoice, MessageId, Moment, Notice,
    NoticeId, Offer, OfferId, OfferKind, Orientation, Outline, Pairing, PairingId, Player,
    PlayerId, Rating, RatingStep, ResultId, Results, Revision, RoleId, RulesetId, Ruling,
    RulingKind, Server, ServerId, ServerVariant, Span, Standing, Tally, TournamentEnding,
    TournamentId, TournamentRecord, TournamentState, UserId, VariantId, VariantState, Wall,
};
use crate::model::{Bulletin, Finish};
use crate::model::{Choice, VoteGameId, VoteGameRecord, Voter};
use crate::model::{
    DailyId, DailyPuzzle, PuzzleAttempt, PuzzleChoice, PuzzleId, PuzzleOutcome, Solver,
};
use crate::model::{LadderGame, LadderId, Rung};

macro_rules! stored_as_integer {
    ($($name:ident),*) => {$(
        impl Type<Sqlite> for $name {
            fn type_info() -> <Sqlite as Database>::TypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(&self, buffer: &mut <Sqlite as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode_by_ref(&self.0, buffer)
            }
        }

        impl<'r> Decode<'r, Sqlite> for $name {
            fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
                <i64 as Decode<Sqlite>>::decode(value).map($name)
            }
        }
    )*};
}

stored_as_integer!(
    Moment,
    Span,
    Wall,
    UserId,
    ServerId,
    ChannelId,
    MessageId,
    RoleId,
    EventId,
    PlayerId,
    RulesetId,
    ChallengeId,
    GameId,
    AnalysisId,
    OfferId,
    NoticeId,
    VariantId,
    ResultId,
    TournamentId,
    PairingId,
    PuzzleId,
    DailyId,
    VoteGameId,
    Revision
);

macro_rules! stored_by_name {
    ($($name:ident { $($variant:ident = $text:literal),* })*) => {$(
        impl Type<Sqlite> for $name {
            fn type_info() -> <Sqlite as Database>::TypeInfo {
                <str as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(&self, buffer: &mut <Sqlite as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                let text = match self {
                    $($name::$variant => $text),*
                };
                Encode::<Sqlite>::encode_by_ref(&text, buffer)
            }
        }

        impl<'r> Decode<'r, Sqlite> for $name {
            fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
                match <&str as Decode<Sqlite>>::decode(value)? {
                    $($text => Ok($name::$variant),)*
                    other => Err(format!("{other:?} is no {}", stringify!($name)).into()),
                }
            }
        }
    )*};
}

stored_by_name! {
    ChallengeState {
        Open = "open",
        Accepted = "accepted",
        Declined = "declined",
        Withdrawn = "withdrawn"
    }
    Ending {
        Checkmate = "checkmate",
        Resignation = "resignation",
        Timeout = "timeout",
        Stalemate = "stalemate",
        Dead = "dead",
        Fivefold = "fivefold",
        SeventyFive = "seventy-five",
        Threefold = "threefold",
        FiftyMoves = "fifty-moves",
        Agreement = "agreement",
        Aborted = "aborted",
        MoveLimit = "move-limit",
        Adjudication = "adjudication",
        Annulled = "annulled",
        Forfeit = "forfeit",
        Goal = "goal",
        Checks = "checks",
        Blast = "blast",
        Eliminated = "eliminated",
        Bared = "bared"
    }
    OfferKind {
        Draw = "draw",
        Takeback = "takeback",
        Nudge = "nudge"
    }
    Orientation { Mine = "mine", White = "white", Black = "black" }
    PuzzleOutcome { Solved = "solved", Helped = "helped", Failed = "failed" }
    RulingKind {
        WhiteWins = "white-wins",
        BlackWins = "black-wins",
        Draw = "draw",
        Abort = "abort",
        Reopen = "reopen",
        Move = "move"
    }
    TournamentState {
        Open = "open",
        Running = "running",
        Finished = "finished",
        Cancelled = "cancelled"
    }
    VariantState {
        Draft = "draft",
        Current = "current",
        Past = "past"
    }
}

/// Reads each field from the column of its name or the one given, as it is or through one of the functions below.
macro_rules! from_rows {
    ($($name:ident { $($field:ident $(in $column:literal)? $(: $read:ident)?),* })*) => {$(
        impl FromRow<'_, SqliteRow> for $name {
            fn from_row(row: &SqliteRow) -> sqlx::Result<$name> {
                Ok($name {$(
                    $field: from_rows!(@read $($read)?)(row, from_rows!(@column $field $($column)?))?
                ),*})
            }
        }
    )*};
    (@read) => { column };
    (@read $read:ident) => { $read };
    (@column $field:ident) => { stringify!($field) };
    (@column $field:ident $column:literal) => { $column };
}

from_rows! {
    Challenge {
        id, server, channel, origin, challenger, opponent, ruleset, start, plays_white,
        control: parsed, rated, is_assisted,
        rematch_of, expires, state, message }
    GameRecord {
        id, server, parent, anchor, channel, reachable, ruleset, start, white, black,
        started_wall, ended_wall: or_default, rated: or_default, tournament: or_default, on_ladder: or_default,
        has_computer: or_default, is_assisted: or_default, version: or_default,
        awaits_board: or_default, revision, progress: flattened, clock: flattened,
        placement: or_default, in_opening: or_default, echo,
        wake_at
    }
    GameClock {
        control: parsed, white_time, black_time, turn_began, used, running_since,
        reminded, snoozed, warned
    }
    Notice {
        id, game, player, fact: parsed, attempts, opens_for: or_default
    }
    Offer {
        id, player, kind, revision, at
    }
    LadderId { server, variant }
    LadderGame { game, ladder: flattened, challenger, defender, is_running }
    Rung { player: flattened, active_at }
VoteGameRecord {
        id, server, channel, organiser, ruleset, start, white: json, black: json, turn_time, quorum, moves, ballot, deadline,
        is_extended, draw_offer, ending, white_won, message, message_ballot, revision
    }
    Voter { is_white, choice: json_if_set }
Bulletin { server, channel, results_wall, week_wall }
    Finish {
        game, parent, white, black, winner, tournament, ladder, rated_in, plies, white_before, white_after, black_before, black_after
    }
Heartbeat {
        time, time_wall, skipped
    }
    Outline {
        id, server, parent, channel, ruleset, white, black, rated, tournament, on_ladder: or_default, to_move
    }
    Player {
        id, user, level: or_default, name, settings: parsed, dm_channel, welcomed, has_browser: or_default,
        vacation_end in "holiday_end",
        vacation_warned in "holiday_warned",
        vacation_days in "holiday_days",
        vacation_year in "holiday_year", digest_wall, wake_at
    }
    PuzzleAttempt {
        player, puzzle, ply, outcome, daily
    }
    PuzzleChoice {
        id, rating, parent, last_set
    }
    DailyPuzzle {
        id, server, puzzle, channel, message, solvers
    }
    Solver {
        rating: flattened, solved, streak, best_streak
    }
    Rating {
        rating, deviation, volatility
    }
    RatingStep {
        player, result, previous, after: flattened
    }
    Standing {
        player, variant, games, rating: flattened
    }
    Tally {
        opponent, parent, wins, draws, losses
    }
    Server {
        id, greeted, channel, variant, control: parsed_if_set, orientation: or_default,
        role: or_default, role_pinged_at: or_default, puzzle_channel: or_default, results_channel: or_default,
        language: flattened, removed_at
    }
    LanguageChoice {
        language: or_default, discord_language: or_default
    }
    Results {
        white, drawn, black, wins, draws, losses
    }
    Ruling {
        game, moderator, kind, reason, at_wall
    }
    TournamentRecord {
        id, server, channel, parent, organiser, name, ruleset, control: parsed,
        is_double, cap, rated, state, sign_up: or_default, message, announced: ending, revision, due, attempts, start: or_default, swiss_rounds: or_default,
        round_time: or_default, round_ends: or_default, schedule: flattened
    }
    Schedule {
        first_wall: or_default, repeats: or_default, edition: or_default, rotation: or_default, idle_editions: or_default
    }
    Entrant {
        player: flattened, withdrawn, full_since
    }
    Pairing {
        id, round, white, black, game, ending, winner, has_moves, is_called: or_default }
    ServerVariant {
        id, key, name, state, author, version: or_default
    }
}

fn column<T: for<'r> Decode<'r, Sqlite> + Type<Sqlite>>(
    row: &SqliteRow,
    name: &str,
) -> sqlx::Result<T> {
    row.try_get(name)
}

fn parsed_if_set(row: &SqliteRow, name: &str) -> sqlx::Result<Option<Control>> {
    let text: Option<String> = row.try_get(name)?;
    text.map(|_| parsed(row, name)).transpose()
}

pub(super) fn json<T: serde::de::DeserializeOwned>(row: &SqliteRow, name: &str) -> sqlx::Result<T> {
    serde_json::from_str(row.try_get(name)?).map_err(|error| sqlx::Error::Decode(error.into()))
}

fn json_if_set(row: &SqliteRow, name: &str) -> sqlx::Result<Option<Choice>> {
    let text: Option<&str> = row.try_get(name)?;
    text.map(|_| json(row, name)).transpose()
}

const CANCELLED: &str = "cancelled";
/// It is followed by the winners' ids, as a JSON array.
const WON_BY: &str = "won by ";

pub(super) fn ending_text(ending: &TournamentEnding) -> String {
    match ending {
        TournamentEnding::WonBy(winners) => format!("{WON_BY}{}", serde_json::json!(winners)),
        TournamentEnding::Cancelled => CANCELLED.to_owned(),
    }
}

fn ending(row: &SqliteRow, name: &str) -> sqlx::Result<Option<TournamentEnding>> {
    match row.try_get(name)? {
        None => Ok(None),
        Some(CANCELLED) => Ok(Some(TournamentEnding::Cancelled)),
        Some(text) => match serde_json::from_str(text.trim_start_matches(WON_BY)) {
            Ok(winners) => Ok(Some(TournamentEnding::WonBy(winners))),
            Err(error) => Err(sqlx::Error::Decode(error.into())),
        },
    }
}

/// `dragonpost check` reads a database as it is, so a column of a later migration may be missing.
fn or_default<T: for<'r> Decode<'r, Sqlite> + Type<Sqlite> + Default>(
    row: &SqliteRow,
    name: &str,
) -> sqlx::Result<T> {
    match row.try_get(name) {
        Err(sqlx::Error::ColumnNotFound(_)) => Ok(T::default()),
        read => read,
    }
}

/// A value that has several of the row's columns.
fn flattened<T: for<'r> FromRow<'r, SqliteRow>>(row: &SqliteRow, _: &str) -> sqlx::Result<T> {
    T::from_row(row)
}

fn parsed<T: TryFrom<String, Error: Into<BoxDynError>>>(
    row: &SqliteRow,
    name: &str,
) -> sqlx::Result<T> {
    let text: String = row.try_get(name)?;
    T::try_from(text).map_err(|error| sqlx::Error::ColumnDecode {
        index: name.to_owned(),
        source: error.into(),
    })
}
