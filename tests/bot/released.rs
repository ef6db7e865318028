//! What earlier releases offered and stored. Their files in tests/data/releases are never rewritten.

use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::command_line::run;
use crate::stand_in::*;

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Holds a registered command or option to accepting all that the released one did.
fn assert_covers(today: &Value, released: &Value, path: &str) {
    let path = format!("{path} {}", released["name"]);
    for key in ["type", "autocomplete", "default_member_permissions"] {
        assert!(
            released[key].is_null() && key == "type" || today[key] == released[key],
            "{path}: {key}"
        );
    }
    for key in ["max_length", "max_value"] {
        assert!(
            today[key].is_null()
                || today[key].as_f64() >= released[key].as_f64().or(Some(f64::MAX)),
            "{path}: {key}"
        );
    }
    assert!(
        today["min_value"].as_f64() <= released["min_value"].as_f64(),
        "{path}: min_value"
    );
    for key in ["channel_types", "contexts"] {
        assert!(
            items(&released[key])
                .iter()
                .all(|item| items(&today[key]).contains(item)),
            "{path}: {key}"
        );
    }
    let choices: Vec<&Value> = items(&today["choices"])
        .iter()
        .map(|choice| &choice["value"])
        .collect();
    assert!(
        items(&released["choices"])
            .iter()
            .all(|choice| choices.contains(&choice)),
        "{path}: choices"
    );
    let find = |within: &Value, option: &Value| {
        items(&within["options"])
            .iter()
            .find(|other| other["name"] == option["name"])
            .cloned()
    };
    for option in items(&released["options"]) {
        assert_covers(
            &find(today, option).unwrap_or_else(|| panic!("{path} lacks {}", option["name"])),
            option,
            &path,
        );
    }
    for option in items(&today["options"])
        .iter()
        .filter(|option| option["required"] == true)
    {
        assert!(
            find(released, option).is_some_and(|old| old["required"] == true),
            "{path} now needs {}",
            option["name"]
        );
    }
}

#[tokio::test]
async fn every_released_slash_command_is_still_registered() {
    let bot = Bot::running(Route::Proxy).await;
    let registered = bot.discord.world().commands.clone();
    for line in include_str!("../data/releases/3914b9c-commands.jsonl").lines() {
        let released: Value = serde_json::from_str(line).unwrap();
        let today = items(&registered)
            .iter()
            .find(|command| command["name"] == released["name"]);
        assert_covers(
            today.unwrap_or_else(|| panic!("no /{}", released["name"])),
            &released,
            "/",
        );
    }
}

#[test]
fn every_released_subcommand_flag_and_setting_is_still_there() {
    let folder = tempfile::tempdir().unwrap();
    for line in include_str!("../data/releases/3914b9c-command-line.tsv")
        .lines()
        .skip(1)
    {
        let [subcommand, arguments, flags] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let words: Vec<&str> = subcommand.split_whitespace().chain(["--help"]).collect();
        let help = run(folder.path(), &words, "").unwrap();
        let usage = help
            .lines()
            .find(|line| line.starts_with("Usage:"))
            .unwrap();
        let added = usage
            .split_once(format!("[OPTIONS] {arguments}").trim_end())
            .unwrap_or_else(|| panic!("{usage}"))
            .1;
        assert!(!added.contains('<'), "{usage}");
        let listed: Vec<&str> = help.split([' ', ',', '=', ']', '\n']).collect();
        assert_eq!(
            flags.split(' ').find(|flag| !listed.contains(flag)),
            None,
            "{subcommand}"
        );
    }
}

async fn texts(database: &mut SqliteConnection, query: String) -> Vec<String> {
    sqlx::query_scalar(AssertSqlSafe(query))
        .fetch_all(database)
        .await
        .unwrap()
}

const DATABASE: &str = "tests/data/releases/3914b9c.sqlite";

const SCHEMA_31: &str = "tests/data/releases/schema-31.sqlite";

#[tokio::test]
async fn every_row_of_the_released_database_survives_migration() {
    let counts = surviving_rows(DATABASE).await;
    assert_eq!(counts.len(), 23);
    assert!(!counts.contains(&0), "a table is not in use");
}

#[tokio::test]
async fn every_row_of_a_database_of_schema_31_survives_migration() {
    let counts = surviving_rows(SCHEMA_31).await;
    assert_eq!(counts.iter().filter(|&&count| count > 0).count(), 31);
}

/// Has the bot open a database, holds each table to what it had, and gives their numbers of rows.
async fn surviving_rows(database: &str) -> Vec<usize> {
    let mut bot = Bot::new(Route::Proxy).await;
    let copy = bot.folder.path().join("released.db");
    for target in [&copy, &bot.database()] {
        std::fs::copy(database, target).unwrap();
    }
    // With its token refused, the bot migrates the database and does nothing else.
    let mut program = bot.program();
    program.env("DISCORD_TOKEN", "wrong");
    bot.spawn(program);
    bot.exit().await;
    assert!(
        bot.number("SELECT max(version) FROM _sqlx_migrations")
            .await
            > 6
    );

    let (mut released, mut today) = (
        SqliteConnection::connect(copy.to_str().unwrap())
            .await
            .unwrap(),
        bot.connect().await,
    );
    let tables = texts(
        &mut released,
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != '_sqlx_migrations'".into(),
    )
    .await;
    let mut counts = Vec::new();
    for table in tables {
        let columns = texts(
            &mut released,
            format!("SELECT name FROM pragma_table_info('{table}')"),
        )
        .await
        .join(", ");
        let query = format!("SELECT json_array({columns}) AS row FROM {table} ORDER BY row");
        let rows = texts(&mut released, query.clone()).await;
        counts.push(rows.len());
        assert_eq!(texts(&mut today, query).await, rows, "{table}");
    }
    counts
}

#[test]
fn all_that_the_released_database_holds_is_read_back() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(DATABASE, folder.path().join("dragonpost.db")).unwrap();
    assert!(
        run(folder.path(), &["check"], "")
            .unwrap()
            .contains("Games replayed: 5")
    );
    let checks = [
        ("", "@fay played 1. e4"),
        ("", "Dragonpost level 1 played 1... "),
        (
            "ann@dm: /settings",
            "by DM\n- `frequency` daily, and a last warning\n- `digest` 08:00\n- `timezone` `Europe/Berlin`",
        ),
        (
            "ann@dm: /settings",
            "22:00-07:00\n- `theme` green, `orientation` white\n- `letters` on",
        ),
        (
            "mod: /admin settings",
            "`channel` #general\n- `variant` falcon\n- `clock` 5d",
        ),
        (
            "mod: /admin log",
            "adjudicated a win for White in #2: cy has left",
        ),
        ("bo: /variant list", "Little Cannons `little-cannons`"),
        ("bo@1: /board", "@ann offers a draw"),
        ("ann@1: /if", "if 2... d6 then d4"),
        ("bo@1: /move Nc6", "A conditional move answered: 3. Bb5"),
        (
            "cy: /block",
            "can't challenge you or accept your challenges: @dee",
        ),
        ("dee: /games", "Gothic Chess, 5d a move, from @cy to anyone"),
        ("bo: /leaderboard little-cannons", "1. @ann 1662? (1 game)"),
        ("bo: /tournament show Cup", "0 of 3 games decided"),
        ("bo: /tournament show Duel", "@eve ½, shares place 1"),
        ("eve: /vacation", "21 days left"),
        ("eve: /privacy export", "my-data.json"),
        ("ann: /privacy export", "my-data.json"),
        (
            "mod: /admin adjudicate result:draw reason:again game:4",
            "Their reason: again",
        ),
    ];
    let lines: Vec<&str> = checks.iter().map(|check| check.0).collect();
    let output = run(
        folder.path(),
        &["console", "--db", "dragonpost.db"],
        &lines.join("\n"),
    )
    .unwrap();
    for (line, expected) in checks {
        assert!(
            output.contains(expected),
            "{line:?} gave no {expected:?} in {output}"
        );
    }
    assert!(
        !output.contains("is over"),
        "the winners of Duel had been announced"
    );
    let exports = output.lines().filter(|line| line.ends_with("my-data.json"));
    let data: Vec<Value> = exports
        .map(|path| serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap())
        .collect();
    assert!(
        data[0]["draft_variants"][0]
            .as_str()
            .unwrap()
            .contains("name = \"Draft\"")
    );
    assert_eq!(data[1]["analyses"][0]["moves"], "e2e4 e7e5 g1f3");
}

#[test]
fn all_that_a_database_of_schema_31_holds_is_read_back() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(SCHEMA_31, folder.path().join("dragonpost.db")).unwrap();
    assert!(
        run(folder.path(), &["check"], "")
            .unwrap()
            .contains("Games replayed: 5")
    );
    for (line, expected) in [
        ("zoe: /settings", "`language` Deutsch\n- `piece-letters` an"),
        ("mod@server2: /admin settings", "`language` Français"),
        ("bo@1: /board", "White holds 1 Pawn"),
        ("ann@1: /note", "After 2. exd5: Watch f7"),
        ("bo@1: /move Qxd5", "A conditional move answered: 3. Nc3"),
        ("cy: /leaderboard atomic", "1. @cy 1662? (1 game)"),
        ("cy: /profile", "Puzzles: rated 1320?"),
        (
            "fay: /tournament show Open",
            "A point for a bye this round: @hal",
        ),
        (
            "fay: /tournament show Monthly",
            "there is another each month",
        ),
        ("ann: /ladder", "1. @ann\n2. @dee"),
        ("bo: /vote", "3 votes: e4 2 · d4 1"),
        ("bo: /variant list", "Little Cannons `little-cannons` v1"),
    ] {
        let output = run(folder.path(), &["console", "--db", "dragonpost.db"], line).unwrap();
        assert!(
            output.contains(expected),
            "{line:?} gave no {expected:?} in {output}"
        );
    }
}
