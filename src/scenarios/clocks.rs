use super::Club;
use crate::model::Span;
use crate::notation::{builtin_variant, parse_fen};
use crate::rules::Color;

#[tokio::test]
async fn time_per_move_starts_afresh_each_turn_and_the_flag_falls_at_the_deadline() {
    let mut club = Club::playing("clock:36h", "e4 e5").await;
    club.say("wait 35h").await.lacks("on time");
    club.say("ann: d4")
        .await
        .has("Deadline in 1d 12h, Thu 7 Jan 2027 11:00 UTC");
    let output = club.say("wait 2d").await;
    output.has("pings ann, pings bo\n1-0 @ann wins on time");
    assert_eq!(output.times().last().unwrap(), "07 11:00");
    club.say("bo@1: /move d5").await.has("That game is over");
}

#[tokio::test]
async fn a_bank_is_charged_and_gains_its_increment() {
    let mut club = Club::playing("clock:10d+1d", "").await;
    club.say("wait 4d").await;
    club.say("ann: e4").await.has("@ann (7d) v @bo (10d)");
    club.say("bo: e5")
        .await
        .has("Deadline in 7d")
        .has("@bo (11d)");
}

#[tokio::test]
async fn a_game_in_which_someone_never_moved_is_aborted() {
    for moves in ["", "e4"] {
        Club::playing("clock:1m", moves)
            .await
            .say("wait 2m")
            .await
            .has("last warning")
            .has("aborted")
            .lacks("wins");
    }
}

#[tokio::test]
async fn running_out_of_time_against_a_bare_king_is_a_draw() {
    let mut club = Club::playing("variant:chess fen:k7/8/8/8/8/8/8/KR6 w - - 0 1", "Rb2 Ka7").await;
    club.say("wait 4d").await.has("½-½ Drawn on time");
}

#[tokio::test]
async fn given_time_moves_the_deadline_and_earns_a_new_warning() {
    let mut club = Club::playing("", "e4 e5").await;
    club.say("wait 70h").await.has("last warning");
    club.say("bo: /game give-time 2 days")
        .await
        .has("silent")
        .has("The deadline is now in 2d 2h");
    assert_eq!(
        club.say("wait 3d").await.has("last warning").times(),
        ["09 00:00", "09 12:00"]
    );
    club.begin("ann", "bo", "clock:none")
        .await
        .lacks("Deadline");
    club.say("bo: /game give-time").await.has("no clock");
}

#[tokio::test]
async fn an_outage_is_given_back_and_mentioned_once() {
    let mut club = Club::playing("clock:1d", "e4 e5").await;
    club.say("wait 6h").await;
    club.outage(Span::DAY * 9).await;
    club.say("ann: /board")
        .await
        .has("Deadline in 18h")
        .has("offline for 9d")
        .lacks("warning");
    club.say("ann: d4").await.has("offline for 9d");
    club.say("bo: d5").await.lacks("offline");
}

#[tokio::test]
async fn a_jump_of_the_system_clock_forfeits_nobody() {
    let mut club = Club::playing("", "e4 e5").await;
    for time in ["2031-01-01T00:00Z", "2001-01-01T00:00Z"] {
        club.set_calendar(time);
        club.say("wait 1h").await.is_quiet();
    }
    club.say("ann: /board").await.has("Deadline in 2d 22h");
}

#[tokio::test]
async fn a_challenge_waits_a_week() {
    let mut club = Club::new().await;
    let accept = club.say("ann: /challenge").await.buttons().remove(0);
    club.say("wait 167h").await;
    club.say("bo: /games").await.has("from @ann to anyone");
    club.say("wait 2h").await;
    club.press("bo", &accept.id).await.has("expired");
    club.say("bo: /games").await.has("no games or challenges");
}

#[tokio::test]
async fn a_gift_survives_a_takeback_and_a_tiny_one_pings_nobody() {
    let mut club = Club::playing("clock:10d+1d", "e4 e5").await;
    club.say("bo: /game give-time 5d").await;
    club.say("bo: /game takeback").await;
    club.say("ann: [Accept takeback]").await.has("@ann (16d)");
    club.say("wait 9d 12h").await.has("last warning");
    club.say("ann: /game give-time 1m").await.lacks("pings");
}

#[test]
fn a_flag_loses_only_to_pieces_that_could_mate() {
    for (variant, white, black, could_mate) in [
        ("chess", "8", "q7", false),
        ("chess", "1N6", "q7", false),
        ("chess", "1N6", "qq6", false),
        ("chess", "1B6", "r7", false),
        ("chess", "1B6", "q7", false),
        ("chess", "1B6", "rb6", false),
        ("chess", "1B6", "b7", true),
        ("chess", "1B6", "n7", true),
        ("chess", "1B6", "p7", true),
        ("chess", "1N6", "r7", true),
        ("chess", "1N6", "qn6", true),
        ("chess", "1N6", "b7", true),
        ("chess", "1NN5", "q7", true),
        ("chess", "1R6", "q7", true),
        ("chess", "1P6", "q7", true),
        ("dragon-wars", "1F6", "d7", false),
        ("dragon-wars", "1H6", "q7", true),
        ("passed-pawns-8", "1F6", "r7", true),
    ] {
        let fen = format!("6k1/8/{black}/8/8/8/{white}/7K w");
        let position = parse_fen(&builtin_variant(variant).unwrap(), &fen).unwrap();
        assert_eq!(
            position.could_win(Color::White),
            could_mate,
            "{variant} {fen}"
        );
    }
}
