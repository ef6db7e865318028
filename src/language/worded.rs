//! Serialising values that hold [`Text`]s.

use std::cell::Cell;

use serde::{Serialize, Serializer};

use super::locale::Locale;
use super::text::Text;

thread_local! {
    /// Serde passes nothing down to a field, so the reader's locale waits here while a [`Worded`] is serialised.
    static READER: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

/// A value whose texts serialise as plain words for one reader.
pub(crate) struct Worded<T>(pub Locale, pub T);

impl<T: Serialize> Serialize for Worded<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let outer = READER.replace(self.0);
        let outcome = self.1.serialize(serializer);
        READER.set(outer);
        outcome
    }
}

/// Outside a [`Worded`], as English.
impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.plain_words(READER.get()))
    }
}
