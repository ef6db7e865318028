//! `/tournament create`.

use std::sync::Arc;

use super::challenge::read_control;
use super::tournament::post_sign_up;
use crate::chat::context::{Chat, Result};
use crate::chat::options::{Fen, Number, TimedClockText, VariantName, Words, choices};
use crate::chat::positions::read_start;
use crate::chat::protocol::markdown::quote;
use crate::chat::spec::{Handler, command};
use crate::chat::views::crosstables::word_tournament;
use crate::host::{Plan, limits};
use crate::language::text;
use crate::model::{Schedule, Span, Wall};
use crate::rules::Variant;

/// How many games a player has at once in a round robin, unless the organiser says.
const USUAL_CAP: u8 = 2;
const USUAL_SWISS_ROUNDS: u8 = 5;

choices!(
    enum Rounds {
        Single = "single",
        Double = "double",
    }
);
choices!(
    enum Format {
        RoundRobin = "round-robin",
        Swiss = "swiss",
    }
);
choices!(
    enum Repeat {
        Never = "never",
        Monthly = "monthly",
    }
);

command! {
    pub struct Create = "tournament create", Members {
        name: Words<60>,
        clock: TimedClockText,
        variant: Option<VariantName>,
        rounds: Option<Rounds>,
        games: Option<Number<1, 20>>,
        rated: Option<bool>,
        format: Option<Format>,
        swiss_rounds as "swiss-rounds": Option<Number<1, 15>>,
        round_days as "round-days": Option<Number<1, 180>>,
        starts: Option<Words<40>>,
        repeat: Option<Repeat>,
        rotate: Option<Words<400>>,
        fen: Option<Fen>,
    }
}

impl Handler for Create {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let name = self.name.replace(char::is_control, " ");
        if name.trim().is_empty() {
            return Err(text!("tournament-needs-name").into());
        }
        let swiss_rounds = self.swiss_rounds()?;
        let variants = self.variants(chat).await?;
        let start = match self.fen.as_deref() {
            Some(_) if self.rated == Some(true) => return Err(text!("challenge-unratable").into()),
            Some(text) => Some(read_start(chat, &variants[0], Some(text)).await?),
            None => None,
        };
        let usual_cap = swiss_rounds.unwrap_or(USUAL_CAP);
        let plan = Plan {
            name,
            schedule: self.schedule(chat, &variants)?,
            variant: Arc::clone(&variants[0]),
            control: read_control(chat, &self.clock)?,
            start,
            is_double: self.rounds == Some(Rounds::Double),
            swiss_rounds,
            round_time: self.round_days.map(|days| Span::DAY * days.0.into()),
            cap: self.games.map_or(usual_cap, |games| games.0 as u8),
            rated: self.rated.unwrap_or(true),
        };
        let tournament = chat.host.create_tournament(&chat.actor, plan).await?;
        Ok(post_sign_up(
            &tournament,
            word_tournament(&tournament, None),
        ))
    }
}

impl Create {
    /// An option that only a Swiss has is enough to ask for one.
    fn swiss_rounds(&self) -> Result<Option<u8>> {
        let is_swiss = self.format == Some(Format::Swiss)
            || self.swiss_rounds.is_some()
            || self.round_days.is_some();
        let is_round_robin = self.format == Some(Format::RoundRobin)
            || self.rounds.is_some()
            || self.games.is_some();
        if is_swiss && is_round_robin {
            return Err(text!("tournament-mixed-formats").into());
        }
        Ok(is_swiss.then(|| {
            self.swiss_rounds
                .map_or(USUAL_SWISS_ROUNDS, |rounds| rounds.0 as u8)
        }))
    }

    /// Its variant, and then those of its later editions.
    async fn variants(&self, chat: &Chat<'_>) -> Result<Vec<Arc<Variant>>> {
        let others = self
            .rotate
            .as_deref()
            .unwrap_or_default()
            .split(',')
            .map(str::trim);
        let mut names: Vec<&str> = self.variant.as_deref().into_iter().chain(others).collect();
        names.retain(|name| !name.is_empty());
        if names.len() > limits::ROTATION {
            return Err(text!("tournament-long-rotation", limit = limits::ROTATION).into());
        } else if names.is_empty() {
            return Ok(vec![chat.host.variant_or_default(&chat.actor, None).await?]);
        }
        let mut variants = Vec::new();
        for name in names {
            variants.push(chat.host.variant_named(&chat.actor, name).await?);
        }
        variants.dedup_by(|later, earlier| later.id() == earlier.id());
        Ok(variants)
    }

    fn schedule(&self, chat: &Chat<'_>, variants: &[Arc<Variant>]) -> Result<Schedule> {
        let repeats = self.repeat == Some(Repeat::Monthly);
        if repeats && self.starts.is_none() {
            return Err(text!("tournament-repeat-needs-start").into());
        } else if self.rotate.is_some() && (!repeats || self.fen.is_some()) {
            return Err(text!("tournament-bad-rotation").into());
        }
        let rotation: Vec<&str> = variants.iter().map(|variant| variant.id()).collect();
        Ok(Schedule {
            first_wall: self
                .starts
                .as_deref()
                .map(|text| read_time(chat, text))
                .transpose()?,
            repeats,
            // A set position is for the rules as they are now, so only without one are they looked up each month.
            rotation: if self.fen.is_none() {
                rotation.join(" ")
            } else {
                String::new()
            },
            ..Schedule::default()
        })
    }
}

fn read_time(chat: &Chat<'_>, text: &str) -> Result<Wall> {
    let now = chat.actor.now.wall;
    let dates = text!("typed-dates").plain_words(chat.locale());
    let wall = Wall::parse(
        &chat.time_in_english(text),
        &dates,
        now,
        &chat.reader().settings.time_zone(),
    );
    match wall {
        Some(wall) if wall > now && Span(wall.0 - now.0) <= limits::NOTICE => Ok(wall),
        Some(_) => Err(text!(
            "tournament-start-out-of-range",
            days = limits::NOTICE.days()
        )
        .into()),
        None => Err(text!("tournament-bad-start", typed = quote(text)).into()),
    }
}
