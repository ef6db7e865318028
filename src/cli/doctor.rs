//! `dragonpost doctor`: the checks that need no Discord, and then those that do.

use std::fs::OpenOptions;
use std::num::NonZeroU64;
use std::path::Path;

use anyhow::Context;

use super::Settings;
use crate::checkup::Checkup;
use crate::discord;
use crate::store::{Store, beside};
use crate::web;

const SETTINGS_REMEDY: &str =
    "Correct it in .env or the environment. .env.example explains every setting.";
const DATABASE_REMEDY: &str = "Point DATABASE_URL at a file that this user can write, or restore a backup as docs/operating.md says.";

/// `environment` is how the reading of `.env` went.
pub async fn doctor(
    settings: &Settings,
    environment: anyhow::Result<()>,
    channel: Option<NonZeroU64>,
) -> anyhow::Result<()> {
    let mut checkup = Checkup::default();
    let readings = [
        environment,
        settings.proxy().map(drop),
        settings.health().map(drop),
        settings.web().map(drop),
        settings.log().map(drop),
    ];
    let faults: Vec<anyhow::Error> = readings.into_iter().filter_map(Result::err).collect();
    if faults.is_empty() {
        checkup.pass("Settings", "all can be read");
    }
    for fault in faults {
        checkup.fail("Settings", format!("{fault:#}"), SETTINGS_REMEDY);
    }
    match async { examine_database(&settings.database()?).await }.await {
        Ok(finding) => checkup.pass("Database", finding),
        Err(error) => checkup.fail("Database", format!("{error:#}"), DATABASE_REMEDY),
    }
    if let Ok(Some(options)) = settings.web() {
        web::examine(&options, &mut checkup).await;
    }
    match settings.access() {
        Ok(access) => discord::examine(&access, channel, &mut checkup).await?,
        Err(_) if settings.proxy().is_err() => {}
        Err(_) => checkup.fail("Token", "DISCORD_TOKEN is not set", discord::TOKEN_STEPS),
    }
    checkup.finish()
}

async fn examine_database(path: &Path) -> anyhow::Result<String> {
    let shown = path.display();
    // SQLite makes files beside the database, and a missing folder is made in the nearest that is there.
    let folder = path
        .ancestors()
        .skip(1)
        .find(|folder| folder.exists())
        .unwrap_or(path);
    let trial = beside(
        &folder.join("dragonpost"),
        &format!(".{:08x}.trial", fastrand::u32(..)),
    );
    let written = std::fs::write(&trial, [0; 4096]);
    _ = std::fs::remove_file(&trial);
    written.with_context(|| format!("cannot write in {}", folder.display()))?;
    if !path.exists() {
        return Ok(format!("{shown} will be created"));
    }
    OpenOptions::new()
        .append(true)
        .open(path)
        .with_context(|| format!("cannot write {shown}"))?;
    let store = Store::inspect(path)
        .await
        .with_context(|| format!("cannot open {shown}"))?;
    let games = async { store.read().await?.count_games().await }
        .await
        .with_context(|| format!("cannot read {shown}"))?;
    store.close().await;
    Ok(format!("{shown} can be read and written. Games: {games}"))
}
