//! The optional `/healthz` listener.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use tokio::net::TcpListener;

use super::{Service, Transport};

impl<T: Transport> Service<T> {
    /// Answers 200 while the bot is connected and its database can be written, and otherwise 503.
    pub async fn answer_health(self: Arc<Self>, listener: TcpListener) -> std::io::Result<()> {
        let routes = Router::new()
            .route("/healthz", get(move || std::future::ready(self.health())))
            .fallback((StatusCode::NOT_FOUND, "only /healthz is here\n"));
        axum::serve(listener, routes).await
    }

    /// It reads what the service knows already, so a probe costs the database nothing.
    fn health(&self) -> (StatusCode, &'static str) {
        if !self.is_connected.load(Ordering::SeqCst) {
            (StatusCode::SERVICE_UNAVAILABLE, "not connected\n")
        } else if !self.clock.is_running() {
            (
                StatusCode::SERVICE_UNAVAILABLE,
                "the database cannot be written\n",
            )
        } else {
            (StatusCode::OK, "ok\n")
        }
    }
}
