//! A language, and its catalogue.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");
const ENGLISH_PAGES: &str = include_str!("../../assets/locales/en-web.ftl");

static MARKED_ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", ENGLISH.to_owned()));
static PLAIN_ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let unmarked = ENGLISH.replace("**", "").replace('`', "");
    bundle("en", format!("{unmarked}\n{ENGLISH_PAGES}"))
});

#[derive(Clone, Copy, Debug)]
pub(crate) enum Locale {
    English,
}

/// Whether the catalogue's own bold and code marks are kept. A value is never changed.
#[derive(Clone, Copy)]
pub(super) enum Marks {
    Markdown,
    None,
}

fn bundle(tag: &str, source: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // The marks that isolate a value's direction would end up inside mentions and Markdown.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source).expect("a test reads every catalogue");
    bundle.add_resource_overriding(resource);
    bundle
}

impl Locale {
    /// A message with its values filled in. One that the catalogue lacks shows as its id.
    pub(super) fn format(self, marks: Marks, id: &str, values: &FluentArgs<'_>) -> String {
        let bundle = match (self, marks) {
            (Locale::English, Marks::Markdown) => &*MARKED_ENGLISH,
            (Locale::English, Marks::None) => &*PLAIN_ENGLISH,
        };
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        bundle
            .format_pattern(pattern, Some(values), &mut Vec::new())
            .into_owned()
    }

    /// The messages that a page's scripts fill in themselves, with `{name}` for each value.
    pub fn script_words(self) -> BTreeMap<&'static str, String> {
        let ids = ENGLISH_PAGES
            .lines()
            .filter_map(|line| line.split(' ').next())
            .filter(|id| id.starts_with("script-"));
        // Fluent writes a value that it is not given as `{$name}`.
        let words = |id| {
            self.format(Marks::None, id, &FluentArgs::new())
                .replace("{$", "{")
        };
        ids.map(|id| (id, words(id))).collect()
    }
}
