//! What every handler is given: the way to the host, and who is asking.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use axum::http::request::Parts;
use cookie::{Cookie, SameSite};

use super::language::MemberLocale;
use super::refusals::Refusal;
use crate::host::{Denied, Visitor};
use crate::model::{Site, Span};
use crate::service::Visits;

#[derive(Clone)]
pub struct App {
    pub visits: Arc<Visits>,
    pub site: Site,
}

impl App {
    /// Over HTTPS, the prefix keeps a neighbouring host from setting it.
    fn cookie_name(&self) -> &'static str {
        if self.site.is_secure() {
            "__Host-dragonpost"
        } else {
            "dragonpost"
        }
    }

    /// A `Set-Cookie` header's value. It is lax, so that a link in the chat opens signed in.
    pub fn session_cookie(&self, token: &str, life: Span) -> String {
        Cookie::build((self.cookie_name(), token))
            .path("/")
            .http_only(true)
            .secure(self.site.is_secure())
            .same_site(SameSite::Lax)
            .max_age(cookie::time::Duration::milliseconds(life.0))
            .to_string()
    }

    pub fn session_token(&self, headers: &HeaderMap) -> Option<String> {
        // Another program on the same host may have set a cookie that is not ASCII.
        let lines = headers
            .get_all(COOKIE)
            .iter()
            .map(|line| String::from_utf8_lossy(line.as_bytes()));
        let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
        cookies
            .find(|cookie| cookie.name() == self.cookie_name())
            .map(|cookie| cookie.value().to_owned())
    }
}

/// It runs before a body is read, so a stranger's never is.
impl FromRequestParts<App> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Visitor, Refusal> {
        let token = app
            .session_token(&parts.headers)
            .ok_or(Denied::NotSignedIn)?;
        let visitor = app.visits.identify(&token).await?;
        if let Some(MemberLocale(known)) = parts.extensions.get() {
            known.get_or_init(|| visitor.actor.player.locale());
        }
        Ok(visitor)
    }
}
