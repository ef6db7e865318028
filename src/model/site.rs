//! The web board's public address.

use std::sync::Arc;

use super::ids::GameId;

/// A scheme, a host and perhaps a port, written as a browser writes an origin.
#[derive(Clone, Debug)]
pub struct Site(Arc<str>);

impl Site {
    pub fn new(origin: &str) -> Site {
        Site(origin.into())
    }

    pub fn origin(&self) -> &str {
        &self.0
    }

    pub fn is_secure(&self) -> bool {
        self.0.starts_with("https:")
    }

    /// A game's page, or else the list of the reader's games.
    pub fn page(&self, game: Option<GameId>) -> String {
        format!("{}{}", self.0, path(game))
    }

    /// A link that signs in and then opens that page. A fragment reaches no server, so no log holds the token.
    pub fn sign_in(&self, token: &str, game: Option<GameId>) -> String {
        format!("{}/sign-in#{token}{}", self.0, path(game))
    }
}

fn path(game: Option<GameId>) -> String {
    game.map(|game| format!("/games/{game}"))
        .unwrap_or_default()
}
