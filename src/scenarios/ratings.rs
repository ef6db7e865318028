//! Ratings, profiles and leaderboards.

use super::{Club, Output};

impl Club {
    /// Begins a game that `loser`, with Black, resigns at once.
    async fn beat(&mut self, winner: &str, loser: &str, options: &str) -> Output {
        self.begin(winner, loser, options).await;
        self.say(&format!("{loser}: /resign")).await;
        self.say(&format!("{loser}: [Resign]")).await
    }
}

#[tokio::test]
async fn the_final_board_shows_the_change_in_that_server_and_variant() {
    let mut club = Club::new().await;
    club.say("ann: /profile")
        .await
        .has("1500? in every variant");
    club.beat("ann", "bo", "")
        .await
        .has("Ratings: @ann 1662? (+162), @bo 1338? (-162).");
    club.beat("ann", "bo", "variant:chess")
        .await
        .has("@ann 1662? (+162)");
    club.beat("bo", "ann", "")
        .await
        .has("@bo 1567? (+229), @ann 1433? (-229)");
    let profile = club.say("bo: /profile member:ann").await;
    profile
        .has("2 won, 0 drawn, 1 lost")
        .has("Dragon Wars 1433? (2 games) and Chess 1662? (1 game)")
        .has("Against you")
        .has("#3 Dragon Wars v @bo, lost");
    assert_eq!(profile.posts[0].files[0].name, "graph.png");
    club.say("ann@server2: /leaderboard")
        .await
        .has("Nobody has finished");
    club.say("ann: /profile member:zed")
        .await
        .has("no games of `zed`");
}

#[tokio::test]
async fn unrated_set_and_aborted_games_change_nothing() {
    let mut club = Club::new().await;
    club.beat("ann", "bo", "rated:false")
        .await
        .has("wins")
        .lacks("Ratings");
    club.beat(
        "ann",
        "bo",
        "variant:chess fen:4k3/8/8/8/8/8/8/R3K3 w - - 0 1",
    )
    .await
    .has("wins")
    .lacks("Ratings");
    club.begin("ann", "bo", "").await;
    club.say("ann: /game abort")
        .await
        .has("aborted")
        .lacks("Ratings");
    club.say("ann: /profile")
        .await
        .has("2 won")
        .has("1500? in every variant");
}

#[tokio::test]
async fn a_ruling_gives_the_ratings_that_its_result_would_have_given() {
    let standings = async |games: &[(&str, &str)], rulings: &[&str]| {
        let mut club = Club::new().await;
        for (winner, loser) in games {
            club.beat(winner, loser, "").await;
        }
        for ruling in rulings {
            club.say(&format!("mod: /admin {ruling} reason:test game:1"))
                .await;
        }
        club.say("mod: /leaderboard").await.text
    };
    let played = [("ann", "bo"), ("bo", "cy"), ("cy", "ann"), ("cy", "bo")];
    let reversed = [("bo", "ann"), played[1], played[2], played[3]];
    assert_eq!(
        standings(&played, &["adjudicate result:black"]).await,
        standings(&reversed, &[]).await
    );
    let without = standings(&played[1..], &[]).await;
    assert_ne!(without, standings(&played, &[]).await);
    assert_eq!(standings(&played, &["abort"]).await, without);
    assert_eq!(standings(&played, &["reopen"]).await, without);
    let last = [played[1], played[2], played[3], played[0]];
    assert_eq!(
        standings(&played, &["reopen", "adjudicate result:white"]).await,
        standings(&last, &[]).await
    );
}

#[tokio::test]
async fn the_leaderboard_and_a_members_games_have_pages() {
    let mut club = Club::new().await;
    for number in 1..=17 {
        club.beat("ann", &format!("p{number}"), "").await;
    }
    club.say("p1: /leaderboard")
        .await
        .has("1. @ann")
        .has("You are number 18 of 18. Page 1 of 2.")
        .lacks("16. ");
    club.say("p1: [Next page]").await.has("18. @p1 1338?");
    club.say("p1: /privacy action:erase").await;
    club.say("p1: [Erase for good]").await;
    club.say("ann: /leaderboard").await.has("number 1 of 17");
    club.begin("ann", "bo", "").await;
    club.say("cy: /games member:ann")
        .await
        .has("has 18 games")
        .has("#18 Dragon Wars v @bo, playing move 1");
    club.say("cy: [Next page]").await.has("Page 2 of 3");
    club.say("cy: [#9]").await.has("wins by resignation");
}

#[tokio::test]
async fn a_ruling_far_back_gives_the_ratings_that_the_right_result_would_have() {
    let mut boards = Vec::new();
    for first_winner in ["white", "black"] {
        let mut club = Club::new().await;
        let players = ["ann", "bo", "cy", "dee", "eve"];
        for game in 0..120 {
            club.begin(
                players[game % 5],
                players[(game + 1 + game % 3) % 5],
                "variant:passed-pawns-6",
            )
            .await;
            let winner = if game == 0 {
                first_winner
            } else {
                ["white", "black", "draw"][game % 7 % 3]
            };
            club.say(&format!(
                "mod: /admin adjudicate result:{winner} reason:test game:{}",
                game + 1
            ))
            .await;
        }
        let ratings =
            "SELECT printf('%d %d %.6f %.6f', player, result, rating, deviation) FROM ratings";
        boards.push(club.column(ratings).await);
        if first_winner == "black" {
            club.say("mod: /admin adjudicate result:white reason:appeal game:1")
                .await;
            boards.push(club.column(ratings).await);
        }
    }
    assert_ne!(boards[0].last(), boards[1].last());
    assert_eq!(boards[0], boards[2]);
}

#[tokio::test]
async fn recent_games_go_by_when_they_ended() {
    let mut club = Club::playing("clock:none", "e4 e5").await;
    club.begin("ann", "cy", "variant:chess").await;
    for game in [2, 1] {
        club.say(&format!("ann@{game}: /resign")).await;
        club.say("ann: [Resign]").await;
        club.say("wait 1h").await;
    }
    let profile = club.say("ann: /profile").await;
    profile
        .has("Recent games:\n- #1 Dragon Wars")
        .has("\n- #2 Chess");
}
