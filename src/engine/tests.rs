use super::hash::Key;
use super::weights::Weights;
use super::*;
use crate::notation::{
    all_variants, builtin_variant, fen, parse_fen, read_move, san, variant_by_id,
};
use crate::rules::{Color, Position, Status};

fn game_from(variant: &str, text: &str) -> Game {
    Game::new(parse_fen(&variant_by_id(variant).unwrap(), text).unwrap())
}

fn play_out(game: &mut Game, nodes: u64, most_plies: usize) {
    let mut engine = Engine::new(game.start().variant(), nodes);
    while !game.status().is_over() && game.moves().len() < most_plies {
        let verdict = engine
            .search(game, &Budget::nodes(nodes), Handicap::default(), |_| ())
            .unwrap();
        game.play(verdict.best).expect("the engine's move is legal");
    }
}

fn mates_now(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    next.conclusion().and_then(|end| end.outcome.winner()) == Some(position.turn())
}

/// By brute force: whether every reply to the move allows a mate.
fn forces_mate(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    let allows_mate = |reply: &Move| {
        let then = next.after(*reply);
        then.legal_moves()
            .into_iter()
            .any(|last| mates_now(&then, last))
    };
    !next.legal_moves().is_empty() && next.legal_moves().iter().all(allows_mate)
}

#[test]
fn it_finds_mates_in_two_in_every_game() {
    let mut random = fastrand::Rng::with_seed(2);
    // Random games of Antichess seldom come near such a win, and its own test has one.
    for variant in all_variants().filter(|variant| variant.id() != "antichess") {
        let (mut position, mut found) = (Position::start(&variant), 0);
        while found < 3 {
            let moves = position.legal_moves();
            if moves.is_empty() || position.move_number() > 90 {
                position = Position::start(&variant);
                continue;
            }
            if !moves.iter().any(|&mv| mates_now(&position, mv))
                && moves.iter().any(|&mv| forces_mate(&position, mv))
            {
                let verdict =
                    best_move(&Game::new(position.clone()), &Budget::nodes(300_000)).unwrap();
                assert_eq!(
                    mate_in(verdict.score),
                    Some(2),
                    "{}: {}",
                    variant.id(),
                    fen(&position)
                );
                assert!(
                    forces_mate(&position, verdict.best),
                    "{}: {}",
                    variant.id(),
                    fen(&position)
                );
                (position, found) = (Position::start(&variant), found + 1);
            } else {
                position = position.after(*random.choice(&moves).unwrap());
            }
        }
    }
}

#[test]
fn it_plays_for_each_variants_own_way_of_winning() {
    for (variant, text, best) in [
        (
            "antichess",
            "8/8/8/8/8/1r6/8/R7 w - - 0 1",
            &["Ra3", "Rb1"][..],
        ),
        ("horde", "4k3/8/8/8/8/r7/P7/8 b - - 0 1", &["Rxa2#"]),
        (
            "king-of-the-hill",
            "7k/8/8/8/8/4K3/8/q7 w - - 0 1",
            &["Ke4#"],
        ),
        (
            "atomic",
            "rnbqkbnr/pppppppp/8/4N3/8/8/PPPPPPPP/RNBQKB1R w - - 0 1",
            &["Nxd7#", "Nxf7#"],
        ),
        (
            "crazyhouse",
            "6rk/6pp/8/8/8/8/8/7K[N] w - - 0 1",
            &["N@f7#"],
        ),
    ] {
        let game = game_from(variant, text);
        let verdict = best_move(&game, &Budget::nodes(5000)).unwrap();
        assert!(
            best.contains(&san(game.position(), verdict.best).as_str()),
            "{variant}"
        );
        assert!(
            mate_in(verdict.score).is_some_and(|moves| moves > 0),
            "{variant}"
        );
    }
}

#[test]
fn it_finishes_every_game_against_itself_with_legal_moves() {
    for variant in all_variants() {
        let mut game = Game::new(Position::start(&variant));
        play_out(&mut game, 400, 2000);
        assert!(game.status().is_over(), "{}", variant.id());
    }
}

#[test]
fn it_mates_a_bare_king() {
    for (variant, text) in [
        ("chess", "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"),
        ("chess", "8/8/8/3k4/8/8/8/2B1KB2 w - - 0 1"),
        ("dragon-wars", "8/8/8/3k4/8/8/8/H3K3 w - - 0 1"),
        (
            "passed-pawns-11",
            "11/11/11/11/11/5k5/11/11/11/11/R3K6 w - - 0 1",
        ),
        (
            "courier-dragon",
            "12/12/12/12/6k5/12/12/12/12/Q3K7 w - - 0 1",
        ),
    ] {
        let mut game = game_from(variant, text);
        play_out(&mut game, 20_000, 100);
        assert_eq!(
            game.status(),
            Status::Checkmate,
            "{variant}: {}",
            fen(game.position())
        );
    }
}

#[test]
fn values_follow_from_moves() {
    let falcon = builtin_variant("falcon").unwrap();
    let weights = Weights::<2>::new(&falcon);
    let [p, n, b, f, r, q] =
        ['P', 'N', 'B', 'F', 'R', 'Q'].map(|letter| weights.worth(falcon.role(letter).unwrap()));
    assert!(
        (80..125).contains(&p) && (n - b).abs() < 50 && (f - r).abs() < 75,
        "{:?}",
        [p, n, b, f, r, q]
    );
    assert!(
        2 * p < n && n + p < r && r + b < q && q < 2 * r + p,
        "{:?}",
        [p, n, b, f, r, q]
    );
}

#[test]
fn in_passed_pawns_a_step_forward_is_worth_more_than_behind_a_wall() {
    let gain = |variant, before, after| {
        let score = |text| {
            let position = game_from(variant, text).position().clone();
            evaluation::evaluate::<1>(
                position.variant().rules(),
                &Weights::new(position.variant()),
                position.state(),
            )
        };
        score(after) - score(before)
    };
    let runner = gain(
        "passed-pawns-8",
        "8/8/3KR3/P7/p7/3kr3/8/8 w - - 0 1",
        "8/P7/3KR3/8/p7/3kr3/8/8 w - - 0 1",
    );
    let opposed = gain(
        "chess",
        "3rk3/p7/8/8/P7/8/8/3RK3 w - - 0 1",
        "3rk3/p7/P7/8/8/8/8/3RK3 w - - 0 1",
    );
    assert!(runner > opposed + 50, "{runner} and {opposed}");
}

#[test]
fn it_saves_a_lost_game_by_repetition_or_the_fifty_move_count() {
    let perpetual = game_from("chess", "6k1/6p1/8/7Q/8/1q6/rr4PP/7K w - - 0 1");
    assert_eq!(
        best_move(&perpetual, &Budget::nodes(50_000)).unwrap().score,
        0
    );
    let late = game_from("chess", "8/8/8/3k4/8/8/8/Q3K3 b - - 98 90");
    assert_eq!(best_move(&late, &Budget::nodes(50_000)).unwrap().score, 0);
}

#[test]
fn keys_are_updated_as_they_would_be_made() {
    let mut random = fastrand::Rng::with_seed(3);
    for variant in all_variants() {
        let mut position = Position::start(&variant);
        for _ in 0..200 {
            let moves = position.legal_moves();
            for next in moves.iter().map(|&mv| position.after(mv)) {
                for_width!(variant.width, W => {
                    let (before, after) = (position.state::<W>(), next.state::<W>());
                    assert_eq!(Key::of(before).updated(before, after), Key::of(after));
                });
            }
            let Some(&mv) = random.choice(&moves) else {
                break;
            };
            position = position.after(mv);
        }
    }
}

#[test]
fn only_the_lowest_levels_leave_a_queen_to_be_taken() {
    let game = game_from(
        "chess",
        "rnbqkb1r/pppp1ppp/5n2/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3",
    );
    let blunders = |level| {
        let (level, engine) = (Level::new(level).unwrap(), || {
            Engine::new(game.start().variant(), 0)
        });
        let choice = |seed| {
            engine()
                .search(&game, &level.budget(), level.handicap(seed), |_| ())
                .unwrap()
                .best
        };
        let loses_queen = |&mv: &Move| {
            !["Qxe5+", "Qe2", "Qf3", "Qd1", "Qh4", "Qh3", "Qf5", "Qg5"]
                .contains(&&*san(game.position(), mv))
        };
        (0..30).map(choice).filter(loses_queen).count()
    };
    assert!((1..15).contains(&blunders(1)), "{}", blunders(1));
    assert_eq!(blunders(3), 0);
}

#[test]
fn a_review_finds_the_losing_move_and_a_better_one() {
    let mut game = Game::new(Position::start(&builtin_variant("chess").unwrap()));
    for text in ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"] {
        game.play(read_move(game.position(), text).unwrap())
            .unwrap();
    }
    let review = Review::of(&game, &Budget::nodes(80_000));
    assert_eq!(
        (
            review.scores.len(),
            mate_in(review.scores[6]),
            review.scores[7]
        ),
        (8, Some(1), MATE)
    );
    let last = review.faults.last().unwrap();
    game.truncate(last.ply);
    assert_eq!(last.ply, 5);
    assert!(["g6", "Qe7", "Qf6", "Nh6"].contains(&&*san(game.position(), last.better[0])));
    assert_eq!(
        (last.player, last.severity),
        (Color::Black, Severity::Blunder)
    );
    assert_eq!(review.worst(Color::Black, 1)[0].ply, 5);
    assert!(review.accuracy(Color::White) > review.accuracy(Color::Black));
}

#[test]
fn it_knows_the_endings_that_cannot_be_won() {
    let score = |text| {
        best_move(&game_from("chess", text), &Budget::nodes(30_000))
            .unwrap()
            .score
    };
    for drawn in [
        "8/8/8/4k3/8/8/8/1N2K1N1 w - - 0 1",
        "7k/8/8/7P/6K1/8/8/3B4 w - - 0 1",
    ] {
        assert!(score(drawn).abs() <= 20, "{drawn}: {}", score(drawn));
    }
    assert!(score("7k/8/8/7P/6K1/8/8/2B5 w - - 0 1") > 400);
}

#[test]
fn its_best_lines_are_legal_and_differ_and_come_in_order() {
    let game = game_from("chess", "4k3/8/8/2q1r3/3P4/8/8/7K w - - 0 1");
    let lines = Engine::new(game.start().variant(), 20_000).best_lines(
        &game,
        &Budget::nodes(20_000),
        3,
        |_| (),
    );
    let firsts: Vec<String> = lines
        .iter()
        .map(|line| san(game.position(), line.best))
        .collect();
    assert_eq!(firsts[..2], ["dxc5", "dxe5"]);
    assert!(lines.len() == 3 && lines.is_sorted_by_key(|line| -line.score));
    for verdict in lines {
        let mut replay = game.clone();
        assert!(verdict.line.len() > 1 && verdict.line.iter().all(|&mv| replay.play(mv).is_ok()));
    }
}

#[test]
fn a_board_full_of_queens_does_not_drown_it_in_captures() {
    let variant = crate::notation::read_definition(
        "maxPromote=0 queen::::a1-d3,f1-h3 man::::e2 king::K::e1",
        "Queens",
    )
    .unwrap();
    assert!(
        best_move(
            &Game::new(Position::start(&variant)),
            &Budget::nodes(50_000)
        )
        .unwrap()
        .depth
            >= 2
    );
}
