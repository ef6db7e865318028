use super::Club;

#[tokio::test]
async fn a_takeback_needs_consent_and_restores_the_clocks() {
    let mut club = Club::playing("clock:10d+1d", "").await;
    club.say("ann: /game takeback")
        .await
        .has("nothing to take back");
    club.play("e4 e5").await;
    club.say("wait 2d").await;
    club.say("ann: d4").await.has("@ann (10d)");
    club.say("ann: /game takeback").await.has("pings bo");
    club.say("ann: [Accept takeback]")
        .await
        .has("You made that offer");
    club.say("bo: [Accept takeback]")
        .await
        .has("1 move taken back")
        .has("@ann (11d) v @bo (11d)");
    club.say("ann: /game takeback").await;
    club.say("bo: [Accept takeback]")
        .await
        .has("2 moves taken back")
        .has("@ann (10d) v @bo (10d)");
}

#[tokio::test]
async fn a_button_is_stale_even_when_a_takeback_brings_its_ply_back() {
    let mut club = Club::playing("", "e4 e5").await;
    club.say("ann: /move Pc3").await.has("[Pac3]");
    club.say("bo: /game takeback").await;
    club.say("ann: [Accept takeback]").await;
    club.say("bo: d5").await;
    club.say("ann: [Pac3]").await.has("has moved on");
}

#[tokio::test]
async fn an_offer_shows_until_a_move_outdates_it_and_its_button_answers_no_other() {
    let mut club = Club::playing("", "e4 e5").await;
    let first = club.say("ann: /draw").await.buttons().remove(0);
    club.say("ann: d4")
        .await
        .has("@ann offers a draw")
        .has("[Accept draw]");
    club.say("bo: d5").await.lacks("draw");
    club.say("ann: /draw").await;
    club.press("bo", &first.id).await.has("No such offer");
    club.say("bo: /draw").await.has("Drawn by agreement");
}

#[tokio::test]
async fn repeated_offers_are_limited() {
    let mut club = Club::playing("", "").await;
    for _ in 0..3 {
        club.say("ann: /draw").await.has("pings bo");
        club.say("bo: /draw decline").await.has("silent");
    }
    club.say("ann: /draw").await.has("Play a few moves");
    club.play("a3 a6 b3 b6 c3 c6 e3 e6 g3 g6").await;
    club.say("ann: /draw").await.has("pings bo");
}

#[tokio::test]
async fn a_game_is_aborted_only_before_both_have_moved() {
    Club::playing("", "e4")
        .await
        .say("bo: /game abort")
        .await
        .has("aborted");
    Club::playing("", "e4 e5")
        .await
        .say("bo: /game abort")
        .await
        .has("can't be aborted");
}

#[tokio::test]
async fn a_rematch_swaps_colours_and_keeps_the_rest() {
    let mut club = Club::playing("variant:falcon clock:5d", "").await;
    club.say("ann: /resign").await;
    club.say("ann: [Resign]").await;
    club.say("cy: [Rematch]").await.has("Only the players");
    club.say("ann: [Rematch]")
        .await
        .has("pings bo")
        .has("@ann plays Black, 5d a move");
    club.say("ann: [Rematch]").await.has("already asked");
    club.say("bo: [Rematch]")
        .await
        .has("#2 Falcon Chess · @bo v @ann · 5d a move");
}
