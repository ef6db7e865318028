//! Every address of the web board. docs/web-internals.md says what each takes and gives.

mod analyses;
mod coaching;
mod editor;
mod events;
mod games;
mod puzzles;
mod session;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use tower_http::compression::CompressionLayer;

use super::app::App;
use super::guard::guard;
use super::{assets, limits};

pub const PING: &str = "/api/ping";
pub const PONG: &str = "dragonpost";

/// By this, `doctor` knows the web board.
pub fn ping<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route(PING, get(PONG))
}

pub fn router(app: App) -> Router {
    let sign_in = post(session::sign_in).layer(DefaultBodyLimit::max(limits::SIGN_IN_BYTES));
    let import = post(editor::open).layer(DefaultBodyLimit::max(limits::IMPORT_BYTES));
    Router::new()
        .route("/", get(games::overview_page))
        .route("/games/{game}", get(games::page))
        .route("/analyses/{analysis}", get(analyses::page))
        .route("/analyses/{analysis}/pgn", get(analyses::pgn))
        .route("/puzzles/{puzzle}", get(puzzles::page))
        .route("/editor", get(editor::page))
        .route("/sign-in", get(session::page))
        .route("/assets/{version}/{*path}", get(assets::serve))
        .route("/api/session", sign_in.delete(session::sign_out))
        .route("/api/settings", post(session::configure))
        .route("/api/games", get(games::overview).post(games::start))
        .route("/api/games/{game}", get(games::show))
        .route("/api/games/{game}/moves", post(games::play))
        .route("/api/games/{game}/actions", post(games::act))
        .route("/api/games/{game}/engine/hint", post(coaching::hint))
        .route("/api/games/{game}/engine/review", post(coaching::review))
        .route("/api/puzzles", post(puzzles::next))
        .route("/api/puzzles/{puzzle}", post(puzzles::answer))
        .route("/api/analyses", import)
        .route("/api/analyses/{analysis}", get(analyses::show))
        .route("/api/analyses/{analysis}/position", get(analyses::position))
        .route("/api/analyses/{analysis}/edits", post(analyses::edit))
        .route("/api/analyses/{analysis}/engine", post(analyses::engine))
        .route("/api/analyses/{analysis}/conditional", post(analyses::plan))
        .route("/api/events", get(events::stream))
        .merge(ping())
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard))
        .layer(CompressionLayer::new())
        .with_state(app)
}
