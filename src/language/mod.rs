//! The message catalogues. Code says which message and with what values; assets/locales has the words.

mod catalogue;
mod folding;
mod letters;
mod locale;
#[cfg(test)]
pub mod tests;
mod text;
mod vocabulary;
mod worded;

pub(crate) use letters::{Alphabet, Roster};
pub(crate) use locale::{Language, Locale};
pub(crate) use text::{Text, ToText, text};
pub(crate) use vocabulary::Vocabulary;
pub(crate) use worded::Worded;
