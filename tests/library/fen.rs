//! What FENs and variant files are refused for.

use dragonpost::notation::{all_variants, builtin_variant, fen, parse_fen, parse_variant};

use crate::position;

#[test]
fn a_contradictory_fen_is_refused_with_its_cause() {
    for (variant, text, cause) in [
        ("chess", "k7/8/8/8/8/8/K7 w - - 0 1", "8 ranks"),
        ("chess", "k8/8/8/8/8/8/8/K7 w - - 0 1", "rank 8"),
        ("chess", "k7/8/8/8/8/8/8/K6F w - - 0 1", "letter 'F'"),
        ("chess", "8/8/8/8/8/8/8/K7 w - - 0 1", "Black has 0 Kings"),
        ("chess", "k7/8/8/8/8/8/8/K6K w - - 0 1", "White has 2 Kings"),
        ("chess", "k6R/8/8/8/8/8/8/K7 w - - 0 1", "Black is in check"),
        ("chess", "k7/8/8/8/8/8/8/K6P w - - 0 1", "h1"),
        ("chess", "k7/8/8/8/8/8/8/4K2R w KK - 0 1", "each once"),
        ("chess", "k7/8/8/8/8/8/8/K7 w - e6 0 1", "skipped e6"),
        (
            "chess",
            "k7/8/8/8/8/8/4P3/K7 w - - 0 1 e2",
            "seventh field lists e2",
        ),
        ("chess", "k7/8/8/8/8/8/8/K7 w - - x 1", "whole number"),
        (
            "dragon-wars",
            "k7/8/8/8/8/4P3/8/K7 w - - 0 1 e3",
            "seventh field lists e3",
        ),
        (
            "passed-pawns-8",
            "k7/8/8/4p3/8/8/8/K7 w - e6 0 1",
            "skipped e6",
        ),
    ] {
        let error = parse_fen(&builtin_variant(variant).unwrap(), text)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_en_passant_square_is_accepted_but_written_only_when_the_capture_is_legal() {
    assert_eq!(
        fen(&position("chess", "k7/8/8/4p3/8/8/8/K7 w - e6 0 2")),
        "k7/8/8/4p3/8/8/8/K7 w - - 0 2"
    );
    assert_eq!(
        fen(&position("chess", "k7/8/8/K2Pp2r/8/8/8/8 w - e6 0 2")),
        "k7/8/8/K2Pp2r/8/8/8/8 w - - 0 2"
    );
}

#[test]
fn every_variant_file_is_built_in_under_its_own_name() {
    let mut files: Vec<String> = std::fs::read_dir("assets/variants")
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    let mut ids: Vec<String> = all_variants()
        .map(|variant| format!("{}.toml", variant.id()))
        .collect();
    files.sort();
    ids.sort();
    assert_eq!(files, ids);
}

#[test]
fn a_faulty_variant_file_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("summary", "sumary", "`sumary` is no key"),
        ("format = 1", "format = 2", "format 2"),
        ("files = 8", "files = 17", "3 to 16 files"),
        (
            "letter = \"N\"",
            "letter = \"B\"",
            "two pieces have the letter B",
        ),
        ("moves = \"N\"", "moves = \"Y\"", "Knight's moves"),
        ("role = \"king\"", "", "exactly one piece"),
        ("[\"Q\",", "[\"K\",", "cannot promote"),
        ("files = 2", "files = 6", "castle"),
    ] {
        let text = include_str!("../../assets/variants/chess.toml").replacen(from, to, 1);
        let error = parse_variant(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_castling_right_that_the_placement_rules_out_is_dropped() {
    for (variant, placement, given, kept) in [
        ("chess", "1k6/8/8/8/8/8/8/R3K3", "K", "-"),
        ("chess", "r3k3/8/8/8/8/8/8/4K2R", "KQkq", "Kq"),
        ("passed-pawns-8", "8/8/3KR3/8/8/3k4/8/8", "K", "-"),
    ] {
        let read = position(variant, &format!("{placement} w {given} - 0 1"));
        assert_eq!(fen(&read), format!("{placement} w {kept} - 0 1"));
    }
}

#[test]
fn a_fen_is_found_in_what_people_paste() {
    let clean = "r3k2r/8/8/8/8/8/8/R3K2R b KQq - 3 20";
    let joined = |gap: &str| clean.replace(' ', gap);
    for pasted in [
        joined("_"),
        format!("https://lichess.org/editor/{}?color=white", joined("_")),
        format!(
            "<https://lichess.org/analysis/fromPosition/{}#0>",
            joined("%20")
        ),
        format!(
            "https://www.chess.com/analysis?fen={}&flip=true",
            joined("+").replace('/', "%2F")
        ),
        format!("```fen\n{clean}\n```"),
        format!("[FEN \"{clean}\"]"),
        format!("FEN: “{}”", clean.replace('-', "–")),
        format!("{clean} ;D1 26 ;D2 568"),
        clean.replace("KQq", "HAa"),
        clean.replace("3 20", "c0 \"a b\"; bm O-O-O; hmvc 3; fmvn 20;"),
    ] {
        assert_eq!(fen(&position("chess", &pasted)), clean, "{pasted}");
    }
    for short in ["", " w", " w -", " w - -", " w - - 0", " w - - noop;"] {
        let read = position("chess", &format!("4k3/8/8/8/8/8/8/R3K3{short}"));
        assert_eq!(fen(&read), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    }
    let wide = position("falcon", "r4k3r/10/10/10/10/10/10/R4K3R w Ja");
    assert!(fen(&wide).ends_with(" w Kq - 0 1"));
}
