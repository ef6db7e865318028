//! What every request passes through: the origin check, the time limit, the form of a refusal, and the security headers.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, ORIGIN};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::app::App;
use super::language::{MemberLocale, browser_locale};
use super::refusals::Refusal;
use super::{limits, pages};
use crate::language::{Locale, text};

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

pub async fn guard(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let browser = browser_locale(request.headers());
    let member = MemberLocale::default();
    request.extensions_mut().insert(member.clone());
    let is_page = !request.uri().path().starts_with("/api/");
    let mut response = answer(&app, request, next).await;
    if response.status().is_client_error() || response.status().is_server_error() {
        let own = response.extensions_mut().remove::<Refusal>();
        let refusal = own.unwrap_or_else(|| Refusal::of_status(response.status()));
        let locale = member.0.get().copied().unwrap_or(browser);
        response = if is_page {
            as_page(refusal, locale)
        } else {
            as_json(refusal, locale)
        };
    }
    let headers = response.headers_mut();
    for (name, value) in HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers
        .entry(CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn answer(app: &App, request: Request, next: Next) -> Response {
    let is_own = request
        .headers()
        .get(ORIGIN)
        .is_some_and(|origin| origin == app.site.origin());
    if !request.method().is_safe() && !is_own {
        let reason = text!("web-wrong-origin", address = app.site.origin());
        return Refusal {
            status: StatusCode::FORBIDDEN,
            reason,
        }
        .into_response();
    }
    let limit = if request.uri().path().split('/').any(|part| part == "engine") {
        limits::ENGINE_TIME
    } else {
        limits::REQUEST_TIME
    };
    let answered = tokio::time::timeout(limit, next.run(request)).await;
    answered.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response())
}

fn as_json(Refusal { status, reason }: Refusal, locale: Locale) -> Response {
    (status, Json(json!({ "error": reason.plain_words(locale) }))).into_response()
}

fn as_page(Refusal { status, reason }: Refusal, locale: Locale) -> Response {
    let title = match status {
        StatusCode::UNAUTHORIZED => text!("web-title-sign-in"),
        StatusCode::NOT_FOUND => text!("web-title-not-found"),
        _ => text!("web-title-refused"),
    };
    let page = pages::render_bare(
        "message.html",
        title,
        locale,
        json!({ "message": reason.plain_words(locale) }),
    );
    (status, page.map_err(Refusal::from)).into_response()
}
