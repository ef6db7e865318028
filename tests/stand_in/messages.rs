//! Making and editing messages, and answering interactions.

use std::time::Duration;

use serde_json::Value;

use super::limits;
use super::world::*;

/// An HTTP status, Discord's error code, and the bot's mistake if it made one.
pub struct Refusal(pub u16, pub u32, pub Option<String>);

impl From<String> for Refusal {
    fn from(mistake: String) -> Refusal {
        Refusal(400, 50035, Some(mistake))
    }
}

pub fn compose(
    world: &World,
    channel: u64,
    asker: u64,
    body: &Value,
    mut files: Vec<Upload>,
) -> Result<Message, String> {
    limits::message(body, &files)?;
    let (content, flags) = (
        body["content"].as_str().unwrap_or("").to_owned(),
        body["flags"].as_u64().unwrap_or(0),
    );
    let allowed = body["allowed_mentions"]["users"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|id| id.as_str().unwrap().parse::<u64>().unwrap());
    let pinged = allowed
        .filter(|id| flags & 64 == 0 && content.contains(&format!("<@{id}>")))
        .collect();
    let roles = body["allowed_mentions"]["roles"]
        .as_array()
        .into_iter()
        .flatten();
    let roles = roles.map(|id| id.as_str().unwrap().parse::<u64>().unwrap());
    let pinged_roles = roles
        .filter(|id| content.contains(&format!("<@&{id}>")))
        .collect();
    if world.forgetful {
        files
            .iter_mut()
            .for_each(|file| (file.bytes, file.alt_text) = (Vec::new(), String::new()));
    }
    let components = if world.forgetful {
        Value::Null
    } else {
        body["components"].clone()
    };
    Ok(Message {
        id: 0,
        channel,
        author: BOT,
        private_to: (flags & 64 != 0).then_some(asker),
        content,
        pinged,
        pinged_roles,
        silent: flags & 4096 != 0,
        components,
        files,
    })
}

/// Edits a message, which pings nobody.
pub fn replace(world: &mut World, id: u64, new: Message) -> Result<Message, Refusal> {
    let old = world
        .messages
        .iter_mut()
        .rfind(|message| message.id == id)
        .ok_or(Refusal(404, 10008, None))?;
    (old.content, old.components, old.files) = (new.content, new.components, new.files);
    Ok(old.clone())
}

pub fn interaction_of(token: &str) -> u64 {
    token.rsplit('-').next().unwrap().parse().unwrap()
}

/// A further message for an interaction, or an edit of its first. Either one completes a deferred answer.
pub fn follow_up(
    world: &mut World,
    method: &str,
    token: &str,
    body: &Value,
    files: Vec<Upload>,
) -> Result<Value, Refusal> {
    let id = interaction_of(token);
    let interaction = &world.interactions[&id];
    if interaction.answer.is_none() && !interaction.is_deferred {
        return Err(Refusal(404, 10015, Some("an early follow-up".into())));
    }
    let (user, channel, took) = (
        interaction.user,
        interaction.channel,
        interaction.issued.elapsed(),
    );
    let message = match (method, interaction.message) {
        ("DELETE", target) => {
            world.messages.retain(|message| Some(message.id) != target);
            Message::default()
        }
        ("PATCH", Some(target)) => {
            replace(world, target, compose(world, channel, user, body, files)?)?
        }
        ("PATCH", None) => world.add_message(Message {
            private_to: Some(user),
            ..compose(world, channel, user, body, files)?
        }),
        _ => world.add_message(compose(world, channel, user, body, files)?),
    };
    let json = if method == "DELETE" {
        Value::Null
    } else {
        world.message_json(&message)
    };
    let interaction = world.interactions.get_mut(&id).unwrap();
    if std::mem::take(&mut interaction.is_deferred) {
        interaction.answer = Some(Callback {
            data: Value::Null,
            message,
            took,
        });
    }
    Ok(json)
}

pub fn callback(
    world: &mut World,
    id: u64,
    body: &Value,
    files: Vec<Upload>,
) -> Result<Value, Refusal> {
    let interaction = world
        .interactions
        .get(&id)
        .ok_or(Refusal(404, 10062, None))?;
    let (kind, data, took) = (
        body["type"].as_u64().unwrap(),
        &body["data"],
        interaction.issued.elapsed(),
    );
    if interaction.answer.is_some() || interaction.is_deferred {
        return Err(Refusal(400, 40060, Some("a second answer".into())));
    }
    if took > Duration::from_secs(3) {
        return Err(Refusal(404, 10062, Some("a late answer".into())));
    }
    let message = match (kind, interaction.kind, interaction.message) {
        (8, 4, _) => limits::choices(&data["choices"]).map(|()| Message::default())?,
        (9, 2 | 3, _) => limits::modal(data).map(|()| Message::default())?,
        (5, 2 | 3 | 5, _) if data["flags"] == 64 => {
            world.interactions.get_mut(&id).unwrap().message = None;
            world.deferrals += 1;
            world.interactions.get_mut(&id).unwrap().is_deferred = true;
            return Ok(Value::Null);
        }
        // Something may or may not follow.
        (6, 3 | 5, Some(_)) => {
            world.interactions.get_mut(&id).unwrap().is_deferred = true;
            Message::default()
        }
        (4, 2 | 3 | 5, _) => {
            let message = compose(world, interaction.channel, interaction.user, data, files)?;
            let message = world.add_message(message);
            world.interactions.get_mut(&id).unwrap().message = Some(message.id);
            message
        }
        (7, 3 | 5, Some(target)) => {
            let new = compose(world, interaction.channel, interaction.user, data, files)?;
            replace(world, target, new)?
        }
        _ => return Err(format!("an answer of type {kind} does not fit").into()),
    };
    let data = if kind == 8 || kind == 9 {
        data.clone()
    } else {
        Value::Null
    };
    world.interactions.get_mut(&id).unwrap().answer = Some(Callback {
        data,
        message,
        took,
    });
    Ok(Value::Null)
}
