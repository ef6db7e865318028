//! The messages of a server's channel for results.

use super::crosstables::{fraction, tournament_name};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::Message;
use crate::host::{Climber, LoadedGame, Tournament, Week};
use crate::language::{Locale, Text, text};
use crate::model::{Rung, TournamentState};
use crate::render::Style;
use crate::rules::Color;
use crate::wording::phrases::title;

/// How many of a tournament's or a ladder's players are named.
const LEADERS: usize = 3;

fn result_line(loaded: &LoadedGame) -> Text {
    let name = |color: Color| mention(&loaded.players[color]);
    let title = title(loaded);
    match loaded.winner() {
        Some(color) => text!(
            "bulletin-win",
            title,
            winner = name(color),
            loser = name(!color)
        ),
        None => text!(
            "bulletin-draw",
            title,
            white = name(Color::White),
            black = name(Color::Black)
        ),
    }
}

/// The `latest` of that `count` of new results.
pub fn word_results(latest: &[LoadedGame], count: usize) -> Message {
    let more = (count > latest.len()).then(|| text!("bulletin-more", count = count - latest.len()));
    Message::default()
        .lines(latest.iter().map(result_line))
        .lines(more)
        .silent()
}

fn standings_line(tournament: &Tournament, name: Text) -> Text {
    let leaders = tournament
        .standings()
        .into_iter()
        .take(LEADERS)
        .map(|line| {
            text!(
                "week-leader",
                player = mention(&tournament.entrants[line.entrant].player),
                points = fraction(2 * line.halves)
            )
        });
    let leaders = Text::join(leaders, ", ");
    match tournament.record.state {
        TournamentState::Finished => text!("week-tournament-final", name, leaders),
        _ => text!("week-tournament", name, leaders),
    }
}

/// The results come last, and only as far as there is room.
fn week_in_words(week: &Week, name: impl Fn(&Tournament) -> Text, locale: Locale) -> Message {
    let upset = |(loaded, points): &(LoadedGame, f64)| {
        text!(
            "week-upset",
            result = result_line(loaded),
            gap = format!("{points:.0}")
        )
    };
    let climber = |Climber {
                       player,
                       variant,
                       gain,
                   }: &Climber| {
        text!(
            "week-climber",
            player = mention(player),
            variant = Text::term(variant),
            gain = format!("{gain:+.0}")
        )
    };
    let ladder = |(variant, rungs): &(String, Vec<Rung>)| {
        text!(
            "week-ladder",
            variant = Text::term(variant),
            leaders = Text::join(
                rungs.iter().take(LEADERS).map(|rung| mention(&rung.player)),
                ", "
            )
        )
    };
    let standings = week
        .tournaments
        .iter()
        .map(|tournament| standings_line(tournament, name(tournament)));
    let sections: [(Text, Vec<Text>); 4] = [
        (
            text!("week-upsets"),
            week.upsets.iter().map(upset).collect(),
        ),
        (
            text!("week-climbers"),
            week.climbers.iter().map(climber).collect(),
        ),
        (
            text!("week-standings"),
            standings
                .chain(
                    week.ladders
                        .iter()
                        .filter(|ladder| !ladder.1.is_empty())
                        .map(ladder),
                )
                .collect(),
        ),
        (
            text!("week-latest"),
            week.latest.iter().map(result_line).collect(),
        ),
    ];
    let mut message = Message::new(text!("week-heading", count = week.games)).lines(
        week.best
            .as_ref()
            .map(|loaded| text!("week-best", result = result_line(loaded))),
    );
    for (heading, lines) in sections {
        if !lines.is_empty()
            && message.has_room(
                &Text::join([&heading].into_iter().chain(&lines).cloned(), "\n- "),
                0,
                locale,
            )
        {
            message = message.line(heading).bullets(lines);
        }
    }
    message
}

pub fn word_week(week: &Week, locale: Locale) -> Message {
    let plain = week_in_words(
        week,
        |tournament| text!("tournament-number", number = tournament.record.id),
        locale,
    );
    let message = week_in_words(week, tournament_name, locale)
        .or_plainly(plain)
        .silent();
    match &week.best {
        Some(loaded) => message.picture(Picture::Replay(
            Box::new(loaded.game.clone()),
            loaded.winner().unwrap_or(Color::White),
            Style::default(),
        )),
        None => message,
    }
}
