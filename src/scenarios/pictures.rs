//! Snapshots of pictures. Those under docs/images are the manual's own, so it cannot go stale.
//!
//! `UPDATE_PICTURES=1 cargo test pictures` writes them anew. Look at them before committing.

use std::path::Path;

use super::Club;
use crate::language::Locale;
use crate::notation::{all_variants, builtin_variant, read_move};
use crate::render::{Scene, Style, Theme, gif, legend};
use crate::rules::{Color, Game, Position};

pub(super) fn assert_snapshot(path: &str, png: &[u8]) {
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::create_dir_all(Path::new(path).parent().unwrap()).unwrap();
        std::fs::write(path, png).unwrap();
    }
    let (drawn, kept) = (
        image::load_from_memory(png).unwrap().to_rgb8(),
        image::open(path).unwrap().to_rgb8(),
    );
    assert_eq!(drawn.dimensions(), kept.dimensions(), "{path}");
    // Another processor may round a few edge pixels the other way.
    let changed = drawn
        .pixels()
        .zip(kept.pixels())
        .filter(|(a, b)| a != b)
        .count();
    assert!(changed <= 20, "{changed} pixels of {path} have changed");
}

fn game(variant: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::start(&builtin_variant(variant).unwrap()));
    moves.split_whitespace().for_each(|text| {
        game.play(read_move(game.position(), text).unwrap())
            .unwrap()
    });
    game
}

#[test]
fn the_manuals_pictures_are_what_the_bot_draws() {
    for variant in all_variants() {
        assert_snapshot(
            &format!("docs/images/arrays/{}.png", variant.id()),
            &Scene::new(&Game::new(Position::start(&variant))).png(),
        );
    }
    for (id, letters) in [
        ("dragon-wars", "QDHFP"),
        ("dragon-wars-ryu", "R"),
        ("courier-falcon", "FSD"),
    ] {
        let variant = builtin_variant(id).unwrap();
        assert_snapshot(
            &format!("docs/images/legends/{id}.png"),
            &legend(&variant, Theme::Wood, Locale::ENGLISH),
        );
        for role in letters.chars().map(|letter| variant.role(letter).unwrap()) {
            assert_snapshot(
                &format!("docs/images/moves/{}.png", variant.piece_type(role).art),
                &Scene::diagram(&variant, role).png(),
            );
        }
    }
    assert_snapshot(
        "docs/images/board.png",
        &Scene::new(&game("dragon-wars", "e4 d5 exd5 Pcxd5 Qc3 Fd6 Pgf4 Qe6+")).png(),
    );
}

#[test]
fn themes_letters_paths_and_captures_are_drawn_as_before() {
    let check = game("falcon", "d4 e5 Fc4 exd4 a3 f6 Fxd7 a6 Fg5+");
    for theme in Theme::ALL {
        let style = Style {
            theme,
            letters: theme == Theme::ColorBlind,
        };
        assert_snapshot(
            &format!("tests/snapshots/theme-{}.png", theme as u8),
            &Scene::new(&check).styled(style).png(),
        );
    }
}

#[tokio::test]
async fn targets_blockers_and_pins_are_drawn_as_before() {
    let mut club = Club::playing(
        "variant:falcon fen:k9/10/10/4p5/1f8/10/NP1PP5/K2F6 w - - 0 1",
        "",
    )
    .await;
    for (name, line) in [
        ("blocked", "/move Fe4"),
        ("pinned", "/move Nc3"),
        ("targets", "/show b4"),
    ] {
        assert_snapshot(
            &format!("tests/snapshots/{name}.png"),
            &club.say(&format!("ann: {line}")).await.posts[0].files[0].bytes,
        );
    }
}

#[test]
fn each_frame_of_a_gif_is_that_plys_board() {
    let whole = game("falcon", "d4 e5 Fc4 exd4 Ff5 f6");
    let bytes = gif(&whole, Color::Black);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let mut screen = image::RgbaImage::new(decoder.width().into(), decoder.height().into());
    for ply in 0..=whole.moves().len() {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        let patch = image::RgbaImage::from_raw(
            frame.width.into(),
            frame.height.into(),
            frame.buffer.to_vec(),
        )
        .unwrap();
        image::imageops::overlay(&mut screen, &patch, frame.left.into(), frame.top.into());
        let mut game = whole.clone();
        game.truncate(ply);
        assert!(
            screen
                == image::load_from_memory(
                    &Scene::new(&game).finished().seen_by(Color::Black).png()
                )
                .unwrap()
                .to_rgba8(),
            "ply {ply}"
        );
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
}
