//! Settings, and what an operator is told at start-up.

use std::process::Command;

use crate::stand_in::*;

async fn failure(mut program: Command) -> String {
    let output = tokio::task::spawn_blocking(move || program.arg("serve").output().unwrap())
        .await
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn it_creates_the_database_registers_the_commands_and_prints_the_invite() {
    let bot = Bot::running(Route::Proxy).await;
    assert!(
        bot.database().exists()
            && bot
                .log()
                .contains(&format!("Database: {}", bot.database().display()))
    );
    assert!(bot.log().contains(&format!(
        "client_id={BOT}&scope=bot+applications.commands&permissions={ALL_PERMISSIONS}"
    )));
    let ann = bot.discord.member(1);
    let help = ann
        .press(&ann.command(GENERAL, "help", &[]).await, "Commands")
        .await;
    for command in bot.discord.world().commands.as_array().unwrap() {
        help.says(&format!("`/{}", command["name"].as_str().unwrap()));
    }
    assert!(!help.content.ends_with('…'));
}

#[tokio::test]
async fn a_missing_or_rejected_token_gets_the_steps() {
    let bot = Bot::new(Route::Proxy).await;
    for (token, cause) in [
        ("", "is not set"),
        ("wrong", "rejected the token"),
        ("two words", "rejected the token"),
    ] {
        let mut program = bot.program();
        program.env("DISCORD_TOKEN", token);
        let message = failure(program).await;
        assert!(
            message.contains(cause) && message.contains("Reset Token"),
            "{message}"
        );
    }
}

#[tokio::test]
async fn with_a_proxy_the_gateway_comes_from_there_or_not_at_all() {
    let mut bot = Bot::new(Route::Proxy).await;
    bot.discord
        .fail("GET /gateway/bot", 1, Fault::Error(502, 0));
    assert!(
        failure(bot.program())
            .await
            .contains("cannot reach DISCORD_API_PROXY")
    );
    assert_eq!(bot.discord.world().identifies, 0);
    bot.start().await;
}

#[tokio::test]
async fn settings_come_from_flags_then_the_environment_then_the_file() {
    let mut bot = Bot::new(Route::Proxy).await;
    let text = format!(
        "\u{feff}# mine\r\n  \r\nDISCORD_TOKEN=\r\nDISCORD_TOKEN = \"{TOKEN}\"\r\nDATABASE_URL=sqlite://file.db\r\n"
    );
    std::fs::write(
        bot.folder.path().join(".env"),
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
    )
    .unwrap();
    for (variable, flag, expected) in [
        (None, None, "file.db"),
        (Some("env.db"), None, "env.db"),
        (Some("env.db"), Some("sqlite://a/flag.db"), "a/flag.db"),
    ] {
        let mut program = bot.program();
        program
            .env_remove("DISCORD_TOKEN")
            .envs(variable.map(|url| ("DATABASE_URL", url)))
            .args(flag.map(|url| format!("--database-url={url}")));
        bot.spawn(program);
        bot.logged("the clocks are running").await;
        assert!(bot.log().contains(expected));
        bot.kill();
    }
    for text in [
        "# mine\nDISCORD_TOKEN secret\n",
        "NAME=games\nDATABASE_URL=sqlite://${NAME}.db\n",
    ] {
        std::fs::write(bot.folder.path().join(".env"), text).unwrap();
        let message = failure(bot.program()).await;
        assert!(
            message.contains("line 2 of .env") && !message.contains("secret"),
            "{message}"
        );
    }
}
