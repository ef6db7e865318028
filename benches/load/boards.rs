//! Open web boards, each of another member, on games that are about to be moved in.

use std::fmt::Write;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

use crate::Options;
use crate::stand_in::Bot;

/// For each change that a board has heard of, how long it then took to fetch its game.
pub type Fetches = Arc<Mutex<Vec<Duration>>>;

/// Spread over the run.
fn games(options: &Options) -> impl Iterator<Item = u64> {
    let moves = u64::from(options.rate * options.seconds);
    (0..options.boards).map(move |board| options.game_of(board * moves / options.boards))
}

/// Signs in Black of each game, with the game's number as the token.
pub async fn seed(bot: &Bot, options: &Options) {
    let mut sql = "BEGIN;".to_owned();
    for game in games(options) {
        let hash = hex::encode(Sha256::digest(game.to_string()));
        write!(sql, "INSERT OR IGNORE INTO web_tokens SELECT '{hash}', black, 1, 1 << 62, NULL, NULL FROM games WHERE id = {game};").unwrap();
    }
    bot.sql(&(sql + "COMMIT;")).await;
}

/// Loads each page, and then fetches its game at each change, as its script would.
pub async fn open(bot: &Bot, options: &Options) -> Fetches {
    rlimit::increase_nofile_limit(8192).unwrap();
    let fetches = Fetches::default();
    let stranger = bot.browser();
    for game in games(options) {
        let mut browser = stranger.clone();
        browser.cookie = Some(format!("dragonpost={game}"));
        assert_eq!(browser.status(&format!("/games/{game}")).await, 200);
        let mut events = browser.events(&format!("?game={game}")).await;
        let fetches = Arc::clone(&fetches);
        tokio::spawn(async move {
            while let Some(name) = events.next().await {
                if name == "changed" {
                    let began = Instant::now();
                    if browser.status(&format!("/api/games/{game}")).await == 200 {
                        fetches.lock().unwrap().push(began.elapsed());
                    }
                }
            }
        });
    }
    fetches
}
