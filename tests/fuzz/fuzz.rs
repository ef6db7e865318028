//! Fuzzes one parser, named by `PARSER`: moves, fen, pgn, clocks, ids or variants. Whatever is accepted must read back as it is written.
//!
//! Most of the parsers are private to the bot, so their sources are compiled in here.

#![no_main]
#![allow(dead_code, unused_imports, reason = "only the parsers are called")]

#[path = "../../src/chat/protocol/action.rs"]
mod action;
#[path = "../../src/language/mod.rs"]
mod language;
#[path = "../../src/lessons/mod.rs"]
mod lessons;
#[path = "../../src/model/mod.rs"]
mod model;
#[path = "../../src/notation/mod.rs"]
mod notation;
#[path = "../../src/rules/mod.rs"]
mod rules;

/// What `model` needs of the module that would bring the image libraries with it.
mod render {
    pub type Theme = u8;

    #[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub struct Style {
        pub theme: Theme,
        pub letters: bool,
    }
}

use std::sync::LazyLock;

use action::Action;
use language::{Language, Locale, Vocabulary};
use model::{Control, QuietHours};
use notation::{
    all_variants, coordinates, decode_text, examine_definition, fen, find_variant,
    parse_coordinates, parse_fen, parse_variant, read_chat_move, read_move, read_pgn, san,
    variant_by_id,
};
use rules::Position;

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

/// The positions of the table of typed moves, and one each with drops and with a shuffled castling.
static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut rows: Vec<Vec<&str>> = include_str!("../data/typed.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').take(2).collect())
        .collect();
    rows.dedup();
    rows.push(vec![
        "crazyhouse",
        "r3k3/1P6/8/8/8/8/8/4K2R[QBNPp] w Kq - 0 1",
    ]);
    rows.push(vec!["chess960", "1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1"]);
    rows.iter()
        .filter_map(|row| parse_fen(&variant_by_id(row[0])?, row[1]).ok())
        .collect()
});

/// Any one, so that each gets its share of the inputs.
fn language_for(text: &str) -> Language {
    Language::all()
        .nth(text.len() % Language::all().count())
        .unwrap_or_default()
}

fn moves(text: &str) {
    for position in POSITIONS.iter() {
        let (legal, in_chat) = (
            position.legal_moves(),
            read_chat_move(position, text, Locale::ENGLISH),
        );
        assert!(in_chat.is_err() || in_chat == read_move(position, text));
        let locale = Locale {
            language: language_for(text),
            has_own_letters: true,
        };
        for reading in [in_chat, read_chat_move(position, text, locale)] {
            assert!(
                reading
                    .map_or_else(|error| error.choices, |mv| vec![mv])
                    .iter()
                    .all(|mv| legal.contains(mv))
            );
        }
    }
}

fn positions(text: &str) {
    for position in all_variants().filter_map(|variant| parse_fen(&variant, text).ok()) {
        assert_eq!(
            parse_fen(position.variant(), &fen(&position)).map(|read| fen(&read)),
            Ok(fen(&position))
        );
        for mv in position.legal_moves() {
            assert_eq!(read_move(&position, &san(&position, mv)), Ok(mv));
            assert!(parse_fen(position.variant(), &fen(&position.after(mv))).is_ok());
        }
    }
}

fn games(text: &str) {
    for written in read_pgn(text, None).flatten().map(|game| game.to_string()) {
        let again: Vec<_> = read_pgn(&written, None)
            .map(|game| {
                game.map(|game| game.to_string())
                    .map_err(|error| error.problem.cause().to_string())
            })
            .collect();
        assert_eq!(again, [Ok(written)]);
    }
}

fn clocks(text: &str) {
    let text = &Vocabulary::of_times(language_for(text)).in_english(text);
    if let Ok(control) = text.parse::<Control>() {
        assert_eq!(control.to_string().parse(), Ok(control));
    }
    if let Some(hours) = QuietHours::parse(text) {
        assert_eq!(QuietHours::parse(&hours.to_string()), Some(hours));
    }
}

fn ids(text: &str) {
    if let Some(action) = Action::decode(text) {
        assert_eq!(serde_json::from_str(&action.encode()).ok(), Some(action));
    }
}

/// A game that is accepted must also be stored as it is, and play.
fn variants(text: &str) {
    let Ok(notation::Reading { variant, .. }) = examine_definition(text, "Fuzz", &find_variant)
    else {
        return;
    };
    let stored = parse_variant(&variant.definition.source).expect("the stored text is read");
    assert_eq!(
        format!("{:?}", stored.definition),
        format!("{:?}", variant.definition)
    );
    let (mut position, mut random) = (
        Position::shuffled_start(&variant, text.len() as u64),
        fastrand::Rng::with_seed(text.len() as u64),
    );
    for _ in 0..40 {
        let (legal, read) = (
            position.legal_moves(),
            parse_fen(&variant, &fen(&position)).expect("its FEN is read"),
        );
        assert_eq!(read.legal_moves(), legal);
        let Some(&mv) = random.choice(&legal) else {
            return;
        };
        assert_eq!(read_move(&position, &san(&position, mv)), Ok(mv));
        assert_eq!(
            parse_coordinates(&position, &coordinates(&position, mv)),
            Some(mv)
        );
        position = position.after(mv);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match PARSER.as_str() {
        "moves" => moves(&text),
        "fen" => positions(&text),
        "pgn" => games(&decode_text(bytes)),
        "clocks" => clocks(&text),
        "ids" => ids(&text),
        "variants" => variants(&decode_text(bytes)),
        other => panic!("there is no parser {other}"),
    }
});
