//! The tree of variations in a browser.

use serde_json::{Value, json};

use super::{Table, assert_has};
use crate::stand_in::*;

async fn edit(browser: &Browser, tree: &str, line: &str, edit: Value) -> Value {
    browser
        .post(
            &format!("{tree}/edits"),
            json!({"line": line, "edit": edit}),
        )
        .await
}

fn typed(text: &str) -> Value {
    json!({"kind": "type", "text": text})
}

fn pasted(variant: &str, text: &str) -> Value {
    json!({"kind": "text", "variant": variant, "text": text})
}

/// The tree's movetext, on one line.
async fn movetext(browser: &Browser, tree: &str) -> String {
    let pgn = browser
        .text(&format!("{}/pgn", &tree["/api".len()..]))
        .await;
    pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[tokio::test]
async fn one_tree_follows_its_game_through_a_restart_and_is_the_one_in_discord() {
    let Table {
        mut bot,
        thread,
        ann,
        bo,
        anns,
        ..
    } = Table::new("chess").await;
    let tree = anns.analyse(json!({"kind": "game", "game": 1})).await;
    edit(&anns, &tree, "", typed("e4 e5 Nf3")).await;
    edit(
        &anns,
        &tree,
        "e2e4",
        json!({"kind": "play", "move": "c7c5"}),
    )
    .await;
    edit(
        &anns,
        &tree,
        "e2e4 c7c5",
        json!({"kind": "note", "text": "Sharp} 1-0"}),
    )
    .await;
    edit(
        &anns,
        &tree,
        "e2e4",
        json!({"kind": "arrows", "arrows": [{"from": "g1", "to": "f3"}]}),
    )
    .await;
    bot.restart().await;
    ann.play(thread, "e4").await;
    bo.play(thread, "c5").await;
    assert_eq!(anns.analyse(json!({"kind": "game", "game": 1})).await, tree);
    assert_eq!(anns.get(&tree).await["line"], "e2e4 c7c5");
    assert_eq!(
        movetext(&anns, &tree).await,
        "1. e4 {[%cal Gg1f3]} 1... c5 {Sharp) 1-0} (1... e5 2. Nf3) *"
    );
    ann.command(thread, "note", &[]).await.says("Sharp");
    ann.command(thread, "analyse", &[("moves", "Nc3 Nc6")])
        .await;
    assert_eq!(
        edit(&anns, &tree, "e2e4 e7e5", json!({"kind": "remove"})).await["line"],
        "e2e4"
    );
    assert_has(movetext(&anns, &tree).await, "1-0} 2. Nc3 Nc6 *");
    assert_eq!(
        anns.get(&format!("{tree}?line=e2e4+e7e5+g1f3")).await["line"],
        "e2e4"
    );
    let removal = json!({"line": "e2e4", "edit": {"kind": "remove"}});
    assert_has(
        anns.refusal(&format!("{tree}/edits"), removal).await,
        "422 ",
    );
}

#[tokio::test]
async fn a_branch_becomes_conditional_moves_of_which_the_opponent_hears_nothing() {
    let Table {
        bot,
        thread,
        bo,
        anns,
        bos,
        ..
    } = Table::new("chess").await;
    anns.play(1, "e4").await;
    bot.settled().await;
    let mut events = bos.events("?game=1").await;
    let tree = anns.analyse(json!({"kind": "game", "game": 1})).await;
    for line in ["e5 Nf3 Nc6 Bb5", "e5 Nf3 d6 d4", "e5 Bc4"] {
        edit(&anns, &tree, "e2e4", typed(line)).await;
    }
    let plan = format!("{tree}/conditional");
    let planned = anns.post(&plan, json!({"line": "e2e4 e7e5"})).await;
    assert_eq!(
        planned["game"]["conditional"],
        json!([
            "if 1... e5 then Nf3, and if next 2... Nc6 then Bb5",
            "if 1... e5 then Nf3, and if next 2... d6 then d4"
        ])
    );
    assert!(!events.has_changed().await);
    assert_eq!(bos.get("/api/games/1").await["conditional"], json!([]));
    bo.play(thread, "e5").await.says("2. Nf3");
    edit(&anns, &tree, "e2e4 e7e5 g1f3", typed("a6 Nxe5")).await;
    let any = anns
        .post(
            &plan,
            json!({"line": "e2e4 e7e5 g1f3 a7a6 f3e5", "answersAny": true}),
        )
        .await;
    assert_has(&any["game"]["conditional"], "if any move then Nxe5");
    assert_eq!(bos.play(1, "h6").await["plies"][4]["san"], "Nxe5");
    assert_has(
        anns.refusal(&plan, json!({"line": "e2e4 e7e5 f1c4"})).await,
        "422 Conditional moves start from",
    );
}

#[tokio::test]
async fn what_is_pasted_or_set_up_opens_or_is_refused_with_its_cause() {
    let Table {
        bot: _bot, anns, ..
    } = Table::new("chess").await;
    let pgn = "\u{feff}[Event \"x\"]\r\n[Variant \"Standard\"]\r\n\r\n1. d4 {solid} d5 (1... Nf6 2. c4 (2. Bg5)) 2. c4 1/2-1/2";
    let tree = anns.analyse(pasted("falcon", pgn)).await;
    assert_eq!(
        movetext(&anns, &tree).await,
        "1. d4 {solid} 1... d5 (1... Nf6 2. c4 (2. Bg5)) 2. c4 *"
    );
    edit(&anns, &tree, "d2d4 g8f6", json!({"kind": "promote"})).await;
    assert_has(
        movetext(&anns, &tree).await,
        "1... Nf6 (1... d5 2. c4) 2. c4",
    );
    let fitted = anns
        .get(
            &anns
                .analyse(pasted("falcon", "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"))
                .await,
        )
        .await;
    assert_eq!(
        json!([fitted["board"]["id"], fitted["viewer"]]),
        json!(["chess", "black"])
    );
    let setup = |pieces: Value| json!({"kind": "setup", "variant": "chess", "pieces": pieces, "turn": "white", "castling": true});
    let set = anns
        .get(
            &anns
                .analyse(setup(json!({"e1": "K", "h1": "R", "e8": "k"})))
                .await,
        )
        .await;
    assert_eq!(set["position"]["fen"], "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    for (source, cause) in [
        (
            pasted("chess", "4k3/8/8/8/8/8/8/8 w"),
            "422 That FEN is not a position of Chess",
        ),
        (pasted("chess", "1. e4 e5 2. Ke3"), "“Ke3”"),
        (
            pasted("chess", "1. e4 1-0\n\n1. d4 0-1"),
            "more than one game",
        ),
        (pasted("chess", " "), "422 I can't read that PGN"),
        (pasted("chess", &"1. e4 ".repeat(50_000)), "413 "),
        (
            setup(json!({"e1": "K"})),
            "422 That is not a position of Chess",
        ),
        (setup(json!({"e1": "K", "j9": "k"})), "off the board"),
        (setup(json!({"e1": "K", "e8": "k", "a1": "Z"})), "'Z'"),
    ] {
        assert_has(anns.refusal("/api/analyses", source).await, cause);
    }
    assert_eq!(
        anns.get("/api/games").await["analyses"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
}

#[tokio::test]
async fn an_edit_past_a_limit_or_the_rules_changes_nothing() {
    let Table {
        bot: _bot, anns, ..
    } = Table::new("chess").await;
    let tree = anns.analyse(pasted("chess", "1. e4 {kept}")).await;
    let ring = json!({"from": "a1", "to": "a1"});
    for (line, edit, cause) in [
        (
            "e2e4",
            json!({"kind": "note", "text": "é".repeat(1001), "replaces": "kept"}),
            "up to 1000 characters",
        ),
        (
            "e2e4",
            json!({"kind": "note", "text": "new", "replaces": "stale"}),
            "409 ",
        ),
        (
            "e2e4",
            json!({"kind": "arrows", "arrows": vec![ring; 13]}),
            "12",
        ),
        (
            "e2e4",
            json!({"kind": "arrows", "arrows": [{"from": "a1", "to": "]}"}]}),
            "422 ",
        ),
        ("e2e4", typed("e5 Ke3"), "After 1... e5"),
        ("e2e5", typed("e5"), "422 "),
        ("e2e4", json!({"kind": "fly"}), "400 "),
    ] {
        assert_has(
            anns.refusal(
                &format!("{tree}/edits"),
                json!({"line": line, "edit": edit}),
            )
            .await,
            cause,
        );
    }
    assert_eq!(movetext(&anns, &tree).await, "1. e4 {kept} *");
}

#[tokio::test]
async fn the_engine_gives_a_line_only_as_far_as_fair_play_allows() {
    let Table {
        bot,
        discord,
        ann,
        bo,
        anns,
        ..
    } = Table::new("chess").await;
    let cys = bot.browser_of(&discord.member(3)).await;
    let own = anns.analyse(json!({"kind": "game", "game": 1})).await;
    assert_eq!(anns.get(&own).await["offersEngine"], false);
    let tree = cys
        .analyse(pasted("chess", "6k1/5ppp/8/8/8/8/r7/1R2R1K1 w - - 0 1"))
        .await;
    assert_has(
        &cys.post(&format!("{tree}/engine"), json!({"line": ""}))
            .await["text"],
        "White mates in 1",
    );

    // Black's only move leads to where a game stands.
    let in_play = "7k/5R2/6K1/8/8/8/8/1R6 w - - 0 1";
    let engine = format!(
        "{}/engine",
        cys.analyse(pasted("chess", "6k1/5R2/6K1/8/8/8/8/1R6 b - - 0 1"))
            .await
    );
    let length = async || {
        cys.post(&engine, json!({"line": ""})).await["moves"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(length().await, 2);
    discord
        .game(&ann, &bo, &[("variant", "chess"), ("fen", in_play)])
        .await;
    assert_eq!(length().await, 1);
    assert_has(cys.refusal(&engine, json!({"line": "g8h8"})).await, "403 ");
}

#[tokio::test]
async fn a_branch_of_too_many_lines_is_refused_without_the_database_writer() {
    let Table { bot, anns, .. } = Table::new("chess").await;
    anns.play(1, "e4").await;
    let tree = anns.analyse(json!({"kind": "game", "game": 1})).await;
    for reply in "a6 a5 b6 b5 c6 c5 d6 d5 e6 e5 f6 f5 g6".split(' ') {
        edit(&anns, &tree, "e2e4", typed(&format!("{reply} d3"))).await;
    }
    bot.settled().await;
    let mut writer = bot.connect().await;
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut writer)
        .await
        .unwrap();
    let refusal = anns
        .refusal(&format!("{tree}/conditional"), json!({"line": "e2e4"}))
        .await;
    assert_has(&refusal, "422 ");
    assert_has(&refusal, "12");
}
