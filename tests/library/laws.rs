//! The variants that are played online, and the others whose rules go beyond moves.

use std::collections::HashSet;

use dragonpost::notation::{coordinates, fen, parse_fen, read_move, variant_by_id};
use dragonpost::rules::{Color, Game, Position, Status};

use crate::{after, moves, position, start};

fn ending(position: Position) -> (Status, Option<Color>) {
    let game = Game::new(position);
    assert_eq!(
        game.status().is_over(),
        game.position().legal_moves().is_empty()
    );
    (game.status(), game.winner())
}

const WHITE: Option<Color> = Some(Color::White);
const BLACK: Option<Color> = Some(Color::Black);

/// Counted by python-chess, and for the last two by Fairy-Stockfish.
#[test]
fn perft_agrees_with_the_references() {
    for (variant, depth, leaves) in [
        ("crazyhouse", 5, 4_888_832),
        ("three-check", 4, 197_281),
        ("king-of-the-hill", 4, 197_281),
        ("racing-kings", 4, 296_242),
        ("antichess", 5, 2_732_672),
        ("atomic", 4, 197_326),
        ("horde", 5, 265_223),
        ("shatranj", 4, 68_122),
        ("grand", 3, 259_514),
    ] {
        assert_eq!(start(variant).perft(depth), leaves, "{variant}");
    }
}

#[test]
fn chess960_has_960_starts_and_castles_onto_the_rook() {
    let variant = variant_by_id("chess960").unwrap();
    let starts: HashSet<String> = (0..12_000)
        .map(|seed| fen(&Position::shuffled_start(&variant, seed)))
        .collect();
    assert_eq!(starts.len(), 960);
    let shredder = position("chess960", "1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1");
    assert_eq!(fen(&shredder), "1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1");
    assert_eq!(
        coordinates(&shredder, read_move(&shredder, "O-O").unwrap()),
        "g1h1"
    );
    assert_eq!(
        fen(&after(&shredder, "g1h1")),
        "1r4kr/8/8/8/8/8/8/1R3RK1 b kq - 1 1"
    );
    let inner = position("chess960", "4k3/8/8/8/8/8/8/4K1RR w G - 0 1");
    assert_eq!(fen(&inner), "4k3/8/8/8/8/8/8/4K1RR w G - 0 1");
}

#[test]
fn a_promoted_piece_goes_to_hand_as_a_pawn_that_keeps_off_the_end_ranks() {
    let taken = after(
        &position("crazyhouse", "7k/1P4pp/r7/8/8/8/8/7K[] w - - 0 1"),
        "b8=N Rb6 Kh2 Rxb8 Kh1",
    );
    assert_eq!(fen(&taken), "1r5k/6pp/8/8/8/8/8/7K[p] b - - 1 3");
    assert_eq!(moves(&taken, "P@a"), "P@a2 P@a3 P@a4 P@a5 P@a6 P@a7");
    assert_eq!(read_move(&taken, "@e4"), read_move(&taken, "P@e4"));
    // As in python-chess, a dropped pawn does not restart the count of quiet plies.
    assert!(fen(&after(&taken, "P@e4")).ends_with(" 2 4"));
    let ninth_rank = position("crazyhouse", "6rk/6pp/8/8/8/8/8/Q~6K/Np w - - 0 1");
    assert_eq!(fen(&ninth_rank), "6rk/6pp/8/8/8/8/8/Q~6K[Np] w - - 0 1");
    assert_eq!(
        ending(after(&ninth_rank, "N@f7")),
        (Status::Checkmate, WHITE)
    );
}

#[test]
fn the_third_check_wins_and_both_ways_of_counting_are_read() {
    let given = position("three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+1");
    assert_eq!(fen(&given), "4k3/8/8/8/8/8/8/R3K3 w - - 1+2 0 1");
    assert_eq!(moves(&given, "Ra8"), "Ra8#");
    assert_eq!(ending(after(&given, "Ra8")), (Status::Checks, WHITE));
}

#[test]
fn a_king_wins_on_the_hill_only_by_a_legal_move() {
    let foot = position("king-of-the-hill", "3r3k/8/8/8/8/4K3/8/8 w - - 0 1");
    assert!(read_move(&foot, "Kd4").is_err());
    assert_eq!(ending(after(&foot, "Ke4")), (Status::Goal, WHITE));
    assert_eq!(
        ending(position("king-of-the-hill", "7k/8/8/8/8/8/8/K7 w - - 0 1")),
        (Status::Play, None)
    );
}

#[test]
fn black_may_follow_in_the_race_and_nobody_may_check() {
    let close = after(
        &position("racing-kings", "8/k5K1/8/8/8/8/8/8 w - - 0 1"),
        "Kg8",
    );
    assert_eq!(ending(close.clone()), (Status::Play, None));
    assert_eq!(ending(after(&close, "Ka8")), (Status::Goal, None));
    assert_eq!(ending(after(&close, "Ka6")), (Status::Goal, WHITE));
    let behind = position("racing-kings", "8/6K1/k7/8/8/8/8/1R6 w - - 0 1");
    assert!(read_move(&behind, "Ra1").is_err());
    assert_eq!(ending(after(&behind, "Kg8")), (Status::Goal, WHITE));
}

#[test]
fn antichess_compels_captures_and_is_won_by_having_no_move() {
    assert_eq!(moves(&after(&start("antichess"), "e4 d5"), ""), "exd5");
    let last = position("antichess", "1k6/P7/8/8/8/8/8/8 w - - 0 1");
    assert_eq!(moves(&last, "axb8=K"), "axb8=K#");
    assert_eq!(ending(after(&last, "axb8=K")), (Status::Eliminated, BLACK));
    assert_eq!(
        ending(position("antichess", "8/8/8/p7/P7/8/8/8 w - - 0 1")),
        (Status::Stalemate, WHITE)
    );
}

#[test]
fn a_blast_spares_pawns_and_wins_even_from_check() {
    let blown = after(&start("atomic"), "Nf3 a6 Ne5 a5 Nxd7");
    assert!(fen(&blown).starts_with("rn3bnr/1pp1pppp/8/p7/"));
    assert_eq!(ending(blown), (Status::Blast, WHITE));
    assert_eq!(
        moves(&position("atomic", "3nk3/8/8/8/8/8/8/3R2Kr w - - 0 1"), "R"),
        "Rxd8#"
    );
    assert!(!position("atomic", "8/8/8/8/8/3k4/3K3r/8 w - - 0 1").is_check());
    assert_eq!(
        moves(&position("atomic", "7k/8/8/8/8/8/n5R1/K7 w - - 0 1"), "Rx"),
        ""
    );
}

#[test]
fn the_horde_steps_twice_from_the_first_rank_and_loses_when_it_is_gone() {
    let stepped = after(&position("horde", "4k3/8/8/8/8/1p6/8/P7 w - - 0 1"), "a3");
    assert_eq!(moves(&stepped, "b"), "b2");
    let last = position("horde", "4k3/8/8/8/8/1p6/P7/8 b - - 0 1");
    assert_eq!(ending(after(&last, "bxa2")), (Status::Eliminated, BLACK));
    assert_eq!(last.king_of(Color::White), None);
}

#[test]
fn shatranj_is_won_by_stalemate_or_by_baring_unless_bared_back() {
    let stalemate = position("shatranj", "k7/2K5/1R6/7p/7P/8/8/1R4Q1 b - - 0 1");
    assert_eq!(
        ending(after(&stalemate, "Ka7 R1b2 Ka8 Ra2")),
        (Status::Checkmate, WHITE)
    );
    assert_eq!(
        ending(position("shatranj", "k7/2K5/1Q6/7p/7P/8/8/8 b - - 0 1")),
        (Status::Stalemate, WHITE)
    );
    let bared = after(
        &position("shatranj", "k7/p7/8/8/8/8/8/R6K w - - 0 1"),
        "Rxa7",
    );
    assert_eq!(Game::new(after(&bared, "Kxa7")).winner(), None);
    assert_eq!(ending(after(&bared, "Kb8")), (Status::Bared, WHITE));
}

#[test]
fn a_grand_pawn_becomes_only_what_has_been_lost() {
    let full = "8k1/P9/10/1P8/10/10/10/10/1NBQKCABN1/R8R w - - 0 1";
    assert_eq!(moves(&position("grand", full), "a"), "");
    let short = position("grand", &full.replace("1NB", "2B"));
    assert_eq!(moves(&short, "a"), "a10=N");
    assert_eq!(moves(&short, "b"), "b8 b8=N");
}

#[test]
fn a_fen_is_held_to_the_variant_s_own_laws() {
    for (variant, text) in [
        ("chess", "4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[K] w - - 0 1"),
        ("three-check", "4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1"),
        ("racing-kings", "8/8/8/8/8/8/k6R/7K b - - 0 1"),
        ("horde", "8/8/8/8/8/8/8/P7 w - - 0 1"),
    ] {
        assert!(
            parse_fen(&variant_by_id(variant).unwrap(), text).is_err(),
            "{text}"
        );
    }
}
