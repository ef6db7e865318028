//! A server's own variants, its tournaments and who sees its games, through the real client.

use serde_json::json;

use crate::stand_in::{
    Channel, Discord, Fault, GENERAL, LOUNGE, Member, Message, OTHER_GENERAL, Route, SERVER,
    VIEW_CHANNEL,
};
use crate::table;

const MANAGE_SERVER: u64 = 1 << 5;
const DIAGRAM: &str = "files=6 ranks=6 pawn::fmWfcF::a2-f2 cannon::::a1,f1 rook::::b1 king::K::d1";

#[tokio::test]
async fn only_a_manager_adds_a_variant_and_only_their_server_has_it() {
    let (_bot, discord, mut ann, bo) = table(Route::Proxy).await;
    let options = [("file", DIAGRAM), ("name", "Little Cannons")];
    let draft = ann.command(GENERAL, "variant add", &options).await;
    assert!(
        !draft
            .says("Manage Server")
            .labels()
            .contains(&"Save".to_owned())
    );
    assert_eq!(draft.files.last().unwrap().name, "little-cannons.toml");
    ann.forge(&draft, r#"{"variant":[1,"save"]}"#)
        .await
        .says("Manage Server");
    let board = ann.press(&draft, "Play Black").await;
    assert_eq!(board.says("You are Black").private_to, Some(ann.id));
    let edit = discord.answer(ann.send_press(&draft, "Edit")).await.data;
    assert_eq!(edit["components"][0]["components"][0]["value"], DIAGRAM);
    ann.permissions = MANAGE_SERVER;
    let preview = ann.command(GENERAL, "variant add", &options).await;
    assert_eq!(preview.says("over exactly one piece").files.len(), 2);
    let form = discord
        .answer(ann.send_command(GENERAL, "variant add", &[]))
        .await
        .data;
    assert_eq!(form["components"][0]["components"][0]["style"], 2);
    let renamed = ann.fill(&preview, "Rename", "Small Cannons").await;
    bo.press(&renamed, "Save").await.says("Manage Server");
    ann.press(&renamed, "Save")
        .await
        .says("variant:small-cannons");

    assert_eq!(
        bo.suggest(GENERAL, "challenge", &[("variant", "small")])
            .await[0]
            .1,
        "small-cannons"
    );
    bo.command(OTHER_GENERAL, "challenge", &[("variant", "small-cannons")])
        .await
        .says("I don't know the variant");
    bo.command(GENERAL, "variant remove", &[("variant", "small-cannons")])
        .await
        .says("Manage Server");
    let thread = discord
        .game(&bo, &ann, &[("variant", "small-cannons")])
        .await;
    bo.play(thread, "Cxa5").await.says("1. Cxa5");
}

#[tokio::test]
async fn games_are_listed_and_shown_only_to_those_who_see_their_channel() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    discord.game(&ann, &bo, &[]).await;
    let mut cy = discord.member(3);
    cy.command(LOUNGE, "games", &[("member", "1")])
        .await
        .says("has 1 game")
        .says("#1 Dragon Wars");
    {
        let mut world = discord.world();
        let mut channel = world.channel_json(GENERAL);
        channel["permission_overwrites"] = json!([
            {"id": SERVER.to_string(), "type": 0, "allow": "0", "deny": VIEW_CHANNEL.to_string()},
            {"id": "55", "type": 0, "allow": VIEW_CHANNEL.to_string(), "deny": "0"},
        ]);
        world.dispatch("CHANNEL_UPDATE", channel);
    }
    ann.command(LOUNGE, "board", &[("game", "1")])
        .await
        .says("No moves yet");
    cy.command(LOUNGE, "games", &[("member", "1")])
        .await
        .says("has 0 games");
    cy.command(LOUNGE, "board", &[("game", "1")])
        .await
        .says("can't find that game");
    cy.roles.push(55);
    cy.command(LOUNGE, "games", &[("member", "1")])
        .await
        .says("has 1 game");
}

/// The thread of the game between two members, once it has begun.
async fn thread_of(discord: &Discord, a: &Member, b: &Member) -> u64 {
    let names = |message: &Message, member: &Member| {
        message.content.contains(&format!("<@{}> has", member.id))
    };
    let is_theirs = |message: &&Message| {
        message.content.contains("begins") && names(message, a) && names(message, b)
    };
    discord
        .until("a game", |world| {
            world
                .messages
                .iter()
                .find(is_theirs)
                .map(|message| message.channel)
        })
        .await
}

#[tokio::test]
async fn five_players_finish_a_round_robin_with_a_withdrawal_and_a_restart() {
    let (mut bot, discord, ..) = table(Route::Proxy).await;
    let members: Vec<Member> = (1..=5).map(|id| discord.member(id)).collect();
    let options = [
        ("name", "@everyone Cup"),
        ("clock", "3d"),
        ("variant", "chess"),
        ("games", "1"),
    ];
    let sign_up = members[0]
        .command(GENERAL, "tournament create", &options)
        .await;
    for member in &members {
        member
            .press(&sign_up, "Join")
            .await
            .says(&format!("{} player", member.id));
    }
    members[1]
        .press(&sign_up, "Start")
        .await
        .says("Only its organiser");
    members[0]
        .press(&sign_up, "Start")
        .await
        .says("has started");
    let crosstable = discord.posted(GENERAL, "0 of 10 games decided").await;

    // In the order of the Berger table, the higher number resigns.
    let resign = async |winner: usize, loser: usize| {
        let (thread, loser) = (
            thread_of(&discord, &members[winner - 1], &members[loser - 1]).await,
            &members[loser - 1],
        );
        loser
            .command(thread, "game abort", &[])
            .await
            .says("no abort");
        loser
            .press(&loser.command(thread, "resign", &[]).await, "Resign")
            .await;
    };
    // An event in which nobody moves has no winner.
    let first = thread_of(&discord, &members[1], &members[4]).await;
    members[1]
        .command(first, "move", &[("move", "e4")])
        .await
        .says("1. e4");
    resign(2, 5).await;
    resign(3, 4).await;
    bot.kill();
    bot.start().await;
    thread_of(&discord, &members[4], &members[2]).await;
    let question = members[4].press(&crosstable, "Withdraw").await;
    members[4]
        .press(&question, "Withdraw for good")
        .await
        .says("You have withdrawn");
    for (winner, loser) in [(1, 2), (1, 3), (2, 4), (1, 4), (2, 3)] {
        resign(winner, loser).await;
    }

    let ending = discord.posted(GENERAL, "is over").await;
    assert_eq!(
        (
            ending.says("<@1> wins, with 4 of 4").pinged.clone(),
            ending.files.len()
        ),
        (vec![1], 1)
    );
    let table = discord.posted(GENERAL, "final standings").await;
    table.says("1\\. <@1> **4**\n2\\. <@2> **3**\n3\\. <@3> **2**\n4\\. <@4> **1**\n5\\. <@5> **0**, withdrew");
    assert_eq!(
        (
            table.id,
            table.files.len(),
            discord.count(GENERAL, "is over")
        ),
        (crosstable.id, 1, 1)
    );
    let pgn =
        String::from_utf8(members[3].press(&table, "PGN").await.files[0].bytes.clone()).unwrap();
    assert_eq!(
        pgn.matches("[Event \"@everyone Cup\"]").count(),
        bot.number("SELECT count(*) FROM games").await as usize
    );
}

#[tokio::test]
async fn a_member_who_has_left_is_withdrawn_and_a_deleted_crosstable_is_posted_again() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let sign_up = ann
        .command(
            GENERAL,
            "tournament create",
            &[("name", "Cup"), ("clock", "1d")],
        )
        .await;
    for member in [&ann, &bo, &discord.member(3)] {
        member.press(&sign_up, "Join").await;
    }
    discord.world().departed.insert(3);
    ann.press(&sign_up, "Start").await;
    let first = discord.posted(GENERAL, "2 of 3 games decided").await;
    discord
        .world()
        .messages
        .retain(|message| message.id != first.says("<@3> **0**, withdrew").id);
    let thread = thread_of(&discord, &ann, &bo).await;
    bo.press(&bo.command(thread, "resign", &[]).await, "Resign")
        .await;
    assert_ne!(
        discord.posted(GENERAL, "final standings").await.id,
        first.id
    );
}

#[tokio::test]
async fn a_tournament_whose_channel_is_deleted_goes_on_in_the_games_channel() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let options = [
        ("name", "Cup"),
        ("clock", "1d"),
        ("rounds", "double"),
        ("games", "1"),
    ];
    let sign_up = ann.command(LOUNGE, "tournament create", &options).await;
    for (member, label) in [(&ann, "Join"), (&bo, "Join"), (&ann, "Start")] {
        member.press(&sign_up, label).await;
    }
    let thread = thread_of(&discord, &ann, &bo).await;
    discord.posted(LOUNGE, "0 of 2 games decided").await;
    discord.world().channels.remove(&LOUNGE);
    ann.command(
        GENERAL,
        "admin settings",
        &[("channel", &GENERAL.to_string())],
    )
    .await;
    bo.press(&bo.command(thread, "resign", &[]).await, "Resign")
        .await;
    discord.posted(GENERAL, "1 of 2 games decided").await;
    let is_second =
        |channel: &Channel| channel.parent == Some(GENERAL) && channel.name.starts_with("#2");
    discord
        .until("the second game", |world| {
            world.channels.values().any(is_second).then_some(())
        })
        .await;
}

#[tokio::test]
async fn a_name_that_looks_like_an_invite_stays_text() {
    let (_bot, discord, mut ann, _) = table(Route::Proxy).await;
    ann.permissions = MANAGE_SERVER;
    ann.command(
        GENERAL,
        "tournament create",
        &[("name", "discord.gg/abc"), ("clock", "1d")],
    )
    .await
    .says("gg/abc");
    let preview = ann
        .command(
            GENERAL,
            "variant add",
            &[("file", DIAGRAM), ("name", "discord.gg")],
        )
        .await;
    ann.press(&preview, "Save").await;
    ann.command(GENERAL, "challenge", &[("variant", "discordgg")])
        .await
        .says("challenges anyone");
    ann.play(GENERAL, "discord.gg/abc").await;
    assert!(
        discord
            .world()
            .messages
            .iter()
            .all(|message| !message.content.contains("discord.gg"))
    );
}

#[tokio::test]
async fn a_tournament_that_waits_for_its_threads_holds_up_no_other_game() {
    let (bot, discord, ann, bo) = table(Route::Direct).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    let sign_up = ann
        .command(
            LOUNGE,
            "tournament create",
            &[("name", "Cup"), ("clock", "1d"), ("games", "20")],
        )
        .await;
    for id in 100..132 {
        discord.member(id).press(&sign_up, "Join").await;
    }
    discord.fail(
        format!("POST /channels/{LOUNGE}/threads"),
        usize::MAX,
        Fault::Hang,
    );
    ann.press(&sign_up, "Start").await;
    bot.until("SELECT count(*) > 300 FROM games").await;
    ann.say(thread, &format!("<@{}> e4", crate::stand_in::BOT));
    discord.posted(thread, "played **1. e4").await;
    discord.game(&ann, &bo, &[]).await;
    let asked = discord
        .world()
        .requests
        .iter()
        .filter(|route| route.contains(&format!("/{LOUNGE}/threads")))
        .count();
    assert!(asked < 10, "{asked}");
    assert_eq!(
        bot.number("SELECT count(*) FROM games WHERE tournament AND running_since IS NOT NULL")
            .await,
        0
    );
}
