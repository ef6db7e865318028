//! REST calls whose answers are read as [`payloads`](super::payloads), and not as serenity's models.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::{Http, LightMethod, Request, Route};

pub async fn get<T: DeserializeOwned>(http: &Http, route: Route<'_>) -> serenity::Result<T> {
    http.fire(Request::new(route, LightMethod::Get)).await
}

pub async fn send<T: DeserializeOwned>(
    http: &Http,
    method: LightMethod,
    route: Route<'_>,
    body: &(impl Serialize + Sync),
) -> serenity::Result<T> {
    http.fire(Request::new(route, method).body(Some(serde_json::to_vec(body)?)))
        .await
}
