//! Games with hands, shuffles and endings of their own.

use super::Club;

#[tokio::test]
async fn a_drop_is_typed_tapped_planned_and_explained() {
    let mut club = Club::new().await;
    club.begin("ann", "bo", "variant:crazyhouse").await;
    club.play("e4 d5 exd5 Qxd5").await;
    club.say("ann: /board").await.has("White holds 1 Pawn");
    club.say("ann: /move N@f3").await.has("no Knight in hand");
    club.say("ann: /move @e8").await.lacks("played");
    for label in ["Move", "Pawn in hand", "P@e4"] {
        club.say(&format!("ann: [{label}]")).await;
    }
    let board = club.say("ann: [Confirm]").await;
    assert!(
        board.has("played 3. P@e4").posts[0].files[0]
            .alt_text
            .contains("Black holds")
    );
    club.say("ann: /if Qxe4+ Be2 P@f3 Nxf3").await;
    club.say("bo: Qxe4+").await.has("4. Be2");
    club.say("bo: @f3").await.has("5. Nxf3");
    let export = club.say("bo: /export").await;
    let pgn = String::from_utf8_lossy(&export.posts[0].files[0].bytes);
    assert!(
        pgn.contains("[Variant \"Crazyhouse\"]") && pgn.contains("4. Be2 P@f3 5. Nxf3"),
        "{pgn}"
    );
}

#[tokio::test]
async fn a_shuffled_start_is_rated_and_kept_for_the_rematch() {
    let mut club = Club::new().await;
    club.begin("ann", "bo", "variant:chess960").await;
    club.play("a3 a6").await;
    club.say("bo: /resign").await;
    club.say("bo: [Resign]").await.has("1662?");
    club.say("bo: [Rematch]").await;
    club.say("ann: [Accept]").await;
    assert_eq!(
        club.column("SELECT count(*) || ' ' || sum(rated) FROM games GROUP BY start")
            .await,
        ["2 2"]
    );
    for _ in 0..3 {
        club.begin("cy", "dee", "variant:chess960").await;
    }
    assert!(club.column("SELECT DISTINCT start FROM games").await.len() > 1);
}

#[tokio::test]
async fn each_way_of_winning_is_told_rated_and_passes_the_check() {
    for (variant, moves, last, words) in [
        (
            "three-check",
            "e4 e5 Bc4 a6 Bxf7+ Kxf7 Qh5+ Ke7",
            "Qxe5",
            "check",
        ),
        ("king-of-the-hill", "e3 a6 Ke2 a5 Kd3 a4", "Kd4", "goal"),
        ("atomic", "Nf3 a6 Ne5 a5", "Nxd7", "blow"),
    ] {
        let mut club = Club::new().await;
        club.begin("ann", "bo", &format!("variant:{variant}")).await;
        club.play(moves).await;
        club.say(&format!("ann: {last}"))
            .await
            .has(words)
            .has("1662?");
        let game = crate::model::GameId(1);
        assert_eq!(
            club.console.service.host.check_game(game).await.unwrap(),
            None
        );
    }
}

#[tokio::test]
async fn a_refusal_names_the_variant_s_own_rule() {
    for (variant, fen, typed, words) in [
        (
            "antichess",
            "8/8/8/3p4/4P3/8/8/R7 w - - 0 1",
            "Ra2",
            "must capture",
        ),
        (
            "racing-kings",
            "8/8/8/8/8/k7/8/1R5K w - - 0 1",
            "Ra1",
            "check",
        ),
        (
            "atomic",
            "7k/8/8/8/8/8/n5R1/K7 w - - 0 1",
            "Rxa2",
            "own King",
        ),
        ("horde", "4k3/8/8/8/8/8/P7/8 w - - 0 1", "O-O", "no King"),
        (
            "grand",
            "4k5/10/10/P9/10/10/10/10/1NB1KCABN1/R8R w - - 0 1",
            "a8=R",
            "lost no Rook",
        ),
        (
            "crazyhouse",
            "7k/8/8/8/8/8/8/K7[P] w - - 0 1",
            "@b8",
            "rank",
        ),
    ] {
        let mut club = Club::new().await;
        club.begin("ann", "bo", &format!("variant:{variant} fen:{fen}"))
            .await;
        club.say(&format!("ann: /move {typed}"))
            .await
            .has(words)
            .lacks("played");
    }
}
