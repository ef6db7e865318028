//! A variant's rules in words, generated from its data.

use std::sync::Arc;

use crate::chat::protocol::markdown::list;
use crate::notation::{builtin_variant, fen};
use crate::render::plural;
use crate::rules::{Color, Deferral, Piece, PieceClass, PieceType, Position, Role, Terms, Variant, Wing};

/// The pieces with their letters.
pub fn legend_line(variant: &Variant) -> String {
    let entries = variant.definition.pieces.iter().map(|kind| format!("**{}** {}", kind.letter(), kind.name()));
    entries.collect::<Vec<_>>().join(" · ")
}

/// The game's name and pieces, and then all that a chess player needs to be told.
pub fn rules_lines(variant: &Variant) -> Vec<String> {
    let credit =
        Some(&variant.definition.credit).filter(|credit| !credit.is_empty()).map(|credit| format!("By {credit}."));
    let parts = [format!("**{}**.", variant.name()), variant.summary().to_owned(), credit.unwrap_or_default()];
    let opening = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    let notes = differences(variant);
    let heading = (!notes.is_empty()).then(|| "Unlike chess:".to_owned());
    [opening, legend_line(variant)]
        .into_iter()
        .chain(heading)
        .chain(notes.iter().map(|note| format!("- {note}")))
        .collect()
}

/// The rules without markup, and the array as a FEN.
pub fn plain_rules(variant: &Arc<Variant>) -> String {
    format!("{}\nArray: {}", rules_lines(variant).join("\n").replace("**", ""), fen(&Position::start(variant)))
}

fn differences(variant: &Variant) -> Vec<String> {
    let Some(chess) = builtin_variant("chess") else { return Vec::new() };
    let board = variant.board();
    let mut notes = Vec::new();
    if board != chess.board() {
        notes.push(format!("The board has {} files and {} ranks.", board.files(), board.ranks()));
    }
    let home = |color| variant.home(Piece { color, role: variant.king }).first();
    if home(Color::White) > home(Color::Black) {
        notes.push("The armies start back to back, White on the upper half. White's pawns still go up the ranks, so each is at first blocked by its own piece.".to_owned());
    }
    let is_orthodox = |kind: &PieceType| {
        let same = |other: &PieceType| {
            (&other.name, other.class) == (&kind.name, kind.class) && other.moves_as(&kind.movements)
        };
        chess.definition.pieces.iter().any(same)
    };
    let describe = |kind: &PieceType| {
        let royalty =
            if kind.class == PieceClass::King && kind.name() != "King" { " It is this game's King." } else { "" };
        format!("**{}** ({}): {}{royalty}", kind.name(), kind.letter(), kind.help())
    };
    notes.extend(variant.definition.pieces.iter().filter(|kind| !is_orthodox(kind)).map(describe));
    let allows = |test: fn(Terms) -> bool| {
        variant.definition.pieces.iter().flat_map(|kind| &kind.movements).any(|m| test(m.terms))
    };
    if !(allows(|terms| terms.exposed) && allows(|terms| terms.en_passant)) {
        notes.push("There is no en passant.".to_owned());
    }
    for rule in [promotion, castling] {
        notes.extend(Some(rule(variant)).filter(|words| *words != rule(&chess)));
    }
    notes
}

fn promotion(variant: &Variant) -> String {
    let rule = &variant.definition.promotion;
    let promoting: Vec<String> = variant
        .definition
        .pieces
        .iter()
        .filter(|kind| kind.promotes)
        .map(|kind| plural(kind.name()).to_string())
        .collect();
    if promoting.is_empty() {
        return "Nothing promotes.".to_owned();
    }
    let mut choices = rule.choices.clone();
    let place = |role: Role| {
        ["Queen", "Rook", "Bishop", "Knight"].iter().position(|&name| name == variant.piece_type(role).name())
    };
    // So that the list of chess is known in any order.
    if choices.iter().all(|&role| place(role).is_some()) {
        choices.sort_by_key(|&role| place(role));
    }
    let choices = list(choices.into_iter().map(|role| variant.piece_type(role).name.clone()), "or");
    let zone = if rule.ranks > 1 { format!(" on the last {} ranks", rule.ranks) } else { String::new() };
    let duty = match rule.deferral {
        Deferral::Never => "",
        Deferral::BeforeLastRank if rule.ranks == 1 => "",
        Deferral::BeforeLastRank => " They need not until the last rank.",
        Deferral::Anywhere => " They need not.",
    };
    format!("{} promote{zone} to {choices}.{duty}", list(promoting, "and"))
}

fn castling(variant: &Variant) -> String {
    let Some(rule) = &variant.definition.castling else { return "There is no castling.".to_owned() };
    let board = variant.board();
    let all = || Color::ALL.into_iter().flat_map(|color| variant.castlings(color));
    let mut partners: Vec<String> = all().map(|castling| variant.piece_type(castling.partner).name.clone()).collect();
    partners.sort();
    partners.dedup();
    let partner = list(partners, "or");
    let distances =
        || all().map(|castling| board.file_of(castling.king_from).abs_diff(board.file_of(castling.king_to)));
    let (least, example) = (distances().min().unwrap_or(0), all().next().map(|castling| board.name(castling.king_to)));
    let naming = example
        .filter(|_| rule.is_free())
        .map_or_else(String::new, |square| format!(" Name the King's square, as in `O-O-{square}`."));
    let has_both_wings = |color| {
        [Wing::Higher, Wing::Lower]
            .iter()
            .all(|&wing| variant.castlings(color).iter().any(|castling| castling.wing == wing))
    };
    if rule.is_free() && rule.partner.is_some() {
        format!(
            "Castling is free: the King goes to any square between it and a {partner}{}, and the {partner} lands beside it on the side that the King came from.{}{naming}",
            if least > 1 { format!(", at least {least} files away") } else { String::new() },
            if rule.advances { " Both may instead land one rank further forward." } else { "" },
        )
    } else if distances().all(|files| files == least) && Color::ALL.into_iter().all(has_both_wings) {
        format!("The King castles with a {partner}, going {least} {}.", if least == 1 { "file" } else { "files" })
    } else {
        format!(
            "The King castles with a {partner}, to {}.{naming}",
            list(all().map(|castling| board.name(castling.king_to)), "or")
        )
    }
}
