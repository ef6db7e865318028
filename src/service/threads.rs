//! Bounded pools of threads, so that one kind of work cannot crowd out another or hold up the async thread.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinError;

/// Those who wait for it are served in order.
pub(super) struct Threads(Arc<Semaphore>);

/// The use of one thread.
pub(super) struct Thread(Option<OwnedSemaphorePermit>);

impl Threads {
    pub fn new(count: usize) -> Threads {
        Threads(Arc::new(Semaphore::new(count)))
    }

    pub async fn claim(&self) -> Thread {
        Thread(Arc::clone(&self.0).acquire_owned().await.ok())
    }
}

impl Thread {
    /// The thread stays taken until the work ends, even if nobody waits for it any more.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, JoinError> {
        let (output, _permit) = tokio::task::spawn_blocking(move || (work(), self.0)).await?;
        Ok(output)
    }
}
