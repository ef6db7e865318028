//! The database as a file: opening it for one process alone, backing it up, and checking it.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use indicatif::ProgressBar;

use crate::host::Host;
use crate::output::say;
use crate::store::{DAILY, Store, back_up, beside};

/// The first look waits a little, so that it does not slow start-up.
const FIRST_LOOK: Duration = Duration::from_secs(60);
const NEXT_LOOK: Duration = Duration::from_secs(3600);

/// Opens the database, with a lock that lasts as long as the file given, or the process.
pub async fn open(path: &Path) -> anyhow::Result<(Store, File)> {
    let failed = || format!("cannot open the database {}", path.display());
    path.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .with_context(failed)?;
    let lock = File::create(beside(
        &path.canonicalize().unwrap_or_else(|_| path.to_owned()),
        ".lock",
    ))
    .with_context(failed)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => bail!(
            "another dragonpost is already running on {}",
            path.display()
        ),
        other => other.with_context(failed)?,
    }
    Ok((Store::open(path).await.with_context(failed)?, lock))
}

/// Makes one backup for each day, in UTC, on which the bot runs.
pub async fn back_up_daily(path: PathBuf) {
    tokio::time::sleep(FIRST_LOOK).await;
    keep_backing_up(&path).await;
}

async fn keep_backing_up(path: &Path) {
    loop {
        match DAILY
            .add(
                path,
                &jiff::Timestamp::now().strftime("%Y-%m-%d").to_string(),
            )
            .await
        {
            Ok(Some(file)) => tracing::info!(file = %file.display(), "backed up"),
            Ok(None) => {}
            Err(error) => {
                tracing::error!(%error, "the daily backup failed, and will be tried again")
            }
        }
        tokio::time::sleep(NEXT_LOOK).await;
    }
}

fn require(path: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(
        path.is_file(),
        "there is no database at {}; set DATABASE_URL",
        path.display()
    );
    Ok(())
}

pub async fn backup(path: &Path, target: &Path) -> anyhow::Result<()> {
    require(path)?;
    if target.exists() {
        bail!(
            "{} exists already, and a backup never overwrites",
            target.display()
        );
    }
    back_up(path, target)
        .await
        .with_context(|| format!("cannot back up to {}", target.display()))?;
    say!("Backed up {} to {}.", path.display(), target.display());
    Ok(())
}

/// Changes nothing, so it is safe beside a running bot and on a backup.
pub async fn check(path: &Path) -> anyhow::Result<()> {
    require(path)?;
    let failed = || format!("cannot check {}", path.display());
    let host = Host::new(Store::inspect(path).await.with_context(failed)?);
    let (mut faults, games) = host.survey().await.with_context(failed)?;
    let progress = ProgressBar::new(games.len() as u64);
    for &id in &games {
        faults.extend(
            host.check_game(id)
                .await
                .with_context(failed)?
                .map(|problem| format!("game {id}: {problem}")),
        );
        progress.inc(1);
    }
    progress.finish_and_clear();
    host.close().await;
    if !faults.is_empty() {
        bail!("{} is damaged:\n{}", path.display(), faults.join("\n"));
    }
    say!(
        "{} is sound. Games replayed: {}.",
        path.display(),
        games.len()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_daily_loop_writes_a_backup() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        std::fs::copy("tests/data/releases/0.1.0.sqlite", &path).unwrap();
        let is_backed_up = || {
            let files = folder
                .path()
                .join("games.db.backups")
                .read_dir()
                .into_iter()
                .flatten()
                .flatten();
            files
                .map(|file| file.file_name())
                .any(|name| name.to_string_lossy().starts_with("daily-"))
        };
        let wait = async {
            while !is_backed_up() {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        tokio::select! {
            () = keep_backing_up(&path) => panic!("the loop ended"),
            waited = tokio::time::timeout(Duration::from_secs(60), wait) => assert!(waited.is_ok()),
        }
    }
}
