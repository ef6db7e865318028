//! What one player asks of the other.

use serde::{Deserialize, Serialize};

use super::ids::{OfferId, PlayerId, Revision};
use super::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
    /// It needs no answer, and so is never open.
    Nudge,
}

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub id: OfferId,
    pub player: PlayerId,
    pub kind: OfferKind,
    pub revision: Revision,
    pub at: Moment,
}
