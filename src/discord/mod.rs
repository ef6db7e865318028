//! The serenity client and its event handler. This is translation only: no rule or word of a reply lives here.

mod connection;
mod doctor;
mod failures;
mod handler;
mod incoming;
mod needs;
mod outgoing;
mod pacer;
mod payloads;
mod permissions;
mod registration;
mod responder;
mod rest;
mod stand_in;
mod transport;
mod uploads;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, bail};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, Http, HttpBuilder, Route};
use tokio::net::TcpListener;

use crate::host::Host;
use crate::output::say;
use crate::service::Service;
use crate::service::Visits;
use crate::web;
use connection::Connection;
use handler::Handler;
use payloads::Application;
use transport::Discord;

pub use doctor::examine;
pub use stand_in::StandIn;

/// serenity sets none, so a hung request would otherwise hang for ever.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a stop waits for the answers and deliveries under way.
const DRAIN: Duration = Duration::from_secs(5);

pub const TOKEN_STEPS: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, and start again.";

const ENDPOINT_REMEDY: &str = "This application has an Interactions Endpoint URL, so Discord sends every command and \
    press there, and none to this bot. Clear that field on the application's General Information page.";

/// How to reach Discord. It has no `Debug`, so that the token cannot be logged.
pub struct Access {
    pub token: String,
    /// A rate-limit proxy, which then gets every REST call.
    pub proxy: Option<String>,
    pub stand_in: Option<StandIn>,
}

impl Access {
    /// Any other token could not even be put in a header.
    fn has_plausible_token(&self) -> bool {
        self.token.chars().all(|symbol| symbol.is_ascii_graphic())
    }
    /// Why a call at start-up failed. Only a call that got no proper answer is put down to the network.
    fn explain(&self, error: serenity::Error) -> anyhow::Error {
        let peer = if self.proxy.is_some() {
            "DISCORD_API_PROXY"
        } else {
            "Discord"
        };
        match (failures::status(&error), error) {
            (Some(401), _) => rejected(),
            (Some(400..500), error) => {
                anyhow::anyhow!("{peer} refused: {}", failures::describe(error))
            }
            (_, serenity::Error::Json(error)) => {
                anyhow::anyhow!("cannot read the answer of {peer}: {error}")
            }
            (_, error) => anyhow::anyhow!("cannot reach {peer}: {}", failures::describe(error)),
        }
    }
}

fn rejected() -> anyhow::Error {
    anyhow::anyhow!("Discord rejected the token in DISCORD_TOKEN.\n{TOKEN_STEPS}")
}

fn invite_link(application: &Application) -> String {
    let id = application.id;
    let permissions = needs::wanted().bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
    )
}

/// The one place where an HTTP client is made.
fn client(access: &Access) -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder()
        .use_rustls_tls()
        .timeout(REQUEST_TIMEOUT);
    match &access.stand_in {
        Some(stand_in) => stand_in.confine(builder)?.build(),
        None => builder.build(),
    }
}

fn http(access: &Access, client: &reqwest::Client) -> Http {
    let builder = HttpBuilder::new(&access.token).client(client.clone());
    match &access.proxy {
        // serenity ignores the proxy while its own limiter is on.
        Some(proxy) => builder.proxy(proxy).ratelimiter_disabled(true),
        None => builder,
    }
    .build()
}

/// Runs the bot until `stop` or a fatal fault.
pub async fn serve(
    access: &Access,
    host: Host,
    health: Option<TcpListener>,
    web: Option<web::Listener>,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    if !access.has_plausible_token() {
        return Err(rejected());
    }
    let client = client(access)?;
    let rest = Arc::new(http(access, &client));
    let reach = |error| access.explain(error);
    let application: Application = rest::get(&rest, Route::Oauth2ApplicationCurrent)
        .await
        .map_err(reach)?;
    rest.set_application_id(application.id);
    let gateway = rest.get_bot_gateway().await.map_err(reach)?;
    let commands = registration::register(&rest, application.id)
        .await
        .map_err(reach)
        .context("the commands were not registered")?;
    say!("Registered {commands} commands.");
    say!("Invite the bot: {}", invite_link(&application));

    if application.has_endpoint() {
        tracing::error!("{ENDPOINT_REMEDY}");
    }

    let service = Service::new(host, Discord::new(Arc::clone(&rest), client)).await?;
    let _health = health.map(|listener| tokio::spawn(Arc::clone(&service).answer_health(listener)));
    let web = web
        .map(|listener| listener.serve(Visits::new(&service)))
        .transpose()?;
    let mut reads_messages = application.reads_messages();
    let session = async {
        loop {
            say!(
                "{}",
                if reads_messages {
                    "Bare moves in threads are on."
                } else {
                    "Bare moves in threads are off: they need the Message Content intent."
                }
            );
            match listen(
                access,
                &service,
                &gateway.url,
                gateway.shards.max(1),
                reads_messages,
            )
            .await
            {
                Err(error)
                    if reads_messages
                        && matches!(
                            error.downcast_ref(),
                            Some(GatewayError::DisallowedGatewayIntents)
                        ) =>
                {
                    reads_messages = false
                }
                ended => return ended,
            }
        }
    };
    // Boxed so that the drain drops it. A connection that it held would keep the database from closing.
    let mut work = Box::pin(service.run());
    let outcome = tokio::select! {
        ended = session => ended,
        () = &mut work => Ok(()),
        () = stop => Ok(()),
    };
    drop(web);
    tokio::select! {
        () = service.drain() => {}
        () = work => {}
        () = tokio::time::sleep(DRAIN) => tracing::warn!("stopping with work under way; it resumes at the next start"),
    }
    service.close().await?;
    outcome
}

/// One gateway client, until it fails for good.
async fn listen(
    access: &Access,
    service: &Arc<Service<Discord>>,
    url: &str,
    shards: u32,
    reads_messages: bool,
) -> anyhow::Result<()> {
    let mut intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, reads_messages);
    let connection = Arc::new(Connection::default());
    let handler = Handler {
        service: Arc::clone(service),
        connection: Arc::clone(&connection),
    };
    let mut client = ClientBuilder::new_with_http(http(access, &service.transport.client), intents)
        .event_handler(handler.clone())
        .raw_event_handler(handler)
        .await?;
    // If its own look-up fails, the builder falls back to Discord's address, whatever the proxy.
    *client.ws_url.lock().await = url.to_owned();
    let manager = Arc::clone(&client.shard_manager);
    tokio::select! {
        ended = client.start_shards(shards) => match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Err(rejected()),
            Err(serenity::Error::Gateway(error)) => Err(anyhow::Error::new(error).context("Discord closed the gateway")),
            Err(other) => bail!("the gateway failed: {}", failures::describe(other)),
            Ok(()) => Ok(()),
        },
        error = connection.watch(service, &manager, shards) => Err(error),
    }
}
