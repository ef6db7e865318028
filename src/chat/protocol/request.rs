//! What a person did, as the platform reports it.

use std::collections::BTreeMap;
use std::time::Instant;

use crate::language::{Language, Locale};
use crate::model::RoleId;

use super::action::{Action, Verb};
use super::message::{Answer, Message};
use crate::host::Rights;
use crate::model::{ChannelId, EventId, MessageId, Permission, ServerId, UserId};
use crate::rules::Board;

#[derive(Clone, Debug)]
pub struct Request {
    pub event: EventId,
    pub from: Person,
    /// Absent in a DM.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub input: Input,
    /// When it reached the bot, from which the time for its answer runs.
    pub arrived: Instant,
    /// The permissions that the bot needs and lacks in this channel, if the platform says.
    pub missing_permissions: Option<Vec<Permission>>,
    pub rights: Rights,
    /// The person's, if the platform says.
    pub language: Option<Language>,
}

#[derive(Clone, Debug)]
pub struct Person {
    pub user: UserId,
    pub name: String,
    pub is_bot: bool,
    /// Whether it is Dragonpost itself.
    pub is_me: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// A subcommand's name follows its group's, after a space.
    Command { name: String, args: Args },
    /// A command is being typed, and the option `focused` wants suggestions.
    Suggest {
        command: String,
        args: Args,
        focused: String,
    },
    /// A button or a menu entry, by its id; or a form, with what was typed in it.
    Press {
        id: String,
        message: MessageId,
        private: bool,
        text: Option<String>,
    },
    /// A member, chosen from the menu with that id.
    Pick {
        id: String,
        message: MessageId,
        private: bool,
        person: Person,
    },
    /// An ordinary message, without any mention of the bot that it had.
    Said { text: String, addressed: bool },
}

/// What kind of thing is being answered, which decides how it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Command,
    Button { message: MessageId, private: bool },
    Message,
}

impl Request {
    pub fn new(
        event: EventId,
        from: Person,
        server: Option<ServerId>,
        channel: ChannelId,
        input: Input,
    ) -> Request {
        Request {
            event,
            from,
            server,
            channel,
            input,
            arrived: Instant::now(),
            missing_permissions: None,
            rights: Rights::default(),
            language: None,
        }
    }

    /// Whether it is a move, or a step in picking one. Those are quick, and are served apart from all else.
    pub fn is_moving(&self) -> bool {
        match &self.input {
            Input::Command { name, .. } => name == "move",
            Input::Suggest {
                command, focused, ..
            } => command == "move" && focused == "move",
            Input::Press { id, .. } => matches!(
                Action::decode(id),
                Some(Action::Game(
                    _,
                    _,
                    Verb::Type(_) | Verb::Play(_) | Verb::EndVacationAndPlay(_) | Verb::Tap(_)
                ))
            ),
            Input::Pick { .. } => false,
            Input::Said { .. } => true,
        }
    }

    /// The best guess at the person's, for when their settings cannot be read.
    pub fn locale(&self) -> Locale {
        self.language.unwrap_or_default().into()
    }

    pub fn source(&self) -> Source {
        match self.input {
            Input::Command { .. } | Input::Suggest { .. } => Source::Command,
            Input::Press {
                message, private, ..
            }
            | Input::Pick {
                message, private, ..
            } => Source::Button { message, private },
            Input::Said { .. } => Source::Message,
        }
    }
}

impl Source {
    /// A new message for one person: private if it can be, and otherwise short and silent.
    pub fn aside(self, message: Message) -> Answer {
        match self {
            Source::Message => Answer::Public(Message {
                silent: true,
                pictures: Vec::new(),
                ..message
            }),
            _ => Answer::Private(message),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    Person(Person),
    Channel(ChannelId),
    Role(RoleId),
    File(Upload),
}

#[derive(Clone, Debug)]
pub enum Upload {
    Bytes(Vec<u8>),
    TooLarge,
    Unreadable,
}

/// A command's options.
#[derive(Clone, Debug, Default)]
pub struct Args(pub BTreeMap<String, Value>);

impl<const N: usize> From<[(String, Value); N]> for Args {
    fn from(pairs: [(String, Value); N]) -> Args {
        Args(pairs.into())
    }
}

impl Args {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.text()
    }
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        let Value::Text(text) = self else { return None };
        Some(text.trim())
    }
}

/// Whether text is shaped like a move, for when there is no position to ask: one short word with a square, or a castling.
pub fn looks_like_move(text: &str) -> bool {
    let word = text.trim().to_lowercase();
    let files = b'a'..b'a' + Board::MAX_SIDE;
    let has_square = word
        .as_bytes()
        .windows(2)
        .any(|pair| files.contains(&pair[0]) && matches!(pair[1], b'1'..=b'9'));
    word.len() <= 12
        && !word.contains(' ')
        && (has_square || word.starts_with("o-o") || word.starts_with("0-0"))
}
