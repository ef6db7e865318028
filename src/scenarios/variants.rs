//! A server's own variants.

use super::Club;
use crate::model::Span;

/// The worked example of the inventors' page.
fn example() -> &'static str {
    include_str!("../../docs/inventing.md")
        .split("```text\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
}

impl Club {
    async fn add_variant(&mut self, name: &str, text: &str) {
        self.say(&format!(
            "ann: /variant add name:{name} definition:{}",
            text.replace('\n', " ")
        ))
        .await
        .has("as I understand it");
        self.say("ann: [Save]").await.has("is saved");
    }
}

#[tokio::test]
async fn a_pasted_game_has_rules_taps_clocks_ratings_and_the_computer() {
    let mut club = Club::new().await;
    club.say("ann: /variant add name:Siege Chess")
        .await
        .has("your next line");
    let preview = club
        .say(&format!("ann: {}", example().replace('\n', " ")))
        .await;
    preview.has("Siege Tower (T): ").has("variant:siege-chess");
    super::pictures::assert_snapshot(
        "docs/images/siege-array.png",
        &preview.posts[0].files[0].bytes,
    );
    super::pictures::assert_snapshot(
        "docs/images/siege-moves.png",
        &preview.posts[0].files[1].bytes,
    );
    club.say("bo: /rules variant:siege-chess")
        .await
        .has("I don't know the variant");
    club.say("ann: [Save]").await;
    club.say("bo: /variant list")
        .await
        .has("Siege Chess `siege-chess` v1");
    club.say("bo: /rules variant:Siege Chess piece:cannon")
        .await
        .has("over exactly one piece");
    club.begin("ann", "bo", "variant:siege-chess clock:1d")
        .await
        .has("Deadline");
    club.say("ann: Cxa8")
        .await
        .has("only by hopping")
        .lacks("played");
    for label in ["Move", "Cannon a1", "Cxa7"] {
        club.say(&format!("ann: [{label}]")).await;
    }
    club.say("ann: [Confirm]").await.has("played 1. Cxa7");
    club.say("mod@1: /admin adjudicate result:white reason:test")
        .await
        .has("1662?");
    club.say("bo: /leaderboard")
        .await
        .has("Siege Chess in this server");
    club.say("cy: /challenge level:3 color:black variant:siege-chess")
        .await
        .has("level 3 played 1. ");
}

#[tokio::test]
async fn changing_or_removing_it_leaves_games_and_challenges_as_they_began() {
    let mut club = Club::new().await;
    club.add_variant("Ours", "pawn::::a2-h2 rook::::a1 king::K::e1")
        .await;
    club.say("ann: /admin settings variant:ours").await;
    club.begin("ann", "bo", "").await.has("Ours begins");
    club.say("cy: /challenge color:white").await;
    club.add_variant("Ours", "pawn::::a2-h2 rook::N::a1 king::K::e1")
        .await;
    club.say("ann: /variant remove ours").await;
    club.say("ann: [Remove]").await.has("is removed");
    club.outage(Span::HOUR).await;
    club.say("ann@1: /move Rd1").await.has("played 1. Rd1");
    club.press("dee", r#"{"challenge-rules":[2,"R"]}"#)
        .await
        .has("Goes like a Rook");
    club.say("dee: /challenge").await.has("Dragon Wars");
    club.say("ann: /variant remove chess").await.has("built in");
}

#[tokio::test]
async fn an_export_adds_back_as_the_same_game_and_its_pgn_is_read() {
    let mut club = Club::new().await;
    club.add_variant("Siege", example()).await;
    let (export, file) = (
        club.say("bo: /variant export siege").await,
        club.folder.path().join("file"),
    );
    std::fs::write(&file, &export.posts[0].files[0].bytes).unwrap();
    club.say(&format!(
        "ann@server2: /variant add file:{}",
        file.display()
    ))
    .await;
    club.say("ann: [Save]").await;
    assert_eq!(
        club.say("bo@server2: /variant export siege").await.posts[0].files[0].bytes,
        export.posts[0].files[0].bytes
    );
    club.begin("ann", "bo", "variant:siege").await;
    club.play("Cxa7").await;
    std::fs::write(
        &file,
        &club.say("bo: /export").await.posts[0].files[0].bytes,
    )
    .unwrap();
    club.say(&format!("cy: /analyse file:{}", file.display()))
        .await
        .has("Analysis of Siege")
        .has("1. Cxa7");
}

#[tokio::test]
async fn names_and_limits_are_kept_and_members_text_stays_text() {
    let mut club = Club::new().await;
    let text = "pawn::::a2-h2 rook::::a1 king::K::e1";
    club.say(&format!(
        "ann: /variant add name:Falcon Chess definition:{text}"
    ))
    .await
    .has("A built-in variant has that name");
    club.say("ann: [Save]")
        .await
        .has("Another variant here has that name");
    club.say("ann: [Discard]").await.has("Nothing was saved");
    let hostile = club
        .say(&format!(
            "ann: /variant add name:@everyone definition:**@here**:X:N::b1 {text} maxPromote=0"
        ))
        .await;
    assert!(
        !hostile.has("Everyone").has("X Here").posts[0]
            .message
            .text()
            .contains('@')
    );
    let refusal = club
        .say(&format!(
            "ann: /variant add definition:{text} @everyone`**=1"
        ))
        .await;
    assert!(
        !refusal.has("saved nothing").posts[0]
            .message
            .text()
            .contains('@')
    );
    for number in 0..25 {
        club.add_variant(&format!("Game {number}"), text).await;
    }
    club.say(&format!("ann: /variant add name:More definition:{text}"))
        .await;
    club.say("ann: [Save]").await.has("may have 25 variants");
    club.say("ann: /variant list")
        .await
        .has("game-9")
        .has("`falcon-crazyhouse`.");
}

#[tokio::test]
async fn rules_too_long_for_a_message_come_as_a_file() {
    let mut club = Club::new().await;
    let pieces: String = ('a'..='h')
        .map(|file| {
            format!(
                "odd {file}:{}:mfWcsFbNifD2lAH::{file}1 ",
                file.to_ascii_uppercase()
            )
        })
        .collect();
    let preview = club
        .say(&format!(
            "ann: /variant add definition:maxPromote=0 {pieces} king::K::a2"
        ))
        .await;
    let file = preview.has("The rest is in the attached file").posts[0]
        .files
        .iter()
        .find(|file| file.name == "rules.txt")
        .unwrap();
    assert!(String::from_utf8_lossy(&file.bytes).contains("Odd H (H)"));
}

#[tokio::test]
async fn a_purged_server_leaves_no_variant_or_tournament_behind() {
    let mut club = Club::new().await;
    club.add_variant("Secret", "pawn::::a2-h2 rook::::a1 king::K::e1")
        .await;
    club.say("ann: /tournament create name:Secret clock:3d variant:secret")
        .await;
    for line in [
        "ann: [Join]",
        "bo: [Join]",
        "ann: [Start]",
        "mod: /admin adjudicate result:draw reason:x game:1",
        "ann: /analyse variant:secret",
    ] {
        club.say(line).await;
    }
    let service = club.console.service.clone();
    service
        .host
        .left(crate::model::ServerId(1), service.now())
        .await
        .unwrap();
    club.say("wait 31d").await;
    while service.host.tidy(service.now()).await.unwrap() {}
    service.close().await.unwrap();
    let bytes = std::fs::read(club.folder.path().join("club.db")).unwrap();
    assert!(
        !String::from_utf8_lossy(&bytes)
            .to_lowercase()
            .contains("secret")
    );
}
