use super::Club;

#[tokio::test]
async fn lines_branch_stay_private_and_fire_one_reply_at_a_time() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("bo: /if line:if d4 then d5")
        .await
        .has("It is your move, so a line starts with it");
    let echo = club
        .say("ann: /if line:if Nf6 then e5, if Nd5 then c4; 1... e5 2. nf3")
        .await;
    echo.has("only ann sees this")
        .has("if 1... Nf6 then e5, and if next 2... Nd5 then c4")
        .has("if 1... e5 then Nf3");
    club.say("bo: /if").await.has("no conditional moves");
    club.say("bo: Nf6")
        .await
        .has("pings bo")
        .has("A conditional move answered: 2. e5");
    club.say("ann: /if")
        .await
        .has("if 2... Nd5 then c4")
        .lacks("Nf3");
    club.say("bo: Ng8")
        .await
        .has("pings ann")
        .lacks("conditional");
    club.say("ann: d4").await;
    club.say("bo: Nf6").await.lacks("conditional");
}

#[tokio::test]
async fn a_faulty_line_saves_nothing_and_a_new_reply_replaces_the_old() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("ann: /if line:if e5 then Nf3; if d5 then Bh6")
        .await
        .has("After 1... d5, I can't use `Bh6`")
        .has("Nothing was saved");
    club.say("ann: /if line:if e5")
        .await
        .has("needs your reply");
    club.say("ann: /if line:e5 Nf3 or e5 Nc3")
        .await
        .has("differently");
    club.say("ann: /if").await.has("no conditional moves");
    club.say("ann: /if line:e5 Nf3 Nc6 Bb5; c5 Nf3").await;
    club.say("ann: /if line:e5,f4")
        .await
        .has("e5 then f4")
        .has("c5 then Nf3")
        .lacks("Bb5");
    club.say("ann: [Clear]").await.has("no conditional moves");
}

#[tokio::test]
async fn both_players_lines_chain_within_one_move() {
    let mut club = Club::playing("variant:chess", "f3").await;
    club.say("ann: /if line:if e5 then g4").await;
    club.say("bo: /if line:e5, if g4 then Qh4")
        .await
        .has("after your 1... e5, and if next 2. g4 then Qh4#")
        .lacks("played");
    club.say("bo: e5")
        .await
        .has("Conditional moves followed: 2. g4, 2... Qh4#")
        .has("wins by checkmate");
}

#[tokio::test]
async fn a_takeback_drops_the_lines() {
    let mut club = Club::playing("variant:chess", "e4 e5 Nf3").await;
    club.say("ann: /if line:if Nc6 then Bb5").await;
    club.say("ann: /game takeback").await;
    club.say("bo: [Accept takeback]").await;
    club.say("ann: Nf3").await;
    club.say("bo: Nc6").await.lacks("Bb5");
}

#[tokio::test]
async fn the_same_text_just_after_an_automatic_reply_asks_first() {
    for (pause, answer) in [("2s", "Play it again"), ("1m", "played 2... Rxd4")] {
        let mut club =
            Club::playing("variant:chess fen:3r2k1/3r4/8/8/3P4/2P5/8/K7 b - - 0 1", "").await;
        club.say("ann: /if line:if Rxd4 then cxd4").await;
        club.say("bo: Rxd4").await.has("2. cxd4");
        club.say(&format!("wait {pause}")).await;
        club.say("bo: Rxd4").await.has(answer);
    }
}

#[tokio::test]
async fn a_conditional_move_outdates_a_draw_offer_and_its_mate_pings_both() {
    let mut club = Club::playing("variant:chess", "e4 e5").await;
    club.say("bo: /if line:if Nf3 then Qh4").await;
    club.say("ann: /draw").await;
    club.say("ann: Nf3").await.lacks("draw");
    club.say("bo: [Accept draw]").await.has("No such offer");

    let mut club = Club::playing("variant:chess", "f3 e5").await;
    club.say("bo: /if line:if g4 then Qh4").await;
    for hedge in ["~~g4~~", "> g4", "g4...", "\"g4\""] {
        club.say(&format!("ann@1: {hedge}"))
            .await
            .has("Play 2. g4")
            .lacks("played");
    }
    club.say("ann: [Confirm]").await.has("pings ann, pings bo");
}

#[tokio::test]
async fn a_line_may_be_in_words() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("ann: /if line:if knight f6 then e4 to e5; if Pawn d7 to d5 then Pawn e4 takes Pawn on d5 queen takes d5 Nc3")
        .await
        .has("if 1... Nf6 then e5")
        .has("if 1... d5 then exd5, and if next 2... Qxd5 then Nc3");
}
