//! A puzzle as it stands. It holds nothing of the solution that has not been played.

use serde::Serialize;

use super::board::BoardView;
use super::position::PositionView;
use super::sides::Side;
use crate::host::{Answered, PuzzleAction, Solving};
use crate::language::Text;
use crate::model::PuzzleId;
use crate::wording::puzzles::{news, solver_record, state};
use crate::wording::rulebook::general_rules;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    id: PuzzleId,
    ply: u16,
    board: BoardView,
    rules: Vec<Text>,
    viewer: Side,
    position: PositionView,
    is_over: bool,
    status: Text,
    record: Text,
    news: Text,
    hinted: Option<String>,
}

impl PuzzleView {
    pub fn new(solving: &Solving) -> PuzzleView {
        let start = solving.puzzle.start();
        PuzzleView {
            id: solving.attempt.puzzle,
            ply: solving.attempt.ply,
            board: BoardView::new(start.variant()),
            rules: general_rules(start.variant()),
            viewer: start.turn().into(),
            position: PositionView::new(&solving.line),
            is_over: solving.is_over(),
            status: state(solving),
            record: solver_record(&solving.solver),
            news: Text::default(),
            hinted: None,
        }
    }

    pub fn after(answered: &Answered, action: PuzzleAction) -> PuzzleView {
        let solving = &answered.solving;
        let origin = match action {
            PuzzleAction::Hint => solving.next_move().and_then(|mv| mv.origin()),
            _ => None,
        };
        PuzzleView {
            news: news(answered, action),
            hinted: origin.map(|square| solving.line.position().board().name(square)),
            ..PuzzleView::new(solving)
        }
    }
}
