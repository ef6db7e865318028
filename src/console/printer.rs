//! Prints a post, and saves its files.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;

use anyhow::Context;

use super::markup::{mentioned, plain};
use super::screen::{Post, Screen, server_of};
use crate::chat::Row;
use crate::chat::{Button, ButtonStyle};
use crate::model::{ServerId, UserId};
use crate::service::Service;

/// A post as text, but for its files.
pub async fn describe(service: &Service<Screen>, post: &Post) -> anyhow::Result<String> {
    let message = &post.message;
    let words = message.text();
    let locale = message.locale;
    let mut names = HashMap::new();
    for user in mentioned(&words).chain(post.reader) {
        names.extend(
            service
                .host
                .known_player(user)
                .await?
                .map(|player| (user, player.name)),
        );
    }
    let name = |user: UserId| {
        names
            .get(&user)
            .cloned()
            .unwrap_or_else(|| "someone".to_owned())
    };
    let mut heading = vec![match (
        service.host.game_in_thread(post.channel).await?,
        server_of(post.channel),
    ) {
        (Some(game), _) => format!("game #{}", game.id),
        (None, Some(ServerId(1))) => "general".to_owned(),
        (None, Some(server)) => format!("server{server}"),
        (None, None) => "DM".to_owned(),
    }];
    heading.extend(
        post.reader
            .map(|user| format!("only {} sees this", name(user))),
    );
    heading.extend(post.is_edit.then(|| "edited".to_owned()));
    heading.extend(
        message
            .pings
            .iter()
            .map(|&user| format!("pings {}", name(user))),
    );
    heading.extend(message.role_ping.map(|role| format!("pings role{role}")));
    heading.extend(message.silent.then(|| "silent".to_owned()));

    let mut text = format!(
        "-- {}\n{}\n",
        heading.join(", "),
        plain(&words, post.at.unwrap_or(service.now().wall), locale, name)
    );
    if !message.has_letters {
        for board in message.pictures.iter().filter_map(|picture| picture.grid()) {
            writeln!(text, "{}", board.words(locale))?;
        }
    }
    for row in &message.rows {
        let label = |button: &Button| match button.style {
            ButtonStyle::Link => format!("{}: {}", button.label.words(locale), button.id),
            _ => format!("[{}]", button.label.words(locale)),
        };
        let labels: Vec<String> = row.buttons().iter().map(label).collect();
        match row {
            Row::Buttons(_) => writeln!(text, "{}", labels.join(" "))?,
            Row::Members(menu) => writeln!(text, "{}: [@name]", menu.label.words(locale))?,
            Row::Menu { placeholder, .. } => {
                writeln!(text, "{}: {}", placeholder.words(locale), labels.join(" "))?
            }
        }
    }
    Ok(text)
}

pub async fn print(service: &Service<Screen>, post: &Post, folder: &Path) -> anyhow::Result<()> {
    let mut text = describe(service, post).await?;
    for file in &post.files {
        let path = folder.join(format!("{}-{}", service.transport.next_id(), file.name));
        let saved =
            std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, &file.bytes));
        saved.with_context(|| format!("cannot write {}", path.display()))?;
        writeln!(text, "{}", path.display())?;
    }
    Ok(writeln!(std::io::stdout(), "{text}")?)
}
