//! An analysis board, as it stands after some of its plies.

use super::boards::dress;
use super::move_picker::Picker;
use crate::chat::options::MOVE_LIST_CHARS;
use crate::chat::protocol::action::{Action, Study, Tap};
use crate::chat::protocol::markdown::{clip, escape};
use crate::chat::protocol::message::{Answer, Button, Form, Message};
use crate::engine::Verdict;
use crate::host::{Analysis, limits};
use crate::language::{Text, text};
use crate::model::{AnalysisId, Player, Revision};
use crate::notation::{coordinates, parse_coordinates, shown_label, shown_move, shown_moves};
use crate::render::Scene;
use crate::rules::{Color, Game, Move, Variant};
use crate::wording::offered_moves::CheckMarks;
use crate::wording::phrases::score_phrase;
use crate::wording::states::analysis_state;

/// The latest plies that are listed above the board.
const LISTED_PLIES: usize = 12;

/// The most of a note that is shown, which leaves room for a board in letters and words.
const SHOWN_NOTE: usize = 300;

/// Room for any note, unless most of its characters need escaping.
const WHOLE_NOTE: usize = 1600;

/// The most earlier tries that get a button.
const SHOWN_TRIES: usize = 4;

pub struct AnalysisBoard {
    id: AnalysisId,
    revision: Revision,
    viewer: Color,
    reader: Player,
    /// Up to the position that is shown.
    pub game: Game,
    has_computer: bool,
    /// The plies of the line that Redo follows.
    plies: usize,
    /// Whether its last move was only tried, and not played in a game that the board follows.
    is_tried: bool,
    note: String,
    /// The moves that the tree has from here, other than the one that Redo makes.
    tries: Vec<Move>,
}

impl AnalysisBoard {
    pub fn new(analysis: &Analysis, ply: usize, reader: &Player) -> AnalysisBoard {
        let mut game = analysis.game.clone();
        game.truncate(ply);
        let nodes = analysis.tree.nodes();
        let node = analysis.tree.find(&game);
        let tries = node
            .into_iter()
            .flat_map(|node| analysis.tree.children(node))
            .filter_map(|child| parse_coordinates(game.position(), nodes[child].coordinates()))
            .filter(|mv| analysis.game.moves().get(ply) != Some(mv))
            .take(SHOWN_TRIES)
            .collect();
        let played = analysis
            .followed
            .as_ref()
            .map_or(&[][..], |loaded| loaded.game.moves());
        AnalysisBoard {
            id: analysis.id,
            is_tried: !played.starts_with(game.moves()),
            revision: analysis.revision,
            viewer: analysis.viewer,
            reader: reader.clone(),
            note: node
                .map(|node| nodes[node].note.clone())
                .unwrap_or_default(),
            tries,
            game,
            has_computer: analysis.has_computer,
            plies: analysis.game.moves().len(),
        }
    }

    fn action(&self, ply: usize, step: Study) -> Action {
        Action::Analysis(self.id, self.revision, ply as u16, step)
    }

    pub fn tap(&self, tap: Tap) -> Action {
        self.action(self.game.moves().len(), Study::Tap(tap))
    }

    pub fn move_button(&self, label: Text, mv: Move) -> Button {
        Button::new(
            label,
            &self.tap(Tap::Target(coordinates(self.game.position(), mv))),
        )
    }

    /// Opens this position in another variant.
    pub fn variant_button(&self, variant: &Variant) -> Button {
        let step = Study::As(variant.id().to_owned());
        Button::new(variant, &self.action(self.game.moves().len(), step))
    }

    pub fn moves_form(&self) -> Answer {
        Answer::Form(Form {
            id: self.tap(Tap::Form).encode(),
            title: text!("form-moves-title"),
            label: text!("form-moves-label"),
            max_chars: MOVE_LIST_CHARS,
            is_long: false,
            ..Form::default()
        })
    }

    pub fn note_form(&self) -> Answer {
        Answer::Form(Form {
            id: self.action(self.game.moves().len(), Study::Note).encode(),
            title: text!("form-note-title"),
            label: text!("form-note-label"),
            max_chars: limits::NOTE_CHARS as u16,
            is_long: true,
            ..Form::default()
        })
    }

    pub fn scene(&self) -> Scene {
        dress(Scene::new(&self.game), &self.reader.settings, self.viewer)
    }

    fn picker<'a>(&'a self, step: &'a (dyn Fn(Tap) -> Action + Sync)) -> Picker<'a> {
        Picker {
            game: &self.game,
            scene: self.scene(),
            marks: CheckMarks::Hidden,
            reader: &self.reader,
            step,
        }
    }

    pub fn targets(&self, square: &str, page: u8) -> Option<Message> {
        self.picker(&|tap| self.tap(tap)).targets(square, page)
    }

    /// The board under `note`, with one page of the pieces that can move.
    pub fn pieces(&self, note: Text, page: u8) -> Message {
        let position = self.game.position();
        let ply = self.game.moves().len();

        let variant = position.variant();
        let title = if self.has_computer {
            text!("analysis-computer-heading", variant, side = self.viewer)
        } else {
            text!("analysis-heading", variant)
        };
        // Against the computer, the buttons stop only where the member is to move.
        let first = usize::from(self.has_computer && self.game.start().turn() != self.viewer);
        let stride = 1 + usize::from(self.has_computer && position.turn() == self.viewer);
        let mut heading =
            Message::new(note).line(Text::sentences([title, analysis_state(&self.game)]));
        let mut buttons = Vec::new();
        if ply > 0 {
            heading = heading.line(shown_moves(&self.game, ply.saturating_sub(LISTED_PLIES)));
        }
        if ply > first {
            buttons.push(Button::new(
                text!("button-undo"),
                &self.action(ply - stride, Study::View),
            ));
        }
        if ply < self.plies {
            buttons.push(Button::new(
                text!("button-redo"),
                &self.action(self.plies.min(ply + stride), Study::View),
            ));
        }
        if ply > first + stride {
            buttons.push(Button::new(
                text!("button-to-start"),
                &self.action(first, Study::View),
            ));
        }
        if !self.note.is_empty() {
            heading = heading.line(text!(
                "analysis-note",
                note = clip(&escape(&self.note), SHOWN_NOTE)
            ));
        }
        buttons.push(Button::new(
            text!("button-note"),
            &self.action(ply, Study::Note),
        ));
        if self.is_tried || !self.note.is_empty() {
            buttons.push(Button::new(
                text!("button-more"),
                &self.action(ply, Study::More),
            ));
        }
        for &mv in &self.tries {
            let label = text!("button-your-line", played = shown_move(position, mv));
            // Not the id of the move's own button, since no two in a message may share one.
            buttons.push(Button::new(
                label,
                &self.action(ply, Study::Follow(coordinates(position, mv))),
            ));
        }
        if self.game.status().is_over() {
            return heading.board(self.scene(), &self.reader).buttons(buttons);
        }
        buttons.insert(
            0,
            Button::new(text!("button-best-move"), &self.action(ply, Study::Best)),
        );
        self.picker(&|tap| self.tap(tap))
            .pieces(heading, page, buttons)
    }

    /// The whole note, and what can be done to it and to the line.
    pub fn more(&self) -> Message {
        let ply = self.game.moves().len();
        let button = |label: Text, step: Study| Button::new(label, &self.action(ply, step));
        let mut message = Message::new(text!(
            "analysis-heading",
            variant = self.game.position().variant()
        ));
        let mut buttons = vec![
            button(text!("button-back-to-board"), Study::View),
            button(text!("button-tree-pgn"), Study::Export),
        ];
        if self.is_tried {
            let played = shown_moves(&self.game, ply - 1);
            message = message.line(text!("analysis-line-choices", played));
            buttons.push(button(text!("button-promote-line"), Study::Promote));
            buttons.push(button(text!("button-remove-line"), Study::Remove).danger());
        }
        if !self.note.is_empty() {
            message = message.line(text!(
                "analysis-note",
                note = clip(&escape(&self.note), WHOLE_NOTE)
            ));
            buttons.push(button(text!("button-clear-note"), Study::ClearNote).danger());
        }
        message.buttons(buttons)
    }

    pub fn hint(&self, verdict: &Verdict) -> Message {
        let position = self.game.position();
        let mut scene = self.scene();
        scene.show_advice(position, verdict.best, None);
        let score = score_phrase(
            position.variant(),
            position.turn().pick(verdict.score, -verdict.score),
        );
        Message::new(text!(
            "hint",
            score,
            label = shown_label(position, verdict.best)
        ))
        .footnote(text!("hint-depth", depth = verdict.depth))
        .board(scene, &self.reader)
        .buttons([self
            .move_button(text!("button-play-it"), verdict.best)
            .primary()])
    }
}
