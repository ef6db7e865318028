//! Moving by taps: pick a piece, pick one of its marked targets, confirm. Also `/show`.

use super::protocol::action::{Action, Tap, Verb};
use super::protocol::markdown::quote;
use super::protocol::message::{Form, MENU_ENTRIES};
use super::views::boards::{button_now, scene};
use super::views::illegal_moves::destinations;
use super::views::phrases::title;
use super::{Answer, Button, Chat, Message, Refusal, Result};
use crate::host::{Denied, Hesitation};
use crate::model::{GameId, Player, Revision};
use crate::notation::{MAX_MOVE_CHARS, coordinates, parse_coordinates, san};
use crate::render::{Scene, describe_move};
use crate::rules::{Move, Position, Square};

/// Four menus a page, which leaves a row for buttons.
const PAGE: usize = 4 * MENU_ENTRIES;

/// The steps of picking a move, on any board.
pub struct Picker<'a> {
    pub position: &'a Position,
    pub scene: Scene,
    pub reader: &'a Player,
    /// Makes the button for a step.
    pub button: &'a (dyn Fn(&str, Tap) -> Button + Sync),
}

pub fn move_form(action: &Action) -> Answer {
    Answer::Form(Form {
        id: action.encode(),
        title: "Type a move",
        label: "Your move, such as e4 or Nf3",
        max_chars: MAX_MOVE_CHARS as u16,
        is_long: false,
    })
}

impl Picker<'_> {
    /// The pieces that can move, under `heading`, and then any `more` buttons.
    pub fn pieces(self, heading: Message, page: u8, more: Vec<Button>) -> Message {
        let (position, board) = (self.position, self.position.board());
        let mut origins: Vec<Square> = position.legal_moves().iter().map(|mv| mv.from).collect();
        origins
            .sort_by_key(|&square| (position.piece_at(square).map(|piece| piece.role), board.file_of(square), square));
        origins.dedup();
        let entry = |&square: &Square| {
            (self.button)(
                &format!("{} {}", piece_name(position, square), board.name(square)),
                Tap::Piece(board.name(square), 0),
            )
        };
        let entries = origins.iter().map(entry).collect();
        let buttons = [vec![(self.button)("Type it", Tap::Form)], more].concat();
        self.page(heading, "Pick a piece", entries, page, &Tap::Pieces, buttons)
    }

    /// One piece's moves, marked on the board. `None` if it has none.
    pub fn targets(mut self, name: &str, page: u8) -> Option<Message> {
        let (position, board) = (self.position, self.position.board());
        let from = board.parse_square(name)?;
        let mut moves: Vec<Move> = position.legal_moves().into_iter().filter(|mv| mv.from == from).collect();
        moves.sort_by_key(|mv| (mv.is_castling(), board.file_of(mv.to), mv.to));
        self.scene.show_targets(position, from, &moves);
        let entry = |&mv: &Move| {
            (self.button)(
                &format!("{} · {}", san(position, mv), describe_move(position, mv)),
                Tap::Target(coordinates(position, mv)),
            )
        };
        let entries: Vec<Button> = moves.iter().map(entry).collect();
        let heading = Message::new(format!("Where does the {} on {name} go?", piece_name(position, from)));
        let back = vec![(self.button)("Another piece", Tap::Pieces(0))];
        (!entries.is_empty()).then(|| {
            self.page(heading, "Pick a square", entries, page, &|page| Tap::Piece(name.to_owned(), page), back)
        })
    }

    fn page(
        self,
        heading: Message,
        placeholder: &str,
        entries: Vec<Button>,
        page: u8,
        turn: &dyn Fn(u8) -> Tap,
        mut buttons: Vec<Button>,
    ) -> Message {
        let pages = entries.len().div_ceil(PAGE).max(1);
        let page = usize::from(page) % pages;
        if pages > 1 {
            buttons.insert(0, (self.button)("More choices", turn(((page + 1) % pages) as u8)));
        }
        let shown = entries.chunks(PAGE).nth(page).unwrap_or_default();
        // Discord allows five rows of five.
        buttons.truncate(5 * (5 - shown.len().div_ceil(MENU_ENTRIES)));
        heading.board(self.scene, self.reader).menus(placeholder, shown).buttons(buttons)
    }
}

fn piece_name(position: &Position, square: Square) -> &str {
    position.piece_at(square).map_or("piece", |piece| position.variant().piece_type(piece.role).name())
}

impl Chat<'_> {
    pub(super) async fn tap(&self, game: GameId, revision: Option<Revision>, tap: Tap) -> Result {
        let loaded = self.host.view(&self.actor, game).await?;
        if loaded.check_seat(&self.actor, revision)? != loaded.turn() {
            return Err(Denied::NotYourTurn.into());
        }
        let reader = &self.actor.player;
        let button = |label: &str, tap: Tap| button_now(&loaded, label, Verb::Tap(tap));
        let picker = Picker { position: loaded.position(), scene: scene(&loaded, reader), reader, button: &button };
        Ok(self.privately(match tap {
            Tap::Form => {
                return Ok(move_form(&Action::Game(game, Some(loaded.record.revision), Verb::Tap(Tap::Form))).into());
            }
            Tap::Pieces(page) => picker.pieces(
                Message::new(format!("Your move in **{}**. Which piece?", title(&loaded))),
                page,
                Vec::new(),
            ),
            Tap::Piece(square, page) => picker.targets(&square, page).ok_or(Denied::Stale)?,
            Tap::Target(text) => {
                let mv = parse_coordinates(loaded.position(), &text).ok_or(Denied::Stale)?;
                self.confirmation(
                    &loaded,
                    mv,
                    if reader.holiday_end.is_some() { Hesitation::Holiday } else { Hesitation::Preview },
                )
            }
        }))
    }

    /// Marks where the piece on a square can go, whichever side's it is.
    pub(super) async fn show(&self, game: GameId, text: &str) -> Result {
        let loaded = self.host.view(&self.actor, game).await?;
        let (position, name) = (loaded.position(), text.to_lowercase());
        let square = position
            .board()
            .parse_square(&name)
            .ok_or_else(|| Refusal::Invalid(format!("This board has no square {}.", quote(text))))?;
        let piece =
            position.piece_at(square).ok_or_else(|| Refusal::Invalid(format!("There is no piece on {name}.")))?;
        let (kind, moves) = (position.variant().piece_type(piece.role), position.moves_of(square));
        let reach = format!(
            "{}{}",
            if position.checkers().has(square) { "gives check, and " } else { "" },
            destinations(position, &moves)
        );
        let when = if piece.color == position.turn() { "" } else { ", as the board stands" };
        let mut picture = scene(&loaded, &self.actor.player);
        picture.show_targets(position, square, &moves);
        let can_move =
            loaded.record.waits_on(self.actor.player.id) && piece.color == position.turn() && !moves.is_empty();
        let message =
            Message::new(format!("{}'s {} on {name} {reach}{when}.\n-# {}", piece.color, kind.name(), kind.help()));
        let move_it = can_move.then(|| button_now(&loaded, "Move it", Verb::Tap(Tap::Piece(name, 0))).primary());
        Ok(self.privately(message.board(picture, &self.actor.player).buttons(move_it)))
    }
}
