//! A member's requests go one at a time, so that however many they send they hold one thread.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::OwnedMutexGuard;

use super::lock;
use crate::model::UserId;

/// The queues of members who have gone are swept out when there are this many.
const SWEEP_AT: usize = 2048;

#[derive(Default)]
pub(super) struct Turns(Mutex<HashMap<UserId, Weak<tokio::sync::Mutex<()>>>>);

impl Turns {
    /// Waits for the member's earlier requests. Dropping the guard lets their next one go.
    pub async fn take(&self, user: UserId) -> OwnedMutexGuard<()> {
        self.queue_of(user).lock_owned().await
    }

    fn queue_of(&self, user: UserId) -> Arc<tokio::sync::Mutex<()>> {
        let mut queues = lock(&self.0);
        if queues.len() >= SWEEP_AT {
            queues.retain(|_, queue| queue.strong_count() > 0);
        }
        queues
            .get(&user)
            .and_then(Weak::upgrade)
            .unwrap_or_else(|| {
                let queue = Arc::default();
                queues.insert(user, Arc::downgrade(&queue));
                queue
            })
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_member_waits_only_for_their_own_requests() {
        let turns = Turns::default();
        let first = turns.take(UserId(1)).now_or_never();
        for other in 2..2 * SWEEP_AT as i64 {
            assert!(turns.take(UserId(other)).now_or_never().is_some());
        }
        assert!(lock(&turns.0).len() <= SWEEP_AT && turns.take(UserId(1)).now_or_never().is_none());
        drop(first);
        assert!(turns.take(UserId(1)).now_or_never().is_some());
    }
}
