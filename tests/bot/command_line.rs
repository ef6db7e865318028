//! The subcommands for scripts, and the console.

use std::io::Write;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

/// Standard output, or standard error after status 1.
pub fn run(folder: &Path, arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dragonpost"));
    command
        .env_clear()
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        other => panic!(
            "status {other:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        ),
    }
}

fn tool(arguments: &[&str]) -> Result<String, String> {
    run(tempfile::tempdir().unwrap().path(), arguments, "")
}

#[test]
fn the_tools_print_their_stated_forms() {
    assert!(
        tool(&["variants"])
            .unwrap()
            .lines()
            .nth(8)
            .unwrap()
            .starts_with("falcon ")
    );
    assert_eq!(
        tool(&["moves", "chess", "--fen", "k7/8/8/8/8/8/7r/K7 w - - 0 1"]).unwrap(),
        "a1b1\tKb1\n"
    );
    assert_eq!(tool(&["perft", "dragon-wars", "2"]).unwrap(), "1932\n");
    assert_eq!(
        tool(&["replay", "chess", "F3", "e7-e5", "2.g4", "qh4"]).unwrap(),
        "moves: f3 e5 g4 Qh4#\nfen: rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\nstatus: checkmate\n"
    );
}

#[test]
fn bad_input_gives_status_1_and_the_reason() {
    for (arguments, reason) in [
        (&["moves", "shogi"][..], "no variant"),
        (&["perft", "chess", "deep"], "invalid value"),
        (&["moves", "chess", "--fen", "8/8 w - - 0 1"], "8 ranks"),
        (
            &["replay", "falcon", "Fe4"],
            "The Falcon on d1 can't reach e4: its three paths are blocked at d2 and e2.",
        ),
        (&["replay", "dragon-wars", "Pe4"], "Pde4, e4 or Pfe4"),
        (
            &["replay", "chess", "f3", "e5", "g4", "Qh4", "a3"],
            "already over",
        ),
        (
            &["render", "chess", "-o", "missing/board.png"],
            "cannot write",
        ),
    ] {
        let message = tool(arguments).unwrap_err();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn render_turns_the_board_to_the_player_on_move_unless_flipped() {
    let folder = tempfile::tempdir().unwrap();
    let top_left_is_white = |arguments: &[&str]| {
        run(
            folder.path(),
            &[&["render", "chess", "-o", "b.png"], arguments].concat(),
            "",
        )
        .unwrap();
        image::open(folder.path().join("b.png")).unwrap().to_luma8()[(66, 90)].0[0] > 128
    };
    assert_eq!(
        [&[][..], &["--flip"], &["e4"], &["--flip", "e4"]].map(top_left_is_white),
        [false, true, true, false]
    );
}

#[test]
fn the_consoles_greeting_works_as_it_says_and_games_outlast_it() {
    let folder = tempfile::tempdir().unwrap();
    let greeting = run(folder.path(), &[], "").unwrap();
    assert!(greeting.starts_with("DISCORD_TOKEN is not set"));
    let lines: Vec<&str> = greeting
        .lines()
        .filter(|line| line.starts_with("  "))
        .collect();
    assert_eq!(lines.len(), 3);
    let outputs: Vec<String> = lines
        .iter()
        .map(|line| run(folder.path(), &["console"], line).unwrap())
        .collect();
    let picture = outputs[2]
        .lines()
        .rfind(|line| line.ends_with(".png"))
        .unwrap();
    assert!(image::open(picture).is_ok());

    let later = run(
        folder.path(),
        &["console", "--db", "dragonpost-console.db"],
        "nonsense\nbo: /nope\nbo: [Nope]\nann: /board\nann: [First]\nann: [Forward]\n",
    )
    .unwrap();
    for expected in [
        "Start the line with a name",
        "no such command",
        "sees no button",
        "Last move: 1... ",
        "after 1. e4",
    ] {
        assert!(later.contains(expected), "{later}");
    }
}

#[test]
fn the_console_remembers_the_time_that_it_skipped() {
    let folder = tempfile::tempdir().unwrap();
    let first = run(
        folder.path(),
        &["console"],
        "ann: /challenge opponent:bo color:white\nbo: [Accept]\nwait 2d\n",
    )
    .unwrap();
    assert!(first.contains("a reminder") && !first.contains("last warning"));
    let second = run(folder.path(), &["console"], "wait 25h\n").unwrap();
    assert!(
        second.contains("last warning") && second.contains("aborted"),
        "{second}"
    );
}

#[test]
fn best_ends_with_a_move_in_coordinates() {
    let folder = tempfile::tempdir().unwrap();
    let best = |fen: &str| {
        run(
            folder.path(),
            &["best", "falcon", "--ms", "200", "--fen", fen],
            "",
        )
    };
    let output =
        best("rnbfqkfbnr/1ppppppppp/10/p7N1/10/10/PPPPPPPPPP/RNBFQKFB1R w KQkq - 0 3").unwrap();
    assert!(
        output.contains("mate 1") && output.ends_with("\ni5h7\n"),
        "{output}"
    );
    assert!(
        best("k9/2Q7/10/10/10/10/10/K9 b - - 0 1")
            .unwrap_err()
            .contains("stalemate")
    );
}

#[test]
fn xboard_plays_takes_back_and_refuses_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let lines = "xboard\nprotover 2\nnew\nsd 3\nforce\nusermove f2f3\ne7e5\ng2g4\ne2e5\ngo\nping 1\nforce\nremove\nusermove g2g3\n\
        level x\nfly\nsetboard nonsense\ne2e4\nping 2\nquit\n";
    let output = run(folder.path(), &["xboard"], lines).unwrap();
    let expected = "done=1\nIllegal move: e2e5\nmove d8h4\n0-1 {checkmate}\npong 1\nError (bad value): level x\nError (unknown command): fly\n";
    assert!(
        output.contains(expected) && output.ends_with("Illegal move: e2e4\npong 2\n"),
        "{output}"
    );
}

#[test]
fn xboard_counts_ten_ranks_from_zero() {
    let folder = tempfile::tempdir().unwrap();
    let lines = "new\nvariant passed-pawns-10\nforce\nsetboard k9/10/1K8/10/10/10/10/10/10/9R b - - 0 1\na9b9\nundo\n\
        setboard k9/10/1K8/10/10/10/10/10/10/9R w - - 0 1\nsd 3\ngo\n";
    let output = run(folder.path(), &["xboard"], lines).unwrap();
    assert!(
        output.starts_with("setup (PNBRQ") && output.contains(" 10x10+0_fairy "),
        "{output}"
    );
    assert!(
        output.ends_with(" w KQkq - 0 1\nmove j0j9\n1-0 {checkmate}\n"),
        "{output}"
    );
}

#[test]
fn a_variant_argument_takes_a_file_and_check_reports_by_line() {
    let folder = tempfile::tempdir().unwrap();
    let diagram = "files=6\nranks=6\npawn::fmWfcF::a2-f2\nrook::::a1,f1\nking::K::d1\n";
    std::fs::write(folder.path().join("tiny-rooks.txt"), diagram).unwrap();
    let run = |arguments: &[&str]| run(folder.path(), arguments, "");
    assert_eq!(run(&["perft", "tiny-rooks.txt", "1"]).unwrap(), "11\n");
    let rules = run(&["variants", "--check", "tiny-rooks.txt"]).unwrap();
    assert!(
        rules.starts_with("Tiny Rooks.")
            && rules.contains("no en passant")
            && rules.contains("promote to Rook."),
        "{rules}"
    );

    std::fs::write(
        folder.path().join("bad.txt"),
        diagram.replace("rook::", "rook::zR") + "shuffle=R\n",
    )
    .unwrap();
    let problems = run(&["variants", "--check", "bad.txt"]).unwrap_err();
    assert!(
        problems.contains("bad.txt: line 4: in the Rook's moves")
            && problems.contains("bad.txt: line 6: each group in `shuffle`"),
        "{problems}"
    );
}

#[test]
fn the_console_ends_quietly_when_nobody_reads_it() {
    let (folder, (reader, writer)) = (tempfile::tempdir().unwrap(), std::io::pipe().unwrap());
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_dragonpost"));
    let output = command
        .env_clear()
        .current_dir(folder.path())
        .stdin(Stdio::null())
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn xboard_quits_during_a_search_and_offers_no_name_that_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let lines =
        "protover 2\nvariant duke-courier-falcon\nvariant courier-dragon\nst 86400\ngo\nquit\n";
    let output = run(folder.path(), &["xboard"], lines).unwrap();
    assert!(
        output.contains(",duke-courier-scorpion,") && !output.contains(",courier"),
        "{output}"
    );
    assert!(
        output.contains(" 12x8+0_fairy ") && output.contains(" 12x10+0_fairy "),
        "{output}"
    );
}

#[test]
fn a_playtest_reports_repeatably_and_draws_its_charts() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [
        "playtest",
        "passed-pawns-6",
        "--games",
        "8",
        "--nodes",
        "100",
        "-o",
        "charts.png",
    ];
    let report = run(folder.path(), &arguments, "").unwrap();
    for finding in [
        "8 different games",
        "White's score: ",
        "Draws: ",
        "Length: ",
        "Branching: ",
        "Forced win: ",
        "By their reach alone",
    ] {
        assert!(report.contains(finding), "{report}");
    }
    assert_eq!(run(folder.path(), &arguments, "").unwrap(), report);
    assert!(
        std::fs::read(folder.path().join("charts.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn xboard_analyses_several_lines_until_it_is_told_to_stop() {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_dragonpost"))
        .arg("xboard")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    writeln!(
        input,
        "post\noption MultiPV=2\nsetboard 4k3/8/8/2q1r3/3P4/8/8/7K w - - 0 1\nanalyze"
    )
    .unwrap();
    let lines: Vec<String> = output
        .by_ref()
        .filter(|line| line.starts_with("4 "))
        .take(2)
        .collect();
    assert!(
        lines[0].contains(" d4c5 ") && lines[1].contains(" d4e5 "),
        "{lines:?}"
    );
    writeln!(input, "usermove d4e5").unwrap();
    assert!(output.any(|line| {
        line.split(' ')
            .nth(4)
            .is_some_and(|first| first.starts_with("c5"))
    }));
    writeln!(input, "exit\nping 1").unwrap();
    assert_eq!(
        output
            .find(|line| !line.starts_with(char::is_numeric))
            .unwrap(),
        "pong 1"
    );
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn puzzles_are_mined_as_lines_that_replay() {
    let folder = tempfile::tempdir().unwrap();
    let output = run(folder.path(), &["puzzles", "passed-pawns-6", "1"], "").unwrap();
    let [start, solution, themes] = output.trim_end().split('\t').collect::<Vec<_>>()[..] else {
        panic!("{output}");
    };
    let mut arguments = vec!["replay", "passed-pawns-6", "--fen", start];
    arguments.extend(solution.split(' '));
    let replay = run(folder.path(), &arguments, "").unwrap();
    assert_eq!(
        replay.contains("status: checkmate"),
        themes.starts_with("mate"),
        "{output}"
    );
}

#[test]
fn tuning_prints_weights_and_keeps_its_positions() {
    let folder = tempfile::tempdir().unwrap();
    let tune = |more: &[&str]| {
        run(
            folder.path(),
            &[
                &["tune", "chess", "--nodes", "100", "--positions", "kept.tsv"],
                more,
            ]
            .concat(),
            "",
        )
    };
    let weights = tune(&["--games", "12"]).unwrap();
    let shipped = include_str!("../../assets/weights/classic.txt");
    assert!(
        weights != shipped
            && weights.split_whitespace().count() == shipped.split_whitespace().count()
    );
    assert!(tune(&["--games", "0"]).unwrap().starts_with("TEMPO"));
    assert!(tune(&["atomic"]).unwrap_err().contains("tune them apart"));
}
