//! Signing in and out, and the member's settings.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;

use crate::host::{Denied, Visitor, limits};
use crate::language::text;
use crate::model::{Setting, Span};
use crate::render::Theme;
use crate::service::VisitError;
use crate::web::app::App;
use crate::web::language::browser_locale;
use crate::web::pages::{self, Page};
use crate::web::refusals::{Refusal, Result};
use crate::web::views::member::MemberView;

/// Its script spends the token, so that fetching the link for a preview does not.
pub async fn page(headers: HeaderMap) -> Result<Page> {
    Ok(pages::render_bare(
        "sign-in.html",
        text!("web-title-sign-in"),
        browser_locale(&headers),
        (),
    )?)
}

#[derive(Deserialize)]
pub struct Link {
    token: String,
}

pub async fn sign_in(
    State(app): State<App>,
    headers: HeaderMap,
    Json(link): Json<Link>,
) -> Result<Response> {
    let old = app.session_token(&headers);
    match (app.visits.sign_in(link.token, old.clone()).await, old) {
        (Ok(token), _) => Ok(with_cookie(
            app.session_cookie(&token, limits::SESSION_LIFE),
        )),
        // A link that is tapped again still opens its page, in the browser that it signed in.
        (Err(VisitError::Denied(Denied::LinkIsSpent)), Some(old))
            if app.visits.identify(&old).await.is_ok() =>
        {
            Ok(Json(json!({})).into_response())
        }
        (Err(error), _) => Err(error.into()),
    }
}

pub async fn sign_out(State(app): State<App>, visitor: Visitor) -> Result<Response> {
    app.visits
        .act(visitor, async |host, visitor| {
            host.sign_out(visitor).await.map_err(Refusal::from)
        })
        .await?;
    Ok(with_cookie(app.session_cookie("", Span::ZERO)))
}

fn with_cookie(cookie: String) -> Response {
    ([(SET_COOKIE, cookie)], Json(json!({}))).into_response()
}

#[derive(Deserialize)]
pub struct Changes {
    theme: Option<Theme>,
    letters: Option<bool>,
    confirms: Option<bool>,
}

pub async fn configure(
    State(app): State<App>,
    visitor: Visitor,
    Json(changes): Json<Changes>,
) -> Result<Json<MemberView>> {
    let settings = [
        changes.theme.map(Setting::Theme),
        changes.letters.map(Setting::Letters),
        changes.confirms.map(Setting::ConfirmTaps),
    ];
    app.visits
        .act(visitor, async move |host, visitor| {
            let player = host
                .configure(&visitor.actor, settings.into_iter().flatten().collect())
                .await?;
            Ok(Json(MemberView::new(&player)))
        })
        .await
}
