//! Solving puzzles, the daily one, and mining more.

use super::Club;
use crate::model::Span;

/// A club in which every puzzle of chess is the same mate in two, and ann has one open.
async fn solving() -> Club {
    let mut club = Club::new().await;
    club.say("ann: /puzzle chess")
        .await
        .has("Puzzle of Chess")
        .has("only ann sees this");
    club.sql("UPDATE puzzles SET rating = 1500, line = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\ta1a6 b7a6 b6b7\tmate-in-2 sacrifice'").await;
    club.say("ann: /puzzle chess")
        .await
        .has("White to move, and mate in 2")
        .lacks("Ra6");
    club
}

async fn solve(club: &mut Club, name: &str) -> super::Output {
    club.say(&format!("{name}: /puzzle move:Ra6"))
        .await
        .has("That's right")
        .has("bxa6");
    club.say(&format!("{name}: /puzzle move:b7")).await
}

#[tokio::test]
async fn a_puzzle_is_solved_by_taps_and_typing_across_a_restart() {
    let mut club = solving().await;
    club.say("ann: /puzzle move:Rb2")
        .await
        .lacks("is not the move")
        .lacks("rating");
    club.say("ann: /puzzle chess").await;
    club.say("ann: [Rook]").await;
    club.say("ann: [Ra6]").await.has("That's right");
    club.outage(Span::DAY).await;
    club.say("ann: /puzzle chess")
        .await
        .has("So far: 1. Ra6 bxa6");
    club.say("ann: [Type it]").await;
    club.say("ann: b7")
        .await
        .has("Solved!")
        .has("your streak 1")
        .has("a sacrifice");
    club.say("ann: [Next puzzle]")
        .await
        .has("mate in 2")
        .lacks("So far");
    solve(&mut club, "ann").await.has("your streak 2");
    club.say("ann: /profile").await.has("with 2 solved");
}

#[tokio::test]
async fn only_the_first_try_is_rated_and_a_hint_makes_it_unrated() {
    let mut club = solving().await;
    club.say("ann: [Hint]").await.has("Move the Rook on a1");
    solve(&mut club, "ann")
        .await
        .has("That finishes it")
        .lacks("streak");

    club.say("ann: [Next puzzle]").await;
    club.say("ann: /puzzle move:Ra5")
        .await
        .has("is not the move")
        .has("your streak 0")
        .has("(-");
    club.say("ann: /puzzle move:Ra4")
        .await
        .has("is not the move")
        .lacks("streak");
    club.say("ann: [Solution]")
        .await
        .has("The solution is 1. Ra6 bxa6 2. b7#")
        .lacks("streak");
    club.say("ann: [Analyse]").await.has("Analysis");
    club.say("bo: /puzzle move:Ra6")
        .await
        .has("no such puzzle open");
}

#[tokio::test]
async fn a_puzzle_is_near_the_members_rating_and_is_not_repeated() {
    let mut club = solving().await;
    club.sql("UPDATE puzzles SET rating = 400 * id").await;
    let mut ratings = Vec::new();
    club.say("bo: /puzzle chess").await;
    for _ in 0..3 {
        club.say("bo: [Hint]").await;
        let shown = club.say("bo: [Solution]").await.text;
        ratings.push(
            shown
                .split("rated about ")
                .nth(1)
                .unwrap()
                .split('.')
                .next()
                .unwrap()
                .replace(',', ""),
        );
        club.say("bo: [Next puzzle]").await;
    }
    ratings.sort();
    assert_eq!(ratings, ["1200", "1600", "2000"]);
}

#[tokio::test]
async fn a_puzzle_gives_nothing_away_about_a_running_game() {
    let mut club = solving().await;
    club.begin(
        "ann",
        "bo",
        "variant:chess fen:kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1",
    )
    .await;
    club.say("ann: /puzzle move:Ra6")
        .await
        .has("running game between people");
    club.say("cy: /puzzle chess").await;
    solve(&mut club, "cy").await.has("Solved!");
}

#[tokio::test]
async fn the_daily_puzzle_counts_its_solvers_until_it_is_stopped() {
    let mut club = solving().await;
    club.say("mod: /admin settings variant:chess puzzles:general")
        .await
        .has("The daily puzzle")
        .has("Nobody has solved it");
    for name in ["bo", "cy"] {
        club.say(&format!("{name}: [Solve it]"))
            .await
            .has(&format!("only {name} sees this"));
    }
    solve(&mut club, "bo").await.has("One member has solved it");
    club.say("cy: [Solution]").await.lacks("solved it");
    club.say("cy: [Solve it]").await.has("The solution is");
    club.say("wait 11h").await.is_quiet();
    club.say("wait 2h")
        .await
        .has("The daily puzzle")
        .has("Nobody");
    club.say("mod: /admin settings no-puzzles:true").await;
    club.say("wait 2d").await.is_quiet();
    for _ in 0..2 {
        club.say("mod: /admin settings puzzles:general")
            .await
            .has("The daily puzzle");
        club.say("mod: /admin settings no-puzzles:true").await;
    }
}

#[tokio::test]
async fn idle_time_mines_finished_games_and_a_servers_own_variants() {
    let mut club = Club::playing(
        "variant:chess",
        "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7 Ke7 Nd5",
    )
    .await;
    let service = club.console.service.clone();
    assert!(service.mine_next_seam().await.unwrap());
    assert!(!service.mine_next_seam().await.unwrap());
    let mined = club.column("SELECT line FROM puzzles WHERE game = 1").await;
    assert!(mined[0].contains("c4f7 e8e7 c3d5"), "{mined:?}");

    club.say("ann: /variant add name:Small definition:files=5 ranks=6 pawn::fmWfcF::a2-e2 rook::::a1 knight:N:::b1 queen::::d1 king::K::e1").await;
    club.say("ann: [Save]").await;
    club.say("ann: /puzzle small")
        .await
        .has("no puzzles of that variant yet");
    while club
        .column("SELECT line FROM puzzles WHERE game IS NULL")
        .await
        .is_empty()
    {
        assert!(service.mine_next_seam().await.unwrap());
    }
    club.say("ann: /puzzle small").await.has("Puzzle of Small");
    club.say("ann@server2: /puzzle small")
        .await
        .lacks("Puzzle of");

    club.say("ann: /admin settings puzzles:general").await;
    club.purge(1).await;
    let left = "SELECT line FROM puzzles WHERE server IS NOT NULL UNION ALL SELECT 'daily' FROM daily_puzzles
        UNION ALL SELECT source FROM rulesets WHERE source LIKE '%Small%'";
    assert_eq!(club.column(left).await, [""; 0]);
}

#[tokio::test]
async fn a_solvers_record_is_exported_and_erased() {
    let mut club = solving().await;
    solve(&mut club, "ann").await;
    let export = club.say("ann: /privacy action:export").await;
    let json = String::from_utf8_lossy(&export.posts[0].files[0].bytes).replace(' ', "");
    assert!(
        json.contains(r#""best_streak":1"#) && json.contains(r#""outcome":"solved""#),
        "{json}"
    );
    club.press("ann", r#"{"privacy":"erase"}"#).await;
    let left = "SELECT 'record' FROM solvers UNION ALL SELECT 'attempt' FROM puzzle_attempts";
    assert_eq!(club.column(left).await, [""; 0]);
}
