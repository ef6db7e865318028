//! What Discord really sends, and servers that are not set up as the bot would like.

use serde_json::json;

use crate::servers::join;
use crate::stand_in::*;
use crate::table;

#[tokio::test]
async fn an_application_that_serenity_cannot_parse_starts_and_an_endpoint_is_named() {
    let mut bot = Bot::new(Route::Proxy).await;
    let odd = json!({"guild": {"id": "10"}, "install_params": {"scopes": ["openid"], "permissions": "0"},
        "interactions_endpoint_url": "https://a.example/interactions"});
    bot.discord.world().application = odd.as_object().unwrap().clone();
    bot.start().await;
    assert!(
        bot.log().contains("Interactions Endpoint URL"),
        "{}",
        bot.log()
    );
}

#[tokio::test]
async fn objects_that_serenity_rejects_hide_no_server_member_or_thread() {
    let mut bot = Bot::new(Route::Direct).await;
    bot.discord.world().is_odd = true;
    bot.start().await;
    let discord = bot.discord.clone();
    let (ann, bo) = (discord.member(1), discord.member(2));
    let thread = discord.game(&ann, &bo, &[]).await;
    ann.say(thread, &format!("<@{BOT}> e4"));
    discord.posted(thread, "played **1. e4").await;
    bot.settled().await;
    discord
        .member(3)
        .command(LOUNGE, "board", &[("game", "1")])
        .await
        .says("1. e4");

    discord
        .world()
        .dispatch("GUILD_DELETE", json!({"id": SERVER.to_string()}));
    bot.until("SELECT count(*) FROM notices WHERE attempts > 0")
        .await;
    join(&discord, SERVER);
    discord.posted(thread, "its clock is running").await;
    assert_eq!(
        bot.number("SELECT count(*) FROM servers WHERE removed_at IS NOT NULL")
            .await,
        0
    );
}

#[tokio::test]
async fn a_game_in_a_media_channel_gets_a_post() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let post = discord.world().add_thread(MEDIA, 11);
    bo.press(&ann.command(post, "challenge", &[]).await, "Accept")
        .await;
    let home = discord.home_of("begins").await;
    assert!(home != post && discord.world().channels[&home].parent == Some(MEDIA));
}

#[tokio::test]
async fn an_activitys_entry_point_is_kept() {
    let mut bot = Bot::new(Route::Proxy).await;
    bot.discord.world().entry_point =
        Some(json!({"id": "7", "type": 4, "name": "launch", "description": "", "handler": 2}));
    bot.start().await;
    bot.discord
        .member(1)
        .command(GENERAL, "help", &[])
        .await
        .says("Dragonpost");
}

#[tokio::test]
async fn an_unreachable_gateway_is_logged() {
    let mut bot = Bot::new(Route::Proxy).await;
    bot.discord.world().has_no_gateway = true;
    bot.spawn(bot.program());
    bot.logged("cannot reach Discord's gateway").await;
}

#[tokio::test]
async fn a_thread_that_is_archived_and_locked_gives_way_to_its_parent() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    discord.world().channels.get_mut(&thread).unwrap().locked = true;
    ann.play(LOUNGE, "e4").await;
    assert_eq!(discord.posted(GENERAL, "played **1. e4").await.pinged, [2]);
}

#[tokio::test]
async fn a_typed_move_is_answered_without_read_message_history() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    discord.world().channels.get_mut(&GENERAL).unwrap().denied = READ_HISTORY;
    ann.say(thread, &format!("<@{BOT}> Ke3"));
    discord.posted(thread, "can't reach e3").await;
}

#[tokio::test]
async fn a_missing_permission_is_named_before_anything_begins() {
    let (bot, discord, ann, bo) = table(Route::Proxy).await;
    let challenge = ann.command(LOUNGE, "challenge", &[]).await;
    let cup = [("name", "Cup"), ("clock", "1d")];
    for (denied, name) in [
        (VIEW_CHANNEL, "**View Channel**"),
        (SEND_IN_THREADS, "**Send Messages in Threads**"),
    ] {
        discord
            .world()
            .update(LOUNGE, |channel| channel.denied = denied);
        ann.command(LOUNGE, "challenge", &[]).await.says(name);
        ann.command(LOUNGE, "challenge", &[("level", "1")])
            .await
            .says(name);
        ann.command(LOUNGE, "tournament create", &cup)
            .await
            .says(name);
        bo.press(&challenge, "Accept").await.says(name);
    }
    ann.command(
        GENERAL,
        "admin settings",
        &[("channel", &LOUNGE.to_string())],
    )
    .await;
    ann.command(GENERAL, "challenge", &[]).await.says(&format!(
        "<#{LOUNGE}>, where I lack **Send Messages in Threads**"
    ));
    assert_eq!(
        bot.number("SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM tournaments)")
            .await,
        0
    );

    // Without any threads, a game is played in the channel itself. The challenge has stayed open.
    discord.world().update(LOUNGE, |channel| {
        channel.denied = SEND_IN_THREADS | CREATE_THREADS
    });
    bo.press(&challenge, "Accept")
        .await
        .says("Challenge accepted");
    discord.posted(LOUNGE, "begins").await;
}

#[tokio::test]
async fn the_greeting_goes_straight_to_a_channel_that_takes_it() {
    let (_bot, discord, ..) = table(Route::Proxy).await;
    for id in 100..=120 {
        let denied = if id == 120 { 0 } else { VIEW_CHANNEL };
        discord.world().channels.insert(
            id,
            Channel {
                server: Some(OTHER_SERVER),
                denied,
                ..Channel::default()
            },
        );
    }
    discord
        .world()
        .update(OTHER_GENERAL, |channel| channel.denied = SEND_MESSAGES);
    join(&discord, OTHER_SERVER);
    discord.posted(120, "/admin check").await;
    assert_eq!(
        discord
            .world()
            .requests
            .iter()
            .filter(|route| route.ends_with("/messages"))
            .count(),
        1
    );
}

#[tokio::test]
async fn a_deleted_games_channel_is_forgotten() {
    let (bot, discord, ann, bo) = table(Route::Proxy).await;
    ann.command(
        GENERAL,
        "admin settings",
        &[("channel", &LOUNGE.to_string())],
    )
    .await;
    let lounge = discord.world().channel_json(LOUNGE);
    discord.world().channels.remove(&LOUNGE);
    discord.world().dispatch("CHANNEL_DELETE", lounge);
    bot.until("SELECT count(*) FROM servers WHERE channel IS NULL")
        .await;
    let thread = discord.game(&ann, &bo, &[]).await;
    assert_eq!(discord.world().channels[&thread].parent, Some(GENERAL));
}
