//! Variants that are based on others: rules combined, and boards of every width.

use std::sync::{Arc, LazyLock};

use dragonpost::notation::{VariantError, fen, parse_variant};
use dragonpost::rules::{Position, Variant};

use crate::{after, moves};

fn based_on(base: &str, keys: &str) -> Result<Arc<Variant>, VariantError> {
    parse_variant(&format!(
        "format = 1\nname = 'Mix'\nbased_on = '{base}'\n{keys}"
    ))
}

/// Chess on a board of that size, with Griffons, horses and Cannons.
fn stretched(files: usize, ranks: usize, keys: &str) -> Arc<Variant> {
    let rank: String = "rgnkqcbr"
        .chars()
        .chain("gncb".chars().cycle())
        .take(files)
        .collect();
    let pawns = "p".repeat(files);
    let middle = format!("{files}/").repeat(ranks - 4);
    let array = format!(
        "{rank}/{pawns}/{middle}{}",
        format!("{pawns}/{rank}").to_uppercase()
    );
    let pieces = "pieces = [{ name = 'Griffon', letter = 'G', moves = 'FyafsF' },
        { name = 'Cannon', letter = 'C', moves = 'mRcpR' }, { letter = 'N', moves = 'afsW' }]";
    let board =
        format!("without = ['castling']\nfiles = {files}\nranks = {ranks}\narray = '{array}'");
    based_on("chess", &format!("{board}\n{keys}\n{pieces}")).unwrap()
}

/// Each kind of law, on boards of one, two and four words, and the largest definition.
pub static MIXES: LazyLock<Vec<Arc<Variant>>> = LazyLock::new(|| {
    let laws = [
        "",
        "hands = 'captures'\nchecks_to_win = 5",
        "blast = 'all'\ngoal = 'far-rank'",
        "captures = 'compulsory'\nbare_king = 'loses'\nshuffle = ['RNQ']",
    ];
    let sized = |(files, ranks)| laws.map(|keys| stretched(files, ranks, keys));
    let mut mixes: Vec<_> = [(8, 6), (16, 8), (13, 10), (16, 16)]
        .into_iter()
        .flat_map(sized)
        .collect();
    mixes.push(parse_variant(include_str!("../data/largest.toml")).unwrap());
    mixes.push(based_on("dragon-wars", "blast = 'all-but-pawns'").unwrap());
    mixes
});

#[test]
fn atomic_dragon_wars_is_four_lines() {
    let variant = based_on("dragon-wars", "blast = 'all-but-pawns'").unwrap();
    assert_eq!((variant.id(), variant.name()), ("mix", "Mix"));
    let mut position = Position::start(&variant);
    let before = position.pieces().count();
    position = after(&position, "e2e4 d7d5 e4d5");
    assert_eq!(position.pieces().count(), before - 2);
}

#[test]
fn a_file_changes_adds_and_removes_its_base_s_pieces() {
    let keys =
        "without = ['Q', 'castling']\npromotions = ['R']\narray = 'rnbxkbnr/8/8/8/8/8/8/RNBXKBNR'
        pieces = [{ letter = 'N', moves = 'D' }, { name = 'Wazir', letter = 'X', moves = 'W' }]";
    let start = Position::start(&based_on("chess", keys).unwrap());
    assert_eq!([moves(&start, "N"), moves(&start, "X")], ["Nb3 Ng3", "Xd2"]);
    assert!(start.variant().role('Q').is_none() && fen(&start).contains(" w - "));
}

#[test]
fn a_mix_that_makes_no_sense_is_refused_by_name() {
    for (base, keys, named) in [
        ("crazyhouse", "blast = 'all'", ["`hands`", "`blast`"]),
        (
            "grand",
            "hands = 'captures'",
            ["`hands`", "`promote_if_lost`"],
        ),
        ("antichess", "goal = 'centre'", ["`goal`", "`royal`"]),
        (
            "horde",
            "checks_to_win = 3",
            ["`checks_to_win`", "both sides"],
        ),
        (
            "racing-kings",
            "checks_to_win = 3",
            ["`checks_to_win`", "`checks`"],
        ),
        (
            "chess",
            "checks = 'forbidden'",
            ["nobody can mate", "`goal`"],
        ),
        ("chess", "race = 'black-may-follow'", ["`race`", "`goal`"]),
        (
            "chess",
            "goal = 'e1'",
            ["already decided", "starting position"],
        ),
        (
            "chess",
            "checks_to_win = 0",
            ["`checks_to_win`", "from 1 to 255"],
        ),
        ("shogi", "", ["line 3", "shogi"]),
    ] {
        let error = based_on(base, keys).unwrap_err().to_string();
        assert!(named.iter().all(|name| error.contains(name)), "{error}");
    }
}

#[test]
fn one_problem_hides_no_other() {
    let keys = "handz = 1\nstalemate = 'maybe'\ngoal = 'z9'\npromotions = ['Z']\n[[pieces]]\nletter = 'N'\nmoves = 'caW'";
    let error = based_on("chess", keys).unwrap_err().to_string();
    let lines: Vec<&str> = error
        .lines()
        .map(|line| line.split(':').next().unwrap())
        .collect();
    assert_eq!(
        lines,
        ["line 4", "line 5", "line 6", "line 7", "line 10"],
        "{error}"
    );
}

#[test]
fn a_faulty_mix_hides_nothing_of_the_array_the_promotions_or_the_moves() {
    let keys = "blast = 'all'\narray = '8/8/8/8/8/8/8/8'\npromotions = ['Z', 'K']\nshuffle = ['XY']\n[[pieces]]\nletter = 'N'\nmoves = 'nNjBcafK'";
    let error = based_on("crazyhouse", keys).unwrap_err().to_string();
    for named in [
        "`blast`",
        "not a legal position",
        "'Z'",
        "promote to a King",
        "'X'",
        "'Y'",
        "`nN`",
        "must jump",
        "Lion",
    ] {
        assert!(error.contains(named), "{named}: {error}");
    }
}

#[test]
fn the_limits_are_16_by_16_and_26_types() {
    let largest = parse_variant(include_str!("../data/largest.toml")).unwrap();
    let board = largest.board();
    assert_eq!(
        (board.files(), board.ranks(), largest.roles().count()),
        (16, 16, 26)
    );
    assert!(
        based_on("chess", "files = 17")
            .unwrap_err()
            .to_string()
            .contains("16")
    );
}
