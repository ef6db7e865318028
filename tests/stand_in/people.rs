//! What members do.

use std::time::Instant;

use serde_json::{Value, json};

use super::{ALL_PERMISSIONS, BOT, Callback, Discord, GENERAL, Interaction, Message, World, user};

#[derive(Clone)]
pub struct Member {
    discord: Discord,
    pub id: u64,
    pub permissions: u64,
    pub roles: Vec<u64>,
    pub app_permissions: u64,
    pub locale: &'static str,
}

impl Discord {
    pub fn member(&self, id: u64) -> Member {
        Member {
            discord: self.clone(),
            id,
            permissions: 0,
            roles: Vec::new(),
            app_permissions: ALL_PERMISSIONS,
            locale: "en-US",
        }
    }

    pub async fn answer(&self, interaction: u64) -> Callback {
        self.until("an answer", |world| {
            world.interactions[&interaction].answer.clone()
        })
        .await
    }

    pub async fn late_answer(&self, interaction: u64) -> Message {
        let finished = |world: &mut World| {
            let interaction = &world.interactions[&interaction];
            interaction
                .answer
                .clone()
                .filter(|_| !interaction.is_deferred)
        };
        self.until("a deferred answer", finished).await.message
    }

    /// Delivers the latest event again.
    pub fn replay(&self, event: &Value) {
        self.world()
            .dispatch(event["t"].as_str().unwrap(), event["d"].clone());
    }

    /// Starts a game from a challenge in the general channel, and gives its thread.
    pub async fn game(&self, white: &Member, black: &Member, options: &[(&str, &str)]) -> u64 {
        let opponent = black.id.to_string();
        let options = [
            &[("opponent", opponent.as_str()), ("color", "white")],
            options,
        ]
        .concat();
        let challenge = white.command(GENERAL, "challenge", &options).await;
        black.press(&challenge, "Accept").await;
        self.posted(challenge.id, "begins").await;
        challenge.id
    }
}

impl Member {
    /// Sends an interaction, and gives its id.
    fn interact(&self, channel: u64, kind: u8, data: Value, message: Option<&Message>) -> u64 {
        let mut world = self.discord.world();
        let id = world.next_id();
        let mut event = json!({"id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data, "channel_id": channel.to_string(),
            "token": format!("interaction-secret-{id}"), "version": 1, "locale": self.locale, "entitlements": [], "attachment_size_limit": 10 << 20,
            "app_permissions": (self.app_permissions & !world.denied(channel)).to_string()});
        match world.channels[&channel].server {
            Some(server) => {
                event["guild_id"] = json!(server.to_string());
                event["member"] = json!({"user": world.user_json(self.id), "roles": self.roles.iter().map(u64::to_string).collect::<Vec<_>>(),
                    "deaf": false, "mute": false, "flags": 0, "permissions": self.permissions.to_string()});
            }
            None => event["user"] = user(self.id),
        }
        event["channel"] = world.channel_json(channel);
        if let Some(message) = message {
            event["message"] = world.message_json(message);
        }
        let message = message.map(|message| message.id);
        world.interactions.insert(
            id,
            Interaction {
                user: self.id,
                channel,
                kind,
                message,
                issued: Instant::now(),
                is_deferred: false,
                answer: None,
            },
        );
        world.dispatch("INTERACTION_CREATE", event);
        id
    }

    /// A command's data, typed as the bot registered it. An attachment's value is its contents.
    fn command_data(&self, name: &str, options: &[(&str, &str)], focused: Option<&str>) -> Value {
        let mut world = self.discord.world();
        let find = |list: &Value, name: &str| {
            list.as_array()
                .unwrap()
                .iter()
                .find(|item| item["name"] == name)
                .unwrap_or_else(|| panic!("no {name}"))
                .clone()
        };
        let (top, sub) = name
            .split_once(' ')
            .map_or((name, None), |(top, sub)| (top, Some(sub)));
        let command = find(&world.commands, top);
        let command = sub.map_or(command.clone(), |sub| find(&command["options"], sub));
        let mut resolved = json!({});
        let mut option = |&(name, text): &(&str, &str)| {
            let kind = find(&command["options"], name)["type"].clone();
            let value = match kind.as_u64() {
                Some(4 | 5) => serde_json::from_str(text).unwrap(),
                Some(6) => {
                    resolved["users"][text] = user(text.parse().unwrap());
                    json!(text)
                }
                Some(11) => {
                    let (id, port) = (world.next_id().to_string(), self.discord.port);
                    let url = format!("http://127.0.0.1:{port}/files/{id}");
                    world.downloads.insert(format!("/files/{id}"), text.into());
                    resolved["attachments"][&id] = json!({"id": id, "filename": "file", "size": text.len(), "url": url, "proxy_url": url});
                    json!(id)
                }
                _ => json!(text),
            };
            let mut option = json!({"name": name, "type": kind, "value": value});
            if focused == Some(name) {
                option["focused"] = json!(true);
            }
            option
        };
        let options: Value = options.iter().map(&mut option).collect();
        let options = sub.map_or(
            options.clone(),
            |sub| json!([{"name": sub, "type": 1, "options": options}]),
        );
        json!({"id": "1", "name": top, "type": 1, "options": options, "resolved": resolved})
    }

    pub fn send_command(&self, channel: u64, name: &str, options: &[(&str, &str)]) -> u64 {
        self.interact(channel, 2, self.command_data(name, options, None), None)
    }

    pub async fn command(&self, channel: u64, name: &str, options: &[(&str, &str)]) -> Message {
        self.discord
            .answer(self.send_command(channel, name, options))
            .await
            .message
    }

    pub async fn play(&self, channel: u64, text: &str) -> Message {
        self.command(channel, "move", &[("move", text)]).await
    }

    pub fn send_suggest(&self, channel: u64, name: &str, options: &[(&str, &str)]) -> u64 {
        self.interact(
            channel,
            4,
            self.command_data(name, options, options.last().map(|option| option.0)),
            None,
        )
    }

    /// The labels and values suggested for the last option.
    pub async fn suggest(
        &self,
        channel: u64,
        name: &str,
        options: &[(&str, &str)],
    ) -> Vec<(String, String)> {
        let id = self.send_suggest(channel, name, options);
        let pair = |choice: &Value| {
            (
                choice["name"].as_str().unwrap().to_owned(),
                choice["value"].as_str().unwrap().to_owned(),
            )
        };
        self.discord.answer(id).await.data["choices"]
            .as_array()
            .unwrap()
            .iter()
            .map(pair)
            .collect()
    }

    /// Presses the button or menu entry with that label, or else the one whose label holds it.
    pub fn send_press(&self, message: &Message, label: &str) -> u64 {
        let controls = message.controls();
        let found = controls
            .iter()
            .find(|control| control.0 == label)
            .or_else(|| controls.iter().find(|control| control.0.contains(label)));
        let data = match found.unwrap_or_else(|| {
            panic!(
                "no [{label}] among {:?} under {:?}",
                message.labels(),
                message.content
            )
        }) {
            (_, id, Some(value)) => {
                json!({"custom_id": id, "component_type": 3, "values": [value]})
            }
            (_, id, None) => json!({"custom_id": id, "component_type": 2}),
        };
        self.interact(message.channel, 3, data, Some(message))
    }

    pub async fn press(&self, message: &Message, label: &str) -> Message {
        self.discord
            .answer(self.send_press(message, label))
            .await
            .message
    }

    /// Chooses a member from the message's menu of them.
    pub async fn pick(&self, message: &Message, member: u64) -> Message {
        let rows = message.components.as_array().unwrap();
        let menu = rows
            .iter()
            .map(|row| &row["components"][0])
            .find(|part| part["type"] == 5)
            .unwrap();
        let id = member.to_string();
        let data = json!({"custom_id": menu["custom_id"], "component_type": 5, "values": [id], "resolved": {"users": {&id: user(member)}}});
        self.discord
            .answer(self.interact(message.channel, 3, data, Some(message)))
            .await
            .message
    }

    /// Presses a button whose answer is deferred, and waits for that answer.
    pub async fn press_and_wait(&self, message: &Message, label: &str) -> Message {
        let id = self.send_press(message, label);
        self.discord.late_answer(id).await
    }

    /// Presses a button that the message does not have.
    pub async fn forge(&self, message: &Message, id: &str) -> Message {
        let data = json!({"custom_id": id, "component_type": 2});
        self.discord
            .late_answer(self.interact(message.channel, 3, data, Some(message)))
            .await
    }

    /// Presses a button that opens a form, and fills that in.
    pub async fn fill(&self, message: &Message, label: &str, text: &str) -> Message {
        let form = self
            .discord
            .answer(self.send_press(message, label))
            .await
            .data;
        let field = json!({"type": 4, "custom_id": form["components"][0]["components"][0]["custom_id"], "value": text});
        let data = json!({"custom_id": form["custom_id"], "components": [{"type": 1, "components": [field]}]});
        self.discord
            .answer(self.interact(message.channel, 5, data, Some(message)))
            .await
            .message
    }

    /// Gives the message's id.
    pub fn say(&self, channel: u64, text: &str) -> u64 {
        let mut world = self.discord.world();
        let message = world.add_message(Message {
            channel,
            author: self.id,
            content: text.to_owned(),
            ..Message::default()
        });
        let event = world.message_json(&message);
        world.dispatch("MESSAGE_CREATE", event);
        message.id
    }
}
