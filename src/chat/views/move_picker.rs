//! The steps of picking a move by taps, on any board.

use super::illegal_moves::piece_name;
use super::offered_moves::{CheckMarks, sort_offers};
use crate::chat::protocol::action::{Action, Tap};
use crate::chat::protocol::message::{Answer, Button, Form, MENU_ENTRIES, Message};
use crate::language::{Text, ToText, text};
use crate::model::Player;
use crate::notation::{MAX_MOVE_CHARS, coordinates};
use crate::render::Scene;
use crate::rules::{Move, Position, Square};

/// Four menus a page, which leaves a row for buttons.
const PAGE: usize = 4 * MENU_ENTRIES;

pub struct Picker<'a> {
    pub position: &'a Position,
    pub scene: Scene,
    pub marks: CheckMarks,
    pub reader: &'a Player,
    /// What a step's button does.
    pub step: &'a (dyn Fn(Tap) -> Action + Sync),
}

pub fn move_form(action: &Action) -> Answer {
    Answer::Form(Form {
        id: action.encode(),
        title: text!("form-move-title"),
        label: text!("form-move-label"),
        max_chars: MAX_MOVE_CHARS as u16,
        is_long: false,
    })
}

impl Picker<'_> {
    pub fn button(&self, label: impl ToText, tap: Tap) -> Button {
        Button::new(label, &(self.step)(tap))
    }

    /// The pieces that can move, under `heading`, and then any `more` buttons.
    pub fn pieces(self, heading: Message, page: u8, more: Vec<Button>) -> Message {
        let position = self.position;
        let board = position.board();
        let mut origins: Vec<Square> = position.legal_moves().iter().map(|mv| mv.from).collect();
        origins.sort_by_key(|&square| {
            (
                position.piece_at(square).map(|piece| piece.role),
                board.file_of(square),
                square,
            )
        });
        origins.dedup();
        let entry = |&square: &Square| {
            let label = format!("{} {}", piece_name(position, square), board.name(square));
            self.button(label, Tap::Piece(board.name(square), 0))
        };
        let entries = origins.iter().map(entry).collect();
        let mut buttons = vec![self.button(text!("button-type-it"), Tap::Form)];
        buttons.extend(more);
        self.page(
            heading,
            text!("menu-piece"),
            entries,
            page,
            &Tap::Pieces,
            buttons,
        )
    }

    /// The moves of the piece on one square, marked on the board. `None` if it has none.
    pub fn targets(mut self, square: &str, page: u8) -> Option<Message> {
        let position = self.position;
        let board = position.board();
        let from = board.parse_square(square)?;
        let mut moves: Vec<Move> = position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.from == from)
            .collect();
        if moves.is_empty() {
            return None;
        }
        sort_offers(position, &mut moves);
        self.scene.show_targets(position, from, &moves);
        let entries = self.move_entries(&moves);
        let heading = Message::new(text!(
            "pick-target",
            square,
            piece = piece_name(position, from)
        ));
        let back = vec![self.button(text!("button-another-piece"), Tap::Pieces(0))];
        let turn = |page| Tap::Piece(square.to_owned(), page);
        Some(self.page(heading, text!("menu-square"), entries, page, &turn, back))
    }

    fn move_entries(&self, moves: &[Move]) -> Vec<Button> {
        let position = self.position;
        let entry = |&mv: &Move| {
            self.button(
                self.marks.label(position, mv),
                Tap::Target(coordinates(position, mv)),
            )
        };
        moves.iter().map(entry).collect()
    }

    fn page(
        self,
        heading: Message,
        placeholder: Text,
        entries: Vec<Button>,
        page: u8,
        turn: &dyn Fn(u8) -> Tap,
        mut buttons: Vec<Button>,
    ) -> Message {
        let pages = entries.len().div_ceil(PAGE).max(1);
        let page = usize::from(page) % pages;
        if pages > 1 {
            let next = (page + 1) % pages;
            buttons.insert(
                0,
                self.button(text!("button-more-choices"), turn(next as u8)),
            );
        }
        let shown = entries.chunks(PAGE).nth(page).unwrap_or_default();
        // Discord allows five rows of five.
        buttons.truncate(5 * (5 - shown.len().div_ceil(MENU_ENTRIES)));
        heading
            .board(self.scene, self.reader)
            .menus(placeholder, shown)
            .buttons(buttons)
    }
}
