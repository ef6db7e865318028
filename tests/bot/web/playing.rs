//! A game in a browser, beside the same game in Discord.

use serde_json::{Value, json};

use super::{Table, assert_has};
use crate::mating_game;
use crate::stand_in::*;

#[tokio::test]
async fn a_move_in_either_place_shows_in_the_other_through_a_whole_game_and_a_restart() {
    let Table {
        mut bot,
        discord,
        thread,
        bo,
        anns,
        ..
    } = Table::new("dragon-wars").await;
    discord.world().latency = std::time::Duration::from_millis(20);
    let moves = mating_game("dragon-wars");
    for (ply, san) in moves.iter().enumerate() {
        if ply == 2 {
            bot.restart().await;
        }
        if ply % 2 == 0 {
            anns.play(1, san).await;
            let board = discord
                .posted(thread, &format!("**{}. {san}**", ply / 2 + 1))
                .await;
            assert_eq!((board.pinged.contains(&2), board.files.len()), (true, 1));
        } else {
            let mut events = [anns.events("?game=1").await, anns.events("").await];
            bo.play(thread, san).await.says("played");
            for events in &mut events {
                events.until_changed().await;
            }
            assert_eq!(anns.get("/api/games/1").await["plies"][ply]["san"], *san);
        }
    }
    let end = anns.get("/api/games/1").await;
    assert_has(&end["status"], "wins by checkmate");
    assert!(!end["status"].to_string().contains('*'));
    assert_eq!(
        json!([end["isRunning"], end["actions"], end["position"]["moves"]]),
        json!([false, [], []])
    );
}

#[tokio::test]
async fn a_repeated_stale_or_illegal_move_acts_once_or_not_at_all() {
    let Table { bot, anns, bos, .. } = Table::new("chess").await;
    let send = |revision: u64, mv: &str| {
        anns.refusal(
            "/api/games/1/moves",
            json!({"revision": revision, "move": mv}),
        )
    };
    assert_has(send(0, "e2e5").await, "409 ");
    let mut answers =
        futures::future::join_all([send(0, "e2e4"), send(0, "e2e4"), send(0, "e2e4")]).await;
    answers.sort();
    assert_eq!(
        answers
            .iter()
            .map(|answer| &answer[..3])
            .collect::<Vec<_>>(),
        ["200", "409", "409"]
    );
    bos.play(1, "e5").await;
    assert_has(send(0, "d2d4").await, "409 The game has moved on");
    assert_eq!(bot.number("SELECT count(*) FROM moves").await, 2);
}

#[tokio::test]
async fn offers_takebacks_and_resigning_reach_the_thread_and_the_other_page() {
    let Table {
        bot: _bot,
        discord,
        thread,
        anns,
        bos,
        ..
    } = Table::new("chess").await;
    let act = async |browser: &Browser, action: &str| {
        let game = browser.get("/api/games/1").await;
        assert_has(&game["actions"], action);
        browser.post("/api/games/1/actions", json!({"revision": game["revision"], "action": action, "offer": game["offer"]["id"]})).await
    };
    anns.play(1, "e4").await;
    let mut events = bos.events("?game=1").await;
    assert_has(
        &act(&anns, "ask-takeback").await["offer"]["text"],
        "asks to take back",
    );
    events.until_changed().await;
    assert_eq!(act(&bos, "accept").await["plies"], json!([]));
    anns.play(1, "d4").await;
    bos.play(1, "d5").await;
    act(&anns, "offer-draw").await;
    discord.posted(thread, "offers a draw").await;
    assert_eq!(act(&bos, "decline").await["offer"], Value::Null);
    assert_has(&act(&bos, "resign").await["status"], "1-0");
    discord.posted(thread, "resignation").await;
}

#[tokio::test]
async fn a_move_that_would_end_a_vacation_must_say_so() {
    let Table {
        bot: _bot,
        ann,
        anns,
        ..
    } = Table::new("chess").await;
    ann.command(GENERAL, "vacation", &[("days", "5")]).await;
    let away = anns.get("/api/games/1").await;
    assert_has(&away["warning"], "Moving ends it");
    assert_eq!(away["players"]["white"]["clock"]["isRunning"], false);
    assert_has(
        anns.refusal("/api/games/1/moves", json!({"revision": 0, "move": "e2e4"}))
            .await,
        "409 You are on vacation",
    );
    let moved = anns
        .post(
            "/api/games/1/moves",
            json!({"revision": 0, "move": "e2e4", "endsVacation": true}),
        )
        .await;
    assert_eq!(json!([moved["ply"], moved["warning"]]), json!([1, null]));
}

#[tokio::test]
async fn a_game_against_the_computer_begins_where_the_link_was_asked_for() {
    let Table {
        bot,
        discord,
        ann,
        anns,
        ..
    } = Table::new("chess").await;
    let mut elsewhere = bot.browser();
    elsewhere.sign_in(&ann.link(OTHER_GENERAL, &[]).await).await;
    let new = json!({"variant": "falcon", "level": 1, "color": "black"});
    assert_eq!(
        elsewhere.post("/api/games", new.clone()).await["url"],
        "/games/2"
    );
    bot.until(&format!("SELECT count(*) FROM moves JOIN games ON id = game WHERE server = {OTHER_SERVER} AND parent = {OTHER_GENERAL}")).await;
    assert_eq!(anns.play(1, "e4").await["next"], 2);
    let overview = anns.get("/api/games").await;
    let listed: Vec<Value> = overview["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| json!([game["id"], game["group"], game["deadline"].is_null()]))
        .collect();
    assert_eq!(
        json!(listed),
        json!([[2, "my-turn", true], [1, "waiting", false]])
    );
    assert_eq!(overview["variants"][0]["id"], "dragon-wars");
    assert_has(
        anns.refusal("/api/games", json!({"variant": "<nothing>", "level": 1}))
            .await,
        "422 ",
    );
    discord.world().departed.insert(1);
    assert_has(
        anns.refusal("/api/games", new).await,
        "403 A game needs a server",
    );
}

#[tokio::test]
async fn a_position_has_both_sides_moves_and_paths_and_marks_no_mate() {
    let Table {
        bot: _bot,
        anns,
        bos,
        ..
    } = Table::new("falcon").await;
    let start = anns.get("/api/games/1").await;
    let reach = &start["position"]["reach"];
    let to_e4: Vec<&Value> = reach["d1"]["walks"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|walk| walk["squares"][3] == "e4")
        .collect();
    assert_eq!(to_e4.len(), 3);
    assert!(
        to_e4
            .iter()
            .all(|walk| walk["blockedAt"] == walk["squares"][1])
    );
    assert_eq!(
        json!([reach["d1"]["targets"], reach["a7"]["targets"]]),
        json!([[], ["a5", "a6"]])
    );
    anns.play(1, "d4").await;
    let opened = bos.play(1, "a6").await;
    assert_has(
        &opened["position"]["reach"]["d1"]["walks"],
        r#"{"blockedAt":null,"squares":["d1","d2","d3","e4"]}"#,
    );
    for (white, black) in [("Nh3", "a5"), ("Ni5", "a4")] {
        anns.play(1, white).await;
        bos.play(1, black).await;
    }
    let moves = anns.get("/api/games/1").await["position"]["moves"].to_string();
    assert!(
        moves.contains("\"Nxh7\"") && !moves.contains(['#', '+']),
        "{moves}"
    );
}

#[tokio::test]
async fn a_game_begins_only_where_the_member_and_the_bot_may_still_post() {
    let Table {
        bot, discord, anns, ..
    } = Table::new("chess").await;
    let new = json!({"variant": "falcon", "level": 1});
    let restrict = async |hidden: bool, denied: u64| {
        discord.world().update(GENERAL, |channel| {
            channel.hidden = hidden;
            channel.denied = denied;
        });
        // The gateway keeps its order, so the bot knows of the change once it has answered this.
        discord.member(3).command(OTHER_GENERAL, "games", &[]).await;
    };
    restrict(true, 0).await;
    assert_has(
        anns.refusal("/api/games", new.clone()).await,
        "403 A game needs a server",
    );
    restrict(false, SEND_MESSAGES | CREATE_THREADS).await;
    assert_has(
        anns.refusal("/api/games", new.clone()).await,
        "Send Messages",
    );
    restrict(false, 0).await;
    for _ in 0..4 {
        anns.post("/api/games", new.clone()).await;
    }
    assert_has(anns.refusal("/api/games", new).await, "429 That is over 6");
    bot.until("SELECT count(*) = 5 FROM games").await;
}
