//! Which language a member or a server has.

use serde::{Deserialize, Serialize};

use crate::language::Language;

/// Tags, so that a language can be added or removed under them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LanguageChoice {
    /// What has been asked for.
    pub language: Option<String>,
    /// What Discord last said, unless that came to English.
    pub discord_language: Option<String>,
}

impl LanguageChoice {
    pub fn chosen(&self) -> Option<Language> {
        Language::tagged(self.language.as_deref()?)
    }

    pub fn of_discord(&self) -> Language {
        self.discord_language
            .as_deref()
            .and_then(Language::tagged)
            .unwrap_or_default()
    }

    pub fn in_force(&self) -> Language {
        self.chosen().unwrap_or_else(|| self.of_discord())
    }

    /// `None` follows Discord.
    pub fn choose(&mut self, language: Option<Language>) {
        self.language = language.map(|language| language.tag().to_owned());
    }

    pub fn follow_discord(&mut self, language: Language) {
        self.discord_language = (language != Language::ENGLISH).then(|| language.tag().to_owned());
    }
}
