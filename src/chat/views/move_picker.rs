//! The steps of picking a move by taps, on any board.

use crate::chat::protocol::action::{Action, Tap};
use crate::chat::protocol::message::{
    Answer, Button, Form, MAX_ROWS, MENU_ENTRIES, Message, ROW_BUTTONS,
};
use crate::language::{Text, ToText, text};
use crate::model::Player;
use crate::notation::{MAX_MOVE_CHARS, coordinates};
use crate::render::Scene;
use crate::rules::{Game, Move, Role, Square};
use crate::wording::illegal_moves::piece_name;
use crate::wording::offered_moves::{CheckMarks, sort_offers};

/// Four menus a page, which leaves a row for buttons.
const PAGE: usize = 4 * MENU_ENTRIES;

/// With no more legal moves than this, each has a button and no piece need be picked.
const FEW_MOVES: usize = 10;

pub struct Picker<'a> {
    pub game: &'a Game,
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
        ..Form::default()
    })
}

impl Picker<'_> {
    pub fn button(&self, label: impl ToText, tap: Tap) -> Button {
        Button::new(label, &(self.step)(tap))
    }

    /// Under `heading`, the pieces that can move and any recapture, or the moves if they are few. Then any `more` buttons.
    pub fn pieces(self, mut heading: Message, page: u8, more: Vec<Button>) -> Message {
        let position = self.game.position();
        let board = position.board();
        let mut buttons = vec![self.button(text!("button-type-it"), Tap::Form)];
        buttons.extend(more);
        let mut legal = position.legal_moves();
        if legal.len() <= FEW_MOVES {
            sort_offers(position, &mut legal);
            let entries = self.move_entries(&legal);
            return heading
                .board(self.scene, self.reader)
                .buttons(entries)
                .buttons(buttons);
        }
        let mut origins: Vec<Square> = legal.iter().filter_map(|mv| mv.origin()).collect();
        origins.sort_by_key(|&square| {
            (
                position.piece_at(square).map(|piece| piece.role),
                board.file_of(square),
                square,
            )
        });
        origins.dedup();
        let entry = |&square: &Square| {
            let label =
                Text::sentences([piece_name(position, square), board.name(square).to_text()]);
            self.button(label, Tap::Piece(board.name(square), 0))
        };
        let variant = position.variant();
        let held = variant
            .roles()
            .filter(|&role| legal.iter().any(|mv| mv.dropped() == Some(role)));
        let drop_entry = |role: Role| {
            let kind = variant.piece_type(role);
            self.button(
                text!("pick-drop", piece = kind),
                Tap::Piece(format!("{}@", kind.letter()), 0),
            )
        };
        let entries: Vec<Button> = held
            .map(drop_entry)
            .chain(origins.iter().map(entry))
            .collect();
        // The menus of a crowded board need every row.
        if entries.len() <= PAGE - MENU_ENTRIES {
            let recaptures = self.move_entries(&self.recaptures(legal));
            heading = heading.buttons(recaptures.into_iter().map(Button::primary));
        }
        self.page(
            heading,
            text!("menu-piece"),
            entries,
            page,
            &Tap::Pieces,
            buttons,
        )
    }

    /// The moves of the piece on one square, or the drops of one in hand, such as `N@`, marked on the board. `None` if
    /// it has none.
    pub fn targets(mut self, square: &str, page: u8) -> Option<Message> {
        let position = self.game.position();
        let from = position.board().parse_square(square);
        let mut moves = position.legal_moves();
        moves.retain(|&mv| match mv.origin() {
            Some(origin) => Some(origin) == from,
            None => square.ends_with('@') && coordinates(position, mv).starts_with(square),
        });
        let piece = position
            .variant()
            .piece_type(position.mover(*moves.first()?));
        sort_offers(position, &mut moves);
        self.scene.show_targets(position, from, &moves);
        let entries = self.move_entries(&moves);
        let heading = Message::new(match from {
            Some(_) => text!("pick-target", square, piece),
            None => text!("pick-drop-target", piece),
        });
        let back = vec![self.button(text!("button-another-piece"), Tap::Pieces(0))];
        let turn = |page| Tap::Piece(square.to_owned(), page);
        Some(self.page(heading, text!("menu-square"), entries, page, &turn, back))
    }

    /// A row's worth of the moves that take a piece which has just captured.
    fn recaptures(&self, mut legal: Vec<Move>) -> Vec<Move> {
        let last = self.game.history().next_back();
        let square = last.and_then(|(before, mv)| before.captured_by(mv).map(|_| mv.to));
        legal.retain(|mv| Some(mv.to) == square);
        sort_offers(self.game.position(), &mut legal);
        legal.truncate(ROW_BUTTONS);
        legal
    }

    fn move_entries(&self, moves: &[Move]) -> Vec<Button> {
        let position = self.game.position();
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
        let message = heading
            .board(self.scene, self.reader)
            .menus(placeholder, shown);
        buttons.truncate(ROW_BUTTONS * (MAX_ROWS - message.rows.len()));
        message.buttons(buttons)
    }
}
