//! A Discord that is slow, and members whose requests are.

use std::time::Duration;

use crate::stand_in::*;
use crate::{mating_game, table};

const CROWDED: &str = include_str!("../data/crowded.toml");

#[tokio::test]
async fn whole_games_are_played_in_two_servers_of_a_slow_and_awkward_discord() {
    let mut bot = Bot::new(Route::Direct).await;
    let discord = bot.discord.clone();
    {
        let mut world = discord.world();
        (world.latency, world.is_odd) = (Duration::from_millis(300), true);
        world.channels.get_mut(&OTHER_GENERAL).unwrap().denied = READ_HISTORY | CREATE_THREADS;
    }
    discord.fail(format!("/channels/{GENERAL}/messages/"), 1, Fault::Wait(2));
    bot.start().await;
    let play = async |channel: u64, players: [Member; 2]| {
        let challenge = players[0]
            .command(
                channel,
                "challenge",
                &[("color", "white"), ("variant", "chess")],
            )
            .await;
        players[1].press(&challenge, "Accept").await;
        let home = if channel == GENERAL {
            challenge.id
        } else {
            channel
        };
        discord.posted(home, "begins").await;
        for (ply, text) in ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]
            .into_iter()
            .enumerate()
        {
            if ply % 3 == 0 {
                players[ply % 2].say(home, &format!("<@{BOT}> {text}"));
            } else {
                players[ply % 2].play(home, text).await;
            }
            discord.posted(home, &format!(" {text}**")).await;
        }
        discord.posted(home, "wins by checkmate").await;
    };
    let pair = |first: u64| [discord.member(first), discord.member(first + 1)];
    tokio::join!(play(GENERAL, pair(1)), play(OTHER_GENERAL, pair(3)));
}

#[tokio::test]
async fn a_gif_arrives_however_long_its_upload_takes() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[("variant", "chess")]).await;
    let mut board = Message::default();
    for (text, player) in mating_game("chess")
        .into_iter()
        .zip([&ann, &bo].into_iter().cycle())
    {
        board = player.play(thread, text).await;
    }
    let size = ann
        .command(thread, "export", &[("format", "gif")])
        .await
        .files[0]
        .bytes
        .len();
    discord.world().upload_speed = Some(size as u32 * 10 / 35);
    let (by_command, by_button) = tokio::join!(
        ann.command(thread, "export", &[("format", "gif")]),
        bo.press_and_wait(&board, "Replay")
    );
    assert_eq!(
        (by_command.private_to, by_command.files[0].bytes.len()),
        (Some(1), size)
    );
    assert_eq!(
        (by_button.private_to, by_button.files[0].name.as_str()),
        (Some(2), "game.gif")
    );

    discord.world().upload_speed = None;
    discord.fail("/callback", 1, Fault::Error(502, 0));
    assert_eq!(
        ann.command(thread, "export", &[("format", "gif")])
            .await
            .files[0]
            .bytes
            .len(),
        size
    );
}

#[tokio::test]
async fn a_request_that_takes_long_is_deferred() {
    let (bot, discord, ann, _) = table(Route::Proxy).await;
    ann.command(GENERAL, "help", &[]).await;
    // Its file takes a round trip to fetch, and the write that follows waits half a second for a lock.
    let mut other = bot.connect().await;
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut other)
        .await
        .unwrap();
    discord.world().download_time = Duration::from_millis(1200);
    let id = ann.send_command(GENERAL, "analyse", &[("file", "1. e4 e5")]);
    assert_eq!(
        discord.late_answer(id).await.says("busy").private_to,
        Some(1)
    );
    assert_eq!(discord.world().deferrals, 1);
}

#[tokio::test]
async fn a_crowded_position_is_suggested_read_and_planned_in() {
    let (_bot, discord, mut ann, bo) = table(Route::Proxy).await;
    ann.permissions = 1 << 5;
    ann.press(
        &ann.command(GENERAL, "variant add", &[("file", CROWDED)])
            .await,
        "Save",
    )
    .await
    .says("is saved");
    let thread = discord.game(&ann, &bo, &[("variant", "swarm")]).await;
    let suggested = ann.suggest(thread, "move", &[("move", "")]).await;
    assert_eq!(suggested.len(), 25);
    ann.command(thread, "if", &[("line", "h5 a6 h6")])
        .await
        .says("after your 1. h5");
    ann.play(thread, &suggested[0].1).await.says("played");
}
