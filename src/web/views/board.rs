//! A variant's board and pieces.

use serde::Serialize;

use super::sides::BySide;
use crate::host::{self, Actor, Host};
use crate::language::{Text, ToText};
use crate::notation::{Family, help_of, letter_of};
use crate::render::drawing_names;
use crate::rules::{Color, PieceType, Variant};
use crate::web::assets;
use crate::wording::phrases::family_name;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    id: String,
    name: Text,
    files: u8,
    ranks: u8,
    dark_corner: bool,
    pieces: Vec<PieceView>,
    goal: Vec<String>,
    has_hands: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PieceView {
    letter: char,
    /// The letter that the reader is shown.
    mark: Text,
    name: Text,
    help: Text,
    images: BySide<String>,
    is_token: bool,
}

#[derive(Serialize)]
pub struct VariantChoice {
    id: String,
    name: Text,
    family: Text,
    summary: Text,
}

impl BoardView {
    pub fn new(variant: &Variant) -> BoardView {
        let board = variant.board();
        BoardView {
            id: variant.id().to_owned(),
            name: variant.to_text(),
            files: board.files(),
            ranks: board.ranks(),
            goal: (variant.goal(Color::White) | variant.goal(Color::Black))
                .map(|square| board.name(square))
                .collect(),
            has_hands: variant.laws().has_hands(),
            dark_corner: board
                .square(0, 0)
                .is_some_and(|corner| board.is_dark(corner)),
            pieces: variant
                .definition
                .pieces
                .iter()
                .map(|kind| PieceView::new(variant, kind))
                .collect(),
        }
    }
}

impl PieceView {
    fn new(variant: &Variant, kind: &PieceType) -> PieceView {
        let drawing = drawing_names().find(|&name| name == kind.art);
        PieceView {
            letter: kind.letter(),
            mark: letter_of(variant, kind),
            name: kind.to_text(),
            help: help_of(kind),
            images: BySide::new(|color| assets::piece_url(drawing, color)),
            is_token: drawing.is_none(),
        }
    }
}

impl VariantChoice {
    /// The variants that the actor can play, their usual one first.
    pub async fn list(host: &Host, actor: &Actor) -> host::Result<Vec<VariantChoice>> {
        let usual = host.variant_or_default(actor, None).await?;
        let mut variants = host.playable_variants(actor).await?;
        variants.sort_by_key(|variant| variant.id() != usual.id());
        Ok(variants
            .iter()
            .map(|variant| VariantChoice::new(variant))
            .collect())
    }

    fn new(variant: &Variant) -> VariantChoice {
        VariantChoice {
            id: variant.id().to_owned(),
            name: variant.to_text(),
            family: family_name(Family::of(variant.id())),
            summary: Text::term(variant.summary()),
        }
    }
}
