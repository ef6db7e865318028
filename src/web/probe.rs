//! `doctor`'s check that the public address leads to the web board.

use std::io::ErrorKind;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::listener::Options;
use super::routes::{PING, PONG, ping};
use crate::checkup::Checkup;
use crate::model::Site;

const TIMEOUT: Duration = Duration::from_secs(10);
const REMEDY: &str = "WEB_ADDRESS must be free or this bot's, and the proxy at WEB_URL must pass everything on to it. docs/web.md shows how.";

pub async fn examine(options: &Options, checkup: &mut Checkup) {
    match reach(options).await {
        Ok(site) if site.is_secure() => {
            checkup.pass("Web", format!("{} leads to the web board", site.origin()))
        }
        Ok(site) => checkup.pass(
            "Web",
            format!(
                "{} leads to the web board, without HTTPS: keep it off the internet",
                site.origin()
            ),
        ),
        Err(error) => checkup.fail("Web", format!("{error:#}"), REMEDY),
    }
}

/// Asks the running bot, or else answers in its place.
async fn reach(options: &Options) -> anyhow::Result<Site> {
    let is_taken = |error: &anyhow::Error| {
        error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::AddrInUse)
    };
    let (site, _server) = match options.bind() {
        Ok(listener) => (listener.site.clone(), Some(listener.serve_routes(ping())?)),
        Err(error) if is_taken(&error) => (options.site_at(options.address), None),
        Err(error) => return Err(error),
    };
    let client = reqwest::Client::builder()
        .timeout(TIMEOUT)
        .redirect(reqwest::redirect::Policy::none())
        .build()?;
    let answer = async {
        client
            .get(format!("{}{PING}", site.origin()))
            .send()
            .await?
            .error_for_status()?
            .text()
            .await
    };
    let answer = answer
        .await
        .with_context(|| format!("cannot reach the web board at {}", site.origin()))?;
    ensure!(
        answer == PONG,
        "something else answers at {}",
        site.origin()
    );
    Ok(site)
}
