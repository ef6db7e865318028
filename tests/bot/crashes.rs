//! SIGKILL at random moments under play. `CRASHES=200 cargo test --test bot crashes -- --nocapture` is the full run.

use std::time::Duration;

use dragonpost::notation::{builtin_variant, coordinates, san};
use dragonpost::rules::{Game, Move, Position};

use crate::stand_in::*;

struct Match {
    thread: u64,
    players: [Member; 2],
    /// The moves known to be stored.
    game: Game,
    /// A move that was sent, and has not been seen on a board.
    pending: Option<Move>,
    random: fastrand::Rng,
}

impl Match {
    fn announcement(&self, mv: Move) -> String {
        let (position, ply) = (self.game.position(), self.game.moves().len());
        format!(
            "played **{}{} {}**",
            position.move_number(),
            if ply % 2 == 0 { "." } else { "..." },
            san(position, mv)
        )
    }

    /// Waits for the board of the pending move.
    async fn see_board(&mut self, discord: &Discord) {
        if let Some(mv) = self.pending {
            discord.posted(self.thread, &self.announcement(mv)).await;
            self.game.play(mv).unwrap();
            self.pending = None;
        }
    }

    /// Plays for ever, by command and by mention, keeping clear of the end of the game.
    async fn play(&mut self, discord: &Discord) {
        loop {
            let (position, ply) = (self.game.position(), self.game.moves().len());
            let goes_on = |&mv: &Move| {
                let mut next = self.game.clone();
                next.play(mv).is_ok() && !next.status().is_over()
            };
            let mut moves = position.legal_moves();
            self.random.shuffle(&mut moves);
            let Some(mv) = moves.into_iter().find(goes_on) else {
                return std::future::pending().await;
            };
            let letter = position
                .variant()
                .piece_type(position.piece_at(mv.from()).unwrap().role)
                .letter();
            let text = format!("{letter}{}", coordinates(position, mv));
            if self.random.bool() {
                self.players[ply % 2].send_command(self.thread, "move", &[("move", &text)]);
            } else {
                self.players[ply % 2].say(self.thread, &format!("<@{BOT}> {text}"));
            }
            self.pending = Some(mv);
            self.see_board(discord).await;
        }
    }
}

#[tokio::test]
async fn every_acknowledged_move_survives_once_and_every_board_arrives() {
    let crashes: u64 = std::env::var("CRASHES").map_or(12, |count| count.parse().unwrap());
    let (mut bot, mut random) = (
        Bot::running(Route::Direct).await,
        fastrand::Rng::with_seed(9),
    );
    let discord = bot.discord.clone();
    let mut matches = Vec::new();
    for index in 0..4 {
        let players = [discord.member(10 + index), discord.member(20 + index)];
        let thread = discord
            .game(&players[0], &players[1], &[("variant", "courier-dragon")])
            .await;
        let game = Game::new(Position::start(&builtin_variant("courier-dragon").unwrap()));
        matches.push(Match {
            thread,
            players,
            game,
            pending: None,
            random: random.fork(),
        });
    }
    let mut unanswered = 0;
    for _ in 0..crashes {
        let play = futures::future::join_all(matches.iter_mut().map(|game| game.play(&discord)));
        _ = tokio::time::timeout(Duration::from_micros(random.u64(..120_000)), play).await;
        bot.kill();
        let mut connection = bot.connect().await;
        for (id, game) in (1..).zip(&mut matches) {
            let query =
                sqlx::query_scalar("SELECT coordinates FROM moves WHERE game = ? ORDER BY ply")
                    .bind(id);
            let stored: Vec<String> = query.fetch_all(&mut connection).await.unwrap();
            let mut expected: Vec<String> = game
                .game
                .history()
                .map(|(before, mv)| coordinates(before, mv))
                .collect();
            if let Some(mv) = game.pending {
                let is_acknowledged = discord.count(game.thread, &game.announcement(mv)) > 0;
                // A move that got no answer may have been stored or not.
                if is_acknowledged || stored.len() > expected.len() {
                    expected.push(coordinates(game.game.position(), mv));
                    unanswered += usize::from(!is_acknowledged);
                } else {
                    game.pending = None;
                }
            }
            assert_eq!(stored, expected);
        }
        // A restarted bot is not paced by what the last one sent.
        discord.world().last_second.clear();
        bot.start().await;
        for game in &mut matches {
            game.see_board(&discord).await;
        }
    }
    let moves: usize = matches.iter().map(|game| game.game.moves().len()).sum();
    assert!(moves > 0);
    println!(
        "{crashes} crashes, {moves} moves, {unanswered} of them stored before their board went out"
    );
}

#[tokio::test]
async fn a_kill_or_a_lost_answer_leaves_no_extra_thread() {
    let mut bot = Bot::running(Route::Direct).await;
    let (discord, ann) = (bot.discord.clone(), bot.discord.member(1));
    let threads = |world: &World| {
        world
            .channels
            .values()
            .filter(|channel| channel.name.starts_with("#1 "))
            .count()
    };
    discord.fail("POST /channels/11/threads", 1, Fault::NoAnswer);
    ann.command(GENERAL, "challenge", &[("level", "1"), ("color", "white")])
        .await;
    discord
        .until("the thread", |world| (threads(world) == 1).then_some(()))
        .await;
    bot.restart().await;
    let first = discord.home_of("begins").await;
    assert_eq!(threads(&discord.world()), 1);

    // The game's old thread is not mistaken for a new one.
    discord.fail("POST /channels/11/threads", 1, Fault::Error(502, 0));
    discord.fail("POST /channels/11/threads", 1, Fault::LostAnswer);
    ann.command(first, "admin move", &[("reason", "test")])
        .await;
    assert_ne!(discord.home_of("goes on here").await, first);
    assert_eq!(threads(&discord.world()), 2);
}
