//! Games against the computer, reviews and best moves.

use super::Club;
use crate::model::Span;

async fn against(options: &str) -> Club {
    let mut club = Club::new().await;
    club.say(&format!(
        "ann: /challenge opponent:dragonpost color:white {options}"
    ))
    .await
    .has("is on, unrated")
    .has("begins");
    club
}

#[tokio::test]
async fn the_button_that_help_once_had_still_starts_a_game() {
    let mut club = Club::new().await;
    club.press("ann", r#"{"computer":1}"#)
        .await
        .has("Dragonpost level 1")
        .has("no clock")
        .has("@ann to move");
    club.say("bo: /challenge level:3 color:black")
        .await
        .has("Dragonpost level 3 played 1. ");
    club.say("bo: /challenge opponent:ann level:3")
        .await
        .has("`level` is for a game against me");
}

#[tokio::test]
async fn it_takes_back_at_once_and_as_often_as_asked() {
    let mut club = against("level:1").await;
    for _ in 0..5 {
        club.say("ann: e4").await.has("level 1 played 1... ");
        club.say("ann: /game takeback")
            .await
            .has("2 moves taken back")
            .has("@ann to move");
    }
    club.say("ann: /game give-time")
        .await
        .has("has no clock, and moves by itself");
}

#[tokio::test]
async fn it_takes_a_draw_only_when_it_stands_badly() {
    let mut club = against("level:3 variant:chess").await;
    club.say("ann: /draw")
        .await
        .has("level 3 declines the draw");
    let mut club = against("level:3 variant:chess fen:4k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 1").await;
    club.say("ann: /draw")
        .await
        .has("Drawn by agreement")
        .lacks("Ratings");
    club.say("ann: [Rematch]")
        .await
        .has("Dragonpost level 3 as White");
    club.say("ann: /profile")
        .await
        .has("0 won, 0 drawn, 0 lost");
}

#[tokio::test]
async fn only_the_members_clock_runs_and_conditional_moves_are_answered() {
    let mut club =
        against("level:3 variant:chess clock:1d fen:7k/8/8/8/8/8/P7/K5R1 w - - 0 1").await;
    club.say("ann: /if line:a3 Kh7 a4").await;
    club.say("ann: a3")
        .await
        .has("A conditional move answered: 2. a4")
        .has("level 3 played 2... K");
    club.outage(Span::DAY * 2).await;
    club.say("wait 25h")
        .await
        .has("last warning")
        .has("Drawn on time");
}

#[tokio::test]
async fn best_move_keeps_away_from_the_askers_games_against_people() {
    let mut club = Club::playing("variant:chess", "e4 e5").await;
    club.say("ann: /analyse pgn:1. e4 e5").await;
    club.say("ann: [Best move]")
        .await
        .has("running game between people");
    for text in ["Qh5", "Ke7"] {
        club.say("ann: [Type it]").await;
        club.say(&format!("ann: {text}")).await;
        club.say("ann: [Best move]")
            .await
            .has("running game between people");
    }
    club.say("cy: /analyse pgn:1. e4 e5 2. Qh5 Ke7").await;
    club.say("cy: [Best move]")
        .await
        .has("Best move: 3. Qxe5# (White mates in 1 move)");
    club.say("cy: [Play it]").await.has("checkmate");
    let fen = "fen:rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w - - 7 30";
    club.say(&format!("bo@dm: /analyse variant:chess {fen}"))
        .await;
    club.say("bo: [Best move]")
        .await
        .has("running game between people");
    club.say(&format!("bo: /challenge level:5 variant:chess {fen}"))
        .await
        .has("running game between people");
    club.press("cy", r#"{"game":[1,null,"review"]}"#)
        .await
        .has("still going");
}

#[tokio::test]
async fn a_review_names_no_better_move_in_a_position_that_is_being_played() {
    let start = "variant:chess fen:6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    let mut club = Club::playing(start, "h3").await;
    club.say("mod@1: /admin adjudicate result:draw reason:test")
        .await;
    club.begin("ann", "bo", start).await;
    club.say("ann@1: [Review]")
        .await
        .has("no turning point")
        .lacks("Ra8");
    club.say("cy@1: [Review]").await.lacks("Ra8");
    club.say("ann@2: /game abort").await;
    club.say("cy@1: [Review]").await.has("Better was 1. Ra8#");
    club.say("cy: [Analyse]")
        .await
        .has("Analysis")
        .lacks("edited");
}

#[tokio::test]
async fn a_hint_is_for_its_player_and_a_win_offers_the_next_level() {
    let mut club = against("level:2 variant:chess fen:6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1").await;
    club.press("bo", r#"{"game":[1,null,"hint"]}"#)
        .await
        .has("Hints are for your own turn");
    club.say("ann: [Hint]")
        .await
        .has("only ann sees this")
        .has("I would play 1. Ra8#");
    club.say("ann: [Play it]").await.has("checkmate");
    club.say("ann: /profile")
        .await
        .has("level 2: 1 won, 0 drawn, 0 lost");
    club.say("ann: [Play level 3]")
        .await
        .has("Dragonpost level 3");

    club.begin("bo", "cy", "").await;
    club.press("bo", r#"{"game":[3,null,"hint"]}"#)
        .await
        .has("Hints are for your own turn");
}

#[tokio::test]
async fn a_review_gives_each_player_their_own_faults_to_try_again() {
    let mut club = Club::playing("variant:chess", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7").await;
    let review = club.say("bo: [Review]").await;
    review
        .has("@bo: ")
        .has("@ann: ")
        .has("% accuracy")
        .has("3... Nf6 was a blunder");
    let pgn = review.posts.last().unwrap().files.last().unwrap();
    let pgn = String::from_utf8_lossy(&pgn.bytes);
    assert!(
        pgn.contains("That was a blunder") && pgn.contains("(3... "),
        "{pgn}"
    );

    club.say("bo: [Try again: 3... Nf6]")
        .await
        .has("Find a better move");
    club.say("bo: [Type it]").await;
    club.say("bo: a6")
        .await
        .has("That is a blunder")
        .has("Qxf7#");
    club.say("bo: [Undo]").await;
    club.say("bo: [Type it]").await;
    club.say("bo: g6").await.has("That is a good move");
}

#[tokio::test]
async fn a_review_of_a_win_leaves_out_the_computers_errors() {
    let mut club = against("level:1 variant:chess fen:6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1").await;
    club.say("ann: Ra8").await;
    club.say("ann: [Review]")
        .await
        .has("@ann: 100% accuracy")
        .lacks("Try again");
}

#[tokio::test]
async fn a_review_gives_no_score_for_a_position_that_is_being_played() {
    let mut club = Club::playing("variant:chess", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7").await;
    club.begin(
        "cy",
        "bo",
        "variant:chess fen:r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3",
    )
    .await;
    let review = club.say("bo@1: [Review]").await;
    let pgn = String::from_utf8_lossy(&review.posts.last().unwrap().files.last().unwrap().bytes);
    assert!(
        !pgn.contains("mates in") && !pgn.contains("(3... "),
        "{pgn}"
    );
}
