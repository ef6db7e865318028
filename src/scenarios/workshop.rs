//! Trying, editing, numbering and playtesting a variant.

use super::Club;
use crate::host::Denied;
use crate::model::{Span, VariantId};

const SMALL: &str =
    "files=5 ranks=5 promoChoice=R pawn::fmWfcF::a2-e2 rook::::a1 knight:N:::b1 king::K::e1";

async fn submit(club: &mut Club, name: &str, text: &str) -> super::Output {
    let file = club.folder.path().join("definition");
    std::fs::write(&file, text).unwrap();
    club.say(&format!("{name}: /variant add file:{}", file.display()))
        .await
}

#[tokio::test]
async fn a_draft_is_tried_in_private_and_erased_with_its_author() {
    let mut club = Club::new().await;
    club.say(&format!("bo: /variant add name:Secret definition:{SMALL}"))
        .await
        .has("only in its prose");
    club.press("ann", r#"{"variant":[1,"analyse"]}"#)
        .await
        .lacks("Secret");

    club.say("bo: [Analyse]").await.has("Analysis of Secret");
    club.say("bo: [Play Black]")
        .await
        .has("You are Black")
        .has("1. ")
        .lacks("[Undo]");
    club.say("bo: [Play White]").await.has("You are White");
    club.outage(Span::HOUR).await;
    let answered = club
        .press("bo", r#"{"analysis":[3,0,0,{"tap":{"target":"c2c3"}}]}"#)
        .await;
    answered.has("White to move").has("1. c3 ");
    club.say("bo: [Undo]")
        .await
        .has("White to move")
        .lacks("1. c3");
    assert_eq!(club.column("SELECT 'game' FROM games").await, [""; 0]);

    club.say("bo: /privacy").await;
    club.press("bo", r#"{"privacy":"erase"}"#).await;
    let kept = "SELECT source FROM rulesets UNION ALL SELECT source FROM server_variants";
    assert_eq!(club.column(kept).await, ["# purged 1"]);
}

#[tokio::test]
async fn a_faulty_definition_names_every_problem_and_can_be_edited() {
    let mut club = Club::new().await;
    let faulty = format!("{SMALL} lion:L:KcaK::c1 holdingsType=-1");
    club.say(&format!("ann: /variant add name:Lions definition:{faulty}"))
        .await
        .has("Lion")
        .has("holdingsType");
    let host = &club.console.service.host;
    let mut manager = club.actor("ann").await;
    manager.rights.manages_server = true;
    assert!(matches!(
        host.save_variant(&manager, VariantId(1)).await,
        Err(Denied::NoSuchVariant)
    ));
    club.say("ann: [Edit]").await.has(&faulty);
    let mended = SMALL.replace("promoChoice=R", "promoChoice=RZ");
    club.say(&format!("ann: {mended}"))
        .await
        .has("Warning")
        .has("`Z`")
        .has("variant:lions");
}

#[tokio::test]
async fn each_saved_version_has_a_number_that_its_games_keep() {
    let mut club = Club::new().await;
    let text = "format = 1\nname = 'Hill' # ours\nbased_on = 'falcon'\ngoal = 'centre'\n";
    submit(&mut club, "ann", text).await.lacks("prose");
    club.say("ann: [Rename]").await;
    club.say("ann: Falcon Hill").await;
    club.say("ann: [Save]").await.has("Falcon Hill v1");
    club.begin("ann", "bo", "variant:falcon-hill").await;
    club.say("cy: /variant edit falcon-hill")
        .await
        .has("name = \"Falcon Hill\" # ours")
        .has("based_on");

    let second = "format = 1\nname = 'Falcon Hill'\nbased_on = 'falcon-hill'\nchecks_to_win = 4\n";
    submit(&mut club, "ann", second)
        .await
        .has("replaces this server's Falcon Hill v1")
        .has("e4");
    club.say("ann: [Save]").await.has("Falcon Hill v2");
    club.begin("cy", "dee", "variant:falcon-hill").await;
    club.say("ann@1: /board").await.has("#1 Falcon Hill v1");
    club.say("cy@2: /board").await.has("#2 Falcon Hill v2");
    club.say("cy: /variant edit atomic")
        .await
        .has("based_on = \"atomic\"");
}

#[tokio::test]
async fn a_playtest_shows_its_progress_and_then_its_charts() {
    let mut club = Club::new().await;
    club.say(&format!("bo: /variant add name:Small definition:{SMALL}"))
        .await;
    let report = club.say("bo: [Playtest]").await;
    report
        .has("0% done")
        .has("100% done")
        .has("White's score")
        .has("Undefended pawns")
        .has("95% intervals");
    let charts = &report.posts.last().unwrap().files;
    assert!(
        charts[0].alt_text.starts_with("Results: White wins")
            && charts[1].alt_text.contains("Rook")
    );
}
