//! The background loops that no member's request shows at work. The others are in `clocks`, `club`, `computer`,
//! `faults`, `operating`, `servers` and `visibility`.

use std::time::Duration;

use crate::stand_in::Route;
use crate::table;

#[tokio::test]
async fn stale_ratings_are_worked_out_again() {
    let (bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[("variant", "chess")]).await;
    for (member, text) in [(&ann, "f3"), (&bo, "e5"), (&ann, "g4"), (&bo, "Qh4")] {
        member.play(thread, text).await;
    }
    bot.sql(
        "UPDATE ratings SET rating = 0; INSERT INTO stale_ratings SELECT server, variant, min(result) FROM ratings",
    )
    .await;
    bot.until("SELECT count(*) = 0 FROM stale_ratings").await;
    assert_eq!(
        bot.number("SELECT CAST(max(rating) AS INTEGER) FROM ratings")
            .await,
        1662
    );
}

#[tokio::test]
async fn the_log_is_copied_into_the_database_while_the_bot_runs() {
    let (bot, discord, ann, bo) = table(Route::Proxy).await;
    discord.game(&ann, &bo, &[("variant", "chess")]).await;
    let has_the_game = || {
        std::fs::read(bot.database())
            .unwrap()
            .windows(8)
            .any(|bytes| bytes == b"rnbqkbnr")
    };
    for _ in 0..600 {
        if has_the_game() {
            break;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert!(has_the_game());
}
