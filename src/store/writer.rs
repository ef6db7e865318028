//! The one connection that writes, with group commit.
//!
//! Transactions take turns. One that ends while others are waiting lets them go first, each inside a savepoint, and
//! then all are committed with one sync to disk. None reports success before that.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard};

use super::{Result, StoreError};

/// A transaction waits this long for its turn.
pub(super) const QUEUE_WAIT: Duration = Duration::from_millis(1000);

pub(super) struct Writer {
    state: Arc<Mutex<State>>,
    waiting: AtomicUsize,
    /// Tells of each write that the database itself refuses. Waiting too long for a turn is not one.
    pub refusals: Notify,
}

pub(super) struct State {
    /// Absent once it is closed.
    connection: Option<SqliteConnection>,
    /// The transactions that have ended and are yet to be committed. It comes to say whether they were.
    group: Option<Arc<OnceLock<bool>>>,
    /// Whether the latest savepoint is that of the transaction under way, and not of an earlier member.
    has_savepoint: bool,
}

/// A transaction under way. Dropping it undoes it, and it alone.
pub(super) struct Writing {
    writer: Arc<Writer>,
    /// Absent once it has ended.
    turn: Option<OwnedMutexGuard<State>>,
}

struct Waiting<'a>(&'a AtomicUsize);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::SeqCst);
    }
}

impl Writer {
    pub fn new(connection: SqliteConnection) -> Arc<Writer> {
        let state = Arc::new(Mutex::new(State {
            connection: Some(connection),
            group: None,
            has_savepoint: false,
        }));
        Arc::new(Writer {
            state,
            waiting: AtomicUsize::new(0),
            refusals: Notify::new(),
        })
    }

    async fn turn(&self) -> Result<OwnedMutexGuard<State>> {
        self.waiting.fetch_add(1, Ordering::SeqCst);
        let _waiting = Waiting(&self.waiting);
        let turn = tokio::time::timeout(QUEUE_WAIT, Arc::clone(&self.state).lock_owned()).await;
        turn.ok()
            .filter(|state| state.connection.is_some())
            .ok_or(StoreError::Busy)
    }

    pub async fn begin(self: &Arc<Self>) -> Result<Writing> {
        let mut turn = self.turn().await?;
        turn.has_savepoint = false;
        let mut writing = Writing {
            writer: Arc::clone(self),
            turn: Some(turn),
        };
        let state = writing.state();
        let opening = if state.group.is_some() {
            "SAVEPOINT member"
        } else {
            "BEGIN IMMEDIATE"
        };
        state
            .run(opening)
            .await
            .inspect_err(|_| self.refusals.notify_one())?;
        state.has_savepoint = state.group.is_some();
        Ok(writing)
    }

    /// Holds the turn with nothing uncommitted, so that another connection can write.
    pub async fn pause(&self) -> Result<OwnedMutexGuard<State>> {
        let mut state = self.turn().await?;
        if state.group.is_some() {
            self.commit_group(&mut state).await?;
        }
        Ok(state)
    }

    async fn commit_group(&self, state: &mut State) -> Result<()> {
        let committed = state.run("COMMIT").await;
        if committed.is_err() {
            self.refusals.notify_one();
            // SQLite may have rolled back by itself.
            _ = state.run("ROLLBACK").await;
        }
        state.end_group(committed.is_ok());
        committed
    }

    async fn undo(&self, state: &mut State) {
        if state.group.is_some()
            && (!state.has_savepoint || state.run("ROLLBACK TO member").await.is_ok())
        {
            _ = self.commit_group(state).await;
        } else {
            _ = state.run("ROLLBACK").await;
            state.end_group(false);
        }
    }

    pub async fn close(&self) {
        let mut state = self.state.lock().await;
        state.end_group(false);
        if let Some(connection) = state.connection.take() {
            _ = connection.close().await;
        }
    }
}

impl State {
    async fn run(&mut self, statement: &'static str) -> Result<()> {
        sqlx::query(statement)
            .execute(self.connection.as_mut().ok_or(StoreError::Busy)?)
            .await?;
        Ok(())
    }

    fn end_group(&mut self, is_committed: bool) {
        if let Some(group) = self.group.take() {
            group.get_or_init(|| is_committed);
        }
    }
}

impl Writing {
    fn state(&mut self) -> &mut State {
        self.turn
            .as_mut()
            .expect("a transaction has its turn until it ends")
    }

    pub fn connection(&mut self) -> &mut SqliteConnection {
        self.state()
            .connection
            .as_mut()
            .expect("no turn is given on a closed connection")
    }

    /// Its savepoint is left in place: committing the group releases them all.
    pub async fn commit(mut self) -> Result<()> {
        let writer = Arc::clone(&self.writer);
        if writer.waiting.load(Ordering::SeqCst) == 0 {
            let committed = writer.commit_group(self.state()).await;
            self.turn = None;
            return committed;
        }
        let group = Arc::clone(self.state().group.get_or_insert_default());
        self.turn = None;
        // Turns are given in order, so this comes round after those who are waiting now.
        let mut state = writer.state.lock().await;
        match group.get() {
            None => writer.commit_group(&mut state).await,
            Some(true) => Ok(()),
            Some(false) => Err(StoreError::Unwritable),
        }
    }
}

impl Drop for Writing {
    fn drop(&mut self) {
        if let (Some(mut turn), Ok(runtime)) =
            (self.turn.take(), tokio::runtime::Handle::try_current())
        {
            let writer = Arc::clone(&self.writer);
            runtime.spawn(async move { writer.undo(&mut turn).await });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use crate::model::UserId;
    use crate::store::Store;

    #[tokio::test]
    async fn in_a_group_each_transaction_stands_or_falls_by_itself() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("a.db")).await.unwrap();
        let enrol = async |user: i64| {
            let mut db = store.write().await.unwrap();
            db.enrol(UserId(user), "member").await.unwrap();
            if user % 4 != 0 {
                db.commit().await.unwrap();
                // Another connection sees it as soon as it is acknowledged.
                assert!(
                    store
                        .read()
                        .await
                        .unwrap()
                        .player_of(UserId(user))
                        .await
                        .unwrap()
                        .is_some()
                );
            }
        };
        join_all((0..=20).map(enrol)).await;
        for user in 0..=20 {
            let is_stored = store
                .write()
                .await
                .unwrap()
                .player_of(UserId(user))
                .await
                .unwrap()
                .is_some();
            assert_eq!(is_stored, user % 4 != 0, "{user}");
        }
    }
}
