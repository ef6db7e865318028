//! A tournament in words and as a crosstable.

use super::phrases::bold;
use crate::chat::protocol::action::{Action, Entry};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::{calendar_date, clip, escape, mention};
use crate::chat::protocol::message::{Button, Message};
use crate::chat::protocol::page::Page;
use crate::host::{Line, Outcome, Tournament, limits};
use crate::language::{Text, ToText, text};
use crate::model::{Entrant, Now, Player, TournamentState};
use crate::render::{Crosstable, CrosstableRow, can_write};
use crate::wording::phrases::{clock_phrase, player_name, rated_phrase};

/// Short enough that 32 lines of standings fit one message.
const MAX_NAME: usize = 16;
/// The lines on a page of a Swiss tournament's standings.
const PAGE: usize = 20;
/// The most players whom a sign-up or an announcement names.
const NAMED: usize = 40;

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
pub fn fraction(quarters: u32) -> String {
    let part = ["", "¼", "½", "¾"][quarters as usize % 4];
    if quarters < 4 && quarters > 0 {
        part.to_owned()
    } else {
        format!("{}{part}", quarters / 4)
    }
}

fn terms(tournament: &Tournament) -> Text {
    let record = &tournament.record;
    let [format, pace] = match record.swiss_rounds {
        Some(rounds) => [
            text!("tournament-swiss", rounds),
            text!("tournament-round-time", time = record.round_time.rough()),
        ],
        None if record.is_double => [
            text!("tournament-double"),
            text!("tournament-cap", games = record.cap),
        ],
        None => [
            text!("tournament-single"),
            text!("tournament-cap", games = record.cap),
        ],
    };
    let variant = match record.start {
        Some(_) => text!("tournament-set-position", variant = tournament.variant),
        None => tournament.variant.to_text(),
    };
    Text::join(
        [
            variant,
            format,
            clock_phrase(record.control),
            rated_phrase(record.rated),
            pace,
        ],
        ", ",
    )
}

/// The list of players before the start, and the standings after it, at the page that has the `reader`.
pub fn word_tournament(tournament: &Tournament, reader: Option<&Player>) -> Message {
    if tournament.pairings.is_empty() {
        return word_sign_up(tournament);
    }
    let is_reader = |line: &Line| {
        reader.is_some_and(|reader| reader.id == tournament.entrants[line.entrant].player.id)
    };
    let row = tournament
        .standings()
        .iter()
        .position(is_reader)
        .unwrap_or(0);
    word_standings(tournament, (row / PAGE) as u16)
}

/// The list of players, or why it has closed.
pub fn word_sign_up(tournament: &Tournament) -> Message {
    let name = tournament_name(tournament);
    if tournament.has_begun() {
        return Message::new(text!("tournament-you-started", name));
    }
    if tournament.record.state == TournamentState::Cancelled {
        return Message::new(text!("tournament-was-cancelled", name));
    }
    let mut players: Vec<Text> = tournament
        .entrants
        .iter()
        .take(NAMED)
        .map(|entrant| mention(&entrant.player))
        .collect();
    if tournament.entrants.len() > NAMED {
        players.push(text!(
            "tournament-others",
            count = tournament.entrants.len() - NAMED
        ));
    }
    let players = Text::all(players);
    let schedule = &tournament.record.schedule;
    let start = schedule.starts().map(|starts| {
        let time = calendar_date(starts);
        if schedule.repeats {
            text!("tournament-starts-monthly", time)
        } else {
            text!("tournament-starts", time)
        }
    });
    let entrants = match tournament.entrants.len() {
        0 => text!("tournament-empty"),
        count => text!("tournament-entrants", count, players),
    };
    let mut buttons = vec![
        entry_button(tournament, text!("button-join"), Entry::Join).primary(),
        entry_button(tournament, text!("button-leave"), Entry::Leave),
    ];
    if !schedule.repeats {
        buttons.push(entry_button(
            tournament,
            text!("button-start-tournament"),
            Entry::Start,
        ));
    }
    Message::new(text!(
        "tournament-sign-up",
        name,
        organiser = mention(&tournament.organiser),
        terms = terms(tournament)
    ))
    .lines(start)
    .lines(
        tournament
            .record
            .start
            .as_ref()
            .map(|fen| format!("`{fen}`")),
    )
    .line(entrants)
    .buttons(buttons)
}

/// A message that can go without members' text if AutoMod objects. `word` gets the name, and whether theirs may be used.
fn headed(tournament: &Tournament, word: impl Fn(Text, bool) -> Message) -> Message {
    let plain = word(bold(numbered(tournament)), false);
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
    } else if tournament.record.swiss_rounds.is_some() {
        text!(
            "standing-swiss",
            number,
            player,
            points,
            buchholz = fraction(line.quarters)
        )
    } else {
        text!("standing", number, player, points)
    }
}

/// A round robin has one page, with its crosstable. That of a Swiss would be too wide to read.
pub fn word_standings(tournament: &Tournament, page: u16) -> Message {
    let record = &tournament.record;
    let lines = tournament.standings();
    let page = Page::new(
        lines.len(),
        record.swiss_rounds.map_or(limits::ENTRANTS, |_| PAGE),
        page,
    );
    let word = |name: Text, with_names: bool| {
        let heading = match tournament.record.state {
            TournamentState::Finished => text!("crosstable-final", name),
            TournamentState::Cancelled => text!("crosstable-cancelled", name),
            _ if let Some(rounds) = record.swiss_rounds => text!(
                "standings-round",
                name,
                rounds,
                round = tournament.round(),
                playing = tournament.pairings.len() - tournament.settled()
            ),
            TournamentState::Open | TournamentState::Running => {
                text!(
                    "crosstable-progress",
                    name,
                    decided = tournament.settled(),
                    games = tournament.pairings.len()
                )
            }
        };
        let key = match record.swiss_rounds {
            Some(_) => Text::sentences([
                text!("standings-key", terms = terms(tournament)),
                page.sentence(),
            ]),
            None => text!("crosstable-key", terms = terms(tournament)),
        };
        Message::new(heading)
            .lines(
                page.places
                    .clone()
                    .map(|row| standing_line(tournament, row, &lines[row], with_names)),
            )
            .lines(byes(tournament))
            .footnote(key)
    };
    let mut buttons = page.turns(|page| Action::Standings(record.id, page));
    buttons.push(entry_button(tournament, text!("button-pgn"), Entry::Export));
    if tournament.takes_entries() {
        buttons.push(entry_button(tournament, text!("button-join"), Entry::Join));
    }
    if tournament.record.state == TournamentState::Running {
        buttons.push(entry_button(
            tournament,
            text!("button-withdraw-entry"),
            Entry::Leave,
        ));
    }
    with_crosstable(headed(tournament, word), tournament, &lines)
        .buttons(buttons)
        .silent()
}

/// Who has a bye in the round that is being played.
fn byes(tournament: &Tournament) -> Option<Text> {
    let latest = tournament
        .pairings
        .iter()
        .filter(|pairing| pairing.is_bye() && pairing.round == tournament.round());
    let players: Vec<Text> = latest
        .filter_map(|bye| Some(mention(&tournament.entrant(bye.white)?.player)))
        .collect();
    (tournament.record.is_live() && !players.is_empty())
        .then(|| text!("standings-byes", players = Text::all(players)))
}

fn with_crosstable(message: Message, tournament: &Tournament, lines: &[Line]) -> Message {
    match tournament.record.swiss_rounds {
        Some(_) => message,
        None => message.picture(crosstable(tournament, lines)),
    }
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
        },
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
        record.name.to_text()
    } else {
        numbered(tournament)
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
    let mut winners = tournament.winners();
    winners.truncate(NAMED);
    let best = lines.first().map_or(0, |line| line.halves);
    let is_level = |line: &Line| {
        line.place > 1 && line.halves == best && !tournament.entrants[line.entrant].withdrawn
    };
    let names = Text::all(winners.iter().map(|winner| mention(winner)));
    let count = winners.len();
    let points = fraction(2 * best);
    let games = tournament.record.swiss_rounds.map_or(
        2 * tournament.pairings.len() / lines.len().max(1),
        usize::from,
    );
    let news = if !tournament.was_contested() {
        text!("tournament-uncontested")
    } else if winners.is_empty() {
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
    });
    let message = with_crosstable(message, tournament, &lines).buttons([entry_button(
        tournament,
        text!("button-pgn"),
        Entry::Export,
    )]);
    winners
        .into_iter()
        .fold(message, |message, winner| message.ping(winner, now))
}

fn word_cancellation(tournament: &Tournament, name: Text) -> Message {
    if !tournament.pairings.is_empty() {
        return Message::new(text!("tournament-cancelled", name));
    }
    let record = &tournament.record;
    if record.schedule.first_wall.is_some() {
        return Message::new(text!("tournament-cancelled-early", name))
            .footnote(text!("tournament-needs-two"));
    }
    Message::new(text!("tournament-cancelled-early", name)).footnote(text!(
        "tournament-sign-up-limit",
        time = limits::SIGN_UP.rough()
    ))
}
