//! Keeps requests under Discord's global limit, which serenity does not.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::Instant;

/// 42 a second. With the burst that is at most 46 in any second, of the 50 allowed.
const INTERVAL: Duration = Duration::from_micros(23_810);
const BURST: u32 = 4;

/// When the next request may go. Waiters are served in order.
pub struct Pacer(Mutex<Instant>);

impl Pacer {
    pub fn new() -> Pacer {
        Pacer(Mutex::new(Instant::now()))
    }

    /// Waits until nothing has been sent for so long that the whole burst is free, and takes one request of it.
    pub async fn wait_for_lull(&self) {
        while !self
            .0
            .try_lock()
            .is_ok_and(|next| next.elapsed() >= INTERVAL * BURST)
        {
            tokio::time::sleep(INTERVAL * BURST).await;
        }
        self.wait().await;
    }

    pub async fn wait(&self) {
        let mut next = self.0.lock().await;
        tokio::time::sleep_until(*next).await;
        let now = Instant::now();
        *next = (*next).max(now.checked_sub(INTERVAL * (BURST - 1)).unwrap_or(now)) + INTERVAL;
    }
}
