//! A year of 200 games with restarts, outages and vacations, held against a model that keeps its own clocks.

use std::ops::Range;

use super::{Club, Output};
use crate::model::{Control, Span};
use crate::notation::{builtin_variant, coordinates, shown_label};
use crate::rules::{Game, Position};

const GAMES: usize = 200;
const PLAYERS: usize = 24;
/// The test's own running time leaks into the clocks.
const TOLERANCE: i64 = 30_000;

/// Times are milliseconds of uptime: the calendar, less the outages.
struct Match {
    players: [usize; 2],
    game: Game,
    control: Control,
    time: [i64; 2],
    turn_began: i64,
    is_warned: bool,
    is_over: bool,
}

#[derive(Default)]
struct Model {
    matches: Vec<Match>,
    vacations: Vec<(usize, Range<i64>)>,
    downtime: i64,
    flags: usize,
    reminders: usize,
}

impl Match {
    fn side(&self) -> usize {
        self.game.moves().len() % 2
    }
}

impl Model {
    fn is_away(&self, player: usize, now: i64) -> bool {
        self.vacations
            .iter()
            .any(|(who, span)| *who == player && (span.start..span.end + TOLERANCE).contains(&now))
    }

    /// The time that the player on move should have left.
    fn left(&self, game: &Match, now: i64) -> i64 {
        let theirs = self
            .vacations
            .iter()
            .filter(|vacation| vacation.0 == game.players[game.side()]);
        let away: i64 = theirs
            .map(|(_, span)| (span.end.min(now) - span.start.max(game.turn_began)).max(0))
            .sum();
        game.time[game.side()] - (now - game.turn_began - away)
    }

    fn observe(&mut self, output: &Output, wall: i64) {
        for post in &output.posts {
            let (text, now) = (
                &post.message.text(),
                post.at.map_or(wall, |at| at.0) - self.downtime,
            );
            let number = |text: &str| {
                text.split_once(" Passed")
                    .unwrap()
                    .0
                    .rsplit('#')
                    .next()
                    .unwrap()
                    .parse::<usize>()
                    .unwrap()
                    - 1
            };
            if text.contains("on time") || text.contains("aborted") {
                let (left, game) = (
                    self.left(&self.matches[number(text)], now),
                    &mut self.matches[number(text)],
                );
                assert!(
                    left.abs() < TOLERANCE && game.is_warned && game.control != Control::None,
                    "{left} ms left: {text}"
                );
                (game.is_over, self.flags) = (true, self.flags + 1);
            } else if text.contains("it is your move") {
                for line in text.lines().filter(|line| line.starts_with("- ")) {
                    let game = &self.matches[number(line)];
                    let (player, last) = (
                        game.players[game.side()],
                        game.game
                            .history()
                            .next_back()
                            .map(|(before, mv)| shown_label(before, mv).to_string()),
                    );
                    assert!(
                        !game.is_over && line.contains(&last.unwrap_or("no moves yet".into())),
                        "{line}"
                    );
                    assert_eq!(
                        post.message.pings,
                        [crate::console::person(&format!("p{player}")).user]
                    );
                    assert!(
                        !self.is_away(player, now + 2 * TOLERANCE)
                            || !self.is_away(player, now - TOLERANCE),
                        "{text}"
                    );
                    if let Some(due) = line.split("due <t:").nth(1) {
                        let stated = due.split(':').next().unwrap().parse::<i64>().unwrap() * 1000
                            - self.downtime;
                        assert!(
                            (stated - now - self.left(game, now)).abs() < TOLERANCE,
                            "{line}"
                        );
                    }
                    self.matches[number(line)].is_warned |= line.contains('⏰')
                        || (text.contains("last warning") && text.matches("\n- ").count() == 1);
                    self.reminders += 1;
                }
            }
        }
    }
}

#[tokio::test]
async fn in_a_year_nobody_is_flagged_early_or_unwarned_or_reminded_in_vain() {
    let (mut random, mut club, mut model) = (
        fastrand::Rng::with_seed(2027),
        Club::new().await,
        Model::default(),
    );
    let wall = |club: &Club| club.console.service.now().wall.0;
    for player in 0..PLAYERS {
        let extra = [
            "",
            "reminders:dm",
            "quiet:22-7 timezone:Europe/Berlin",
            "quiet:1-9 timezone:America/New_York reminders:dm",
        ][player % 4];
        club.say(&format!("p{player}: /settings {extra}")).await;
    }
    let (began, year) = (wall(&club), (Span::DAY * 365).0);
    let mut outages = 0;
    while wall(&club) < began + year {
        let now = wall(&club) - model.downtime;
        if (model.matches.len() as i64)
            < (GAMES as i64).min(GAMES as i64 * (wall(&club) - began) * 11 / 10 / year + 1)
        {
            let white = random.usize(..PLAYERS);
            let (players, clock) = (
                [white, (white + random.usize(1..PLAYERS)) % PLAYERS],
                random
                    .choice(["12h", "1d", "3d", "7d", "5d+12h", "none"])
                    .unwrap(),
            );
            club.begin(
                &format!("p{}", players[0]),
                &format!("p{}", players[1]),
                &format!("variant:passed-pawns-6 clock:{clock}"),
            )
            .await;
            let (control, game): (Control, _) = (
                clock.parse().unwrap(),
                Game::new(Position::start(&builtin_variant("passed-pawns-6").unwrap())),
            );
            model.matches.push(Match {
                players,
                game,
                control,
                time: [control.initial().0; 2],
                turn_began: now,
                is_warned: false,
                is_over: false,
            });
        }
        for index in 0..model.matches.len() {
            let (left, game) = (
                model.left(&model.matches[index], now),
                &model.matches[index],
            );
            assert!(
                game.is_over || game.control == Control::None || left > -TOLERANCE,
                "game {} outlived its deadline",
                index + 1
            );
            let (side, position) = (game.side(), game.game.position().clone());
            if game.is_over
                || game.game.moves().len() >= 12
                || model.is_away(game.players[side], now)
                || random.u8(..5) > 0
            {
                continue;
            }
            let mv = random.choice(position.legal_moves()).unwrap();
            let letter = position
                .variant()
                .piece_type(position.piece_at(mv.from).unwrap().role)
                .letter();
            let output = club
                .say(&format!(
                    "p{}@{}: /move {letter}{}",
                    game.players[side],
                    index + 1,
                    coordinates(&position, mv)
                ))
                .await;
            output.has("played");
            let game = &mut model.matches[index];
            if let Control::Bank { increment, .. } = game.control {
                game.time[side] = left + increment.0;
            }
            game.game.push(mv);
            (game.turn_began, game.is_warned, game.is_over) =
                (now, false, game.game.status().is_over());
            model.observe(&output, wall(&club));
        }
        match (random.u8(..40), random.usize(..PLAYERS), random.i64(1..12)) {
            (0, _, size) => {
                let length = [Span::ZERO, Span::HOUR * size, Span::DAY * (size / 2)][outages % 3];
                club.outage(length).await;
                (model.downtime, outages) = (model.downtime + length.0, outages + 1);
            }
            (1 | 2, player, days) if !model.is_away(player, now) => {
                let is_granted = club
                    .say(&format!("p{player}: /vacation days:{days}"))
                    .await
                    .text
                    .contains("You are on vacation");
                model
                    .vacations
                    .extend(is_granted.then(|| (player, now..now + (Span::DAY * days).0)));
            }
            _ => {}
        }
        let output = club.say(&format!("wait {}m", random.u32(60..720))).await;
        model.observe(&output, wall(&club));
    }
    assert_eq!(model.matches.len(), GAMES);
    assert!(
        model.flags > 100 && model.reminders > 500 && outages > 15 && model.vacations.len() > 30
    );
}
