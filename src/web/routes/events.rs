//! Server-sent events, by which an open page hears that it should fetch again.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::{Query, State};
use axum::response::sse::{Event, KeepAlive, Sse};
use futures::{Stream, StreamExt, stream};
use serde::Deserialize;

use crate::host::{Feed, Visitor};
use crate::model::GameId;
use crate::web::app::App;
use crate::web::refusals::{Refusal, Result};

/// A page that hears nothing for much longer knows that its connection is lost.
const HEARTBEAT: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
pub struct Subject {
    game: Option<GameId>,
}

/// A browser drops an event that has no data.
fn event(name: &str) -> Event {
    Event::default().event(name).data(name)
}

pub async fn stream(
    State(app): State<App>,
    visitor: Visitor,
    Query(subject): Query<Subject>,
) -> Result<Sse<impl Stream<Item = std::result::Result<Event, Infallible>>>> {
    let feed = app
        .visits
        .run(visitor, async move |host, visitor| {
            host.feed(visitor, subject.game)
                .await
                .map_err(Refusal::from)
        })
        .await?;
    let changes = stream::unfold(feed, |mut feed: Feed| async move {
        feed.changed().await.then(|| (event("changed"), feed))
    });
    let events = stream::iter([event("alive")]).chain(changes).map(Ok);
    Ok(Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT).event(event("alive"))))
}
