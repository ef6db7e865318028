//! A real browser against a member in Discord. The other browser tests are in `tests/web`.

use std::process::Command;

use super::{Table, assert_has};
use crate::mating_game;

#[tokio::test]
#[ignore = "needs Chromium and `npm ci` in tests/web; .ci/run runs it"]
async fn a_whole_game_is_played_by_touch_against_discord_through_a_restart() {
    let Table {
        mut bot,
        discord,
        thread,
        ann,
        bo,
        ..
    } = Table::new("dragon-wars").await;
    discord.world().latency = std::time::Duration::from_millis(50);
    let moves = mating_game("dragon-wars");
    let mut script = Command::new("node");
    script
        .current_dir("tests/web")
        .arg("play-white.js")
        .arg(ann.link(thread, &[]).await)
        .args(&moves);
    let white = tokio::task::spawn_blocking(move || script.status().unwrap());
    for (number, pair) in (1..).zip(moves.chunks(2)) {
        let board = discord
            .posted(thread, &format!("**{number}. {}**", pair[0]))
            .await;
        assert!(board.pinged.contains(&bo.id));
        if number == 2 {
            bot.restart().await;
        }
        if let Some(reply) = pair.get(1) {
            bo.play(thread, reply).await.says("played");
        }
    }
    assert!(white.await.unwrap().success());
    assert_has(discord.posted(thread, "checkmate").await.content, "wins");
}
