//! From challenge to result.

use dragonpost::notation::{builtin_variants, coordinates, read_move};
use dragonpost::render::Scene;
use dragonpost::rules::{Game, Position};

use crate::stand_in::*;
use crate::{mating_game, table};

#[tokio::test]
async fn every_game_is_played_to_checkmate_across_a_crash() {
    let mut bot = Bot::running(Route::Proxy).await;
    let discord = bot.discord.clone();
    for (index, variant) in (0..).zip(builtin_variants().take(13)) {
        let players = [discord.member(100 + index), discord.member(200 + index)];
        let thread = discord
            .game(&players[0], &players[1], &[("variant", variant.id())])
            .await;
        let (moves, mut game) = (
            mating_game(variant.id()),
            Game::new(Position::start(&variant)),
        );
        let mut board = Message::default();
        for (ply, san) in moves.iter().enumerate() {
            if ply == 9 {
                bot.restart().await;
            }
            let mv = read_move(game.position(), san).unwrap();
            board = players[ply % 2].play(thread, san).await;
            if board.private_to.is_some() {
                // The first letter could be a piece or a file.
                let id = format!("\"{}\"", coordinates(game.position(), mv));
                let label = board
                    .controls()
                    .into_iter()
                    .find(|control| control.1.contains(&id))
                    .unwrap()
                    .0;
                players[ply % 2].press(&board, &label).await;
                board = discord
                    .posted(
                        thread,
                        &format!(
                            "**{}{} {san}**",
                            ply / 2 + 1,
                            if ply % 2 == 0 { "." } else { "..." }
                        ),
                    )
                    .await;
            }
            game.play(mv).unwrap();
            assert_eq!(
                board.says(&format!(" {san}**")).pinged,
                [players[1 - ply % 2].id]
            );
            if ply % 16 == 0 || ply + 1 == moves.len() {
                let picture = image::load_from_memory(&board.files[0].bytes).unwrap();
                assert!(
                    picture.width() <= 1100
                        && picture.width() > 88 * u32::from(variant.board().files())
                );
                assert!(
                    squares(&board.files[0].bytes) == squares(&Scene::new(&game).png()),
                    "{} at ply {ply}",
                    variant.id()
                );
                assert_eq!(board.files[0].alt_text, Scene::new(&game).alt_text());
            }
        }
        board.says("wins by checkmate");
        players[moves.len() % 2]
            .play(thread, "a1")
            .await
            .says("That game is over");
    }
}

#[tokio::test]
async fn racing_moves_double_taps_and_replayed_events_each_act_once() {
    let (mut bot, discord, ann, bo) = table(Route::Proxy).await;
    let challenge = ann
        .command(
            GENERAL,
            "challenge",
            &[("color", "white"), ("variant", "chess")],
        )
        .await;
    let taps = [
        bo.send_press(&challenge, "Accept"),
        bo.send_press(&challenge, "Accept"),
        discord.member(3).send_press(&challenge, "Withdraw"),
    ];
    for tap in taps {
        discord.answer(tap).await;
    }
    assert_eq!(bot.number("SELECT count(*) FROM games").await, 1);
    let thread = discord.posted(challenge.id, "begins").await.channel;

    let racers = ["e4", "d4"].map(|text| ann.send_command(thread, "move", &[("move", text)]));
    let answers = [
        discord.answer(racers[0]).await.message,
        discord.answer(racers[1]).await.message,
    ];
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.content.contains("not your turn"))
            .count(),
        1
    );

    // Were the replayed move to act, it would be legal again.
    bo.play(thread, "Nf6").await;
    let event = discord.world().events.back().unwrap().clone();
    discord.replay(&event);
    for (player, text) in [(&ann, "Nf3"), (&bo, "Ng8"), (&ann, "Ng1")] {
        player.play(thread, text).await;
    }
    bot.restart().await;
    discord.replay(&event);
    bo.play(thread, "Nc6").await.says("3... Nc6");
    assert_eq!(bot.number("SELECT count(*) FROM moves").await, 6);
}

#[tokio::test]
async fn a_challenge_is_answered_only_by_those_it_concerns() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let challenge = ann
        .command(GENERAL, "challenge", &[("opponent", "2")])
        .await;
    assert_eq!(
        (
            challenge
                .says("Dragon Wars")
                .says("Random colours")
                .pinged
                .clone(),
            challenge.files.len()
        ),
        (vec![2], 1)
    );
    discord
        .member(3)
        .press(&challenge, "Accept")
        .await
        .says("for someone else");
    ann.press(&challenge, "Accept")
        .await
        .says("against yourself");
    bo.press(&challenge, "Withdraw")
        .await
        .says("Only the challenger");
    bo.command(GENERAL, "games", &[])
        .await
        .says("from <@1> to you");
    bo.command(OTHER_GENERAL, "games", &[])
        .await
        .says("no games or challenges");
    assert!(
        bo.press(&challenge, "Decline")
            .await
            .says("declined")
            .labels()
            .is_empty()
    );
    bo.press(&challenge, "Accept").await.says("was declined");

    let open = ann.command(GENERAL, "challenge", &[]).await;
    discord
        .member(3)
        .command(GENERAL, "games", &[])
        .await
        .says("to anyone");
    ann.press(&open, "Withdraw").await.says("withdrew");
    ann.command(GENERAL, "challenge", &[("fen", "8/8 w - - 0 1")])
        .await
        .says("has 8 ranks");
    ann.command(GENERAL, "challenge", &[("variant", "shogi")])
        .await
        .says("passed-pawns-11");
}

#[tokio::test]
async fn a_game_gets_a_thread_a_forum_post_or_the_channel_itself() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let begin = async |channel, number: u32| {
        bo.press(
            &ann.command(channel, "challenge", &[("color", "white")])
                .await,
            "Accept",
        )
        .await;
        let title = format!("#{number} Dragon Wars ·");
        let first = discord
            .until("a first board", |world| {
                world
                    .messages
                    .iter()
                    .find(|message| message.content.contains(&title))
                    .cloned()
            })
            .await;
        assert_eq!(first.pinged, [1, 2]);
        (
            first.channel,
            discord.world().channels[&first.channel].clone(),
        )
    };
    let (thread, channel) = begin(GENERAL, 1).await;
    assert_eq!(
        (channel.parent, channel.name.as_str()),
        (Some(GENERAL), "#1 Dragon Wars: user1 v user2")
    );
    assert_eq!(begin(thread, 2).await.1.parent, Some(GENERAL));
    let (post, channel) = begin(FORUM_POST, 3).await;
    assert!(post != FORUM_POST && channel.parent == Some(FORUM));
    assert_eq!(begin(VOICE, 4).await.0, VOICE);
    assert_eq!(
        ann.play(VOICE, "e4").await.says("#4 Dragon Wars").pinged,
        [2]
    );
    discord.fail("/threads", 1, Fault::Error(403, 50013));
    assert_eq!(begin(LOUNGE, 5).await.0, LOUNGE);
}

#[tokio::test]
async fn a_move_finds_its_game_or_asks() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let threads = [
        discord.game(&ann, &bo, &[]).await,
        discord.game(&ann, &bo, &[("variant", "falcon")]).await,
    ];
    let question = ann.play(GENERAL, "e4").await;
    assert_eq!(
        question.labels(),
        ["#1 Dragon Wars v user2", "#2 Falcon Chess v user2"]
    );
    ann.press(&question, "#2").await;
    assert_eq!(discord.posted(threads[1], "1. e4").await.pinged, [2]);

    let ambiguous = ann.play(GENERAL, "Pe4").await;
    assert_eq!(
        (ambiguous.private_to, ambiguous.labels()),
        (Some(1), vec!["Pde4".into(), "e4".into(), "Pfe4".into()])
    );
    ann.press(&ambiguous, "Pde4").await;
    discord.posted(threads[0], "1. Pde4").await;
    bo.command(
        GENERAL,
        "move",
        &[("move", "e5"), ("game", "#1 Dragon Wars v user1")],
    )
    .await
    .says("1... e5");
    ann.press(&ambiguous, "e4").await.says("has moved on");
}

#[tokio::test]
async fn suggestions_can_be_sent_back_as_label_or_value() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    assert_eq!(ann.suggest(thread, "move", &[("move", "")]).await.len(), 25);
    assert!(bo.suggest(thread, "move", &[("move", "")]).await.is_empty());
    let first = ann
        .suggest(thread, "move", &[("move", "E4")])
        .await
        .remove(0);
    assert_eq!(first, ("Drake e2 to e4 · e4".into(), "e2e4".into()));
    ann.play(thread, &first.0).await.says("1. e4");
    let dragon = bo
        .suggest(thread, "move", &[("move", "qc")])
        .await
        .remove(0);
    bo.play(thread, &dragon.1).await.says("1... Qc6");
    assert_eq!(
        ann.suggest(GENERAL, "challenge", &[("variant", "11")])
            .await[0]
            .1,
        "passed-pawns-11"
    );
    assert_eq!(
        ann.suggest(GENERAL, "board", &[("game", "")]).await[0].1,
        "1"
    );
    assert_eq!(
        ann.suggest(GENERAL, "settings", &[("timezone", "new york")])
            .await[0]
            .1,
        "America/New_York"
    );

    // As `d1d2` this could be the Dragon King's move too.
    let thread = discord
        .game(&ann, &bo, &[("fen", "7k/8/8/8/8/8/1P6/2DQ3K w - - 0 1")])
        .await;
    let value = ann
        .suggest(thread, "move", &[("move", "Qd2")])
        .await
        .remove(0)
        .1;
    ann.play(thread, &value).await.says("1. Qd2");
}

#[tokio::test]
async fn without_the_intent_only_a_mention_is_a_move() {
    let (bot, discord, ann, bo) = table(Route::Proxy).await;
    assert!(bot.log().contains("Bare moves in threads are off"));
    let thread = discord.game(&ann, &bo, &[]).await;
    ann.say(thread, "d4");
    ann.say(thread, &format!("<@&{BOT_ROLE}> c4"));
    assert!(discord.posted(thread, "not my role").await.silent);
    ann.say(thread, &format!("<@{BOT}> e4"));
    assert_eq!(discord.posted(thread, "1. e4").await.pinged, [2]);
    discord.member(3).say(thread, &format!("<@{BOT}> e5"));
    let refusal = discord.posted(thread, "Only the players").await;
    assert!(refusal.silent && refusal.pinged.is_empty());
}

#[tokio::test]
async fn with_the_intent_a_bare_move_plays_and_chat_is_left_alone() {
    let mut bot = Bot::new(Route::Proxy).await;
    bot.discord.world().content_intent = true;
    bot.start().await;
    let (discord, ann, bo) = (
        bot.discord.clone(),
        bot.discord.member(1),
        bot.discord.member(2),
    );
    let thread = discord.game(&ann, &bo, &[("variant", "chess")]).await;
    for remark in ["good luck", "gg", "o7", "ooo", "I might play e4", "pass"] {
        ann.say(thread, remark);
    }
    bo.say(thread, "e5");
    ann.say(GENERAL, "e4");
    ann.say(thread, "e4?");
    let question = discord.posted(thread, "Play **1. e4**").await;
    bo.press(&question, "Confirm").await.says("not your turn");
    bo.press(&question, "Cancel").await.says("not your turn");
    ann.press_and_wait(&question, "Confirm").await;
    discord.posted(thread, "played **1. e4**").await;
    assert_eq!(discord.count(thread, "Play **1. e4**"), 0);
    bo.say(thread, "Ke7");
    let refusal = discord.posted(thread, "your own Pawn is there").await;
    assert!(refusal.silent && refusal.files.is_empty());
    bo.say(thread, "e5");
    discord.posted(thread, "1... e5").await;
    assert_eq!(
        (discord.count(thread, ""), discord.count(GENERAL, "")),
        (4, 1)
    );
}

#[tokio::test]
async fn only_players_act_and_no_server_sees_anothers_games() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    let cy = discord.member(3);
    for (command, options) in [
        ("move", &[("move", "e4")][..]),
        ("resign", &[]),
        ("draw", &[]),
        ("game abort", &[]),
        ("if", &[]),
    ] {
        assert_eq!(
            cy.command(thread, command, options)
                .await
                .says("Only the players")
                .private_to,
            Some(3)
        );
    }
    assert_eq!(cy.command(thread, "board", &[]).await.private_to, Some(3));
    let dm = discord.world().dm(3);
    cy.command(dm, "board", &[("game", "1")])
        .await
        .says("can't find that game");
    ann.command(OTHER_GENERAL, "board", &[("game", "1")])
        .await
        .says("can't find that game");
    ann.command(OTHER_GENERAL, "move", &[("move", "e4"), ("game", "1")])
        .await
        .says("can't find that game");
    ann.play(OTHER_GENERAL, "e4").await.says("no game going");
    assert!(
        ann.suggest(OTHER_GENERAL, "board", &[("game", "")])
            .await
            .is_empty()
    );
}

#[tokio::test]
async fn members_text_stays_text() {
    let (_bot, discord, ann, _) = table(Route::Proxy).await;
    let loud = discord.member(666);
    let thread = discord.game(&loud, &ann, &[]).await;
    let text = "`@everyone` <@1> **x**'); DROP TABLE games;--";
    loud.play(thread, text).await;
    loud.command(GENERAL, "challenge", &[("variant", text)])
        .await;
    loud.command(GENERAL, "challenge", &[("clock", text)]).await;
    loud.command(GENERAL, "board", &[("game", text)]).await;
    ann.command(thread, "if", &[("line", text)]).await;
    ann.command(GENERAL, "games", &[])
        .await
        .says("#1 Dragon Wars");
    assert!(
        discord
            .world()
            .messages
            .iter()
            .all(|message| !message.content.contains("@everyone"))
    );
}

#[tokio::test]
async fn games_end_by_resignation_agreement_and_claim() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    let question = ann.command(thread, "resign", &[]).await;
    ann.press(&question, "Keep playing")
        .await
        .says("Nothing has changed");
    ann.press(&ann.command(thread, "resign", &[]).await, "Resign")
        .await;
    assert_eq!(
        discord
            .posted(thread, "**0-1** <@2> wins by resignation")
            .await
            .pinged,
        [2]
    );

    let thread = discord.game(&ann, &bo, &[]).await;
    bo.command(thread, "draw", &[("action", "accept")])
        .await
        .says("No such offer");
    assert_eq!(
        ann.command(thread, "draw", &[("action", "offer")])
            .await
            .pinged,
        [2]
    );
    assert!(
        bo.command(thread, "draw", &[("action", "decline")])
            .await
            .says("declines")
            .silent
    );
    let offer = ann.command(thread, "draw", &[]).await;
    ann.press(&offer, "Accept draw")
        .await
        .says("You made that offer");
    bo.press(&offer, "Accept draw").await;
    discord.posted(thread, "Drawn by agreement").await;

    let thread = discord.game(&ann, &bo, &[("variant", "chess")]).await;
    for (ply, text) in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ').enumerate() {
        bo.command(thread, "draw", &[("action", "claim")])
            .await
            .says("Neither holds now");
        [&ann, &bo][ply % 2].play(thread, text).await;
    }
    bo.command(thread, "draw", &[("action", "claim")])
        .await
        .says("threefold repetition");
}

/// A board's picture without the strips above and below, which name the players.
fn squares(png: &[u8]) -> image::DynamicImage {
    let picture = image::load_from_memory(png).unwrap();
    picture.crop_imm(0, 56, picture.width(), picture.height() - 2 * 56)
}
