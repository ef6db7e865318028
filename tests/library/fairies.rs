//! Rules that no built-in variant has: hoppers, long first steps, deep promotion zones and uneven castling.

use crate::{after, moves};
use std::sync::Arc;

use dragonpost::notation::{fen, parse_fen, parse_variant};
use dragonpost::rules::{Position, Variant};

const PAWN: &str = "fmWfceFifmnD";

/// An 8x8 game with those moves for King, pawn and X, beside a Rook. `more` has any further keys.
fn game(king: &str, pawn: &str, x: &str, more: &str) -> Arc<Variant> {
    let text = format!(
        r#"format = 1
        id = "test"
        name = "Test"
        files = 8
        ranks = 8
        array = "rx2k2r/pppppppp/8/8/8/8/PPPPPPPP/RX2K2R"
        promotions = ["R"]
        {more}
        pieces = [
            {{ name = "King", letter = "K", role = "king", moves = "{king}" }},
            {{ name = "Pawn", letter = "P", role = "pawn", moves = "{pawn}" }},
            {{ name = "Rook", letter = "R", moves = "R" }},
            {{ name = "Other", letter = "X", moves = "{x}" }},
        ]"#
    );
    parse_variant(&text).unwrap()
}

#[test]
fn a_cannon_needs_one_screen_and_a_grasshopper_lands_behind_it() {
    let text = "k7/3r4/8/3p4/8/8/3X1P2/7K w - - 0 1";
    assert_eq!(
        moves(&parse_fen(&game("K", PAWN, "pR", ""), text).unwrap(), "X"),
        "Xd6 Xg2 Xh2 Xxd7"
    );
    assert_eq!(
        moves(&parse_fen(&game("K", PAWN, "gQ", ""), text).unwrap(), "X"),
        "Xd6 Xg2"
    );
}

#[test]
fn a_move_may_not_give_a_cannon_its_screen_or_leave_it_only_one() {
    let cannons = game("K", PAWN, "mRcpR", "");
    let open = parse_fen(&cannons, "k3x3/8/8/8/7R/8/8/4K3 w - - 0 1").unwrap();
    assert!(!moves(&open, "R").contains("Re4") && moves(&open, "R").contains("Rd4"));
    let screened = parse_fen(&cannons, "k3x3/8/4p3/8/4R3/8/8/4K3 w - - 0 1").unwrap();
    assert_eq!(moves(&screened, "R"), "Re2 Re3 Re5");
    let check = parse_fen(&cannons, "k3x3/8/8/8/4P3/7R/8/4K3 w - - 0 1").unwrap();
    assert_eq!(
        (check.is_check(), moves(&check, "R")),
        (true, "Re3".to_owned())
    );
}

#[test]
fn a_triple_step_can_be_taken_on_either_square_that_it_passes() {
    let variant = game("K", "fmWfceFifmnW3", "N", "");
    let position = after(
        &parse_fen(&variant, "k7/8/8/3p4/5p2/8/4P3/K7 w - - 0 1").unwrap(),
        "e5",
    );
    assert_eq!(fen(&position), "k7/8/8/3pP3/5p2/8/8/K7 b - e3 0 1");
    let read = parse_fen(&variant, &fen(&position)).unwrap();
    assert_eq!(
        [moves(&read, "d"), moves(&read, "f")],
        ["d4 dxe4", "f3 fxe3"]
    );
    assert_eq!(fen(&after(&read, "dxe4")), "k7/8/8/8/4pp2/8/8/K7 w - - 0 2");
}

#[test]
fn fen_names_the_pawn_where_two_can_have_passed_a_square() {
    let berolina = game("K", "fmFfceWifmnA", "N", "");
    let position = after(
        &parse_fen(&berolina, "k7/8/8/8/2Pp4/8/2P5/K7 w - - 0 1").unwrap(),
        "c2e4",
    );
    assert_eq!(fen(&position), "k7/8/8/8/2PpP3/8/8/K7 b - d3e4 0 1");
    assert_eq!(
        fen(&after(
            &parse_fen(&berolina, &fen(&position)).unwrap(),
            "dxd3"
        )),
        "k7/8/8/8/2P5/3p4/8/K7 w - - 0 2"
    );
    assert!(parse_fen(&berolina, "k7/8/8/8/2PpP3/8/8/K7 b - d3 0 1").is_err());
}

#[test]
fn any_piece_may_take_en_passant_and_keeps_its_letter() {
    let position = after(
        &parse_fen(
            &game("K", PAWN, "ceN", ""),
            "k7/8/8/3x4/8/8/4P3/K7 w - - 0 1",
        )
        .unwrap(),
        "e4",
    );
    assert_eq!(moves(&position, "X"), "Xxe3");
}

#[test]
fn the_seventh_field_covers_any_piece_with_a_first_move() {
    let variant = game("K", PAWN, "WiN", "");
    let position = after(&Position::start(&variant), "Xc1 a6 Xb1 a5");
    assert!(fen(&position).ends_with(" 0 3 b1"));
    assert_eq!(
        moves(&parse_fen(&variant, &fen(&position)).unwrap(), "X"),
        "Xc1"
    );
    assert_eq!(moves(&Position::start(&variant), "X"), "Xa3 Xc1 Xc3");
}

#[test]
fn in_a_deep_zone_promotion_is_compulsory_as_the_file_says() {
    for (rule, expected) in [
        ("always", "c7=R g8=R"),
        ("last-rank", "c7 c7=R g8=R"),
        ("never", "c7 c7=R g8 g8=R"),
    ] {
        let variant = game(
            "K",
            PAWN,
            "N",
            &format!("promotion_ranks = 2\nmust_promote = \"{rule}\""),
        );
        let position = parse_fen(&variant, "8/6P1/2P5/8/k7/8/8/K7 w - - 0 1").unwrap();
        assert_eq!(
            format!("{} {}", moves(&position, "c"), moves(&position, "g")),
            expected
        );
    }
}

#[test]
fn blacks_castling_is_whites_turned_round_unless_it_is_mirrored() {
    for (more, rights, castled) in [
        ("", "Kq", "2kr3r"),
        ("mirror_castling = true", "Kk", "r4rk1"),
    ] {
        let variant = game("KirO2", PAWN, "N", more);
        assert!(fen(&Position::start(&variant)).contains(&format!(" w {rights} ")));
        let position = parse_fen(
            &variant,
            &format!("r3k2r/8/8/8/8/8/8/R3K2R b {rights} - 0 1"),
        )
        .unwrap();
        assert!(fen(&after(&position, &moves(&position, "O"))).starts_with(castled));
    }
}

#[test]
fn a_move_that_two_terms_allow_is_listed_once() {
    assert_eq!(
        moves(&Position::start(&game("K", "fmWifmW2", "NmN", "")), "a"),
        "a3 a4"
    );
    assert_eq!(
        moves(&Position::start(&game("K", PAWN, "NmN", "")), "X"),
        "Xa3 Xc3"
    );
}

/// The counts are Fairy-Stockfish's.
#[test]
fn capablanca_gothic_and_amazon_have_their_perft_counts() {
    for (id, count) in [
        ("capablanca", 805_128),
        ("gothic", 808_984),
        ("amazon", 318_185),
    ] {
        assert_eq!(crate::start(id).perft(4), count, "{id}");
    }
}

#[test]
fn a_double_step_that_promotes_can_be_taken_en_passant_also_from_a_fen() {
    let variant = game("K", PAWN, "N", "promotion_ranks = 5");
    let position = after(
        &parse_fen(&variant, "k7/8/8/8/3p4/8/4P3/7K w - - 0 1").unwrap(),
        "e4=R",
    );
    assert_eq!(fen(&position), "k7/8/8/8/3pR3/8/8/7K b - e3 0 1");
    assert_eq!(
        moves(&parse_fen(&variant, &fen(&position)).unwrap(), "dx"),
        "dxe3=R"
    );
}

#[test]
fn a_griffon_turns_outward_after_one_diagonal_step() {
    let griffon = game("K", PAWN, "FyafsF", "");
    let position = parse_fen(&griffon, "7k/8/1r6/8/8/8/4P3/X6K w - - 0 1").unwrap();
    assert_eq!(moves(&position, "X"), "Xb2 Xb3 Xb4 Xb5 Xc2 Xd2 Xxb6");
    let blocked = parse_fen(&griffon, "7k/8/8/8/8/8/1r6/X6K w - - 0 1").unwrap();
    assert_eq!(moves(&blocked, "X"), "Xxb2");
}

#[test]
fn a_horse_is_hobbled_and_so_pins_what_stands_beside_it() {
    let horse = game("K", PAWN, "afsW", "");
    let position = parse_fen(&horse, "7k/8/8/8/8/8/1P6/1X5K w - - 0 1").unwrap();
    assert_eq!(moves(&position, "X"), "Xd2");
    let pinned = parse_fen(&horse, "7k/8/8/8/8/1x6/1R6/K7 w - - 0 1").unwrap();
    assert_eq!(moves(&pinned, "R"), "Rxb3");
}

#[test]
fn a_king_leaps_once_and_never_to_capture() {
    let leaper = game("KimN", PAWN, "N", "");
    let start = Position::start(&leaper);
    assert_eq!(moves(&start, "K"), "Kd1 Kd3 Kf1 Kf3");
    let returned = after(&start, "Kd1 a6 Ke1 a5");
    assert_eq!(moves(&returned, "K"), "Kd1 Kf1");
    assert_eq!(
        moves(&parse_fen(&leaper, &fen(&returned)).unwrap(), "K"),
        "Kd1 Kf1"
    );
}

#[test]
fn a_pawn_may_have_its_double_step_on_every_rank() {
    let runner = game("K", "fmWfceFfmnnD", "N", "");
    let position = after(&Position::start(&runner), "e3 d5 a3 d4 a4 f5");
    assert_eq!(moves(&position, "e"), "e4 e5 exd4");
    assert!(fen(&after(&position, "e5")).contains(" e4 "));
}
