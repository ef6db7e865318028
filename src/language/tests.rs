//! Holds the catalogue and the code to each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use regex::Regex;

use crate::chat::COMMANDS;
use crate::language::Text;
use crate::layout::sources;

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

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
    for (id, _) in uses() {
        unused.remove(&id);
    }
    assert_eq!(unused, BTreeMap::new());
}

#[test]
fn no_article_stands_before_a_word_that_is_filled_in() {
    let article = Regex::new(r"\b[Aa]n? \**\{ \$\w+").unwrap();
    assert_eq!(article.find(ENGLISH).map(|found| found.as_str()), None);
}
