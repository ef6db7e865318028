//! A tournament in words and as a crosstable.

use crate::chat::protocol::action::{Action, Entry};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown;
use crate::chat::protocol::markdown::{clip, count, escape, list, mention};
use crate::chat::{Button, Message};
use crate::host::{Line, Outcome, Tournament, limits};
use crate::model::{Entrant, Now, Player, TournamentState};
use crate::render::{Crosstable, CrosstableRow, can_write};

/// Short enough that 32 lines of standings fit one message.
const MAX_NAME: usize = 16;

pub fn name(tournament: &Tournament) -> String {
    format!("**{}** (tournament #{})", escape(&tournament.record.name), tournament.record.id)
}

pub fn entry_button(tournament: &Tournament, label: &str, entry: Entry) -> Button {
    Button::new(label, &Action::Tournament(tournament.record.id, entry))
}

/// `2½`, or `4¾`.
fn fraction(quarters: u32) -> String {
    let part = ["", "¼", "½", "¾"][quarters as usize % 4];
    if quarters < 4 && quarters > 0 { part.to_owned() } else { format!("{}{part}", quarters / 4) }
}

fn terms(tournament: &Tournament) -> String {
    let record = &tournament.record;
    format!(
        "{}, {} round robin, {}, {}, {} at a time",
        tournament.variant.name(),
        if record.is_double { "double" } else { "single" },
        markdown::control(record.control),
        if record.rated { "rated" } else { "unrated" },
        count(record.cap, "game"),
    )
}

/// The list of players before the start, and the crosstable after it.
pub fn word_tournament(tournament: &Tournament) -> Message {
    match (tournament.record.state, &tournament.entrants[..]) {
        _ if !tournament.pairings.is_empty() => word_crosstable(tournament),
        (TournamentState::Cancelled, _) => {
            Message::new(format!("{} was cancelled before it started.", name(tournament)))
        }
        (_, entrants) => {
            let players = list(entrants.iter().map(|entrant| mention(&entrant.player)), "and");
            let button = |label: &str, entry| entry_button(tournament, label, entry);
            Message::new(format!(
                "{}, run by {}: {}.",
                name(tournament),
                mention(&tournament.organiser),
                terms(tournament)
            ))
            .line(if entrants.is_empty() {
                "Nobody has joined yet.".to_owned()
            } else {
                format!("{}: {players}.", count(entrants.len(), "player"))
            })
            .buttons([
                button("Join", Entry::Join).primary(),
                button("Leave", Entry::Leave),
                button("Start", Entry::Start),
            ])
        }
    }
}

/// A message under the tournament's name, which can go without members' text if AutoMod objects.
fn headed(tournament: &Tournament, rest: impl Fn(bool) -> String) -> Message {
    let plain = Message::new(format!("**Tournament #{}**{}", tournament.record.id, rest(false))).text;
    Message { without_members_text: Some(plain), ..Message::new(format!("{}{}", name(tournament), rest(true))) }
}

pub fn word_crosstable(tournament: &Tournament) -> Message {
    let lines = tournament.standings();
    let progress = match tournament.record.state {
        TournamentState::Finished => "final standings".to_owned(),
        TournamentState::Cancelled => "cancelled".to_owned(),
        _ => format!("{} of {} decided", tournament.settled(), count(tournament.pairings.len(), "game")),
    };
    let standing = |(row, line): (usize, &Line), with_names: bool| {
        let Entrant { player, withdrawn, full_since } = &tournament.entrants[line.entrant];
        // The picture gives only a number for this name, so it is spelt out even if its owner has left the server.
        let who = if with_names && !can_write(&player.name) {
            escape(&clip(&player.name, MAX_NAME))
        } else {
            mention(player)
        };
        let is_shared = tournament.record.state == TournamentState::Finished && line.place <= row;
        let note = if *withdrawn {
            ", withdrew".to_owned()
        } else if full_since.is_some() {
            ", has too many games to begin another".to_owned()
        } else if is_shared {
            format!(", shares place {}", line.place)
        } else {
            String::new()
        };
        format!("\n{}\\. {who} **{}**{note}", row + 1, fraction(2 * line.halves))
    };
    let rest = |with_names: bool| {
        let standings: String = lines.iter().enumerate().map(|row| standing(row, with_names)).collect();
        format!(
            ": {progress}{standings}\n-# {}. In the table * is being played, and + and − are forfeits.",
            terms(tournament)
        )
    };
    let is_running = tournament.record.state == TournamentState::Running;
    let withdraw = is_running.then(|| entry_button(tournament, "Withdraw", Entry::Leave));
    let buttons = [entry_button(tournament, "PGN", Entry::Export)].into_iter().chain(withdraw);
    headed(tournament, rest).picture(crosstable(tournament, &lines)).buttons(buttons).silent()
}

fn crosstable(tournament: &Tournament, lines: &[Line]) -> Picture {
    let (player, winners) = (|line: &Line| &tournament.entrants[line.entrant].player, tournament.winners());
    let cell = |own: &Player, other: &Player| -> String {
        let games = tournament
            .pairings
            .iter()
            .filter(|game| [(own.id, other.id), (other.id, own.id)].contains(&(game.white, game.black)));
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
        games.map(|game| symbol(tournament.outcome(game, own.id)).to_string()).collect::<Vec<_>>().join(" ")
    };
    let row = |(row, line): (usize, &Line)| CrosstableRow {
        name: if can_write(&player(line).name) { player(line).name.clone() } else { format!("Number {}", row + 1) },
        results: lines.iter().map(|other| cell(player(line), player(other))).collect(),
        points: fraction(2 * line.halves),
        tie_break: fraction(line.quarters),
        is_winner: winners.iter().any(|winner| winner.id == player(line).id),
    };
    let record = &tournament.record;
    let title = if can_write(&record.name) { record.name.clone() } else { format!("Tournament #{}", record.id) };
    Picture::Crosstable(Crosstable { title, rows: lines.iter().enumerate().map(row).collect() })
}

/// The announcement of the winner, or of a cancellation.
pub fn word_ending(tournament: &Tournament, now: Now) -> Message {
    let (lines, winners) = (tournament.standings(), tournament.winners());
    let names = list(winners.iter().map(|winner| mention(winner)), "and");
    let points = lines.first().map_or(0, |line| line.halves);
    let is_tied = lines
        .iter()
        .any(|line| line.place > 1 && line.halves == points && !tournament.entrants[line.entrant].withdrawn);
    let score = format!(
        "with {} of {}{}",
        fraction(2 * points),
        2 * tournament.pairings.len() / lines.len().max(1),
        if is_tied { ", on tie-break" } else { "" }
    );
    let news = match (tournament.record.state, winners.len()) {
        (TournamentState::Cancelled, _) if tournament.pairings.is_empty() => {
            let rule =
                format!("A tournament is also cancelled if nobody starts it within {}.", limits::SIGN_UP.rough());
            return headed(tournament, |_| format!(" is cancelled, without having started.\n-# {rule}")).silent();
        }
        (TournamentState::Cancelled, _) => return headed(tournament, |_| " is cancelled.".to_owned()).silent(),
        (_, 0) => "Everyone withdrew, so there is no winner.".to_owned(),
        (_, 1) => format!("{names} wins, {score}."),
        _ => format!("{names} share first place, {score}."),
    };
    let message = headed(tournament, |_| format!(" is over. {news}")).picture(crosstable(tournament, &lines));
    winners.into_iter().fold(message, |message, winner| message.ping(winner, now)).buttons([entry_button(
        tournament,
        "PGN",
        Entry::Export,
    )])
}
