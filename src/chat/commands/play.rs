//! `/play`: the gallery of variants, and setting a game up by taps.

use super::challenge;
use crate::chat::context::{Chat, Result};
use crate::chat::options::{Choice, VariantName};
use crate::chat::protocol::action::{Rival, Side};
use crate::chat::protocol::page::Page;
use crate::chat::protocol::request::{Args, Person, Value};
use crate::chat::spec::{Handler, command};
use crate::chat::views::gallery::{Exhibit, gallery_page};
use crate::chat::views::game_setup::{USUAL_CLOCK, ask_clock, ask_color, ask_level, ask_opponent};
use crate::host::Denied;
use crate::language::text;
use crate::model::Control;
use crate::notation::Family;

/// The variants on one page, which are as many as one picture shows legibly on a phone.
const PAGE: usize = 6;

command! {
    pub struct Play = "play", Members {
        variant: Option<VariantName>,
    }
}

impl Handler for Play {
    async fn run(self, chat: &Chat<'_>) -> Result {
        match self.variant.as_deref() {
            Some(name) => set_up(chat, name, None, None, None).await,
            None => gallery(chat, None, 0).await,
        }
    }
}

pub async fn gallery(chat: &Chat<'_>, family: Option<Family>, page: u16) -> Result {
    let Chat { host, actor, .. } = chat;
    let results = host.variant_results(actor).await?;
    let usual = Family::of(host.variant_or_default(actor, None).await?.id());
    let ids: Vec<String> = host
        .variant_names(actor)
        .await?
        .into_iter()
        .map(|(_, id)| id)
        .collect();
    let members = |family: Family| ids.iter().filter(move |id| Family::of(id) == family);
    let mut families = Family::ALL
        .map(|family| (family, members(family).count()))
        .to_vec();
    families.retain(|&(_, count)| count > 0);
    let family = family
        .filter(|&family| members(family).count() > 0)
        .unwrap_or(usual);
    let page = Page::new(members(family).count(), PAGE, page);
    let mut exhibits = Vec::new();
    for id in members(family).skip(page.places.start).take(PAGE) {
        exhibits.push(Exhibit {
            variant: host.variant_named(actor, id).await?,
            results: results.get(id).copied().unwrap_or_default(),
        });
    }
    Ok(chat.privately(gallery_page(
        family,
        &exhibits,
        &page,
        &families,
        chat.reader(),
    )))
}

/// Asks for the first thing that is yet to be chosen, or else makes the challenge.
pub async fn set_up(
    chat: &Chat<'_>,
    id: &str,
    rival: Option<Rival>,
    terms: Option<String>,
    side: Option<Side>,
) -> Result {
    let server = chat.host.server(&chat.actor).await?;
    let variant = chat.host.variant_named(&chat.actor, id).await?;
    let question = match (rival, terms, side) {
        (None | Some(Rival::Chosen), ..) => ask_opponent(&variant, chat.reader()),
        (Some(Rival::Computer), None, _) => ask_level(&variant),
        (Some(rival), None, _) => {
            ask_clock(&variant, rival, server.control.unwrap_or(Control::DEFAULT))
        }
        (Some(rival), Some(terms), None) => ask_color(&variant, rival, &terms),
        (Some(rival), Some(terms), Some(side)) => {
            let mut args = terms_as_options(chat, rival, terms).await?;
            args.0
                .insert("variant".to_owned(), Value::Text(variant.id().to_owned()));
            args.0
                .insert("color".to_owned(), Value::Text(side.name().to_owned()));
            return challenge::with_options(chat, args).await;
        }
    };
    Ok(chat.privately(question))
}

async fn terms_as_options(chat: &Chat<'_>, rival: Rival, terms: String) -> Result<Args> {
    let mut args = Args::default();
    if rival == Rival::Computer {
        let level = terms.parse().map_err(|_| text!("unknown-button"))?;
        args.0.insert("level".to_owned(), Value::Integer(level));
    } else if terms != USUAL_CLOCK {
        args.0.insert("clock".to_owned(), Value::Text(terms));
    }
    if let Rival::Member(user) = rival {
        let name = chat
            .host
            .known_player(user)
            .await?
            .ok_or(Denied::Blocked)?
            .name;
        args.0.insert(
            "opponent".to_owned(),
            Value::Person(Person {
                user,
                name,
                is_bot: false,
                is_me: false,
            }),
        );
    }
    Ok(args)
}

/// Goes on with the member who has been chosen as the opponent.
pub async fn choose_opponent(chat: &Chat<'_>, id: &str, person: &Person) -> Result {
    let rival = if person.is_me {
        Rival::Computer
    } else if person.is_bot {
        return Err(text!("challenge-other-bot").into());
    } else if Some(person.user) == chat.reader().user {
        return Err(Denied::SelfChallenge.into());
    } else {
        // A button has no room for their name, so it is recorded now, as the challenge would record it.
        chat.host.player(person.user, &person.name).await?;
        Rival::Member(person.user)
    };
    set_up(chat, id, Some(rival), None, None).await
}
