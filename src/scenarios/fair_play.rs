//! What the bot and its engine may tell anyone about a running game between people.

use super::Club;

const MIDDLEGAME: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5";

#[tokio::test]
async fn offered_moves_do_not_point_out_a_mate() {
    for (options, label) in [("", "· Qh4]"), ("engine:true", "· Qh4#]")] {
        let mut club = Club::playing(&format!("variant:chess {options}"), "f3 e5 g4").await;
        club.say("bo: [Move]").await;
        club.say("bo: [Queen d8]").await.has(label);
    }
}

#[tokio::test]
async fn nobody_gets_help_on_an_analysis_opened_from_a_running_game() {
    let mut club = Club::playing("variant:chess", "e4 e5").await;
    for name in ["ann", "cy"] {
        club.say(&format!("{name}@1: /analyse")).await;
        for typed in ["a3", "a6", "h3"] {
            club.say(&format!("{name}: [Best move]"))
                .await
                .has("running game between people");
            club.say(&format!("{name}: [Type it]")).await;
            club.say(&format!("{name}: {typed}")).await;
        }
    }
    club.say("ann: /resign").await;
    club.say("ann: [Resign]").await;
    club.say("cy: [Best move]").await.has("[Play it]");
}

#[tokio::test]
async fn nobody_gets_help_on_a_line_through_its_position_in_any_server() {
    let mut club = Club::playing("variant:chess", MIDDLEGAME).await;
    for moves in [" Bb3 d6", ""] {
        club.say(&format!("cy@server2: /analyse pgn:{MIDDLEGAME}{moves}"))
            .await;
        club.say("cy: [Best move]")
            .await
            .has("running game between people");
    }
    club.say(&format!(
        "cy: /analyse pgn:{}",
        MIDDLEGAME.replace(" b5", " d6")
    ))
    .await;
    club.say("cy: [Best move]").await.has("[Play it]");
}

#[tokio::test]
async fn a_common_opening_stays_open_to_others_but_an_early_mate_does_not() {
    for (moves, name, answer) in [
        ("e4 e5", "cy", "[Play it]"),
        ("e4 e5", "ann", "running game"),
        ("f3 e5 g4", "cy", "running game"),
    ] {
        let mut club = Club::playing("variant:chess", moves).await;
        club.say(&format!("{name}@general: /analyse pgn:{moves}"))
            .await;
        club.say(&format!("{name}: [Best move]")).await.has(answer);
    }
}

#[tokio::test]
async fn players_can_agree_to_the_engine_in_an_unrated_game() {
    let mut club = Club::new().await;
    club.say("ann: /challenge engine:true rated:true")
        .await
        .has("can't be rated");
    club.say("ann: /challenge opponent:bo color:white variant:chess engine:true")
        .await
        .has("The engine may help")
        .has("unrated");
    club.say("bo: [Accept]").await.has("engine allowed");
    club.play(MIDDLEGAME).await;
    club.say("ann: /analyse").await;
    club.say("ann: [Best move]").await.has("[Play it]");
}

#[tokio::test]
async fn the_computer_is_not_set_up_a_move_before_a_running_games_position() {
    let mut club = Club::playing("variant:chess", "f3 e5 g4").await;
    club.say("bo: /challenge level:1 variant:chess color:white fen:rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2")
        .await
        .has("running game between people");
}
