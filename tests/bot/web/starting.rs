//! The settings, `doctor` and the console.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use reqwest::Method;
use serde_json::json;

use super::assert_has;
use crate::stand_in::*;

async fn output(mut program: Command, subcommand: &str) -> String {
    program.arg(subcommand);
    let output = tokio::task::spawn_blocking(move || program.output().unwrap())
        .await
        .unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[tokio::test]
async fn a_faulty_setting_is_named() {
    let bot = Bot::new(Route::Proxy).await;
    for (address, url, cause) in [
        ("eighty", "", "WEB_ADDRESS must be a port"),
        ("", "https://board.example.org", "WEB_ADDRESS does not say"),
        ("0", "board.example.org", "WEB_URL must be a URL"),
        ("0", "https://example.org/board", "a host name of its own"),
    ] {
        let mut program = bot.program();
        program.env("WEB_ADDRESS", address).env("WEB_URL", url);
        assert_has(output(program, "serve").await, cause);
    }
}

#[tokio::test]
async fn doctor_reaches_the_board_with_the_bot_running_or_not() {
    let mut bot = Bot::with_web(Route::Proxy).await;
    let passed = format!("ok    Web: {} leads to the web board", bot.site());
    assert_has(output(bot.program(), "doctor").await, &passed);
    bot.kill();
    assert_has(output(bot.program(), "doctor").await, &passed);
    let other = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    bot.settings
        .insert("WEB_URL", format!("http://{}", other.local_addr().unwrap()));
    tokio::spawn(axum::serve(other, axum::Router::new().fallback("hello")).into_future());
    assert_has(
        output(bot.program(), "doctor").await,
        "FAIL  Web: something else answers",
    );
}

#[tokio::test]
async fn behind_https_links_and_the_cookie_are_the_public_ones() {
    let mut bot = Bot::with_web(Route::Proxy).await;
    let behind = bot.browser();
    bot.settings
        .insert("WEB_URL", "HTTPS://Board.example.org:443/".to_owned());
    bot.restart().await;
    let link = bot.discord.member(1).link(GENERAL, &[]).await;
    assert_has(&link, "https://board.example.org/sign-in#");
    let request = behind
        .request(Method::POST, "/api/session")
        .header("origin", "https://board.example.org");
    let response = request
        .json(&json!({"token": token_of(&link)}))
        .send()
        .await
        .unwrap();
    let cookie = response.headers()["set-cookie"].to_str().unwrap();
    assert!(
        cookie.starts_with("__Host-dragonpost=") && cookie.contains("; Secure"),
        "{cookie}"
    );
}

#[tokio::test]
async fn the_console_prints_a_link_and_the_computer_answers_a_browsers_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_dragonpost"));
    program
        .env_clear()
        .current_dir(folder.path())
        .args(["console", "--web", "0"]);
    let mut console = program
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(console.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut line_with = |text: &str| lines.find(|line| line.contains(text)).unwrap();
    let link = line_with("/sign-in#")
        .rsplit(' ')
        .next()
        .unwrap()
        .to_owned();
    let mut browser = Browser::new(link.split("/sign-in").next().unwrap().to_owned());
    assert_eq!(browser.sign_in(&link).await, 200);
    browser
        .post(
            "/api/games",
            json!({"variant": "dragon-wars", "level": 1, "color": "white"}),
        )
        .await;
    browser.play(1, "e4").await;
    line_with("1... ");
    assert_eq!(browser.get("/api/games/1").await["ply"], 2);
    writeln!(console.stdin.take().unwrap(), "bo: /web").unwrap();
    assert_has(line_with("/sign-in#"), "Open board: http://127.0.0.1");
    assert_eq!(lines.filter(|line| line.contains("went wrong")).count(), 0);
    assert!(console.wait().unwrap().success());
    let saved = std::fs::read_to_string(
        folder
            .path()
            .join("dragonpost-console-pictures/buttons.json"),
    )
    .unwrap();
    assert!(!saved.contains("http"), "{saved}");
}
