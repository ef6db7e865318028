//! Holds the catalogue and the code to each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use regex::Regex;

use crate::chat::COMMANDS;
use crate::language::Text;
use crate::layout::sources;

const ENGLISH: &str = concat!(
    include_str!("../../assets/locales/en.ftl"),
    include_str!("../../assets/locales/en-web.ftl")
);

type Arguments = BTreeSet<String>;

fn catalogue() -> BTreeMap<String, Arguments> {
    let entry = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n+ .*)*)").unwrap();
    let variable = Regex::new(r"\{ \$(\w+)").unwrap();
    let mut messages = BTreeMap::new();
    for found in entry.captures_iter(ENGLISH) {
        let arguments = variable
            .captures_iter(&found[2])
            .map(|name| name[1].to_owned())
            .collect();
        assert!(
            messages.insert(found[1].to_owned(), arguments).is_none(),
            "{} is there twice",
            &found[1]
        );
    }
    messages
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
        hint.plain_words(super::Locale::English),
        "Best move: **`a`** (+0.1)"
    );
}

#[test]
fn the_catalogue_is_valid_fluent() {
    let errors = FluentResource::try_new(ENGLISH.to_owned())
        .err()
        .map(|(_, errors)| errors);
    assert_eq!(errors, None);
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
    assert_eq!(unused, BTreeMap::new());
}

#[test]
fn no_article_stands_before_a_word_that_is_filled_in() {
    let article = Regex::new(r"\b[Aa]n? \**\{ \$\w+").unwrap();
    assert_eq!(article.find(ENGLISH).map(|found| found.as_str()), None);
}
