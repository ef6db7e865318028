//! Discord's limits on what a bot sends.

use std::collections::HashSet;

use serde_json::Value;

use super::Upload;

type Check = Result<(), String>;

fn require(holds: bool, what: &str) -> Check {
    if holds { Ok(()) } else { Err(what.to_owned()) }
}

fn sized(value: &Value, least: usize, most: usize, what: &str) -> Check {
    let length = value.as_str().unwrap_or("").chars().count();
    require(
        (least..=most).contains(&length),
        &format!("{what} has {length} characters: {value}"),
    )
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn message(body: &Value, files: &[Upload]) -> Check {
    sized(
        &body["content"],
        usize::from(files.is_empty()),
        2000,
        "content",
    )?;
    sized(&body["nonce"], 0, 25, "nonce")?;
    require(
        body["allowed_mentions"].is_object()
            && items(&body["allowed_mentions"]["parse"]).is_empty(),
        "mentions are not restricted",
    )?;
    require(
        files.len() <= 10 && files.len() == items(&body["attachments"]).len(),
        "attachments do not match the files",
    )?;
    require(
        files
            .iter()
            .all(|file| file.bytes.len() <= 10 << 20 && file.alt_text.chars().count() <= 1024),
        "a file is too large",
    )?;
    for embed in items(&body["embeds"]) {
        require(
            files
                .iter()
                .any(|file| embed["image"]["url"] == format!("attachment://{}", file.name)),
            "an embed shows no file",
        )?;
    }
    let rows = items(&body["components"]);
    require(rows.len() <= 5, "more than 5 rows")?;
    let mut ids = HashSet::new();
    for row in rows.iter().map(|row| items(&row["components"])) {
        require(
            row.len() == 1
                || ((2..=5).contains(&row.len()) && row.iter().all(|part| part["type"] == 2)),
            "a row is empty or overfull",
        )?;
        for part in row {
            if part["style"] == 5 {
                sized(&part["label"], 1, 80, "label")?;
                sized(&part["url"], 8, 512, "url")?;
                require(part["custom_id"].is_null(), "a link has a custom_id")?;
                continue;
            }
            sized(&part["custom_id"], 1, 100, "custom_id")?;
            require(
                ids.insert(part["custom_id"].as_str()),
                "a custom_id is used twice",
            )?;
            if part["type"] == 2 {
                sized(&part["label"], 1, 80, "label")
            } else {
                menu(part)
            }?;
        }
    }
    Ok(())
}

fn menu(menu: &Value) -> Check {
    let options = items(&menu["options"]);
    sized(&menu["placeholder"], 0, 150, "placeholder")?;
    require(
        menu["type"] == 5 || (1..=25).contains(&options.len()),
        "a menu has no or over 25 entries",
    )?;
    require(
        options
            .iter()
            .map(|option| option["value"].as_str())
            .collect::<HashSet<_>>()
            .len()
            == options.len(),
        "a value is used twice",
    )?;
    options.iter().try_for_each(|option| {
        sized(&option["label"], 1, 100, "label").and(sized(&option["value"], 1, 100, "value"))
    })
}

pub fn choices(choices: &Value) -> Check {
    require(items(choices).len() <= 25, "over 25 choices")?;
    items(choices).iter().try_for_each(|choice| {
        sized(&choice["name"], 1, 100, "choice").and(sized(&choice["value"], 1, 100, "value"))
    })
}

pub fn modal(modal: &Value) -> Check {
    sized(&modal["title"], 1, 45, "title").and(sized(&modal["custom_id"], 1, 100, "custom_id"))?;
    require(
        (1..=5).contains(&items(&modal["components"]).len()),
        "a modal has no or over 5 inputs",
    )?;
    items(&modal["components"])
        .iter()
        .try_for_each(|row| sized(&row["components"][0]["label"], 1, 45, "label"))
}

pub fn thread(body: &Value) -> Check {
    sized(&body["name"], 1, 100, "thread name").and(require(
        body["auto_archive_duration"] == 10080,
        "a thread archives early",
    ))
}

/// Commands, or the options of one.
pub fn commands(commands: &Value, most: usize) -> Check {
    let commands = items(commands);
    require(
        commands.len() <= most && commands.is_sorted_by_key(|option| option["required"] != true),
        "too many options, or a required one late",
    )?;
    require(
        commands
            .iter()
            .map(|command| command["name"].as_str())
            .collect::<HashSet<_>>()
            .len()
            == commands.len(),
        "a name is used twice",
    )?;
    commands.iter().try_for_each(|command| {
        sized(&command["name"], 1, 32, "name").and(sized(
            &command["description"],
            1,
            100,
            "description",
        ))?;
        require(
            command["name"]
                .as_str()
                .unwrap()
                .chars()
                .all(|symbol| symbol.is_ascii_lowercase() || symbol == '-'),
            "a name is not lower case",
        )?;
        choices(&command["choices"]).and(self::commands(&command["options"], 25))
    })
}
