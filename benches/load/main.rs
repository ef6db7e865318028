//! Drives the real program at a fixed rate of moves, with serenity's limiter on. It reads /proc, and so needs Linux.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod beside;
mod boards;
mod seed;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use beside::Beside;
use clap::Parser;
use dragonpost::notation::coordinates;
use dragonpost::rules::Game;
use seed::{FIRST_SERVER, FIRST_THREAD, FIRST_USER, REMINDERS_DUE, SERVERS, seed};
use stand_in::{BOT, Bot, Callback, Channel, Route, World};

#[derive(Parser)]
struct Options {
    /// Running games in the database, five to a player
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// The plies already played in each; an even number
    #[arg(long, default_value_t = 40)]
    ply: usize,
    /// Moves a second
    #[arg(long, default_value_t = 100)]
    rate: u32,
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// Reminders, each for another player, that all fall due after 30 seconds
    #[arg(long, default_value_t = 0)]
    reminders: u64,
    /// Discord's round trip, in milliseconds
    #[arg(long, default_value_t = 0)]
    latency: u64,
    /// Further moves a second that are typed as messages, whose boards go through the outbox
    #[arg(long, default_value_t = 0)]
    typed: u32,
    /// Something heavy to do meanwhile
    #[arg(long)]
    beside: Option<Beside>,
    /// Web boards that are kept open meanwhile
    #[arg(long, default_value_t = 0)]
    boards: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    /// The game of the move with that index. A prime stride scatters the moves over the file.
    fn game_of(&self, index: u64) -> u64 {
        index * 7919 % (self.games - self.reminders) + 1
    }
}

fn cpu(pid: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    // User and system time, in hundredths of a second.
    Duration::from_millis(
        10 * stat
            .split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().unwrap())
            .sum::<u64>(),
    )
}

fn megabytes(pid: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    status
        .split(field)
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        * 1024.0
        / 1e6
}

fn open_thread(bot: &Bot, game: u64) -> u64 {
    let thread = Channel {
        kind: 11,
        server: Some(FIRST_SERVER + game % SERVERS),
        parent: Some(1),
        archived: true,
        ..Channel::default()
    };
    bot.discord
        .world()
        .channels
        .entry(FIRST_THREAD + game)
        .or_insert(thread);
    FIRST_THREAD + game
}

/// What was sent, and what was seen meanwhile.
#[derive(Default)]
struct Run {
    commands: Vec<u64>,
    /// Each typed move's thread, with the id of its message.
    typed: HashMap<u64, u64>,
    settled_memory: Option<f64>,
    reminded: Option<Duration>,
}

async fn send_moves(bot: &Bot, options: &Options, lines: &[Game], started: Instant) -> Run {
    let (rate, played) = (
        options.rate + options.typed,
        options.games - options.reminders,
    );
    let (mut run, mut pace) = (
        Run::default(),
        tokio::time::interval(Duration::from_secs(1) / rate),
    );
    for index in 0..u64::from(rate * options.seconds) {
        pace.tick().await;
        let (game, ply) = (
            options.game_of(index),
            options.ply + (index / played) as usize,
        );
        let (before, mv) = lines[game as usize % lines.len()]
            .history()
            .nth(ply)
            .unwrap();
        let letter = before
            .variant()
            .piece_type(before.piece_at(mv.from()).unwrap().role)
            .letter();
        let text = format!("{letter}{}", coordinates(before, mv));
        let member = bot
            .discord
            .member(FIRST_USER + game % (options.games / 5) * 2 + ply as u64 % 2);
        let thread = open_thread(bot, game);
        if index * u64::from(options.typed) % u64::from(rate) < u64::from(options.typed) {
            run.typed
                .insert(thread, member.say(thread, &format!("<@{BOT}> {text}")));
        } else {
            run.commands
                .push(member.send_command(thread, "move", &[("move", &text)]));
        }
        if started.elapsed() >= Duration::from_secs(300) {
            run.settled_memory
                .get_or_insert_with(|| megabytes(bot.pid(), "VmRSS:"));
        }
        if run.reminded.is_none()
            && options.reminders > 0
            && bot.discord.world().nonces.len() as u64 >= options.reminders
        {
            run.reminded = Some(started.elapsed() - REMINDERS_DUE);
        }
    }
    run
}

fn report_times(what: &str, mut times: Vec<Duration>, latency: Duration) {
    times.sort();
    if let Some(&slowest) = times.last() {
        let [p50, p99, slowest] = [
            times[times.len() / 2],
            times[times.len() * 99 / 100],
            slowest,
        ]
        .map(|time| time.saturating_sub(latency));
        println!("{what}, beyond the latency: p50 {p50:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}");
    }
}

/// Prints how the moves were answered, and gives how many got a board.
fn report_answers(world: &World, run: &Run, options: &Options) -> usize {
    let answers: Vec<&Callback> = run
        .commands
        .iter()
        .filter_map(|id| world.interactions[id].answer.as_ref())
        .collect();
    let is_board = |answer: &&&Callback| {
        answer.message.content.contains("played") && answer.message.files.len() == 1
    };
    let boards = answers.iter().filter(is_board).count();
    let busy = answers
        .iter()
        .filter(|answer| answer.message.content.contains("busy"))
        .count();
    let (sent, rate) = (run.commands.len(), boards as u32 / options.seconds);
    println!(
        "{sent} moves: {boards} answered with a board ({rate} a second), {busy} busy, {} unanswered",
        sent - answers.len()
    );
    report_times(
        "event to answer",
        answers.iter().map(|answer| answer.took).collect(),
        world.latency,
    );

    // An id counts milliseconds above its lowest 22 bits.
    let typed_boards = world
        .messages
        .iter()
        .filter(|message| message.author == BOT && message.content.contains("played"));
    let times: Vec<Duration> = typed_boards
        .filter_map(|board| {
            Some(Duration::from_millis(
                (board.id >> 22) - (run.typed.get(&board.channel)? >> 22),
            ))
        })
        .collect();
    let typed = times.len();
    if !run.typed.is_empty() {
        println!("{} typed moves: {typed} got a board", run.typed.len());
        report_times("message to board", times, world.latency);
    }
    boards + typed
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    let mut bot = Bot::running(Route::Direct).await;
    bot.kill();
    let lines = seed(&bot, &options).await;
    if let Some(beside) = options.beside {
        beside.seed(&bot).await;
    }
    if options.boards > 0 {
        boards::seed(&bot, &options).await;
        bot.settings.insert("WEB_ADDRESS", "0".to_owned());
    }
    bot.discord.world().forgetful = true;
    bot.discord.world().servers = (FIRST_SERVER..FIRST_SERVER + SERVERS).collect();

    let started = Instant::now();
    bot.start().await;
    println!("start-up after a day's outage: {:.0?}", started.elapsed());
    (options.games - options.reminders + 1..=options.games)
        .for_each(|game| _ = open_thread(&bot, game));
    let mut fetches = boards::Fetches::default();
    if options.boards > 0 {
        fetches = boards::open(&bot, &options).await;
    }
    bot.discord.world().latency = Duration::from_millis(options.latency);

    let (pid, cpu_before, began) = (bot.pid(), cpu(bot.pid()), Instant::now());
    let meanwhile = async {
        if let Some(beside) = options.beside {
            println!(
                "{}",
                beside
                    .run(&bot, Duration::from_secs(options.seconds.into()))
                    .await
            );
        }
    };
    let (run, ()) = tokio::join!(send_moves(&bot, &options, &lines, started), meanwhile);
    println!("sending took {:.1?}", began.elapsed());
    tokio::time::sleep(Duration::from_secs(3)).await;

    let mut world = bot.discord.world();
    // They are counted as unanswered.
    world
        .violations
        .retain(|violation| !violation.contains("a late answer"));
    let boards = report_answers(&world, &run, &options);
    println!(
        "the bot's CPU for each board: {:.2?}",
        (cpu(pid) - cpu_before) / boards as u32
    );
    let fetches = fetches.lock().unwrap().clone();
    report_times(
        &format!("{} boards' fetches", fetches.len()),
        fetches,
        Duration::ZERO,
    );
    println!("memory: peak {:.1} MB", megabytes(pid, "VmHWM:"));
    if let Some(settled) = run.settled_memory {
        println!(
            "memory: {:+.1} MB since the fifth minute",
            megabytes(pid, "VmRSS:") - settled
        );
    }
    if options.reminders > 0 {
        let arrived = world
            .messages
            .iter()
            .filter(|message| message.content.contains("a reminder"))
            .count();
        println!(
            "{arrived} of {} reminders arrived, the last {:.0?} after they fell due",
            options.reminders, run.reminded
        );
    }
}
