//! How a game stands: whose move it is, what is on offer, and how it ended.

use super::phrases::rating_figure;
use crate::host::LoadedGame;
use crate::language::{Text, text};
use crate::model::{Control, Ending, Offer, OfferKind, Player, RatingStep};
use crate::render::describe_conclusion;
use crate::rules::{Color, Game, Laws, Position, Stalemate, Status};

/// How a front end refers to a player.
pub type Naming = fn(&Player) -> Text;

pub fn turn_line(loaded: &LoadedGame, name: Naming) -> Text {
    let player = name(loaded.on_move());
    let color = loaded.turn();
    if loaded.position().is_check() {
        text!("board-turn-in-check", player, color)
    } else {
        text!("board-turn", player, color)
    }
}

/// How a line stands that is only being tried.
pub fn analysis_state(line: &Game) -> Text {
    let position = line.position();
    match line.status() {
        Status::Stalemate if position.variant().laws().stalemate == Stalemate::Draw => {
            text!("analysis-stalemate")
        }
        Status::Stalemate
        | Status::Goal
        | Status::Checks
        | Status::Blast
        | Status::Eliminated
        | Status::Bared => {
            text!("analysis-over", how = conclusion(position))
        }
        Status::Play | Status::Check | Status::Claimable => {
            text!("analysis-to-move", color = line.position().turn())
        }
        Status::Checkmate => text!("analysis-checkmate"),
        Status::Dead => text!("analysis-dead"),
        Status::Fivefold => text!("analysis-fivefold"),
        Status::SeventyFive => text!("analysis-seventy-five"),
    }
}

fn conclusion(position: &Position) -> Text {
    position
        .conclusion()
        .map(|end| describe_conclusion(position, end))
        .unwrap_or_default()
}

pub fn result(loaded: &LoadedGame, ending: Ending, name: Naming) -> Text {
    let winner = loaded
        .winner()
        .map(|color| (color, name(&loaded.players[color])));
    result_of(
        loaded.position(),
        ending,
        winner,
        loaded.record.clock.control != Control::None,
    )
}

/// How a game ended in that position, given any winner's colour and name.
pub fn result_of(
    position: &Position,
    ending: Ending,
    winner: Option<(Color, Text)>,
    has_clock: bool,
) -> Text {
    let (color, winner) = winner.unzip();
    let score = color.map_or("½-½", |color| color.pick("1-0", "0-1"));
    let laws = position.variant().laws();
    let has_usual_limit = laws.quiet_moves == Laws::ORTHODOX.quiet_moves;
    let sentence = match (ending, winner) {
        (Ending::Aborted, _) => return text!("result-aborted"),
        (Ending::Annulled, _) => return text!("result-annulled"),
        (Ending::Checkmate, winner) => {
            text!("result-checkmate", winner = winner.unwrap_or_default())
        }
        (Ending::Resignation, winner) => {
            text!("result-resignation", winner = winner.unwrap_or_default())
        }
        (Ending::Forfeit, winner) => text!("result-forfeit", winner = winner.unwrap_or_default()),
        (Ending::Adjudication, Some(winner)) => text!("result-adjudicated-win", winner),
        (Ending::Adjudication, None) => text!("result-adjudicated-draw"),
        (Ending::Timeout, Some(winner)) if !has_clock => {
            text!("result-claimed", winner)
        }
        (Ending::Timeout, Some(winner)) => text!("result-timeout", winner),
        (Ending::Timeout, None) if laws.has_own_endings() => text!("result-timeout-no-win"),
        (Ending::Timeout, None) => text!("result-timeout-draw"),
        (Ending::MoveLimit, _) => text!("result-move-limit"),
        (Ending::Stalemate, None) => text!("result-stalemate"),
        (Ending::Stalemate, Some(winner)) if laws.stalemate == Stalemate::Win => {
            text!("result-no-move", winner)
        }
        (Ending::Stalemate, Some(winner)) => text!("result-stalemating", winner),
        (Ending::Goal, Some(winner)) => text!("result-goal", winner),
        (Ending::Checks, Some(winner)) => text!(
            "result-checks",
            winner,
            checks = laws.checks_to_win.unwrap_or(1)
        ),
        (Ending::Blast, Some(winner)) => text!("result-blast", winner),
        (Ending::Eliminated, Some(winner)) if laws.stalemate == Stalemate::Win => {
            text!("result-all-lost", winner)
        }
        (Ending::Eliminated, Some(winner)) => text!("result-all-taken", winner),
        (Ending::Bared, Some(winner)) => text!("result-bared", winner),
        (
            Ending::Goal | Ending::Checks | Ending::Blast | Ending::Eliminated | Ending::Bared,
            None,
        ) => conclusion(position),
        (Ending::Dead, _) if laws.has_own_endings() => text!("result-no-win"),
        (Ending::SeventyFive | Ending::FiftyMoves, _) if !has_usual_limit => {
            text!("result-quiet-moves")
        }
        (Ending::Dead, _) => text!("result-dead"),
        (Ending::Fivefold, _) => text!("result-fivefold"),
        (Ending::SeventyFive, _) => text!("result-seventy-five"),
        (Ending::Threefold, _) => text!("result-threefold"),
        (Ending::FiftyMoves, _) => text!("result-fifty-moves"),
        (Ending::Agreement, _) => text!("result-agreement"),
    };
    Text::sentences([text!("result-score", score), sentence])
}

pub fn rating_changes(loaded: &LoadedGame, name: Naming) -> Option<Text> {
    let change = |(player, step): (&Player, &RatingStep)| {
        let gain = step.after.rating.round() - step.previous.round();
        text!(
            "rating-change",
            player = name(player),
            rating = rating_figure(step.after),
            gain = format!("{gain:+}")
        )
    };
    let changes = Text::join(
        loaded.players.0.iter().zip(&loaded.ratings).map(change),
        ", ",
    );
    (!loaded.ratings.is_empty()).then(|| text!("rating-changes", changes))
}

pub fn offer_line(loaded: &LoadedGame, offer: Offer, name: Naming) -> Text {
    let player = loaded
        .seat(offer.player)
        .map(|color| name(&loaded.players[color]))
        .unwrap_or_default();
    if offer.kind == OfferKind::Draw {
        text!("offer-draw", player)
    } else {
        text!("offer-takeback", player)
    }
}
