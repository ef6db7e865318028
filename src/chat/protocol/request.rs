//! What a person did, as the platform reports it.

use std::collections::BTreeMap;
use std::time::Instant;

use super::action::{Action, Verb};
use crate::chat::{Answer, Message, Refusal, Result};
use crate::host::{Rights, limits};
use crate::model::{ChannelId, EventId, MessageId, ServerId, UserId};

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
    /// The permissions that the bot needs and lacks in this channel, by name, if the platform says.
    pub missing_permissions: Option<Vec<&'static str>>,
    pub rights: Rights,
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
    Suggest { command: String, args: Args, focused: String },
    /// A button or a menu entry, by its id; or a form, with what was typed in it.
    Press { id: String, message: MessageId, private: bool, text: Option<String> },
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
    pub fn new(event: EventId, from: Person, server: Option<ServerId>, channel: ChannelId, input: Input) -> Request {
        Request {
            event,
            from,
            server,
            channel,
            input,
            arrived: Instant::now(),
            missing_permissions: None,
            rights: Rights::default(),
        }
    }

    /// Whether it is a move, or a step in picking one. Those are quick, and are served apart from all else.
    pub fn is_moving(&self) -> bool {
        match &self.input {
            Input::Command { name, .. } => name == "move",
            Input::Suggest { command, focused, .. } => command == "move" && focused == "move",
            Input::Press { id, .. } => matches!(
                Action::decode(id),
                Some(Action::Game(_, _, Verb::Type(_) | Verb::Play(_) | Verb::EndHolidayAndPlay(_) | Verb::Tap(_)))
            ),
            Input::Said { .. } => true,
        }
    }

    pub fn source(&self) -> Source {
        match self.input {
            Input::Command { .. } | Input::Suggest { .. } => Source::Command,
            Input::Press { message, private, .. } => Source::Button { message, private },
            Input::Said { .. } => Source::Message,
        }
    }
}

impl Source {
    /// A new message for one person: private if it can be, and otherwise short and silent.
    pub fn aside(self, message: Message) -> Answer {
        match self {
            Source::Message => Answer::Public(Message { silent: true, pictures: Vec::new(), ..message }),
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
    File(Upload),
}

#[derive(Clone, Debug)]
pub enum Upload {
    Bytes(Vec<u8>),
    TooLarge,
    Unreadable,
}

/// A command's options, by name.
#[derive(Clone, Debug, Default)]
pub struct Args(pub BTreeMap<String, Value>);

impl<const N: usize> From<[(String, Value); N]> for Args {
    fn from(pairs: [(String, Value); N]) -> Args {
        Args(pairs.into())
    }
}

impl Args {
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.0.get(name)? { Some(text.trim()) } else { None }
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        if let Value::Integer(number) = self.0.get(name)? { Some(*number) } else { None }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.0.get(name)? { Some(*flag) } else { None }
    }

    pub(in crate::chat) fn file(&self, name: &str) -> Result<Option<&[u8]>> {
        let problem = match self.0.get(name) {
            Some(Value::File(Upload::Bytes(bytes))) => return Ok(Some(bytes)),
            Some(Value::File(Upload::TooLarge)) => {
                format!("A file may hold at most {} KiB.", limits::UPLOAD_BYTES / 1024)
            }
            Some(Value::File(Upload::Unreadable)) => "I couldn't fetch that file. Please try again.".to_owned(),
            _ => return Ok(None),
        };
        Err(Refusal::Invalid(problem))
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        if let Value::Channel(channel) = self.0.get(name)? { Some(*channel) } else { None }
    }

    pub fn person(&self, name: &str) -> Option<&Person> {
        if let Value::Person(person) = self.0.get(name)? { Some(person) } else { None }
    }
}
