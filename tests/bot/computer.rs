//! Playing the computer, its review and its best move, through the real client.

use crate::stand_in::{BOT, Discord, GENERAL, Member, Message, Route};
use crate::table;

async fn begin(discord: &Discord, member: &Member, level: &str) -> u64 {
    let (me, before) = (BOT.to_string(), discord.world().messages.len());
    let options = [
        ("opponent", me.as_str()),
        ("level", level),
        ("color", "white"),
        ("variant", "chess"),
    ];
    member
        .command(GENERAL, "challenge", &options)
        .await
        .says("is on, unrated");
    let opening = |message: &&Message| message.content.contains("begins");
    discord
        .until("a thread", |world| {
            world.messages[before..]
                .iter()
                .find(opening)
                .map(|message| message.channel)
        })
        .await
}

async fn follow_up(discord: &Discord, text: &str) -> Message {
    discord
        .until(text, |world| {
            world
                .messages
                .iter()
                .rfind(|message| message.content.contains(text))
                .cloned()
        })
        .await
}

#[tokio::test]
async fn the_computer_answers_after_the_players_board_and_resumes_after_a_crash() {
    let (mut bot, discord, ann, _) = table(Route::Proxy).await;
    let thread = begin(&discord, &ann, "1").await;
    let own = ann.play(thread, "e4").await;
    let reply = discord
        .posted(thread, "Dragonpost level 1 played **1...")
        .await;
    assert!(
        reply.id > own.id
            && own.pinged.is_empty()
            && reply.pinged == [ann.id]
            && reply.files.len() == 1
    );

    let thread = begin(&discord, &ann, "5").await;
    ann.play(thread, "d4").await;
    bot.kill();
    assert_eq!(bot.number("SELECT count(*) FROM computer_turns").await, 1);
    bot.start().await;
    discord
        .posted(thread, "Dragonpost level 5 played **1...")
        .await;
}

#[tokio::test]
async fn a_review_and_a_best_move_follow_privately_with_their_pictures() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[("variant", "chess")]).await;
    for (member, text) in [(&ann, "f3"), (&bo, "e5"), (&ann, "g4")] {
        member.play(thread, text).await;
    }
    let board = bo.command(thread, "analyse", &[]).await;
    bo.press(&board, "Best move")
        .await
        .says("running game between people");
    let last = bo.play(thread, "Qh4").await;
    bo.press(&board, "Best move").await;
    let hint = follow_up(&discord, "Best move: **2... Qh4#**").await;
    assert_eq!((hint.private_to, hint.files.len()), (Some(bo.id), 1));

    ann.press(&last, "Review").await.says("going over");
    let review = follow_up(&discord, "Review of").await;
    review.says("**2. g4** was a blunder");
    assert_eq!(
        (review.private_to, review.files[0].name.as_str()),
        (Some(ann.id), "graph.png")
    );
    let retries = review
        .labels()
        .into_iter()
        .filter(|label| label.starts_with("Try again"))
        .count();
    assert_eq!(review.files.len(), retries + 2);
    assert!(review.files.last().unwrap().name.ends_with(".pgn"));
}

#[tokio::test]
async fn the_computer_moves_while_a_playtest_runs_and_shows_its_progress() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let options = [("variant", "courier-dragon")];
    let waiting = bo.command(GENERAL, "variant playtest", &options).await;
    waiting.says("0% done");
    bo.command(GENERAL, "variant playtest", &options)
        .await
        .says("You have a playtest running");
    let thread = begin(&discord, &ann, "1").await;
    ann.play(thread, "e4").await;
    discord
        .posted(thread, "Dragonpost level 1 played **1...")
        .await;
    let is_amended =
        |message: &Message| message.id == waiting.id && message.content != waiting.content;
    discord
        .until("progress", |world| {
            world.messages.iter().any(is_amended).then_some(())
        })
        .await;
    assert_eq!(discord.count(GENERAL, "White's score"), 0);
}
