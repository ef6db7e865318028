//! A stand-in for Discord's gateway and REST API on loopback, and the real `dragonpost serve` run against it.
//!
//! It refuses what Discord would, keeps a list of those refusals, and tracks whom each message really pinged.

mod bot;
mod browser;
mod gateway;
mod limits;
mod messages;
mod people;
mod rest;
mod world;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_rustls::rustls;

pub use bot::{Bot, Route};
pub use browser::{Browser, token_of};
pub use people::Member;
pub use world::*;

#[derive(Clone)]
pub struct Discord {
    world: Arc<Mutex<World>>,
    changed: watch::Sender<()>,
    pub port: u16,
    pub tls_port: u16,
    pub certificate: Vec<u8>,
}

impl Discord {
    pub async fn start() -> Discord {
        let plain = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let secure = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let identity = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
        let discord = Discord {
            world: Arc::new(Mutex::new(World::new())),
            changed: watch::channel(()).0,
            port: plain.local_addr().unwrap().port(),
            tls_port: secure.local_addr().unwrap().port(),
            certificate: identity.cert.der().to_vec(),
        };
        let key =
            rustls::pki_types::PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
        #[allow(
            deprecated,
            reason = "ring is what the client uses, and loopback needs no post-quantum keys"
        )]
        let config = rustls::ServerConfig::builder_with_provider(Arc::new(
            rustls::crypto::ring::default_provider(),
        ))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![identity.cert.der().clone()], key);
        tokio::spawn(unwrap_tls(
            secure,
            Arc::new(config.unwrap()).into(),
            discord.port,
        ));
        let routes = axum::Router::new()
            .route("/ws", axum::routing::any(gateway::upgrade))
            .route("/ws/", axum::routing::any(gateway::upgrade));
        let app = routes
            .fallback(rest::handle)
            .layer(axum::extract::DefaultBodyLimit::disable())
            .with_state(discord.clone());
        tokio::spawn(
            axum::serve(plain.tap_io(|stream| _ = stream.set_nodelay(true)), app).into_future(),
        );
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world
            .lock()
            .unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    fn announce(&self) {
        self.changed.send_replace(());
    }

    /// Waits until `find` finds something.
    pub async fn until<T>(&self, what: &str, mut find: impl FnMut(&mut World) -> Option<T>) -> T {
        let mut changed = self.changed.subscribe();
        let search = async {
            loop {
                if let Some(found) = find(&mut self.world()) {
                    return found;
                }
                _ = tokio::time::timeout(Duration::from_millis(100), changed.changed()).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(90), search)
            .await
            .unwrap_or_else(|_| {
                let world = self.world();
                let latest: Vec<_> = world
                    .messages
                    .iter()
                    .rev()
                    .take(4)
                    .map(|message| &message.content)
                    .collect();
                panic!(
                    "gave up waiting for {what}; refused: {:?}; latest: {latest:#?}",
                    world.violations
                )
            })
    }

    /// The first public message of the bot's in that channel that holds `text`.
    pub async fn posted(&self, channel: u64, text: &str) -> Message {
        self.until(text, |world| {
            world
                .public(channel)
                .find(|message| message.content.contains(text))
                .cloned()
        })
        .await
    }

    /// The channel of the first public message that holds `text`.
    pub async fn home_of(&self, text: &str) -> u64 {
        let holds =
            |message: &&Message| message.private_to.is_none() && message.content.contains(text);
        self.until(text, |world| {
            world
                .messages
                .iter()
                .find(holds)
                .map(|message| message.channel)
        })
        .await
    }

    pub fn channels_with(&self, text: &str) -> Vec<u64> {
        self.world()
            .messages
            .iter()
            .filter(|message| message.content.contains(text))
            .map(|message| message.channel)
            .collect()
    }

    /// How many public messages of the bot's in that channel hold `text`.
    pub fn count(&self, channel: u64, text: &str) -> usize {
        self.world()
            .public(channel)
            .filter(|message| message.content.contains(text))
            .count()
    }

    /// Makes the next `times` requests whose method and path hold `route` misbehave.
    pub fn fail(&self, route: impl Into<String>, times: usize, fault: Fault) {
        self.world().faults.push((route.into(), times, fault));
    }
}

/// A timer takes a millisecond even over no time.
async fn pause(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

async fn unwrap_tls(listener: TcpListener, acceptor: tokio_rustls::TlsAcceptor, port: u16) {
    while let Ok((stream, _)) = listener.accept().await {
        let acceptor = acceptor.clone();
        tokio::spawn(async move {
            let mut inner = TcpStream::connect(("127.0.0.1", port)).await?;
            stream.set_nodelay(true).and(inner.set_nodelay(true))?;
            tokio::io::copy_bidirectional_with_sizes(
                &mut acceptor.accept(stream).await?,
                &mut inner,
                65536,
                65536,
            )
            .await
        });
    }
}
