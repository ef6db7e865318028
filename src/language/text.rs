//! Something to be said, before it is put in any language's words.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use fluent_bundle::FluentArgs;

use super::catalogue::Marks;
use super::letters::Roster;
use super::locale::Locale;
use crate::rules::{Color, PieceType, Variant};

/// It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    /// The same in every language: a name, a move or a mention.
    Verbatim(String),
    /// A name or a sentence from a variant's definition, which is translated if a built-in variant has the same.
    Term(String),
    /// Its capitals are a variant's piece letters.
    Notation(String, Roster),
    /// It is changed once it is in words, as by escaping or shortening.
    Edited(Box<Text>, Edit),
    /// It can choose a plural.
    Number(i64),
    Message {
        id: Cow<'static, str>,
        values: Vec<(&'static str, Text)>,
    },
    Joined {
        parts: Vec<Text>,
        separator: &'static str,
    },
}

impl Roster {
    /// Moves or letters, written with the variant's capitals, for a reader who may want others.
    pub fn notation(self, written: impl Into<String>) -> Text {
        Text::Notation(written.into(), self)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edit(fn(&str) -> String);

impl PartialEq for Edit {
    fn eq(&self, other: &Edit) -> bool {
        std::ptr::fn_addr_eq(self.0, other.0)
    }
}

impl Eq for Edit {}

/// A message of the catalogue: `text!("id", name = value, local)`. A test holds each use to the catalogue.
macro_rules! text {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Text::Message {
            id: $id.into(),
            values: vec![$((
                stringify!($name),
                $crate::language::ToText::to_text(&$crate::language::text!(@value $name $($value)?)),
            )),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use text;

impl Text {
    /// A message without values, whose id is worked out. The catalogue's test must be told of it.
    pub fn by_id(id: String) -> Text {
        Text::Message {
            id: id.into(),
            values: Vec::new(),
        }
    }

    pub fn term(english: &str) -> Text {
        Text::Term(english.to_owned())
    }

    /// The same text, put through `edit` in whatever language it is read.
    pub fn edited(self, edit: fn(&str) -> String) -> Text {
        Text::Edited(Box::new(self), Edit(edit))
    }

    /// Parts that each stand alone, such as sentences or the items of a list.
    pub fn join(parts: impl IntoIterator<Item = impl ToText>, separator: &'static str) -> Text {
        let parts = parts.into_iter().map(|part| part.to_text()).collect();
        Text::Joined { parts, separator }
    }

    pub fn sentences(sentences: impl IntoIterator<Item = Text>) -> Text {
        Text::Joined {
            parts: sentences.into_iter().collect(),
            separator: " ",
        }
    }

    /// `a, b and c`
    pub fn all(items: impl IntoIterator<Item = impl ToText>) -> Text {
        Text::list(items, |first, last| text!("list-and", first, last))
    }

    /// `a, b or c`
    pub fn any(items: impl IntoIterator<Item = impl ToText>) -> Text {
        Text::list(items, |first, last| text!("list-or", first, last))
    }

    fn list(items: impl IntoIterator<Item = impl ToText>, pair: fn(Text, Text) -> Text) -> Text {
        let mut items: Vec<Text> = items.into_iter().map(|item| item.to_text()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => pair(Text::join(items, ", "), last),
            last => last.unwrap_or_default(),
        }
    }

    pub fn words(&self, locale: Locale) -> String {
        self.spell(locale, Marks::Markdown)
    }

    /// For where Markdown would show as it is written.
    pub fn plain_words(&self, locale: Locale) -> String {
        self.spell(locale, Marks::None)
    }

    fn spell(&self, locale: Locale, marks: Marks) -> String {
        match self {
            Text::Verbatim(words) => words.clone(),
            Text::Number(number) => number.to_string(),
            Text::Term(english) => locale.language.term(english),
            Text::Notation(written, roster) => roster.shown(locale).write_all(written),
            Text::Edited(text, Edit(edit)) => edit(&text.spell(locale, marks)),
            Text::Message { id, values } => {
                let mut filled = FluentArgs::with_capacity(values.len());
                for (name, value) in values {
                    match value {
                        Text::Number(number) => filled.set(*name, *number),
                        other => filled.set(*name, other.spell(locale, marks)),
                    }
                }
                locale.language.format(marks, id, &filled)
            }
            Text::Joined { parts, separator } => {
                let mut parts: Vec<String> =
                    parts.iter().map(|part| part.spell(locale, marks)).collect();
                parts.retain(|part| !part.is_empty());
                parts.join(separator)
            }
        }
    }
}

impl Default for Text {
    fn default() -> Text {
        Text::Verbatim(String::new())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Locale::ENGLISH))
    }
}

/// What can stand in a message. A string is taken as it is.
pub(crate) trait ToText {
    fn to_text(&self) -> Text;
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

impl ToText for Color {
    fn to_text(&self) -> Text {
        match self {
            Color::White => text!("color-white"),
            Color::Black => text!("color-black"),
        }
    }
}

/// Its name.
impl ToText for PieceType {
    fn to_text(&self) -> Text {
        Text::term(self.name())
    }
}

/// Its name.
impl ToText for Variant {
    fn to_text(&self) -> Text {
        Text::term(self.name())
    }
}

impl<T: ToText> ToText for Arc<T> {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

macro_rules! verbatim {
    ($($kind:ty),*) => {$(
        impl ToText for $kind {
            fn to_text(&self) -> Text {
                Text::Verbatim(self.to_string())
            }
        }
    )*};
}
verbatim!(str, String, char);

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl ToText for $kind {
            fn to_text(&self) -> Text {
                Text::Number(*self as i64)
            }
        }
    )*};
}
numbers!(i8, u8, u16, i32, u32, i64, usize);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_have_commas_and_a_last_word() {
        let lists = [0, 1, 2, 3].map(|length| Text::all(&["a", "b", "c"][..length]).to_string());
        assert_eq!(lists, ["", "a", "a and b", "a, b and c"]);
        assert_eq!(Text::any(["a", "b"]).to_string(), "a or b");
    }
}
