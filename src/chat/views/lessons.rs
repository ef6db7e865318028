//! The list of a variant's lessons, and each position of one: as a task, missed, and solved.

use std::sync::Arc;

use super::boards::dress;
use super::phrases::bold;
use super::variant_buttons::{play_button, rules_button};
use crate::chat::protocol::action::{Action, Attempt};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::message::{Button, MAX_ROWS, MENU_ENTRIES, Message};
use crate::language::{Text, ToText, text};
use crate::lessons::{Exercise, Goal, Offers, Topic, topics};
use crate::model::Player;
use crate::notation::{ReadError, coordinates};
use crate::render::{Scene, Tint, describe_move};
use crate::rules::{Color, Game, Move, Square, Variant};
use crate::wording::illegal_moves::{explain, illustrate, piece_name};
use crate::wording::rulebook::rule_of;

fn topic_name(variant: &Variant, topic: Topic) -> Text {
    match topic {
        Topic::Piece(letter) => match variant.role(letter) {
            Some(role) => variant.piece_type(role).to_text(),
            None => letter.to_text(),
        },
        Topic::Promotion => text!("topic-promotion"),
        Topic::Castling => text!("topic-castling"),
        Topic::Winning => text!("topic-winning"),
        Topic::Drops => text!("topic-drops"),
    }
}

/// Opens a lesson at its first position.
pub fn lesson_button(label: impl ToText, variant: &Variant, topic: Topic) -> Button {
    Button::new(
        label,
        &Action::Lesson(variant.id().to_owned(), topic, 0, Attempt::Show),
    )
}

/// A variant's lessons. `variants` has the name and the id of each that can be played here.
pub fn lesson_list(
    variant: &Arc<Variant>,
    variants: &[(String, String)],
    reader: &Player,
) -> Message {
    let topics = topics(variant);
    let names = Text::all(topics.iter().map(|&topic| topic_name(variant, topic)));
    let heading = text!("lessons-heading", variant);
    let mut message = Message::new(Text::sentences([heading, Text::term(variant.summary())]))
        .line(text!("lessons-list", names));
    if reader.settings.has_pictures() {
        message = message.picture(Picture::Legend(
            Arc::clone(variant),
            reader.settings.style.theme,
        ));
    }
    let lessons: Vec<Button> = topics
        .iter()
        .map(|&topic| lesson_button(topic_name(variant, topic), variant, topic))
        .collect();
    let others = variants
        .iter()
        .filter(|(_, id)| id != variant.id())
        .take((MAX_ROWS - 1 - lessons.len().div_ceil(MENU_ENTRIES)) * MENU_ENTRIES);
    let others: Vec<Button> = others
        .map(|(name, id)| Button::new(Text::term(name), &Action::Learn(Some(id.clone()))))
        .collect();
    let first = topics
        .first()
        .map(|&topic| lesson_button(text!("button-first-lesson"), variant, topic).primary());
    message
        .buttons(first.into_iter().chain([
            play_button(text!("button-play"), variant),
            rules_button(variant),
        ]))
        .menus(text!("menu-lesson"), &lessons)
        .menus(text!("menu-learn-other"), &others)
}

/// One position of a lesson, for one reader.
pub struct LessonPage<'a> {
    pub topic: Topic,
    pub exercise: &'a Exercise,
    /// Its place among the lesson's `count` positions, from 0.
    pub index: u8,
    pub count: usize,
    pub reader: &'a Player,
}

impl LessonPage<'_> {
    fn variant(&self) -> &Arc<Variant> {
        self.exercise.position.variant()
    }

    fn action_at(&self, index: u8, attempt: Attempt) -> Action {
        Action::Lesson(self.variant().id().to_owned(), self.topic, index, attempt)
    }

    pub fn action(&self, attempt: Attempt) -> Action {
        self.action_at(self.index, attempt)
    }

    fn heading(&self) -> Text {
        text!(
            "lesson-heading",
            topic = topic_name(self.variant(), self.topic),
            variant = self.variant(),
            number = self.index + 1,
            count = self.count
        )
    }

    fn scene(&self, game: &Game) -> Scene {
        dress(
            Scene::new(game).finished(),
            &self.reader.settings,
            Color::White,
        )
    }

    /// The position, with the piece and any offered squares highlighted.
    fn start(&self) -> Scene {
        let mut scene = self.scene(&Game::new(self.exercise.position.clone()));
        scene.tint(self.exercise.from, Tint::Chosen);
        if let Offers::Squares(squares) = &self.exercise.offers {
            scene.tint(squares.iter().copied(), Tint::LastMove);
        }
        scene
    }

    /// The name of the piece that is to move or to be dropped.
    fn piece(&self) -> Text {
        let position = &self.exercise.position;
        match (self.exercise.from, position.hand(Color::White).next()) {
            (Some(from), _) => piece_name(position, from),
            (None, Some((held, _))) => self.variant().piece_type(held.role).to_text(),
            (None, None) => Text::default(),
        }
    }

    fn origin(&self) -> String {
        let board = self.exercise.position.board();
        self.exercise
            .from
            .map(|from| board.name(from))
            .unwrap_or_default()
    }

    fn question(&self) -> Text {
        let position = &self.exercise.position;
        let piece = self.piece();
        let from = self.origin();
        let squares = match &self.exercise.offers {
            Offers::Squares(squares) => {
                Text::all(squares.iter().map(|&square| position.board().name(square)))
            }
            Offers::Moves(_) => Text::default(),
        };
        match self.exercise.goal {
            Goal::Reach => text!("task-reach", piece, from, squares),
            Goal::Capture => text!("task-capture", piece, from, squares),
            Goal::OpenPath => text!("task-open-path", piece, from, squares),
            Goal::Check => text!("task-check", piece, from),
            Goal::Promote => text!("task-promote", piece, from),
            Goal::PromoteWithCheck => text!("task-promote-with-check", piece, from),
            Goal::DropWithCheck => text!("task-drop-with-check", piece),
            Goal::Win => text!("task-win"),
            Goal::Castle => text!("task-castle"),
            Goal::CastleWithCheck => text!("task-castle-with-check"),
            Goal::CastleForward => text!("task-castle-forward"),
        }
    }

    fn answers(&self) -> Vec<Button> {
        let Exercise {
            position,
            goal,
            offers,
            ..
        } = self.exercise;
        let board = position.board();
        let piece = self.piece();
        let plain = |to: Square| text!("answer-square", piece, to = board.name(to));
        let answer =
            |label: Text, text: String| Button::new(label, &self.action(Attempt::Try(text)));
        match offers {
            Offers::Squares(squares) => squares
                .iter()
                .map(|&to| answer(plain(to), self.origin() + &board.name(to)))
                .collect(),
            Offers::Moves(moves) => {
                // A label that said which move promotes or castles would give the answer away.
                let label = |mv: Move| {
                    let has_twin = moves.iter().any(|&other| other != mv && other.to == mv.to);
                    if matches!(goal, Goal::Promote | Goal::Castle) && !has_twin {
                        plain(mv.to)
                    } else {
                        describe_move(position, mv)
                    }
                };
                moves
                    .iter()
                    .map(|&mv| answer(label(mv), coordinates(position, mv)))
                    .collect()
            }
        }
    }

    fn ask(&self, remark: Text, scene: Scene) -> Message {
        Message::new(Text::sentences([
            self.heading(),
            rule_of(self.variant(), self.topic),
        ]))
        .line(bold(self.question()))
        .lines((remark != Text::default()).then_some(remark))
        .board(scene, self.reader)
        .buttons(self.answers())
        .buttons([
            Button::new(text!("button-type-it"), &self.action(Attempt::Form)),
            self.list_button(),
        ])
    }

    fn list_button(&self) -> Button {
        Button::new(
            text!("button-all-lessons"),
            &Action::Learn(Some(self.variant().id().to_owned())),
        )
    }

    pub fn task(&self) -> Message {
        self.ask(Text::default(), self.start())
    }

    /// The task again, with why the move is not legal.
    pub fn refused(&self, error: &ReadError) -> Message {
        let position = &self.exercise.position;
        let mut scene = self.start();
        illustrate(&mut scene, position, error);
        self.ask(
            Text::sentences([explain(position, error, false), text!("lesson-try-again")]),
            scene,
        )
    }

    /// The task again, after a legal move that does not do it.
    pub fn missed(&self, mv: Move) -> Message {
        let position = &self.exercise.position;
        let played = describe_move(position, mv);
        let remark = match self.exercise.goal {
            _ if self
                .exercise
                .from
                .is_some_and(|from| mv.origin() != Some(from)) =>
            {
                text!("lesson-other-piece", played)
            }
            Goal::Win => text!("lesson-no-win", played),
            Goal::Check | Goal::DropWithCheck | Goal::PromoteWithCheck | Goal::CastleWithCheck
                if !position.after(mv).is_check() =>
            {
                text!("lesson-no-check", played)
            }
            Goal::Promote | Goal::PromoteWithCheck => text!("lesson-no-promotion", played),
            _ => text!("lesson-other-move", played),
        };
        self.ask(
            Text::sentences([remark, text!("lesson-try-again")]),
            self.start(),
        )
    }

    pub fn solved(&self, mv: Move) -> Message {
        let position = &self.exercise.position;
        let mut game = Game::new(position.clone());
        game.push(mv);
        let message = Message::new(self.heading())
            .line(text!("lesson-solved", played = describe_move(position, mv)));
        if usize::from(self.index) + 1 < self.count {
            let next = Button::new(
                text!("button-next-position"),
                &self.action_at(self.index + 1, Attempt::Show),
            );
            return message
                .board(self.scene(&game), self.reader)
                .buttons([next.primary(), self.list_button()]);
        }
        let variant = self.variant();
        let following = topics(variant)
            .into_iter()
            .skip_while(|&topic| topic != self.topic)
            .nth(1);
        let next = following.map(|topic| {
            lesson_button(
                text!("button-next-lesson", topic = topic_name(variant, topic)),
                variant,
                topic,
            )
            .primary()
        });
        message
            .line(text!("lesson-done"))
            .board(self.scene(&game), self.reader)
            .buttons(next.into_iter().chain([
                play_button(text!("button-play"), variant),
                self.list_button(),
            ]))
    }
}
