//! `/settings` and `/vacation`.

use super::commands::Command;
use super::protocol::action::Action;
use super::protocol::markdown::{count, date, quote};
use super::{Args, Button, Chat, Message, Refusal, Result, commands};
use crate::host::limits;
use crate::model::{Frequency, QuietHours, Settings, TimeOfDay};
use crate::render::Theme;

/// The IANA zones that people can choose.
pub fn zones() -> impl Iterator<Item = String> {
    jiff::tz::db().available().map(|name| name.as_str().to_owned())
}

/// The zone with that name, or the only one with that city.
fn read_zone(text: &str) -> Option<String> {
    let wanted = text.replace(' ', "_").to_lowercase();
    let in_city = zones().filter(|zone| zone.to_lowercase().ends_with(&format!("/{wanted}"))).collect::<Vec<_>>();
    zones()
        .find(|zone| zone.eq_ignore_ascii_case(&wanted))
        .or_else(|| in_city.first().filter(|_| in_city.len() == 1).cloned())
}

/// The variant of an enum whose stored name is `text`.
fn named<T: serde::de::DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_value(text.into()).ok()
}

fn name_of(value: impl serde::Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

/// Applies one option of `/settings`. `None` if its value cannot be read.
fn apply(settings: &mut Settings, name: &str, text: &str) -> Option<()> {
    let is_off = ["off", "none", "no"].contains(&text.to_lowercase().as_str());
    match name {
        "reminders" => settings.direct = text == "dm",
        "frequency" => settings.frequency = named(text)?,
        "digest" if is_off => settings.digest = None,
        "digest" => settings.digest = Some(TimeOfDay::parse(if text == "on" { "9" } else { text })?),
        "timezone" => settings.zone = Some(read_zone(text)?),
        "quiet" if is_off => settings.quiet = None,
        "quiet" => settings.quiet = Some(QuietHours::parse(text)?),
        "theme" => settings.style.theme = named(text)?,
        "letters" => settings.style.letters = text.parse().ok()?,
        "orientation" => settings.orientation = named(text)?,
        "text-only" => settings.text_only = text.parse().ok()?,
        "confirm" => settings.confirm = text.parse().ok()?,
        _ => return None,
    }
    Some(())
}

fn set(label: &str, name: &str, value: &str) -> Button {
    Button::new(label, &Action::Set(name.to_owned(), value.to_owned()))
}

/// What a player is offered privately with their first game.
pub fn welcome() -> Message {
    Message::new(
        "Welcome! I ping you in the game's thread at each move, and remind you there at half time and before the deadline. \
         `/settings` has DMs, a daily digest, your time zone and quiet hours.",
    )
    .buttons([set("Remind me by DM", "reminders", "dm"), Button::new("Settings", &Action::Settings)])
}

impl Chat<'_> {
    pub(super) async fn settings(&self, args: &Args) -> Result {
        commands::check("settings", args, true)?;
        let parameters = Command::named("settings").map_or(&[][..], |command| command.parameters);
        let given = |name: &str| args.text(name).or(args.flag(name).map(|flag| if flag { "true" } else { "false" }));
        let changes: Vec<_> =
            parameters.iter().filter_map(|parameter| Some((parameter, given(parameter.name)?))).collect();
        if let Some((parameter, text)) =
            changes.iter().find(|(parameter, text)| apply(&mut Settings::default(), parameter.name, text).is_none())
        {
            return Err(Refusal::Invalid(format!(
                "I can't use {} for `{}`. {}. Nothing was changed.",
                quote(text),
                parameter.name,
                parameter.about
            )));
        }
        if changes.is_empty() {
            return Ok(self.privately(summary("Your settings, in every server:", &self.actor.player.settings)));
        }
        let change = |settings: &mut Settings| {
            changes.iter().for_each(|(parameter, text)| _ = apply(settings, parameter.name, text))
        };
        Ok(self.privately(summary(
            "Saved. Your settings, in every server:",
            &self.host.configure(&self.actor, change).await?.settings,
        )))
    }

    pub(super) async fn vacation(&self, days: Option<i64>) -> Result {
        let player = match days {
            Some(days) => self.host.holiday(&self.actor, days).await?,
            None => self.actor.player.clone(),
        };
        let state = match player.holiday_end {
            Some(end) => format!(
                "You are on holiday until {}. Your clocks and reminders are stopped in every server. `/vacation days:0` ends it.",
                date(end, self.actor.now)
            ),
            None if self.actor.player.holiday_end.is_some() => {
                "Welcome back. Your clocks are running again.".to_owned()
            }
            None => "You are not on holiday. `/vacation days:7` stops your clocks and reminders for a week.".to_owned(),
        };
        let left = (limits::HOLIDAY_DAYS - player.holiday_taken(self.actor.now)).max(0);
        Ok(self.privately(Message::new(state).line(format!(
            "You have {} left of this year's {}.",
            count(left, "day"),
            limits::HOLIDAY_DAYS
        ))))
    }
}

fn summary(heading: &str, settings: &Settings) -> Message {
    let or_off = |value: Option<String>| value.unwrap_or_else(|| "off".to_owned());
    let frequency = match settings.frequency {
        Frequency::Normal => "normal: at half time, and a last warning",
        Frequency::Daily => "daily, and a last warning",
        Frequency::LastWarning => "only the last warning",
    };
    let reminders = [
        if settings.direct {
            set("Remind me in the thread", "reminders", "thread")
        } else {
            set("Remind me by DM", "reminders", "dm")
        },
        set("Remind me at half time", "frequency", "normal"),
        set("Remind me daily", "frequency", "daily"),
        set("Only the last warning", "frequency", "last-warning"),
        if settings.digest.is_some() {
            set("No digest", "digest", "off")
        } else {
            set("Daily digest at 09:00", "digest", "09:00")
        },
        if settings.quiet.is_some() {
            set("No quiet hours", "quiet", "off")
        } else {
            set("Quiet from 22:00 to 08:00", "quiet", "22-8")
        },
    ];
    let on = |flag: bool| if flag { "on" } else { "off" };
    let toggle =
        |label: &str, name: &str, flag: bool| set(&format!("{label} {}", on(!flag)), name, &(!flag).to_string());
    let mut boards: Vec<Button> =
        Theme::ALL.map(|theme| set(&format!("Theme: {}", name_of(theme)), "theme", &name_of(theme))).into();
    boards.extend(
        [("My side", "mine"), ("White's side", "white"), ("Black's side", "black")]
            .map(|(label, value)| set(label, "orientation", value)),
    );
    boards.extend([
        toggle("Letters on the pieces", "letters", settings.style.letters),
        toggle("Text only", "text-only", settings.text_only),
        toggle("Confirm typed moves", "confirm", settings.confirm),
    ]);
    Message::new(heading)
        .line(format!("- `reminders` {}", if settings.direct { "by DM" } else { "in the game's thread" }))
        .line(format!("- `frequency` {frequency}"))
        .line(format!("- `digest` {}", or_off(settings.digest.map(|time| time.to_string()))))
        .line(format!(
            "- `timezone` {}",
            settings
                .zone
                .as_ref()
                .map_or("UTC, until you set it with `/settings timezone:`".to_owned(), |zone| format!("`{zone}`"))
        ))
        .line(format!("- `quiet` {}", or_off(settings.quiet.map(|hours| hours.to_string()))))
        .line(format!("- `theme` {}, `orientation` {}", name_of(settings.style.theme), name_of(settings.orientation)))
        .line(format!(
            "- `letters` {}, `text-only` {}, `confirm` {}",
            on(settings.style.letters),
            on(settings.text_only),
            on(settings.confirm)
        ))
        .menus("Change your reminders", &reminders)
        .menus("Change your boards", &boards)
}
