//! The REST API, as far as the bot uses it.

use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::messages::{Refusal, callback, compose, follow_up, interaction_of, replace};
use super::world::*;
use super::{Discord, limits, pause};

fn error(status: u16, code: u32) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({"code": code, "message": "refused by the stand-in"})),
    )
        .into_response()
}

fn rate_limited(global: bool, seconds: f64) -> Response {
    let wait = seconds.to_string();
    let headers = [
        ("retry-after", wait.as_str()),
        if global {
            ("x-ratelimit-global", "true")
        } else {
            ("x-ratelimit-scope", "user")
        },
    ];
    (
        StatusCode::TOO_MANY_REQUESTS,
        headers,
        Json(json!({"message": "slow down", "retry_after": seconds, "global": global, "code": 0})),
    )
        .into_response()
}

pub async fn handle(State(discord): State<Discord>, request: Request) -> Response {
    let response = respond(&discord, request).await;
    let way_back = discord.world().latency / 2;
    pause(way_back).await;
    response
}

async fn respond(discord: &Discord, request: Request) -> Response {
    let route = format!(
        "{} {}",
        request.method(),
        request.uri().path().trim_start_matches("/api/v10")
    );
    let download = discord.world().downloads.get(request.uri().path()).cloned();
    if let Some(bytes) = download {
        let time = discord.world().download_time;
        pause(time).await;
        return bytes.into_response();
    }
    if request
        .headers()
        .get("authorization")
        .is_none_or(|header| *header != format!("Bot {TOKEN}"))
    {
        return error(401, 0);
    }
    // A killed bot leaves half a request.
    let Some((body, files)) = read_body(request).await else {
        return error(400, 0);
    };
    let way_there = {
        let (world, bytes) = (
            discord.world(),
            files
                .iter()
                .map(|file| file.bytes.len() as u32)
                .sum::<u32>(),
        );
        world.latency / 2
            + world.upload_speed.map_or(Duration::ZERO, |speed| {
                Duration::from_secs(1) * bytes / speed
            })
    };
    pause(way_there).await;
    let fault = admit(&mut discord.world(), &route);
    discord.announce();
    match fault {
        Some(Fault::Error(status, code)) => return error(status, code),
        Some(Fault::RateLimit { global }) => return rate_limited(global, 0.2),
        Some(Fault::Wait(seconds)) => return rate_limited(false, seconds.into()),
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::NoAnswer) => {
            _ = act(&mut discord.world(), discord.port, &route, &body, files);
            return std::future::pending().await;
        }
        Some(Fault::LostAnswer) | None => {}
    }
    let mut world = discord.world();
    let outcome = act(&mut world, discord.port, &route, &body, files);
    discord.announce();
    match outcome {
        _ if fault.is_some() => error(502, 0),
        Ok(Value::Null) => (
            StatusCode::NO_CONTENT,
            [
                ("x-ratelimit-limit", "5"),
                ("x-ratelimit-remaining", "4"),
                ("x-ratelimit-reset-after", "1"),
            ],
        )
            .into_response(),
        Ok(json) => Json(json).into_response(),
        Err(Refusal(status, code, mistake)) => {
            world
                .violations
                .extend(mistake.map(|mistake| format!("{route}: {mistake}")));
            error(status, code)
        }
    }
}

/// Counts a request against the global limit, and finds any fault that is set for it.
fn admit(world: &mut World, route: &str) -> Option<Fault> {
    if !route.contains("/interactions/") && !route.contains("/webhooks/") {
        world.requests.push(route.to_owned());
        world
            .last_second
            .retain(|at| at.elapsed() < Duration::from_secs(1));
        world.last_second.push_back(Instant::now());
        if world.last_second.len() > 50 {
            world
                .violations
                .push(format!("{route}: over 50 requests in a second"));
            return Some(Fault::RateLimit { global: true });
        }
    }
    let (_, times, fault) = world
        .faults
        .iter_mut()
        .find(|(pattern, times, _)| *times > 0 && route.contains(pattern))?;
    *times -= 1;
    Some(*fault)
}

async fn read_body(request: Request) -> Option<(Value, Vec<Upload>)> {
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX)
            .await
            .ok()?;
        return Some((
            serde_json::from_slice(&bytes).unwrap_or_default(),
            Vec::new(),
        ));
    }
    let (mut form, mut body, mut files) = (
        Multipart::from_request(request, &()).await.ok()?,
        Value::Null,
        Vec::new(),
    );
    while let Some(field) = form.next_field().await.ok()? {
        match (
            field.name()?.to_owned(),
            field.file_name().map(str::to_owned),
        ) {
            (part, Some(name)) => files.push((part, name, field.bytes().await.ok()?.to_vec())),
            _ => body = serde_json::from_slice(&field.bytes().await.ok()?).ok()?,
        }
    }
    let listed = body.get("data").or(body.get("message")).unwrap_or(&body)["attachments"]
        .as_array()
        .cloned()
        .unwrap_or_default();
    let upload = |(part, name, bytes): (String, String, Vec<u8>)| {
        let entry = listed
            .iter()
            .find(|entry| part == format!("files[{}]", entry["id"]) && entry["filename"] == name)?;
        Some(Upload {
            name,
            bytes,
            alt_text: entry["description"].as_str().unwrap_or("").to_owned(),
        })
    };
    Some((body, files.into_iter().filter_map(upload).collect()))
}

fn act(
    world: &mut World,
    port: u16,
    route: &str,
    body: &Value,
    files: Vec<Upload>,
) -> Result<Value, Refusal> {
    let parts: Vec<&str> = route
        .split([' ', '/'])
        .filter(|part| !part.is_empty())
        .collect();
    let number = |index: usize| {
        parts
            .get(index)
            .and_then(|part| part.parse::<u64>().ok())
            .unwrap_or(0)
    };
    let id = number(2);
    if parts[1] == "channels" && !world.channels.contains_key(&id) {
        return Err(Refusal(404, 10003, None));
    }
    if parts[1] == "channels" {
        check_permissions(world, id, parts[0], parts[parts.len() - 1])?;
    }
    Ok(match parts[..] {
        ["GET", "gateway", ..] => {
            json!({"url": format!("ws://127.0.0.1:{port}/{}", if world.has_no_gateway { "nowhere" } else { "ws" }), "shards": 1,
            "session_start_limit": {"total": 1000, "remaining": 1000 - world.identifies, "reset_after": 0, "max_concurrency": 1}})
        }
        ["GET", "oauth2", "applications", "@me"] => {
            let mut application = json!({"id": BOT.to_string(), "name": "Dragonpost", "description": "", "bot_public": true,
            "bot_require_code_grant": false, "verify_key": "", "flags": if world.content_intent { 1 << 19 } else { 0 }});
            application
                .as_object_mut()
                .unwrap()
                .extend(world.application.clone());
            application
        }
        ["PUT", "applications", _, "commands"] => {
            let ours = |command: &&Value| command["type"] != 4;
            if world
                .entry_point
                .as_ref()
                .is_some_and(|entry| !body.as_array().unwrap().contains(entry))
            {
                return Err(Refusal(400, 50240, None));
            }
            limits::commands(
                &body
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(ours)
                    .cloned()
                    .collect(),
                100,
            )?;
            world.commands = body.clone();
            let stored = |command: &Value| json!({"id": "1", "type": 1, "application_id": "1", "version": "1", "name": command["name"], "description": ""});
            body.as_array().unwrap().iter().map(stored).collect()
        }
        ["GET", "applications", _, "commands"] => world
            .commands
            .as_array()
            .into_iter()
            .flatten()
            .chain(&world.entry_point)
            .cloned()
            .collect(),
        ["POST", "interactions", _, _, "callback"] => callback(world, id, body, files)?,
        ["GET", "webhooks", _, token, ..] => {
            let answer = world.interactions[&interaction_of(token)].answer.as_ref();
            world.message_json(&answer.ok_or(Refusal(404, 10015, None))?.message)
        }
        [method, "webhooks", _, token, ..] => follow_up(world, method, token, body, files)?,
        ["POST", "channels", _, "messages"] if world.channels[&id].is_forum() => {
            return Err(Refusal(400, 50008, None));
        }
        ["POST", "channels", _, "messages"] if world.channels[&id].locked => {
            return Err(Refusal(400, 50083, None));
        }
        ["POST", "channels", _, "messages"]
            if body["message_reference"].is_object() && world.lacks(id, READ_HISTORY) =>
        {
            return Err(Refusal(400, 160_002, None));
        }
        ["POST", "channels", _, "messages"] => {
            let mut message = compose(world, id, 0, body, files)?;
            let nonce = body["nonce"]
                .as_str()
                .filter(|_| body["enforce_nonce"] == true);
            match nonce.and_then(|nonce| world.nonces.get(nonce)) {
                Some(&earlier) => message.id = earlier,
                None => message = world.add_message(message),
            }
            world
                .nonces
                .extend(nonce.map(|nonce| (nonce.to_owned(), message.id)));
            world.message_json(&message)
        }
        ["PATCH", "channels", _, "messages", _] if body.get("content").is_none() => {
            let old = world
                .messages
                .iter_mut()
                .rfind(|message| message.id == number(4))
                .ok_or(Refusal(404, 10008, None))?;
            old.components = body["components"].clone();
            let edited = old.clone();
            world.message_json(&edited)
        }
        ["PATCH", "channels", _, "messages", _] => {
            let new = compose(world, id, 0, body, files)?;
            let edited = replace(world, number(4), new)?;
            world.message_json(&edited)
        }
        ["POST", "channels", _, "messages", _, "threads"]
            if world.channels.contains_key(&number(4)) =>
        {
            return Err(Refusal(400, 160_004, None));
        }
        ["POST", "channels", _, "messages", _, "threads"] => {
            open_thread(world, id, Some(number(4)), body)?
        }
        ["POST", "channels", _, "threads"] => open_thread(world, id, None, body)?,
        ["PATCH", "channels", _] => {
            world.channels.get_mut(&id).unwrap().archived = body["archived"] == true;
            world.channel_json(id)
        }
        ["GET", "channels", _] => world.channel_json(id),
        ["GET", "channels", _, "messages"] => {
            let latest = world
                .messages
                .iter()
                .rev()
                .filter(|message| message.channel == id && message.private_to.is_none())
                .take(100);
            latest
                .map(|message| world.message_with_buttons(message))
                .collect()
        }
        ["GET", "guilds", _, "threads", "active"] => {
            let threads = world.channels.iter().filter(|(_, channel)| {
                channel.server == Some(id) && channel.kind == 11 && !channel.archived
            });
            json!({"threads": threads.map(|(&id, _)| world.channel_json(id)).collect::<Vec<_>>(), "members": []})
        }
        ["GET", "guilds", _, "members", _] if world.departed.contains(&number(4)) => {
            return Err(Refusal(404, 10007, None));
        }
        ["GET", "guilds", _, "members", _] => {
            json!({"user": world.user_json(number(4)), "roles": [], "deaf": false, "mute": false, "flags": 0})
        }
        ["GET", "guilds", _] if !world.servers.contains(&id) => {
            return Err(Refusal(404, 10004, None));
        }
        ["POST", "users", "@me", "channels"] => {
            let recipient: u64 = body["recipient_id"].as_str().unwrap().parse().unwrap();
            json!({"id": world.dm(recipient).to_string(), "type": 1, "recipients": [user(recipient)]})
        }
        _ => return Err(Refusal(404, 0, Some("no such route".into()))),
    })
}

fn check_permissions(world: &World, id: u64, method: &str, thing: &str) -> Result<(), Refusal> {
    let channel = &world.channels[&id];
    let needed = match (method, thing) {
        ("POST", "messages") if channel.parent.is_some() => SEND_IN_THREADS,
        ("POST", "threads") if !channel.is_forum() => CREATE_THREADS,
        ("POST", _) => SEND_MESSAGES,
        _ => 0,
    };
    if world.lacks(id, VIEW_CHANNEL) {
        Err(Refusal(403, 50001, None))
    } else if world.lacks(id, needed) {
        Err(Refusal(403, 50013, None))
    } else {
        Ok(())
    }
}

fn open_thread(
    world: &mut World,
    parent: u64,
    from: Option<u64>,
    body: &Value,
) -> Result<Value, Refusal> {
    limits::thread(body)?;
    let opening = match (world.channels[&parent].kind, from) {
        (0, None) if body["type"] != 11 => {
            return Err("the thread would be private".to_owned().into());
        }
        (0, _) => None,
        (15 | 16, None) if body["applied_tags"][0] != json!(FORUM_TAG.to_string()) => {
            return Err(Refusal(400, 40067, Some("a post needs a tag".into())));
        }
        (15 | 16, None) => Some(compose(world, 0, 0, &body["message"], Vec::new())?),
        _ => return Err(Refusal(400, 50024, None)),
    };
    let id = from.unwrap_or_else(|| world.next_id());
    let (server, name) = (
        world.channels[&parent].server,
        body["name"].as_str().unwrap().to_owned(),
    );
    world.channels.insert(
        id,
        Channel {
            kind: 11,
            server,
            parent: Some(parent),
            name,
            ..Channel::default()
        },
    );
    opening.map(|message| {
        world.add_message(Message {
            channel: id,
            ..message
        })
    });
    Ok(world.channel_json(id))
}
