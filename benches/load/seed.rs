//! A database of running games.

use std::fmt::Write;
use std::time::Duration;

use dragonpost::notation::{builtin_variants, coordinates, fen};
use dragonpost::rules::{Game, Position};

use crate::Options;
use crate::stand_in::Bot;

const LINES_PER_VARIANT: usize = 8;
/// The moves that each stored game can still be sent.
const SPARE_PLIES: usize = 12;
pub const SERVERS: u64 = 200;
pub const FIRST_SERVER: u64 = 1000;
pub const FIRST_USER: u64 = 1_000_000;
pub const FIRST_THREAD: u64 = 100_000_000;
const HALF_TIME: u64 = 36 * 3_600_000;
pub const REMINDERS_DUE: Duration = Duration::from_secs(30);

/// A random game that goes on. It avoids captures, so that every board is full, which is the slowest to draw.
pub fn line(start: &Position, plies: usize, random: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(start.clone());
    while game.moves().len() < plies {
        let mut moves = game.position().legal_moves();
        random.shuffle(&mut moves);
        game.play(
            moves
                .into_iter()
                .min_by_key(|mv| game.position().piece_at(mv.to()).is_some())
                .unwrap(),
        )
        .unwrap();
        if game.status().is_over() {
            game.truncate(game.moves().len().saturating_sub(random.usize(1..200)));
        }
    }
    game
}

/// Fills the database. Game `i` follows line `i % lines`, and the last games are those with reminders.
pub async fn seed(bot: &Bot, options: &Options) -> Vec<Game> {
    let (mut random, mut lines) = (fastrand::Rng::with_seed(1), Vec::new());
    let mut sql = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; BEGIN;
        CREATE TEMP TABLE lines (id INTEGER PRIMARY KEY, ruleset, start); CREATE TEMP TABLE plies (line INTEGER, ply INTEGER, text, PRIMARY KEY (line, ply));"
        .to_owned();
    for (ruleset, variant) in (1..).zip(builtin_variants()) {
        let source =
            std::fs::read_to_string(format!("assets/variants/{}.toml", variant.id())).unwrap();
        write!(
            sql,
            "INSERT INTO rulesets VALUES ({ruleset}, '{}');",
            source.replace('\'', "''")
        )
        .unwrap();
        for _ in 0..LINES_PER_VARIANT {
            let (id, game) = (
                lines.len(),
                line(
                    &Position::start(&variant),
                    options.ply + SPARE_PLIES,
                    &mut random,
                ),
            );
            write!(
                sql,
                "INSERT INTO lines VALUES ({id}, {ruleset}, '{}');",
                fen(game.start())
            )
            .unwrap();
            for (ply, (before, mv)) in game.history().take(options.ply).enumerate() {
                write!(
                    sql,
                    "INSERT INTO plies VALUES ({id}, {ply}, '{}');",
                    coordinates(before, mv)
                )
                .unwrap();
            }
            lines.push(game);
        }
    }
    let (games, pairs, count, last_played) = (
        options.games,
        options.games / 5,
        lines.len(),
        options.games - options.reminders,
    );
    let due = REMINDERS_DUE.as_millis();
    write!(
        sql,
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2 * {pairs} - 1)
         INSERT INTO players (id, user, name, welcomed) SELECT i + 1, {FIRST_USER} + i, 'user' || ({FIRST_USER} + i), 1 FROM n;
         WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
         INSERT INTO games (id, server, parent, channel, ruleset, start, white, black, started_wall, to_move, control, white_time, black_time,
             turn_began, running_since, wake_at)
         SELECT i, {FIRST_SERVER} + i % {SERVERS}, 1, {FIRST_THREAD} + i, ruleset, start, i % {pairs} * 2 + 1, i % {pairs} * 2 + 2, 0,
             i % {pairs} * 2 + 1, '3d', 2 * {HALF_TIME}, 2 * {HALF_TIME}, 0, iif(i > {last_played}, {due} - {HALF_TIME}, 0),
             iif(i > {last_played}, {due}, {HALF_TIME}) FROM n CROSS JOIN lines ON lines.id = i % {count};
         INSERT INTO moves SELECT games.id, ply, text, 2 * {HALF_TIME}, 2 * {HALF_TIME}, 1800000000000 FROM games CROSS JOIN plies ON line = games.id % {count};
         UPDATE service SET time = 0, time_wall = time_wall - 86400000; COMMIT; PRAGMA journal_mode = WAL;"
    )
    .unwrap();
    bot.sql(&sql).await;
    std::fs::File::open(bot.database())
        .unwrap()
        .sync_all()
        .unwrap();
    lines
}
