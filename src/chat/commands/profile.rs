//! `/profile`.

use super::games::{known_player, with_games};
use super::leaderboard::{rated_variant, variant_name};
use crate::chat::context::{Chat, Result};
use crate::chat::options::VariantName;
use crate::chat::protocol::action::Action;
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::{Button, Message};
use crate::chat::protocol::request::Person;
use crate::chat::spec::{Handler, command};
use crate::chat::views::phrases::mention_or_you;
use crate::language::{Text, text};
use crate::model::{GameRecord, Player, Rating, ServerVariant, Standing, Tally};
use crate::render::{Chart, Theme};
use crate::wording::phrases::rating_figure;
use crate::wording::puzzles::solver_record;

/// How much of each list a profile shows.
const RATINGS: usize = 8;
const RIVALS: usize = 3;
const RECENT: usize = 5;

command! {
    pub struct Profile = "profile", Members {
        member: Option<Person>,
        variant: Option<VariantName>,
    }
}

impl Handler for Profile {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let reader = chat.reader();
        let player = match &self.member {
            Some(person) => known_player(chat, person).await?,
            None => reader.clone(),
        };
        let profile = chat.host.profile(&chat.actor, player.id, RIVALS).await?;
        let variants = chat.host.server_variants(&chat.actor).await?;
        let heading = text!(
            "profile-heading",
            player = mention(&player),
            record = record(profile.total)
        );
        let mut message = Message::new(heading).line(ratings_line(&profile.standings, &variants));
        for (opponent, tally) in &profile.tallies {
            message = message.line(text!(
                "profile-rival",
                opponent = mention_or_you(opponent, reader),
                record = record(*tally)
            ));
        }

        let against = |(computer, tally): &(Player, Tally)| {
            text!(
                "profile-level",
                level = computer.level.unwrap_or_default(),
                record = record(*tally)
            )
        };
        message = message.lines(profile.levels.iter().map(against));
        // A puzzle rating is the same in every server, so it is shown to its owner alone.
        if player.id == reader.id {
            message = message.lines(
                chat.host
                    .solver(&chat.actor)
                    .await?
                    .as_ref()
                    .map(solver_record),
            );
        }

        let rated: Vec<String> = profile
            .standings
            .into_iter()
            .map(|standing| standing.variant)
            .collect();
        let graphed = match &self.variant {
            Some(text) => Some(rated_variant(chat, text, &rated).await?),
            None => rated.into_iter().next(),
        };
        if let Some(variant) = graphed
            && reader.settings.has_pictures()
        {
            let history = chat
                .host
                .rating_history(&chat.actor, &variant, player.id)
                .await?;
            if !history.is_empty() {
                message = message.picture(graph(
                    &variant_name(&variants, &variant),
                    history,
                    reader.settings.style.theme,
                ));
            }
        }

        let games = chat.host.games_of(&chat.actor, player.id).await?;
        let recent: Vec<GameRecord> = games
            .iter()
            .filter(|game| !game.is_running())
            .take(RECENT)
            .cloned()
            .collect();
        if !recent.is_empty() {
            message = with_games(
                chat,
                message.line(text!("profile-recent")),
                &recent,
                &player,
            )
            .await?;
        }
        if !games.is_empty() {
            message = message.buttons([Button::new(
                text!("button-all-games"),
                &Action::GamesOf(player.id, 0),
            )]);
        }
        Ok(chat.privately(message))
    }
}

fn record(
    Tally {
        wins,
        draws,
        losses,
        ..
    }: Tally,
) -> Text {
    text!("profile-record", wins, draws, losses)
}

fn ratings_line(standings: &[Standing], variants: &[ServerVariant]) -> Text {
    if standings.is_empty() {
        return text!("profile-unrated", rating = rating_figure(Rating::INITIAL));
    }
    let rating = |standing: &Standing| {
        text!(
            "profile-rating",
            variant = variant_name(variants, &standing.variant),
            rating = rating_figure(standing.rating),
            games = standing.games
        )
    };
    text!(
        "profile-ratings",
        ratings = Text::all(standings.iter().take(RATINGS).map(rating))
    )
}

/// `history` has the rating after each game.
fn graph(variant: &Text, mut history: Vec<f64>, theme: Theme) -> Picture {
    let games = history.len();
    history.insert(0, Rating::INITIAL.rating);
    let lowest = history.iter().copied().fold(f64::MAX, f64::min);
    let highest = history.iter().copied().fold(f64::MIN, f64::max);
    // Lines at round numbers, about four of them, with the graph between the outer two.
    let step = ((highest - lowest) / 150.0).ceil().max(1.0) * 50.0;
    let bottom = ((lowest - 10.0) / step).floor() as i32;
    let top = ((highest + 10.0) / step).ceil() as i32;
    let height =
        |rating: f64| ((rating / step - f64::from(bottom)) / f64::from(top - bottom)) as f32;
    let levels = (bottom..=top).map(|line| f64::from(line) * step);
    let ticks = (0..=games).step_by(games.div_ceil(8).max(1));
    let chart = Chart {
        title: text!("chart-rating", variant),
        points: history.iter().copied().map(height).collect(),
        levels: levels
            .map(|rating| (height(rating), rating.to_string()))
            .collect(),
        ticks: ticks.map(|game| (game, game.to_string())).collect(),
        flags: Vec::new(),
        is_contest: false,
        theme,
    };
    let [lowest, highest, latest] =
        [lowest, highest, history[games]].map(|rating| format!("{rating:.0}"));
    Picture::Chart(
        chart,
        text!("alt-rating", variant, games, lowest, highest, latest),
    )
}
