//! Ratings and results.

use serde::Serialize;

use super::ids::{ChannelId, PlayerId, ResultId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// What one result did to one player's rating.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct RatingStep {
    pub player: PlayerId,
    pub result: ResultId,
    pub previous: f64,
    #[serde(flatten)]
    pub after: Rating,
}

/// A player's present rating in one variant.
#[derive(Clone, Debug)]
pub struct Standing {
    pub player: PlayerId,
    pub variant: String,
    pub games: u32,
    pub rating: Rating,
}

/// A player's finished games against one opponent, in one channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub opponent: PlayerId,
    pub parent: ChannelId,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// How a server's finished games between members ended.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    /// The games that White won.
    pub white: u32,
    pub drawn: u32,
    pub black: u32,
    /// One member's share of them.
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl std::ops::AddAssign for Results {
    fn add_assign(&mut self, other: Results) {
        self.white += other.white;
        self.drawn += other.drawn;
        self.black += other.black;
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}
