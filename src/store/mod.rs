//! All the SQL, and nothing else.
//!
//! There is one write connection, whose transactions begin `IMMEDIATE` and end with a sync to disk,
//! and a few read connections that never wait for it.

mod analyses;
mod backups;
mod bulletins;
mod challenges;
mod changes;
mod computer;
mod conditional;
mod daily_puzzles;
mod fair_play;
mod games;
mod ladders;
mod notices;
mod offers;
mod outages;
mod outlines;
mod players;
mod privacy;
mod puzzles;
mod ratings;
mod repair;
mod rows;
mod servers;
mod sessions;
mod threads;
mod tournaments;
mod upkeep;
mod variants;
mod votes;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use changes::Topics;
use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Connection, Sqlite, SqliteConnection, SqlitePool};

pub use analyses::AnalysisRecord;
pub use backups::{DAILY, back_up, beside};
pub use changes::{Subscription, Topic};
pub use games::StoredGame;
pub use puzzles::NewPuzzle;
pub use ratings::Stale;
pub use repair::Traces;
pub use sessions::TokenRecord;
pub use variants::Draft;

use writer::{QUEUE_WAIT, Writer, Writing};

/// After waiting for its turn, an action waits this long for another program's lock: 1.5 s in all.
const LOCK_WAIT: Duration = Duration::from_millis(500);
/// At this length, 32 MB, the writer finishes a checkpoint itself, and the log starts again.
const WAL_PAGES: &str = "8000";
/// More than there are threads for slow requests, so that those can never take them all.
const READERS: u32 = 8;
/// A trial write is several times the size of the largest move, which ends a rated tournament game.
const TRIAL_BYTES: u32 = 256 * 1024;

static MIGRATOR: sqlx::migrate::Migrator = sqlx::migrate!();

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is busy or locked")]
    Busy,
    #[error("the database cannot be written: its disk is full, read-only or failing")]
    Unwritable,
    #[error(
        "the database was written by a newer release of Dragonpost; upgrade, or restore a backup"
    )]
    Newer,
    #[error("the stored data is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error(transparent)]
    Other(sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        // SQLite's primary result code is the low byte of its extended one.
        let code = error
            .as_database_error()
            .and_then(|error| error.code()?.parse::<u32>().ok())
            .map(|code| code & 0xff);
        match (error, code) {
            (sqlx::Error::PoolTimedOut, _) | (_, Some(5 | 6)) => StoreError::Busy,
            (_, Some(8 | 10 | 13)) => StoreError::Unwritable,
            (error @ (sqlx::Error::ColumnDecode { .. } | sqlx::Error::RowNotFound), _)
            | (error, Some(11 | 26)) => StoreError::Damaged(error.to_string()),
            (error, _) => StoreError::Other(error),
        }
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;

/// The database file that a `DATABASE_URL` names: `sqlite://FILE`, `sqlite:FILE` or a plain path.
pub fn database_path(url: &str) -> Option<PathBuf> {
    let path = match url.strip_prefix("sqlite:") {
        Some(rest) if rest.contains(":memory:") || rest.contains("mode=memory") => return None,
        Some(_) => url
            .parse::<SqliteConnectOptions>()
            .ok()?
            .get_filename()
            .to_owned(),
        None if url.contains("://") => return None,
        None => PathBuf::from(url),
    };
    path.file_name().is_some().then_some(path)
}

#[derive(Clone)]
pub struct Store {
    /// Absent if the database is only being inspected.
    writer: Option<Arc<Writer>>,
    readers: SqlitePool,
    /// It has next to no cache, so that a trial write reaches the disk without being committed.
    checkpointer: SqlitePool,
    topics: Topics,
}

impl Store {
    /// Opens the database, creating it if need be. One of an earlier release is backed up, then migrated.
    pub async fn open(path: &Path) -> Result<Store> {
        let options = SqliteConnectOptions::new()
            .filename(path)
            .busy_timeout(LOCK_WAIT);
        let durable = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        // Erased data is overwritten, not only unlinked.
        let durable = durable
            .pragma("secure_delete", "ON")
            .pragma("wal_autocheckpoint", WAL_PAGES)
            .pragma("temp_store", "MEMORY");
        let mut first = SqliteConnection::connect_with(&durable).await?;
        if let Some(version) = version(&mut first)
            .await?
            .filter(|&version| version < latest_version())
        {
            // Named by version, so that an upgrade which keeps failing cannot crowd out the last release's copy.
            backups::BEFORE_MIGRATION
                .renew(path, &format!("{version:04}"))
                .await?;
        }
        MIGRATOR.run(&mut first).await.map_err(sqlx::Error::from)?;
        Ok(Store {
            checkpointer: pool(1, durable.pragma("cache_size", "1")),
            writer: Some(Writer::new(first)),
            readers: pool(READERS, options.pragma("query_only", "ON")),
            topics: Topics::default(),
        })
    }

    /// Opens a database only to read it, as it is.
    pub async fn inspect(path: &Path) -> Result<Store> {
        let readers = pool(
            1,
            SqliteConnectOptions::new().filename(path).read_only(true),
        );
        version(&mut *readers.acquire().await?)
            .await?
            .ok_or_else(|| StoreError::Damaged("this is not a Dragonpost database".into()))?;
        Ok(Store {
            checkpointer: readers.clone(),
            writer: None,
            readers,
            topics: Topics::default(),
        })
    }

    pub async fn read(&self) -> Result<Db> {
        Ok(Db(Link::Read(self.readers.acquire().await?)))
    }

    /// Begins a transaction. Dropping it without [`Db::commit`] undoes it.
    pub async fn write(&self) -> Result<Db> {
        Ok(Db(Link::Write {
            transaction: self.writer()?.begin().await?,
            topics: self.topics.clone(),
            changed: Vec::new(),
        }))
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        self.topics.subscribe(topic)
    }

    fn writer(&self) -> Result<&Arc<Writer>> {
        self.writer.as_ref().ok_or(StoreError::Unwritable)
    }

    /// Counts a failure inside a statement as a refusal, as one at a transaction's start or commit is by itself.
    pub fn note_failure(&self, error: &StoreError) {
        if let (StoreError::Unwritable, Some(writer)) = (error, &self.writer) {
            writer.refusals.notify_one();
        }
    }

    /// Ends when a write has been refused, as by a full disk or another program's lock.
    pub async fn refusal(&self) {
        match &self.writer {
            Some(writer) => writer.refusals.notified().await,
            None => std::future::pending().await,
        }
    }

    /// Proves that a move could be stored. The trial is rolled back, so the room that it found is still there.
    pub async fn try_writing(&self) -> Result<()> {
        let mut connection = self.checkpointer.acquire().await?;
        let _turn = self.writer()?.pause().await?;
        let mut trial = connection.begin_with("BEGIN IMMEDIATE").await?;
        sql!(
            query,
            "CREATE TABLE trial AS SELECT zeroblob(?)",
            TRIAL_BYTES
        )
        .execute(&mut *trial)
        .await?;
        Ok(trial.rollback().await?)
    }

    /// Copies the log into the database without holding up the writer, which then has little left to copy itself.
    pub async fn checkpoint(&self) -> Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)")
            .execute(&self.checkpointer)
            .await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.checkpointer.close().await;
        self.readers.close().await;
        if let Some(writer) = &self.writer {
            writer.close().await;
        }
    }
}

fn pool(size: u32, options: SqliteConnectOptions) -> SqlitePool {
    let pool = SqlitePoolOptions::new()
        .max_connections(size)
        .acquire_timeout(QUEUE_WAIT)
        .test_before_acquire(false);
    pool.idle_timeout(None)
        .max_lifetime(None)
        .connect_lazy_with(options)
}

fn latest_version() -> i64 {
    MIGRATOR
        .iter()
        .map(|migration| migration.version)
        .max()
        .unwrap_or(0)
}

/// The last migration that a database has had, if any. One that this release does not know is refused.
async fn version(connection: &mut SqliteConnection) -> Result<Option<i64>> {
    let text = "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations')";
    if !sqlx::query_scalar::<_, bool>(text)
        .fetch_one(&mut *connection)
        .await?
    {
        return Ok(None);
    }
    match sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations")
        .fetch_one(connection)
        .await?
    {
        Some(version) if version > latest_version() => Err(StoreError::Newer),
        version => Ok(version),
    }
}

/// A connection, on which every query is a method.
pub struct Db(Link);

enum Link {
    Read(PoolConnection<Sqlite>),
    Write {
        transaction: Writing,
        topics: Topics,
        changed: Vec<Topic>,
    },
}

impl Db {
    fn link(&mut self) -> &mut SqliteConnection {
        match &mut self.0 {
            Link::Read(connection) => connection,
            Link::Write { transaction, .. } => transaction.connection(),
        }
    }

    /// Has a topic's subscribers told, if this is committed.
    pub fn announce(&mut self, topic: Topic) {
        if let Link::Write { changed, .. } = &mut self.0 {
            changed.push(topic);
        }
    }

    pub async fn commit(self) -> Result<()> {
        match self.0 {
            Link::Read(_) => Ok(()),
            Link::Write {
                transaction,
                topics,
                changed,
            } => {
                transaction.commit().await?;
                changed.into_iter().for_each(|topic| topics.announce(topic));
                Ok(())
            }
        }
    }
}

/// A query with its parameters bound in order.
macro_rules! sql {
    ($make:ident, $text:expr $(, $value:expr)* $(,)?) => {
        sqlx::$make($text)$(.bind($value))*
    };
}
use sql;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_url_names_a_file() {
        for url in [
            "sqlite://data/a.db",
            "sqlite:data/a.db",
            "sqlite://data/a.db?mode=rwc",
            "data/a.db",
        ] {
            assert_eq!(database_path(url), Some("data/a.db".into()), "{url}");
        }
        for url in ["postgres://host/games", "sqlite::memory:", ""] {
            assert_eq!(database_path(url), None, "{url}");
        }
    }
}
