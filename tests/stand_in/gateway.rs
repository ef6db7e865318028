//! The gateway: hello, heartbeats, identify and resume.

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::Instant;

use super::{BOT, Discord, Frame, pause, user};

pub async fn upgrade(State(discord): State<Discord>, request: WebSocketUpgrade) -> Response {
    request.on_upgrade(move |socket| serve(discord, socket))
}

/// The same frames, each half a round trip later.
fn delayed(discord: Discord, mut frames: UnboundedReceiver<Frame>) -> UnboundedReceiver<Frame> {
    let (stamper, mut stamped) = unbounded_channel();
    let (sender, arrived) = unbounded_channel();
    tokio::spawn(async move {
        while let Some(frame) = frames.recv().await {
            _ = stamper.send((Instant::now() + discord.world().latency / 2, frame));
        }
    });
    tokio::spawn(async move {
        while let Some((due, frame)) = stamped.recv().await {
            pause(due.saturating_duration_since(Instant::now())).await;
            _ = sender.send(frame);
        }
    });
    arrived
}

async fn serve(discord: Discord, mut socket: WebSocket) {
    let (sender, sent) = unbounded_channel();
    let mut frames = delayed(discord.clone(), sent);
    // After some close codes serenity tries again only when it has missed a heartbeat.
    let interval = if discord.world().refuse_identify.is_some() {
        250
    } else {
        41250
    };
    _ = sender.send(Frame::Json(
        json!({"op": 10, "d": {"heartbeat_interval": interval}}),
    ));
    loop {
        let outgoing = tokio::select! {
            Some(frame) = frames.recv() => match frame {
                Frame::Json(json) => Message::text(json.to_string()),
                Frame::Close(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
            },
            // The library answers a Close with a Close.
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => {
                    hear(&discord, &serde_json::from_str(&text).unwrap(), &sender);
                    continue;
                }
                Some(Ok(_)) => continue,
                _ => break,
            },
        };
        if socket.send(outgoing).await.is_err() {
            break;
        }
    }
    discord
        .world()
        .socket
        .take_if(|current| current.same_channel(&sender));
    discord.announce();
}

fn hear(discord: &Discord, payload: &Value, socket: &UnboundedSender<Frame>) {
    let (mut world, data) = (discord.world(), &payload["d"]);
    match payload["op"].as_u64() {
        Some(1) => _ = socket.send(Frame::Json(json!({"op": 11}))),
        Some(2) => {
            world.identifies += 1;
            world.intents = data["intents"].as_u64().unwrap();
            if let Some(code) = world
                .refuse_identify
                .or((world.intents & 1 << 15 != 0 && !world.content_intent).then_some(4014))
            {
                _ = socket.send(Frame::Close(code));
            } else {
                world.socket = Some(socket.clone());
                world.events.clear();
                let servers: Vec<Value> = world
                    .servers
                    .iter()
                    .map(|id| json!({"id": id.to_string(), "unavailable": true}))
                    .collect();
                let ready = json!({"v": 10, "user": user(BOT), "guilds": servers, "session_id": "session",
                    "resume_gateway_url": format!("ws://127.0.0.1:{}/ws", discord.port), "application": {"id": BOT.to_string(), "flags": 0}});
                world.dispatch("READY", ready);
                for id in world.servers.clone() {
                    let server = world.server_json(id, "2020-01-01T00:00:00Z");
                    world.dispatch("GUILD_CREATE", server);
                }
            }
        }
        Some(6) => {
            world.resumes += 1;
            world.socket = Some(socket.clone());
            for missed in world
                .events
                .iter()
                .filter(|event| event["s"].as_u64() > data["seq"].as_u64())
            {
                _ = socket.send(Frame::Json(missed.clone()));
            }
            world.dispatch("RESUMED", json!({}));
        }
        _ => {}
    }
    discord.announce();
}
