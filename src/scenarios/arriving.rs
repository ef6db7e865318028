//! The front door, the gallery and the lessons.

use super::Club;
use super::pictures::assert_snapshot;
use crate::chat::protocol::action::{Action, MAX_ID_CHARS, Rival, Side};
use crate::lessons::{Topic, exercises, topics};
use crate::model::UserId;
use crate::notation::{all_variants, builtin_variant, san};

#[tokio::test]
async fn help_is_short_and_keeps_the_commands_behind_a_button() {
    let mut club = Club::new().await;
    club.say("ann: /help")
        .await
        .has("[Play] [Learn] [My games] [Commands]")
        .lacks("/tournament");
    club.say("ann: [Commands]")
        .await
        .has("/tournament create")
        .has("/learn");
    club.say("ann: [Back]").await;
    club.say("ann: [My games]")
        .await
        .has("no games")
        .has("[Play]");
    club.say("ann@dm: /help")
        .await
        .has("[Learn]")
        .lacks("[Play]");
    club.say("ann@dm: [Learn]").await.has("[Drake]");
}

#[tokio::test]
async fn the_gallery_shows_this_servers_results_and_sets_a_game_up() {
    let mut club = Club::playing("variant:chess", "f3 e5 g4 Qh4").await;
    club.say("ann: /play")
        .await
        .has("Greenwade's Dragon Wars")
        .has("No member has finished");
    let family = club.say("ann: [Duke's Passed Pawns]").await;
    assert_snapshot("docs/images/gallery.png", &family.posts[0].files[0].bytes);
    club.say("ann: [Chess and its relatives]")
        .await
        .has("1 game here: White won 0, Black 1, 0 drawn. You:");
    club.say("cy: /play").await;
    club.say("cy: [Chess and its relatives]")
        .await
        .has("1 game here")
        .lacks("You:");
    club.say("cy@server2: /play").await;
    club.say("cy@server2: [Chess and its relatives]")
        .await
        .lacks("game here");

    club.say("ann: /admin settings clock:36h").await;
    for step in ["Gothic Chess", "@cy", "Back", "Anyone here", "1d 12h"] {
        club.say(&format!("ann: [{step}]"))
            .await
            .has("only ann sees this, edited");
    }
    club.say("ann: [Either]")
        .await
        .has("challenges anyone to Gothic Chess")
        .has("1d 12h a move");
}

#[tokio::test]
async fn results_in_a_hidden_channel_count_only_for_their_players() {
    let club = Club::playing("variant:chess", "f3 e5 g4 Qh4").await;
    for (name, games) in [("bo", 1), ("cy", 0)] {
        let mut actor = club.actor(name).await;
        actor.channel.0 = 9;
        let results = club
            .console
            .service
            .host
            .variant_results(&actor)
            .await
            .unwrap();
        assert_eq!(
            results.values().map(|results| results.black).sum::<u32>(),
            games
        );
    }
}

#[tokio::test]
async fn the_gallery_reaches_every_variant_of_a_full_server() {
    let mut club = Club::new().await;
    let source = builtin_variant("falcon")
        .unwrap()
        .definition
        .source
        .replace("Chess on ten files", &"Long ".repeat(27));
    let path = club.folder.path().join("own.toml");
    std::fs::write(&path, source).unwrap();
    for number in 10..35 {
        club.say(&format!(
            "ann: /variant add name:{} {number} file:{}",
            "W".repeat(29),
            path.display()
        ))
        .await;
        club.say("ann: [Save]").await.has("saved");
    }
    let mut queue = vec![Action::Gallery(None, 0).encode()];
    let mut seen = std::collections::BTreeSet::new();
    while let Some(id) = queue.pop() {
        if seen.insert(id.clone()) && id.starts_with(r#"{"gallery""#) {
            let page = club.press("ann", &id).await;
            let message = &page.posts[0].message;
            assert!(
                message.rows.len() <= 5 && message.text().ends_with("here yet."),
                "{}",
                page.text
            );
            queue.extend(page.buttons().into_iter().map(|button| button.id));
        }
    }
    assert_eq!(
        seen.iter()
            .filter(|id| id.starts_with(r#"{"play""#))
            .count(),
        25 + all_variants().count()
    );
    assert!(club.say("ann: /learn").await.posts[0].message.rows.len() <= 5);

    let rival = Some(Rival::Member(UserId(i64::MAX)));
    let longest = Action::Play(
        "w".repeat(32),
        rival,
        Some("10d+1d".to_owned()),
        Some(Side::Random),
    );
    assert!(longest.encode().len() <= MAX_ID_CHARS);
}

#[tokio::test]
async fn each_position_of_each_lesson_has_one_right_button_and_explains_the_others() {
    let mut club = Club::new().await;
    club.say("ann: /settings text-only:true").await;
    for id in [
        "dragon-wars",
        "dragon-wars-ryu",
        "passed-pawns-11",
        "courier-dragon",
    ] {
        for topic in topics(&builtin_variant(id).unwrap()) {
            let mut next = Some(
                Action::Lesson(
                    id.to_owned(),
                    topic,
                    0,
                    crate::chat::protocol::action::Attempt::Show,
                )
                .encode(),
            );
            while let Some(position) = next.take() {
                let task = club.press("ann", &position).await;
                let mut solved = 0;
                for answer in task
                    .buttons()
                    .iter()
                    .filter(|button| button.id.contains("try"))
                {
                    let verdict = club.press("ann", &answer.id).await;
                    if verdict.text.contains("Right:") {
                        solved += 1;
                        next = verdict
                            .buttons()
                            .into_iter()
                            .find(|button| button.label.to_string() == "Next")
                            .map(|button| button.id);
                    } else {
                        assert!(
                            ["can't", "is legal, but"]
                                .iter()
                                .any(|why| verdict.text.contains(why)),
                            "{}",
                            verdict.text
                        );
                    }
                }
                assert_eq!(solved, 1, "{}", task.text);
            }
        }
    }
}

#[tokio::test]
async fn a_lesson_takes_a_typed_move_and_outlasts_a_restart() {
    let mut club = Club::new().await;
    let task = club.say("ann: /learn piece:scorpion").await;
    task.has("Scorpion in Passed Pawns 11x11, 1 of");
    club.say("ann: [Type it]").await;
    club.say("ann: nonsense").await.has("Try again.");
    let exercise = &exercises(
        &builtin_variant("passed-pawns-11").unwrap(),
        Topic::Piece('S'),
    )[0];
    club.say("ann: [Type it]").await;
    club.say(&format!(
        "ann: {}",
        san(&exercise.position, exercise.legal_offers()[0])
    ))
    .await
    .has("Right: Scorpion");
    club.outage(crate::model::Span::DAY).await;
    club.press("ann", &task.buttons()[0].id)
        .await
        .has("Scorpion in Passed Pawns 11x11, 1 of");
    club.say("ann: /learn variant:chess piece:scorpion")
        .await
        .has("Chess has no");
}

#[tokio::test]
async fn a_first_board_explains_only_unfamiliar_pieces() {
    let mut club = Club::new().await;
    club.begin("ann", "bo", "variant:falcon")
        .await
        .has("Falcon (F): Exactly three steps")
        .has("[Learn]")
        .lacks("Knight (N):");
    club.begin("ann", "bo", "variant:chess")
        .await
        .lacks("):")
        .lacks("[Learn]");
}

#[tokio::test]
async fn rules_pages_and_the_list_of_variants_lead_to_a_game() {
    let mut club = Club::new().await;
    for line in ["/rules variant:falcon", "/rules variant:falcon piece:F"] {
        club.say(&format!("ann: {line}")).await;
        club.say("ann: [Play]")
            .await
            .has("Falcon Chess")
            .has("Whom do you want to play?");
    }
    club.say("ann: /variant list").await;
    club.say("ann: [Play]").await.has("Choose a variant");
}
