//! Pieces that are known by name: how a diagram moves them, and how we draw them.

use crate::notation::betza::parse_betza;
use crate::rules::{Movement, PieceClass, PieceType};

/// The moves that an Interactive Diagram gives a piece that has only a name.
const DIAGRAM_MOVES: &[(&[&str], &str)] = &[
    (&["pawn"], "ifmnDfmWfceF"),
    (&["knight"], "N"),
    (&["bishop"], "B"),
    (&["rook"], "R"),
    (&["queen"], "Q"),
    (&["amazon"], "QN"),
    (&["archbishop", "cardinal"], "BN"),
    (&["chancellor", "marshall"], "RN"),
    (&["man", "commoner"], "K"),
    (&["ferz", "advisor"], "F"),
    (&["camel"], "C"),
    (&["zebra"], "Z"),
    (&["nightrider"], "NN"),
    (&["wizard"], "FC"),
    (&["champion"], "WAD"),
    (&["elephant"], "nA"),
    (&["cannon", "pao"], "mRcpR"),
    (&["grasshopper"], "gQ"),
    (&["lance"], "fR"),
    (&["copper"], "vWfF"),
    (&["silver", "silvergeneral"], "FfW"),
    (&["gold", "goldgeneral"], "WfF"),
    (&["falcon"], "afafsKafsafKaflafrKafraflK"),
    (&["mao", "horse"], "mafsW"),
    (&["griffon", "gryphon"], "FyafsF"),
    (&["lion"], "KNADcaK"),
];

/// Each drawing, with the names that take it and the moves that do: Betza notation, or a number of steps walked.
const DRAWINGS: &[(&str, &[&str], &[&str])] = &[
    ("king", &[], &[]),
    ("pawn", &["pawn"], &[]),
    ("queen", &["queen"], &["Q"]),
    ("rook", &["rook"], &["R"]),
    ("bishop", &["bishop"], &["B"]),
    ("knight", &["knight"], &["N"]),
    (
        "archbishop",
        &["archbishop", "cardinal", "princess"],
        &["BN"],
    ),
    (
        "chancellor",
        &["chancellor", "marshal", "marshall", "empress"],
        &["RN"],
    ),
    ("amazon", &["amazon"], &["QN"]),
    ("camel", &["camel"], &["C"]),
    ("elephant", &["elephant", "alfil"], &["A", "FA", "nA"]),
    ("cannon", &["cannon", "pao"], &["mRcpR", "pR"]),
    ("man", &["man", "commoner", "guard"], &["K"]),
    ("nightrider", &["nightrider"], &["NN"]),
    ("falcon", &["falcon"], &["3"]),
    ("scorpion", &["scorpion"], &["4"]),
    ("duke-dragon", &[], &["5"]),
    ("amazon-dragon", &["dragon"], &[]),
    ("ryu", &["ryu"], &["BNN"]),
    ("dragon-king", &["dragon king"], &["RF"]),
    ("dragon-horse", &["dragon horse"], &["BW"]),
    ("flying-dragon", &["flying dragon"], &["F2"]),
    ("drake", &["drake"], &[]),
];

/// The symbols that may be typed for drawings. Those of Dragon Wars stand in for chess pieces that a game lacks.
const FIGURINES: [(&str, char); 12] = [
    ("king", '♔'),
    ("queen", '♕'),
    ("rook", '♖'),
    ("bishop", '♗'),
    ("knight", '♘'),
    ("pawn", '♙'),
    ("amazon-dragon", '♕'),
    ("ryu", '♕'),
    ("dragon-king", '♖'),
    ("dragon-horse", '♗'),
    ("flying-dragon", '♘'),
    ("drake", '♙'),
];

/// The moves of a diagram's piece that states none.
pub(super) fn diagram_moves(name: &str, files: u8) -> Option<&'static str> {
    match name.to_lowercase().as_str() {
        "king" => Some(if files > 8 { "KisO3" } else { "KisO2" }),
        name => DIAGRAM_MOVES
            .iter()
            .find(|entry| entry.0.contains(&name))
            .map(|entry| entry.1),
    }
}

fn moves_as(piece: &PieceType, moves: &str) -> bool {
    let movements: Vec<Movement> = match moves.parse() {
        Ok(steps) => Movement::multi_path(steps).collect(),
        Err(_) => parse_betza(moves).unwrap_or_default().movements,
    };
    piece.moves_as(&movements)
}

/// Gives each piece that names no drawing the best one that no other has, and then each drawing its figurine.
pub(super) fn assign_art(pieces: &mut [PieceType]) {
    type Test = fn(&PieceType, &(&str, &[&str], &[&str])) -> bool;
    let tests: [Test; 6] = [
        |piece, drawing| piece.class == PieceClass::King && drawing.0 == "king",
        |piece, drawing| drawing.0 == "duke-dragon" && moves_as(piece, "5"),
        |piece, drawing| drawing.1.contains(&piece.name.to_lowercase().as_str()),
        |piece, drawing| drawing.2.iter().any(|moves| moves_as(piece, moves)),
        |piece, drawing| piece.class == PieceClass::Pawn && drawing.0 == "pawn",
        |piece, drawing| {
            drawing.0 == "knight" && (piece.name == "Horse" || moves_as(piece, "afsW"))
        },
    ];
    for test in tests {
        for index in 0..pieces.len() {
            let is_free = |art: &str| pieces.iter().all(|other| other.art != art);
            let piece = &pieces[index];
            let found = DRAWINGS
                .iter()
                .find(|drawing| piece.art.is_empty() && is_free(drawing.0) && test(piece, drawing));
            if let Some(&(art, ..)) = found {
                art.clone_into(&mut pieces[index].art);
            }
        }
    }
    for (art, symbol) in FIGURINES {
        let is_unused = pieces.iter().all(|piece| piece.figurine != Some(symbol));
        if let Some(piece) = pieces
            .iter_mut()
            .find(|piece| is_unused && piece.art == art)
        {
            piece.figurine.get_or_insert(symbol);
        }
    }
}

pub(super) fn is_drawing(art: &str) -> bool {
    DRAWINGS.iter().any(|drawing| drawing.0 == art)
}
