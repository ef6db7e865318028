//! The gallery of variants, one family at a time.

use std::sync::Arc;

use super::variant_buttons::play_button;
use crate::chat::protocol::action::Action;
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::clip;
use crate::chat::protocol::message::{Button, Message};
use crate::chat::protocol::page::Page;
use crate::language::{Text, text};
use crate::model::{Player, Results};
use crate::notation::Family;
use crate::rules::Variant;
use crate::wording::phrases::family_name;

/// Short enough that a page of the longest summaries fits one message.
const MAX_SUMMARY: usize = 150;

pub struct Exhibit {
    pub variant: Arc<Variant>,
    pub results: Results,
}

fn results_line(
    Results {
        white,
        drawn,
        black,
        wins,
        draws,
        losses,
    }: Results,
) -> Text {
    let games = white + drawn + black;
    if games == 0 {
        return text!("gallery-unplayed");
    }
    let mut sentences = vec![text!("gallery-results", games, white, black, drawn)];
    if wins + draws + losses > 0 {
        sentences.push(text!(
            "gallery-own-results",
            record = text!("profile-record", wins, draws, losses)
        ));
    }
    Text::sentences(sentences)
}

/// One page of a family. `families` are all that have variants here, each with how many.
pub fn gallery_page(
    family: Family,
    exhibits: &[Exhibit],
    page: &Page,
    families: &[(Family, usize)],
    reader: &Player,
) -> Message {
    let heading = text!("gallery-heading", family = family_name(family));
    let mut message = Message::new(Text::sentences([heading, page.sentence()]));
    for Exhibit { variant, results } in exhibits {
        let summary = Text::term(variant.summary()).edited(|summary| clip(summary, MAX_SUMMARY));
        let line = text!("gallery-line", name = variant, summary);
        message = message.line(line).footnote(results_line(*results));
    }
    if reader.settings.has_pictures() {
        let variants = exhibits
            .iter()
            .map(|exhibit| Arc::clone(&exhibit.variant))
            .collect();
        message = message.picture(Picture::Gallery(variants, reader.settings.style));
    }
    let entry = |&(family, count): &(Family, usize)| {
        let label = text!("gallery-family", family = family_name(family), count);
        Button::new(label, &Action::Gallery(Some(family), 0))
    };
    let others: Vec<Button> = families
        .iter()
        .filter(|other| other.0 != family)
        .map(entry)
        .collect();
    message
        .buttons(
            exhibits
                .iter()
                .map(|exhibit| play_button(&exhibit.variant, &exhibit.variant)),
        )
        .buttons(page.turns(|page| Action::Gallery(Some(family), page)))
        .menus(text!("menu-family"), &others)
}
