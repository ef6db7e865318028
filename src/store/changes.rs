//! Telling whoever is waiting that a transaction has changed something. Nothing here is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use crate::model::{GameId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(GameId),
    /// Any of a player's games.
    GamesOf(PlayerId),
    /// A player has lost one of their sessions, or all.
    SignOut(PlayerId),
}

/// It holds only the topics that someone is waiting on.
#[derive(Clone, Default)]
pub(super) struct Topics(Arc<Mutex<HashMap<Topic, watch::Sender<()>>>>);

pub struct Subscription {
    topics: Topics,
    topic: Topic,
    receiver: watch::Receiver<()>,
}

impl Topics {
    fn senders(&self) -> MutexGuard<'_, HashMap<Topic, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let receiver = self.senders().entry(topic).or_default().subscribe();
        Subscription {
            topics: self.clone(),
            topic,
            receiver,
        }
    }

    pub fn announce(&self, topic: Topic) {
        if let Some(sender) = self.senders().get(&topic) {
            sender.send_replace(());
        }
    }
}

impl Subscription {
    /// Ends at a change that it has not yet told of. Several that come meanwhile count as one.
    pub async fn changed(&mut self) {
        // The sender stays for as long as it has a receiver.
        _ = self.receiver.changed().await;
    }

    /// The subscriptions to its topic, this one included.
    pub fn subscribers(&self) -> usize {
        self.topics
            .senders()
            .get(&self.topic)
            .map_or(0, watch::Sender::receiver_count)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut senders = self.topics.senders();
        // The receiver goes under the lock, so that of two which are dropped at once one is seen to be the last.
        self.receiver = watch::Sender::default().subscribe();
        if senders
            .get(&self.topic)
            .is_some_and(watch::Sender::is_closed)
        {
            senders.remove(&self.topic);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_change_reaches_its_own_topic_once_and_a_topic_goes_with_its_last_subscriber() {
        let topics = Topics::default();
        let [mut first, mut second, mut other] =
            [1, 1, 2].map(|game| topics.subscribe(Topic::Game(GameId(game))));
        topics.announce(Topic::Game(GameId(1)));
        topics.announce(Topic::Game(GameId(1)));
        assert!(first.changed().now_or_never().is_some());
        assert!(first.changed().now_or_never().is_none());
        assert!(other.changed().now_or_never().is_none());
        drop(first);
        assert!(second.changed().now_or_never().is_some());
        assert_eq!(second.subscribers(), 1);
        drop((second, other));
        assert!(topics.senders().is_empty());
    }
}
