//! What happens when a member stays away.

use super::Club;
use crate::model::Span;

#[tokio::test]
async fn the_last_warning_offers_a_vacation_that_saves_every_game() {
    let mut club = Club::playing("", "e4 e5").await;
    club.begin("ann", "cy", "").await;
    club.say("ann@2: e4").await;
    club.say("cy@2: e5").await;
    club.say("wait 61h").await.has("last warning");
    club.say("ann: [Turn automatic vacation on]").await;
    club.outage(Span::HOUR).await;
    club.say("wait 2d")
        .await
        .has("I spent a day of your vacation")
        .lacks("wins");
    club.say("ann@1: /vacation").await.has("28 days left");
    for game in [1, 2] {
        club.say(&format!("ann@{game}: /move d4"))
            .await
            .has("played 2. d4");
        club.say("wait 1h").await.is_quiet();
    }
    club.say("wait 1d").await.lacks("I spent").lacks("wins");
    club.say("ann@1: /vacation")
        .await
        .has("not on vacation")
        .has("28 days left");
}

#[tokio::test]
async fn automatic_vacation_ends_with_the_allowance() {
    let mut club = Club::playing("", "e4 e5").await;
    club.say("ann: /settings auto-vacation:true").await;
    club.say("wait 32d").await.lacks("wins");
    club.say("wait 2d").await.has("@bo wins on time");
}

#[tokio::test]
async fn an_untimed_game_is_claimed_after_a_warning_and_thirty_days() {
    let mut club = Club::playing("clock:none", "e4 e5").await;
    club.say("wait 26d").await.lacks("last warning");
    club.say("bo: /game claim").await.has("after 30 days");
    club.say("wait 2d").await.has("last warning");
    club.say("bo: /game claim")
        .await
        .has("You may claim the game in 2d");
    club.say("wait 3d")
        .await
        .has("pings bo")
        .has("[Claim the game]");
    club.say("wait 100d").await.is_quiet();
    club.say("ann: /game claim").await.lacks("wins");
    club.say("bo: [Claim the game]")
        .await
        .has("@bo wins, as their opponent stopped moving");
}

#[tokio::test]
async fn a_late_move_takes_the_claim_away() {
    let mut club = Club::playing("clock:none", "e4 e5").await;
    club.say("wait 31d").await;
    club.say("ann: d4").await;
    club.say("bo: [Claim the game]").await.has("moved on");
}

#[tokio::test]
async fn an_untimed_game_against_the_computer_waits_in_silence() {
    let mut club = Club::new().await;
    club.say("ann: /settings digest:08:00").await;
    club.say("ann: /challenge level:1 color:white").await;
    club.say("wait 100d").await.is_quiet();
    let answer = club.say("ann: /move e4").await;
    assert_eq!(
        answer
            .has("@ann played 1. e4. Dragonpost level 1 played 1... ")
            .posts
            .len(),
        1
    );
}

#[tokio::test]
async fn a_challenges_own_message_says_what_became_of_it() {
    let mut club = Club::new().await;
    club.say("ann: /challenge").await;
    club.say("wait 8d")
        .await
        .has("general, edited\n@ann's challenge to Dragon Wars has expired");
    club.say("ann: /challenge opponent:bo").await;
    club.say("ann: /games").await;
    club.say("ann: [Challenge]").await;
    club.say("ann: [Withdraw]")
        .await
        .has("general, edited\n@ann withdrew");
}

#[tokio::test]
async fn a_role_is_pinged_for_open_challenges_once_an_hour() {
    let mut club = Club::new().await;
    club.say("ann: /admin settings role:7").await;
    club.say("ann: /challenge opponent:bo").await.lacks("role7");
    club.say("ann: /challenge").await.has("pings role7");
    club.outage(Span::MINUTE).await;
    club.say("bo: /challenge").await.lacks("role7");
    club.say("wait 1h").await;
    club.say("bo: /challenge").await.has("pings role7");
    club.say("ann: /admin settings no-role:true").await;
    club.say("wait 1h").await;
    club.say("bo: /challenge").await.lacks("role7");
}

#[tokio::test]
async fn a_sign_up_message_follows_entries_erasures_and_the_start() {
    let mut club = Club::new().await;
    club.say("ann: /tournament create name:Cup clock:3d").await;
    assert_eq!(
        club.say("ann: [Join]")
            .await
            .has("general, edited")
            .posts
            .len(),
        1
    );
    for name in ["bo", "cy"] {
        let output = club.say(&format!("{name}: /tournament join")).await;
        assert!(
            output
                .posts
                .iter()
                .all(|post| post.is_edit != post.reader.is_some()),
            "{}",
            output.text
        );
    }
    club.say("cy: /privacy erase").await;
    club.say("cy: [Erase for good]")
        .await
        .has("general, edited")
        .has("@ann and @bo");
    club.say("ann: /tournament start")
        .await
        .has("general, edited\nCup (tournament #1) has started");
}

#[tokio::test]
async fn a_cancelled_tournaments_game_has_its_friendly_buttons_again() {
    let mut club = Club::new().await;
    for line in [
        "ann: /tournament create name:Cup clock:3d",
        "ann: [Join]",
        "bo: [Join]",
        "ann: [Start]",
        "ann@1: /move e4",
    ] {
        club.say(line).await;
    }
    club.say("ann@1: [More]").await.lacks("[Abort]");
    club.say("ann: /tournament cancel").await;
    club.say("ann: [Cancel it]").await;
    club.say("ann@1: [More]")
        .await
        .has("[Ask for a takeback] [Give a day]")
        .has("[Abort]");
}

#[tokio::test]
async fn no_vacation_is_spent_on_the_computer() {
    let mut club = Club::new().await;
    for line in [
        "/settings auto-vacation:true",
        "/challenge level:1 color:white clock:1h",
        "e4",
    ] {
        club.say(&format!("ann: {line}")).await;
    }
    club.say("wait 4d")
        .await
        .has("wins on time")
        .lacks("vacation");
}
