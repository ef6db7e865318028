//! Discord misbehaving, with serenity's rate limiter on as in production.

use serde_json::json;

use crate::stand_in::*;
use crate::table;

const ALWAYS: usize = usize::MAX;

fn messages(channel: u64) -> String {
    format!("POST /channels/{channel}/messages")
}

fn mention(text: &str) -> String {
    format!("<@{BOT}> {text}")
}

#[tokio::test]
async fn passing_faults_deliver_a_board_exactly_once() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    let faults = [
        Fault::RateLimit { global: false },
        Fault::RateLimit { global: true },
        Fault::Error(503, 0),
        Fault::LostAnswer,
        Fault::Error(400, 50083),
    ];
    for (ply, (fault, text)) in faults
        .into_iter()
        .zip(["a3", "a6", "b3", "b6", "c3"])
        .enumerate()
    {
        discord.fail(messages(thread), 1, fault);
        [&ann, &bo][ply % 2].say(thread, &mention(text));
        discord.posted(thread, &format!(" {text}**")).await;
        bot.settled().await;
        assert_eq!(discord.count(thread, ""), ply + 2, "{fault:?}");
    }
}

#[tokio::test]
async fn a_hung_channel_delays_no_other_and_is_tried_again() {
    let (_bot, discord, ann, bo) = table(Route::Direct).await;
    let (hung, sound) = (
        discord.game(&ann, &bo, &[]).await,
        discord.game(&ann, &bo, &[]).await,
    );
    discord.fail(messages(hung), 1, Fault::Hang);
    ann.say(hung, &mention("e4"));
    discord
        .until("the hung request", |world| {
            (world.faults[0].1 == 0).then_some(())
        })
        .await;
    ann.say(sound, &mention("d4"));
    discord.posted(sound, "1. d4").await;
    assert_eq!(discord.count(hung, "1. e4"), 0);
    discord.posted(hung, "1. e4").await;
}

#[tokio::test]
async fn an_action_stands_when_its_interaction_has_expired() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    for (ply, (code, text)) in [(10062, "a3"), (10015, "a6"), (50027, "b3")]
        .into_iter()
        .enumerate()
    {
        discord.fail("/callback", 1, Fault::Error(404, code));
        [&ann, &bo][ply % 2].send_command(thread, "move", &[("move", text)]);
        assert_eq!(
            discord
                .posted(thread, &format!(" {text}**"))
                .await
                .pinged
                .len(),
            1
        );
    }
    discord.fail("/callback", 1, Fault::Error(404, 10062));
    ann.send_command(LOUNGE, "challenge", &[]);
    discord.posted(LOUNGE, "challenges anyone").await;

    // "Already answered" means that an earlier try got through.
    discord.fail("/callback", 1, Fault::Error(400, 40060));
    bo.send_command(thread, "move", &[("move", "b6")]);
    discord
        .until("the refusal", |world| {
            world.faults.iter().all(|fault| fault.1 == 0).then_some(())
        })
        .await;
    bot.settled().await;
    assert_eq!(
        (
            discord.count(thread, "b6"),
            bot.number("SELECT count(*) FROM moves").await
        ),
        (0, 4)
    );
}

#[tokio::test]
async fn refused_files_become_a_text_board_and_an_invalid_message_blocks_nothing() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    discord.fail(messages(thread), 1, Fault::Error(403, 400_001));
    ann.say(thread, &mention("e4"));
    assert!(
        discord
            .posted(thread, "1. e4")
            .await
            .says("h g f e d c b a")
            .files
            .is_empty()
    );
    discord.fail("/callback", 1, Fault::Error(413, 40005));
    bo.play(thread, "e5").await.says("a b c d e f g h");

    discord.fail(messages(thread), 1, Fault::Error(400, 50035));
    ann.say(thread, &mention("d4"));
    bot.logged("the request was invalid").await;
    ann.command(GENERAL, "draw", &[]).await;
    discord.posted(thread, "offers a draw").await;
}

#[tokio::test]
async fn automod_gets_a_second_try_without_members_text() {
    let (_bot, discord, ann, bo) = table(Route::Direct).await;
    discord.fail("/threads", 1, Fault::Error(400, 200_001));
    let thread = discord.game(&ann, &bo, &[]).await;
    assert_eq!(discord.world().channels[&thread].name, "#1 Dragon Wars");
    discord.fail(messages(thread), 1, Fault::Error(400, 200_000));
    ann.command(thread, "admin abort", &[("reason", "rude words")])
        .await;
    assert_eq!(
        discord.posted(thread, "A moderator aborted").await.content,
        "A moderator aborted #1 Dragon Wars."
    );
}

#[tokio::test]
async fn a_thread_is_opened_once_and_replaced_when_deleted_or_locked() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    discord.fail("/threads", 1, Fault::LostAnswer);
    let thread = discord.game(&ann, &bo, &[]).await;
    let threads = |world: &World| {
        world
            .channels
            .iter()
            .filter(|(_, channel)| channel.parent == Some(GENERAL))
            .map(|(&id, _)| id)
            .collect::<Vec<_>>()
    };
    assert_eq!(threads(&discord.world()), [thread]);
    bot.settled().await;

    discord.world().channels.remove(&thread);
    discord.world().dispatch(
        "THREAD_DELETE",
        json!({"id": thread.to_string(), "guild_id": SERVER.to_string(), "parent_id": GENERAL.to_string(), "type": 11}),
    );
    let second = discord
        .until("a new thread", |world| threads(world).pop())
        .await;
    assert_eq!(discord.posted(second, "Deadline").await.pinged, [1]);
    bot.settled().await;

    discord.world().channels.remove(&second);
    ann.play(GENERAL, "e4").await;
    let third = discord
        .until("a third thread", |world| threads(world).pop())
        .await;
    discord.posted(third, "1. e4").await;

    discord.fail(messages(third), ALWAYS, Fault::Error(403, 160_005));
    bo.play(LOUNGE, "e5").await;
    assert_eq!(discord.posted(GENERAL, "1... e5").await.pinged, [1]);
}

#[tokio::test]
async fn a_game_out_of_reach_is_paused_and_comes_back() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    ann.play(thread, "e4").await;
    discord.fail(messages(thread), ALWAYS, Fault::Error(403, 50013));
    bo.play(LOUNGE, "e5").await;
    bot.until("SELECT count(*) FROM games WHERE NOT reachable")
        .await;
    // A move answered by its interaction must not end the attempts.
    ann.play(thread, "d4").await.says("The clock is paused");

    bot.pass_hours(24.0 * 20.0).await;
    let mut moderator = discord.member(9);
    moderator.app_permissions = ALL_PERMISSIONS & !(1 << 38 | 1 << 15);
    moderator
        .command(thread, "admin check", &[])
        .await
        .says("**Attach Files** and **Send Messages in Threads**")
        .says("paused: #1");
    discord.world().faults.clear();
    while discord.count(thread, "its clock is running") == 0 {
        discord
            .member(9)
            .command(thread, "admin check", &[])
            .await
            .says("every permission");
        tokio::time::sleep(std::time::Duration::from_millis(250)).await;
    }
    assert_eq!(
        discord
            .posted(thread, "its clock is running")
            .await
            .says("Deadline")
            .pinged,
        [2]
    );
    bot.until("SELECT count(*) FROM games WHERE reachable AND ending IS NULL AND used < 60000")
        .await;
}

#[tokio::test]
async fn a_locked_forum_post_is_replaced_and_no_board_is_lost() {
    let (_bot, discord, ann, bo) = table(Route::Direct).await;
    bo.press(
        &ann.command(FORUM_POST, "challenge", &[("color", "white")])
            .await,
        "Accept",
    )
    .await;
    let holding = async |text: &str| {
        let is_board =
            |message: &&Message| message.private_to.is_none() && message.content.contains(text);
        discord
            .until(text, |world| {
                world
                    .messages
                    .iter()
                    .find(is_board)
                    .map(|message| message.channel)
            })
            .await
    };
    let first = holding("begins").await;
    discord.fail(messages(first), ALWAYS, Fault::Error(403, 160_005));
    ann.play(GENERAL, "e4").await;
    let second = holding("played **1. e4").await;
    assert!(second != first && discord.world().channels[&second].parent == Some(FORUM));
}

#[tokio::test]
async fn a_flag_waits_ten_minutes_for_its_warning() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[("clock", "1h")]).await;
    bot.settled().await;
    discord.fail(messages(thread), ALWAYS, Fault::Hang);
    bot.pass_hours(0.95).await;
    bot.until("SELECT count(*) FROM games WHERE warned").await;
    bot.pass_hours(0.1).await;
    bot.until("SELECT count(*) FROM games WHERE wake_at > 3700000")
        .await;
    assert_eq!(
        bot.number("SELECT count(*) FROM games WHERE ending IS NULL")
            .await,
        1
    );
    bot.pass_hours(0.15).await;
    bot.until("SELECT count(*) FROM games WHERE ending = 'aborted'")
        .await;
}

#[tokio::test]
async fn dms_opened_too_fast_are_retried_and_the_channel_is_kept() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    discord.game(&ann, &bo, &[]).await;
    ann.command(GENERAL, "settings", &[("reminders", "dm")])
        .await;
    discord.fail("/users/@me/channels", 1, Fault::Error(400, 40003));
    let dm = discord.world().dm(1);
    for (hours, text) in [(37.0, "a reminder"), (24.0, "last warning")] {
        bot.pass_hours(hours).await;
        discord.posted(dm, text).await;
        bot.settled().await;
    }
    assert_eq!(
        discord
            .world()
            .requests
            .iter()
            .filter(|route| route.contains("/users/@me/channels"))
            .count(),
        2
    );
}

#[tokio::test]
async fn a_flood_of_notices_is_paced_with_boards_first() {
    let (mut bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[("clock", "none")]).await;
    bot.kill();
    bot.sql(&format!(
        "WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 219) INSERT INTO players (id, user, name) SELECT i, i, 'p' FROM n;
         INSERT INTO games (server, parent, channel, ruleset, start, white, black, started_wall, to_move, control, white_time, black_time, turn_began, running_since, wake_at)
         SELECT {SERVER}, {LOUNGE}, {LOUNGE}, 1, start, players.id, 1, 0, players.id, '3d', 259200000, 259200000, 0, -130000000, 0 FROM players, games WHERE players.id >= 100"
    ))
    .await;
    bot.start().await;
    discord.posted(LOUNGE, "a reminder").await;
    ann.say(thread, &mention("e4"));
    discord.posted(thread, "1. e4").await;
    assert!(discord.count(LOUNGE, "a reminder") < 120);
    bot.settled().await;
    assert_eq!(discord.count(LOUNGE, "a reminder"), 120);
}

#[tokio::test]
async fn a_dropped_session_resumes_and_an_invalid_one_starts_afresh() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    discord.world().cut(Frame::Close(4000));
    ann.say(thread, &mention("e4"));
    discord.posted(thread, "played **1. e4").await;
    assert_eq!(discord.world().resumes, 1);

    discord
        .world()
        .cut(Frame::Json(json!({"op": 9, "d": false})));
    bo.say(thread, &mention("e5"));
    bo.press(
        &discord.posted(thread, "I was offline when you typed").await,
        "e5",
    )
    .await;
    discord.posted(thread, "played **1... e5").await;
    assert_eq!(discord.world().identifies, 2);
    bot.until("SELECT count(*) FROM outages WHERE length > 1000")
        .await;

    discord
        .world()
        .dispatch("INTERACTION_CREATE", json!({"token": "secret"}));
    bot.logged("an event could not be read").await;
}

#[tokio::test]
async fn fatal_close_codes_end_the_program_with_the_cause() {
    let run = async |code: u16, cause: &str, identifies: usize| {
        let mut bot = Bot::new(Route::Direct).await;
        bot.discord.world().refuse_identify = Some(code);
        bot.spawn(bot.program());
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(
            bot.log().contains(cause) && bot.discord.world().identifies <= identifies,
            "{}",
            bot.log()
        );
    };
    tokio::join!(
        run(4004, "rejected the token", 1),
        run(4013, "closed the gateway", 1),
        run(4011, "giving up", 7)
    );
}

#[tokio::test]
async fn a_withdrawn_intent_is_done_without() {
    let mut bot = Bot::new(Route::Direct).await;
    bot.discord.world().content_intent = true;
    bot.start().await;
    bot.discord.world().content_intent = false;
    bot.discord.world().cut(Frame::Close(4014));
    bot.discord
        .until("a second session", |world| {
            (world.socket.is_some() && world.intents & 1 << 15 == 0).then_some(())
        })
        .await;
    bot.discord
        .member(1)
        .command(GENERAL, "help", &[])
        .await
        .says("Dragonpost");
}

#[tokio::test]
async fn a_first_board_that_automod_blocks_still_pings_both_players() {
    let (_bot, discord, ann, bo) = table(Route::Direct).await;
    let challenge = ann
        .command(GENERAL, "challenge", &[("color", "white")])
        .await;
    discord.fail(messages(challenge.id), 1, Fault::Error(400, 200_000));
    bo.press(&challenge, "Accept").await;
    assert_eq!(
        discord.posted(challenge.id, "Game #1 begins").await.pinged,
        [1, 2]
    );
}
