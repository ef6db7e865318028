//! A tournament in words and as a crosstable.

use super::phrases::bold;
use crate::chat::protocol::action::{Action, Entry};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::{clip, escape, mention};
use crate::chat::protocol::message::{Button, Message};
use crate::host::{Line, Outcome, Tournament, limits};
use crate::language::{Text, ToText, text};
use crate::model::{Entrant, Now, Player, TournamentState};
use crate::render::{Crosstable, CrosstableRow, can_write};
use crate::wording::phrases::{clock_phrase, player_name, rated_phrase};

/// Short enough that 32 lines of standings fit one message.
const MAX_NAME: usize = 16;

pub fn tournament_name(tournament: &Tournament) -> Text {
    text!(
        "tournament-name",
        name = escape(&tournament.record.name),
        number = tournament.record.id
    )
}

pub fn entry_button(tournament: &Tournament, label: impl ToText, entry: Entry) -> Button {
    Button::new(label, &Action::Tournament(tournament.record.id, entry))
}

/// `2½`, or `4¾`.
fn fraction(quarters: u32) -> String {
    let part = ["", "¼", "½", "¾"][quarters as usize % 4];
    if quarters < 4 && quarters > 0 {
        part.to_owned()
    } else {
        format!("{}{part}", quarters / 4)
    }
}

fn terms(tournament: &Tournament) -> Text {
    let record = &tournament.record;
    let format = if record.is_double {
        text!("tournament-double")
    } else {
        text!("tournament-single")
    };
    let cap = text!("tournament-cap", games = record.cap);
    Text::join(
        [
            tournament.variant.name().to_text(),
            format,
            clock_phrase(record.control),
            rated_phrase(record.rated),
            cap,
        ],
        ", ",
    )
}

/// The list of players before the start, and the crosstable after it.
pub fn word_tournament(tournament: &Tournament) -> Message {
    if tournament.pairings.is_empty() {
        word_sign_up(tournament)
    } else {
        word_crosstable(tournament)
    }
}

/// The list of players, or why it has closed.
pub fn word_sign_up(tournament: &Tournament) -> Message {
    let name = tournament_name(tournament);
    if !tournament.pairings.is_empty() {
        return Message::new(text!("tournament-you-started", name));
    }
    if tournament.record.state == TournamentState::Cancelled {
        return Message::new(text!("tournament-was-cancelled", name));
    }
    let players = Text::all(
        tournament
            .entrants
            .iter()
            .map(|entrant| mention(&entrant.player)),
    );
    let entrants = match tournament.entrants.len() {
        0 => text!("tournament-empty"),
        count => text!("tournament-entrants", count, players),
    };
    Message::new(text!(
        "tournament-sign-up",
        name,
        organiser = mention(&tournament.organiser),
        terms = terms(tournament)
    ))
    .line(entrants)
    .buttons([
        entry_button(tournament, text!("button-join"), Entry::Join).primary(),
        entry_button(tournament, text!("button-leave"), Entry::Leave),
        entry_button(tournament, text!("button-start-tournament"), Entry::Start),
    ])
}

/// A message that can go without members' text if AutoMod objects. `word` gets the name, and whether theirs may be used.
fn headed(tournament: &Tournament, word: impl Fn(Text, bool) -> Message) -> Message {
    let plain = word(bold(numbered(tournament)).to_text(), false);
    word(tournament_name(tournament), true).or_plainly(plain)
}

fn numbered(tournament: &Tournament) -> Text {
    text!("tournament-number", number = tournament.record.id)
}

fn standing_line(tournament: &Tournament, row: usize, line: &Line, with_names: bool) -> Text {
    let Entrant {
        player,
        withdrawn,
        full_since,
    } = &tournament.entrants[line.entrant];
    // The picture gives only a number for this name, so it is spelt out even if its owner has left the server.
    let player = if with_names && !can_write(&player.name) {
        escape(&clip(&player.name, MAX_NAME)).to_text()
    } else {
        mention(player)
    };
    let number = row + 1;
    let points = fraction(2 * line.halves);
    if *withdrawn {
        text!("standing-withdrawn", number, player, points)
    } else if full_since.is_some() {
        text!("standing-no-room", number, player, points)
    } else if tournament.record.state == TournamentState::Finished && line.place < number {
        text!(
            "standing-shared",
            number,
            player,
            points,
            place = line.place
        )
    } else {
        text!("standing", number, player, points)
    }
}

pub fn word_crosstable(tournament: &Tournament) -> Message {
    let lines = tournament.standings();
    let word = |name: Text, with_names: bool| {
        let heading = match tournament.record.state {
            TournamentState::Finished => text!("crosstable-final", name),
            TournamentState::Cancelled => text!("crosstable-cancelled", name),
            TournamentState::Open | TournamentState::Running => {
                text!(
                    "crosstable-progress",
                    name,
                    decided = tournament.settled(),
                    games = tournament.pairings.len()
                )
            }
        };
        Message::new(heading)
            .lines(
                lines
                    .iter()
                    .enumerate()
                    .map(|(row, line)| standing_line(tournament, row, line, with_names)),
            )
            .footnote(text!("crosstable-key", terms = terms(tournament)))
    };
    let mut buttons = vec![entry_button(tournament, text!("button-pgn"), Entry::Export)];
    if tournament.record.state == TournamentState::Running {
        buttons.push(entry_button(
            tournament,
            text!("button-withdraw"),
            Entry::Leave,
        ));
    }
    headed(tournament, word)
        .picture(crosstable(tournament, &lines))
        .buttons(buttons)
        .silent()
}

fn crosstable(tournament: &Tournament, lines: &[Line]) -> Picture {
    let player = |line: &Line| &tournament.entrants[line.entrant].player;
    let winners = tournament.winners();
    let cell = |own: &Player, other: &Player| -> String {
        let games = tournament.pairings.iter().filter(|game| {
            [(own.id, other.id), (other.id, own.id)].contains(&(game.white, game.black))
        });
        let symbol = |outcome: Outcome| match outcome {
            Outcome::Waiting => '·',
            Outcome::Playing => '*',
            Outcome::Played(halves) => ['0', '½', '1'][halves as usize],
            Outcome::Unplayed(halves) => {
                if halves > 0 {
                    '+'
                } else {
                    '−'
                }
            }
        };
        games
            .map(|game| symbol(tournament.outcome(game, own.id)).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let row = |(row, line): (usize, &Line)| CrosstableRow {
        name: if can_write(&player(line).name) {
            player_name(player(line))
        } else {
            text!("crosstable-row-number", number = row + 1)
        }
        .to_string(),
        results: lines
            .iter()
            .map(|other| cell(player(line), player(other)))
            .collect(),
        points: fraction(2 * line.halves),
        tie_break: fraction(line.quarters),
        is_winner: winners.iter().any(|winner| winner.id == player(line).id),
    };
    let record = &tournament.record;
    let title = if can_write(&record.name) {
        record.name.clone()
    } else {
        numbered(tournament).to_string()
    };
    Picture::Crosstable(Crosstable {
        title,
        rows: lines.iter().enumerate().map(row).collect(),
    })
}

/// The announcement of the winner, or of a cancellation.
pub fn word_ending(tournament: &Tournament, now: Now) -> Message {
    if tournament.record.state == TournamentState::Cancelled {
        return headed(tournament, |name, _| word_cancellation(tournament, name)).silent();
    }
    let lines = tournament.standings();
    let winners = tournament.winners();
    let best = lines.first().map_or(0, |line| line.halves);
    let is_level = |line: &Line| {
        line.place > 1 && line.halves == best && !tournament.entrants[line.entrant].withdrawn
    };
    let names = Text::all(winners.iter().map(|winner| mention(winner)));
    let count = winners.len();
    let points = fraction(2 * best);
    let games = 2 * tournament.pairings.len() / lines.len().max(1);
    let news = if winners.is_empty() {
        text!("tournament-no-winner")
    } else if lines.iter().any(is_level) {
        text!("tournament-won-on-tie-break", names, count, points, games)
    } else {
        text!("tournament-won", names, count, points, games)
    };
    let message = headed(tournament, |name, _| {
        Message::new(Text::sentences([
            text!("tournament-over", name),
            news.clone(),
        ]))
    })
    .picture(crosstable(tournament, &lines))
    .buttons([entry_button(tournament, text!("button-pgn"), Entry::Export)]);
    winners
        .into_iter()
        .fold(message, |message, winner| message.ping(winner, now))
}

fn word_cancellation(tournament: &Tournament, name: Text) -> Message {
    if !tournament.pairings.is_empty() {
        return Message::new(text!("tournament-cancelled", name));
    }
    Message::new(text!("tournament-cancelled-early", name)).footnote(text!(
        "tournament-sign-up-limit",
        time = limits::SIGN_UP.rough().to_string()
    ))
}
