//! The time to pair each round of a Swiss tournament of 256 players. `docs/performance.md` has the result.

#[path = "../src/host/club/tournaments/swiss.rs"]
mod swiss;

use std::time::Instant;

const PLAYERS: usize = 256;
const ROUNDS: usize = 15;

fn main() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cards = vec![swiss::Card::default(); PLAYERS];
    for number in 1..=ROUNDS {
        let began = Instant::now();
        let round = swiss::pair(&cards);
        println!(
            "round {number}: {} games in {:.1?}",
            round.games.len(),
            began.elapsed()
        );
        for (white, black) in round.games {
            let halves = random.u32(..3);
            for (player, other, halves) in [(white, black, halves), (black, white, 2 - halves)] {
                cards[player].halves += halves;
                cards[player].whites.push(player == white);
                cards[player].opponents.push(other);
            }
        }
    }
}
