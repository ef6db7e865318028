//! End-to-end tests: the real program, with the real serenity client, against a stand-in for Discord.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod arriving;
mod clocks;
mod club;
mod command_line;
mod computer;
mod crashes;
mod doctor;
mod events;
mod faults;
mod first_day;
mod inputs;
mod languages;
mod latency;
mod operating;
mod playing;
mod puzzles;
mod records;
mod released;
mod servers;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod start_up;
mod taps;
mod visibility;
mod web;
mod workers;

use stand_in::{Bot, Discord, Member, Route};

/// A running bot, and two members.
async fn table(route: Route) -> (Bot, Discord, Member, Member) {
    let bot = Bot::running(route).await;
    let discord = bot.discord.clone();
    (bot, discord.clone(), discord.member(1), discord.member(2))
}

/// The moves of the shortest game of that variant in the test data that ends in checkmate.
fn mating_game(variant: &str) -> Vec<&'static str> {
    let games = include_str!("../data/games.tsv")
        .lines()
        .filter(|line| line.starts_with(&format!("{variant}\tcheckmate\t")));
    games
        .map(|line| {
            line.rsplit('\t')
                .next()
                .unwrap()
                .split(' ')
                .collect::<Vec<_>>()
        })
        .min_by_key(Vec::len)
        .unwrap()
}
