//! PGN, FEN and GIF, out and in.

use crate::command_line::run;
use crate::stand_in::*;
use crate::{mating_game, table};

const CLEAN: &str = "[Event \"Café\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n\
                     [Result \"1-0\"]\n[Variant \"chess\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n";

fn respell(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.pgn"), bytes).unwrap();
    run(folder.path(), &["pgn", "in.pgn"], "")
}

#[test]
fn pgn_reads_alike_however_it_was_saved() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    for (name, bytes) in [
        ("clean", CLEAN.into()),
        ("BOM", format!("\u{feff}{CLEAN}").into()),
        ("CRLF", CLEAN.replace('\n', "\r\n").into()),
        ("CR", CLEAN.replace('\n', "\r").into()),
        ("Latin-1", CLEAN.chars().map(|symbol| symbol as u8).collect()),
        ("UTF-16", utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes)),
        ("UTF-16 without a mark", utf16(CLEAN, u16::to_be_bytes)),
        ("blank lines", CLEAN.replace('\n', "\n\n").into()),
        ("spaced result", CLEAN.replace("O 1-0", "O 1 - 0").into()),
        ("one line", CLEAN.replace('\n', " ").into()),
        ("text around", format!("My games (2026) [draft]\n1. Club night\n2. b4 is what I played\nGames with 1. e4 e5\ne4 is best by test\n\n{CLEAN}\nSent from my phone\n").into()),
        ("annotated", "[Event “Café”]\n{hi} 1.e4! $1 e5 ; a (\n2.♘f3 (2. f4 {a ) b} (2. d4) exf4) 2…Nc6 +- 3.Bc4{x}Bc5 = 4.0-0 1–0".into()),
    ] as [(&str, Vec<u8>); 12]
    {
        assert_eq!(respell(bytes).as_deref(), Ok(CLEAN), "{name}");
    }
}

#[test]
fn games_are_told_apart_with_or_without_tags_and_results() {
    let games =
        respell("1. f3 e5 2. g4 Qh4\n[Event \"b\"]\n[Event \"c\"]\n[Variant \"Falcon Chess\"]\n1. Nh3 *\n\ne4 e5 ½-½")
            .unwrap();
    let movetext: Vec<&str> = games
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('['))
        .collect();
    assert_eq!(
        movetext,
        [
            "1. f3 e5 2. g4 Qh4# 0-1",
            "*",
            "1. Nh3 *",
            "1. e4 e5 1/2-1/2"
        ]
    );
    assert_eq!(respell(&games).unwrap(), games);
    assert_eq!(
        respell("1. e4 e5 2. Nf3 Nc6\n\n1. d4 d5")
            .unwrap()
            .matches("[Event")
            .count(),
        2
    );
    assert!(
        respell("1. d2-d4 d7-d5 2. Bc1-d2 e7-e6 3. b2-b4")
            .unwrap()
            .contains("3. b4 *")
    );
}

#[test]
fn an_error_names_the_game_the_line_and_the_move() {
    for (text, message) in [
        (
            format!("{CLEAN}\n[Event \"2\"]\n\n1. e4 e5\n2. Ke3"),
            "game 2, line 15, move 2. \"Ke3\": The King on e1 can't reach e3",
        ),
        ("1. e5".into(), "game 1, line 1, move 1. \"e5\""),
        (
            format!("1. e4 {{oops\n\n{CLEAN} {{}}"),
            "game 1, line 1: a comment opens here",
        ),
        ("1. e4\n(1. d4\nd5".into(), "line 2: a variation opens here"),
        (format!("1. e4 {}", "(".repeat(100_000)), "nest 64 deep"),
        (
            "[Event \"a\"]\n[Variant \"Shogi\"]\n1. e4".into(),
            "line 2: the Variant tag",
        ),
        (
            "[Event \"a\"]\n[FEN \"8/8 w - - 0 1\"]\n\n*".into(),
            "line 2: in the FEN tag",
        ),
        (
            "[Result \"0-1\"]\n1. e4 1-0".into(),
            "the Result tag says 0-1",
        ),
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(501), "2000 plies"),
        (
            "1. e4 e5 1-0 2. Nf3 Nc6".into(),
            "game 2, line 1: a move is numbered 2 where move 1 is due",
        ),
        ("1. e4 e5\n3. Nf3".into(), "line 2: a move is numbered 3"),
        (
            "1. e4 *\n[Event b]\n1. d4".into(),
            "game 2, line 2: a tag is written",
        ),
        ("1. e4 *\nSecond game: 1. d4 d5".into(), "must start a line"),
        ("dear diary".into(), "no game here"),
        (" ".repeat((8 << 20) + 1), "at most 8 MiB"),
    ] {
        let error = respell(text).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn render_writes_a_gif_when_the_name_says_so() {
    let folder = tempfile::tempdir().unwrap();
    run(
        folder.path(),
        &[
            &["render", "falcon", "-o", "game.GIF"],
            &mating_game("falcon")[..4],
        ]
        .concat(),
        "",
    )
    .unwrap();
    let file = std::fs::File::open(folder.path().join("game.GIF")).unwrap();
    assert_eq!(
        gif::DecodeOptions::new()
            .read_info(file)
            .unwrap()
            .into_iter()
            .count(),
        5
    );
}

#[tokio::test]
async fn exports_read_back_and_names_stay_in_their_tags() {
    let (_bot, discord, ann, _) = table(Route::Proxy).await;
    let loud = discord.member(666);
    let thread = discord.game(&loud, &ann, &[("clock", "10d+1d")]).await;
    discord.game(&ann, &loud, &[("variant", "chess")]).await;
    loud.play(thread, "Pde4").await;
    let text = |message: Message| String::from_utf8(message.files[0].bytes.clone()).unwrap();
    let pgn = text(ann.command(thread, "export", &[]).await);
    for line in [
        r#"[White "@everyone **<@1>\" "]"#,
        "[Variant \"dragon-wars\"]",
        "[FEN \"dfhqkhfd/",
        "[TimeControl \"864000+86400\"]",
        "1. Pde4 *",
    ] {
        assert!(pgn.contains(line), "{pgn}");
    }
    let all = text(ann.command(thread, "export", &[("format", "all")]).await);
    assert!(all.starts_with(&pgn) && all.contains("[TimeControl \"1/259200\"]"));
    assert_eq!(respell(&all).unwrap(), all);
    ann.command(thread, "export", &[("format", "fen")])
        .await
        .says("4P3/8/PPP1PPPP/DFHQKHFD b KQkq - 1 1");
    ann.command(OTHER_GENERAL, "export", &[("format", "all")])
        .await
        .says("no games here");

    ann.command(GENERAL, "analyse", &[("file", &all)])
        .await
        .says("1. Pde4")
        .says("game 1 of the PGN");
    ann.command(GENERAL, "analyse", &[("file", &all), ("number", "2")])
        .await
        .says("of Chess");
    ann.command(GENERAL, "analyse", &[("file", &" ".repeat(300_000))])
        .await
        .says("at most 256 KiB");
}
