//! Whatever a player does to a game, other than moving.

use super::new_lines::NewLines;
use super::transaction::Transaction;
use crate::host::{Actor, Denied, Host, LoadedGame, Result};
use crate::language::Text;
use crate::model::{
    Ending, GameId, GameRecord, Notice, OfferId, OfferKind, Revision, Span, TournamentState,
};
use crate::rules::Color;
use crate::store::Db;

#[derive(Clone, Debug)]
pub enum GameAction {
    Resign,
    Abort,
    OfferDraw,
    ClaimDraw,
    ClaimGame,
    AskTakeback,
    /// Answers exactly that offer, or else an open draw offer.
    Answer {
        offer: Option<OfferId>,
        accept: bool,
    },
    GiveTime(Span),
    Nudge,
    Snooze,
    /// Conditional lines, which hold only at the revision that they were made for.
    AddLines(Box<NewLines>),
    ClearLines,
}

/// An action, committed.
pub struct Done {
    pub loaded: LoadedGame,
    /// What the game's channel is to be told.
    pub notice: Option<Notice>,
    /// Whether the handler is to tell it, in its answer.
    pub leased: bool,
    /// The move that was made, with its number.
    pub played: Option<Text>,
}

impl Transaction<'_> {
    pub(super) fn done(self) -> Done {
        Done {
            loaded: self.loaded,
            notice: self.notice,
            leased: self.leases,
            played: None,
        }
    }
}

async fn is_friendly(db: &mut Db, game: &GameRecord) -> Result<bool> {
    let Some(id) = game.tournament else {
        return Ok(!game.on_ladder);
    };
    Ok(db
        .tournament(id)
        .await?
        .is_none_or(|tournament| tournament.state == TournamentState::Cancelled))
}

impl Host {
    /// Whether no tournament or ladder depends on a game, so that it allows aborts, takebacks and gifts of time.
    pub async fn is_friendly(&self, game: &GameRecord) -> Result<bool> {
        is_friendly(&mut self.store.read().await?, game).await
    }

    /// Opens a running game of the actor's, provided that it is still at `revision`, and gives their colour.
    pub(super) async fn open_own_game<'a>(
        &self,
        db: &'a mut Db,
        actor: &Actor,
        game: GameId,
        revision: Option<Revision>,
    ) -> Result<(Transaction<'a>, Color)> {
        let loaded = self.load(db, game).await?;
        self.check_visible(actor, &loaded.record)?;
        let color = loaded.check_seat(actor, revision)?;
        if !loaded.record.reachable {
            db.retry_notices(Some(game), actor.now.service).await?;
        }
        let mut transaction = Transaction::new(db, loaded, actor.now);
        transaction.leases =
            actor.answers_publicly && transaction.loaded.record.channel == Some(actor.channel);
        Ok((transaction, color))
    }
    /// Does an action in a running game of the actor's, provided that it is still at `revision`.
    pub async fn act(
        &self,
        actor: &Actor,
        game: GameId,
        revision: Option<Revision>,
        action: GameAction,
    ) -> Result<Done> {
        let mut db = self.begin(actor).await?;
        let (mut transaction, color) = self.open_own_game(&mut db, actor, game, revision).await?;
        let is_friendly_only = matches!(
            action,
            GameAction::Abort | GameAction::AskTakeback | GameAction::GiveTime(_)
        );
        if is_friendly_only && !is_friendly(transaction.db, &transaction.loaded.record).await? {
            return Err(if transaction.loaded.record.on_ladder {
                Denied::NotOnLadderGame
            } else {
                Denied::NotInTournament
            });
        }
        let is_against_computer = transaction.loaded.computer().is_some();
        match action {
            GameAction::AskTakeback if is_against_computer => transaction.take_back(color).await?,
            GameAction::GiveTime(_) | GameAction::Nudge | GameAction::ClaimGame
                if is_against_computer =>
            {
                return Err(Denied::ComputerIsUntimed);
            }
            GameAction::Resign => transaction.end(Ending::Resignation, Some(!color)).await?,
            GameAction::Abort if transaction.loaded.is_under_way() => {
                return Err(Denied::TooLateToAbort);
            }
            GameAction::Abort => transaction.end(Ending::Aborted, None).await?,
            GameAction::OfferDraw => transaction.offer(color, OfferKind::Draw).await?,
            GameAction::ClaimGame => transaction.claim_game(color).await?,
            GameAction::ClaimDraw => transaction.claim_draw().await?,
            GameAction::AskTakeback => transaction.offer(color, OfferKind::Takeback).await?,
            GameAction::Answer { offer, accept } => {
                transaction.answer(color, offer, accept).await?
            }
            GameAction::GiveTime(time) => transaction.give_time(color, time).await?,
            GameAction::Nudge => transaction.nudge(color).await?,
            GameAction::Snooze if color != transaction.loaded.turn() => {
                return Err(Denied::NotYourTurn);
            }
            GameAction::Snooze => transaction.loaded.record.snooze(actor.now),
            GameAction::AddLines(lines) => transaction.add_lines(color, *lines).await?,
            GameAction::ClearLines => transaction.clear_lines(color).await?,
        }
        transaction.save().await?;
        let done = transaction.done();
        db.commit().await?;
        Ok(done)
    }
}

impl LoadedGame {
    /// The actor's colour, if they play in this game, it is running, and it is still at `revision`.
    pub fn check_seat(&self, actor: &Actor, revision: Option<Revision>) -> Result<Color> {
        let color = self.seat(actor.player.id).ok_or(Denied::NotAPlayer)?;
        if !self.record.is_running() {
            return Err(Denied::GameOver);
        }
        if revision.is_some_and(|revision| revision != self.record.revision) {
            return Err(Denied::Stale);
        }
        Ok(color)
    }
}
