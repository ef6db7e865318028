//! What the web board refuses, and what it tells browsers to refuse.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{Table, assert_has};
use crate::stand_in::*;

#[tokio::test]
async fn a_change_from_any_other_origin_or_none_is_refused() {
    let Table { bot, anns, .. } = Table::new("chess").await;
    let longer = format!("{}.example.org", bot.site());
    for origin in [
        None,
        Some("null"),
        Some("https://example.org"),
        Some(&longer),
    ] {
        for (method, path) in [
            (Method::POST, "/api/games/1/moves"),
            (Method::POST, "/api/session"),
            (Method::DELETE, "/api/session"),
        ] {
            let mut request = anns
                .request(method, path)
                .json(&json!({"revision": 0, "move": "e2e4"}));
            if let Some(origin) = origin {
                request = request.header("origin", origin);
            }
            assert_eq!(
                request.send().await.unwrap().status(),
                403,
                "{origin:?} {path}"
            );
        }
    }
    assert_eq!(anns.get("/api/games/1").await["ply"], 0);
}

#[tokio::test]
async fn every_page_has_the_policy_keeps_members_text_as_text_and_loads_only_what_is_served() {
    let Table { bot, anns, .. } = Table::new("chess").await;
    let markup = "</script><img src=x>";
    bot.sql(&format!("UPDATE players SET name = '{markup}'"))
        .await;
    let tree = anns.analyse(json!({"kind": "game", "game": 1})).await;
    anns.post(
        &format!("{tree}/edits"),
        json!({"line": "", "edit": {"kind": "note", "text": markup}}),
    )
    .await;
    let address = regex::Regex::new(r#"(?:src|href)="([^"]*)"|"(/assets/[^"]*)""#).unwrap();
    for path in [
        "/",
        "/games/1",
        "/analyses/1",
        "/editor",
        "/editor?variant=%3Cimg+src",
        "/sign-in",
        "/games/x",
        "/nothing",
    ] {
        let response = anns.send(Method::GET, path, &Value::Null).await;
        let header = |name: &str| response.headers()[name].to_str().unwrap().to_owned();
        assert_has(
            header("content-security-policy"),
            "default-src 'none'; script-src 'self';",
        );
        assert_eq!(
            [header("cache-control"), header("content-type")],
            ["no-store", "text/html; charset=utf-8"],
            "{path}"
        );
        let page = response.text().await.unwrap();
        assert!(
            !page.contains("<img src=x") && !page.contains("<img src”"),
            "{path}"
        );
        for found in address.captures_iter(&page) {
            let address = found
                .get(1)
                .or(found.get(2))
                .unwrap()
                .as_str()
                .replace("&#x2f;", "/");
            assert!(!address.contains("//"), "{address}");
            if address.starts_with("/assets/") {
                assert_eq!(anns.status(&address).await, 200, "{address}");
            }
        }
    }
    assert_eq!(anns.status("/assets/any/templates/game.html").await, 404);
    let compressed = anns
        .request(Method::GET, "/")
        .header("accept-encoding", "gzip")
        .send()
        .await
        .unwrap();
    assert_eq!(compressed.headers()["content-encoding"], "gzip");
}

#[tokio::test]
async fn one_members_bodies_pages_and_requests_are_limited_and_anothers_move_is_made() {
    let Table {
        bot: _bot,
        anns,
        bos,
        ..
    } = Table::new("chess").await;
    assert_has(
        bos.refusal("/api/settings", json!({"padding": "x".repeat(33 * 1024)}))
            .await,
        "413 ",
    );
    assert_has(
        bos.refusal("/api/session", json!({"token": "x".repeat(1024)}))
            .await,
        "413 ",
    );
    assert_has(
        bos.refusal("/api/settings", json!({"theme": "plaid"}))
            .await,
        "400 I can't read",
    );
    let mut pages = Vec::new();
    for _ in 0..12 {
        pages.push(bos.events("").await);
    }
    assert_eq!(bos.status("/api/events").await, 429);
    // Twice the limit, since a minute may end meanwhile.
    let mut answered = 0;
    while answered <= 1800 && bos.status("/api/analyses/1").await == 404 {
        answered += 1;
    }
    assert!((880..=1800).contains(&answered), "{answered}");
    assert_eq!(anns.play(1, "e4").await["ply"], 1);
}

#[tokio::test]
async fn a_client_that_stalls_is_hung_up_on() {
    let bot = Bot::with_web(Route::Proxy).await;
    let site = bot.site();
    let stall = async |start: String| {
        let mut stream = TcpStream::connect(site.trim_start_matches("http://"))
            .await
            .unwrap();
        stream.write_all(start.as_bytes()).await.unwrap();
        let mut answer = String::new();
        tokio::time::timeout(Duration::from_secs(60), stream.read_to_string(&mut answer))
            .await
            .unwrap()
            .unwrap();
        answer
    };
    let body = format!(
        "POST /api/session HTTP/1.1\r\nhost: x\r\norigin: {site}\r\ncontent-type: application/json\r\ncontent-length: 99\r\n\r\n{{"
    );
    let (silent, in_head, in_body) = tokio::join!(
        stall(String::new()),
        stall("GET / HTTP/1.1\r\n".to_owned()),
        stall(body)
    );
    assert_eq!([silent, in_head], ["", ""]);
    assert_has(in_body, "408 Request Timeout");
}
