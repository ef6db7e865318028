//! The small parts that many sentences share.

use crate::engine::{Score, mate_in};
use crate::host::LoadedGame;
use crate::language::{Text, ToText, text};
use crate::model::{Control, Player, Rating};
use crate::notation::Family;
use crate::notation::shown_label;
use crate::rules::{Color, Variant};

/// A player's name as plain text, for where a mention would not show.
pub fn player_name(player: &Player) -> Text {
    match (player.user, player.level) {
        (Some(_), _) => player.name.to_text(),
        (None, Some(level)) => text!("name-computer", level),
        (None, None) => text!("name-erased"),
    }
}

pub fn clock_phrase(control: Control) -> Text {
    match control {
        Control::None => text!("clock-none"),
        Control::PerMove(time) => text!("clock-per-move", time = time),
        Control::Bank { initial, increment } => {
            text!("clock-bank", initial = initial, increment = increment)
        }
    }
}

pub fn family_name(family: Family) -> Text {
    match family {
        Family::DragonWars => text!("family-dragon-wars"),
        Family::PassedPawns => text!("family-passed-pawns"),
        Family::Falcon => text!("family-falcon"),
        Family::Chess => text!("family-chess"),
        Family::Online => text!("family-online"),
        Family::Own => text!("family-own"),
    }
}

/// The computer's levels, each with its number.
pub fn level_names() -> impl Iterator<Item = (u8, Text)> {
    (1..).zip([
        text!("level-1"),
        text!("level-2"),
        text!("level-3"),
        text!("level-4"),
        text!("level-5"),
    ])
}

pub fn rated_phrase(rated: bool) -> Text {
    if rated {
        text!("rated")
    } else {
        text!("unrated")
    }
}

/// `1662`, with a question mark while it is provisional.
pub fn rating_figure(rating: Rating) -> String {
    format!(
        "{:.0}{}",
        rating.rating,
        if rating.is_provisional() { "?" } else { "" }
    )
}

/// `#12 Dragon Wars`, or `#13 Siege Chess v2` for a server's own variant.
pub fn title(loaded: &LoadedGame) -> Text {
    Text::sentences([
        format!("#{}", loaded.record.id).to_text(),
        versioned(loaded.variant().name(), loaded.record.version),
    ])
}

pub fn versioned(name: &str, version: Option<u32>) -> Text {
    Text::sentences(
        [Text::term(name)]
            .into_iter()
            .chain(version.map(|version| format!("v{version}").to_text())),
    )
}

/// A game as one of a player's, for a button or a suggestion, where names are plain text.
pub fn game_label(loaded: &LoadedGame, reader: &Player) -> Text {
    let opponents = loaded
        .players
        .0
        .iter()
        .filter(|player| player.id != reader.id)
        .map(player_name);
    text!(
        "game-label",
        title = title(loaded),
        opponents = Text::all(opponents)
    )
}

pub fn last_move(loaded: &LoadedGame) -> Option<Text> {
    loaded
        .game
        .history()
        .next_back()
        .map(|(before, mv)| shown_label(before, mv))
}

/// The other player of a game.
pub fn opponent_of<'a>(loaded: &'a LoadedGame, player: &'a Player) -> &'a Player {
    loaded
        .players
        .0
        .iter()
        .find(|other| other.id != player.id)
        .unwrap_or(player)
}

/// White's score in words: `+0.4`, or `Black mates in 3 moves`.
pub fn score_phrase(variant: &Variant, score: Score) -> Text {
    let color = if score > 0 {
        Color::White
    } else {
        Color::Black
    };
    let only_mates = !variant.laws().has_own_endings();
    match mate_in(score) {
        Some(0) if !only_mates => text!("score-won", color),
        Some(moves) if !only_mates => text!("score-win", color, moves = moves.abs()),
        Some(0) => text!("score-checkmate"),
        Some(moves) => text!("score-mate", color, moves = moves.abs()),
        // Adding zero turns -0.0 into 0.0.
        None => Text::Verbatim(format!(
            "{:+.1}",
            (score as f32 / 10.0).round() / 10.0 + 0.0
        )),
    }
}
