//! Play by thumb alone.

use dragonpost::notation::{builtin_variant, read_move};
use dragonpost::rules::{Game, Position};

use crate::stand_in::*;
use crate::{mating_game, table};

#[tokio::test]
async fn whole_games_are_played_by_taps_alone() {
    let bot = Bot::running(Route::Proxy).await;
    let discord = &bot.discord;
    for (index, id) in (0..).zip(["dragon-wars", "passed-pawns-7"]) {
        let players = [discord.member(100 + index), discord.member(200 + index)];
        let thread = discord
            .game(&players[0], &players[1], &[("variant", id)])
            .await;
        let mut board = discord.posted(thread, "begins").await;
        let mut game = Game::new(Position::start(&builtin_variant(id).unwrap()));
        for (ply, san) in mating_game(id).into_iter().enumerate() {
            let (player, mv) = (&players[ply % 2], read_move(game.position(), san).unwrap());
            let from = format!(" {}", game.position().board().name(mv.from()));
            let label = |message: &Message, test: &dyn Fn(&str) -> bool| {
                message
                    .labels()
                    .into_iter()
                    .find(|label| test(label))
                    .unwrap()
            };
            let is_move =
                |label: &str| label.ends_with(&format!("· {}", san.trim_end_matches(['+', '#'])));
            let pieces = player.press(&board, "Move").await;
            let targets = if pieces.labels().iter().any(|label| is_move(label)) {
                pieces.clone()
            } else {
                player
                    .press(
                        &pieces,
                        &label(&pieces, &|label| {
                            label.ends_with(&from) && !label.contains('·')
                        }),
                    )
                    .await
            };
            let preview = player.press(&targets, &label(&targets, &is_move)).await;
            assert!(
                [&pieces, &targets, &preview]
                    .iter()
                    .all(|step| step.private_to == Some(player.id) && step.files.len() == 1)
            );
            assert_eq!(discord.count(thread, ""), ply + 1);
            player.press(&preview, "Confirm").await;
            board = discord
                .until("the next board", |world| {
                    world.public(thread).nth(ply + 1).cloned()
                })
                .await;
            assert_eq!(board.says(san).pinged, [players[1 - ply % 2].id]);
            game.play(mv).unwrap();
        }
        let replay = discord
            .member(3)
            .press(board.says("wins by checkmate"), "Replay")
            .await;
        assert!(replay.files[0].bytes.starts_with(b"GIF89a") && replay.private_to == Some(3));
    }
}

#[tokio::test]
async fn the_text_box_and_the_more_menu_work() {
    let (_bot, discord, ann, bo) = table(Route::Proxy).await;
    let thread = discord.game(&ann, &bo, &[]).await;
    let first = discord.posted(thread, "begins").await;
    assert_eq!(
        (first.labels(), first.files.len()),
        (vec!["Move".into(), "More".into(), "Learn".into()], 2)
    );
    bo.press(&first, "Move").await.says("not your turn");
    ann.fill(&ann.press(&first, "Move").await, "Type it", "e2 e4")
        .await;
    let board = discord.posted(thread, "1. e4").await;
    for label in ann.press(&board, "More").await.labels() {
        if !["Abort", "Ask for a takeback"].contains(&label.as_str()) {
            assert_eq!(
                ann.press_and_wait(&ann.press(&board, "More").await, &label)
                    .await
                    .private_to,
                Some(1),
                "{label}"
            );
        }
    }
    for text in ["offers a draw", "gives <@2> 1d", "a nudge"] {
        discord.posted(thread, text).await;
    }
}
