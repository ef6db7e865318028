//! The engine's review of a finished game.

use std::time::Duration;

use super::computer::standing;
use super::protocol::action::Verb;
use super::protocol::attachment::Picture;
use super::protocol::markdown::mention;
use super::protocol::message::Job;
use super::views::boards::{button, dress};
use super::views::phrases::title;
use super::{Chat, Message, Reply, Result};
use crate::engine::{Budget, Review, TurningPoint, expectation};
use crate::host::LoadedGame;
use crate::language::{ToText, text};
use crate::model::{GameId, Player};
use crate::notation::move_label;
use crate::render::{Chart, Scene};
use crate::rules::Color;

const NODES: u64 = 2_500_000;
const TIME: Duration = Duration::from_secs(15);
/// About how many moves are numbered along the graph.
const TICKS: u32 = 8;

impl Chat<'_> {
    pub(super) async fn review(&self, id: GameId) -> Result {
        let game = self.host.reviewable(&self.actor, id).await?;
        let waiting = Message::new(text!("review-waiting", title = title(&game.loaded)));
        let reader = self.actor.player.clone();
        let work = move |stop| {
            let review = game.review(&Budget { limit: TIME, stop, ..Budget::nodes(NODES) });
            word(&game.loaded, &review, &reader)
        };
        let job = Job { member: self.actor.player.id, work: Box::new(work) };
        Ok(Reply { job: Some(job), ..self.source.aside(waiting).into() })
    }
}

fn word(loaded: &LoadedGame, review: &Review, reader: &Player) -> Message {
    let has_pictures = !reader.settings.text_only;
    let mut message = Message::new(format!("**Review of {}**", title(loaded)));
    if has_pictures {
        message = message.picture(graph(loaded, review, reader));
    }
    let mut buttons = Vec::new();
    for (number, &TurningPoint { ply, better }) in (1..).zip(&review.turning_points) {
        let mut game = loaded.game.clone();
        game.truncate(ply);
        let (position, played) = (game.position(), loaded.game.moves()[ply]);
        let label = move_label(position, played);
        message = message.line(format!(
            "{number}. {} played **{label}**, going from {} to {}. Better was **{}**.",
            mention(&loaded.players[position.turn()]),
            standing(review.scores[ply]),
            standing(review.scores[ply + 1]),
            move_label(position, better),
        ));
        let mut scene = dress(Scene::new(&game), &reader.settings, loaded.seat(reader.id).unwrap_or(Color::White));
        scene.show_advice(position, better, Some(played));
        message.pictures.extend(has_pictures.then(|| Picture::Board(Box::new(scene))));
        buttons.push(button(loaded, &format!("Analyse {label}"), Verb::Analyse(Some(ply as u16))));
    }
    let closing = match (buttons.is_empty(), has_pictures) {
        (true, _) => "I have no turning point to show.",
        (false, true) => {
            "-# Scores are in pawns, for White. The red arrow was played; the one from the marked square is better."
        }
        (false, false) => "-# Scores are in pawns, for White.",
    };
    message.line(closing).buttons(buttons)
}

fn graph(loaded: &LoadedGame, review: &Review, reader: &Player) -> Picture {
    let interval = (loaded.game.moves().len() as u32 / 2).div_ceil(TICKS).max(1);
    let interval = if interval > 2 { interval.next_multiple_of(5) } else { interval };
    let numbered = loaded.game.history().enumerate().filter(|(_, (before, _))| before.turn() == Color::White);
    let ticks: Vec<(usize, u32)> = numbered
        .map(|(ply, (before, _))| (ply + 1, before.move_number()))
        .filter(|tick| tick.1 % interval == 0)
        .collect();
    let course = ticks.iter().map(|&(ply, number)| format!(" Move {number}: {}.", standing(review.scores[ply])));
    let words = format!("A graph of White's lead.{}", course.collect::<String>());
    let chart = Chart {
        title: "White's lead in pawns, by move".to_owned(),
        points: review.scores.iter().map(|&score| expectation(score)).collect(),
        levels: [(-300, "−3"), (0, "0"), (300, "+3")]
            .map(|(score, label)| (expectation(score), label.to_owned()))
            .into(),
        ticks: ticks.into_iter().map(|(ply, number)| (ply, number.to_string())).collect(),
        flags: review.turning_points.iter().map(|point| point.ply + 1).collect(),
        is_contest: true,
        theme: reader.settings.style.theme,
    };
    Picture::Chart(chart, words.to_text())
}
