//! Vote games, ladders and the channel for results, through the real client.

use std::time::Duration;

use crate::stand_in::*;
use crate::table;

const VOTERS: u64 = 200;

fn holder(discord: &Discord, id: u64, role: u64) -> Member {
    let mut member = discord.member(id);
    member.roles.push(role);
    member
}

#[tokio::test]
async fn a_vote_game_is_played_to_its_result_with_200_votes_at_once() {
    let (mut bot, discord, ann, _) = table(Route::Proxy).await;
    discord.world().latency = Duration::from_millis(100);
    let voter = |id: u64, role: u64| holder(&discord, id, role);
    let options = [
        ("variant", "chess"),
        ("team", "71"),
        ("against", "72"),
        ("quorum", "150"),
    ];
    ann.command(GENERAL, "vote-game", &options)
        .await
        .says("is on");
    let first = discord.posted(GENERAL, "White is voting").await;

    // One vote short of the quorum, so that none can come too late.
    let rush = |id: u64| {
        voter(1000 + id, 71).send_command(
            GENERAL,
            "vote",
            &[("move", if id < 149 { "f3" } else { "e4" })],
        )
    };
    for interaction in (0..VOTERS).map(rush).collect::<Vec<_>>() {
        discord
            .late_answer(interaction)
            .await
            .says("Your vote is for");
    }
    let tally = discord.posted(GENERAL, "200 votes so far").await;
    assert_eq!((tally.id, tally.pinged_roles.len()), (first.id, 0));
    voter(2, 72)
        .press(&tally, "Vote")
        .await
        .says("other side's turn");

    bot.restart().await;
    let changed = voter(1199, 71)
        .command(GENERAL, "vote", &[("move", "f3")])
        .await;
    changed.says("200 votes: **f3** 150 · **e4** 50");
    discord.posted(GENERAL, "**1. f3**").await;
    bot.sql("UPDATE vote_games SET quorum = 1").await;
    for (member, text, shown) in [
        (voter(2, 72), "e5", "1. f3 e5"),
        (voter(1007, 71), "g4", "2. g4"),
        (voter(2, 72), "Qh4", "by checkmate"),
    ] {
        member.command(GENERAL, "vote", &[("move", text)]).await;
        discord.posted(GENERAL, shown).await;
    }
    let end = discord.posted(GENERAL, "<@&72> wins by checkmate").await;
    end.says("White's move: <@1007> (2)");
    assert_eq!(end.files.len(), 1);
}

#[tokio::test]
async fn what_happens_in_a_hidden_channel_stays_out_of_votes_ladders_and_results() {
    let (mut bot, discord, ..) = table(Route::Proxy).await;
    let [ann, bo] = [1, 2].map(|id| holder(&discord, id, INSIDER));
    let outsider = discord.member(3);
    discord
        .world()
        .update(LOUNGE, |channel| channel.hidden = true);
    let settings = outsider
        .command(
            GENERAL,
            "admin settings",
            &[("results", &GENERAL.to_string())],
        )
        .await;

    ann.command(LOUNGE, "vote-game", &[("variant", "gothic")])
        .await;
    discord.posted(LOUNGE, "is voting").await;
    outsider
        .command(GENERAL, "vote", &[])
        .await
        .says("can't find a vote game");
    for step in ["open", "more", "export"] {
        outsider
            .forge(&settings, &format!(r#"{{"vote":[1,1,"{step}"]}}"#))
            .await
            .says("can't find a vote game");
    }
    for member in [&outsider, &ann] {
        member
            .command(GENERAL, "ladder", &[("action", "join")])
            .await;
    }
    ann.command(LOUNGE, "ladder", &[("challenge", "3")])
        .await
        .says("might not see");

    for (number, channel, variant) in [("1", LOUNGE, "gothic"), ("2", GENERAL, "chess")] {
        let challenge = ann
            .command(
                channel,
                "challenge",
                &[("opponent", "2"), ("variant", variant)],
            )
            .await;
        bo.press(&challenge, "Accept").await;
        ann.command(
            channel,
            "admin adjudicate",
            &[("result", "draw"), ("reason", "test"), ("game", number)],
        )
        .await;
    }
    bot.settled().await;
    bot.kill();
    let week = 7 * 24 * 3_600_000_i64;
    bot.sql(&format!(
        "UPDATE games SET ended_wall = ended_wall - {week};
         UPDATE bulletins SET results_wall = results_wall - {week}, week_wall = week_wall - {week}, due = 0"
    )).await;
    bot.start().await;
    discord
        .posted(GENERAL, "The week in this server")
        .await
        .says("1 game ended");
    assert_eq!(
        (
            discord.count(GENERAL, "drew."),
            discord.count(GENERAL, "Gothic")
        ),
        (2, 0)
    );
}
