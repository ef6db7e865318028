//! The engine's review of a finished game.

use super::boards::{button, scene_after, side_of};
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::Message;
use crate::engine::{Fault, Review, expectation};
use crate::host::LoadedGame;
use crate::language::{Text, text};
use crate::model::Player;
use crate::notation::shown_label;
use crate::render::Chart;
use crate::rules::Color;
use crate::wording::phrases::{score_phrase, title};
use crate::wording::reviews::{annotated, better_line, severity_name};

/// About how many moves are numbered along the graph.
const TICKS: u32 = 8;

/// The most of one player's moves that are shown.
const WORST: usize = 3;

/// The reader's own moves come first, with pictures. The computer's are left to the annotated game.
pub fn word_review(loaded: &LoadedGame, review: &Review, reader: &Player) -> Message {
    let has_pictures = reader.settings.has_pictures();
    let first = side_of(loaded, reader);
    let worst = |color: Color| {
        review.worst(
            color,
            if loaded.players[color].is_computer() {
                0
            } else {
                WORST
            },
        )
    };
    let shown = [worst(first), worst(!first)].concat();
    let mut message = Message::new(text!("review-heading", title = title(loaded)));
    if has_pictures {
        message = message.picture(graph(loaded, review, &shown, reader));
    }
    let mut retries = Vec::new();
    for color in [first, !first] {
        let player = mention(&loaded.players[color]);
        message = message.lines(
            review
                .accuracy(color)
                .map(|accuracy| text!("review-accuracy", player, accuracy)),
        );
        for (index, fault) in shown
            .iter()
            .enumerate()
            .filter(|(_, fault)| fault.player == color)
        {
            let mut game = loaded.game.clone();
            game.truncate(fault.ply);
            let played = loaded.game.moves()[fault.ply];
            let label = shown_label(game.position(), played);
            message = message.line(text!(
                "review-point",
                label,
                number = index + 1,
                severity = severity_name(fault.severity),
                before = score_phrase(loaded.variant(), review.scores[fault.ply]),
                after = score_phrase(loaded.variant(), review.scores[fault.ply + 1]),
                better = better_line(&loaded.game, fault)
            ));
            if has_pictures && index < WORST {
                let mut scene = scene_after(loaded, &game, reader);
                scene.show_advice(game.position(), fault.better[0], Some(played));
                message = message.picture(Picture::Board(Box::new(scene)));
            }
            retries.push(button(
                loaded,
                text!("button-try-again", label),
                Verb::Retry(fault.ply as u16),
            ));
        }
    }
    if let Some(pgn) = loaded.pgn().with_tree(&annotated(
        &loaded.game,
        review,
        reader.locale().language.into(),
    )) {
        message = message.picture(Picture::text_file(
            format!("review-{}.pgn", loaded.record.id),
            text!("alt-review-pgn"),
            pgn,
        ));
    }
    let message = if shown.is_empty() {
        message.line(text!("review-no-points"))
    } else if has_pictures {
        message.footnote(text!("review-key-arrows"))
    } else {
        message.footnote(text!("review-key"))
    };
    let analyse = button(
        loaded,
        text!("button-analyse"),
        Verb::Analyse(shown.first().map(|fault| fault.ply as u16)),
    );
    let walk = loaded
        .site
        .as_ref()
        .map(|_| button(loaded, text!("button-walk-through"), Verb::WebReview));
    message
        .buttons(retries)
        .buttons(walk.into_iter().chain([analyse]))
}

fn graph(loaded: &LoadedGame, review: &Review, shown: &[&Fault], reader: &Player) -> Picture {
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
        title: text!("chart-lead"),
        points: review
            .scores
            .iter()
            .map(|&score| expectation(score))
            .collect(),
        levels: levels
            .map(|(score, label)| (expectation(score), label.to_owned()))
            .into(),
        ticks,
        flags: shown.iter().map(|fault| fault.ply + 1).collect(),
        is_contest: true,
        theme: reader.settings.style.theme,
    };
    Picture::Chart(chart, Text::sentences(words))
}
