//! Which language a request is answered in.

use std::sync::{Arc, OnceLock};

use axum::Json;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;

use crate::host::Visitor;
use crate::language::{Language, Locale, Worded};

/// A view, as JSON in its reader's words.
pub type Said<T> = Json<Worded<T>>;

pub fn said<T>(visitor: &Visitor, view: T) -> Said<T> {
    Json(Worded(visitor.actor.player.locale(), view))
}

/// The member's locale, once a request is known to be theirs. The guard words a refusal by it.
#[derive(Clone, Default)]
pub struct MemberLocale(pub Arc<OnceLock<Locale>>);

/// The first language that the browser asks for and the bot speaks. Browsers list them by preference.
pub fn browser_locale(headers: &HeaderMap) -> Locale {
    let listed = headers
        .get(ACCEPT_LANGUAGE)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default();
    listed
        .split([',', ';'])
        .find_map(|locale| Language::of_locale(locale.trim()))
        .unwrap_or_default()
        .into()
}
