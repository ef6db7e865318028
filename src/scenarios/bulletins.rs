//! The channel for results, and its weekly summary.

use super::Club;
use crate::model::Span;

#[tokio::test]
async fn results_and_the_week_are_posted_only_once_asked_for_and_only_with_news() {
    let mut club = Club::playing("variant:chess", "").await;
    club.win("ann", 1).await;
    club.say("wait 7d").await.is_quiet();
    club.say("mod: /admin settings results:general")
        .await
        .has("weekly summary are posted");
    club.say("wait 7d").await.is_quiet();

    for name in ["ann", "bo"] {
        club.say(&format!("{name}: /ladder variant:chess action:join"))
            .await;
    }
    club.say("bo: /ladder variant:chess challenge:ann").await;
    club.win("bo", 2).await.lacks("beat");
    club.outage(Span::HOUR).await;
    club.say("wait 2m")
        .await
        .has("#2 Chess: @bo beat @ann.")
        .lacks("#1");
    let week = club.say("wait 7d").await;
    week.has("1 game ended")
        .has("The game of the week is #2")
        .has("Upsets")
        .has("@bo, +")
        .has("The ladder of Chess: @bo, @ann");
    assert_eq!(week.times(), ["25 00:00"]);
    assert!(
        week.posts[0].files[0].bytes.starts_with(b"GIF89a")
            && week.posts[0].message.pings.is_empty()
    );
    club.say("wait 14d").await.is_quiet();

    club.say("mod: /admin settings no-results:true").await;
    club.begin("ann", "bo", "").await;
    club.win("ann", 3).await;
    club.say("wait 8d").await.is_quiet();
}
