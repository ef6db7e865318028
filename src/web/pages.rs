//! Filling in a page's template.

use std::sync::LazyLock;

use axum::response::Html;
use minijinja::{Environment, Value, context};
use serde::Serialize;

use super::assets;
use super::views::member::MemberView;
use crate::language::{Locale, Text, ToText};
use crate::model::Player;

static TEMPLATES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    for (name, source) in assets::templates() {
        templates
            .add_template_owned(name, source)
            .expect("tests open every page");
    }
    templates.add_global("assets", assets::prefix());
    templates.add_global(
        "words",
        Value::from_serialize(Locale::English.script_words()),
    );
    templates.add_function("say", |id: String| {
        Text::by_id(id).plain_words(Locale::English)
    });
    templates
});

pub type Page = Html<String>;

/// Whatever a template writes out is escaped.
pub fn render(
    template: &str,
    title: impl ToText,
    reader: Option<&Player>,
    data: impl Serialize,
) -> Result<Page, minijinja::Error> {
    let values = context! { title => title.to_text(), member => reader.map(MemberView::new), data };
    TEMPLATES.get_template(template)?.render(values).map(Html)
}
