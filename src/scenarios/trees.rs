use super::Club;
use crate::model::Span;

#[tokio::test]
async fn a_games_tree_stays_from_day_to_day_and_follows_the_game() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("ann: /analyse moves:1... c5 2. Nf3 d6")
        .await
        .has("1. e4 c5 2. Nf3 d6");
    club.say("ann: /analyse moves:e5 Nf3 Nf3")
        .await
        .has("After 1... e5 2. Nf3")
        .has("Nothing was saved");
    club.outage(Span::DAY).await;
    club.say("bo: /analyse").await.lacks("Your line");
    club.say("bo: c5").await;
    club.say("ann: /analyse")
        .await
        .has("1. e4 c5")
        .lacks("2. Nf3");
    club.say("ann: [Redo]").await.has("1. e4 c5 2. Nf3");
    club.say("ann: /analyse moves:Nc3").await.has("2. Nc3");
    club.say("ann: [Undo]").await.has("[Your line: Nf3]");
    club.say("ann: [Your line]")
        .await
        .has("2. Nf3")
        .has("[Your line: d6]");
    assert_eq!(
        club.column("SELECT name FROM analyses JOIN players ON players.id = player ORDER BY name")
            .await,
        ["ann", "bo"]
    );
}

#[tokio::test]
async fn notes_are_private_stay_text_and_can_be_cleared() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("ann: /note").await.has("no notes");
    club.say("ann: /note text:Watch f7")
        .await
        .has("only ann sees this")
        .has("After 1. e4: Watch f7");
    let noted = club
        .say("ann: /note text:@everyone **sharp** moves:c5 Nf3")
        .await;
    noted.has("After 1... c5 2. Nf3:").lacks("pings");
    assert!(noted.posts[0].message.text().contains(r"\*\*sharp\*\*"));
    club.say("bo: /note").await.has("no notes");
    club.say("ann: /analyse").await.has("Your note: Watch f7");
    club.say("ann: [Note]").await;
    club.say("ann: and h7").await.has("Watch f7").has("and h7");
    club.say(&format!("ann: /note text:{}", "x".repeat(995)))
        .await
        .has("up to 1000 characters");
    club.say("ann: /note clear:true")
        .await
        .has("sharp")
        .lacks("Watch f7");
}

#[tokio::test]
async fn a_reply_to_any_move_yields_to_a_named_one_and_is_played_only_if_legal() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("ann: /if line:if any then e5; if c5 then Nf3")
        .await
        .has("if any move then e5");
    club.say("bo: c5").await.has("answered: 2. Nf3");
    club.say("ann: /if line:if any then e5").await;
    club.say("bo: a6").await.has("answered: 3. e5");
    club.say("ann: /if line:if any move then e6").await;
    club.say("bo: e6")
        .await
        .has("pings ann")
        .lacks("conditional");
}

#[tokio::test]
async fn without_a_web_board_nothing_offers_one() {
    let mut club = Club::playing("variant:chess", "").await;
    club.say("ann: e4").await.lacks("Open board");
    club.say("ann: [More]").await.lacks("Open board");
    club.say("ann: /web").await.has("no web board");
}

#[tokio::test]
async fn a_tree_is_pruned_and_a_long_note_read_and_cleared_in_the_chat() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("ann: /analyse moves:e5 Nf3").await;
    club.say(&format!(
        "ann: /note text:{} at last moves:c5",
        "and ".repeat(200)
    ))
    .await;
    club.say("ann: /analyse moves:c5").await.lacks("at last");
    club.say("ann: [More]").await.has("at last");
    club.say("ann: [Clear the note]").await.lacks("Your note");
    club.say("ann: [More]").await;
    club.say("ann: [Promote]").await;
    club.say("ann: [More]").await;
    let export = club.say("ann: [PGN]").await;
    let pgn = String::from_utf8_lossy(&export.posts[0].files[0].bytes);
    assert!(pgn.contains("1. e4 c5 (1... e5 2. Nf3)"), "{pgn}");
    club.say("ann: [Remove]")
        .await
        .has("[Your line: e5]")
        .lacks("c5")
        .lacks("[Redo]")
        .lacks("[More]");
}

#[tokio::test]
async fn a_members_own_data_has_their_latest_trees_and_marks_the_rest() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("ann: /note text:older").await;
    club.say("ann: /analyse variant:chess moves:d4").await;
    let large = "json_set(tree, '$[0].note', hex(zeroblob(750000)))";
    club.sql(&format!("UPDATE analyses SET tree = {large} WHERE id = 1"))
        .await;
    club.say("ann: /privacy").await;
    let export = club.say("ann: [Export my data]").await;
    let data: serde_json::Value = serde_json::from_slice(&export.posts[0].files[0].bytes).unwrap();
    let (latest, older) = (&data["analyses"][0], &data["analyses"][1]);
    assert_eq!(latest["tree"][1]["move"], "d2d4");
    assert!(older["tree"].is_null());
    assert_eq!(older["tree_is_left_out"], 1);
}
