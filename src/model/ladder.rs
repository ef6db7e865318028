//! Ladders.

use super::ids::{GameId, PlayerId, ServerId};
use super::player::Player;
use super::time::Moment;

/// A server has one for each variant.
#[derive(Clone, Debug)]
pub struct LadderId {
    pub server: ServerId,
    pub variant: String,
}

/// A member on a ladder.
#[derive(Clone, Debug)]
pub struct Rung {
    pub player: Player,
    pub active_at: Moment,
}

#[derive(Clone, Debug)]
pub struct LadderGame {
    pub game: GameId,
    pub ladder: LadderId,
    pub challenger: PlayerId,
    pub defender: PlayerId,
    pub is_running: bool,
}

impl LadderGame {
    pub fn seats(&self, player: PlayerId) -> bool {
        self.challenger == player || self.defender == player
    }
}
