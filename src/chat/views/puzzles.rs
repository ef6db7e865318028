//! A puzzle, for the member who is solving it and as a server's daily post.

use super::boards::dress;
use super::move_picker::Picker;
use crate::chat::protocol::action::{Action, PuzzleStep, Tap};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::message::{Button, Message};
use crate::host::{DailyPost, Solving};
use crate::language::{Text, text};
use crate::model::Player;
use crate::render::{Scene, Tint};
use crate::wording::offered_moves::CheckMarks;
use crate::wording::puzzles::{state, task};

pub struct PuzzleBoard<'a> {
    pub solving: &'a Solving,
    pub reader: &'a Player,
    pub has_web_board: bool,
}

impl PuzzleBoard<'_> {
    pub fn action(&self, step: PuzzleStep) -> Action {
        Action::Puzzle(self.solving.attempt.puzzle, self.solving.attempt.ply, step)
    }

    pub fn tap(&self, tap: Tap) -> Action {
        self.action(PuzzleStep::Tap(tap))
    }

    pub fn scene(&self) -> Scene {
        dress(
            Scene::new(&self.solving.line),
            &self.reader.settings,
            self.solving.puzzle.start().turn(),
        )
    }

    fn picker<'a>(&'a self, scene: Scene, step: &'a (dyn Fn(Tap) -> Action + Sync)) -> Picker<'a> {
        Picker {
            game: &self.solving.line,
            scene,
            marks: CheckMarks::Hidden,
            reader: self.reader,
            step,
        }
    }

    pub fn targets(&self, square: &str, page: u8) -> Option<Message> {
        self.picker(self.scene(), &|tap| self.tap(tap))
            .targets(square, page)
    }

    /// The puzzle as it stands, under `news`. With `is_hinted`, the piece to move is marked.
    pub fn pieces(&self, news: Text, page: u8, is_hinted: bool) -> Message {
        let variant = self.solving.puzzle.start().variant();
        let heading = Text::sentences([text!("puzzle-heading", variant), state(self.solving)]);
        let message = Message::new(news).line(heading);
        let button = |label: Text, step: PuzzleStep| Button::new(label, &self.action(step));
        let mut scene = self.scene();
        if self.solving.is_over() {
            let next = Button::new(
                text!("button-next-puzzle"),
                &Action::NextPuzzle(variant.id().to_owned()),
            );
            return message.board(scene, self.reader).buttons([
                next.primary(),
                button(text!("button-analyse"), PuzzleStep::Analyse),
            ]);
        } else if is_hinted {
            scene.tint(
                self.solving.next_move().and_then(|mv| mv.origin()),
                Tint::Chosen,
            );
        }
        let mut more = vec![
            button(text!("button-hint"), PuzzleStep::Hint),
            button(text!("button-solution"), PuzzleStep::Solution),
        ];
        more.extend(
            self.has_web_board
                .then(|| button(text!("button-open-board"), PuzzleStep::Web)),
        );
        self.picker(scene, &|tap| self.tap(tap))
            .pieces(message, page, more)
    }
}

pub fn word_daily_puzzle(post: &DailyPost) -> Message {
    let start = post.puzzle.start();
    let scene = Scene::new(&post.puzzle.after(0)).seen_by(start.turn());
    Message::new(Text::sentences([
        text!("daily-puzzle-heading", variant = start.variant()),
        task(&post.puzzle),
    ]))
    .footnote(text!("daily-puzzle-solvers", count = post.record.solvers))
    .picture(Picture::Board(Box::new(scene)))
    .buttons([Button::new(text!("button-solve"), &Action::DailyPuzzle(post.record.id)).primary()])
    .silent()
}
