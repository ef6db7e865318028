//! `/leaderboard`.

use crate::chat::context::{Chat, Result};
use crate::chat::options::VariantName;
use crate::chat::protocol::action::Action;
use crate::chat::protocol::markdown::mention;
use crate::chat::protocol::message::{Button, MENU_ENTRIES, Message};
use crate::chat::protocol::page::Page;
use crate::chat::spec::{Handler, command};
use crate::language::{Text, ToText, text};
use crate::model::ServerVariant;
use crate::notation::find_variant;
use crate::wording::phrases::rating_figure;

const LEADERS_A_PAGE: usize = 15;

command! {
    pub struct Leaderboard = "leaderboard", Members {
        variant: Option<VariantName>,
    }
}

impl Handler for Leaderboard {
    async fn run(self, chat: &Chat<'_>) -> Result {
        page(chat, self.variant.as_deref(), 0).await
    }
}

pub async fn page(chat: &Chat<'_>, named: Option<&str>, page: u16) -> Result {
    let rated = chat.host.rated_variants(&chat.actor).await?;
    let variant = match named.or(rated.first().map(String::as_str)) {
        Some(text) => rated_variant(chat, text, &rated).await?,
        None => chat
            .host
            .variant_or_default(&chat.actor, None)
            .await?
            .id()
            .to_owned(),
    };
    let mut standings = chat.host.leaderboard(&chat.actor, &variant).await?;
    let variants = chat.host.server_variants(&chat.actor).await?;
    let page = Page::new(standings.len(), LEADERS_A_PAGE, page);
    chat.host
        .count_visible_games(&chat.actor, &mut standings[page.places.clone()])
        .await?;

    let mut message = Message::new(text!(
        "leaderboard-heading",
        variant = variant_name(&variants, &variant)
    ));
    for index in page.places.clone() {
        let standing = &standings[index];
        let place = index + 1;
        let player = mention(&chat.host.player_by_id(standing.player).await?);
        let rating = rating_figure(standing.rating);
        message = message.line(match standing.games {
            0 => text!("leaderboard-line", place, player, rating),
            games => text!("leaderboard-line-games", place, player, rating, games),
        });
    }
    if standings.is_empty() {
        message = message.line(text!("leaderboard-empty"));
    } else {
        let mut notes = vec![text!("leaderboard-key")];
        if let Some(index) = standings
            .iter()
            .position(|standing| standing.player == chat.reader().id)
        {
            notes.push(text!(
                "leaderboard-own",
                place = index + 1,
                count = standings.len()
            ));
        }
        notes.push(page.sentence());
        message = message.footnote(Text::sentences(notes));
    }
    let other = |id: &String| {
        Button::new(
            variant_name(&variants, id),
            &Action::Leaderboard(id.clone(), 0),
        )
    };
    let others: Vec<Button> = rated
        .iter()
        .filter(|&id| *id != variant)
        .take(MENU_ENTRIES)
        .map(other)
        .collect();
    let turns = page.turns(|page| Action::Leaderboard(variant.clone(), page));
    Ok(chat.privately(
        message
            .menus(text!("menu-other-variant"), &others)
            .buttons(turns),
    ))
}

/// The id of the variant that a text names. One that has been removed keeps its ratings.
pub async fn rated_variant(chat: &Chat<'_>, text: &str, rated: &[String]) -> Result<String> {
    if rated.iter().any(|id| id == text) {
        return Ok(text.to_owned());
    }
    Ok(chat
        .host
        .variant_named(&chat.actor, text)
        .await?
        .id()
        .to_owned())
}

/// The name of the server's `own` or the built-in variant with that id, or the id if it has been removed.
pub fn variant_name(own: &[ServerVariant], id: &str) -> Text {
    if let Some(row) = own.iter().find(|row| row.key == id) {
        return Text::term(&row.name);
    }
    find_variant(id).map_or_else(|| id.to_text(), |variant| variant.to_text())
}
