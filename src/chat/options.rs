//! The types that a command's options can have.

use std::ops::Deref;

use crate::model::RoleId;
use crate::wording::offered_moves::LABEL_SEPARATOR;

use crate::chat::protocol::request::{Person, Upload, Value};
use crate::model::{ChannelId, Frequency, Orientation};
use crate::notation::{MAX_MOVE_CHARS, decode_text};
use crate::render::Theme;

/// What an option takes, for a front end to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Up to this many characters.
    Text(u16),
    /// Short text, with suggestions.
    Suggested(Completion),
    OneOf(&'static [&'static str]),
    Integer(u16, u16),
    Flag,
    Member,
    Channel,
    Role,
    File,
}

impl Kind {
    /// The most characters that a value may have.
    pub fn max_chars(self) -> u16 {
        match self {
            Kind::Text(limit) => limit,
            _ => MAX_MOVE_CHARS as u16,
        }
    }
}

pub trait OptionValue: Sized {
    const KIND: Kind;
    const IS_REQUIRED: bool = true;

    /// `None` if it is needed and was not given.
    fn read(value: Option<&Value>) -> Option<Self>;
}

impl<T: OptionValue> OptionValue for Option<T> {
    const KIND: Kind = T::KIND;
    const IS_REQUIRED: bool = false;

    fn read(value: Option<&Value>) -> Option<Self> {
        Some(T::read(value))
    }
}

impl OptionValue for bool {
    const KIND: Kind = Kind::Flag;

    fn read(value: Option<&Value>) -> Option<bool> {
        let Value::Flag(flag) = value? else {
            return None;
        };
        Some(*flag)
    }
}

impl OptionValue for Person {
    const KIND: Kind = Kind::Member;

    fn read(value: Option<&Value>) -> Option<Person> {
        let Value::Person(person) = value? else {
            return None;
        };
        Some(person.clone())
    }
}

impl OptionValue for ChannelId {
    const KIND: Kind = Kind::Channel;

    fn read(value: Option<&Value>) -> Option<ChannelId> {
        let Value::Channel(channel) = value? else {
            return None;
        };
        Some(*channel)
    }
}

impl OptionValue for RoleId {
    const KIND: Kind = Kind::Role;

    fn read(value: Option<&Value>) -> Option<RoleId> {
        let Value::Role(role) = value? else {
            return None;
        };
        Some(*role)
    }
}

/// What an attached file says.
pub struct TextFile(pub String);

impl OptionValue for TextFile {
    const KIND: Kind = Kind::File;

    fn read(value: Option<&Value>) -> Option<TextFile> {
        let Value::File(Upload::Bytes(bytes)) = value? else {
            return None;
        };
        Some(TextFile(decode_text(bytes).to_string()))
    }
}

#[derive(Clone, Copy)]
pub struct Number<const LEAST: u16, const MOST: u16>(pub u16);

impl<const LEAST: u16, const MOST: u16> OptionValue for Number<LEAST, MOST> {
    const KIND: Kind = Kind::Integer(LEAST, MOST);

    fn read(value: Option<&Value>) -> Option<Self> {
        let Value::Integer(number) = value? else {
            return None;
        };
        u16::try_from(*number).ok().map(Number)
    }
}

/// Text of at most `MAX` characters.
pub struct Words<const MAX: u16>(String);

impl<const MAX: u16> OptionValue for Words<MAX> {
    const KIND: Kind = Kind::Text(MAX);

    fn read(value: Option<&Value>) -> Option<Self> {
        Some(Words(value?.text()?.to_owned()))
    }
}

impl<const MAX: u16> Deref for Words<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// What a `language` option is given to undo a choice.
pub const FOLLOW_DISCORD: &str = "auto";

pub type Fen = Words<400>;

pub const MOVE_LIST_CHARS: u16 = 600;

/// Several moves.
pub type MoveList = Words<MOVE_LIST_CHARS>;

/// Declares a type of short text for each list of suggestions, which `autocomplete` makes.
macro_rules! suggested {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Completion {
            $($name),*
        }

        $(
            $(#[$doc])*
            pub struct $name(String);

            impl OptionValue for $name {
                const KIND: Kind = Kind::Suggested(Completion::$name);

                fn read(value: Option<&Value>) -> Option<$name> {
                    Some($name(value?.text()?.to_owned()))
                }
            }

            impl Deref for $name {
                type Target = str;

                fn deref(&self) -> &str {
                    &self.0
                }
            }
        )*
    };
}

suggested! {
    MoveText,
    SquareName,
    PieceName,
    /// One of the member's games that waits on them.
    WaitingGame,
    RunningGame,
    /// A game that is running or finished.
    AnyGame,
    VariantName,
    /// A variant that the server has added.
    OwnVariantName,
    TournamentName,
    ZoneName, LanguageName, ClockText,
    /// A clock other than `none`.
    TimedClockText,
}

/// One of a few values, each with a name.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str;
}

impl<T: Choice> OptionValue for T {
    const KIND: Kind = Kind::OneOf(T::NAMES);

    fn read(value: Option<&Value>) -> Option<T> {
        let text = value?.text()?;
        T::ALL.iter().copied().find(|choice| choice.name() == text)
    }
}

/// Names each variant of an enum, so that it can be an option. With `enum` before its name, declares it too.
macro_rules! choices {
    ($visibility:vis enum $kind:ident { $($variant:ident = $name:literal),* $(,)? }) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        $visibility enum $kind {
            $($variant),*
        }

        choices!($kind { $($variant = $name),* });
    };
    ($kind:ident { $($variant:ident = $name:literal),* $(,)? }) => {
        impl $crate::chat::options::Choice for $kind {
            const ALL: &'static [$kind] = &[$($kind::$variant),*];
            const NAMES: &'static [&'static str] = &[$($name),*];

            fn name(self) -> &'static str {
                match self {
                    $($kind::$variant => $name),*
                }
            }
        }
    };
}
pub(super) use choices;

choices!(Frequency { Normal = "normal", Daily = "daily", LastWarning = "last-warning" });
choices!(Orientation { Mine = "mine", White = "white", Black = "black" });
choices!(Theme { Wood = "wood", Green = "green", Blue = "blue", ColorBlind = "color-blind" });

/// The value in a suggestion's label, which some clients send in its place. Other text is left alone.
pub fn strip_label(text: &str) -> &str {
    text.split(LABEL_SEPARATOR).next().unwrap_or(text)
}
