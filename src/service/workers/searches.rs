//! The worker that takes the computer's turns.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::engine::{Budget, Engine, Level, accepts_draw};
use crate::host::{Decision, LoadedGame, Result};
use crate::model::GameId;
use crate::rules::{Color, Game};
use crate::service::pool::{MAX_TICKETS, Purpose, Ticket};
use crate::service::{Service, Transport};

/// However slow a variant's nodes are, no move takes longer.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5);
/// The least time between two looks at the queue, and the most.
const PAUSE: Duration = Duration::from_millis(100);
const IDLE: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_secs(2);

fn decide(game: &Game, color: Color, level: Level, stop: Arc<AtomicBool>) -> Decision {
    let budget = Budget {
        limit: LONGEST_THOUGHT,
        stop,
        ..level.budget()
    };
    let handicap = level.handicap(fastrand::u64(..));
    let verdict =
        Engine::new(game.start().variant(), budget.nodes).search(game, &budget, handicap, |_| ());
    let is_on_move = game.position().turn() == color;
    let score = verdict.as_ref().map_or(0, |verdict| {
        if is_on_move {
            verdict.score
        } else {
            -verdict.score
        }
    });
    let mv = if is_on_move {
        verdict.map(|verdict| verdict.best)
    } else {
        None
    };
    Decision {
        mv,
        takes_draw: accepts_draw(game, score),
    }
}

/// What the computer makes of a game in which it has that side.
pub(super) async fn think_on(ticket: &Ticket, game: Game, color: Color, level: Level) -> Decision {
    let any_move = if game.position().turn() == color {
        game.position().legal_moves().pop()
    } else {
        None
    };
    let decision = ticket
        .run(move |stop| decide(&game, color, level, stop))
        .await;
    decision.unwrap_or_else(|error| {
        tracing::error!(%error, "the computer's search failed, so it plays any legal move");
        Decision {
            mv: any_move,
            takes_draw: false,
        }
    })
}

impl<T: Transport> Service<T> {
    pub(in crate::service) async fn think(self: &Arc<Self>) {
        let mut turns = JoinSet::new();
        loop {
            while turns.try_join_next().is_some() {}
            let waiting = self.host.computer_turns(MAX_TICKETS).await;
            let waiting =
                waiting.inspect_err(|error| tracing::error!(%error, "the computer will try again"));
            for (game, member) in waiting.unwrap_or_default() {
                let Some(ticket) = self.pool.ticket(member, Purpose::Turn) else {
                    continue;
                };
                let service = Arc::clone(self);
                turns.spawn(async move {
                    if let Err(error) = service.take_turn(game, &ticket).await {
                        tracing::error!(game = game.0, %error, "the computer will try its turn again");
                        tokio::time::sleep(RETRY).await;
                    }
                    drop(ticket);
                    service.wake();
                });
            }
            _ = tokio::time::timeout(IDLE, self.wake_computer.notified()).await;
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Takes the oldest turn that waits, and says whether there was one.
    pub(in crate::service) async fn take_next_turn(&self) -> Result<bool> {
        let next = self.host.computer_turns(1).await?.pop();
        let Some((game, ticket)) =
            next.and_then(|(game, member)| Some((game, self.pool.ticket(member, Purpose::Turn)?)))
        else {
            return Ok(false);
        };
        self.take_turn(game, &ticket).await.map(|()| true)
    }

    async fn take_turn(&self, id: GameId, ticket: &Ticket) -> Result<()> {
        let loaded = self.host.load_games(&[id]).await?.pop();
        let Some(((color, level), loaded)) =
            loaded.as_ref().and_then(LoadedGame::computer).zip(loaded)
        else {
            return self.host.drop_computer_turn(id).await;
        };
        let revision = loaded.record.revision;
        let decision = think_on(ticket, loaded.game, color, level).await;
        self.host
            .computer_acts(id, revision, decision, self.now())
            .await
    }
}
