//! Vote games.

use super::Club;
use crate::model::{ServerId, Span};

/// Role 5 has White, and role 6 Black. Eve has both.
async fn between_teams(options: &str) -> Club {
    let mut club = Club::new().await;
    club.say("role 5 ann bo cy eve").await;
    club.say("role 6 dee eve").await;
    club.say(&format!(
        "ann: /vote-game variant:chess team:5 against:6 {options}"
    ))
    .await
    .has("@role5 as White against @role6");
    club
}

#[tokio::test]
async fn the_server_votes_by_typing_and_tapping_and_the_computer_answers() {
    let mut club = Club::new().await;
    club.say("ann: /vote-game variant:chess level:1")
        .await
        .has("The server as White")
        .has("No votes yet");
    club.say("bo: /vote-game")
        .await
        .has("has a vote game going");
    club.say("ann: /vote d4")
        .await
        .has("only ann sees this")
        .has("Your vote is for d4")
        .has("edited")
        .has("1 vote: d4 1");
    club.say("bo: [Vote]").await.has("[Vote for d4]");
    club.say("bo: [Pawn e2]").await;
    club.say("bo: [e4]").await.has("2 votes: d4 1 · e4 1");
    club.say("cy: /vote Ke2").await.lacks("Your vote");
    club.say("ann: /vote e4").await.has("2 votes: e4 2");
    club.say("cy: /vote a3").await;
    club.say("cy: [Take my vote back]")
        .await
        .has("You have not voted")
        .has("2 votes");
    club.outage(Span::DAY * 3).await;
    club.say("wait 23h").await.is_quiet();
    club.say("wait 2h")
        .await
        .has("Last played: 1. e4 ")
        .has("No votes yet");
    club.press("cy", r#"{"vote":[1,1,{"cast":{"move":"a2a3"}}]}"#)
        .await
        .has("That vote has closed");
}

#[tokio::test]
async fn a_team_keeps_its_tally_and_nobody_takes_both_sides() {
    let mut club = between_teams("quorum:2").await;
    let public = club.say("ann: /vote f3").await.posts.pop().unwrap();
    assert!(
        public.message.text().contains("1 vote so far") && !public.message.text().contains("f3")
    );
    assert!(!public.files[0].alt_text.contains("Proposed"));
    club.say("dee: [Vote]")
        .await
        .has("other side's turn")
        .lacks("f3");
    club.say("dee: [More]").await.lacks("f3");
    club.say("fay: /vote e4").await.has("team's role");
    club.say("eve: [Vote]").await.has("1 vote: f3 1");
    club.say("bo: /vote f3").await.has("Last played: 1. f3");
    club.say("eve: /vote e5").await.has("other side's turn");

    club.say("dee: /vote e5").await;
    club.say("wait 1d").await;
    for name in ["bo", "eve"] {
        club.say(&format!("{name}: /vote g4")).await;
    }
    club.say("dee: /vote Qh4").await.lacks("Qh4#");
    club.say("wait 1d")
        .await
        .has("@role6 wins by checkmate")
        .has("White's move: @bo (2), ")
        .has("Black's move: @dee (2).");
    let pgn = club.say("fay: [PGN]").await;
    assert!(String::from_utf8_lossy(&pgn.posts[0].files[0].bytes).contains("2. g4 Qh4# 0-1"));
}

#[tokio::test]
async fn a_tie_goes_to_the_oldest_vote_and_two_silences_lose() {
    let mut club = between_teams("clock:1h").await;
    for line in [
        "bo: /vote h3",
        "ann: /vote a3",
        "bo: /vote h3",
        "wait 1h",
        "dee: /vote e5",
    ] {
        club.say(line).await;
    }
    club.say("wait 1h").await.has("1. h3 e5");
    club.say("wait 1h").await.has("The last vote chose nothing");
    club.say("wait 1h").await.has("@role6 wins on time");

    club.say("ann: /vote-game clock:1h").await;
    club.say("wait 2h").await.has("Nobody voted");
    club.say("wait 9d").await.is_quiet();
}

#[tokio::test]
async fn resigning_takes_a_majority_and_a_draw_takes_both_teams() {
    let mut club = between_teams("clock:1h").await;
    for line in ["ann: [More]", "ann: [Vote for resigning]", "bo: /vote e4"] {
        club.say(line).await;
    }
    club.say("wait 1h").await.has("Last played: 1. e4");
    club.say("dee: [More]").await;
    club.say("dee: [Vote for offering a draw]").await;
    club.say("wait 1h").await.has("will go with this move");
    club.say("dee: /vote e5").await;
    club.say("wait 1h").await.has("there for the taking");
    club.say("ann: [More]").await;
    club.say("ann: [Vote for taking the draw]").await;
    club.say("wait 1h").await.has("Drawn by agreement");

    club.say("ann: /vote-game quorum:1").await;
    club.say("ann: [More]").await;
    club.say("ann: [Vote for resigning]")
        .await
        .has("wins by resignation");
}

#[tokio::test]
async fn the_engine_helps_nobody_with_a_vote_game() {
    let position = "variant:chess fen:6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    let mut club = Club::new().await;
    club.say(&format!("ann: /vote-game {position}")).await;
    club.say(&format!("bo@server2: /analyse {position}")).await;
    club.say("bo: [Best move]")
        .await
        .has("running game between people");
    club.say(&format!("bo: /challenge level:5 {position}"))
        .await
        .has("running game between people");
    club.press("bo", r#"{"vote":[1,1,"cancel"]}"#)
        .await
        .has("Only the member who started");
    for line in ["ann: [More]", "ann: [Cancel the game]"] {
        club.say(line).await;
    }
    club.say("ann: [Cancel it]").await.has("was cancelled");
    club.say("bo: [Best move]").await.has("Ra8#");
}

#[tokio::test]
async fn votes_are_erased_with_their_member_and_purged_with_their_server() {
    let mut club = between_teams("").await;
    club.say("ann: /vote e4").await;
    club.say("ann@server2: /vote e4")
        .await
        .has("can't find a vote game");
    let export = club.say("ann: /privacy action:export").await;
    assert!(String::from_utf8_lossy(&export.posts[0].files[0].bytes).contains("e2e4"));
    club.press("ann", r#"{"privacy":"erase"}"#).await;
    club.say("bo: /vote d4").await.has("1 vote: d4 1");
    club.purge(1).await;
    assert_eq!(
        club.column("SELECT name FROM players WHERE name = 'bo'")
            .await,
        [""; 0]
    );
    assert_eq!(
        club.column("SELECT start FROM vote_games UNION ALL SELECT 'voter' FROM voters")
            .await,
        [""; 0]
    );
}

#[tokio::test]
async fn a_vote_waits_while_the_bot_is_removed_and_a_damaged_game_frees_its_channel() {
    let mut club = between_teams("").await;
    club.say("ann: /vote e4").await;
    let service = club.console.service.clone();
    service.host.left(ServerId(1), service.now()).await.unwrap();
    club.say("wait 20d").await.is_quiet();
    service
        .host
        .present(ServerId(1), service.now())
        .await
        .unwrap();
    club.say("wait 23h").await.lacks("Last played");
    club.say("wait 2h")
        .await
        .has("This vote has closed")
        .has("Last played: 1. e4");

    club.sql("UPDATE vote_games SET moves = 'e2e9'").await;
    club.say("wait 1d").await;
    club.say("ann: /vote-game").await.has("#2 is on");
}
