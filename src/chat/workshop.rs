//! Working on a definition: reading it, trying it in private, editing it and saving it.

use std::sync::Arc;
use std::time::Duration;

use super::context::{Chat, Result};
use super::protocol::action::{Side, VariantStep};
use super::protocol::attachment::Picture;
use super::protocol::message::{Job, Message, Reply, Stage, Work};
use super::study::{keep, let_computer_answer};
use super::views::drafts::{
    Preview, definition_form, fits_form, name_form, word_faults, word_preview,
};
use super::views::playtests::{word_progress, word_report};
use crate::host::{Analysis, Denied, draw_start};
use crate::language::Locale;
use crate::language::{Text, text};
use crate::model::{Player, ServerVariant, VariantId, VariantState};
use crate::notation::{base_name, examine_definition, find_variant, is_toml, renamed};
use crate::playtest::{Plan, Playtest};
use crate::rules::{Color, Game, Variant};
use crate::wording::phrases::versioned;

/// How long a playtest keeps the engine's thread before it queues for it again.
const SLICE: Duration = Duration::from_millis(50);
const PLAYTEST: Plan = Plan {
    games: Plan::GAMES,
    time: Duration::from_secs(120),
    nodes: Plan::NODES,
    search_time: Duration::from_millis(300),
    seed: 0,
};

/// Reads a definition and shows it, or asks for one.
pub async fn add(chat: &Chat<'_>, definition: Option<&str>, name: Option<&str>) -> Result {
    let Some(definition) = definition else {
        return Ok(definition_form(name, None).into());
    };
    let is_diagram = !is_toml(definition);
    let text = match name {
        Some(name) if !is_diagram => renamed(definition, name),
        _ => definition.to_owned(),
    };
    let name = name.map_or_else(
        || text!("variant-unnamed").words(chat.locale()),
        str::to_owned,
    );
    let own_base = match base_name(&text) {
        Some(base) => chat.host.own_variant(&chat.actor, &base).await?,
        None => None,
    };
    let bases = |base: &str| {
        own_base
            .clone()
            .map(|own| own.1)
            .or_else(|| find_variant(base))
    };
    let outcome = examine_definition(&text, &name, &bases);
    let draft = |variant| chat.host.draft_variant(&chat.actor, &name, &text, variant);
    let message = match &outcome {
        Ok(reading) => {
            let preview = Preview {
                id: draft(Some(&reading.variant)).await?,
                reading,
                is_diagram,
                effect: effect_of_saving(chat, &reading.variant).await?,
            };
            word_preview(preview, chat.reader())
        }
        Err(error) if fits_form(&text) => word_faults(error, Some(draft(None).await?)),
        Err(error) => word_faults(error, None),
    };
    Ok(chat.privately(message))
}

async fn effect_of_saving(chat: &Chat<'_>, variant: &Variant) -> Result<Option<Text>> {
    if chat.actor.managed_server().is_err() {
        return Ok(None);
    }
    let own = chat.host.server_variants(&chat.actor).await?;
    Ok(Some(match own.iter().find(|row| row.key == variant.id()) {
        Some(row) => text!("variant-replaces", name = versioned(&row.name, row.version)),
        None if find_variant(variant.id()).is_some() => text!("variant-name-builtin"),
        None => text!("variant-will-be", id = variant.id()),
    }))
}

/// `typed` is what the form for a new name was given.
pub async fn step(
    chat: &Chat<'_>,
    id: VariantId,
    step: VariantStep,
    typed: Option<&str>,
) -> Result {
    let variant = async || {
        chat.host
            .server_variant(&chat.actor, id)
            .await
            .map(|(_, variant)| variant)
    };
    let news = match (step, typed) {
        (VariantStep::Edit, _) => return edit(chat, id).await,
        (VariantStep::Analyse, _) => return open_board(chat, &variant().await?, None).await,
        (VariantStep::Try(side), _) => {
            return open_board(chat, &variant().await?, Some(side)).await;
        }
        (VariantStep::Playtest, _) => return Ok(playtest(chat, &variant().await?)),
        (VariantStep::Rename, None) => return Ok(name_form(id).into()),
        (VariantStep::Rename, Some(name)) => {
            let (_, text) = chat.host.variant_text(&chat.actor, id).await?;
            return add(chat, Some(&text), Some(name)).await;
        }
        (VariantStep::Save, _) => {
            let ServerVariant {
                key, name, version, ..
            } = chat.host.save_variant(&chat.actor, id).await?;
            text!("variant-saved", name = versioned(&name, version), key)
        }
        (VariantStep::Remove, _) => match chat.host.remove_variant(&chat.actor, id).await? {
            ServerVariant {
                state: VariantState::Draft,
                ..
            } => text!("variant-discarded"),
            ServerVariant { name, .. } => text!("variant-removed", name),
        },
        (VariantStep::Keep, _) => text!("cancelled"),
    };
    Ok(chat.privately(Message::new(news)))
}

/// Opens the text of a draft or of one of the server's variants.
pub async fn edit(chat: &Chat<'_>, id: VariantId) -> Result {
    let (row, text) = chat.host.variant_text(&chat.actor, id).await?;
    if !fits_form(&text) {
        let file = Picture::text_file(format!("{}.txt", row.key), text!("alt-definition"), text);
        return Ok(chat.aside(Message::new(text!("variant-too-long-to-edit")).picture(file)));
    }
    // A TOML file has its name in it, where it can be edited too.
    let name = (!is_toml(&text)).then_some(row.name.as_str());
    Ok(definition_form(name, Some(text)).into())
}

/// Opens a file that is based on a built-in variant, and as yet changes nothing.
pub fn derive(base: &Variant, locale: Locale) -> Reply {
    let name = text!("variant-unnamed").words(locale);
    let text = format!(
        "format = 1\nname = \"{name}\"\nbased_on = \"{}\"\n",
        base.id()
    );
    definition_form(None, Some(text)).into()
}

/// In a message of its own, so that the preview stays. With a `side`, the computer has the other.
async fn open_board(chat: &Chat<'_>, variant: &Arc<Variant>, side: Option<Side>) -> Result {
    let game = Game::new(draw_start(variant));
    if game.status().is_over() {
        return Err(Denied::StartIsOver.into());
    }
    let viewer = if side == Some(Side::Black) {
        Color::Black
    } else {
        Color::White
    };
    let mut analysis = Analysis::new(game, viewer, None);
    analysis.has_computer = side.is_some();
    let ply = let_computer_answer(chat, &mut analysis, 0).await?;
    Ok(chat.aside(keep(chat, analysis, ply).await?.pieces(Text::default(), 0)))
}

pub fn playtest(chat: &Chat<'_>, variant: &Arc<Variant>) -> Reply {
    let playtest = Playtest::new(
        variant,
        Plan {
            seed: fastrand::u32(..).into(),
            ..PLAYTEST
        },
    );
    let answer = chat.aside(word_progress(&playtest));
    let job = Job {
        member: chat.reader().id,
        is_long: true,
        locale: chat.locale(),
        work: rest_of(playtest, chat.reader().clone()),
    };
    Reply {
        job: Some(job),
        ..answer
    }
}

fn rest_of(mut playtest: Playtest, reader: Player) -> Work {
    Box::new(move |_| {
        if playtest.is_done() {
            return Stage::Done(word_report(&playtest.report(), &reader));
        }
        playtest.advance(SLICE);
        Stage::UnderWay(word_progress(&playtest), rest_of(playtest, reader))
    })
}
