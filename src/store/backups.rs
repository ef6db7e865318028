//! Consistent copies of a database that may be in use.

#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use super::{Result, sql};

/// A series of automatic backups: the start of their names, and how many are kept.
#[derive(Clone, Copy)]
pub struct Series(&'static str, usize);

pub const DAILY: Series = Series("daily-", 7);
pub(super) const BEFORE_MIGRATION: Series = Series("before-migration-", 3);

/// A path with something added to its last part.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Copies one moment of `database` to `target`, which appears only once it is whole and on the disk.
pub async fn back_up(database: &Path, target: &Path) -> Result<()> {
    let partial = std::path::absolute(beside(
        target,
        &format!(".{:08x}.partial", fastrand::u32(..)),
    ))?;
    let file = std::fs::File::create_new(&partial)?;
    let copy = async {
        // It is as private as the database, before it holds anything.
        #[cfg(unix)]
        file.set_permissions(PermissionsExt::from_mode(
            std::fs::metadata(database)?.permissions().mode() | 0o600,
        ))?;
        drop(file);
        let mut connection = SqliteConnection::connect_with(
            &SqliteConnectOptions::new()
                .filename(database)
                .read_only(true),
        )
        .await?;
        sql!(query, "VACUUM INTO ?", partial.to_string_lossy())
            .execute(&mut connection)
            .await?;
        connection.close().await?;
        tokio::fs::OpenOptions::new()
            .write(true)
            .open(&partial)
            .await?
            .sync_all()
            .await?;
        Ok(std::fs::rename(&partial, target)?)
    };
    copy.await
        .inspect_err(|_| _ = std::fs::remove_file(&partial))
}

impl Series {
    fn file(self, database: &Path, stamp: &str) -> PathBuf {
        beside(database, ".backups").join(format!("{}{stamp}.db", self.0))
    }

    /// Makes the backup named `stamp` unless it is there, and gives the new file.
    pub async fn add(self, database: &Path, stamp: &str) -> Result<Option<PathBuf>> {
        if self.file(database, stamp).exists() {
            Ok(None)
        } else {
            self.renew(database, stamp).await.map(Some)
        }
    }

    /// Makes or replaces the backup named `stamp`, and drops the oldest. Stamps must sort by time.
    pub(super) async fn renew(self, database: &Path, stamp: &str) -> Result<PathBuf> {
        let Series(prefix, keep) = self;
        let folder = beside(database, ".backups");
        let target = self.file(database, stamp);
        std::fs::create_dir_all(&folder)?;
        back_up(database, &target).await?;
        let mut names: Vec<String> = std::fs::read_dir(&folder)?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .collect();
        names.retain(|name| name.starts_with(prefix) && folder.join(name) != target);
        // The newest first, and after them whatever a crash left half written.
        names.sort_by_key(|name| std::cmp::Reverse((name.ends_with(".db"), name.clone())));
        let kept = names
            .iter()
            .take(keep - 1)
            .take_while(|name| name.ends_with(".db"))
            .count();
        names[kept..]
            .iter()
            .try_for_each(|name| std::fs::remove_file(folder.join(name)))?;
        Ok(target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn a_series_keeps_its_latest_few_and_makes_each_once() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("a.db");
        let _open = Store::open(&database).await.unwrap();
        for day in 10..20 {
            assert!(
                DAILY
                    .add(&database, &day.to_string())
                    .await
                    .unwrap()
                    .is_some()
            );
        }
        assert_eq!(DAILY.add(&database, "19").await.unwrap(), None);
        let mut names: Vec<_> = std::fs::read_dir(beside(&database, ".backups"))
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
            .collect();
        names.sort();
        assert_eq!((names.len(), names[0].to_str()), (7, Some("daily-13.db")));
    }
}
