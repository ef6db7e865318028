//! The worker's side of a vote game: closing ballots, and taking the computer's moves.

use super::VoteGame;
use crate::host::{Decision, Host, Result, limits};
use crate::model::{Choice, Ending, MessageId, Moment, Now, VoteGameId, VoteGameRecord};
use crate::notation::parse_coordinates;
use crate::rules::Move;

impl VoteGame {
    /// A draw or a resignation takes more than half of the votes. Short of that, the leading move is played.
    fn leader(&self) -> Option<&(Choice, u32)> {
        self.tally
            .iter()
            .find(|(choice, votes)| matches!(choice, Choice::Move(_)) || 2 * votes > self.votes())
    }

    fn is_ballot_over(&self, now: Now) -> bool {
        let is_agreed = |(choice, votes): &(Choice, u32)| {
            self.record.quorum.is_some_and(|quorum| *votes >= quorum)
                && self
                    .tally
                    .iter()
                    .all(|(other, theirs)| other == choice || theirs < votes)
        };
        self.is_running()
            && self.computer_on_move().is_none()
            && (self.record.deadline <= now.service || self.leader().is_some_and(is_agreed))
    }

    fn play(&mut self, mv: Move) {
        self.game.push(mv);
        self.record.is_extended = false;
        if let Some(ending) = Ending::on_board(self.game.status()) {
            self.end(ending, self.game.winner());
        } else if self.game.moves().len() >= limits::PLIES {
            self.end(Ending::MoveLimit, None);
        }
    }

    /// Does what the ballot says, and gives the move if it says one.
    fn follow_ballot(&mut self) -> Option<Choice> {
        let opponent = !self.turn();
        let choice = self.leader().map(|(choice, _)| choice.clone());
        match &choice {
            Some(Choice::Move(text)) => {
                self.play(parse_coordinates(self.game.position(), text)?);
                return choice;
            }
            Some(Choice::Resign) => self.end(Ending::Resignation, Some(opponent)),
            Some(Choice::Draw) => match self.draw_at_hand() {
                Some(ending) => self.end(ending, None),
                None => self.record.draw_offer = Some(self.plies()),
            },
            None if !self.record.is_extended => self.record.is_extended = true,
            None if self.plies() < 2 => self.end(Ending::Aborted, None),
            None => self.end(
                Ending::Timeout,
                self.game.position().could_win(opponent).then_some(opponent),
            ),
        }
        None
    }
}

impl Host {
    pub async fn due_vote_games(&self, now: Now, limit: u32) -> Result<Vec<VoteGameId>> {
        Ok(self
            .store
            .read()
            .await?
            .due_vote_games(now.service, limit)
            .await?)
    }

    /// Closes a game's ballot if it is time, and gives the game as it then stands.
    pub async fn count_votes(&self, id: VoteGameId, now: Now) -> Result<VoteGame> {
        let game = self
            .load_vote_game(&mut self.store.read().await?, id)
            .await?;
        if !game.is_ballot_over(now) {
            return Ok(game);
        }
        let mut db = self.store.write().await?;
        let mut game = self.load_vote_game(&mut db, id).await?;
        if game.is_ballot_over(now) {
            let played = game.follow_ballot();
            game.save(&mut db, played.as_ref(), now).await?;
            game = self.load_vote_game(&mut db, id).await?;
        }
        db.commit().await?;
        Ok(game)
    }

    /// Takes the computer's turn, unless the game has moved on since it was `read`.
    pub async fn computer_answers_vote(
        &self,
        read: &VoteGameRecord,
        decision: Decision,
        now: Now,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        let mut game = self.load_vote_game(&mut db, read.id).await?;
        if game.record.ballot != read.ballot {
            return Ok(());
        }
        match (game.draw_at_hand(), decision.mv) {
            (Some(ending), _) if decision.takes_draw => game.end(ending, None),
            (_, Some(mv)) => game.play(mv),
            (_, None) => game.end(Ending::Annulled, None),
        }
        game.save(&mut db, None, now).await?;
        Ok(db.commit().await?)
    }

    /// Notes any `message` that shows a game as it was `read`. It is next looked at by its deadline, or by any `retry`.
    pub async fn file_vote_game(
        &self,
        read: &VoteGame,
        message: Option<MessageId>,
        retry: Option<Moment>,
    ) -> Result<()> {
        let due = read
            .is_running()
            .then_some(read.record.deadline)
            .into_iter()
            .chain(retry)
            .min();
        let mut db = self.store.write().await?;
        db.file_vote_game(&read.record, message, due).await?;
        Ok(db.commit().await?)
    }

    /// Ends a damaged game with no result, so that its channel can have another.
    pub async fn set_vote_game_aside(&self, id: VoteGameId) -> Result<()> {
        let mut db = self.store.write().await?;
        db.annul_vote_game(id).await?;
        Ok(db.commit().await?)
    }

    pub async fn postpone_vote_game(&self, id: VoteGameId, due: Moment) -> Result<()> {
        let mut db = self.store.write().await?;
        db.postpone_vote_game(id, due).await?;
        Ok(db.commit().await?)
    }
}
