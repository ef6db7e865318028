//! The time to draw and encode a board and a GIF, and their sizes.

use std::error::Error;

use criterion::Criterion;
use dragonpost::notation::{builtin_variant, parse_variant, read_move};
use dragonpost::render::{Scene, gif};
use dragonpost::rules::{Color, Game, Position};

/// The first `plies` plies of the first game of that variant in the test data.
fn game(id: &str, plies: usize) -> Result<Game, Box<dyn Error>> {
    let line = include_str!("../tests/data/games.tsv")
        .lines()
        .find(|line| line.starts_with(&format!("{id}\t")));
    let moves = line
        .and_then(|line| line.rsplit('\t').next())
        .ok_or("no such game")?;
    let mut game = Game::new(Position::start(
        &builtin_variant(id).ok_or("no such variant")?,
    ));
    for typed in moves.split(' ').take(plies) {
        game.play(read_move(game.position(), typed)?)?;
    }
    Ok(game)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut criterion = Criterion::default().configure_from_args();
    for id in ["chess", "dragon-wars", "courier-dragon"] {
        let middle = game(id, 40)?;
        println!(
            "png/{id}: {} bytes at ply {}",
            Scene::new(&middle).png().len(),
            middle.moves().len()
        );
        criterion.bench_function(&format!("png/{id}"), |timer| {
            timer.iter(|| Scene::new(&middle).png())
        });
    }
    let largest = Game::new(Position::start(&parse_variant(include_str!(
        "../tests/data/largest.toml"
    ))?));
    println!("png/largest: {} bytes", Scene::new(&largest).png().len());
    criterion.bench_function("png/largest", |timer| {
        timer.iter(|| Scene::new(&largest).png())
    });
    let long = game("chess", 90)?;
    println!(
        "gif/chess: {} bytes for {} plies",
        gif(&long, Color::White).len(),
        long.moves().len()
    );
    criterion.bench_function("gif/chess", |timer| timer.iter(|| gif(&long, Color::White)));
    criterion.final_summary();
    Ok(())
}
