//! The daily puzzle, through the real client.

use std::time::Duration;

use crate::stand_in::{GENERAL, Route};
use crate::table;

#[tokio::test]
async fn the_daily_puzzle_is_solved_in_private_across_a_restart() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    discord.world().latency = Duration::from_millis(100);
    let moderator = discord.member(9);
    moderator
        .command(
            GENERAL,
            "admin settings",
            &[("puzzles", &GENERAL.to_string())],
        )
        .await;
    let post = discord.posted(GENERAL, "The daily puzzle").await;
    assert!(post.files.len() == 1 && post.pinged.is_empty());
    // A longer puzzle may be chosen, or a shorter. This one has a step on each side of the restart.
    bot.sql("UPDATE puzzles SET line = '3hk3/2f2pHf/3p4/3P4/5P2/5P2/3P4/4K1Fd w - - 1 22\tf4e6 f7e6 d5e6\tadvantage'").await;

    let board = ann.press(&post, "Solve it").await;
    assert_eq!(board.private_to, Some(ann.id));
    let board = ann.fill(&board, "Type it", "f4e6").await;
    board.says("That's right");
    bot.restart().await;
    let end = ann.fill(&board, "Type it", "d5e6").await;
    end.says("Solved!");
    assert_eq!(end.private_to, Some(ann.id));

    let counted = discord.posted(GENERAL, "One member has solved it").await;
    assert_eq!(
        (counted.id, discord.count(GENERAL, "The daily puzzle")),
        (post.id, 1)
    );
    assert!(
        !bo.press(&counted, "Solve it")
            .await
            .content
            .contains("So far")
    );
}
