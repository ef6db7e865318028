//! Listening for browsers, within the limits on connections and on slow clients.

use std::net::{Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::app::App;
use super::limits;
use super::routes::router;
use crate::model::Site;
use crate::service::{SharedThread, Visits};

/// What is left for browsers where the system allows few open files.
const FEWEST_CONNECTIONS: usize = 64;

pub struct Options {
    pub address: SocketAddr,
    /// Without one, links lead to `address` itself.
    pub site: Option<Site>,
}

/// An address that is bound, and not yet served.
pub struct Listener {
    socket: std::net::TcpListener,
    pub site: Site,
}

/// The web board is served until this is dropped.
pub struct Server {
    _thread: SharedThread,
}

impl Options {
    pub fn bind(&self) -> anyhow::Result<Listener> {
        let socket = std::net::TcpListener::bind(self.address)
            .with_context(|| format!("cannot listen on {}", self.address))?;
        socket.set_nonblocking(true)?;
        Ok(Listener {
            site: self.site_at(socket.local_addr()?),
            socket,
        })
    }

    pub(super) fn site_at(&self, mut address: SocketAddr) -> Site {
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        // A browser leaves the usual port out of an origin.
        let own = || Site::new(format!("http://{address}").trim_end_matches(":80"));
        self.site.clone().unwrap_or_else(own)
    }
}

impl Listener {
    pub fn serve(self, visits: Visits) -> std::io::Result<Server> {
        let app = App {
            visits: Arc::new(visits),
            site: self.site.clone(),
        };
        self.serve_routes(router(app))
    }

    pub(super) fn serve_routes(self, routes: Router) -> std::io::Result<Server> {
        let thread = SharedThread::new("web")?;
        let listener = {
            let _entered = thread.handle.enter();
            TcpListener::from_std(self.socket)?
        };
        thread
            .handle
            .spawn(accept(listener, routes, connection_limit()?));
        Ok(Server { _thread: thread })
    }
}

/// Browsers must never take the open files that the database and the chat need.
fn connection_limit() -> std::io::Result<usize> {
    let files =
        rlimit::increase_nofile_limit((limits::CONNECTIONS + limits::RESERVED_FILES) as u64)?;
    let spare = (files as usize).saturating_sub(limits::RESERVED_FILES);
    Ok(spare.clamp(FEWEST_CONNECTIONS, limits::CONNECTIONS))
}

/// Past the limit, a client waits in the system's backlog.
async fn accept(mut listener: TcpListener, routes: Router, limit: usize) {
    let places = Arc::new(Semaphore::new(limit));
    while let Ok(place) = Arc::clone(&places).acquire_owned().await {
        let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
        let routes = routes.clone();
        tokio::spawn(async move {
            converse(stream, routes).await;
            drop(place);
        });
    }
}

/// A connection's faults are its client's, and are not logged.
async fn converse(stream: TcpStream, routes: Router) {
    _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEAD_TIME)
        .max_buf_size(limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    let mut connection = pin!(connection);
    if timeout(limits::CONNECTION_LIFE, connection.as_mut())
        .await
        .is_err()
    {
        connection.as_mut().graceful_shutdown();
        _ = timeout(limits::REQUEST_TIME, connection).await;
    }
}
