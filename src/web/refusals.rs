//! Refusals, each with its status and a sentence for the member.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::host::{Denied, StoreError, limits};
use crate::language::{Text, ToText, text};
use crate::model::{ChannelId, Moment, Permission};
use crate::service::VisitError;
use crate::wording::denials::{Markup, word_denial};

/// The most of a member's own text that a refusal repeats.
const QUOTED_CHARS: usize = 60;

#[derive(Clone)]
pub struct Refusal {
    pub status: StatusCode,
    pub reason: Text,
}

pub type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    /// For what was understood, and is against the rules.
    pub fn invalid(reason: Text) -> Refusal {
        Refusal {
            status: StatusCode::UNPROCESSABLE_ENTITY,
            reason,
        }
    }

    /// For a request that was turned away before any handler saw it.
    pub fn of_status(status: StatusCode) -> Refusal {
        let reason = match status {
            StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED => text!("web-not-found"),
            StatusCode::PAYLOAD_TOO_LARGE => {
                text!("web-too-large", limit = limits::UPLOAD_BYTES / 1024)
            }
            StatusCode::REQUEST_TIMEOUT => text!("web-timed-out"),
            _ => {
                return Refusal {
                    status: StatusCode::BAD_REQUEST,
                    reason: text!("web-malformed"),
                };
            }
        };
        Refusal { status, reason }
    }

    fn fault(error: impl std::fmt::Display) -> Refusal {
        tracing::error!(%error, "a page's request failed");
        Refusal {
            status: StatusCode::INTERNAL_SERVER_ERROR,
            reason: text!("fault"),
        }
    }
}

/// It is left in the response for the guard, which words it as a page or as JSON.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = self.status.into_response();
        response.extensions_mut().insert(self);
        response
    }
}

impl From<minijinja::Error> for Refusal {
    fn from(error: minijinja::Error) -> Refusal {
        Refusal::fault(error)
    }
}

impl From<VisitError> for Refusal {
    fn from(error: VisitError) -> Refusal {
        let (status, reason) = match error {
            VisitError::Denied(denied) => return denied.into(),
            VisitError::Panic(_) => return Refusal::fault(error),
            VisitError::Busy => (StatusCode::SERVICE_UNAVAILABLE, text!("busy")),
            VisitError::Thinking => (StatusCode::TOO_MANY_REQUESTS, text!("still-thinking")),
            VisitError::TooFast(limit) => (StatusCode::TOO_MANY_REQUESTS, text!("too-fast", limit)),
        };
        Refusal { status, reason }
    }
}

impl From<Denied> for Refusal {
    fn from(denied: Denied) -> Refusal {
        let status = status_of(&denied);
        // These are the ones whose usual words lead to a command that is no help here.
        let reason = match denied {
            Denied::Stale => text!("web-stale"),
            Denied::NotYourTurn => text!("web-not-your-turn"),
            Denied::NoSuchGame => text!("web-no-such-game"),
            Denied::NoSuchAnalysis => text!("web-no-such-analysis"),
            Denied::NeedsServer => text!("web-needs-server"),
            other => word_denial(other, &Plain),
        };
        Refusal { status, reason }
    }
}

fn status_of(denied: &Denied) -> StatusCode {
    match denied {
        Denied::NotSignedIn | Denied::LinkIsSpent | Denied::JustErased => StatusCode::UNAUTHORIZED,
        Denied::NotAPlayer | Denied::GameInPlay | Denied::PositionInPlay | Denied::NeedsServer => {
            StatusCode::FORBIDDEN
        }
        Denied::NoSuchGame | Denied::NoSuchAnalysis | Denied::NoSuchPuzzle => StatusCode::NOT_FOUND,
        Denied::Stale
        | Denied::NotYourTurn
        | Denied::GameOver
        | Denied::NoOffer
        | Denied::TreeChanged => StatusCode::CONFLICT,
        Denied::TooManyPages => StatusCode::TOO_MANY_REQUESTS,
        Denied::Store(StoreError::Busy | StoreError::Unwritable) => StatusCode::SERVICE_UNAVAILABLE,
        Denied::Store(_) => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

/// A member's own text. A page shows it as text, so it needs no escaping.
pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(QUOTED_CHARS).collect();
    let rest = if shown.len() < text.len() { "…" } else { "" };
    format!("“{shown}{rest}”")
}

struct Plain;

impl Markup for Plain {
    fn quote(&self, text: &str) -> String {
        quote(text)
    }

    fn channel(&self, _: ChannelId) -> Text {
        text!("web-the-channel")
    }

    fn permissions(&self, permissions: &[Permission]) -> Text {
        Text::all(permissions.iter().map(ToText::to_text))
    }

    fn relative(&self, _: Moment) -> Text {
        text!("web-later")
    }

    fn date(&self, _: Moment) -> Text {
        text!("web-later-date")
    }
}
