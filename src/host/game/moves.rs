//! Making a move, and the conditional moves that answer it.

use super::actions::Done;
use super::loaded::LoadedGame;
use super::transaction::Transaction;
use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{Ending, GameId, News, Now, OfferKind, Revision, Span};
use crate::notation::{ReadError, coordinates, parse_coordinates, read_chat_move, shown_label};
use crate::rules::{Move, Outcome};

/// For this long after an automatic reply, the same text is taken for a double send.
const ECHO_WINDOW: Span = Span::SECOND.times(30);

#[derive(Clone, Debug)]
pub enum MoveInput {
    /// A person's text. With `preview` it is only shown, however clear it is.
    Typed { text: String, preview: bool },
    /// Coordinates from a button.
    Picked {
        coordinates: String,
        ends_vacation: bool,
    },
}

pub enum Played {
    Done(Done),
    /// Nothing has changed.
    Asks(LoadedGame, Question),
}

/// What a player must settle before their move is played.
pub enum Question {
    /// The text is no legal move, or could be several.
    Misread(ReadError),
    Confirm(Move, Hesitation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hesitation {
    /// The player asked to see moves first, by a setting or a question mark.
    Preview,
    /// It would end the player's vacation.
    Vacation,
    /// The same text was answered by a conditional move a moment ago.
    Echo,
}

impl MoveInput {
    /// What a double send would repeat.
    fn echo(&self) -> Option<String> {
        match self {
            MoveInput::Typed { text, .. } => Some(text.trim().to_lowercase()),
            MoveInput::Picked { .. } => None,
        }
    }

    /// Why the player on move should confirm this first, if they should.
    fn hesitation(&self, loaded: &LoadedGame, now: Now) -> Option<Hesitation> {
        let player = loaded.on_move();
        let is_recent = now.service - loaded.record.clock.turn_began < ECHO_WINDOW;
        match self {
            MoveInput::Picked {
                ends_vacation: true,
                ..
            } => None,
            _ if player.ends_vacation_by_moving(now) => Some(Hesitation::Vacation),
            MoveInput::Picked { .. } => None,
            MoveInput::Typed { .. } if is_recent && loaded.record.echo == self.echo() => {
                Some(Hesitation::Echo)
            }
            MoveInput::Typed { preview, .. } if *preview || player.settings.confirm => {
                Some(Hesitation::Preview)
            }
            MoveInput::Typed { .. } => None,
        }
    }
}

impl Host {
    /// Plays the actor's move, provided that the game is still at `revision`, or says what to ask them first.
    pub async fn play(
        &self,
        actor: &Actor,
        game: GameId,
        revision: Option<Revision>,
        input: &MoveInput,
    ) -> Result<Played> {
        let mut db = self.begin(actor).await?;
        let (mut transaction, color) = self.open_own_game(&mut db, actor, game, revision).await?;
        if color != transaction.loaded.turn() {
            return Err(Denied::NotYourTurn);
        }
        let position = transaction.loaded.position();
        let mv = match input {
            MoveInput::Picked { coordinates, .. } => {
                parse_coordinates(position, coordinates).ok_or(Denied::Stale)?
            }
            MoveInput::Typed { text, .. } => {
                match read_chat_move(position, text, actor.player.locale()) {
                    Ok(mv) => mv,
                    Err(error) => {
                        return Ok(Played::Asks(transaction.loaded, Question::Misread(error)));
                    }
                }
            }
        };
        if let Some(reason) = input.hesitation(&transaction.loaded, actor.now) {
            return Ok(Played::Asks(
                transaction.loaded,
                Question::Confirm(mv, reason),
            ));
        }
        let was_away = transaction
            .loaded
            .on_move()
            .ends_vacation_by_moving(actor.now);
        let played = shown_label(transaction.loaded.position(), mv);
        transaction.play(mv, input.echo()).await?;
        transaction.save().await?;
        let mut done = Done {
            played: Some(played),
            ..transaction.done()
        };
        if was_away {
            self.set_vacation(&mut db, actor.player.id, 0, actor.now)
                .await?;
            done.loaded = self.load(&mut db, game).await?;
        }
        db.commit().await?;
        Ok(Played::Done(done))
    }
}

impl Transaction<'_> {
    /// Plays a legal move, and the conditional moves that answer it. `echo` is the text that it was typed as.
    pub async fn play(&mut self, mv: Move, echo: Option<String>) -> Result<()> {
        let color = self.loaded.turn();
        let ply = self.loaded.game.moves().len();
        let mut lines = self.lines().await?;
        let mut next = Some(mv);
        while let Some(mv) = next {
            self.apply(mv).await?;
            next = self.follow_lines(&mut lines, mv);
        }
        if self.loaded.has_plans {
            self.save_lines(&lines).await?;
        }
        let answered = self.loaded.game.moves().len() > ply + 1 && self.loaded.turn() == color;
        self.loaded.record.echo = if answered { echo } else { None };
        // The computer's answer will show this move too.
        if self.loaded.record.is_running() && self.loaded.on_move().is_computer() && !answered {
            return self.revise().await;
        }
        self.post_board(News::Moved { ply }).await
    }

    /// Every move is made here.
    async fn apply(&mut self, mv: Move) -> Result<()> {
        let mover = self.loaded.turn();
        let text = coordinates(self.loaded.position(), mv);
        // A draw offer survives its maker's move, so that one can offer and then move.
        if self.loaded.offer.is_some_and(|offer| {
            offer.kind != OfferKind::Draw || offer.player != self.loaded.players[mover].id
        }) {
            self.close_offer().await?;
        }
        self.db
            .add_move(
                &self.loaded.record,
                self.loaded.game.moves().len(),
                &text,
                self.now.wall,
            )
            .await?;
        self.loaded.record.clock.press(mover, self.now.service);
        self.loaded.game.push(mv);
        let at_limit =
            (self.loaded.game.moves().len() >= limits::PLIES).then_some(Ending::MoveLimit);
        if let Some(ending) = Ending::on_board(self.loaded.game.status()).or(at_limit) {
            let winner = self.loaded.game.outcome().and_then(Outcome::winner);
            self.finish(ending, winner).await?;
        }
        Ok(())
    }
}
