//! One language's file of messages.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;

const ENGLISH: &str = "en";

type Bundle = FluentBundle<FluentResource>;

#[derive(Embed)]
#[folder = "assets/locales"]
struct Files;

/// English first, and the rest by tag.
pub(super) static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let mut all: Vec<Catalogue> = Files::iter()
        .filter_map(|name| Catalogue::read(&name))
        .collect();
    all.sort_by_key(|catalogue| (catalogue.tag != ENGLISH, catalogue.tag.clone()));
    all
});

/// Whether the catalogue's own bold and code marks are kept. A value is never changed.
#[derive(Clone, Copy)]
pub(super) enum Marks {
    Markdown,
    None,
}

pub(super) struct Catalogue {
    /// The name of its file, such as `pt-BR`.
    pub tag: String,
    pub source: String,
    marked: OnceLock<Bundle>,
    plain: OnceLock<Bundle>,
}

impl Catalogue {
    fn read(file: &str) -> Option<Catalogue> {
        let source = String::from_utf8_lossy(&Files::get(file)?.data).into_owned();
        Some(Catalogue::new(file.strip_suffix(".ftl")?, source))
    }

    pub fn new(tag: &str, source: String) -> Catalogue {
        Catalogue {
            tag: tag.to_owned(),
            source,
            marked: OnceLock::new(),
            plain: OnceLock::new(),
        }
    }

    /// The ids of its messages that start so.
    pub fn ids<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let entries = self
            .source
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic));
        entries
            .filter_map(|line| Some(line.split_once('=')?.0.trim()))
            .filter(move |id| id.starts_with(prefix))
    }

    /// A message with its values filled in, if this language has it.
    pub fn format(&self, marks: Marks, id: &str, values: &FluentArgs<'_>) -> Option<String> {
        let bundle = match marks {
            Marks::Markdown => self.marked.get_or_init(|| self.bundle(self.source.clone())),
            Marks::None => self
                .plain
                .get_or_init(|| self.bundle(self.source.replace("**", "").replace('`', ""))),
        };
        let pattern = bundle.get_message(id)?.value()?;
        Some(
            bundle
                .format_pattern(pattern, Some(values), &mut Vec::new())
                .into_owned(),
        )
    }

    /// A message that is not valid Fluent is left out.
    fn bundle(&self, source: String) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag.parse().into_iter().collect());
        // The marks that isolate a value's direction would end up inside mentions and Markdown.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
        );
        let forms = Forms::gather(&bundle, self.ids(""));
        bundle
            .add_function("FORM", move |arguments, _| match arguments {
                [FluentValue::String(name), FluentValue::String(form)] => {
                    forms.of(name, form).into()
                }
                _ => FluentValue::Error,
            })
            .expect("no message has an id in capitals");
        bundle
    }
}

/// What `FORM($piece, "plural")` gives: for each message that has attributes, those by the message's own words.
struct Forms(HashMap<String, HashMap<String, String>>);

impl Forms {
    /// Fluent writes a value that it is not given so, and that is then all the words of `unlisted-name`.
    const ANY_NAME: &str = "{$name}";

    fn gather<'a>(bundle: &Bundle, ids: impl Iterator<Item = &'a str>) -> Forms {
        let words = |pattern| {
            bundle
                .format_pattern(pattern, None, &mut Vec::new())
                .into_owned()
        };
        let mut forms = HashMap::new();
        for message in ids.filter_map(|id| bundle.get_message(id)) {
            if let Some(value) = message.value()
                && message.attributes().next().is_some()
            {
                let attributes = message
                    .attributes()
                    .map(|form| (form.id().to_owned(), words(form.value())));
                forms.insert(words(value), attributes.collect());
            }
        }
        Forms(forms)
    }

    fn of(&self, name: &str, form: &str) -> String {
        let listed = |name: &str| self.0.get(name)?.get(form);
        match (listed(name), listed(Forms::ANY_NAME)) {
            (Some(words), _) => words.clone(),
            (None, Some(pattern)) => pattern.replace(Forms::ANY_NAME, name),
            (None, None) => name.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = r#"
unlisted-name = { $name }
    .the = die Figur { $name }
queen = Dame
    .the = die Dame
broken = { $
take = Nimm { FORM($piece, "the") }.
"#;

    fn say(id: &str, piece: &str) -> Option<String> {
        let values = FluentArgs::from_iter([("piece", piece)]);
        Catalogue::new("de", SOURCE.to_owned()).format(Marks::None, id, &values)
    }

    #[test]
    fn a_name_has_its_own_forms_or_else_those_of_any_name() {
        assert_eq!(say("take", "Dame").unwrap(), "Nimm die Dame.");
        assert_eq!(say("take", "Greif").unwrap(), "Nimm die Figur Greif.");
    }

    #[test]
    fn a_broken_message_is_missing_and_spoils_no_other() {
        assert_eq!(say("broken", ""), None);
        assert_eq!(say("queen", "").unwrap(), "Dame");
    }
}
