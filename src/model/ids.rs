//! A type for each kind of id.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl crate::language::ToText for $name {
            fn to_text(&self) -> crate::language::Text {
                crate::language::Text::Verbatim(self.to_string())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// A person, as the chat platform knows them.
    UserId,
    ServerId,
    ChannelId,
    MessageId,
    RoleId,
    /// An interaction or a message.
    EventId,
    /// A person, as we know them. It outlives the erasure of their [`UserId`].
    PlayerId,
    RulesetId,
    ChallengeId,
    GameId,
    AnalysisId,
    OfferId,
    NoticeId,
    /// One version of one of a server's variants.
    VariantId,
    ResultId,
    TournamentId,
    PairingId,
PuzzleId,
    VoteGameId,
/// One day's puzzle in one server.
DailyId,
    /// Counts the changes to a game's position or result. It only grows, also through a takeback.
    Revision,
}
