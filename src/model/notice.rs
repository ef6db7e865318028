//! Facts that someone has yet to be told.

use serde::{Deserialize, Serialize};

use super::ids::{GameId, NoticeId, OfferId, PlayerId, Revision};
use super::offer::OfferKind;
use super::server::RulingKind;
use super::time::Span;

/// Stored as JSON, so a variant or field may be added but never renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Started,
    /// The board as it stands at delivery, with what brought it about and the outage time given back meanwhile.
    Board {
        news: News,
        outage: Span,
    },
    Offered(OfferId),
    Declined {
        kind: OfferKind,
        by: PlayerId,
    },
    TimeGiven {
        by: PlayerId,
        time: Span,
    },
    #[serde(rename = "holiday-began")]
    VacationBegan(PlayerId),
    #[serde(rename = "holiday-ending")]
    VacationEnding,
    /// A player has come back before the date that was announced.
    #[serde(rename = "holiday-cut-short")]
    VacationCutShort(PlayerId),
    /// A day of the player's vacation has been spent in place of a flag.
    VacationSpent,
    Reminder(Urgency),
    /// The opponent of the player who is told has been silent for so long that the game may be claimed.
    Claimable,
    /// Text typed during an outage fits these moves, in coordinates.
    Missed {
        revision: Revision,
        moves: Vec<String>,
    },
    /// A moderator's ruling, with their own words.
    Ruled {
        kind: RulingKind,
        reason: String,
    },
    /// The game has a new channel, which needs its board.
    Rehomed,
    /// The game's rules were lost and have been restored, and its turn has begun again.
    Repaired,
    /// The game is damaged, and has been ended with no result so that its tournament can go on.
    SetAside,
    /// It waits in the queue of a game whose channel cannot be reached, so that there is always something to try.
    Probe,
    /// A row that cannot be read. It is dropped, so that it does not block its game.
    #[serde(skip)]
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    /// A player made the move at this ply, and any later ones were conditional.
    Moved {
        ply: usize,
    },
    TakenBack {
        plies: usize,
    },
    Ended,
    Reopened,
}

/// Why a player is reminded, the least urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Urgency {
    Digest,
    Routine,
    Nudge,
    LastWarning,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub id: NoticeId,
    pub game: GameId,
    /// The one player whom it is for.
    pub player: Option<PlayerId>,
    pub fact: Fact,
    pub attempts: u32,
    /// If its game needs a thread first: the tournament or else the server that the thread is for, as one text.
    pub opens_for: Option<String>,
}

/// What a look at the queue is to pass over.
#[derive(Default)]
pub struct Excluded {
    pub games: Vec<GameId>,
    pub players: Vec<PlayerId>,
    /// Values of [`Notice::opens_for`].
    pub openers: Vec<String>,
    pub all_openers: bool,
}

impl Excluded {
    pub fn covers(&self, notice: &Notice) -> bool {
        self.games.contains(&notice.game)
            || notice
                .player
                .is_some_and(|player| self.players.contains(&player))
            || notice
                .opens_for
                .as_ref()
                .is_some_and(|opener| self.all_openers || self.openers.contains(opener))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// One of each notice that a release has stored. They must all keep their meaning.
    const STORED: &str = r#""started" {"board":{"news":{"moved":{"ply":3}},"outage":60000}} {"board":{"news":"ended","outage":0}}
        {"board":{"news":{"taken-back":{"plies":2}},"outage":0}} {"board":{"news":"reopened","outage":0}} {"offered":7}
        {"declined":{"by":1,"kind":"draw"}} {"declined":{"by":1,"kind":"takeback"}} {"time-given":{"by":2,"time":86400000}}
        {"holiday-began":1} "holiday-ending" {"holiday-cut-short":1} {"reminder":"digest"} {"reminder":"routine"}
        {"reminder":"nudge"} {"reminder":"last-warning"} {"missed":{"moves":["e2e4"],"revision":4}} "rehomed" "probe"
        {"ruled":{"kind":"white-wins","reason":"x"}} {"ruled":{"kind":"black-wins","reason":"x"}} {"ruled":{"kind":"draw","reason":"x"}}
        {"ruled":{"kind":"abort","reason":"x"}} {"ruled":{"kind":"reopen","reason":"x"}} {"ruled":{"kind":"move","reason":"x"}}
        "repaired" "set-aside""#;

    #[test]
    fn stored_notices_keep_their_form() {
        for stored in STORED.split_whitespace() {
            let fact: Fact = serde_json::from_str(stored).unwrap();
            assert_eq!(json!(fact).to_string(), stored);
        }
    }
}
