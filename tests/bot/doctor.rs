//! `dragonpost doctor`.

use std::process::Command;

use serde_json::json;

use crate::stand_in::*;
use crate::table;

/// Its exit status, and what it printed.
async fn doctor(mut program: Command, channel: Option<u64>) -> (i32, String) {
    program
        .arg("doctor")
        .args(channel.map(|id| format!("--channel={id}")));
    let output = tokio::task::spawn_blocking(move || program.output().unwrap())
        .await
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!text.contains("secret"), "{text}");
    (output.status.code().unwrap(), text)
}

async fn assert_fails(program: Command, channel: Option<u64>, subject: &str, remedy: &str) {
    let (status, text) = doctor(program, channel).await;
    assert!(
        status == 1 && text.contains(&format!("FAIL  {subject}: ")) && text.contains(remedy),
        "{text}"
    );
}

#[tokio::test]
async fn it_proves_a_channel_beside_a_running_bot() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    let game = discord.game(&ann, &bo, &[]).await;
    let (status, text) = doctor(bot.program(), Some(FORUM)).await;
    let passed: Vec<&str> = text
        .lines()
        .filter_map(|line| line.strip_prefix("ok    ")?.split(':').next())
        .collect();
    assert_eq!(
        passed.join(" "),
        "Settings Database Token Intents Application Gateway Thread Board Edit Archive",
        "{text}"
    );
    let thread = discord.home_of("Posting and editing both work").await;
    assert_eq!((status, discord.world().identifies), (0, 1));
    assert!(discord.world().channels[&thread].archived);
    let board = discord.posted(thread, "both work").await;
    assert!(board.files[0].alt_text.contains("e2 to e4"));
    ann.press(&board, "Rules").await.says("Dragon Wars");
    ann.play(game, "e4").await.says("1. e4");
}

#[tokio::test]
async fn each_failure_comes_with_its_remedy() {
    let bot = Bot::new(Route::Proxy).await;
    let with = |name: &str, value: &str| {
        let mut program = bot.program();
        program.env(name, value);
        program
    };
    assert_eq!(doctor(bot.program(), None).await.0, 0);
    assert!(!bot.database().exists());
    assert_fails(with("LOG_FORMAT", "xml"), None, "Settings", "text or json").await;
    assert_fails(with("DISCORD_TOKEN", ""), None, "Token", "Reset Token").await;
    assert_fails(with("DISCORD_TOKEN", "wrong"), None, "Token", "Reset Token").await;
    assert_fails(
        with("DATABASE_URL", "stand-in.der"),
        None,
        "Database",
        "restore a backup",
    )
    .await;
    assert_fails(bot.program(), Some(404), "Thread", "Copy Channel ID").await;
    assert_fails(bot.program(), Some(VOICE), "Thread", "forum or media").await;
    bot.discord
        .world()
        .channels
        .get_mut(&GENERAL)
        .unwrap()
        .denied = SEND_IN_THREADS;
    assert_fails(
        bot.program(),
        Some(GENERAL),
        "Board",
        "Send Messages in Threads",
    )
    .await;
    bot.discord.world().has_no_gateway = true;
    assert_fails(bot.program(), None, "Gateway", "WebSocket").await;
    bot.discord.world().application.insert(
        "interactions_endpoint_url".into(),
        json!("https://a.example"),
    );
    assert_fails(
        bot.program(),
        None,
        "Application",
        "Interactions Endpoint URL",
    )
    .await;
}
