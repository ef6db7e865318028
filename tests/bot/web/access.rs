//! Who may do what in a browser, and signing in and out.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Table, assert_has};
use crate::stand_in::*;

#[tokio::test]
async fn each_route_answers_owner_opponent_outsider_and_nobody_as_it_should() {
    let Table {
        bot,
        discord,
        anns,
        bos,
        ..
    } = Table::new("chess").await;
    let cys = bot.browser_of(&discord.member(3)).await;
    anns.analyse(json!({"kind": "game", "game": 1})).await;
    let puzzle = anns.post("/api/puzzles", json!({"variant": "chess"})).await;
    let puzzle = puzzle["url"].as_str().unwrap();
    let answers = format!("/api{puzzle}");
    let (get, post, none) = (Method::GET, Method::POST, Value::Null);
    let routes = [
        (&get, "/", none.clone(), [200, 200, 200, 401]),
        (&get, "/editor", none.clone(), [200, 200, 200, 401]),
        (&get, "/sign-in", none.clone(), [200, 200, 200, 200]),
        (&get, "/api/ping", none.clone(), [200, 200, 200, 200]),
        (
            &get,
            "/assets/any/themes.css",
            none.clone(),
            [200, 200, 200, 200],
        ),
        (&get, "/games/1", none.clone(), [200, 200, 404, 401]),
        (&get, puzzle, none.clone(), [200, 404, 404, 401]),
        (
            &post,
            &answers,
            json!({"ply": 0, "kind": "hint"}),
            [200, 404, 404, 401],
        ),
        (
            &post,
            "/api/puzzles",
            json!({"variant": "chess"}),
            [200, 200, 200, 401],
        ),
        (
            &post,
            "/api/games/1/engine/hint",
            json!({}),
            [422, 422, 404, 401],
        ),
        (
            &post,
            "/api/games/1/engine/review",
            json!({}),
            [422, 422, 404, 401],
        ),
        (&get, "/analyses/1", none.clone(), [200, 404, 404, 401]),
        (&get, "/analyses/1/pgn", none.clone(), [200, 404, 404, 401]),
        (&get, "/api/games", none.clone(), [200, 200, 200, 401]),
        (
            &get,
            "/api/games/1?ply=0",
            none.clone(),
            [200, 200, 404, 401],
        ),
        (&get, "/api/events", none.clone(), [200, 200, 200, 401]),
        (
            &get,
            "/api/events?game=1",
            none.clone(),
            [200, 200, 404, 401],
        ),
        (&get, "/api/analyses/1", none.clone(), [200, 404, 404, 401]),
        (
            &get,
            "/api/analyses/1/position?line=e2e4",
            none.clone(),
            [200, 404, 404, 401],
        ),
        (
            &post,
            "/api/analyses/1/edits",
            json!({"line": "", "edit": {"kind": "type", "text": "e4 e5 Nf3"}}),
            [200, 404, 404, 401],
        ),
        (
            &post,
            "/api/analyses/1/engine",
            json!({"line": "e2e4"}),
            [403, 404, 404, 401],
        ),
        (
            &post,
            "/api/analyses/1/conditional",
            json!({"line": "e2e4"}),
            [200, 404, 404, 401],
        ),
        (
            &post,
            "/api/analyses",
            json!({"kind": "game", "game": 1}),
            [200, 200, 404, 401],
        ),
        (
            &post,
            "/api/games/1/moves",
            json!({"revision": 0, "move": "e2e4"}),
            [200, 409, 404, 401],
        ),
        (
            &post,
            "/api/games/1/actions",
            json!({"revision": 1, "action": "offer-draw"}),
            [200, 200, 404, 401],
        ),
        (
            &post,
            "/api/games",
            json!({"variant": "chess", "level": 1, "color": "white"}),
            [200, 200, 200, 401],
        ),
        (
            &post,
            "/api/settings",
            json!({"theme": "blue"}),
            [200, 200, 200, 401],
        ),
        (
            &post,
            "/api/session",
            json!({"token": "none"}),
            [200, 200, 200, 401],
        ),
        (
            &Method::DELETE,
            "/api/session",
            none.clone(),
            [200, 200, 200, 401],
        ),
    ];
    for (method, path, body, expected) in routes {
        let mut statuses = [0; 4];
        // Those who may not go first, so that they ask while the owner still could.
        for (place, browser) in [&anns, &bos, &cys, &bot.browser()]
            .into_iter()
            .enumerate()
            .rev()
        {
            statuses[place] = browser
                .send(method.clone(), path, &body)
                .await
                .status()
                .as_u16();
        }
        assert_eq!(statuses, expected, "{method} {path}");
    }
    assert_eq!(anns.status("/api/games").await, 401);
}

#[tokio::test]
async fn a_link_works_once_for_ten_minutes_and_no_token_is_stored_or_logged() {
    let Table {
        mut bot, ann, anns, ..
    } = Table::new("chess").await;
    let link = ann.link(GENERAL, &[("game", "1")]).await;
    assert!(link.starts_with(&format!("{}/sign-in#", bot.site())) && link.ends_with("/games/1"));
    let mut posing = bot.browser();
    posing.cookie = Some(format!("dragonpost={}", token_of(&link)));
    assert_eq!(posing.status("/api/games").await, 401);
    let signed_in = bot
        .browser()
        .send(
            Method::POST,
            "/api/session",
            &json!({"token": token_of(&link)}),
        )
        .await;
    let cookie = signed_in.headers()["set-cookie"].to_str().unwrap();
    assert_has(cookie, "; HttpOnly; SameSite=Lax; Path=/; Max-Age=31536000");
    assert_eq!(bot.browser().sign_in(&link).await, 401);
    let session = &anns.cookie.as_ref().unwrap()["dragonpost=".len()..];
    assert_eq!(bot.browser().sign_in(&format!("#{session}")).await, 401);

    let late = ann.link(GENERAL, &[]).await;
    let log = std::fs::read(bot.folder.path().join("dragonpost.db-wal")).unwrap();
    let kept = [bot.log(), String::from_utf8_lossy(&log).into_owned()].concat();
    assert!(
        [token_of(&link), token_of(&late), session]
            .iter()
            .all(|token| !kept.contains(token))
    );
    bot.kill();
    bot.sql("UPDATE service SET skipped = skipped + 600000")
        .await;
    bot.start().await;
    assert_eq!(bot.browser().sign_in(&late).await, 401);
    assert_eq!(anns.status("/games/1").await, 200);
}

#[tokio::test]
async fn signing_out_everywhere_and_erasure_end_sessions_links_and_open_pages() {
    let Table {
        bot,
        ann,
        bo,
        anns,
        bos,
        thread,
        ..
    } = Table::new("chess").await;
    let (unused, second) = (ann.link(GENERAL, &[]).await, bot.browser_of(&ann).await);
    let mut events = anns.events("?game=1").await;
    ann.command(GENERAL, "web", &[("sign-out", "true")])
        .await
        .says("signed out");
    events.until_ended().await;
    assert_eq!(
        [
            anns.status("/").await,
            second.status("/").await,
            bot.browser().sign_in(&unused).await
        ],
        [401; 3]
    );
    assert_eq!(bos.status("/").await, 200);

    bo.command(thread, "note", &[("text", "a quiet plan")])
        .await;
    let export = bo
        .command(GENERAL, "privacy", &[("action", "export")])
        .await;
    let data: Value = serde_json::from_slice(&export.files[0].bytes).unwrap();
    assert_eq!(data["web_sign_ins"][0]["kind"], "browser");
    assert_has(&data["analyses"], "a quiet plan");
    let mut events = bos.events("").await;
    bo.press(
        &bo.command(GENERAL, "privacy", &[("action", "erase")]).await,
        "Erase for good",
    )
    .await
    .says("erased");
    events.until_ended().await;
    assert_eq!(bos.status("/").await, 401);
    assert_eq!(bot.number("SELECT (SELECT count(*) FROM web_tokens) + (SELECT count(*) FROM analyses) + (SELECT sum(has_browser) FROM players)").await, 0);
}

#[tokio::test]
async fn a_game_is_watched_only_once_it_was_opened_from_where_it_could_be_seen() {
    let Table {
        bot,
        discord,
        ann,
        bo,
        anns,
        ..
    } = Table::new("chess").await;
    let cy = discord.member(3);
    let cys = bot.browser_of(&cy).await;
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    bo.press(
        &ann.command(LOUNGE, "challenge", &[("opponent", "2")]).await,
        "Accept",
    )
    .await;
    discord.home_of("#2 Dragon Wars ·").await;
    cy.command(GENERAL, "web", &[("game", "2")])
        .await
        .says("can't find that game");
    cy.command(OTHER_GENERAL, "web", &[("game", "1")])
        .await
        .says("can't find that game");
    assert_eq!(
        [cys.status("/games/1").await, cys.status("/games/2").await],
        [404, 404]
    );

    cy.link(GENERAL, &[("game", "1")]).await;
    assert_eq!(
        [cys.status("/games/1").await, cys.status("/games/2").await],
        [200, 404]
    );
    assert_eq!(cys.get("/api/games").await["games"][0]["group"], "watched");
    let tree = anns.analyse(json!({"kind": "game", "game": 1})).await;
    anns.post(
        &format!("{tree}/edits"),
        json!({"line": "", "edit": {"kind": "type", "text": "e4 e5 Nf3"}}),
    )
    .await;
    anns.post(&format!("{tree}/conditional"), json!({"line": "e2e4"}))
        .await;
    let seen = cys.get("/api/games/1").await;
    assert_eq!(
        json!([seen["seat"], seen["actions"], seen["conditional"]]),
        json!([null, [], []])
    );
    assert_has(
        cys.refusal("/api/games/1/moves", json!({"revision": 0, "move": "e2e4"}))
            .await,
        "403 ",
    );
    assert_has(
        cys.refusal(
            "/api/games/1/actions",
            json!({"revision": 0, "action": "resign"}),
        )
        .await,
        "403 ",
    );
}

#[tokio::test]
async fn open_board_asks_for_a_link_until_both_players_are_signed_in() {
    let mut bot = Bot::with_web(Route::Proxy).await;
    let discord = bot.discord.clone();
    let (ann, bo) = (discord.member(1), discord.member(2));
    let thread = discord.game(&ann, &bo, &[]).await;
    let target = |message: &Message| {
        message
            .controls()
            .into_iter()
            .find(|control| control.0 == "Open board")
            .unwrap()
            .1
    };
    bot.browser_of(&ann).await;
    let private = bo.press(&ann.play(thread, "e4").await, "Open board").await;
    assert_eq!(private.private_to, Some(2));
    assert_eq!(bot.browser().sign_in(&target(&private)).await, 200);
    let page = format!("{}/games/1", bot.site());
    assert_eq!(target(&bo.play(thread, "e5").await), page);
    bot.settled().await;
    bot.pass_hours(37.0).await;
    assert_eq!(target(&discord.posted(thread, "a reminder").await), page);
}

#[tokio::test]
async fn another_members_link_neither_changes_the_account_nor_is_spent() {
    let Table { bot, bo, anns, .. } = Table::new("chess").await;
    let link = bo.link(GENERAL, &[]).await;
    let refusal = anns
        .refusal("/api/session", json!({"token": token_of(&link)}))
        .await;
    assert_has(refusal, "422 That link is another member's");
    assert_eq!(anns.get("/api/games/1").await["seat"], "white");
    assert_eq!(bot.browser().sign_in(&link).await, 200);
}
