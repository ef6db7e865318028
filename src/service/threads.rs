//! Bounded pools of threads, so that one kind of work cannot crowd out another or hold up the async thread.

use std::sync::Arc;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinError;

/// Work that mostly waits for the database or the network, and so can share one thread with much more of its kind.
pub struct SharedThread {
    pub handle: Handle,
    /// Present until it is dropped.
    runtime: Option<Runtime>,
}

impl SharedThread {
    pub fn new(name: &str) -> std::io::Result<SharedThread> {
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name(name)
            .enable_all()
            .build()?;
        Ok(SharedThread {
            handle: runtime.handle().clone(),
            runtime: Some(runtime),
        })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, JoinError> {
        self.handle.spawn(work).await
    }
}

/// Left to itself, a runtime that is dropped inside another panics.
impl Drop for SharedThread {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

/// Those who wait for it are served in order.
#[derive(Clone)]
pub(super) struct Threads(Arc<Semaphore>);

/// The use of one thread.
pub(super) struct Claim(Option<OwnedSemaphorePermit>);

impl Threads {
    pub fn new(count: usize) -> Threads {
        Threads(Arc::new(Semaphore::new(count)))
    }

    pub async fn claim(&self) -> Claim {
        Claim(Arc::clone(&self.0).acquire_owned().await.ok())
    }
}

impl Claim {
    /// The thread stays taken until the work ends, even if nobody waits for it any more.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let (output, _permit) = tokio::task::spawn_blocking(move || (work(), self.0)).await?;
        Ok(output)
    }
}
