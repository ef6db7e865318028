//! A browser without a screen: it keeps a cookie and calls the web board's routes.

use std::time::Duration;

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::{Bot, GENERAL, Member, Route};

#[derive(Clone)]
pub struct Browser {
    client: reqwest::Client,
    pub origin: String,
    pub cookie: Option<String>,
}

/// A stream of server-sent events.
pub struct Events(pub reqwest::Response);

impl Bot {
    /// A running bot whose web board keeps its port through restarts.
    pub async fn with_web(route: Route) -> Bot {
        let mut bot = Bot::new(route).await;
        bot.settings.insert("WEB_ADDRESS", "0".to_owned());
        bot.start().await;
        bot.settings
            .insert("WEB_ADDRESS", bot.site().replace("http://", ""));
        bot
    }

    pub fn site(&self) -> String {
        self.log()
            .lines()
            .find_map(|line| line.strip_prefix("Web board: "))
            .unwrap()
            .to_owned()
    }

    /// One that is not signed in.
    pub fn browser(&self) -> Browser {
        Browser::new(self.site())
    }

    pub async fn browser_of(&self, member: &Member) -> Browser {
        let mut browser = self.browser();
        assert_eq!(browser.sign_in(&member.link(GENERAL, &[]).await).await, 200);
        browser
    }
}

impl Member {
    /// The link that `/web` gives.
    pub async fn link(&self, channel: u64, options: &[(&str, &str)]) -> String {
        let answer = self.command(channel, "web", options).await;
        assert_eq!(answer.private_to, Some(self.id));
        if self.locale.starts_with("en") {
            answer.says("works once");
        }
        answer.controls().remove(0).1
    }
}

pub fn token_of(link: &str) -> &str {
    link.split_once('#').unwrap().1.split('/').next().unwrap()
}

impl Browser {
    pub fn new(origin: String) -> Browser {
        let client = reqwest::Client::builder()
            .no_proxy()
            .pool_max_idle_per_host(0)
            .build()
            .unwrap();
        Browser {
            client,
            origin,
            cookie: None,
        }
    }

    /// A request with the cookie, and no origin.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self
            .client
            .request(method, format!("{}{path}", self.origin));
        match &self.cookie {
            Some(cookie) => request.header("cookie", cookie),
            None => request,
        }
    }

    pub async fn send(&self, method: Method, path: &str, body: &Value) -> reqwest::Response {
        let request = self.request(method, path);
        let request = if body.is_null() {
            request
        } else {
            request.json(body)
        };
        request.header("origin", &self.origin).send().await.unwrap()
    }

    pub async fn sign_in(&mut self, link: &str) -> u16 {
        let response = self
            .send(
                Method::POST,
                "/api/session",
                &json!({ "token": token_of(link) }),
            )
            .await;
        if let Some(cookie) = response.headers().get("set-cookie") {
            self.cookie = cookie
                .to_str()
                .unwrap()
                .split(';')
                .next()
                .map(str::to_owned);
        }
        response.status().as_u16()
    }

    pub async fn status(&self, path: &str) -> u16 {
        self.send(Method::GET, path, &Value::Null)
            .await
            .status()
            .as_u16()
    }

    pub async fn text(&self, path: &str) -> String {
        self.send(Method::GET, path, &Value::Null)
            .await
            .text()
            .await
            .unwrap()
    }

    pub async fn get(&self, path: &str) -> Value {
        accepted(self.send(Method::GET, path, &Value::Null).await).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        accepted(self.send(Method::POST, path, &body).await).await
    }

    /// The status and the sentence of a refusal, with a space between them.
    pub async fn refusal(&self, path: &str, body: Value) -> String {
        let response = self.send(Method::POST, path, &body).await;
        let status = response.status().as_u16();
        let answer: Value = response.json().await.unwrap();
        format!(
            "{status} {}",
            answer["error"].as_str().unwrap_or("was no refusal")
        )
    }

    /// Makes the move with that SAN, and gives the game.
    pub async fn play(&self, game: u64, san: &str) -> Value {
        let shown = self.get(&format!("/api/games/{game}")).await;
        let moves = shown["position"]["moves"].as_array().unwrap();
        let mv = moves
            .iter()
            .find(|mv| mv["san"] == san.trim_end_matches(['+', '#']))
            .unwrap_or_else(|| panic!("{san} is not offered"));
        self.post(
            &format!("/api/games/{game}/moves"),
            json!({ "revision": shown["revision"], "move": mv["id"] }),
        )
        .await
    }

    /// Opens an analysis, and gives the path of its JSON.
    pub async fn analyse(&self, source: Value) -> String {
        format!(
            "/api{}",
            self.post("/api/analyses", source).await["url"]
                .as_str()
                .unwrap()
        )
    }

    pub async fn events(&self, query: &str) -> Events {
        let mut events = Events(
            self.send(Method::GET, &format!("/api/events{query}"), &Value::Null)
                .await,
        );
        assert_eq!(events.next().await.as_deref(), Some("alive"));
        events
    }
}

async fn accepted(response: reqwest::Response) -> Value {
    let status = response.status();
    let answer: Value = response.json().await.unwrap();
    assert_eq!(status, 200, "{answer}");
    answer
}

impl Events {
    /// The next event's name, unless the stream has ended.
    pub async fn next(&mut self) -> Option<String> {
        let chunk = self.0.chunk().await.ok()??;
        let name = std::str::from_utf8(&chunk)
            .unwrap()
            .lines()
            .find_map(|line| line.strip_prefix("event: "));
        name.map(str::to_owned)
    }

    /// Reads what has come, and says whether a change was among it.
    pub async fn has_changed(&mut self) -> bool {
        let mut has_changed = false;
        while let Ok(Some(name)) =
            tokio::time::timeout(Duration::from_millis(300), self.next()).await
        {
            has_changed |= name == "changed";
        }
        has_changed
    }

    pub async fn until_changed(&mut self) {
        let changed = async { while self.next().await.unwrap() != "changed" {} };
        tokio::time::timeout(Duration::from_secs(60), changed)
            .await
            .unwrap();
    }

    pub async fn until_ended(&mut self) {
        let ended = async { while self.next().await.is_some() {} };
        tokio::time::timeout(Duration::from_secs(60), ended)
            .await
            .unwrap();
    }
}
