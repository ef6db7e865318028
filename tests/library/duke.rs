//! The worked examples in George Duke's "Passed Pawns, Scorpions and Dragon".

use dragonpost::notation::{coordinates, parse_coordinates};
use dragonpost::rules::Position;

use crate::position;

fn targets(position: &Position, from: &str) -> Vec<String> {
    let board = position.board();
    let moves = position
        .legal_moves()
        .into_iter()
        .filter(|mv| board.name(mv.from()) == from);
    let mut names: Vec<String> = moves.map(|mv| board.name(mv.to())).collect();
    names.sort();
    names
}

/// A board full of Black's Knights, but for the Kings, the mover and the squares left `open`.
fn crowded(variant: &str, mover: (char, &str), open: &[&str]) -> Position {
    let board = crate::start(variant).board();
    let (white, black) = (format!("k{}", board.ranks()), format!("a{}", board.ranks()));
    let cell = |file, rank| match board.name(board.square(file, rank).unwrap()) {
        name if name == mover.1 => mover.0,
        name if name == white => 'K',
        name if name == black => 'k',
        name if open.contains(&name.as_str()) || rank >= 6 => '1',
        _ => 'n',
    };
    let row = |rank| {
        let cells: Vec<char> = (0..board.files()).map(|file| cell(file, rank)).collect();
        let runs = cells.chunk_by(|a, b| (*a, *b) == ('1', '1'));
        runs.map(|run| {
            if run[0] == '1' {
                run.len().to_string()
            } else {
                run[0].to_string()
            }
        })
        .collect::<String>()
    };
    let rows: Vec<String> = (0..board.ranks()).rev().map(row).collect();
    position(variant, &format!("{} w - - 0 1", rows.join("/")))
}

fn assert_each_path_suffices(variant: &str, mover: (char, &str), to: &str, paths: &[&[&str]]) {
    for path in paths {
        assert!(
            targets(&crowded(variant, mover, path), mover.1).contains(&to.to_owned()),
            "{path:?}"
        );
        assert!(
            !targets(&crowded(variant, mover, &path[1..]), mover.1).contains(&to.to_owned()),
            "{path:?}"
        );
    }
}

#[test]
fn the_scorpion_leaves_the_11x11_array_for_b3_and_b1() {
    let array = position(
        "passed-pawns-11",
        "11/11/11/RNBFKSQFBNR/PPPPPPPPPPP/11/ppppppppppp/rnbfksqfbnr/11/11/11 b KQkq - 0 1",
    );
    assert!(
        parse_coordinates(&array, "f4b3").is_some() && parse_coordinates(&array, "f4b1").is_some()
    );
    assert_each_path_suffices("passed-pawns-11", ('S', "f4"), "b3", &[&["e3", "d3", "c3"]]);
    assert_each_path_suffices(
        "passed-pawns-11",
        ('S', "f4"),
        "b1",
        &[
            &["e3", "d3", "c2"],
            &["e3", "d2", "c1"],
            &["e3", "d2", "c2"],
        ],
    );
}

#[test]
fn without_pawns_the_scorpion_on_e1_has_twelve_squares() {
    let open = position(
        "courier-falcon",
        "rnbfskqdfbnr/pppppppppppp/12/12/12/12/12/RNBFSKQDFBNR w KQkq - 0 1",
    );
    assert_eq!(
        targets(&open, "e1"),
        [
            "a2", "a3", "a4", "b5", "c5", "d5", "f5", "g5", "h5", "i2", "i3", "i4"
        ]
    );
}

#[test]
fn without_the_f_pawn_the_scorpion_has_five() {
    let open = position(
        "courier-falcon",
        "rnbfskqdfbnr/pppppppppppp/12/12/12/12/PPPPP1PPPPPP/RNBFSKQDFBNR w KQkq - 0 1",
    );
    assert_eq!(targets(&open, "e1"), ["f5", "g5", "h5", "i3", "i4"]);
}

#[test]
fn the_dragon_on_h1_has_five_paths_to_d6() {
    let paths: [&[&str]; 5] = [
        &["g2", "f3", "e4", "d5"],
        &["g2", "g3", "f4", "e5"],
        &["g2", "f3", "f4", "e5"],
        &["g2", "f3", "e4", "e5"],
        &["h2", "g3", "f4", "e5"],
    ];
    assert_each_path_suffices("courier-dragon", ('D', "h1"), "d6", &paths);
}

#[test]
fn five_pieces_share_out_the_squares_around_them() {
    let expected = [
        "QDDDDQDDDDQ",
        "DQSSSQSSSQD",
        "DSQFFQFFQSD",
        "DSFQNQNQFSD",
        "DSFNQQQNFSD",
        "QQQQQ.QQQQQ",
        "DSFNQQQNFSD",
        "DSFQNQNQFSD",
        "DSQFFQFFQSD",
        "DQSSSQSSSQD",
    ];
    let mut marked = vec![vec!['.'; 11]; 10];
    for letter in "QNFSD".chars() {
        let alone = position(
            "courier-dragon",
            &format!("11k/12/12/12/12/5{letter}6/12/12/12/11K w - - 0 1"),
        );
        let board = alone.board();
        for mv in alone
            .legal_moves()
            .into_iter()
            .filter(|mv| board.name(mv.from()) == "f5" && board.file_of(mv.to()) < 11)
        {
            let cell = &mut marked[usize::from(9 - board.rank_of(mv.to()))]
                [usize::from(board.file_of(mv.to()))];
            assert_eq!(
                std::mem::replace(cell, letter),
                '.',
                "two pieces reach one square"
            );
        }
    }
    assert_eq!(
        marked.iter().map(String::from_iter).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn kings_castle_where_duke_says() {
    let castlings = |variant, fen| {
        let position = position(variant, fen);
        position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.is_castling())
            .map(|mv| coordinates(&position, mv))
            .collect::<Vec<_>>()
    };
    let seven = castlings("passed-pawns-7", "7/3K3/7/7/7/r2k3/7 b q - 0 1");
    assert_eq!(seven, ["d2c2,a2d2", "d2c1,a2d1", "d2b2,a2c2", "d2b1,a2c1"]);
    let nine = castlings("passed-pawns-9", "9/9/R3K4/9/9/9/8k/9/9 w Q - 0 1");
    assert!(
        ["e7d8,a7e8", "e7b8,a7c8", "e7c7,a7d7"]
            .iter()
            .all(|mv| nine.contains(&mv.to_string()))
    );
    let eleven = castlings(
        "passed-pawns-11",
        "11/11/11/4K5R/11/11/11/k10/11/11/11 w K - 0 1",
    );
    let landings: Vec<&str> = eleven.iter().map(|mv| &mv[2..4]).collect();
    assert_eq!(
        landings,
        ["f8", "f9", "g8", "g9", "h8", "h9", "i8", "i9", "j8", "j9"]
    );
}
