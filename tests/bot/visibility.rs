//! One rule says who sees a game, a challenge or a tournament. Every listing, button and notice is held to it.

use crate::stand_in::*;
use crate::table;

/// What must never reach an outsider from the hidden channel.
const SECRETS: [&str; 4] = ["Gothic", "gothic", "Midnight", "rnbq"];

/// In the hidden channel or a thread of it: game 1 is finished, game 2 runs, challenge 3 is open, and so is a tournament.
async fn fill(discord: &Discord, channel: u64, ann: &Member, bo: &Member) {
    let options = [
        ("opponent", "2"),
        ("color", "white"),
        ("variant", "gothic"),
        ("rated", "false"),
    ];
    for _ in 0..2 {
        bo.press(&ann.command(channel, "challenge", &options).await, "Accept")
            .await
            .says("accepted");
    }
    discord.home_of("#2 Gothic Chess ·").await;
    bo.press(
        &bo.command(channel, "resign", &[("game", "1")]).await,
        "Resign",
    )
    .await;
    ann.command(channel, "challenge", &[("variant", "gothic")])
        .await;
    ann.command(
        channel,
        "tournament create",
        &[("name", "Midnight"), ("clock", "1d"), ("variant", "gothic")],
    )
    .await;
}

/// Whether each way of looking, from the general channel, shows something of what [`fill`] made.
async fn looks(member: &Member) -> Vec<(String, bool)> {
    let commands: [(&str, &[(&str, &str)]); 10] = [
        ("games", &[]),
        ("games", &[("member", "1")]),
        ("profile", &[("member", "1")]),
        ("board", &[("game", "2")]),
        ("export", &[("game", "1")]),
        ("export", &[("game", "2"), ("format", "fen")]),
        ("analyse", &[("game", "2")]),
        ("show", &[("square", "e1"), ("game", "2")]),
        ("tournament show", &[]),
        ("tournament show", &[("tournament", "#1")]),
    ];
    let buttons = [
        r#"{"show-challenge":3}"#,
        r#"{"challenge-rules":[3,null]}"#,
        r#"{"games-of":[1,0]}"#,
        r#"{"inbox":0}"#,
        r#"{"tournament":[1,"show"]}"#,
        r#"{"game":[2,null,"more"]}"#,
        r#"{"game":[2,null,{"history":0}]}"#,
        r#"{"game":[2,null,{"rules":null}]}"#,
        r#"{"game":[1,null,{"export":"gif"}]}"#,
        r#"{"game":[1,null,"review"]}"#,
    ];
    let shows = |message: Message| {
        let text = format!("{message:?}");
        SECRETS.iter().any(|secret| text.contains(secret))
    };
    let mut seen = Vec::new();
    for (name, options) in commands {
        seen.push((
            format!("/{name} {options:?}"),
            shows(member.command(GENERAL, name, options).await),
        ));
    }
    for id in buttons {
        let pad = member.command(GENERAL, "privacy", &[]).await;
        seen.push((id.to_owned(), shows(member.forge(&pad, id).await)));
    }
    let suggested = member
        .suggest(GENERAL, "tournament show", &[("tournament", "")])
        .await;
    seen.push(("tournament suggestions".to_owned(), !suggested.is_empty()));
    seen
}

async fn assert_sees(member: &Member, expected: bool) {
    let wrong: Vec<_> = looks(member)
        .await
        .into_iter()
        .filter(|look| look.1 != expected)
        .collect();
    assert_eq!(wrong, []);
}

fn insider(discord: &Discord, id: u64) -> Member {
    let mut member = discord.member(id);
    member.roles.push(INSIDER);
    member
}

#[tokio::test]
async fn a_hidden_channel_shows_nothing_to_an_outsider_and_all_to_an_insider() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    fill(&discord, LOUNGE, &ann, &bo).await;
    let mut outsider = discord.member(3);
    assert_sees(&outsider, false).await;
    assert_sees(&insider(&discord, 4), true).await;
    let pad = outsider.command(GENERAL, "help", &[]).await;
    outsider
        .forge(&pad, r#"{"challenge":[3,"accept"]}"#)
        .await
        .says("can't find that challenge");
    outsider
        .forge(&pad, r#"{"tournament":[1,"join"]}"#)
        .await
        .says("can't find that tournament");
    outsider.permissions = 1 << 5;
    assert_sees(&outsider, false).await;

    // An insider's own answers do not carry it out, either.
    assert_eq!(
        insider(&discord, 4)
            .command(GENERAL, "tournament join", &[])
            .await
            .says("Midnight")
            .private_to,
        Some(4)
    );
}

#[tokio::test]
async fn a_challenge_is_seen_where_it_was_posted_wherever_its_game_would_go() {
    let (_bot, discord, ann, _) = table(Route::Proxy).await;
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    ann.command(
        GENERAL,
        "admin settings",
        &[("channel", &GENERAL.to_string())],
    )
    .await;
    ann.command(LOUNGE, "challenge", &[]).await;
    ann.command(
        LOUNGE,
        "tournament create",
        &[("name", "Midnight"), ("clock", "1d")],
    )
    .await;
    discord
        .member(3)
        .command(GENERAL, "games", &[])
        .await
        .says("no games or challenges");
    discord
        .member(3)
        .command(GENERAL, "tournament show", &[])
        .await
        .says("can't find");
}

#[tokio::test]
async fn a_public_thread_is_seen_by_whoever_sees_its_parent_also_after_an_upgrade() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    fill(&discord, FORUM_POST, &ann, &bo).await;
    assert_sees(&discord.member(3), true).await;
    bot.kill();
    bot.sql("UPDATE threads SET parent = NULL, is_known = 0")
        .await;
    bot.start().await;
    bot.until("SELECT count(*) FROM threads WHERE is_known")
        .await;
    assert_sees(&discord.member(4), true).await;
    discord
        .world()
        .update(FORUM, |channel| channel.hidden = true);
    assert_sees(&discord.member(5), false).await;
}

#[tokio::test]
async fn a_private_thread_is_seen_only_from_inside() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.world().add_thread(GENERAL, 12);
    fill(&discord, thread, &ann, &bo).await;
    assert_sees(&discord.member(3), false).await;
    discord
        .member(3)
        .command(thread, "board", &[("game", "2")])
        .await
        .says("Gothic");
}

#[tokio::test]
async fn a_grouped_reminder_names_only_what_its_readers_may_see() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    let open = discord.game(&ann, &bo, &[]).await;
    let options = [("opponent", "2"), ("color", "white"), ("variant", "gothic")];
    for channel in [LOUNGE, FORUM_POST] {
        bo.press(
            &ann.command(
                channel,
                "challenge",
                &options[..2 + usize::from(channel == LOUNGE)],
            )
            .await,
            "Accept",
        )
        .await;
    }
    let hidden = discord.home_of("#2 Gothic Chess ·").await;
    discord.home_of("#3 Dragon Wars ·").await;
    bot.settled().await;
    bot.pass_hours(37.0).await;
    let reminder = discord.posted(open, "a reminder").await;
    assert!(
        !format!("{:?}", reminder.says("in 2 games").says("#3 Dragon Wars")).contains("Gothic")
    );
    discord.posted(hidden, "a reminder").await.says("Gothic");
}

#[tokio::test]
async fn a_hidden_channels_game_is_not_rehomed_in_a_public_one() {
    let (bot, discord, ann, bo) = table(Route::Proxy).await;
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    bo.press(
        &ann.command(LOUNGE, "challenge", &[("color", "white")])
            .await,
        "Accept",
    )
    .await;
    let thread = discord.home_of("begins").await;
    ann.command(
        GENERAL,
        "admin settings",
        &[("channel", &GENERAL.to_string())],
    )
    .await;
    discord
        .world()
        .channels
        .retain(|&id, _| id != thread && id != LOUNGE);
    ann.play(GENERAL, "e4").await;
    bot.until("SELECT count(*) FROM games WHERE NOT reachable")
        .await;
    assert!(
        discord
            .world()
            .channels
            .values()
            .all(|channel| channel.parent != Some(GENERAL))
    );
}

#[tokio::test]
async fn a_profile_counts_only_the_games_that_its_reader_may_see() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    for (channel, game) in [(LOUNGE, "1"), (GENERAL, "2"), (LOUNGE, "3")] {
        bo.press(&ann.command(channel, "challenge", &[]).await, "Accept")
            .await;
        bo.press(
            &bo.command(channel, "resign", &[("game", game)]).await,
            "Resign",
        )
        .await;
    }
    for (reader, won, games) in [
        (discord.member(3), "1 won", "(1 game)"),
        (insider(&discord, 4), "3 won", "(3 games)"),
        (bo, "3 won", "(3 games)"),
    ] {
        let profile = reader.command(GENERAL, "profile", &[("member", "1")]).await;
        assert_eq!(profile.says(games).content.matches(won).count(), 2);
        assert!(
            profile.files[0]
                .alt_text
                .contains(games.trim_matches(['(', ')']))
        );
        reader
            .command(GENERAL, "leaderboard", &[])
            .await
            .says(games);
    }
}

#[tokio::test]
async fn a_moderator_rules_on_a_hidden_game_without_being_shown_it() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    fill(&discord, LOUNGE, &ann, &bo).await;
    let (inside, outside) = (insider(&discord, 8), discord.member(9));
    inside
        .command(
            GENERAL,
            "admin abort",
            &[("reason", "Midnight"), ("game", "1")],
        )
        .await
        .says("#1 Gothic");
    outside
        .command(
            GENERAL,
            "admin move",
            &[("reason", "a look"), ("game", "2")],
        )
        .await
        .says("can't find");
    outside
        .command(
            GENERAL,
            "admin abort",
            &[("reason", "asked"), ("game", "2")],
        )
        .await
        .says("You aborted #2. ");
    assert!(
        !outside
            .command(GENERAL, "admin log", &[])
            .await
            .says("#2: asked")
            .content
            .contains("#1")
    );
    inside
        .command(GENERAL, "admin log", &[])
        .await
        .says("#1: Midnight");
}

#[tokio::test]
async fn a_hidden_games_rematch_and_a_hidden_tournaments_games_stay_hidden() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    fill(&discord, LOUNGE, &ann, &bo).await;
    let board = ann.command(GENERAL, "board", &[("game", "1")]).await;
    assert_eq!(
        ann.press(&board, "Rematch")
            .await
            .says("in its thread")
            .private_to,
        Some(1)
    );

    ann.command(
        GENERAL,
        "admin settings",
        &[("channel", &GENERAL.to_string())],
    )
    .await;
    for (member, command) in [
        (&ann, "tournament join"),
        (&bo, "tournament join"),
        (&ann, "tournament start"),
    ] {
        member.command(LOUNGE, command, &[]).await;
    }
    let thread = discord.home_of("#3 Gothic Chess ·").await;
    assert_eq!(discord.world().channels[&thread].parent, Some(LOUNGE));
}

#[tokio::test]
async fn a_game_that_is_moved_while_its_thread_opens_is_played_where_it_was_moved_to() {
    let (_bot, discord, ann, _) = table(Route::Direct).await;
    discord.fail(
        format!("POST /channels/{GENERAL}/threads"),
        1,
        Fault::Wait(2),
    );
    ann.command(GENERAL, "challenge", &[("level", "1")]).await;
    discord
        .until("the wait", |world| (world.faults[0].1 == 0).then_some(()))
        .await;
    ann.command(LOUNGE, "admin move", &[("reason", "test"), ("game", "1")])
        .await;
    let thread = discord.home_of("begins").await;
    assert_eq!(discord.world().channels[&thread].parent, Some(LOUNGE));
}
