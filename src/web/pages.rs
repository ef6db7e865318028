//! Filling in a page's template.

use std::sync::LazyLock;

use axum::response::Html;
use minijinja::{Environment, State, context};
use serde::Serialize;

use super::assets;
use super::views::member::MemberView;
use crate::language::{Language, Locale, Text, ToText, Worded};
use crate::model::Player;

static TEMPLATES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    for (name, source) in assets::templates() {
        templates
            .add_template_owned(name, source)
            .expect("tests open every page");
    }
    templates.add_global("assets", assets::prefix());
    templates.add_function("say", |state: &State<'_, '_>, id: String| {
        let tag = state.lookup("language").unwrap_or_default();
        let language = tag.as_str().and_then(Language::tagged).unwrap_or_default();
        Text::by_id(id).plain_words(language.into())
    });
    templates
});

pub type Page = Html<String>;

/// A page for a member.
pub fn render(
    template: &str,
    title: impl ToText,
    reader: &Player,
    data: impl Serialize,
) -> Result<Page, minijinja::Error> {
    fill(
        template,
        title.to_text(),
        reader.locale(),
        Some(MemberView::new(reader)),
        data,
    )
}

/// A page that says nothing of who is signed in.
pub fn render_bare(
    template: &str,
    title: Text,
    locale: Locale,
    data: impl Serialize,
) -> Result<Page, minijinja::Error> {
    fill(template, title, locale, None, data)
}

/// Whatever a template writes out is escaped.
fn fill(
    template: &str,
    title: Text,
    locale: Locale,
    member: Option<MemberView>,
    data: impl Serialize,
) -> Result<Page, minijinja::Error> {
    let values = context! {
        title => title.plain_words(locale),
        language => locale.language.tag(),
        locale => locale.language.locales().first(),
        words => locale.language.script_words(),
        member,
        data => Worded(locale, data),
    };
    TEMPLATES.get_template(template)?.render(values).map(Html)
}
