//! Holds the catalogue and the code to each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use regex::Regex;

use crate::chat::COMMANDS;
use crate::language::{Language, Text, ToText};
use crate::layout::sources;
use crate::notation::all_variants;

type Arguments = BTreeSet<String>;

/// Each message of a language as it is written, with its attributes.
fn messages(language: Language) -> BTreeMap<&'static str, &'static str> {
    let entry = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n+ .*)*)").unwrap();
    let mut messages = BTreeMap::new();
    for (_, [id, written]) in entry
        .captures_iter(&language.catalogue().source)
        .map(|found| found.extract())
    {
        assert!(
            messages.insert(id, written).is_none(),
            "{id} is there twice"
        );
    }
    messages
}

fn found(pattern: &Regex, written: &str) -> BTreeSet<String> {
    pattern
        .captures_iter(written)
        .map(|name| name[1].to_owned())
        .collect()
}

fn catalogue() -> BTreeMap<String, Arguments> {
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let entry = |(id, written): (&str, &str)| (id.to_owned(), found(&variable, written));
    messages(Language::ENGLISH).into_iter().map(entry).collect()
}

/// The words of a language's messages, in small letters and without what is code.
pub fn words_of(language: Language) -> BTreeSet<String> {
    let code = Regex::new(r"`[^`]*`|\$\w+|\[[\w-]+\] |\.[\w-]+ =|FORM\([^)]*\)").unwrap();
    let all = messages(language)
        .into_values()
        .collect::<Vec<_>>()
        .join(" ");
    let words = code.replace_all(&all, " ").to_lowercase();
    words
        .split(|symbol: char| !symbol.is_alphabetic())
        .map(str::to_owned)
        .collect()
}

/// Every name and sentence of the built-in variants.
fn terms() -> BTreeSet<String> {
    let mut terms = BTreeSet::new();
    for variant in all_variants() {
        let definition = &variant.definition;
        terms.extend([definition.name.clone(), definition.summary.clone()]);
        terms.extend(
            definition
                .credit
                .contains(',')
                .then(|| definition.credit.clone()),
        );
        terms.extend(
            definition
                .pieces
                .iter()
                .flat_map(|kind| [kind.name.clone(), kind.help.clone()]),
        );
    }
    terms
}

fn translations() -> impl Iterator<Item = Language> {
    Language::all().skip(1)
}

/// The names that a call gives, from the text that follows its id.
fn given_arguments(rest: &str) -> Arguments {
    let mut depth = 0;
    let mut is_quoted = false;
    let mut outermost = String::new();
    for symbol in rest.chars() {
        match symbol {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outermost.push(symbol),
            _ => {}
        }
    }
    let names = outermost
        .split(',')
        .filter_map(|argument| argument.split_whitespace().next());
    names.map(str::to_owned).collect()
}

fn uses() -> Vec<(String, Arguments)> {
    let call = Regex::new(r#"(?m)^\s*//.*|\btext!\(\s*"([\w-]+)""#).unwrap();
    let mut uses = Vec::new();
    for (_, source) in sources() {
        for id in call.captures_iter(&source).filter_map(|found| found.get(1)) {
            uses.push((
                id.as_str().to_owned(),
                given_arguments(&source[id.end() + 1..]),
            ));
        }
    }
    for command in COMMANDS {
        let options = command
            .parameters
            .iter()
            .map(|parameter| command.about_option(parameter.name));
        for description in options.chain([command.about()]) {
            let Text::Message { id, .. } = description else {
                panic!("{description} is no message")
            };
            uses.push((id.into_owned(), Arguments::new()));
        }
    }
    uses
}

/// The ids that the templates and scripts name.
fn uses_in_pages() -> BTreeSet<String> {
    let id = Regex::new(r#"["']((?:page|script)-[a-z0-9-]+)["']"#).unwrap();
    let mut ids = BTreeSet::new();
    let mut paths = vec![std::path::PathBuf::from("assets/web")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let source = std::fs::read_to_string(path)
                .unwrap()
                .replace("id=\"", "")
                .replace("getElementById(\"", "");
            ids.extend(id.captures_iter(&source).map(|found| found[1].to_owned()));
        }
    }
    ids
}

#[test]
fn every_message_of_a_page_is_in_the_catalogue() {
    let catalogue = catalogue();
    let mut missing = uses_in_pages();
    missing.retain(|id| !catalogue.contains_key(id));
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn plain_words_lose_the_catalogues_marks_and_keep_a_members_own() {
    let hint = super::text!("hint", label = "**`a`**", score = "+0.1");
    assert_eq!(
        hint.plain_words(super::Locale::ENGLISH),
        "Best move: **`a`** (+0.1)"
    );
}

#[test]
fn every_catalogue_is_valid_fluent() {
    for language in Language::all() {
        let errors = FluentResource::try_new(language.catalogue().source.clone())
            .err()
            .map(|(_, errors)| errors);
        assert_eq!(errors, None, "{}", language.tag());
        assert!(
            !language
                .catalogue()
                .source
                .contains(char::REPLACEMENT_CHARACTER),
            "{} is not UTF-8",
            language.tag()
        );
    }
}

#[test]
fn every_message_in_the_code_is_in_the_catalogue_with_the_same_arguments() {
    let catalogue = catalogue();
    let mut wrong = uses();
    wrong.retain(|(id, arguments)| catalogue.get(id) != Some(arguments));
    assert_eq!(wrong, []);
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let mut unused = catalogue();
    for id in uses().into_iter().map(|(id, _)| id).chain(uses_in_pages()) {
        unused.remove(&id);
    }
    // `language` reads these by their ids, and the next test holds the terms to the variants.
    for id in [
        "language-name",
        "discord-locales",
        "piece-letters",
        "unlisted-name",
    ] {
        unused.remove(id).unwrap();
    }
    unused.retain(|id, _| !id.starts_with("term-"));
    assert_eq!(unused, BTreeMap::new());
}

#[test]
fn the_terms_are_the_words_of_the_built_in_variants() {
    let listed = Language::ENGLISH
        .catalogue()
        .ids("term-")
        .map(|id| Language::ENGLISH.plain(id));
    assert_eq!(listed.collect::<BTreeSet<_>>(), terms());
}

#[test]
fn no_article_stands_before_a_word_that_is_filled_in() {
    let article = Regex::new(r"\b[Aa]n? \**\{ \$\w+").unwrap();
    assert_eq!(
        article
            .find(&Language::ENGLISH.catalogue().source)
            .map(|found| found.as_str()),
        None
    );
}

#[test]
fn every_language_has_the_english_messages_with_their_arguments_and_commands() {
    let patterns = [r"\$(\w+)", r"\{ \$(\w+) \}", r"`(/[a-z-]+)"];
    let [variable, shown, command] = patterns.map(|pattern| Regex::new(pattern).unwrap());
    let english = messages(Language::ENGLISH);
    assert_eq!(translations().take(4).count(), 4);
    for language in translations() {
        let (tag, own) = (language.tag(), messages(language));
        let missing: Vec<_> = english.keys().filter(|id| !own.contains_key(*id)).collect();
        assert!(missing.is_empty(), "{tag} lacks {missing:?}");
        for (id, written) in own {
            let original = english
                .get(id)
                .unwrap_or_else(|| panic!("{tag} has {id}, and English does not"));
            // One by which English only chooses its words may be of no use to another language.
            let used = found(&variable, written);
            let has_all = used.is_superset(&found(&shown, original))
                && used.is_subset(&found(&variable, original));
            assert!(has_all, "{tag}: the arguments of {id}");
            assert_eq!(
                found(&command, written),
                found(&command, original),
                "{tag}: {id}"
            );
        }
    }
}

#[test]
fn no_sentence_is_left_in_english() {
    let sentence = Regex::new(r"[a-z]{2} [a-z]+ [a-z]+ [a-z]").unwrap();
    let english = messages(Language::ENGLISH);
    for language in translations() {
        let mut same = messages(language);
        same.retain(|id, written| english.get(id) == Some(written) && sentence.is_match(written));
        assert_eq!(same, BTreeMap::new(), "{}", language.tag());
    }
}

#[test]
fn every_piece_has_each_form_that_its_language_asks_for() {
    let [asked, given] = [r#"FORM\(\$\w+, "([\w-]+)"\)"#, r"\n +\.([\w-]+) ="]
        .map(|pattern| Regex::new(pattern).unwrap());
    for language in translations() {
        let forms = found(&asked, &language.catalogue().source);
        for (id, written) in messages(language) {
            if id.starts_with("term-piece-") || id == "unlisted-name" {
                assert!(
                    found(&given, written).is_superset(&forms),
                    "{}: {id}",
                    language.tag()
                );
            } else if id.starts_with("script-") {
                assert!(
                    !written.contains("FORM") && !written.contains("->"),
                    "{}: {id}",
                    language.tag()
                );
            }
        }
    }
}

#[test]
fn labels_and_descriptions_keep_to_discords_limits() {
    let limits = [
        ("command-", 100),
        ("menu-", 100),
        ("form-", 45),
        ("button-", 80),
        ("set-", 80),
    ];
    for language in Language::all() {
        for (prefix, limit) in limits {
            for id in language.catalogue().ids(prefix) {
                assert!(
                    language.plain(id).encode_utf16().count() <= limit,
                    "{}: {id}",
                    language.tag()
                );
            }
        }
    }
}

#[test]
fn no_two_pieces_or_variants_share_a_name() {
    for language in Language::all() {
        let name = |named: &dyn ToText| named.to_text().words(language.into());
        let names: BTreeSet<String> = all_variants().map(|variant| name(&variant)).collect();
        assert_eq!(names.len(), all_variants().count(), "{}", language.tag());
        for variant in all_variants() {
            let names: BTreeSet<String> = variant
                .definition
                .pieces
                .iter()
                .map(|kind| name(kind))
                .collect();
            assert_eq!(
                names.len(),
                variant.definition.pieces.len(),
                "{}: {}",
                language.tag(),
                variant.id()
            );
        }
        let letters: BTreeSet<char> = language
            .plain("piece-letters")
            .chars()
            .filter(char::is_ascii_uppercase)
            .collect();
        assert_eq!(letters.len(), 6, "{}", language.tag());
    }
}

#[test]
fn a_locale_gets_its_language_or_none() {
    let tag = |locale| Language::of_locale(locale).map(Language::tag);
    let locales = ["es-419", "es-ES", "pt-BR", "fr", "de-AT", "en-US", "xx", ""];
    let tags = [
        Some("es"),
        Some("es"),
        Some("pt-BR"),
        Some("fr"),
        Some("de"),
        Some("en"),
        None,
        None,
    ];
    assert_eq!(locales.map(tag), tags);
    assert_eq!(Language::named("francais").map(Language::tag), Some("fr"));
}
