use super::Club;
use crate::host::Denied;
use crate::model::{ChallengeId, ChannelId, GameId, Response, RulingKind};

#[tokio::test]
async fn a_servers_defaults_apply_to_its_own_challenges() {
    let mut club = Club::new().await;
    club.say("mod: /admin settings variant:Falcon Chess clock:5d")
        .await
        .has("`variant` falcon");
    club.say("ann: /challenge")
        .await
        .has("Falcon Chess")
        .has("5d a move");
    club.say("ann@server2: /challenge")
        .await
        .has("Dragon Wars")
        .has("3d a move");
    club.say("mod: /admin settings reset:true")
        .await
        .has("`variant` dragon-wars");
}

#[tokio::test]
async fn rulings_need_a_reason_which_is_shown_and_logged() {
    let mut club = Club::playing("clock:2d+0", "e4 e5").await;
    club.say("mod@1: /admin abort")
        .await
        .has("needs its `reason`");
    club.say("mod@server2: /admin abort reason:x game:1")
        .await
        .has("can't find that game");
    club.say("mod@1: /admin reopen reason:x")
        .await
        .has("still going");
    club.say("mod@1: /admin adjudicate result:black reason:engine use")
        .await
        .has("Their reason: engine use")
        .has("0-1 @bo wins by a moderator's decision");
    club.say("mod@1: /admin reopen reason:appeal upheld")
        .await
        .has("@ann to move")
        .has("Deadline in 2d");
    club.say("wait 3d").await.has("on time");
    club.say("mod@1: /admin reopen reason:in hospital")
        .await
        .has("pings ann");
    club.say("ann: d4").await.has("played 2. d4");
    club.say("mod: /admin abort reason:test game:1")
        .await
        .has("aborted by a moderator");
    club.say("mod: /admin log")
        .await
        .has("@mod aborted #1: test")
        .has("reopened #1: appeal upheld")
        .has("a win for Black in #1: engine use");
    club.say("mod@server2: /admin log").await.lacks("#1");
}

#[tokio::test]
async fn a_game_that_ended_on_the_board_reopens_before_its_last_move() {
    let mut club = Club::playing("variant:chess", "f3 e5 g4 Qh4").await;
    club.say("mod@1: /admin reopen reason:slip")
        .await
        .has("@bo to move");
    club.say("bo: d5").await.has("played 2... d5");
}

#[tokio::test]
async fn erasure_leaves_the_opponent_an_anonymous_game() {
    let mut club = Club::new().await;
    club.begin("zebedee", "bo", "").await;
    for line in [
        "zebedee: e4",
        "bo: e5",
        "zebedee: /settings timezone:Asia/Kathmandu",
        "zebedee: /analyse",
        "zebedee: /block member:cy",
    ] {
        club.say(line).await;
    }
    club.say("zebedee: /privacy")
        .await
        .has("I keep your Discord id");
    let files = club
        .say("zebedee: [Export my data]")
        .await
        .posts
        .remove(0)
        .files;
    let data: serde_json::Value = serde_json::from_slice(&files[0].bytes).unwrap();
    assert_eq!(
        (
            data["settings"]["zone"].as_str(),
            data["analyses"][0]["moves"].as_str()
        ),
        (Some("Asia/Kathmandu"), Some("e2e4 e7e5"))
    );
    assert!(String::from_utf8_lossy(&files[1].bytes).contains("1. e4 e5"));

    club.say("zebedee: /privacy erase")
        .await
        .has("can't be undone");
    club.say("zebedee: [Erase for good]")
        .await
        .has("@bo wins by resignation")
        .has("a former player v @bo");
    let pgn = club
        .say("bo: /export")
        .await
        .posts
        .remove(0)
        .files
        .remove(0)
        .bytes;
    assert!(String::from_utf8_lossy(&pgn).contains("[White \"Former player\"]"));
    club.say("bo: [Rematch]").await.has("not taking games");
    club.console.service.close().await.unwrap();
    let file = String::from_utf8_lossy(&std::fs::read(club.folder.path().join("club.db")).unwrap())
        .into_owned();
    assert!(
        !file.contains("zebedee") && !file.contains("Kathmandu") && file.contains("Former player")
    );
}

#[tokio::test]
async fn a_request_that_an_erasure_overtakes_does_nothing() {
    let mut club = Club::new().await;
    club.say("bo: /challenge").await;
    let late = club.actor("ann").await;
    club.say("ann: /privacy erase").await;
    club.say("ann: [Erase for good]").await;
    let host = &club.console.service.host;
    assert!(matches!(
        host.respond(&late, ChallengeId(1), Response::Accept).await,
        Err(Denied::JustErased)
    ));
    assert!(matches!(
        host.vacation(&late, 3).await,
        Err(Denied::JustErased)
    ));
    host.remember_dm(late.player.id, Some(ChannelId(7)))
        .await
        .unwrap();
    let kept = "SELECT 'a game' FROM games UNION ALL SELECT name FROM players WHERE dm_channel IS NOT NULL";
    assert_eq!(club.column(kept).await, [""; 0]);
}

#[tokio::test]
async fn the_host_lets_only_a_moderator_moderate() {
    let club = Club::playing("", "e4").await;
    let (host, actor) = (&club.console.service.host, club.actor("ann").await);
    let outcomes = [
        host.rule(
            &actor,
            GameId(1),
            RulingKind::WhiteWins,
            ChannelId(1),
            "mine",
        )
        .await,
        host.configure_server(&actor, |server| server.variant = Some("chess".into()))
            .await
            .map(drop),
        host.rulings(&actor, None, 6).await.map(drop),
        host.retry_paused_games(&actor).await.map(drop),
    ];
    assert!(
        outcomes
            .iter()
            .all(|outcome| matches!(outcome, Err(Denied::NeedsModerator))),
        "{outcomes:?}"
    );
}
