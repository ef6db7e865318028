//! What a button does. Its id is this as JSON, so it holds no other state and works after a restart.
//!
//! Posted buttons live for ever: add to these types, and never rename or reshape what is there.
//! An id comes from outside, so it proves nothing about who may act.

use serde::{Deserialize, Serialize};

use crate::lessons::Topic;
use crate::model::{
    AnalysisId, ChallengeId, Choice, DailyId, GameId, OfferId, PlayerId, PuzzleId, Response,
    Revision, Span, TournamentId, UserId, VariantId, VoteGameId,
};
use crate::notation::Family;

pub const MAX_ID_CHARS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Challenge(ChallengeId, Response),
    ShowChallenge(ChallengeId),
    /// With a revision, it acts only on that position.
    Game(GameId, Option<Revision>, Verb),
    Inbox(u16),
    /// Shows the waiting game after this one, or the first.
    Next(Option<GameId>),
    SnoozeAll,
    Settings,
    /// An option of `/settings`, with its value.
    Set(String, String),
    /// A variant's id, and the letter of one of its pieces.
    Rules(String, Option<char>),
    /// A step on an analysis board as it stands after that many plies.
    Analysis(AnalysisId, Revision, u16, Study),
    Privacy(Privacy),
    /// The rules of a challenge as it was made, or one of its pieces.
    ChallengeRules(ChallengeId, Option<char>),
    /// Begins a game against the computer at that level.
    Computer(u8),
    /// The form for a definition, with the name that it is to have.
    AddVariant(Option<String>),
    Variant(VariantId, VariantStep),
    /// A variant's id, and a page.
    Leaderboard(String, u16),
    /// A page of one player's games.
    GamesOf(PlayerId, u16),
    Tournament(TournamentId, Entry),
    /// The lessons of the variant with that id, or of the usual one.
    Learn(Option<String>),
    /// A variant's id, and one position of a lesson, counted from 0.
    Lesson(String, Topic, u8, Attempt),
    /// A page of a family of variants, or of the family of the usual one.
    Gallery(Option<Family>, u16),
    /// Setting a game up: a variant's id, the opponent, the level or clock, and the colour, as far as they are chosen.
    Play(String, Option<Rival>, Option<String>, Option<Side>),
    Help,
    Commands,
    /// Asks for a link to the web board.
    Web,
    /// A step in a puzzle as it stands after that many plies.
    Puzzle(PuzzleId, u16, PuzzleStep),
    /// Sets a puzzle of the variant with that id.
    NextPuzzle(String),
    DailyPuzzle(DailyId),
    /// A page of a Swiss tournament's standings.
    Standings(TournamentId, u16),
    /// A step on the ladder of the variant with that id.
    Ladder(String, Climb),
    /// A step in one ballot of a vote game.
    Vote(VoteGameId, u32, VoteStep),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VoteStep {
    /// Shows the ballot that is open now, whichever this is.
    Open,
    Tap(Tap),
    More,
    /// Without a choice, it takes the member's vote back.
    Cast(Option<Choice>),
    Export,
    AskCancel,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Climb {
    /// A page, or else the one with the member.
    Show(Option<u16>),
    Join,
    AskLeave,
    Leave,
    Challenge(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleStep {
    Tap(Tap),
    Hint,
    Solution,
    Analyse,
    /// Asks for a link to it on the web board.
    Web,
}

/// Whom a game is to be against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    Computer,
    Anyone,
    /// Whoever is chosen from the menu that has this id.
    Chosen,
    Member(UserId),
}

/// The colour that a challenger asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    White,
    Black,
    Random,
}

/// Something done with one position of a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attempt {
    Show,
    /// Two squares or a move in coordinates, which need not be legal.
    Try(String),
    /// Opens the text box, and comes back with what was typed there.
    Form,
}

/// Something done with one of a server's variants, or a draft of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VariantStep {
    Save,
    /// Opens the form for a new name, and comes back with it.
    Rename,
    Remove,
    Keep,
    /// Opens the form for a definition, with its text.
    Edit,
    Analyse,
    /// Opens a private board on which the member has that side against the computer.
    Try(Side),
    Playtest,
}

/// Something done with a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Show,
    Join,
    /// After the start, it asks first.
    Leave,
    Withdraw,
    Start,
    AskCancel,
    Cancel,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Privacy {
    Explain,
    Export,
    AskErase,
    Erase,
}

/// Something done in one game, by a command or a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Board,
    /// A move as typed.
    Type(String),
    /// A move in coordinates.
    Play(String),
    #[serde(rename = "end-holiday-and-play")]
    EndVacationAndPlay(String),
    Cancel,
    AskResign,
    Resign,
    Abort,
    OfferDraw,
    ClaimDraw,
    Takeback,
    Accept(Option<OfferId>),
    Decline(Option<OfferId>),
    GiveTime(Span),
    Nudge,
    Snooze,
    Plan(String),
    Plans,
    ClearPlans,
    Rematch,
    Tap(Tap),
    More,
    /// The board after that many plies.
    History(u16),
    /// A square as typed.
    Show(String),
    Rules(Option<char>),
    Analyse(Option<u16>),
    Export(Format),
    Review,
    ClaimGame,
    /// Moves as typed, to be tried in the game's analysis.
    Try(String),
    /// The options of `/note`: its text, its moves, and whether it clears.
    Note(Option<String>, Option<String>, bool),
    /// Asks for a link to the game on the web board.
    Web,
    /// The same, to its review.
    WebReview,
    /// The engine's move, in a game against the computer.
    Hint,
    /// Opens a private board after that many plies, on which the computer answers.
    Retry(u16),
    /// A rematch with the computer's next level.
    NextLevel,
}

/// A step of picking a move. The numbers are pages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tap {
    Pieces(u8),
    Piece(String, u8),
    /// A move in coordinates.
    Target(String),
    /// Opens the text box, and comes back with what was typed there.
    Form,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Study {
    View,
    Tap(Tap),
    Best,
    /// Opens the same position in the variant with that id.
    As(String),
    /// Follows a move of the tree, in coordinates.
    Follow(String),
    /// Opens the text box, and comes back with a note on the position.
    Note,
    /// Shows the whole note, and offers the steps below.
    More,
    ClearNote,
    Promote,
    Remove,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Pgn,
    Fen,
    Gif,
}

impl Action {
    pub fn encode(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub fn decode(id: &str) -> Option<Action> {
        id.chars()
            .nth(MAX_ID_CHARS)
            .is_none()
            .then(|| serde_json::from_str(id).ok())?
    }
}
