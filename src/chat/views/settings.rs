//! A player's settings, with menus that change them.

use crate::chat::options::{Choice, FOLLOW_DISCORD};
use crate::chat::protocol::action::Action;
use crate::chat::protocol::markdown::{channel_mention, role_mention};
use crate::chat::protocol::message::Button;
use crate::chat::protocol::message::Message;
use crate::host::limits;
use crate::language::Language;
use crate::language::Text;
use crate::language::text;
use crate::model::LanguageChoice;
use crate::model::Orientation;
use crate::model::Settings;
use crate::model::{Control, Frequency, Server};
use crate::notation::DEFAULT_VARIANT;
use crate::render::Theme;

/// A button that gives an option of `/settings` a value.
fn set(label: Text, option: &str, value: &str) -> Button {
    Button::new(label, &Action::Set(option.to_owned(), value.to_owned()))
}

fn by_dm() -> Button {
    set(text!("set-by-dm"), "reminders", "dm")
}

pub fn auto_vacation(is_on: bool) -> Button {
    set(
        text!("set-auto-vacation", state = on_or_off(is_on)),
        "auto-vacation",
        &is_on.to_string(),
    )
}

/// What a player is offered privately with their first game.
pub fn welcome() -> Message {
    Message::new(text!("welcome")).buttons([
        by_dm(),
        set(text!("set-no-confirm"), "confirm-taps", "false"),
        Button::new(text!("button-settings"), &Action::Settings),
    ])
}

fn on_or_off(flag: bool) -> Text {
    if flag {
        text!("setting-on")
    } else {
        text!("setting-off")
    }
}

fn or_off(value: Option<impl ToString>) -> Text {
    value.map_or_else(
        || on_or_off(false),
        |value| Text::Verbatim(value.to_string()),
    )
}

pub fn summary(heading: Text, settings: &Settings) -> Message {
    let place = if settings.direct {
        text!("setting-by-dm")
    } else {
        text!("setting-in-thread")
    };
    let frequency = match settings.frequency {
        Frequency::Normal => text!("setting-normal"),
        Frequency::Daily => text!("setting-daily"),
        Frequency::LastWarning => text!("setting-last-warning"),
    };
    let zone = match &settings.zone {
        Some(zone) => text!("setting-zone", zone),
        None => text!("setting-no-zone"),
    };
    let lines = [
        place,
        frequency,
        text!("setting-digest", time = or_off(settings.digest)),
        zone,
        text!("setting-quiet", hours = or_off(settings.quiet)),
        text!(
            "setting-board",
            theme = settings.style.theme.name(),
            orientation = settings.orientation.name()
        ),
        text!(
            "setting-flags",
            letters = on_or_off(settings.style.letters),
            text_only = on_or_off(settings.text_only),
            confirm = on_or_off(settings.confirm)
        ),
        text!("setting-prose-only", state = on_or_off(settings.prose_only)),
        text!(
            "setting-confirm-taps",
            state = on_or_off(!settings.skips_confirm)
        ),
        text!(
            "setting-auto-vacation",
            state = on_or_off(settings.auto_vacation)
        ),
        language_line(&settings.language),
    ];

    let letters = has_letters(settings).then(|| {
        text!(
            "setting-piece-letters",
            state = on_or_off(settings.piece_letters)
        )
    });
    Message::new(heading)
        .bullets(lines.into_iter().chain(letters))
        .menus(text!("menu-reminders"), &reminder_entries(settings))
        .menus(text!("menu-boards"), &board_entries(settings))
        .menus(text!("menu-language"), &language_entries(settings))
}

fn language_line(choice: &LanguageChoice) -> Text {
    match choice.chosen() {
        Some(language) => text!("setting-language", language = language.name()),
        None => text!(
            "setting-language-auto",
            language = choice.of_discord().name()
        ),
    }
}

/// English has none but the variants' own.
fn has_letters(settings: &Settings) -> bool {
    settings.language.in_force() != Language::ENGLISH
}

fn language_entries(settings: &Settings) -> Vec<Button> {
    let mut entries = Vec::new();
    if has_letters(settings) {
        let is_on = !settings.piece_letters;
        entries.push(set(
            text!("set-piece-letters", state = on_or_off(is_on)),
            "piece-letters",
            &is_on.to_string(),
        ));
    }
    entries.push(set(text!("set-language-auto"), "language", FOLLOW_DISCORD));
    entries.extend(
        Language::all()
            .map(|language| set(Text::Verbatim(language.name()), "language", language.tag())),
    );
    entries
}

fn reminder_entries(settings: &Settings) -> [Button; 7] {
    let place = if settings.direct {
        set(text!("set-in-thread"), "reminders", "thread")
    } else {
        by_dm()
    };
    let frequency = |label: Text, frequency: Frequency| set(label, "frequency", frequency.name());
    let digest = match settings.digest {
        Some(_) => set(text!("set-no-digest"), "digest", "off"),
        None => set(text!("set-digest"), "digest", "09:00"),
    };
    let quiet = match settings.quiet {
        Some(_) => set(text!("set-no-quiet"), "quiet", "off"),
        None => set(text!("set-quiet"), "quiet", "22-8"),
    };
    [
        place,
        frequency(text!("set-normal"), Frequency::Normal),
        frequency(text!("set-daily"), Frequency::Daily),
        frequency(text!("set-last-warning"), Frequency::LastWarning),
        digest,
        quiet,
        auto_vacation(!settings.auto_vacation),
    ]
}

fn board_entries(settings: &Settings) -> Vec<Button> {
    let theme = |theme: Theme| {
        set(
            text!("set-theme", theme = theme.name()),
            "theme",
            theme.name(),
        )
    };
    let side =
        |label: Text, orientation: Orientation| set(label, "orientation", orientation.name());
    let letters = !settings.style.letters;
    let text_only = !settings.text_only;
    let confirm = !settings.confirm;
    let mut entries = Vec::from(Theme::ALL.map(theme));
    entries.extend([
        side(text!("set-my-side"), Orientation::Mine),
        side(text!("set-white-side"), Orientation::White),
        side(text!("set-black-side"), Orientation::Black),
        set(
            text!("set-letters", state = on_or_off(letters)),
            "letters",
            &letters.to_string(),
        ),
        set(
            text!("set-text-only", state = on_or_off(text_only)),
            "text-only",
            &text_only.to_string(),
        ),
        set(
            text!("set-prose-only", state = on_or_off(!settings.prose_only)),
            "prose-only",
            &(!settings.prose_only).to_string(),
        ),
        set(
            text!("set-confirm", state = on_or_off(confirm)),
            "confirm",
            &confirm.to_string(),
        ),
        set(
            text!(
                "set-confirm-taps",
                state = on_or_off(settings.skips_confirm)
            ),
            "confirm-taps",
            &settings.skips_confirm.to_string(),
        ),
    ]);
    entries
}

/// A server's settings, for its moderators.
pub fn server_summary(server: &Server) -> Message {
    let channel = match server.channel {
        Some(channel) => text!("server-channel", channel = channel_mention(channel)),
        None => text!("server-no-channel"),
    };
    let variant = text!(
        "server-variant",
        id = server.variant.as_deref().unwrap_or(DEFAULT_VARIANT)
    );
    let clock = text!(
        "server-clock",
        clock = server.control.unwrap_or(Control::DEFAULT).to_string()
    );
    let orientation = match server.orientation {
        Orientation::Mine => text!("server-orientation-on-move"),
        fixed => text!("server-orientation", side = fixed.name()),
    };
    let role = match server.role {
        Some(role) => text!(
            "server-role",
            role = role_mention(role),
            interval = limits::ROLE_PING_INTERVAL
        ),
        None => text!("server-no-role"),
    };
    let puzzles = match server.puzzle_channel {
        Some(channel) => text!("server-puzzles", channel = channel_mention(channel)),
        None => text!("server-no-puzzles"),
    };
    let results = match server.results_channel {
        Some(channel) => text!("server-results", channel = channel_mention(channel)),
        None => text!("server-no-results"),
    };
    Message::new(text!("server-heading")).bullets([
        channel,
        variant,
        clock,
        orientation,
        role,
        puzzles,
        results,
        language_line(&server.language),
    ])
}
