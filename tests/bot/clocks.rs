//! Clocks, reminders and outages, through the real client. `src/scenarios` has the details of each rule.

use crate::stand_in::*;
use crate::table;

fn deadline(message: &Message) -> i64 {
    message
        .content
        .split("<t:")
        .nth(1)
        .unwrap()
        .split(':')
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[tokio::test]
async fn a_late_player_is_reminded_warned_and_flagged() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[("clock", "3 days")]).await;
    ann.play(thread, "e4").await;
    let board = bo.play(thread, "e5").await;
    assert!((deadline(&board) - jiff::Timestamp::now().as_second() - 3 * 86400).abs() < 60);
    bot.settled().await;

    discord.world().channels.get_mut(&thread).unwrap().archived = true;
    bot.pass_hours(36.1).await;
    let reminder = discord.posted(thread, "a reminder").await;
    reminder
        .says("#1 Dragon Wars")
        .says("<@2>")
        .says("1... e5")
        .says(&format!("/channels/{SERVER}/{thread}"));
    assert!(
        reminder.pinged == [1] && !reminder.silent && !discord.world().channels[&thread].archived
    );
    ann.press(&reminder, "Snooze").await.says("Snoozed");

    bot.pass_hours(24.0).await;
    discord.posted(thread, "last warning").await;
    assert_eq!(discord.count(thread, "on time"), 0);
    bot.pass_hours(12.0).await;
    assert_eq!(
        discord
            .posted(thread, "**0-1** <@2> wins on time")
            .await
            .pinged,
        [1, 2]
    );
}

#[tokio::test]
async fn reminders_go_by_dm_and_fall_back_to_the_thread() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    let other = ann
        .command(
            OTHER_GENERAL,
            "challenge",
            &[("color", "white"), ("variant", "chess")],
        )
        .await;
    bo.press(&other, "Accept").await;
    let welcome = discord
        .until("the offer of settings", |world| {
            world
                .messages
                .iter()
                .find(|message| message.private_to == Some(1))
                .cloned()
        })
        .await;
    ann.press(&welcome, "Remind me by DM").await.says("by DM");
    bot.settled().await;

    bot.pass_hours(36.1).await;
    let dm = discord.world().dm(1);
    discord
        .posted(dm, "your move in 2 games")
        .await
        .says("#1 Dragon Wars")
        .says("#2 Chess");
    bot.settled().await;
    discord.fail(
        format!("/channels/{dm}/"),
        usize::MAX,
        Fault::Error(403, 50007),
    );
    bot.pass_hours(24.0).await;
    assert!(
        !discord
            .posted(thread, "last warning")
            .await
            .content
            .contains("Chess")
    );
    assert!(
        !discord
            .posted(other.id, "last warning")
            .await
            .content
            .contains("Dragon Wars")
    );

    let board = ann
        .press(
            &ann.command(dm, "games", &[])
                .await
                .says("Your move in 2 games")
                .clone(),
            "Next",
        )
        .await;
    ann.press(&board, "Skip").await.says("#2 Chess");
    ann.command(dm, "move", &[("move", "e4"), ("game", "2")])
        .await;
    assert_eq!(discord.posted(other.id, "1. e4").await.pinged, [2]);
}

#[tokio::test]
async fn an_outage_is_given_back_and_a_move_typed_in_it_is_offered() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    let (thread, quiet) = (
        discord.game(&ann, &bo, &[("clock", "1h")]).await,
        discord.game(&ann, &bo, &[]).await,
    );
    bot.settled().await;
    bot.kill();
    ann.say(thread, &format!("<@{BOT}> e4"));
    bo.say(thread, &format!("<@{BOT}> d4"));
    bot.sql("UPDATE service SET time_wall = time_wall - 5 * 86400000")
        .await;
    discord.world().channels.get_mut(&quiet).unwrap().archived = true;
    bot.start().await;

    let offer = discord.posted(thread, "I was offline when you typed").await;
    assert_eq!(
        (
            offer.says("1. e4").pinged.clone(),
            bot.number("SELECT count(*) FROM moves").await
        ),
        (vec![1], 0)
    );
    ann.press(&offer, "e4").await;
    discord
        .posted(thread, "played **1. e4**")
        .await
        .says("I was offline for 5d");
    assert!(!bo.play(thread, "e5").await.content.contains("offline"));
    assert_eq!(
        discord.count(thread, "remind") + discord.count(quiet, "remind"),
        0
    );
    assert!(
        !discord
            .world()
            .requests
            .contains(&format!("GET /channels/{quiet}/messages"))
    );
}

#[tokio::test]
async fn a_clock_starts_with_its_first_board() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    discord.fail("/threads", usize::MAX, Fault::Hang);
    bo.press(
        &ann.command(GENERAL, "challenge", &[("clock", "1h")]).await,
        "Accept",
    )
    .await;
    bot.pass_hours(5.0).await;
    ann.command(GENERAL, "games", &[])
        .await
        .says("waiting for its thread");
    discord.world().faults.clear();
    bot.restart().await;
    discord
        .posted(discord.home_of("begins").await, "Deadline")
        .await;
    bot.until("SELECT count(*) FROM games WHERE used = 0 AND running_since >= 5 * 3600000")
        .await;
}
