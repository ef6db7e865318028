//! A language, and its catalogue.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", include_str!("../../assets/locales/en.ftl")));

#[derive(Clone, Copy, Debug)]
pub(crate) enum Locale {
    English,
}

fn bundle(tag: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // The marks that isolate a value's direction would end up inside mentions and Markdown.
    bundle.set_use_isolating(false);
    let resource =
        FluentResource::try_new(source.to_owned()).expect("a test reads every catalogue");
    bundle.add_resource_overriding(resource);
    bundle
}

impl Locale {
    /// A message with its values filled in. One that the catalogue lacks shows as its id.
    pub(super) fn format(self, id: &str, values: &FluentArgs<'_>) -> String {
        let bundle = match self {
            Locale::English => &*ENGLISH,
        };
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        bundle
            .format_pattern(pattern, Some(values), &mut Vec::new())
            .into_owned()
    }
}
