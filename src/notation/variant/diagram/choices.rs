//! The settings that list pieces by their ids: `promoChoice` and `shuffle`.

use super::settings::Settings;
use crate::language::{Text, text};
use crate::notation::betza::extend_unique;
use crate::notation::variant::file::Compulsion;

/// What a diagram's pieces promote to. The numbers are the indexes of types.
#[derive(Default)]
pub(super) struct Choices {
    pub chosen: Vec<usize>,
    /// Those that are to be had only once one has been captured.
    pub if_lost: Vec<usize>,
    pub compulsion: Compulsion,
    /// The letters that name no piece.
    pub unknown: String,
    pub faults: Vec<Text>,
}

/// The longest id that the text begins with.
fn leading_id<'i>(text: &str, ids: &'i [String]) -> Option<&'i String> {
    ids.iter()
        .filter(|id| !id.is_empty() && text.starts_with(*id))
        .max_by_key(|id| id.len())
}

pub(super) fn read(settings: &Settings, ids: &[String], royal: usize) -> Choices {
    let promoting = usize::from(settings.promoting);
    let mut read = Choices::default();
    if promoting == 0 {
        return read;
    } else if settings.choices.is_empty() {
        read.chosen = (1..ids.len()).filter(|&index| index != royal).collect();
        return read;
    }
    let mut rules = Vec::new();
    let mut rest = settings.choices.as_str();
    while let Some(symbol) = rest.chars().next() {
        let text = rest.trim_start_matches(['!', '*']);
        let marks = &rest[..rest.len() - text.len()];
        let Some(id) = leading_id(text, ids) else {
            // The diagram passes over ids that no piece has, as its default list needs.
            if symbol.is_ascii_digit() {
                rules.push(text!("feature-promotion-by-rank"));
            } else if symbol.is_alphabetic() {
                read.unknown.push(symbol);
            }
            rest = &rest[symbol.len_utf8()..];
            continue;
        };
        rest = &text[id.len()..];
        let named: Vec<usize> = (0..ids.len())
            .filter(|&index| ids[index] == *id && index != royal)
            .collect();
        match named[..] {
            [] => rules.push(text!("feature-promotion-to-king")),
            [0] if promoting == 1 && marks.contains('!') => read.compulsion = Compulsion::LastRank,
            [0] if promoting == 1 => read.compulsion = Compulsion::Never,
            _ if named.iter().any(|&index| index < promoting) => {
                rules.push(text!("feature-promotion-twice"))
            }
            _ if marks.contains('!') => rules.push(text!("feature-promotion-by-rank")),
            _ => {
                if marks.contains('*') {
                    extend_unique(&mut read.if_lost, named.iter().copied());
                }
                extend_unique(&mut read.chosen, named);
            }
        }
    }
    extend_unique(
        &mut read.faults,
        rules
            .into_iter()
            .map(|rule| text!("diagram-promotion", rule)),
    );
    read
}

/// The groups of types that trade squares, and the types that `!` spreads over both colours.
pub(super) fn shuffle(
    setting: &str,
    ids: &[String],
) -> Result<(Vec<Vec<usize>>, Vec<usize>), Text> {
    let mut groups = Vec::new();
    let mut spread = Vec::new();
    for mut rest in setting.split(',').filter(|group| !group.is_empty()) {
        let mut group = Vec::new();
        while let Some(symbol) = rest.chars().next() {
            let text = rest.trim_start_matches('!');
            let id = leading_id(text, ids).ok_or_else(|| {
                match text.chars().next().unwrap_or(symbol) {
                    ':' => text!(
                        "diagram-unsupported",
                        key = "shuffle",
                        rule = text!("feature-symmetric-shuffle")
                    ),
                    other => text!("diagram-shuffle", id = format!("{other:?}")),
                }
            })?;
            let named = || (0..ids.len()).filter(|&index| ids[index] == *id);
            extend_unique(&mut group, named());
            if symbol == '!' {
                extend_unique(&mut spread, named());
            }
            rest = &text[id.len()..];
        }
        groups.push(group);
    }
    Ok((groups, spread))
}
