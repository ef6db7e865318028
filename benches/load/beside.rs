//! Heavy things that go on beside the moves.

use std::fmt::Write;
use std::time::{Duration, Instant};

use dragonpost::notation::{coordinates, parse_variant, san};
use dragonpost::rules::{Game, Position};

use crate::seed::{FIRST_SERVER, line};
use crate::stand_in::{Bot, Channel, Discord, Member, Message};

const CROWDED: &str = include_str!("../../tests/data/crowded.toml");
const HOME: u64 = 999;
const MODERATOR: u64 = 50;
const RESULTS: u64 = 100_000;
/// Above the ids of the games and players that are moved.
const FIRST_ID: u64 = 10_000_000;
const WARM_UP: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Beside {
    /// One member's heaviest requests, five a second
    Member,
    /// Members' reviews and hints, which keep the engine's thread busy, with a puzzle for each
    Coaching,
    /// A ruling on the first of 100,000 rated results
    Adjudication,
    /// The start of a tournament of 32 players, with 320 games at once
    Tournament,
    /// The start of a Swiss of 256 players
    Swiss,
}

impl Beside {
    /// Adds what it needs to a stopped bot's database.
    pub async fn seed(self, bot: &Bot) {
        bot.discord.world().channels.insert(
            HOME,
            Channel {
                server: Some(FIRST_SERVER),
                ..Channel::default()
            },
        );
        match self {
            Beside::Member => seed_member(bot).await,
            Beside::Adjudication => seed_results(bot).await,
            Beside::Coaching | Beside::Tournament | Beside::Swiss => {}
        }
    }

    /// Runs it for up to `length`, and says how it went.
    pub async fn run(self, bot: &Bot, length: Duration) -> String {
        match self {
            Beside::Member => pester(&bot.discord, length).await,
            Beside::Coaching => ask_engine(&bot.discord, length).await,
            Beside::Adjudication => adjudicate(bot).await,
            Beside::Tournament => start_tournament(bot, length, ("games", "20"), 32).await,
            Beside::Swiss => start_tournament(bot, length, ("format", "swiss"), 256).await,
        }
    }
}

fn crowded_game(plies: usize) -> Game {
    line(
        &Position::start(&parse_variant(CROWDED).unwrap()),
        plies,
        &mut fastrand::Rng::with_seed(2),
    )
}

/// The moderator has 200 running games in the crowded variant. The first is at its start, and the rest have 300 plies.
async fn seed_member(bot: &Bot) {
    let game = crowded_game(300);
    let (start, opponent) = (dragonpost::notation::fen(game.start()), FIRST_ID + 1);
    let mut sql = format!(
        "BEGIN; INSERT INTO rulesets VALUES (99, '{CROWDED}');
         INSERT INTO server_variants (server, key, name, source, state, at) VALUES ({FIRST_SERVER}, 'swarm', 'swarm', '{CROWDED}', 'current', 0);
         INSERT INTO players (id, user, name, welcomed) VALUES ({FIRST_ID}, {MODERATOR}, 'user{MODERATOR}', 1), ({opponent}, 51, 'user51', 1);
         WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 199)
         INSERT INTO games (id, server, parent, channel, ruleset, start, white, black, started_wall, to_move, control, white_time,
             black_time, turn_began, running_since, wake_at)
         SELECT {FIRST_ID} + i, {FIRST_SERVER}, {HOME}, {HOME}, 99, '{start}', {FIRST_ID}, {opponent}, 0, {FIRST_ID}, '3d', 259200000,
             259200000, 0, 0, 129600000 FROM n;"
    );
    for (ply, (before, mv)) in game.history().enumerate() {
        let text = coordinates(before, mv);
        write!(sql, "INSERT INTO moves SELECT id, {ply}, '{text}', 0, 0, 0 FROM games WHERE id > {FIRST_ID};").unwrap();
    }
    bot.sql(&(sql + "COMMIT;")).await;
}

async fn pester(discord: &Discord, length: Duration) -> String {
    let game = crowded_game(300);
    let moves: Vec<String> = game.history().map(|(before, mv)| san(before, mv)).collect();
    let one_game = format!(
        "[Event \"?\"]\n[Variant \"swarm\"]\n\n{} *\n\n",
        moves.join(" ")
    );
    let copies = 256 * 1024 / one_game.len();
    let (file, last) = (one_game.repeat(copies), copies.to_string());
    let lines: Vec<String> = (0..6).map(|_| moves[..17].join(" ")).collect();
    let (first, long, plan) = (
        FIRST_ID.to_string(),
        (FIRST_ID + 1).to_string(),
        lines.join(";"),
    );
    let commands: [(&str, &[(&str, &str)]); 7] = [
        ("analyse", &[("file", &file), ("number", &last)]),
        ("export", &[("format", "all")]),
        ("export", &[("format", "gif"), ("game", &long)]),
        ("settings", &[("frequency", "daily")]),
        (
            "if",
            &[("line", &plan[..plan.len().min(600)]), ("game", &first)],
        ),
        ("settings", &[("frequency", "normal")]),
        ("move", &[("move", "h5"), ("game", &first)]),
    ];
    let (member, mut pace) = (
        discord.member(MODERATOR),
        tokio::time::interval(Duration::from_millis(201)),
    );
    let (began, mut sent) = (Instant::now(), Vec::new());
    while began.elapsed() < length {
        pace.tick().await;
        sent.push(match commands.get(sent.len() % (commands.len() + 2)) {
            Some((name, options)) => member.send_command(HOME, name, options),
            None if sent.len() % 2 == 0 => member.send_suggest(HOME, "board", &[("game", "")]),
            None => member.send_suggest(HOME, "move", &[("game", &first), ("move", "")]),
        });
    }
    let world = discord.world();
    let is_busy = |id: &&u64| {
        world.interactions[id]
            .answer
            .as_ref()
            .is_some_and(|answer| answer.message.content.contains("busy"))
    };
    format!(
        "one member sent {} heavy requests, of which {} heard \"busy\"",
        sent.len(),
        sent.iter().filter(is_busy).count()
    )
}

/// Each member in turn begins a game against the computer, has a hint, gives up, has the game reviewed and opens a puzzle.
async fn ask_engine(discord: &Discord, length: Duration) -> String {
    let began = Instant::now();
    let mut members = 0;
    while began.elapsed() < length {
        members += 1;
        let member = discord.member(100 + members);
        let start = member
            .command(HOME, "challenge", &[("level", "1"), ("color", "white")])
            .await;
        let game: String = start
            .content
            .chars()
            .skip_while(|&symbol| symbol != '#')
            .skip(1)
            .take_while(char::is_ascii_digit)
            .collect();
        member.command(HOME, "puzzle", &[]).await;
        press_for(discord, &member, &start, &game, "hint", "I would play").await;
        member.command(HOME, "move", &[("move", "e4")]).await;
        member
            .command(
                HOME,
                "admin adjudicate",
                &[("result", "draw"), ("reason", "load"), ("game", &game)],
            )
            .await;
        press_for(discord, &member, &start, &game, "review", "Review of").await;
    }
    format!("{members} members each had a hint, a review and a puzzle")
}

/// Presses one of a game's buttons, and waits for the follow-up that has that text.
async fn press_for(
    discord: &Discord,
    member: &Member,
    under: &Message,
    game: &str,
    verb: &str,
    text: &str,
) {
    let id = format!(r#"{{"game":[{game},null,"{verb}"]}}"#);
    let is_it =
        |message: &Message| message.private_to == Some(member.id) && message.content.contains(text);
    // A press that is only acknowledged has no answer to wait for.
    let press = async {
        member.forge(under, &id).await;
        std::future::pending().await
    };
    tokio::select! {
        () = press => {}
        () = discord.until(text, |world| world.messages.iter().rev().take(2000).any(is_it).then_some(())) => {}
    }
}

/// Finished rated games among 500 players, with ratings that are yet to mean anything.
async fn seed_results(bot: &Bot) {
    bot.sql(&format!(
        "BEGIN; WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 499)
         INSERT INTO players (id, user, name, welcomed) SELECT {FIRST_ID} + i, {FIRST_ID} + i, 'rated', 1 FROM n;
         WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {RESULTS} - 1)
         INSERT INTO games (id, server, parent, channel, ruleset, start, white, black, started_wall, ending, control, white_time,
             black_time, turn_began, rated)
         SELECT {FIRST_ID} + i, {FIRST_SERVER}, {HOME}, {HOME}, 1, (SELECT start FROM games WHERE ruleset = 1), {FIRST_ID} + i % 500,
             {FIRST_ID} + (i + 1 + i * 7919 % 499) % 500, 0, 'agreement', '3d', 0, 0, 0, 1 FROM n;
         INSERT INTO results (game, server, variant, white, black, score)
         SELECT id, server, 'dragon-wars', white, black, id % 3 / 2.0 FROM games WHERE id >= {FIRST_ID};
         INSERT INTO ratings SELECT server, variant, white, id, 0, 0, 0, 0 FROM results
             UNION ALL SELECT server, variant, black, id, 0, 0, 0, 0 FROM results; COMMIT;"
    ))
    .await;
}

async fn adjudicate(bot: &Bot) -> String {
    tokio::time::sleep(WARM_UP).await;
    let (game, began) = (FIRST_ID.to_string(), Instant::now());
    let options = [
        ("result", "white"),
        ("reason", "appeal"),
        ("game", game.as_str()),
    ];
    bot.discord
        .member(MODERATOR)
        .command(HOME, "admin adjudicate", &options)
        .await
        .says("You adjudicated");
    while bot
        .number(&format!(
            "SELECT max(rating = 0) FROM ratings WHERE result = {RESULTS}"
        ))
        .await
        == 1
    {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    format!(
        "{RESULTS} results were rated again in {:.0?}",
        began.elapsed()
    )
}

async fn start_tournament(
    bot: &Bot,
    length: Duration,
    option: (&str, &str),
    players: u64,
) -> String {
    let (discord, began) = (&bot.discord, Instant::now());
    let options = [("name", "Cup"), ("clock", "3d"), option];
    discord
        .member(MODERATOR)
        .command(HOME, "tournament create", &options)
        .await;
    for id in 100..100 + players {
        discord
            .member(id)
            .send_command(HOME, "tournament join", &[]);
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    tokio::time::sleep(WARM_UP).await;
    discord
        .member(MODERATOR)
        .command(HOME, "tournament start", &[])
        .await
        .says("has started");
    tokio::time::sleep(length.saturating_sub(began.elapsed())).await;
    let games = bot
        .number("SELECT count(*) FROM games WHERE tournament")
        .await;
    format!(
        "a tournament began {games} games, of which {} had their boards",
        discord.channels_with("begins").len()
    )
}
