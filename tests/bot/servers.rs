//! Servers and members coming and going, and moderators.

use serde_json::json;

use crate::stand_in::*;
use crate::table;

pub fn join(discord: &Discord, server: u64) {
    let mut world = discord.world();
    let event = world.server_json(server, &jiff::Timestamp::now().to_string());
    world.dispatch("GUILD_CREATE", event);
}

#[tokio::test]
async fn a_new_server_gets_one_set_up_message() {
    let (mut bot, discord, ann, _) = table(Route::Direct).await;
    join(&discord, SERVER);
    join(&discord, SERVER);
    assert!(discord.posted(GENERAL, "/admin check").await.silent);
    bot.restart().await;
    join(&discord, SERVER);
    ann.command(GENERAL, "help", &[]).await;
    assert_eq!(
        (discord.count(GENERAL, ""), discord.count(OTHER_GENERAL, "")),
        (1, 0)
    );
}

#[tokio::test]
async fn admin_is_for_those_who_manage_the_server() {
    let (_bot, discord, ann, bo) = table(Route::Direct).await;
    let registered = discord
        .world()
        .commands
        .as_array()
        .unwrap()
        .iter()
        .find(|command| command["name"] == "admin")
        .unwrap()
        .clone();
    assert_eq!(
        (
            &registered["default_member_permissions"],
            &registered["contexts"]
        ),
        (&json!("32"), &json!([0]))
    );

    let moderator = discord.member(9);
    moderator
        .command(
            GENERAL,
            "admin settings",
            &[("channel", &FORUM.to_string())],
        )
        .await
        .says(&format!("<#{FORUM}>"));
    bo.press(
        &ann.command(GENERAL, "challenge", &[("color", "white")])
            .await,
        "Accept",
    )
    .await;
    let home = async |text: &str| {
        discord
            .until(text, |world| {
                world
                    .messages
                    .iter()
                    .find(|message| message.content.contains(text))
                    .map(|message| message.channel)
            })
            .await
    };
    let post = home("begins").await;
    assert_eq!(discord.world().channels[&post].parent, Some(FORUM));

    moderator
        .command(
            post,
            "admin move",
            &[
                ("reason", "@everyone **tidying** https://a.example"),
                ("channel", &LOUNGE.to_string()),
            ],
        )
        .await;
    let thread = home("goes on here").await;
    discord
        .posted(
            thread,
            "Their reason: ＠everyone \\*\\*tidying\\*\\* https:\u{200b}//",
        )
        .await;
    assert_eq!(discord.world().channels[&thread].parent, Some(LOUNGE));

    // When its channel is deleted too, a game goes to the server's games channel.
    discord
        .world()
        .channels
        .retain(|&id, _| id != thread && id != LOUNGE);
    ann.play(GENERAL, "e4").await;
    let last = home("played **1. e4").await;
    assert_eq!(discord.world().channels[&last].parent, Some(FORUM));
}

#[tokio::test]
async fn the_clock_of_a_member_who_left_runs_on() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    ann.play(thread, "e4").await;
    bo.play(thread, "e5").await;
    discord.world().departed.insert(1);
    bo.command(thread, "game nudge", &[]).await;
    discord
        .posted(thread, "has left the server")
        .await
        .says("runs on");
    bot.pass_hours(73.0).await;
    discord.posted(thread, "last warning").await;
    bot.settled().await;
    bot.pass_hours(0.2).await;
    discord.posted(thread, "<@2> wins on time").await;
}

#[tokio::test]
async fn removal_pauses_a_servers_games_and_purges_them_after_thirty_days() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    let kept = ann
        .command(OTHER_GENERAL, "challenge", &[("clock", "none")])
        .await;
    discord.member(3).press(&kept, "Accept").await;
    bot.settled().await;
    discord.world().dispatch(
        "GUILD_DELETE",
        json!({"id": OTHER_SERVER.to_string(), "unavailable": true}),
    );
    discord
        .world()
        .dispatch("GUILD_DELETE", json!({"id": SERVER.to_string()}));
    bot.until("SELECT count(*) FROM games WHERE NOT reachable AND id = 1")
        .await;
    bot.until("SELECT count(*) FROM notices WHERE attempts > 0")
        .await;
    join(&discord, SERVER);
    discord.posted(thread, "its clock is running").await;
    bot.settled().await;

    // Removed while the bot is off.
    discord.world().servers = vec![OTHER_SERVER];
    bot.restart().await;
    bot.until("SELECT count(*) FROM games WHERE NOT reachable AND id = 1")
        .await;
    let sent = discord.count(thread, "");
    bot.pass_hours(24.0 * 29.9).await;
    ann.command(OTHER_GENERAL, "games", &[]).await;
    assert_eq!(
        (
            bot.number("SELECT count(*) FROM games WHERE ending IS NULL")
                .await,
            discord.count(thread, "")
        ),
        (2, sent)
    );
    bot.pass_hours(3.0).await;
    bot.until("SELECT count(*) = 1 AND min(id) = 2 FROM games")
        .await;
    assert_eq!(bot.number("SELECT sum(user) FROM players").await, 1 + 3);
}

#[tokio::test]
async fn a_member_is_held_to_the_limit_on_requests() {
    let (_bot, discord, ann, bo) = table(Route::Direct).await;
    let mut answer = ann.command(GENERAL, "games", &[]).await;
    ann.forge(&answer, "{\"game\":[0")
        .await
        .says("I don't know that button");
    for _ in 0..299 {
        answer = ann.command(GENERAL, "games", &[]).await;
    }
    answer.says("over 300 requests in a minute");
    bo.command(GENERAL, "games", &[]).await.says("no games");
    assert!(
        discord
            .world()
            .interactions
            .values()
            .all(|interaction| interaction.answer.is_some())
    );
}

#[tokio::test]
async fn moving_and_taking_back_does_not_lift_the_limit_on_requests() {
    let (_bot, discord, ann, _) = table(Route::Proxy).await;
    ann.command(GENERAL, "challenge", &[("level", "1"), ("color", "white")])
        .await;
    let thread = discord.home_of("begins").await;
    for round in 1..=3 {
        for _ in 0..97 {
            ann.command(thread, "vacation", &[])
                .await
                .says("not on vacation");
        }
        ann.play(thread, "e4").await;
        let answered = |world: &mut World| {
            world
                .public(thread)
                .filter(|board| board.content.contains("played **1. e4**"))
                .nth(round - 1)
                .cloned()
        };
        discord.until("the computer's answer", answered).await;
        ann.command(thread, "game takeback", &[])
            .await
            .says("taken back");
    }
    for _ in 0..3 {
        ann.command(thread, "vacation", &[]).await;
    }
    ann.play(thread, "e4").await.says("over 300 requests");
}
