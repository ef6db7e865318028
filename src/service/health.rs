//! The optional `/healthz` listener.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use super::{Service, Transport};

const TIMEOUT: Duration = Duration::from_secs(3);
const MAX_REQUEST_BYTES: u64 = 8192;
const MAX_CLIENTS: usize = 32;

impl<T: Transport> Service<T> {
    /// Answers 200 while the bot is connected and its database can be written, and otherwise 503.
    pub async fn answer_health(self: Arc<Self>, listener: TcpListener) {
        let mut clients = JoinSet::new();
        loop {
            match listener.accept().await {
                Ok((stream, _)) => _ = clients.spawn(tokio::time::timeout(TIMEOUT, Arc::clone(&self).report(stream))),
                Err(_) => tokio::time::sleep(TIMEOUT).await,
            }
            while clients.try_join_next().is_some()
                || (clients.len() >= MAX_CLIENTS && clients.join_next().await.is_some())
            {}
        }
    }

    async fn report(self: Arc<Self>, mut stream: TcpStream) -> std::io::Result<()> {
        let mut lines = BufReader::new((&mut stream).take(MAX_REQUEST_BYTES)).lines();
        let request = lines.next_line().await?.unwrap_or_default();
        while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
        let (status, body) = match request.split([' ', '?']).nth(1) {
            Some("/healthz") if !self.is_connected.load(Ordering::SeqCst) => {
                ("503 Service Unavailable", "not connected\n")
            }
            Some("/healthz") if !self.clock.is_running() => {
                ("503 Service Unavailable", "the database cannot be written\n")
            }
            Some("/healthz") => ("200 OK", "ok\n"),
            _ => ("404 Not Found", "only /healthz is here\n"),
        };
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
            body.len()
        );
        stream.write_all((head + if request.starts_with("HEAD ") { "" } else { body }).as_bytes()).await
    }
}
