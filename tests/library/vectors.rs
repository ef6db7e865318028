//! Every line of the tables in tests/data.

use dragonpost::notation::{ReadErrorKind, coordinates, fen, parse_coordinates, read_move, san};
use dragonpost::rules::{Game, Position};

use crate::{position, start};

fn rows(table: &'static str) -> impl Iterator<Item = [&'static str; 4]> {
    table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| {
            let mut cells = line.split('\t');
            std::array::from_fn(|_| cells.next().unwrap_or(""))
        })
}

fn mobility(position: &Position) -> &'static str {
    match (position.legal_moves().is_empty(), position.is_check()) {
        (true, true) => "checkmate",
        (true, false) => "stalemate",
        (false, true) => "check",
        (false, false) => "play",
    }
}

#[test]
fn positions_have_exactly_the_listed_moves() {
    for [variant, text, status, listed] in rows(include_str!("../data/positions.tsv")) {
        let position = position(variant, text);
        let written = |mv| format!("{}:{}", coordinates(&position, mv), san(&position, mv));
        let mut found: Vec<String> = position.legal_moves().into_iter().map(written).collect();
        let mut expected: Vec<&str> = listed.split_whitespace().collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{variant} {text}");
        assert_eq!(
            (mobility(&position), fen(&position).as_str()),
            (status, text)
        );
    }
}

#[test]
fn perft_counts_match() {
    for [variant, text, counts, _] in rows(include_str!("../data/perft.tsv")) {
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(
                position(variant, text).perft(depth).to_string(),
                count,
                "{variant} {text} at depth {depth}"
            );
        }
    }
}

/// The six positions of the Chess Programming Wiki's "Perft Results".
#[test]
fn published_chess_perft_counts_match() {
    for (text, depth, count) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            5,
            4_865_609,
        ),
        (
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
            4,
            4_085_603,
        ),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11_030_083),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
            4,
            422_333,
        ),
        (
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
            4,
            2_103_487,
        ),
        (
            "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
            4,
            3_894_594,
        ),
    ] {
        assert_eq!(position("chess", text).perft(depth), count, "{text}");
    }
}

#[test]
fn whole_games_replay_to_their_final_positions() {
    for [variant, status, last, moves] in rows(include_str!("../data/games.tsv")) {
        let mut game = Game::new(start(variant));
        for text in moves.split(' ') {
            let mv = read_move(game.position(), text).unwrap();
            assert_eq!(san(game.position(), mv), text);
            game.play(mv)
                .unwrap_or_else(|_| panic!("{variant}: {text} after {}", game.status()));
        }
        assert_eq!(
            (mobility(game.position()), fen(game.position()).as_str()),
            (status, last)
        );
    }
}

#[test]
fn endings_have_the_listed_status() {
    for [variant, text, moves, status] in rows(include_str!("../data/endings.tsv")) {
        let mut game = Game::new(position(variant, text));
        for typed in moves.split_whitespace() {
            game.play(read_move(game.position(), typed).unwrap())
                .unwrap();
        }
        assert_eq!(
            game.status().to_string(),
            status,
            "{variant} {text} {moves}"
        );
    }
}

/// Illegal as they are typed. The player is told why, and then asked whether they meant one of the listed moves.
const CORRECTED: [&str; 6] = ["Zf3", "d6", "Nce2", "Nf3", "c8", "Pc8=Q"];

fn check_reading(position: &Position, typed: &str, expected: &str) {
    let reading = read_move(position, typed);
    let mut words = expected.split(' ');
    match words.next().unwrap() {
        verdict @ ("ask" | "refuse") => {
            let error = reading.expect_err(typed);
            let is_question = error.kind() == ReadErrorKind::Ambiguous;
            let is_corrected = CORRECTED.contains(&typed) && error.kind() == ReadErrorKind::Illegal;
            assert_eq!(
                is_question || is_corrected,
                verdict == "ask",
                "{typed} was taken as {:?}",
                error.kind()
            );
            let offered: Vec<String> = error
                .choices()
                .iter()
                .map(|&mv| san(position, mv).replace(['+', '#'], ""))
                .collect();
            assert!(
                words.all(|wanted| offered.iter().any(|mv| mv == wanted)),
                "{typed} offered {offered:?}"
            );
        }
        played => assert_eq!(
            reading,
            Ok(parse_coordinates(position, played).unwrap()),
            "{typed}"
        ),
    }
}

#[test]
fn typed_moves_are_read_as_listed() {
    for [variant, text, typed, expected] in rows(include_str!("../data/typed.tsv")) {
        check_reading(&position(variant, text), typed, expected);
    }
}

#[test]
fn other_spellings_are_read_or_offered() {
    let castles = position("chess", "3k4/8/8/8/8/8/8/R3K2R w KQ - 0 1");
    for (typed, expected) in [
        ("castle", "e1g1"),
        ("Castle long", "e1c1"),
        ("Kg1 Rf1", "e1g1"),
        ("Kg1 Rd1", "refuse"),
        ("O-O-O-g1", "refuse"),
        ("Kxh1", "ask O-O"),
        ("1... O-O", "ask O-O"),
        ("**Ra1–a5**!?", "a1a5"),
        ("Ra5=Q", "refuse Ra5"),
        ("Ra05", "refuse"),
    ] {
        check_reading(&castles, typed, expected);
    }
    check_reading(
        &position(
            "passed-pawns-11",
            "11/R10/11/11/5K5/11/11/11/11/7k3/11 w - - 0 1",
        ),
        "Ra1 1",
        "refuse",
    );
}
