//! A new member's first ten minutes, and the public messages that are kept current.

use std::time::Duration;

use crate::stand_in::*;
use crate::table;

/// Tries each answer to a lesson's position, and gives the message that says that one was right.
async fn solve(member: &Member, task: Message) -> Message {
    let mut shown = task.clone();
    for label in task.labels().iter().take_while(|label| *label != "Type it") {
        shown = member.press(&shown, label).await;
        if shown.content.contains("**Right:**") {
            return shown;
        }
        shown.says("Try again.");
    }
    panic!("no answer is right: {}", task.content);
}

#[tokio::test]
async fn a_newcomer_goes_from_help_through_a_lesson_to_a_finished_game_by_taps_alone() {
    let (_bot, discord, ann, _) = table(Route::Proxy).await;
    discord.world().latency = Duration::from_millis(10);
    let door = ann.command(GENERAL, "help", &[]).await;
    assert_eq!(door.labels(), ["Play", "Learn", "My games", "Commands"]);
    let lessons = ann.press(&door, "Learn").await;
    let mut page = solve(&ann, ann.press(&lessons, "Drake").await).await;
    while !page.content.contains("That is the whole lesson.") {
        page = solve(&ann, ann.press(&page, "Next").await).await;
    }
    for label in ["Play", "The computer", "Level 4", "White"] {
        page = ann.press(&page, label).await;
        assert_eq!((page.id, page.private_to), (door.id, Some(ann.id)));
    }
    assert_eq!(discord.count(GENERAL, ""), 0);

    let thread = discord.home_of("begins").await;
    let mut board = discord.posted(thread, "begins").await;
    board.says("**Drake** (P): Moves as a pawn or leaps as a Knight.");
    // Level 4 soon mates a player who always takes the first choice.
    for number in 1.. {
        let mut step = ann.press(&board, "Move").await;
        while !step.labels().contains(&"Confirm".to_owned()) {
            step = ann.press(&step, &step.labels()[0]).await;
        }
        ann.press(&step, "Confirm").await;
        board = discord
            .until("the next board", |world| {
                world.public(thread).nth(number).cloned()
            })
            .await;
        board.says("<@1> played");
        if board.labels().contains(&"Rematch".to_owned()) {
            break;
        }
        board.says("Dragonpost level 4 played");
    }
    let is_tidy = |world: &mut World| {
        let left = world
            .messages
            .iter()
            .filter(|message| message.channel == thread && !message.labels().is_empty());
        left.map(|message| message.id).eq([board.id]).then_some(())
    };
    discord
        .until("only the last board to have buttons", is_tidy)
        .await;
}

#[tokio::test]
async fn the_gallery_challenges_a_member_in_its_own_server() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let gallery = ann.command(OTHER_GENERAL, "play", &[]).await;
    let family = ann.press(&gallery, "Duke's Falcon games (5)").await;
    assert!(family.files[0].alt_text.contains("Courier Dragon Chess"));
    let opponents = ann.press(&family, "Falcon Chess").await;
    ann.pick(&opponents, ann.id).await.says("yourself");
    let clocks = ann.pick(&opponents, bo.id).await;
    let colors = ann.press(clocks.says("against <@2>"), "7d").await;
    let challenge = ann.press(&colors, "Black").await;
    challenge
        .says("**Falcon Chess**")
        .says("<@1> plays Black, 7d a move, rated");
    assert_eq!(
        (
            challenge.channel,
            challenge.private_to,
            &challenge.pinged[..]
        ),
        (OTHER_GENERAL, None, &[bo.id][..])
    );
    bo.press(&challenge, "Accept").await;
    discord.posted(challenge.id, "begins").await;
    let opponents = ann.command(GENERAL, "play", &[("variant", "chess")]).await;
    ann.pick(&opponents, BOT)
        .await
        .says("How well should it play?");
}

#[tokio::test]
async fn a_challenge_says_on_its_own_message_that_it_has_expired_even_after_a_restart() {
    let (mut bot, discord, mut ann, bo) = table(Route::Proxy).await;
    ann.permissions = 1 << 5;
    ann.command(GENERAL, "admin settings", &[("role", &SERVER.to_string())])
        .await
        .says("won't ping everyone");
    ann.command(GENERAL, "admin settings", &[("role", "77")])
        .await
        .says("<@&77>");
    let first = ann.command(GENERAL, "challenge", &[]).await;
    let second = bo.command(GENERAL, "challenge", &[]).await;
    let elsewhere = bo.command(OTHER_GENERAL, "challenge", &[]).await;
    assert_eq!(first.pinged_roles, [77]);
    assert!(second.pinged_roles.is_empty() && elsewhere.pinged_roles.is_empty());
    bot.until("SELECT count(message) = 3 FROM challenges").await;

    bot.pass_hours(7.0 * 24.0 + 1.0).await;
    let expired = discord
        .posted(GENERAL, "<@1>'s challenge to Dragon Wars has expired")
        .await;
    assert_eq!((expired.id, expired.labels()), (first.id, vec![]));
}

#[tokio::test]
async fn a_tournament_keeps_one_sign_up_message_until_that_is_deleted() {
    let (bot, discord, ann, bo) = table(Route::Proxy).await;
    let sign_up = ann
        .command(
            GENERAL,
            "tournament create",
            &[("name", "Cup"), ("clock", "3d")],
        )
        .await;
    bot.until("SELECT count(sign_up) FROM tournaments").await;
    assert_eq!(
        bo.command(GENERAL, "tournament join", &[]).await.private_to,
        Some(bo.id)
    );
    assert_eq!(discord.posted(GENERAL, "<@2>").await.id, sign_up.id);
    assert_eq!(discord.count(GENERAL, ""), 1);

    discord
        .world()
        .messages
        .retain(|message| message.id != sign_up.id);
    ann.command(GENERAL, "tournament join", &[]).await;
    bot.until("SELECT sign_up IS NULL FROM tournaments").await;
    let again = discord
        .member(3)
        .command(GENERAL, "tournament join", &[])
        .await;
    assert_eq!(again.says("<@2>, <@1> and <@3>").private_to, None);
}
