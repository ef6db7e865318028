//! Swiss tournaments, and tournaments that start and repeat by themselves.

use super::Club;
use crate::model::Span;

impl Club {
    /// Each pairing of a round, as `white-black`.
    async fn boards(&self, round: u8) -> Vec<String> {
        self.column(&format!(
            "SELECT w.name || '-' || b.name FROM pairings JOIN players AS w ON w.id = white JOIN players AS b ON b.id = black
             WHERE round = {round} ORDER BY pairings.id"
        )).await
    }
}

#[tokio::test]
async fn a_swiss_pairs_winners_takes_a_late_entry_and_ranks_by_buchholz() {
    let (mut club, started) = Club::tournament(
        "clock:3d format:swiss swiss-rounds:2",
        &["ann", "bo", "cy", "dee", "eve"],
    )
    .await;
    started.has("round 1 of 2").has("bye this round: @eve");
    assert_eq!(club.boards(1).await, ["ann-cy", "dee-bo", "eve-eve"]);
    club.say("fay: /tournament join")
        .await
        .has("from its next round");
    club.win("ann", 1).await;
    club.outage(Span::DAY).await;
    club.win("bo", 2).await.has("round 2 of 2");
    let second = club.boards(2).await;
    assert!(
        second.len() == 3 && second.iter().any(|board| board.contains("fay")),
        "{second:?}"
    );
    club.say("gus: /tournament join")
        .await
        .has("already started");

    let mut last = None;
    for (game, board) in (3..).zip(&second) {
        last = Some(club.win(board.split('-').min().unwrap(), game).await);
    }
    last.unwrap()
        .has("final standings")
        .has("@ann wins, with 2 of 2");
}

#[tokio::test]
async fn neither_a_long_game_nor_a_vacation_holds_a_round_for_ever() {
    let (mut club, _) = Club::tournament(
        "clock:30d swiss-rounds:2 round-days:3",
        &["ann", "bo", "cy", "dee"],
    )
    .await;
    club.say("ann: /vacation days:30").await;
    club.win("bo", 2).await;
    club.say("wait 71h").await.lacks("round 2");
    club.say("wait 2h")
        .await
        .has("round 2 of 2, with 3 games going");
    club.say("ann: /vacation days:0").await;
    club.win("cy", 1).await.has("@cy 1");
    club.say("wait 5d").await.lacks("is over");
    club.say("wait 1d").await.has("is over").has("with 1½ of 2");
    let running = club
        .column("SELECT 'game' FROM games WHERE ending IS NULL")
        .await;
    assert_eq!(running.len(), 2);
    club.say("mod: /admin reopen reason:test game:2")
        .await
        .has("with 1 game going");
}

#[tokio::test]
async fn standings_come_in_pages_that_open_at_the_reader() {
    let names: Vec<String> = (1..=45).map(|number| format!("p{number}")).collect();
    let mut club = Club::new().await;
    club.say("ann: /tournament create name:Open clock:3d format:swiss variant:passed-pawns-6")
        .await;
    for name in &names {
        club.say(&format!("{name}: /tournament join")).await;
    }
    club.say("ann: /tournament show")
        .await
        .has("45 players")
        .has("and 5 others");
    club.say("ann: /tournament start").await.has("Page 1 of 3");
    club.say("p44: /tournament show")
        .await
        .has("Page 3 of 3")
        .has("@p44");
    club.say("p44: [Previous]")
        .await
        .has("21. ")
        .has("40. ")
        .lacks("41. ");
}

#[tokio::test]
async fn two_forfeits_withdraw_a_player_and_without_a_move_nobody_wins() {
    let (mut club, _) = Club::tournament(
        "clock:1d games:1",
        &["ann", "bo", "cy", "dee", "eve", "fay"],
    )
    .await;
    club.say("wait 30d")
        .await
        .has("withdrew")
        .has("Nobody made a move, so there is no winner")
        .lacks("first place");
    let most = "SELECT max(n) || '' FROM (SELECT count(*) AS n FROM games GROUP BY iif(winner = white, black, white))";
    assert_eq!(club.column(most).await, ["2"]);
}

#[tokio::test]
async fn a_monthly_tournament_rotates_its_variants_until_nobody_comes() {
    let mut club = Club::new().await;
    club.say("ann: /settings timezone:Europe/Berlin").await;
    club.say("ann: /tournament create name:Monthly clock:1d starts:2027-01-31 18:00 repeat:monthly rotate:falcon, atomic").await.has("another each month");
    for name in ["bo", "cy"] {
        club.say(&format!("{name}: [Join]")).await;
    }
    club.say("ann: /tournament start")
        .await
        .has("starts by itself, at its time");
    let january = club.say("wait 28d").await;
    january
        .has("#1 Falcon Chess")
        .has("(tournament #2), run by @ann: Atomic");
    assert_eq!(january.times()[0], "31 17:00");
    club.outage(Span::HOUR).await;
    club.say("bo: /tournament join").await.has("1 player");
    club.say("wait 28d")
        .await
        .has("fewer than two players")
        .has("(tournament #3), run by @ann: Falcon");
    let march = club.say("wait 31d").await;
    assert_eq!(march.has("tournament #4").times()[0], "31 17:00");
    club.say("wait 31d")
        .await
        .has("(tournament #4) is cancelled")
        .lacks("tournament #5");
}

#[tokio::test]
async fn a_tournament_from_a_set_position_is_unrated_and_senseless_terms_are_refused() {
    let (_, started) = Club::tournament(
        "clock:1d fen:4k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 1",
        &["ann", "bo"],
    )
    .await;
    started
        .has("from a set position")
        .has("unrated")
        .has("R . . . K");
    let mut club = Club::new().await;
    for (options, refusal) in [
        ("format:swiss rounds:double", "one format"),
        ("repeat:monthly", "when the first one"),
        ("starts:2d rotate:chess", "needs `repeat:monthly`"),
        ("starts:soon", "can't read `soon`"),
        ("starts:2026-01-01", "next 90 days"),
        (
            "starts:2d repeat:monthly rotate:chess, nonesuch",
            "nonesuch",
        ),
    ] {
        club.say(&format!(
            "ann: /tournament create name:Cup clock:1d {options}"
        ))
        .await
        .has(refusal);
    }
    assert_eq!(club.column("SELECT name FROM tournaments").await, [""; 0]);
}
