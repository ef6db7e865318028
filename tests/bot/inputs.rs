//! What people paste: each line of `tests/data/inputs.tsv`, given to the real program.

use std::path::Path;

use crate::command_line::run;

const CHESS_GAME: &str = "ann: /challenge opponent:bo variant:chess color:white\nbo: [Accept]\n";
const SICILIAN: &str = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";

struct Case<'a> {
    kind: &'a str,
    input: String,
    folder: &'a Path,
}

impl Case<'_> {
    #[track_caller]
    fn expect(&self, output: &str, wanted: &[&str]) {
        for text in wanted {
            assert!(
                output.contains(text),
                "{}: no {text:?} in:\n{output}",
                self.kind
            );
        }
    }

    /// What a new console prints.
    fn console(&self, lines: &str) -> String {
        run(
            tempfile::tempdir_in(self.folder).unwrap().path(),
            &["console"],
            lines,
        )
        .unwrap()
    }

    fn check_console(&self) {
        let output = || self.console(&self.input);
        let also = |from: &str, to: &str| self.console(&self.input.replace(from, to));
        match self.kind {
            "offset" => {
                self.expect(&output(), &["`UTC+02:00`"]);
                self.expect(&also("GMT", "UTC"), &["`UTC+02:00`"]);
            }
            "zone" => self.expect(&output(), &["`America/New_York`"]),
            "city" => {
                self.expect(&output(), &["`Europe/Istanbul`"]);
                self.expect(&also("Istanbul", "Zürich"), &["`Europe/Zurich`"]);
            }
            "quiet" => self.expect(&output(), &["22:00-07:00"]),
            "clock" => self.expect(&output(), &["challenges", "3d a move"]),
            "own words" => {
                self.expect(&output(), &["played 1. e4"]);
                self.expect(&also("Pawn ", ""), &["played 1. e4"]);
                self.expect(
                    &self.console(&format!("{CHESS_GAME}ann: /move knight f3")),
                    &["played 1. Nf3"],
                );
            }
            "coordinates" => self.expect(&output(), &["played 2. Na3"]),
            "foreign letter" => {
                let output = output();
                self.expect(&output, &["[Nxd4]", "[cxd4]"]);
                assert!(!output.contains("played"), "{output}");
            }
            "whose FEN" => self.expect(&output(), &["Analysis of Chess", " 5 . . p . . . . ."]),
            "wrapped PGN" => self.expect(&output(), &["1. e4 e5 2. Nf3"]),
            "no mate possible" => self.expect(&output(), &["½-½"]),
            "digest" => {
                let games = CHESS_GAME.replace("white", "white clock:none").repeat(9);
                let output = also("(nine games wait on ann)\n", &games);
                self.expect(&output, &["your daily digest: it is your move in 9 games"]);
                assert_eq!(output.matches("your daily digest:").count(), 1, "{output}");
            }
            other => panic!("no test for {other}"),
        }
    }

    fn check_fen(&self) {
        let wanted = match self.kind {
            "FEN from a URL" => SICILIAN,
            "short FEN" | "EPD" => "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1",
            "stale rights" => "6k1/5ppp/8/8/8/8/8/4K2R w K - 0 1",
            "Shredder FEN" => "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
            other => panic!("no test for {other}"),
        };
        let mut texts = vec![self.input.clone()];
        if wanted == SICILIAN {
            texts.extend(
                ["editor", "analysis/standard"]
                    .map(|page| format!("https://example.org/{page}/{}?color=white", self.input)),
            );
        }
        for text in texts {
            let output = run(self.folder, &["replay", "chess", "--fen", &text], "").unwrap();
            self.expect(&output, &[&format!("fen: {wanted}\n")]);
        }
    }

    fn check_pgn(&self) {
        let read = |text: &str| run(self.folder, &["pgn", "-"], text);
        let output = || read(&self.input).unwrap();
        let ending = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]";
        match self.kind {
            "first tag" => {
                self.expect(&output(), &[ending, "1. e4 *"]);
                let forum = format!("[pgn]{}[/pgn]", self.input.trim_matches('`'));
                assert_eq!(read(&forum).unwrap(), output());
            }
            "variant names" => self.expect(&output(), &["[Variant \"falcon\"]", "1. e4 e5 *"]),
            "one bad game" => {
                self.expect(&read(&self.input).unwrap_err(), &["game 2"]);
                std::fs::write(self.folder.join("three.pgn"), &self.input).unwrap();
                let path = self.folder.join("three.pgn");
                let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_dragonpost"));
                let printed = program.arg("pgn").arg(&path).output().unwrap().stdout;
                self.expect(
                    &String::from_utf8(printed).unwrap(),
                    &["1. e4 *", "1. d4 *"],
                );
                self.expect(
                    &self.console(&format!("ann: /analyse number:3 file:{}", path.display())),
                    &["1. d4"],
                );
            }
            "last variation" => self.expect(&output(), &["\n1. e4 *"]),
            "double forfeit" => self.expect(&output(), &["\n\n*"]),
            "forfeit" => self.expect(&output(), &["[Result \"1-0\"]", "\n\n1-0"]),
            "move zero" => self.expect(&output(), &[ending, "1. e4 Kd7 2. e5 *"]),
            other => panic!("no test for {other}"),
        }
    }

    fn check_diagram(&self) {
        assert_eq!(self.kind, "directions");
        for pair in ["fvN", "rsN", "vsK"] {
            std::fs::write(
                self.folder.join("tower.txt"),
                self.input.replace("fvN", pair),
            )
            .unwrap();
            let refusal = run(self.folder, &["variants", "--check", "tower.txt"], "").unwrap_err();
            self.expect(&refusal, &[&pair[..2]]);
        }
    }
}

#[test]
fn every_pasted_input_has_its_right_result() {
    let folder = tempfile::tempdir().unwrap();
    let lines: Vec<&str> = include_str!("../data/inputs.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 25);
    for line in lines {
        let fields: Vec<&str> = line.split('\t').collect();
        let case = Case {
            kind: fields[0],
            input: fields[2].replace("\\n", "\n"),
            folder: folder.path(),
        };
        match fields[1] {
            "console" => case.check_console(),
            "fen" => case.check_fen(),
            "pgn" => case.check_pgn(),
            "diagram" => case.check_diagram(),
            other => panic!("nothing reads {other}"),
        }
    }
}
