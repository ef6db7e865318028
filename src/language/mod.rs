//! The message catalogue. Code says which message and with what values; assets/locales has the words.

mod locale;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use locale::Locale;
pub(crate) use text::{Text, ToText, text};
