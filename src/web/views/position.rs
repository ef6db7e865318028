//! A position, with all that a board needs to show moves without knowing the rules.

use std::collections::BTreeMap;

use serde::Serialize;

use super::sides::{BySide, Side};
use crate::language::{Roster, Text};
use crate::notation::{coordinates, fen, shown_move, unmarked_moves};
use crate::render::{Scene, describe_move};
use crate::rules::{Board, Color, Game, Move, Piece, Position, Square};

/// The most paths of one piece that are sent, which are all that a Falcon, Scorpion and Dragon in one would have.
const MAX_WALKS: usize = 400;

#[derive(Serialize)]
pub struct MoveView {
    id: String,
    from: String,
    to: String,
    san: Text,
    words: Text,
    promotion: Option<char>,
    castling: Option<PartnerMove>,
    victim: Option<String>,
    drop: Option<char>,
    blast: Vec<String>,
    path: Option<Vec<String>>,
}

#[derive(Serialize)]
struct PartnerMove {
    from: String,
    to: String,
}

/// A move in a list of moves.
#[derive(Serialize)]
pub struct PlyView {
    id: String,
    san: Text,
    number: u32,
    color: Side,
}

#[derive(Serialize)]
pub struct Placement {
    pub pieces: BTreeMap<String, char>,
    last: Option<MoveView>,
    check: Option<String>,
}

#[derive(Serialize)]
pub struct PositionView {
    #[serde(flatten)]
    placement: Placement,
    fen: String,
    turn: Side,
    moves: Vec<MoveView>,
    reach: BTreeMap<String, Reach>,
    captured: BySide<Vec<char>>,
    hands: BySide<Vec<char>>,
    checks: Option<BySide<Checks>>,
    promoted: Vec<String>,
    remarks: Text,
}

#[derive(Serialize)]
struct Checks {
    given: u8,
    of: u8,
}

#[derive(Serialize)]
struct Reach {
    targets: Vec<String>,
    walks: Vec<Walk>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Walk {
    squares: Vec<String>,
    blocked_at: Option<String>,
}

fn names(board: Board, squares: &[Square]) -> Vec<String> {
    squares.iter().map(|&square| board.name(square)).collect()
}

impl MoveView {
    pub fn new(position: &Position, mv: Move) -> MoveView {
        MoveView::written(position, mv, shown_move(position, mv))
    }

    fn written(position: &Position, mv: Move, san: Text) -> MoveView {
        let variant = position.variant();
        let board = position.board();
        let castling = variant.castling(position.turn(), mv);
        let drop = mv.dropped().map(|role| variant.piece_type(role).letter());
        let slot = |letter: char| {
            format!(
                "{}@",
                position.turn().pick(letter, letter.to_ascii_lowercase())
            )
        };
        let explodes = variant.laws().has_blasts() && position.victim(mv).is_some();
        let blast = position.blast(mv).chain(explodes.then_some(mv.to));
        MoveView {
            id: coordinates(position, mv),
            from: drop.map_or_else(|| board.name(mv.from), slot),
            drop,
            blast: blast.map(|square| board.name(square)).collect(),
            to: board.name(mv.to),
            san,
            words: describe_move(position, mv),
            promotion: mv.promotion.map(|role| variant.piece_type(role).letter()),
            castling: castling.map(|castling| PartnerMove {
                from: board.name(castling.partner_from),
                to: board.name(castling.partner_to),
            }),
            victim: position.victim(mv).map(|square| board.name(square)),
            path: position
                .open_walk(mv.from, mv.to)
                .map(|path| names(board, &path)),
        }
    }
}

impl PlyView {
    pub fn new(before: &Position, mv: Move) -> PlyView {
        PlyView {
            id: coordinates(before, mv),
            san: shown_move(before, mv),
            number: before.move_number(),
            color: before.turn().into(),
        }
    }
}

impl Placement {
    pub fn new(line: &Game) -> Placement {
        let position = line.position();
        let board = position.board();
        let pieces = position
            .pieces()
            .map(|(square, piece)| (board.name(square), position.variant().letter(piece)));
        let checked = position
            .is_check()
            .then(|| position.king_of(position.turn()));
        Placement {
            pieces: pieces.collect(),
            last: line
                .history()
                .next_back()
                .map(|(before, mv)| MoveView::new(before, mv)),
            check: checked.flatten().map(|king| board.name(king)),
        }
    }
}

impl PositionView {
    pub fn new(line: &Game) -> PositionView {
        let position = line.position();
        // Without check marks, which would point a mate out.
        let moves = if line.status().is_over() {
            Vec::new()
        } else {
            unmarked_moves(position)
        };
        let variant = position.variant();
        let roster = Roster::of(variant);
        let hand = |color: Color| {
            let copies = |(piece, count): (Piece, u8)| {
                std::iter::repeat_n(variant.letter(piece), count.into())
            };
            position.hand(color).flat_map(copies).collect()
        };
        let checks = |of: u8| {
            BySide::new(|color| Checks {
                given: of - position.checks_left(color).unwrap_or(of),
                of,
            })
        };
        PositionView {
            placement: Placement::new(line),
            fen: fen(position),
            turn: position.turn().into(),
            moves: moves
                .into_iter()
                .map(|(mv, san)| MoveView::written(position, mv, roster.notation(san)))
                .collect(),
            reach: reach(position),
            captured: BySide::new(|color| captured_by(line, color)),
            hands: BySide::new(hand),
            checks: variant.laws().checks_to_win.map(checks),
            promoted: position
                .promoted()
                .map(|square| position.board().name(square))
                .collect(),
            remarks: Scene::new(line).remarks(),
        }
    }
}

/// In the variant's order of pieces.
fn captured_by(line: &Game, color: Color) -> Vec<char> {
    let variant = line.start().variant();
    let mut taken: Vec<_> = line
        .history()
        .flat_map(|(before, mv)| before.removed_by(mv))
        .filter(|piece| piece.color != color)
        .collect();
    taken.sort_by_key(|piece| piece.role.index());
    taken
        .into_iter()
        .map(|piece| variant.letter(piece))
        .collect()
}

fn reach(position: &Position) -> BTreeMap<String, Reach> {
    let board = position.board();
    let moves = Color::ALL.map(|color| position.moves_by(color)).concat();
    let reach_from = |from: Square, color: Color| {
        let mut targets: Vec<Square> = moves
            .iter()
            .filter(|mv| mv.origin() == Some(from))
            .map(|mv| mv.to)
            .collect();
        targets.sort();
        targets.dedup();
        let paths = position.walks_from(from).into_iter().take(MAX_WALKS);
        Reach {
            targets: names(board, &targets),
            walks: paths
                .map(|(path, _)| walk(position, color, &path))
                .collect(),
        }
    };
    position
        .pieces()
        .map(|(from, piece)| (board.name(from), reach_from(from, piece.color)))
        .collect()
}

fn walk(position: &Position, mover: Color, path: &[Square]) -> Walk {
    let blocks = |square: &&Square| {
        position
            .piece_at(**square)
            .is_some_and(|piece| piece.color == mover || Some(*square) != path.last())
    };
    Walk {
        squares: names(position.board(), path),
        blocked_at: path
            .iter()
            .skip(1)
            .find(blocks)
            .map(|&square| position.board().name(square)),
    }
}
