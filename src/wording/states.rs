//! How a game stands: whose move it is, what is on offer, and how it ended.

use super::phrases::rating_figure;
use crate::host::LoadedGame;
use crate::language::{Text, text};
use crate::model::{Control, Ending, Offer, OfferKind, Player, RatingStep};
use crate::rules::{Game, Status};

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
    match line.status() {
        Status::Play | Status::Check | Status::Claimable => {
            text!("analysis-to-move", color = line.position().turn())
        }
        Status::Checkmate => text!("analysis-checkmate"),
        Status::Stalemate => text!("analysis-stalemate"),
        Status::Dead => text!("analysis-dead"),
        Status::Fivefold => text!("analysis-fivefold"),
        Status::SeventyFive => text!("analysis-seventy-five"),
    }
}

pub fn result(loaded: &LoadedGame, ending: Ending, name: Naming) -> Text {
    let score = loaded
        .winner()
        .map_or("½-½", |color| color.pick("1-0", "0-1"));
    let winner = loaded.winner().map(|color| name(&loaded.players[color]));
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
        (Ending::Timeout, Some(winner)) if loaded.record.clock.control == Control::None => {
            text!("result-claimed", winner)
        }
        (Ending::Timeout, Some(winner)) => text!("result-timeout", winner),
        (Ending::Timeout, None) => text!("result-timeout-draw"),
        (Ending::MoveLimit, _) => text!("result-move-limit"),
        (Ending::Stalemate, _) => text!("result-stalemate"),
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
