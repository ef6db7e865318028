//! What an operator relies on: the database under strain, stopping, backups, checks, logs and health.

use std::process::Command;

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::command_line::run;
use crate::stand_in::*;
use crate::table;

#[tokio::test]
async fn a_locked_database_and_a_flood_get_busy_and_lose_nothing() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    bot.settled().await;
    let mut other = bot.connect().await;
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut other)
        .await
        .unwrap();
    let flood: Vec<u64> = (100..400)
        .map(|id| discord.member(id).send_command(GENERAL, "challenge", &[]))
        .collect();
    ann.play(thread, "e4").await.says("I am busy");
    for interaction in flood {
        discord.answer(interaction).await.message.says("I am busy");
    }
    sqlx::query("ROLLBACK").execute(&mut other).await.unwrap();
    ann.play(thread, "d4").await.says("1. d4");
}

#[tokio::test]
async fn clocks_stand_while_the_database_cannot_be_written() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    discord.game(&ann, &bo, &[]).await;
    bot.settled().await;
    let mut other = bot.connect().await;
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut other)
        .await
        .unwrap();
    bot.logged("the scheduler will try again").await;
    sqlx::query("ROLLBACK").execute(&mut other).await.unwrap();
    bot.until("SELECT count(*) FROM outages WHERE length >= 10000")
        .await;
}

/// Starts the bot so that a write past a limit on the size of its files fails, as it does on a full disk.
#[cfg(target_os = "linux")]
async fn start_on_a_small_disk(bot: &mut Bot) {
    let (program, mut shell) = (bot.program(), Command::new("/bin/sh"));
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\""])
        .arg(program.get_program())
        .current_dir(bot.folder.path());
    shell.env_clear().envs(
        program
            .get_envs()
            .map(|(name, value)| (name, value.unwrap())),
    );
    shell.env("HEALTH_ADDRESS", "0");
    bot.spawn(shell);
    bot.logged("the clocks are running").await;
}

#[cfg(target_os = "linux")]
fn limit_files(bot: &Bot, size: &str) {
    let arguments = [format!("--pid={}", bot.pid()), format!("--fsize={size}:")];
    assert!(
        Command::new("prlimit")
            .args(arguments)
            .status()
            .unwrap()
            .success()
    );
}

/// The status that the health listener gives for a path.
async fn health(bot: &Bot, path: &str) -> String {
    let port: u16 = bot
        .log()
        .split("Health: http://127.0.0.1:")
        .nth(1)
        .unwrap()
        .split('/')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    let (mut stream, mut response) = (
        tokio::net::TcpStream::connect(("127.0.0.1", port))
            .await
            .unwrap(),
        String::new(),
    );
    let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    stream.read_to_string(&mut response).await.unwrap();
    response[9..12].to_owned()
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn clocks_stand_on_a_disk_with_room_for_a_heartbeat_but_not_for_a_move() {
    let mut bot = Bot::new(Route::Proxy).await;
    start_on_a_small_disk(&mut bot).await;
    let (ann, bo) = (bot.discord.member(1), bot.discord.member(2));
    let thread = bot.discord.game(&ann, &bo, &[]).await;
    ann.play(thread, "e4").await;
    bo.command(thread, "board", &[]).await;
    bot.settled().await;
    // A reader keeps the log from starting again, and three more of its frames fit.
    let mut reader = bot.connect().await;
    sqlx::raw_sql("BEGIN; SELECT count(*) FROM games")
        .execute(&mut reader)
        .await
        .unwrap();
    // The limit holds for every file, so the database's log must be longer than the one that the bot prints.
    bot.sql("CREATE TABLE ballast AS SELECT randomblob(4000000)")
        .await;
    limit_files(&bot, &(bot.log_end() + 3 * (24 + 4096)).to_string());
    bo.play(thread, "e5").await.says("my disk is full");
    bot.logged("the scheduler will try again").await;
    assert_eq!(health(&bot, "/healthz").await, "503");
    limit_files(&bot, "unlimited");
    bot.until("SELECT count(*) FROM outages WHERE length > 0")
        .await;
    assert_eq!(health(&bot, "/healthz").await, "200");
    bo.play(thread, "e5").await.says("1... e5");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_disk_that_takes_no_more_gets_a_refusal_and_loses_nothing() {
    let mut bot = Bot::new(Route::Proxy).await;
    start_on_a_small_disk(&mut bot).await;
    let (ann, bo) = (bot.discord.member(1), bot.discord.member(2));
    let thread = bot.discord.game(&ann, &bo, &[]).await;
    ann.play(thread, "e4").await;
    limit_files(&bot, "1");
    bo.play(thread, "e5")
        .await
        .says("my disk is full")
        .says("Nothing was changed");
    bo.command(thread, "board", &[])
        .await
        .says("Last move: **1. e4");
    limit_files(&bot, "unlimited");
    bo.play(thread, "d5").await.says("1... d5");
}

/// A revision that cannot grow overflows, which panics wherever overflow is checked.
#[cfg(debug_assertions)]
#[tokio::test]
async fn a_panic_gets_an_apology_and_harms_nobody_else() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    let (cursed, sound) = (
        discord.game(&ann, &bo, &[("clock", "1h")]).await,
        discord.game(&ann, &bo, &[]).await,
    );
    bot.settled().await;
    bot.sql("UPDATE games SET revision = 9223372036854775807, warned = 1 WHERE id = 1")
        .await;
    assert_eq!(
        ann.play(cursed, "e4")
            .await
            .says("Sorry, something went wrong")
            .private_to,
        Some(1)
    );
    ann.play(sound, "e4").await.says("1. e4");
    bot.pass_hours(37.0).await;
    discord.posted(sound, "a reminder").await;
    bot.restart().await;
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_delivers_what_is_under_way_and_exits() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    discord.fail(
        format!("POST /channels/{thread}/messages"),
        2,
        Fault::RateLimit { global: false },
    );
    ann.play(GENERAL, "e4").await;
    assert!(
        Command::new("/bin/sh")
            .args(["-c", &format!("kill -TERM {}", bot.pid())])
            .status()
            .unwrap()
            .success()
    );
    assert!(bot.exit().await.success());
    assert_eq!(
        (
            discord.count(thread, "1. e4"),
            bot.number("SELECT count(*) FROM notices").await
        ),
        (1, 0)
    );
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_exits_also_while_background_work_holds_the_database() {
    let mut bot = Bot::running(Route::Proxy).await;
    bot.kill();
    // Pruning these keeps the background work coming back to the writer, where the lock then holds it.
    bot.sql("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000) INSERT INTO events SELECT i, -1e9 FROM n").await;
    bot.start().await;
    let mut other = bot.connect().await;
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut other)
        .await
        .unwrap();
    tokio::time::sleep(std::time::Duration::from_millis(200)).await;
    assert!(
        Command::new("/bin/sh")
            .args(["-c", &format!("kill -TERM {}", bot.pid())])
            .status()
            .unwrap()
            .success()
    );
    tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    sqlx::query("ROLLBACK").execute(&mut other).await.unwrap();
    assert!(bot.exit().await.success());
}

#[tokio::test]
async fn a_second_process_and_a_newer_database_are_refused() {
    let mut bot = Bot::running(Route::Proxy).await;
    let refusal = |bot: &Bot| {
        let output = bot.program().arg("serve").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal(&bot).contains("already running"));
    bot.kill();
    bot.sql("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 3")
        .await;
    assert!(refusal(&bot).contains("newer release"));
    assert!(
        run(bot.folder.path(), &["check"], "")
            .unwrap_err()
            .contains("newer release")
    );
}

#[tokio::test]
async fn a_backup_taken_while_running_restores_as_the_manual_says() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    ann.play(thread, "e4").await;
    let folder = bot.folder.path().to_owned();
    run(&folder, &["backup", "it's a copy.db"], "").unwrap();
    assert!(
        run(&folder, &["backup", "dragonpost.db"], "")
            .unwrap_err()
            .contains("never overwrites")
    );
    bo.play(thread, "e5").await;

    bot.kill();
    for suffix in ["", "-wal", "-shm"] {
        std::fs::rename(
            folder.join(format!("dragonpost.db{suffix}")),
            folder.join(format!("old.db{suffix}")),
        )
        .unwrap();
    }
    std::fs::copy(folder.join("it's a copy.db"), bot.database()).unwrap();
    assert!(
        run(&folder, &["check"], "")
            .unwrap()
            .contains("Games replayed: 1")
    );
    bot.start().await;
    bo.play(thread, "d5").await.says("1... d5");
}

#[tokio::test]
async fn an_older_database_is_backed_up_and_then_migrated() {
    let mut bot = Bot::new(Route::Proxy).await;
    std::fs::copy("tests/data/releases/0.1.0.sqlite", bot.database()).unwrap();
    bot.start().await;
    let thread = bot
        .discord
        .game(&bot.discord.member(1), &bot.discord.member(2), &[])
        .await;
    bot.discord
        .member(1)
        .play(thread, "e4")
        .await
        .says("1. e4")
        .says("#16");
    let backup = std::fs::read_dir(bot.folder.path().join("dragonpost.db.backups"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert!(
        backup
            .to_str()
            .unwrap()
            .ends_with("before-migration-0003.db")
    );
    assert!(
        run(
            bot.folder.path(),
            &["check", "--database-url", backup.to_str().unwrap()],
            ""
        )
        .unwrap()
        .contains("Games replayed: 15")
    );
}

#[tokio::test]
async fn check_names_each_damaged_game_and_the_others_play_on() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    let mut threads = Vec::new();
    for _ in 0..4 {
        threads.push(discord.game(&ann, &bo, &[]).await);
        ann.play(threads[threads.len() - 1], "e4").await;
    }
    bot.sql("UPDATE moves SET coordinates = 'e2e5' WHERE game = 1; UPDATE games SET to_move = white WHERE id = 2; UPDATE games SET control = '?' WHERE id = 3").await;
    let report = run(bot.folder.path(), &["check"], "").unwrap_err();
    assert!(
        ["game 1: ply 1, \"e2e5\"", "game 2: ", "game 3: "]
            .iter()
            .all(|text| report.contains(text))
            && !report.contains("game 4"),
        "{report}"
    );

    bo.play(threads[0], "e5").await.says("damaged");
    bo.command(GENERAL, "games", &[])
        .await
        .says("**#1** is damaged")
        .says("#4 Dragon Wars");
    bot.pass_hours(37.0).await;
    discord
        .posted(threads[1], "a reminder")
        .await
        .says("#4 Dragon Wars");
    assert!(
        run(tempfile::tempdir().unwrap().path(), &["check"], "")
            .unwrap_err()
            .contains("no database")
    );
}

#[tokio::test]
async fn health_is_on_loopback_and_logs_can_be_json() {
    let mut bot = Bot::new(Route::Proxy).await;
    let mut program = bot.program();
    program.env("HEALTH_ADDRESS", "0").env("LOG_FORMAT", "json");
    bot.spawn(program);
    bot.logged("the clocks are running").await;
    let line: serde_json::Value = serde_json::from_str(bot.log().lines().last().unwrap()).unwrap();
    assert_eq!(line["level"], "INFO");
    assert_eq!(
        [health(&bot, "/healthz").await, health(&bot, "/").await],
        ["200", "404"]
    );
    bot.discord.world().refuse_identify = Some(4000);
    bot.discord
        .world()
        .cut(Frame::Json(serde_json::json!({"op": 9, "d": false})));
    bot.logged("the clocks are stopped").await;
    assert_eq!(health(&bot, "/healthz").await, "503");
}

#[test]
fn completions_name_the_subcommands() {
    assert!(
        run(
            tempfile::tempdir().unwrap().path(),
            &["completions", "bash"],
            ""
        )
        .unwrap()
        .contains("backup")
    );
}

/// tests/data/releases holds a database from each release, which is never rewritten.
#[test]
fn the_database_of_the_first_release_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(
        "tests/data/releases/0.1.0.sqlite",
        folder.path().join("dragonpost.db"),
    )
    .unwrap();
    assert!(
        run(folder.path(), &["check"], "")
            .unwrap()
            .contains("Games replayed: 15")
    );
    let lines = "ann@dm: /settings\nbo@1: /move Pde5\nbo@2: /board\ncy@14: /board\nann: /block\nmod: /admin log\ndee: /games\ncy: /vacation\n";
    let output = run(folder.path(), &["console", "--db", "dragonpost.db"], lines).unwrap();
    for expected in [
        "`Europe/Berlin`",
        "22:00-07:00",
        "theme` green",
        "A conditional move answered: 2. d4",
        "@ann offers a draw",
        "wins by checkmate",
        "You block 1 member",
        "adjudicated a draw in #15: both agreed",
        "Falcon Chess, 5d a move, from @cy to anyone",
        "You are on vacation",
    ] {
        assert!(output.contains(expected), "no {expected:?} in {output}");
    }
}

#[test]
fn a_database_with_a_club_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(
        "tests/data/releases/0.1.0-schema-6.sqlite",
        folder.path().join("dragonpost.db"),
    )
    .unwrap();
    assert!(
        run(folder.path(), &["check"], "")
            .unwrap()
            .contains("Games replayed: 3")
    );
    let lines = "ann: /variant list\nann: /leaderboard\nann: /tournament show tournament:1\ncy: /tournament join\ndee: a4\n\
        mod: /admin adjudicate result:white reason:test game:2\n";
    let output = run(folder.path(), &["console", "--db", "dragonpost.db"], lines).unwrap();
    for expected in [
        "Little Cannons `little-cannons`",
        "1. @bo 1662? (1 game)",
        "1 of 3 games decided",
        "2 players: @bo and @cy",
        "Dragonpost level 3 played 2...",
        "2 of 3 games decided",
    ] {
        assert!(output.contains(expected), "no {expected:?} in {output}");
    }
}
