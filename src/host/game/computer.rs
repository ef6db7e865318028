//! Games against the computer. Its thinking is done elsewhere; its moves come in here like anyone's.

use super::challenges::usual_parent;
use super::start::{Fixture, check_playable, check_room, seat};
use super::transaction::Transaction;
use crate::engine::Level;
use crate::host::{Actor, Denied, Host, LoadedGame, Proposal, Purpose, Result};
use crate::model::{GameId, Now, OfferKind, PlayerId, Revision};
use crate::notation::is_start;
use crate::rules::{Color, Move, Status};

/// What the computer makes of a position.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    /// Its move, if it is on move.
    pub mv: Option<Move>,
    pub takes_draw: bool,
}

impl LoadedGame {
    /// The computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(Color, Level)> {
        Color::ALL
            .into_iter()
            .find_map(|color| Some((color, Level::new(self.players[color].level?.into())?)))
    }
}

impl Host {
    /// Begins a game against the computer at once.
    pub async fn play_computer(
        &self,
        actor: &Actor,
        level: Level,
        proposal: Proposal,
    ) -> Result<LoadedGame> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        check_playable(&proposal.start)?;
        if !is_start(&proposal.start) {
            self.check_set_position(actor, &proposal.start).await?;
        }
        let mut db = self.begin(actor).await?;
        check_room(&mut db, actor.player.id).await?;
        self.note_channel(&mut db, actor).await?;
        let member = db.player(actor.player.id).await?;
        let computer = db.computer(level.number()).await?;
        let fixture = Fixture {
            server,
            parent: db
                .server(server)
                .await?
                .channel
                .unwrap_or(usual_parent(&mut db, actor).await?),
            anchor: None,
            ruleset: db
                .ruleset_id(&proposal.start.variant().definition.source)
                .await?,
            start: proposal.start,
            players: seat(
                member,
                computer,
                proposal.color.map(|color| color == Color::White),
            ),
            control: proposal.control,
            rated: false,
            is_assisted: false,
            tournament: None,
            on_ladder: false,
        };
        actor.check_open(fixture.parent, Purpose::Playing)?;
        let loaded = fixture.begin(&mut db, actor.now).await?;
        db.commit().await?;
        Ok(loaded)
    }

    /// The games that wait for the computer, at most one for each opponent.
    pub async fn computer_turns(&self, limit: usize) -> Result<Vec<(GameId, PlayerId)>> {
        Ok(self.store.read().await?.computer_turns(limit).await?)
    }

    /// Answers any offer and makes the move, unless the game has moved on from `revision` meanwhile.
    pub async fn computer_acts(
        &self,
        game: GameId,
        revision: Revision,
        decision: Decision,
        now: Now,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        let loaded = self.load(&mut db, game).await?;
        let Some((color, _)) = loaded.computer() else {
            return Ok(());
        };
        if loaded.record.revision != revision {
            return Ok(());
        }
        let mut transaction = Transaction::new(&mut db, loaded, now);
        if transaction
            .loaded
            .offer
            .is_some_and(|offer| offer.kind == OfferKind::Draw)
        {
            transaction.answer(color, None, decision.takes_draw).await?;
        }
        if let Some(mv) = decision.mv
            && transaction
                .loaded
                .record
                .waits_on(transaction.loaded.players[color].id)
        {
            if decision.takes_draw && transaction.loaded.game.status() == Status::Claimable {
                transaction.claim_draw().await?;
            } else {
                transaction.play(mv, None).await?;
            }
        }
        // A conditional move may have given it the turn again, at the back of the queue.
        transaction.db.remove_computer_turn(game).await?;
        transaction.save().await?;
        Ok(db.commit().await?)
    }

    /// Gives up on a turn that cannot be taken, so that it does not hold up its member's other games.
    pub async fn drop_computer_turn(&self, game: GameId) -> Result<()> {
        let mut db = self.store.write().await?;
        db.remove_computer_turn(game).await?;
        Ok(db.commit().await?)
    }
}

impl Transaction<'_> {
    /// Keeps the computer's queue in step with the game.
    pub(in crate::host) async fn queue_computer(&mut self) -> Result<()> {
        let Some((color, _)) = self.loaded.computer() else {
            return Ok(());
        };
        let LoadedGame {
            record,
            players,
            offer,
            ..
        } = &self.loaded;
        if record.waits_on(players[color].id) || offer.is_some() {
            Ok(self
                .db
                .add_computer_turn(record.id, players[!color].id)
                .await?)
        } else {
            Ok(self.db.remove_computer_turn(record.id).await?)
        }
    }
}
