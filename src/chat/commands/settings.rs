//! `/settings`.

use crate::chat::context::{Chat, Result};
use crate::chat::options::{FOLLOW_DISCORD, Kind, LanguageName, Words, ZoneName, choices};
use crate::chat::protocol::markdown::quote;
use crate::chat::protocol::request::{Args, Value};
use crate::chat::spec::{Command, Handler, Spec, command};
use crate::chat::views::refusals::Refusal;
use crate::chat::views::settings::summary;
use crate::language::{Language, Text, Vocabulary, text};
use crate::model::{Frequency, Orientation, QuietHours, Setting, TimeOfDay, Wall, zones_meant};
use crate::render::Theme;

/// The digest's time, for those who only turn it on.
const USUAL_DIGEST: &str = "09:00";

choices!(
    enum ReminderPlace {
        Thread = "thread",
        Dm = "dm",
    }
);

command! {
    pub struct ChangeSettings = "settings", Anyone {
        reminders: Option<ReminderPlace>,
        frequency: Option<Frequency>,
        digest: Option<Words<40>>,
        timezone: Option<ZoneName>,
        quiet: Option<Words<40>>,
        theme: Option<Theme>,
        letters: Option<bool>,
        orientation: Option<Orientation>,
        text_only as "text-only": Option<bool>,
        confirm: Option<bool>,
        confirm_taps as "confirm-taps": Option<bool>,
        prose_only as "prose-only": Option<bool>,
        auto_vacation as "auto-vacation": Option<bool>,
        language: Option<LanguageName>,
        piece_letters as "piece-letters": Option<bool>,
    }
}

impl Handler for ChangeSettings {
    async fn run(self, chat: &Chat<'_>) -> Result {
        change(
            chat,
            self.changes(chat.locale().language, chat.actor.now.wall)?,
        )
        .await
    }
}

impl ChangeSettings {
    fn changes(self, language: Language, now: Wall) -> Result<Vec<Setting>> {
        let words = Vocabulary::of_times(language);
        let changes = [
            self.reminders
                .map(|place| Setting::Direct(place == ReminderPlace::Dm)),
            self.frequency.map(Setting::Frequency),
            self.digest
                .as_deref()
                .map(|text| read_digest(&words, text))
                .transpose()?,
            self.timezone
                .as_deref()
                .map(|text| read_zone(text, now))
                .transpose()?,
            self.quiet
                .as_deref()
                .map(|text| read_quiet(&words, text))
                .transpose()?,
            self.theme.map(Setting::Theme),
            self.letters.map(Setting::Letters),
            self.orientation.map(Setting::Orientation),
            self.text_only.map(Setting::TextOnly),
            self.prose_only.map(Setting::ProseOnly),
            self.auto_vacation.map(Setting::AutoVacation),
            self.confirm.map(Setting::Confirm),
            self.confirm_taps.map(Setting::ConfirmTaps),
            self.language
                .as_deref()
                .map(read_language)
                .transpose()?
                .map(Setting::Language),
            self.piece_letters.map(Setting::PieceLetters),
        ];
        Ok(changes.into_iter().flatten().collect())
    }
}

pub async fn change(chat: &Chat<'_>, changes: Vec<Setting>) -> Result {
    if changes.is_empty() {
        return Ok(chat.privately(summary(text!("settings-heading"), &chat.reader().settings)));
    }
    let player = chat.host.configure(&chat.actor, changes).await?;
    Ok(chat.privately(summary(text!("settings-saved"), &player.settings)))
}

/// A button holds one option of the command, with its value as text.
pub fn read_button(option: String, text: String, now: Wall) -> Result<Vec<Setting>> {
    let parameter = Command::of::<ChangeSettings>().parameter(&option);
    let value = match parameter.map(|parameter| parameter.kind) {
        Some(Kind::Flag) => Value::Flag(text.parse().map_err(|_| unusable(&option, &text))?),
        _ => Value::Text(text),
    };
    ChangeSettings::read(&Args::from([(option, value)]))?.changes(Language::ENGLISH, now)
}

fn unusable(option: &str, text: &str) -> Refusal {
    let about = Command::of::<ChangeSettings>().about_option(option);
    text!("settings-unusable", option, about, typed = quote(text)).into()
}

fn is_off(text: &str) -> bool {
    ["off", "none", "no"].contains(&text.to_lowercase().as_str())
}

fn read_digest(words: &Vocabulary, text: &str) -> Result<Setting> {
    let english = words.in_english(text);
    if is_off(&english) {
        return Ok(Setting::Digest(None));
    }
    let written = if english == "on" {
        USUAL_DIGEST
    } else {
        english.trim_start_matches("at ")
    };
    let time = TimeOfDay::parse(written).ok_or_else(|| unusable("digest", text))?;
    Ok(Setting::Digest(Some(time)))
}

fn read_quiet(words: &Vocabulary, text: &str) -> Result<Setting> {
    let english = words.in_english(text);
    if is_off(&english) {
        return Ok(Setting::Quiet(None));
    }
    let hours = QuietHours::parse(&english)
        .ok_or_else(|| text!("settings-unclear-quiet", typed = quote(text)))?;
    Ok(Setting::Quiet(Some(hours)))
}

/// `None` is to follow Discord.
pub fn read_language(text: &str) -> Result<Option<Language>> {
    if text.eq_ignore_ascii_case(FOLLOW_DISCORD) {
        return Ok(None);
    }
    let known =
        Language::all().map(|language| format!("`{}` ({})", language.tag(), language.name()));
    let unknown = || {
        text!(
            "unknown-language",
            typed = quote(text),
            known = Text::join(known, ", ")
        )
    };
    Ok(Some(Language::named(text).ok_or_else(unknown)?))
}

fn read_zone(text: &str, now: Wall) -> Result<Setting> {
    match &zones_meant(text, now.timestamp())[..] {
        [] => Err(unusable("timezone", text)),
        [zone] => Ok(Setting::Zone(zone.clone())),
        several => {
            let zones = Text::any(several.iter().map(|zone| format!("`{zone}`")));
            Err(text!("settings-several-zones", typed = quote(text), zones).into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::protocol::action::Action;
    use crate::model::Settings;

    #[test]
    fn every_entry_of_the_menus_changes_one_setting() {
        let mut settings = Settings::default();
        // The second pass meets the entries that undo the first.
        for _ in 0..2 {
            for entry in summary(Default::default(), &settings)
                .rows
                .iter()
                .flat_map(|row| row.buttons())
            {
                let Some(Action::Set(option, value)) = Action::decode(&entry.id) else {
                    panic!("{entry:?}")
                };
                let mut changes = read_button(option, value, Wall(0)).unwrap_or_default();
                assert_eq!(changes.len(), 1, "{entry:?}");
                settings.set(changes.remove(0));
            }
        }
    }
}
