//! What a server's channel for results has been told.

use super::ids::{ChannelId, GameId, PlayerId, ServerId, TournamentId};
use super::time::Wall;

/// The migration explains the columns.
#[derive(Clone, Copy, Debug)]
pub struct Bulletin {
    pub server: ServerId,
    pub channel: ChannelId,
    pub results_wall: Wall,
    pub week_wall: Wall,
}

/// A finished game between members, with what it did to their ratings if it was rated.
#[derive(Clone, Debug)]
pub struct Finish {
    pub game: GameId,
    pub parent: ChannelId,
    pub white: PlayerId,
    pub black: PlayerId,
    pub winner: Option<PlayerId>,
    pub tournament: Option<TournamentId>,
    /// The id of the variant whose ladder it was on, and of that whose ratings it counts for.
    pub ladder: Option<String>,
    pub rated_in: Option<String>,
    pub plies: u32,
    pub white_before: f64,
    pub white_after: f64,
    pub black_before: f64,
    pub black_after: f64,
}

impl Finish {
    /// By how much the loser was rated above the winner.
    pub fn upset(&self) -> f64 {
        match self.winner {
            Some(winner) if winner == self.white => self.black_before - self.white_before,
            Some(_) => self.white_before - self.black_before,
            None => 0.0,
        }
    }
}
