//! The engine's review of a finished game.

use super::boards::{button, scene_after};
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::Message;
use crate::engine::{Review, TurningPoint, expectation};
use crate::host::LoadedGame;
use crate::language::{Text, text};
use crate::model::Player;
use crate::notation::move_label;
use crate::render::Chart;
use crate::rules::Color;
use crate::wording::phrases::{score_phrase, title};

/// About how many moves are numbered along the graph.
const TICKS: u32 = 8;

pub fn word_review(loaded: &LoadedGame, review: &Review, reader: &Player) -> Message {
    let has_pictures = reader.settings.has_pictures();
    let mut message = Message::new(text!("review-heading", title = title(loaded)));
    if has_pictures {
        message = message.picture(graph(loaded, review, reader));
    }
    let mut buttons = Vec::new();
    for (index, &TurningPoint { ply, better }) in review.turning_points.iter().enumerate() {
        let mut game = loaded.game.clone();
        game.truncate(ply);
        let position = game.position();
        let played = loaded.game.moves()[ply];
        let label = move_label(position, played);
        message = message.line(text!(
            "review-point",
            label,
            number = index + 1,
            player = mention(&loaded.players[position.turn()]),
            before = score_phrase(loaded.variant(), review.scores[ply]),
            after = score_phrase(loaded.variant(), review.scores[ply + 1]),
            better = move_label(position, better)
        ));
        if has_pictures {
            let mut scene = scene_after(loaded, &game, reader);
            scene.show_advice(position, better, Some(played));
            message = message.picture(Picture::Board(Box::new(scene)));
        }
        buttons.push(button(
            loaded,
            text!("button-analyse-move", label),
            Verb::Analyse(Some(ply as u16)),
        ));
    }
    if buttons.is_empty() {
        return message.line(text!("review-no-points"));
    }
    let key = if has_pictures {
        text!("review-key-arrows")
    } else {
        text!("review-key")
    };
    message.footnote(key).buttons(buttons)
}

fn graph(loaded: &LoadedGame, review: &Review, reader: &Player) -> Picture {
    let interval = (loaded.game.moves().len() as u32 / 2)
        .div_ceil(TICKS)
        .max(1);
    let interval = if interval > 2 {
        interval.next_multiple_of(5)
    } else {
        interval
    };
    let mut words = vec![text!("alt-lead")];
    let mut ticks = Vec::new();
    for (ply, (before, _)) in loaded.game.history().enumerate() {
        let number = before.move_number();
        if before.turn() == Color::White && number % interval == 0 {
            words.push(text!(
                "alt-lead-point",
                number,
                score = score_phrase(loaded.variant(), review.scores[ply + 1])
            ));
            ticks.push((ply + 1, number.to_string()));
        }
    }
    let levels = [(-300, "−3"), (0, "0"), (300, "+3")];
    let chart = Chart {
        title: text!("chart-lead").to_string(),
        points: review
            .scores
            .iter()
            .map(|&score| expectation(score))
            .collect(),
        levels: levels
            .map(|(score, label)| (expectation(score), label.to_owned()))
            .into(),
        ticks,
        flags: review
            .turning_points
            .iter()
            .map(|point| point.ply + 1)
            .collect(),
        is_contest: true,
        theme: reader.settings.style.theme,
    };
    Picture::Chart(chart, Text::sentences(words))
}
