//! A language, and how one reader wants it written.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use fluent_bundle::FluentArgs;

use super::catalogue::{CATALOGUES, Catalogue, Marks};
use super::folding::folded;

/// The id of each of a built-in variant's names and sentences, by its English words.
static TERMS: LazyLock<HashMap<String, &'static str>> = LazyLock::new(|| {
    let ids = Language::ENGLISH.catalogue().ids("term-");
    ids.map(|id| (Language::ENGLISH.plain(id), id)).collect()
});

/// One of the files in assets/locales. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

/// All that decides the words which a reader gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Locale {
    pub language: Language,
    /// Whether moves have the language's piece letters, and not the variant's.
    pub has_own_letters: bool,
}

impl Locale {
    pub const ENGLISH: Locale = Locale {
        language: Language::ENGLISH,
        has_own_letters: false,
    };
}

impl From<Language> for Locale {
    fn from(language: Language) -> Locale {
        Locale {
            language,
            has_own_letters: false,
        }
    }
}

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..CATALOGUES.len()).map(Language)
    }

    /// The language for a locale such as `es-419` or `de-AT`.
    pub fn of_locale(locale: &str) -> Option<Language> {
        let is_listed = |language: &Language| {
            language
                .locales()
                .iter()
                .any(|own| own.eq_ignore_ascii_case(locale))
        };
        let without_region = |tag: &str| tag.split('-').next().map(str::to_lowercase);
        Language::all().find(is_listed).or_else(|| {
            Language::all()
                .find(|language| without_region(language.tag()) == without_region(locale))
        })
    }

    /// The language with that name or locale.
    pub fn named(text: &str) -> Option<Language> {
        Language::all()
            .find(|language| folded(&language.name()) == folded(text))
            .or_else(|| Language::of_locale(text))
    }

    /// The language with a tag that was stored, unless its file has been removed since.
    pub fn tagged(tag: &str) -> Option<Language> {
        Language::all().find(|language| language.tag() == tag)
    }

    pub fn tag(self) -> &'static str {
        &self.catalogue().tag
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        self.plain("language-name")
    }

    /// Discord's locales that get it.
    pub fn locales(self) -> Vec<String> {
        let listed = self
            .catalogue()
            .format(Marks::None, "discord-locales", &FluentArgs::new());
        listed
            .iter()
            .flat_map(|listed| listed.split(','))
            .map(|locale| locale.trim().to_owned())
            .collect()
    }

    /// The English of a built-in variant's name or sentence, from this language's words for it.
    pub fn term_in_english(self, words: &str) -> Option<&'static str> {
        let words = folded(words);
        let meant = TERMS
            .iter()
            .filter(|(_, id)| folded(&self.plain(id)) == words);
        meant.map(|(english, _)| english.as_str()).min()
    }

    /// The messages that a page's scripts fill in themselves, with `{name}` for each value.
    pub fn script_words(self) -> BTreeMap<&'static str, String> {
        let ids = Language::ENGLISH.catalogue().ids("script-");
        // Fluent writes a value that it is not given as `{$name}`.
        ids.map(|id| (id, self.plain(id).replace("{$", "{")))
            .collect()
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }

    /// A message with its values filled in. One that this language lacks is in English, or else shows as its id.
    pub(super) fn format(self, marks: Marks, id: &str, values: &FluentArgs<'_>) -> String {
        let mut languages = [self, Language::ENGLISH].into_iter();
        languages
            .find_map(|language| language.catalogue().format(marks, id, values))
            .unwrap_or_else(|| id.to_owned())
    }

    pub(super) fn plain(self, id: &str) -> String {
        self.format(Marks::None, id, &FluentArgs::new())
    }

    /// Words from a variant's definition, translated if a built-in variant has the same.
    pub(super) fn term(self, english: &str) -> String {
        let id = (self != Language::ENGLISH)
            .then(|| TERMS.get(english))
            .flatten();
        id.map_or_else(|| english.to_owned(), |id| self.plain(id))
    }
}
