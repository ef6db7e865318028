//! Browsers' requests: how many are taken, and on which threads their work is done.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::future::BoxFuture;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::task::JoinError;
use tokio::time::timeout;

use super::admission::Admission;
use super::pool::{Pool, Purpose};
use super::threads::Threads;
use super::transport::{Failure, Transport};
use super::turns::Turns;
use super::{REQUEST_THREADS, Service, lock};
use crate::host::{Actor, Channels, Denied, Host, MoveInput, Played, Visitor, limits};
use crate::model::{GameId, Now, Revision, ServerId, UserId};

/// The longest that a visit waits to be begun.
const PATIENCE: Duration = Duration::from_secs(5);

/// Why a visit came to nothing.
#[derive(Debug, thiserror::Error)]
pub enum VisitError {
    #[error(transparent)]
    Denied(#[from] Denied),
    #[error("too much is waiting")]
    Busy,
    #[error("the member has made over {0} such requests in a minute")]
    TooFast(u32),
    #[error("the engine has a request of the member's already, or too many of others'")]
    Thinking,
    #[error("the work panicked")]
    Panic(#[from] JoinError),
}

type Result<T> = std::result::Result<T, VisitError>;

type FoundChannels = std::result::Result<Option<Arc<dyn Channels>>, Failure>;

/// A service, whatever its platform.
trait AnyService: Send + Sync {
    fn host(&self) -> &Host;
    fn now(&self) -> Now;
    fn wake(&self);
    fn look_up_channels(&self, server: ServerId, user: UserId) -> BoxFuture<'_, FoundChannels>;
    fn play(
        self: Arc<Self>,
        actor: Actor,
        game: GameId,
        revision: Revision,
        input: MoveInput,
    ) -> BoxFuture<'static, Result<Played>>;
}

impl<T: Transport> AnyService for Service<T> {
    fn host(&self) -> &Host {
        &self.host
    }

    fn now(&self) -> Now {
        Service::now(self)
    }

    fn wake(&self) {
        Service::wake(self)
    }

    fn look_up_channels(&self, server: ServerId, user: UserId) -> BoxFuture<'_, FoundChannels> {
        Box::pin(self.transport.look_up_channels(server, user))
    }

    fn play(
        self: Arc<Self>,
        mut actor: Actor,
        game: GameId,
        revision: Revision,
        input: MoveInput,
    ) -> BoxFuture<'static, Result<Played>> {
        let service = Arc::clone(&self);
        let work = async move {
            let permit = timeout(PATIENCE, service.moving.acquire()).await;
            let _permit = permit.map_err(|_| VisitError::Busy)?;
            actor.now = service.now();
            let played = service
                .host
                .play(&actor, game, Some(revision), &input)
                .await;
            Service::wake(&service);
            Ok(played.inspect_err(|denied| service.host.note_failure(denied))?)
        };
        Box::pin(async move { self.move_thread.run(work).await? })
    }
}

/// The way from the web board to the host.
pub struct Visits {
    service: Arc<dyn AnyService>,
    /// The service's own, on which an abandoned transaction is undone however busy the web board's is.
    runtime: Handle,
    admission: Mutex<Admission>,
    starts: Mutex<Admission>,
    turns: Turns,
    move_turns: Turns,
    /// Anyone can cause a look-up, so those take one read connection between them.
    lookups: Semaphore,
    /// Visits take at most half of the threads for slow requests.
    share: Threads,
    threads: Threads,
    pool: Arc<Pool>,
}

impl Visits {
    pub fn new<T: Transport>(service: &Arc<Service<T>>) -> Visits {
        Visits {
            service: Arc::clone(service) as Arc<dyn AnyService>,
            runtime: Handle::current(),
            admission: Mutex::default(),
            starts: Mutex::default(),
            turns: Turns::default(),
            move_turns: Turns::default(),
            lookups: Semaphore::new(1),
            share: Threads::new(REQUEST_THREADS / 2),
            threads: service.requests.clone(),
            pool: Arc::clone(&service.pool),
        }
    }

    /// Finds whose session a token is, and counts the request against them.
    pub async fn identify(&self, token: &str) -> Result<Visitor> {
        let _permit = timeout(PATIENCE, self.lookups.acquire())
            .await
            .map_err(|_| VisitError::Busy)?;
        let visitor = self
            .service
            .host()
            .visitor(token, self.service.now())
            .await?;
        if lock(&self.admission).admit(user_of(&visitor), false, limits::VISITS_PER_MINUTE) {
            Ok(visitor)
        } else {
            Err(VisitError::TooFast(limits::VISITS_PER_MINUTE))
        }
    }

    /// Spends a link's token, and gives that of a session. Strangers share one turn.
    pub async fn sign_in(&self, token: String, old: Option<String>) -> Result<String> {
        let work = async move |host: &Host, now| host.sign_in(&token, old.as_deref(), now).await;
        Ok(self.on_thread(UserId::default(), work).await??)
    }

    /// Does a visit's work, after the member's earlier visits.
    pub async fn run<T, E>(
        &self,
        mut visitor: Visitor,
        work: impl AsyncFnOnce(&Host, &Visitor) -> std::result::Result<T, E> + Send + 'static,
    ) -> std::result::Result<T, E>
    where
        T: Send + 'static,
        E: From<VisitError> + Send + 'static,
    {
        let user = user_of(&visitor);
        let work = async move |host: &Host, now| {
            visitor.actor.now = now;
            work(host, &visitor).await
        };
        self.on_thread(user, work).await?
    }

    /// As [`Visits::run`], for work that may leave the workers something to do.
    pub async fn act<T, E>(
        &self,
        visitor: Visitor,
        work: impl AsyncFnOnce(&Host, &Visitor) -> std::result::Result<T, E> + Send + 'static,
    ) -> std::result::Result<T, E>
    where
        T: Send + 'static,
        E: From<VisitError> + Send + 'static,
    {
        let service = Arc::clone(&self.service);
        let work = async move |host: &Host, visitor: &Visitor| {
            let outcome = work(host, visitor).await;
            service.wake();
            outcome
        };
        self.run(visitor, work).await
    }

    /// Makes a move where the chat's moves are made, apart from all slow work.
    pub async fn play(
        &self,
        visitor: &Visitor,
        game: GameId,
        revision: Revision,
        input: MoveInput,
    ) -> Result<Played> {
        let turn = timeout(PATIENCE, self.move_turns.take(user_of(visitor))).await;
        let _turn = turn.map_err(|_| VisitError::Busy)?;
        Arc::clone(&self.service)
            .play(visitor.actor.clone(), game, revision, input)
            .await
    }

    /// Has the engine work for the member. The work is given the flag that tells it to stop.
    pub async fn think<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Result<T> {
        let ticket = self.pool.ticket(visitor.actor.player.id, Purpose::Request);
        Ok(ticket.ok_or(VisitError::Thinking)?.run(work).await?)
    }

    /// Who the visitor begins a game as: at home, with the rights that the platform gives them there now.
    pub async fn starter(&self, visitor: &Visitor) -> Result<Actor> {
        let user = user_of(visitor);
        if !lock(&self.starts).admit(user, false, limits::WEB_STARTS_PER_MINUTE) {
            return Err(VisitError::TooFast(limits::WEB_STARTS_PER_MINUTE));
        }
        let find_home = async |host: &Host, visitor: &Visitor| {
            host.at_home(visitor).await.map_err(VisitError::from)
        };
        let home = self.run(visitor.clone(), find_home).await?;
        let server = home.server.ok_or(Denied::NeedsServer)?;
        let channels = self.service.look_up_channels(server, user).await;
        Ok(home.admitted(channels.map_err(|_| VisitError::Busy)?)?)
    }

    async fn on_thread<T: Send + 'static>(
        &self,
        user: UserId,
        work: impl AsyncFnOnce(&Host, Now) -> T + Send + 'static,
    ) -> Result<T> {
        let admit = async {
            let turn = self.turns.take(user).await;
            let share = self.share.claim().await;
            (turn, share, self.threads.claim().await)
        };
        let (turn, share, thread) = timeout(PATIENCE, admit)
            .await
            .map_err(|_| VisitError::Busy)?;
        let service = Arc::clone(&self.service);
        let runtime = self.runtime.clone();
        let work = move || {
            // They are held here, so that hanging up frees neither while the work goes on.
            let _held = (turn, share);
            runtime.block_on(work(service.host(), service.now()))
        };
        Ok(thread.run(work).await?)
    }
}

/// A player who has a session has not been erased, and so has a user.
fn user_of(visitor: &Visitor) -> UserId {
    visitor.actor.player.user.unwrap_or_default()
}
