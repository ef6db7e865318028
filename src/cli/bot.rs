//! The subcommands that run the chat: `serve` and `console`.

use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use tokio::net::TcpListener;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::Settings;
use super::database::{back_up_daily, open};
use crate::discord;
use crate::discord::{Access, TOKEN_STEPS};
use crate::host::Host;
use crate::model::Site;
use crate::output::say;
use crate::store::database_path;
use crate::web;

pub const CONSOLE_DATABASE: &str = "dragonpost-console.db";
const DATABASE_URL: &str = "sqlite://dragonpost.db";

/// A setting that is left blank counts as not set.
fn given(setting: &Option<String>) -> Option<&str> {
    setting
        .as_deref()
        .map(str::trim)
        .filter(|text| !text.is_empty())
}

/// A port alone is on loopback.
pub fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    let on_loopback = |_| {
        text.parse::<u16>()
            .map(|port| (Ipv4Addr::LOCALHOST, port).into())
    };
    text.parse()
        .or_else(on_loopback)
        .map_err(|_| "must be a port such as 8080, or an address such as 0.0.0.0:8080")
}

fn address(name: &str, setting: &Option<String>) -> anyhow::Result<Option<SocketAddr>> {
    given(setting)
        .map(read_address)
        .transpose()
        .map_err(|fault| anyhow::anyhow!("{name} {fault}"))
}

fn read_site(text: &str) -> anyhow::Result<Site> {
    let url = reqwest::Url::parse(text)
        .ok()
        .filter(|url| ["http", "https"].contains(&url.scheme()));
    let url = url.context("WEB_URL must be a URL such as https://board.example.org")?;
    let origin = url.origin().ascii_serialization();
    if url.as_str() != format!("{origin}/") {
        bail!(
            "WEB_URL must have nothing but a host and a port, as the web board needs a host name of its own: {origin}"
        );
    }
    Ok(Site::new(&origin))
}

impl Settings {
    pub fn proxy(&self) -> anyhow::Result<Option<&str>> {
        let proxy = given(&self.discord_api_proxy);
        if proxy.is_some_and(|url| {
            !reqwest::Url::parse(url).is_ok_and(|url| ["http", "https"].contains(&url.scheme()))
        }) {
            bail!("DISCORD_API_PROXY must be a URL such as http://127.0.0.1:3000");
        }
        Ok(proxy)
    }

    pub fn access(&self) -> anyhow::Result<Access> {
        let token = given(&self.discord_token)
            .with_context(|| format!("DISCORD_TOKEN is not set.\n{TOKEN_STEPS}"))?;
        Ok(Access {
            token: token.trim_start_matches("Bot ").to_owned(),
            proxy: self.proxy()?.map(str::to_owned),
            stand_in: self.stand_in.clone(),
        })
    }

    pub fn health(&self) -> anyhow::Result<Option<SocketAddr>> {
        address("HEALTH_ADDRESS", &self.health_address)
    }

    pub fn web(&self) -> anyhow::Result<Option<web::Options>> {
        let site = given(&self.web_url).map(read_site).transpose()?;
        match address("WEB_ADDRESS", &self.web_address)? {
            None if site.is_some() => {
                bail!("WEB_URL is set, but WEB_ADDRESS does not say where to listen")
            }
            address => Ok(address.map(|address| web::Options { address, site })),
        }
    }

    /// The log's level, and whether it is in JSON.
    pub fn log(&self) -> anyhow::Result<(Level, bool)> {
        let level = given(&self.log_level)
            .map_or(Ok(Level::INFO), str::parse)
            .ok()
            .context("LOG_LEVEL must be error, warn, info, debug or trace")?;
        match given(&self.log_format).unwrap_or("text") {
            format @ ("text" | "json") => Ok((level, format == "json")),
            _ => bail!("LOG_FORMAT must be text or json"),
        }
    }

    pub fn database(&self) -> anyhow::Result<PathBuf> {
        let path = database_path(given(&self.database_url).unwrap_or(DATABASE_URL));
        Ok(std::path::absolute(path.context(
            "DATABASE_URL must name a SQLite file, such as sqlite://dragonpost.db",
        )?)?)
    }
}

pub fn serve(settings: &Settings) -> anyhow::Result<()> {
    let access = settings.access()?;
    let path = settings.database()?;
    let health = settings.health()?;
    let web = settings.web()?;
    let (level, as_json) = settings.log()?;
    log(level, as_json);
    block_on(async {
        let stop = stop_signal()?;
        let (store, _lock) = open(&path).await?;
        say!("Database: {}", path.display());
        let health = match health {
            Some(address) => Some(
                TcpListener::bind(address)
                    .await
                    .with_context(|| format!("cannot listen on {address}"))?,
            ),
            None => None,
        };
        if let Some(listener) = &health {
            say!("Health: http://{}/healthz", listener.local_addr()?);
        }
        let web = web.as_ref().map(web::Options::bind).transpose()?;
        if let Some(listener) = &web {
            say!("Web board: {}", listener.site.origin());
        }
        let host = Host::new(store).with_site(web.as_ref().map(|listener| listener.site.clone()));
        tokio::spawn(back_up_daily(path));
        discord::serve(&access, host, health, web, stop).await
    })
}

pub fn console(database: &Path, web: Option<SocketAddr>) -> anyhow::Result<()> {
    log(Level::WARN, false);
    let path = std::path::absolute(database)?;
    block_on(async {
        let (store, _lock) = open(&path).await?;
        let web = web.map(|address| {
            web::Options {
                address,
                site: None,
            }
            .bind()
        });
        crate::console::run(store, &path, web.transpose()?).await
    })
}

pub fn serve_or_console(settings: &Settings) -> anyhow::Result<()> {
    if given(&settings.discord_token).is_some() {
        return serve(settings);
    }
    say!(
        "DISCORD_TOKEN is not set, so this is the console. `dragonpost serve` says how to get a token.\n"
    );
    // A script that pipes lines in gets what it always has.
    let is_person = std::io::stdin().is_terminal() && std::io::stdout().is_terminal();
    let any_port = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
    console(Path::new(CONSOLE_DATABASE), is_person.then_some(any_port))
}

/// One async thread is enough, since it only routes. The service bounds the threads on which the work is done.
pub fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    outcome
}

/// Logs only our own events. The libraries' hold the bot's token and those of interactions.
fn log(level: Level, as_json: bool) {
    let layer = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    let layer = if as_json {
        layer.json().flatten_event(true).boxed()
    } else {
        layer.boxed()
    };
    _ = tracing_subscriber::registry()
        .with(layer)
        .with(Targets::new().with_target("dragonpost", level))
        .try_init();
}

/// Ends at Ctrl-C or SIGTERM.
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
    })
}
