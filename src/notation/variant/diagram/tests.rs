use std::sync::Arc;

use crate::notation::{
    builtin_variant, coordinates, fen, parse_fen, parse_variant, read_definition,
};
use crate::rules::{Position, Variant};

const CHESS: &str = "files=8\npawn::::a2-h2\nknight:N:::b1,g1\nbishop::::c1,f1\nrook::::a1,h1\nqueen::::d1\nking::::e1\n";

fn read(text: &str) -> Arc<Variant> {
    read_definition(text, "Test").unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn array(text: &str) -> String {
    fen(&Position::start(&read(text)))
}

#[test]
fn orthodox_names_bring_their_moves_and_their_art() {
    let (variant, chess) = (read(CHESS), builtin_variant("chess").unwrap());
    let tricky = parse_fen(
        &variant,
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    )
    .unwrap();
    assert_eq!(
        (fen(&Position::start(&variant)), tricky.perft(4)),
        (fen(&Position::start(&chess)), 4_085_603)
    );
    for kind in &chess.definition.pieces {
        let own = variant.piece_type(variant.role(kind.letter).unwrap());
        assert_eq!(
            (&own.name, &own.art, own.figurine),
            (&kind.name, &kind.art, kind.figurine)
        );
    }
}

#[test]
fn the_way_a_definition_is_laid_out_makes_no_difference() {
    let expected = &read(CHESS).definition.source;
    for text in [
        CHESS.replace('\n', " "),
        CHESS.replace('\n', "<br>"),
        CHESS
            .replace('\n', "<br />\n&nbsp;&nbsp;")
            .replace("=", " = ")
            .replace(",", ", "),
        format!("```\n{CHESS}```"),
        CHESS
            .replace("a2-h2", "A2 - H2")
            .replace("queen::::", "queen：：：："),
        format!(
            "ranks = 8 promoChoice=Q, N, R B {}",
            CHESS.replace('\n', " ")
        ),
        format!(
            "<div class=\"diagram-note\">Note: x</div><div id=\"diagram\"><div>{}</div></div>",
            CHESS.replace('\n', "</div><div>")
        ),
        format!("Definition: {}", CHESS.replace('\n', "\u{a0}")),
        format!("My game\nNote: see https://example.org\n\n{CHESS}\nHave fun!"),
        format!(
            "<p>a=b</p><script src=\"betza.js\">x=1</script><div class=\"idiagram\">{CHESS}</div><p>1:2:3</p>"
        ),
        format!(
            "<!-- ranks=9 -->graphicsDir=https://example.org/a/ squareSize=50 darkShade=#c0c0c0 shuffle= {CHESS}"
        ),
    ] {
        assert_eq!(&read(&text).definition.source, expected, "{text}");
    }
}

#[test]
fn dragon_wars_as_a_diagram_differs_only_by_en_passant() {
    let text = "symmetry=none promoChoice=DHFQ drake:P:fmWfcFifmnDN'::a2-h2,,a7-h7 dragon king:D:RF::a1,h1,,a8,h8 \
        dragon horse:H:BW::c1,f1,,c8,f8 flying dragon:F:F2::b1,g1,,b8,g8 dragon:Q:QN::d1,,d8 king::::e1,,e8";
    let (variant, builtin) = (read(text), builtin_variant("dragon-wars").unwrap());
    for row in include_str!("../../../../tests/data/positions.tsv")
        .lines()
        .filter(|row| row.starts_with("dragon-wars\t"))
    {
        let [own, theirs] = [&variant, &builtin]
            .map(|variant| parse_fen(variant, row.split('\t').nth(1).unwrap()).unwrap());
        let written = |position: &Position, en_passant: bool| {
            let kept = position
                .legal_moves()
                .into_iter()
                .filter(|mv| en_passant || mv.kind != crate::rules::MoveKind::EnPassant);
            kept.map(|mv| {
                (
                    coordinates(position, mv),
                    crate::notation::san(position, mv),
                )
            })
            .collect::<std::collections::BTreeMap<_, _>>()
        };
        assert!(
            written(&own, true)
                .keys()
                .eq(written(&theirs, false).keys()),
            "{row}"
        );
    }
    let art = |variant: &Variant, letter| {
        let kind = variant.piece_type(variant.role(letter).unwrap());
        (kind.art.clone(), kind.figurine)
    };
    assert!(
        "KQDHFP"
            .chars()
            .all(|letter| art(&variant, letter) == art(&builtin, letter))
    );
}

#[test]
fn symmetry_ranges_first_rank_and_royal_place_the_pieces() {
    let base = "files=5 ranks=6 maxPromote=0 rook::::a1-b2 king::K::d1";
    assert_eq!(array(base), "rr1k1/rr3/5/5/RR3/RR1K1 w - - 0 1");
    assert_eq!(
        array("files=5 ranks=6 maxPromote=0 symmetry=rotate man::::a1-b2 king::K::d1"),
        "1k1mm/3mm/5/5/MM3/MM1K1 w - - 0 1"
    );
    assert_eq!(
        array("files=5 ranks=6 maxPromote=0 firstRank=0 royal=1 general:G:W::c0 man::::a0"),
        "m1g2/5/5/5/5/M1G2 w - - 0 1"
    );
}

#[test]
fn ids_that_clash_or_are_long_give_way_and_unused_pieces_are_dropped() {
    let variant =
        read("promoChoice=DK pawn::::a2 knight::::b1 dragon king:DK:RF:: lion:::: king::K::e1");
    let names: Vec<String> = variant
        .definition
        .pieces
        .iter()
        .map(|kind| format!("{} {}", kind.letter, kind.name))
        .collect();
    assert_eq!(names, ["P Pawn", "N Knight", "D Dragon King", "K King"]);
    assert_eq!(
        variant.definition.promotion.choices,
        [variant.role('D').unwrap()]
    );
    assert_eq!(
        parse_variant(&variant.definition.source)
            .unwrap()
            .definition
            .source,
        variant.definition.source
    );
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name_and_line() {
    for (from, to, cause) in [
        (
            "files=8",
            "files=17 ranks=12",
            "line 1: a board of 17x12 is past the limit",
        ),
        (
            "files=8",
            "holdingsType=-1",
            "line 1: `holdingsType` is not supported: it asks for pieces in hand",
        ),
        ("files=8", "shuffle=Q:RBN", "shuffled symmetrically"),
        ("files=8", "shuffle=QX", "names no piece"),
        ("files=8", "stalemate=0.75", "draw, win or loss"),
        ("files=8", "royal=5 royal=6", "several Kings"),
        ("files=8", "promoChoice=QK", "several Kings"),
        ("files=8", "promoChoice=Q2R", "depends on the rank"),
        ("files=8", "promoOffset=4 maxPromote=2", "shogi"),
        ("files=8", "somethingNew=1", "no setting that I know"),
        ("files=8", "hole::::d4", "line 1: holes"),
        (
            "files=8",
            "<script>function BadZone() {}</script>",
            "rules in a script",
        ),
        ("files=8", "files=8 files=10", "more than one diagram"),
        (
            "knight:N:",
            "knight:N:KNADcaK",
            "line 3: in the Knight's moves, `caK` is not supported: it captures on its way",
        ),
        ("bishop:", "mystery:", "line 4: the Mystery has no moves"),
        ("bishop::::", "bishop::", "line 4: a piece needs all of"),
        ("c1,f1", "c1,j1", "line 4: `j1` is no square"),
        (
            "a2-h2",
            "a2 to h2",
            "line 2: these squares belong to no piece",
        ),
        (
            "b1,g1",
            "b1,\ng1",
            "line 4: these squares belong to no piece",
        ),
        (
            "queen::::d1",
            "queen: Q: QN: d1",
            "line 6: a piece needs all of",
        ),
        ("files=8", "promoZone: 3", "line 1: a setting is written"),
        (
            "files=8",
            "files=8 promoZone 3",
            "line 1: a setting is written",
        ),
        ("a2-h2", "a2-h2:1,2", "the same number"),
        ("e1", "e1,e3", "line 7: several Kings"),
        (
            "king::",
            "king::KisO3",
            "line 7: castling 3 files would take the King onto",
        ),
    ] {
        let error = read_definition(&CHESS.replace(from, to), "Test")
            .unwrap_err()
            .to_string();
        assert!(
            error.contains(cause) && error.lines().count() == 1,
            "{to}: {error}"
        );
    }
}

#[test]
fn shuffles_stalemates_and_promotions_to_captured_pieces_become_keys() {
    let text = format!("shuffle=QN!B stalemate=win promoChoice=*Q*AZ {CHESS}")
        .replace("king::", "archbishop:::::1 king::KimN");
    let reading = crate::notation::examine_definition(&text, "Test", &|_| None).unwrap();
    let source = &reading.variant.definition.source;
    for key in [
        r#"shuffle = ["QNB"]"#,
        r#"opposite_colors = ["B"]"#,
        r#"stalemate = "loss""#,
        r#"promote_if_lost = ["Q", "A"]"#,
        "spares = 1",
        "imN",
    ] {
        assert!(source.contains(key), "{key}: {source}");
    }
    let warnings: Vec<String> = reading.warnings.iter().map(ToString::to_string).collect();
    assert_eq!(
        warnings,
        ["line 1: in `promoChoice`, `Z` names no piece, and is passed over"]
    );
}

#[test]
fn what_comes_to_nothing_gets_a_warning() {
    for (text, warning) in [
        (
            CHESS.replace("king::", "cat:C:F::d1 king::"),
            "the Queen is not on the board",
        ),
        (
            CHESS.replace("king::", "promoChoice=Q*A amazon:::: king::"),
            "ever promote to the Amazon",
        ),
        (format!("shuffle=KP {CHESS}"), "no other position"),
        ("maxPromote=0 king::K::e1".to_owned(), "over at once"),
    ] {
        let warnings = crate::notation::examine_definition(&text, "Test", &|_| None)
            .unwrap()
            .warnings;
        assert!(
            warnings.len() == 1 && warnings[0].to_string().contains(warning),
            "{text}: {warnings:?}"
        );
    }
}

#[test]
fn size_and_complexity_are_limited() {
    let refusal = |text: &str| read_definition(text, "Test").unwrap_err().to_string();
    assert!(refusal(&" ".repeat(33 * 1024)).contains("at most 32 KiB"));
    assert!(
        refusal(&CHESS.replace("queen::", "queen::KNCZADHGRBmNcC")).contains("more than the 64")
    );
    let both = refusal(
        &CHESS
            .replace("files=8", "files=17 ranks=12")
            .replace("rook::", "rook::zR"),
    );
    assert!(
        both.contains("3 to 16 files and ranks") && both.contains("crooked"),
        "{both}"
    );
    let many = |count: usize, piece: &str| {
        let pieces = (0..count).map(|index| {
            format!(
                "{piece}::::{}{} ",
                char::from(b'a' + index as u8 % 8),
                index / 8 + 1
            )
        });
        format!(
            "ranks=12 maxPromote=0 {} king::K::h4",
            pieces.collect::<String>()
        )
    };
    assert!(refusal(&many(26, "man")).contains("may have 26 types of piece, and this has 27"));
    assert!(refusal(&many(10, "scorpion")).contains("the limit is 1024"));
}

#[test]
fn pairs_that_the_script_reads_otherwise_are_refused_by_name() {
    let tower = |moves: &str| {
        read_definition(
            &format!("promoChoice=T pawn::::a2-h2 tower:T:{moves}::a1,h1 king::::e1"),
            "Towers",
        )
    };
    for (moves, pair) in [
        ("fvN", "fv"),
        ("rsN", "rs"),
        ("vsK", "vs"),
        ("WsfC", "sf"),
        ("mvrZ", "vr"),
        ("bvF", "bv"),
    ] {
        let error = tower(moves).unwrap_err().to_string();
        assert!(
            error.contains("Tower's moves") && error.contains(&format!("`{pair}`")),
            "{error}"
        );
    }
    for moves in ["fsN", "ffsN", "rvN", "vN", "fsW", "vsW", "fsbbN", "vNsN"] {
        assert!(tower(moves).is_ok(), "{moves}");
    }
    let stored = tower("ffN")
        .unwrap()
        .definition
        .source
        .replace("ffN", "fvN");
    assert_eq!(
        crate::notation::parse_variant(&stored)
            .unwrap()
            .definition
            .pieces[1]
            .movements
            .len(),
        4
    );
}
