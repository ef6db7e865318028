//! Moves that a player is offered: their order and their labels.

use crate::host::LoadedGame;
use crate::language::Text;
use crate::notation::{shown_label, shown_move};
use crate::render::describe_move;
use crate::rules::{Move, Position};

/// Between the two halves of a label, such as a move in words and its SAN.
pub const LABEL_SEPARATOR: &str = " · ";

/// Whether offered moves carry `+` and `#`, which would point a mate out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CheckMarks {
    Shown,
    Hidden,
}

impl CheckMarks {
    pub fn of(loaded: &LoadedGame) -> CheckMarks {
        if loaded.record.is_unaided() {
            CheckMarks::Hidden
        } else {
            CheckMarks::Shown
        }
    }

    pub fn san(self, position: &Position, mv: Move) -> Text {
        self.apply(shown_move(position, mv))
    }

    /// `12. Nf3`
    pub fn numbered(self, position: &Position, mv: Move) -> Text {
        self.apply(shown_label(position, mv))
    }

    /// `Knight g1 to f3 · Nf3`
    pub fn label(self, position: &Position, mv: Move) -> Text {
        Text::join(
            [describe_move(position, mv), self.san(position, mv)],
            LABEL_SEPARATOR,
        )
    }

    fn apply(self, written: Text) -> Text {
        match self {
            CheckMarks::Shown => written,
            CheckMarks::Hidden => {
                written.edited(|written| written.trim_end_matches(['+', '#']).to_owned())
            }
        }
    }
}

/// Puts captures first and castlings last, and the rest by piece and then by square.
pub fn sort_offers(position: &Position, moves: &mut [Move]) {
    let board = position.board();
    moves.sort_by_key(|&mv| {
        let is_quiet = position.captured_by(mv).is_none();
        (
            is_quiet,
            mv.is_castling(),
            mv.dropped(),
            board.file_of(mv.from),
            mv.from,
            board.file_of(mv.to),
            mv.to,
        )
    });
}
