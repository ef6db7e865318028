use super::*;
use crate::notation::{parse_variant, variant_by_id};
use crate::rules::Color;

const SMALL: Plan = Plan {
    games: 12,
    time: Duration::MAX,
    nodes: 200,
    search_time: Duration::MAX,
    seed: 0,
};

fn run(variant: &Arc<Variant>, plan: Plan, slice: Duration) -> Report {
    let mut playtest = Playtest::new(variant, plan);
    while !playtest.is_done() {
        playtest.advance(slice);
    }
    assert_eq!(playtest.percent(), 100);
    playtest.report()
}

fn chess_from(array: &str, keys: &str) -> Report {
    let text = format!(
        "based_on = 'chess'\nformat = 1\nname = 'Trial'\nwithout = ['castling']\narray = '{array}'\n{keys}"
    );
    run(
        &parse_variant(&text).unwrap(),
        SMALL,
        Duration::from_secs(1),
    )
}

#[test]
fn one_seed_gives_one_report_however_the_work_is_sliced() {
    let chess = variant_by_id("chess960").unwrap();
    let lengths = |seed, slice| {
        run(
            &chess,
            Plan {
                seed,
                games: 5,
                ..SMALL
            },
            slice,
        )
        .summary
        .unwrap()
        .lengths
    };
    assert_eq!(
        lengths(0, Duration::from_nanos(1)),
        lengths(0, Duration::from_secs(1))
    );
    assert_ne!(
        lengths(0, Duration::from_secs(1)),
        lengths(1, Duration::from_secs(1))
    );
}

#[test]
fn a_lopsided_start_shows_in_the_score() {
    let summary = chess_from("1n2k1n1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "")
        .summary
        .unwrap();
    assert!(summary.white_score.low > 0.5, "{:?}", summary.white_score);
    assert!((15.0..45.0).contains(&summary.branching.value));
}

#[test]
fn a_quick_forced_win_is_found_and_repeats_of_it_count_once() {
    let report = chess_from("6k1/5ppp/8/8/8/8/5PPP/R5K1", "");
    assert_eq!(
        report.opening,
        Opening::ForcedWin {
            winner: Color::White,
            moves: 1
        }
    );
    assert_eq!(report.games, 1);
    assert!(report.summary.is_none());
}

#[test]
fn a_walled_in_piece_hardly_moves() {
    let tower = "[[pieces]]\nname = 'Tower'\nletter = 'T'\nmoves = 'bW'";
    let report = chess_from("tnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/TNBQKBNR", tower);
    let pieces = report.summary.unwrap().pieces;
    let idle = pieces
        .iter()
        .filter(|piece| piece.is_idle)
        .map(|piece| report.variant.piece_type(piece.role).name());
    assert_eq!(idle.collect::<Vec<_>>(), ["Tower"]);
    assert!(matches!(report.opening, Opening::Undecided { depth: 2.. }));
}

#[test]
fn the_undefended_pawns_are_the_known_ones() {
    let undefended = |id| {
        let start = Position::start(&variant_by_id(id).unwrap());
        let squares = report::undefended_pawns(&start).into_iter();
        squares
            .map(|square| start.board().name(square))
            .collect::<Vec<_>>()
    };
    assert_eq!(undefended("capablanca"), ["i2", "i7"]);
    assert!(undefended("chess").is_empty() && undefended("gothic").is_empty());
}

#[test]
fn it_stops_when_its_time_is_up() {
    let plan = Plan {
        time: Duration::from_nanos(1),
        ..SMALL
    };
    let report = run(
        &variant_by_id("chess").unwrap(),
        plan,
        Duration::from_secs(1),
    );
    assert!(report.is_cut_short && report.games == 0);
}
