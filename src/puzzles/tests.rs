use std::collections::HashSet;
use std::path::Path;

use super::*;
use crate::notation::{all_variants, read_move, variant_by_id};

fn line(variant: &str, start: &str, moves: &str) -> Game {
    let mut game = Game::new(parse_fen(&variant_by_id(variant).unwrap(), start).unwrap());
    for text in moves.split(' ') {
        game.play(read_move(game.position(), text).unwrap())
            .unwrap();
    }
    game
}

fn is_proved(solution: &Game) -> bool {
    mining::is_proved(solution, &AtomicBool::default())
}

#[test]
fn a_win_that_the_reply_completes_is_proved_and_its_equal_is_accepted() {
    let solution = line("antichess", "8/8/8/8/8/1r6/8/R7 w - - 0 1", "Ra3 Rxa3");
    assert!(!is_proved(&solution));
    assert_eq!(themes::of(&solution)[0], Theme::MateIn1);
    let puzzle = Puzzle {
        solution,
        themes: Vec::new(),
    };
    let accepts = |text| puzzle.accepts(0, read_move(puzzle.start(), text).unwrap());
    assert_eq!(["Ra3", "Rb1", "Ra2"].map(accepts), [true, true, false]);
}

#[test]
fn every_shipped_puzzle_is_legal_and_each_mate_has_one_key() {
    for variant in all_variants() {
        let path = Path::new("assets/puzzles").join(format!("{}.tsv", variant.id()));
        let text = std::fs::read_to_string(path).unwrap();
        let puzzles = shipped(&variant);
        let is_featured =
            ["dragon-wars", "falcon", "passed-pawns-8", "passed-pawns-11"].contains(&variant.id());
        assert!(
            puzzles.len() >= if is_featured { 100 } else { 25 },
            "{}",
            variant.id()
        );
        assert!(
            puzzles.iter().map(ToString::to_string).eq(text.lines()),
            "{}",
            variant.id()
        );
        let starts: HashSet<String> = puzzles.iter().map(|puzzle| fen(puzzle.start())).collect();
        assert_eq!(starts.len(), puzzles.len());
        for puzzle in puzzles {
            let mut replay = Game::new(puzzle.start().clone());
            assert!(
                puzzle
                    .solution
                    .moves()
                    .iter()
                    .all(|&mv| replay.play(mv).is_ok()),
                "{puzzle}"
            );
            assert!(
                (puzzle.plies() % 2 == 1 || replay.winner() == Some(puzzle.start().turn()))
                    && is_proved(&puzzle.solution),
                "{puzzle}"
            );
            assert_eq!(themes::of(&puzzle.solution), puzzle.themes, "{puzzle}");
        }
    }
}

#[test]
fn a_mate_with_two_keys_is_not_proved_and_any_last_mate_is_accepted() {
    assert!(!is_proved(&line(
        "chess",
        "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1",
        "Ra8"
    )));

    let solution = line("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "Ra6 bxa6 b7#");
    assert!(is_proved(&solution));

    let solution = line("chess", "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", "Ra8");
    let puzzle = Puzzle {
        solution,
        themes: Vec::new(),
    };
    let accepts = |text| puzzle.accepts(0, read_move(puzzle.start(), text).unwrap());
    assert_eq!(["Ra8", "Rb8", "Rb7"].map(accepts), [true, true, false]);
}

#[test]
fn themes_name_what_is_special_here() {
    for (variant, start, moves, expected) in [
        (
            "dragon-wars",
            "d3k3/8/8/3P4/8/8/8/4K3 w - - 0 1",
            "Pc7+ Kd7 Pxa8",
            "advantage drake-fork",
        ),
        (
            "chess",
            "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1",
            "Ra6 bxa6 b7#",
            "mate-in-2 pin sacrifice quiet-move",
        ),
        (
            "falcon",
            "k9/nr8/10/10/10/10/2F7/9K w - - 0 1",
            "Fb5",
            "advantage double-pin open-path",
        ),
        (
            "passed-pawns-8",
            "7K/8/P7/8/8/7p/8/k7 w - - 0 1",
            "a7 h2 a8=R+",
            "advantage quiet-move promotion pawn-race",
        ),
    ] {
        let names: Vec<&str> = themes::of(&line(variant, start, moves))
            .into_iter()
            .map(Theme::name)
            .collect();
        assert_eq!(names.join(" "), expected);
    }
}

#[test]
fn a_game_is_mined_for_its_combination_and_not_for_a_recapture() {
    let start = fen(&Position::start(&variant_by_id("chess").unwrap()));
    let mine = |moves| {
        let game = line("chess", &start, moves);
        Miner::new(game.start().variant(), Arc::default()).mine_game(&game)
    };
    let legal = mine("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#").unwrap();
    assert!(
        legal.to_string().contains("\tc4f7 e8e7 c3d5\tmate-in-2"),
        "{legal}"
    );
    assert!(mine("e4 e5 Nf3 Nc6 Bb5 a6 O-O d6 Bxc6+ bxc6 d4 exd4 Nxd4 Bd7").is_none());
}
