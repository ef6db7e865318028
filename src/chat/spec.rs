//! What a command is. One definition feeds Discord's registration, the console, `/help` and the handler.

use super::options::Kind;
use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::options::OptionValue;
use crate::chat::protocol::request::Args;
use crate::chat::protocol::request::Upload;
use crate::chat::protocol::request::Value;
use crate::host::Denied;
use crate::host::limits;
use crate::language::Text;
use crate::language::text;
use futures::future::BoxFuture;

pub struct Command {
    /// A subcommand's name follows its group's, after a space.
    pub name: &'static str,
    pub audience: Audience,
    pub parameters: &'static [Parameter],
    handler: for<'a> fn(&'a Chat<'a>, &'a Args) -> BoxFuture<'a, Result>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// In a server or a DM.
    Anyone,
    Members,
    /// Those with Manage Server, unless the server delegates the command.
    Moderators,
}

pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
}

/// A struct of a command's options. [`command!`] implements it.
pub trait Spec: Sized {
    const NAME: &'static str;
    const AUDIENCE: Audience;
    const PARAMETERS: &'static [Parameter];

    fn read(args: &Args) -> Result<Self>;
}

pub trait Handler: Spec + Send {
    fn run(self, chat: &Chat<'_>) -> impl Future<Output = Result> + Send;
}

/// Declares a command as a struct with a field for each option: `pub struct Draw = "draw", Anyone { ... }`.
///
/// A field's type says what the option takes, and an `Option` may be left out. `field as "name"` gives an option
/// a name that a field cannot have. The descriptions are the catalogue's `command-draw` and `command-draw-option-game`.
macro_rules! command {
    (pub struct $command:ident = $name:literal, $audience:ident {
        $($field:ident $(as $option:literal)?: $kind:ty),* $(,)?
    }) => {
        pub struct $command {
            $($field: $kind),*
        }

        impl $crate::chat::spec::Spec for $command {
            const NAME: &'static str = $name;
            const AUDIENCE: $crate::chat::spec::Audience = $crate::chat::spec::Audience::$audience;
            const PARAMETERS: &'static [$crate::chat::spec::Parameter] =
                &[$($crate::chat::spec::Parameter::of::<$kind>(command!(@name $field $($option)?))),*];

            fn read(_args: &$crate::chat::protocol::request::Args) -> $crate::chat::context::Result<Self> {
                Ok($command {
                    $($field: $crate::chat::spec::read_option(_args, $name, command!(@name $field $($option)?))?),*
                })
            }
        }
    };
    (@name $field:ident) => { stringify!($field) };
    (@name $field:ident $option:literal) => { $option };
}
pub(super) use command;

impl Parameter {
    pub(super) const fn of<T: OptionValue>(name: &'static str) -> Parameter {
        Parameter {
            name,
            kind: T::KIND,
            required: T::IS_REQUIRED,
        }
    }
}

impl Command {
    pub(super) const fn of<T: Handler + 'static>() -> Command {
        Command {
            name: T::NAME,
            audience: T::AUDIENCE,
            parameters: T::PARAMETERS,
            handler: handle::<T>,
        }
    }

    /// The top-level command, which is the first word of a subcommand's name.
    pub fn group(&self) -> &'static str {
        self.name.split(' ').next().unwrap_or(self.name)
    }

    pub fn about_group(&self) -> Text {
        text!("about-group", group = self.group())
    }

    pub fn about(&self) -> Text {
        Text::by_id(format!("command-{}", self.name.replace(' ', "-")))
    }

    pub fn about_option(&self, option: &str) -> Text {
        Text::by_id(format!(
            "command-{}-option-{option}",
            self.name.replace(' ', "-")
        ))
    }

    pub fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.parameters
            .iter()
            .find(|parameter| parameter.name == name)
    }

    pub(super) async fn run(&self, chat: &Chat<'_>, args: &Args) -> Result {
        if chat.actor.server.is_none() && self.audience != Audience::Anyone {
            return Err(Denied::NeedsServer.into());
        }
        (self.handler)(chat, args).await
    }
}

fn handle<'a, T: Handler + 'static>(chat: &'a Chat<'a>, args: &'a Args) -> BoxFuture<'a, Result> {
    Box::pin(async move { T::read(args)?.run(chat).await })
}

/// Holds an option to its type, since a client can send anything.
pub(super) fn read_option<T: OptionValue>(args: &Args, command: &str, name: &str) -> Result<T> {
    let value = args.0.get(name);
    if let Some(value) = value {
        check(name, T::KIND, value)?;
    }
    T::read(value).ok_or_else(|| text!("option-missing", command, name).into())
}

fn check(name: &str, kind: Kind, value: &Value) -> Result<()> {
    let problem = match (value, kind) {
        (Value::Text(text), Kind::OneOf(choices)) if !choices.contains(&text.as_str()) => {
            let choices = Text::any(choices.iter().map(|choice| format!("`{choice}`")));
            text!("option-choices", name, choices)
        }
        (Value::Text(text), _) if text.chars().count() > kind.max_chars().into() => {
            text!("option-too-long", name, limit = kind.max_chars())
        }
        (Value::Integer(number), Kind::Integer(least, most))
            if *number < least.into() || *number > most.into() =>
        {
            text!("option-range", name, least, most)
        }
        (Value::File(Upload::TooLarge), _) => {
            text!("file-too-large", limit = limits::UPLOAD_BYTES / 1024)
        }
        (Value::File(Upload::Unreadable), _) => text!("file-unreadable"),
        _ => return Ok(()),
    };
    Err(problem.into())
}
