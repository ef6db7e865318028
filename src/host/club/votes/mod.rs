//! Games that a server or a role plays together, by voting on each move.

mod counting;
mod voting;

use crate::engine::Level;
use crate::host::game::fair_play::{is_in_opening, placement};
use crate::host::game::loaded::replay;
use crate::host::{Denied, Host, Result};
use crate::model::{Choice, Ending, Now, Player, Team, VoteGameId, VoteGameRecord};
use crate::notation::{Pgn, coordinate_line};
use crate::rules::{ByColor, Color, Game, Outcome, Status};
use crate::store::{Db, StoreError};

pub use voting::{Ballot, VotePlan};

/// How many of each team's members are named at the end.
const NAMED_VOTERS: u32 = 3;

/// A stored vote game, loaded.
#[derive(Clone, Debug)]
pub struct VoteGame {
    pub record: VoteGameRecord,
    pub game: Game,
    /// The open ballot's choices with their votes, the leader first.
    pub tally: Vec<(Choice, u32)>,
    /// Once it is over, those who most often voted for the move played, with how often.
    pub best_voters: ByColor<Vec<(Player, u32)>>,
}

impl VoteGame {
    pub fn turn(&self) -> Color {
        self.game.position().turn()
    }

    pub fn team(&self, color: Color) -> Team {
        color.pick(self.record.white, self.record.black)
    }

    pub fn is_running(&self) -> bool {
        self.record.ending.is_none()
    }

    pub fn winner(&self) -> Option<Color> {
        self.record
            .white_won
            .map(|is_white| if is_white { Color::White } else { Color::Black })
    }

    pub fn votes(&self) -> u32 {
        self.tally.iter().map(|(_, votes)| votes).sum()
    }

    /// Against the computer, nobody is to be kept from the tally.
    pub fn is_tally_public(&self) -> bool {
        matches!(self.team(!self.turn()), Team::Computer(_))
    }

    /// Its level, if it is the computer's turn.
    pub fn computer_on_move(&self) -> Option<Level> {
        match self.team(self.turn()) {
            Team::Computer(level) if self.is_running() => Level::new(level.into()),
            _ => None,
        }
    }

    fn plies(&self) -> u32 {
        self.game.moves().len() as u32
    }

    /// Whether the team on move has offered a draw, which will go with its move.
    pub fn is_offering_draw(&self) -> bool {
        self.record.draw_offer == Some(self.plies())
    }

    /// How the team on move can end the game in a draw by itself, if it can.
    pub fn draw_at_hand(&self) -> Option<Ending> {
        if self
            .record
            .draw_offer
            .is_some_and(|ply| ply + 1 == self.plies())
        {
            Some(Ending::Agreement)
        } else if self.game.status() != Status::Claimable {
            None
        } else if self.game.is_threefold() {
            Some(Ending::Threefold)
        } else {
            Some(Ending::FiftyMoves)
        }
    }

    pub fn pgn(&self, names: ByColor<String>) -> Pgn {
        let [white, black] = names.0;
        let tags = [
            ("Event", format!("Dragonpost vote game {}", self.record.id)),
            ("Site", "Discord".to_owned()),
            ("White", white),
            ("Black", black),
        ];
        Pgn {
            tags: tags.map(|(name, value)| (name.to_owned(), value)).into(),
            game: self.game.clone(),
            asides: Vec::new(),
            result: match self.record.ending {
                Some(ending) if !ending.is_void() => {
                    self.winner().map_or(Outcome::Draw, Outcome::Win).score()
                }
                _ => "*",
            },
        }
    }

    fn end(&mut self, ending: Ending, winner: Option<Color>) {
        self.record.ending = Some(ending);
        self.record.white_won = winner.map(|color| color == Color::White);
    }

    /// Closes the ballot, in which any move was `played`, opens the next, and writes the game.
    async fn save(&mut self, db: &mut Db, played: Option<&Choice>, now: Now) -> Result<()> {
        self.tally.clear();
        self.record.moves = coordinate_line(&self.game);
        self.record.ballot += 1;
        self.record.deadline = now.service + self.record.turn_time;
        let guarded = self.is_running().then(|| placement(self.game.position()));
        db.close_ballot(self.record.id, played).await?;
        Ok(db
            .save_vote_game(
                &self.record,
                guarded,
                is_in_opening(&self.game, self.game.moves().len()),
                now.service,
            )
            .await?)
    }
}

impl Host {
    pub(in crate::host) async fn load_vote_game(
        &self,
        db: &mut Db,
        id: VoteGameId,
    ) -> Result<VoteGame> {
        let record = db.vote_game(id).await?.ok_or(Denied::NoSuchVoteGame)?;
        let variant = self.variant(db, record.ruleset).await?;
        let mut best_voters: ByColor<Vec<(Player, u32)>> = ByColor::default();
        if record.ending.is_some() {
            for color in Color::ALL {
                best_voters[color] = db
                    .best_voters(id, color == Color::White, NAMED_VOTERS)
                    .await?;
            }
        }
        Ok(VoteGame {
            game: replay(&variant, &record.start, &record.moves).map_err(StoreError::Damaged)?,
            tally: db.count_votes(id).await?,
            best_voters,
            record,
        })
    }
}
